//! One step of a room. Pure: it changes a copy of the table, and lists what is to be written.

use super::Settings;
use super::writes::{Destination, Writes};
use crate::chat::{self, Notice};
use crate::network::Echo;
use crate::post::{Post, Route};
use crate::store::Snapshot;
use crate::table::{Command, Input, Person, Reply, Stamp, Table, Time};

/// Where answers go.
#[derive(Default)]
pub enum Asked {
    /// In the chat: in this thread, or in none.
    In(Option<String>),
    /// To the table's own thread.
    #[default]
    AtTable,
    /// Back to the caller alone.
    Outside,
}

/// A cause, with the messages that it names looked up.
#[derive(Default)]
pub struct Step {
    pub input: Option<Input>,
    pub notice: Option<Notice>,
    pub asked: Asked,
    /// The id of the message that carried a command.
    pub message: Option<String>,
    /// Who has edited a command, and in which turn they had sent it.
    pub edit: Option<(Person, Stamp)>,
    /// Everyone who is in the room, after a time in which the bot was not.
    pub members: Option<Vec<Person>>,
    /// One that answers to no letter.
    pub unknown_echo: Option<Echo>,
    pub writes: Writes,
}

impl Step {
    pub fn of(input: Input) -> Self {
        Self { input: Some(input), ..Self::default() }
    }

    /// The step without all that would read or change the table.
    pub fn for_newer_table(self) -> Self {
        let is_asked = matches!(&self.input, Some(Input::Command { command, .. })
            if !matches!(command, Command::Place { bare: true, .. }));
        let notice = (is_asked || self.notice.is_some()).then_some(Notice::Newer);
        Self { notice, asked: self.asked, writes: self.writes, ..Self::default() }
    }

    /// Takes the step on a copy of the table, which is returned if it differs.
    pub fn take(
        &mut self,
        before: &Table,
        now: Time,
        settings: &Settings,
    ) -> (Option<Table>, Vec<Reply>) {
        let mut table = before.clone();
        let must_save = matches!(self.input, Some(Input::Deadline | Input::Damaged));
        if let Some(Input::Command { from, .. }) = &self.input {
            self.writes.asker = Some(from.id.clone());
        }
        let mut inputs = self.members.take().map(|it| roll_call(before, &it)).unwrap_or_default();
        inputs.extend(self.unknown_echo.take().and_then(|echo| self.recognise(echo, before)));
        inputs.extend(self.input.take());
        let handle = |input| table.handle(input, now, &mut rand::rng());
        let replies: Vec<Reply> = inputs.into_iter().flat_map(handle).collect();

        let edited = self.edit.take().filter(|(_, stamp)| *stamp == table.stamp());
        let notice = self.notice.take().or(edited.map(|(from, _)| Notice::Edited(from)));
        let mut posts = chat::speak(&table, &replies, settings.public_url.as_deref());
        posts.extend(notice.map(|notice| chat::notice(&table, notice)));
        if let (Asked::In(thread), Some(id)) = (&self.asked, self.message.take())
            && table.stamp() == before.stamp()
            && !posts.is_empty()
        {
            self.writes.asked = Some((id, thread.clone(), table.stamp()));
        }
        self.address(posts, before);

        let changed = (must_save || table != *before).then_some(table);
        self.writes.snapshot = changed.as_ref().map(Snapshot::of);
        (changed, replies)
    }

    fn address(&mut self, posts: Vec<Post>, before: &Table) {
        // Until a game begins the table follows its players from thread to thread. Then it stays.
        if let Asked::In(asked) = &self.asked
            && !before.is_playing()
            && posts.iter().any(|post| post.route == Route::Table)
        {
            self.writes.thread = Some(asked.clone());
        }
        let address = |post: Post| match (&self.asked, post.route) {
            (Asked::Outside, Route::Answer) => None,
            (Asked::In(asked), Route::Answer) => Some((Destination::Thread(asked.clone()), post)),
            _ => Some((Destination::Table, post)),
        };
        self.writes.posts = posts.into_iter().filter_map(address).collect();
    }

    /// A message that this store knows nothing of was sent twice, or after the backup that it is.
    fn recognise(&mut self, echo: Echo, table: &Table) -> Option<Input> {
        match (&echo.turn, table.sitting().map(chat::turn_field)) {
            (None, _) if !echo.is_locked || echo.key.is_none() => None,
            (Some(shown), Some(current)) if shown.is_same_turn(&current) => {
                self.writes.shown = Some((echo, table.stamp()));
                Some(Input::Shown(table.stamp()))
            }
            (Some(shown), Some(current)) if shown.leads_to(&current) => None,
            _ => {
                // All that was typed before it has had its answer.
                self.writes.drops_chatter = true;
                Some(Input::WentBack)
            }
        }
    }
}

/// What the table would have heard, had the bot stayed in the room.
fn roll_call(table: &Table, members: &[Person]) -> Vec<Input> {
    let news = |id: &str| match members.iter().find(|member| member.id == id) {
        Some(member) => Input::Renamed(member.clone()),
        None => Input::Left(id.to_owned()),
    };
    table.people().map(news).collect()
}

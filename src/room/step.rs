//! One step of a table: what caused it, and all that its transaction writes.

use super::{Heard, Receipt, Settings};
use crate::chat::{self, Notice};
use crate::post::{Post, Route};
use crate::store::{Db, Snapshot, Store, TableId, Unsaved, Urgency};
use crate::table::{Input, Reply, Table, Time, Topic};

pub enum Cause {
    Heard(Heard),
    Submitted(Input),
    /// A deadline, a computer's answer, or damage.
    Own(Input),
}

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
    pub writes: Writes,
}

#[derive(Default)]
pub struct Writes {
    pub receipt: Option<Receipt>,
    pub damage: Option<String>,
    pub moved_to: Option<String>,
    pub present: Option<bool>,
    /// The table's thread, if it changes.
    pub thread: Option<Option<String>>,
    drops_deadline: bool,
    snapshot: Option<Snapshot>,
    posts: Vec<(Option<String>, Post)>,
}

impl Step {
    pub async fn of(cause: Cause, id: TableId, store: &Store) -> Result<Self, Unsaved> {
        let topic_of = |event: String| store.run(move |db| db.topic_of(id, &event));
        let mut step = Self::default();
        match cause {
            Cause::Own(input) => step.input = Some(input),
            Cause::Submitted(input) => (step.input, step.asked) = (Some(input), Asked::Outside),
            Cause::Heard(Heard::Joined) => {
                (step.notice, step.writes.present) = (Some(Notice::Greeting), Some(true));
                step.input = Some(Input::Resumed);
            }
            Cause::Heard(Heard::Moved(room)) => {
                (step.notice, step.writes.present) = (Some(Notice::Moved), Some(true));
                (step.writes.moved_to, step.writes.thread) = (Some(room), Some(None));
                (step.input, step.asked) = (Some(Input::Resumed), Asked::In(None));
            }
            Cause::Heard(Heard::Removed) => step.writes.present = Some(false),
            Cause::Heard(Heard::Left(user)) => step.input = Some(Input::Left(user)),
            Cause::Heard(Heard::Unreadable { from, thread }) => {
                (step.notice, step.asked) = (Some(Notice::Unreadable(from)), Asked::In(thread));
            }
            Cause::Heard(Heard::Command { from, command, reply_to, thread }) => {
                let about = match reply_to {
                    Some(event) => topic_of(event).await?,
                    None => None,
                };
                step.input = Some(Input::Command { from, command, about });
                step.asked = Asked::In(thread);
            }
            Cause::Heard(Heard::Reaction { from, emoji, target }) => {
                let about = topic_of(target).await?;
                let command = about.and_then(|topic| chat::reaction(&emoji, topic));
                step.input = command.map(|command| Input::Command { from, command, about });
            }
            Cause::Heard(Heard::Echo { event, key, turn }) => {
                let topic = store.run(move |db| settle(db, id, &event, key, turn)).await?;
                if let Some(Topic::Turn(stamp)) = topic {
                    step.input = Some(Input::Shown(stamp));
                }
            }
        }
        Ok(step)
    }

    /// Takes the step on a copy of the table, which is returned if it differs.
    pub fn take(
        &mut self,
        before: &Table,
        thread: Option<&String>,
        now: Time,
        settings: &Settings,
    ) -> (Option<Table>, Vec<Reply>) {
        let mut table = before.clone();
        let must_save = matches!(self.input, Some(Input::Deadline | Input::Damaged));
        let handle = |input| table.handle(input, now, &mut rand::rng());
        let replies = self.input.take().map(handle).unwrap_or_default();
        let mut posts = chat::speak(&table, &replies, settings.public_url.as_deref());
        posts.extend(self.notice.take().map(|notice| chat::notice(&table, notice)));

        // Until a game begins the table follows its players from thread to thread. Then it stays.
        if let Asked::In(asked) = &self.asked
            && !before.is_playing()
            && posts.iter().any(|post| post.route == Route::Table)
        {
            self.writes.thread = Some(asked.clone());
        }
        let thread = self.writes.thread.clone().unwrap_or(thread.cloned());
        let address = |post: Post| match (&self.asked, post.route) {
            (Asked::Outside, Route::Answer) => None,
            (Asked::In(asked), Route::Answer) => Some((asked.clone(), post)),
            _ => Some((thread.clone(), post)),
        };
        self.writes.posts = posts.into_iter().filter_map(address).collect();

        let changed = (must_save || table != *before).then_some(table);
        self.writes.snapshot = changed.as_ref().map(Snapshot::of);
        (changed, replies)
    }
}

/// Marks the letter behind an echo as sent, and says what it was about.
fn settle(
    db: &Db,
    id: TableId,
    event: &str,
    key: Option<String>,
    turn: Option<serde_json::Value>,
) -> rusqlite::Result<Option<Topic>> {
    if let Some(key) = key {
        db.settle(id, &key, event)?;
    }
    match (db.topic_of(id, event)?, turn) {
        (None, Some(turn)) => db.settle_turn(id, &turn, event).and(db.topic_of(id, event)),
        (topic, _) => Ok(topic),
    }
}

impl Writes {
    /// Only makes sure that an input does not come again.
    pub fn dropping(receipt: Option<Receipt>, deadline: bool) -> Self {
        Self { receipt, drops_deadline: deadline, ..Self::default() }
    }

    /// Returns the urgency of what the table owes, if this gives the outbox something to do.
    pub fn commit(self, db: &Db, id: TableId, now: Time) -> rusqlite::Result<Option<Urgency>> {
        let speaks = !self.posts.is_empty();
        if let Some(receipt) = self.receipt {
            db.consume(receipt)?;
        }
        if let Some(reason) = &self.damage {
            db.keep_damaged(id, reason)?;
        }
        if let Some(room) = &self.moved_to {
            db.move_table(id, room)?;
        }
        if let Some(present) = self.present {
            db.set_present(id, present)?;
        }
        if let Some(thread) = &self.thread {
            db.set_thread(id, thread.as_deref())?;
        }
        if self.drops_deadline {
            db.drop_deadline(id)?;
        }
        if let Some(snapshot) = &self.snapshot {
            db.save_table(id, snapshot)?;
            db.save_time(now)?;
        }
        for (thread, post) in self.posts {
            db.enqueue(id, thread.as_deref(), post)?;
        }
        if speaks { db.urgency(id) } else { Ok(None) }
    }
}

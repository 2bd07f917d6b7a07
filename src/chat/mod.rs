//! Turns text into commands, and a table's replies into posts.

mod advice;
mod aids;
mod careers;
mod close_up;
mod club;
mod contests;
mod errands;
mod expansions;
mod help;
mod lobby;
mod news;
mod plainer;
mod read;
mod read_club;
mod read_move;
mod refusal;
mod retell;
mod scoring;
mod spelling;
mod spots;
mod standings;
mod tables;
#[cfg(test)]
mod tests;
mod turn;
mod turn_field;
mod vocabulary;
mod voice;
mod walk;

pub use careers::{ratings, stats};
pub use club::ClubVoice;
pub use errands::errands;
pub use expansions::signs;
pub use plainer::{plain_caption, without_attachment};
pub use read::{Intent, reaction, read, read_alone};
pub use standings::standings;
pub use turn_field::turn_field;
pub use vocabulary::LEVELS;
pub use voice::{Voice, name_of};

use crate::post::{Post, Route};
use crate::table::{Answer, Person, Reply, Request, Table, Time};
use crate::words::{Language, Line, say};

/// Something to say that no table asked for.
pub enum Notice {
    Greeting,
    /// A message of theirs could not be decrypted.
    Unreadable(Person),
    /// The table has followed its room's upgrade.
    Moved,
    /// They have edited a command, in the hope that it counts.
    Edited(Person),
    /// The table was saved by a later release.
    Newer,
}

/// Where a room is, for the words that lead elsewhere, and when.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    /// That of the web board, if there is one.
    pub public_url: Option<&'a str>,
    pub room: &'a str,
    /// The club's own room.
    pub club: &'a str,
    pub link_to: &'a (dyn Fn(&str) -> String + Sync),
    pub now: Time,
}

/// The posts for what `table` has just replied.
pub fn speak(table: &Table, replies: &[Reply], around: &Surroundings) -> Vec<Post> {
    let voice = Voice::at(table, around.now);
    let mut posts: Vec<Post> = Vec::new();
    for mut post in
        replies.iter().filter_map(|reply| voice.post(reply, around.public_url.is_some()))
    {
        // Messages are scarce, so news rides on the next post to the table.
        if let Some(news) = posts.pop_if(|last| last.lines.is_empty() && last.route == post.route) {
            post.story.splice(..0, news.story);
        }
        posts.push(Post { language: table.language(), ..post });
    }
    posts
}

pub fn notice(table: &Table, notice: Notice, now: Time) -> Post {
    let language = table.language();
    let with_turn = |line| {
        let turn = Voice::at(table, now).board().filter(|_| table.is_playing());
        Post { story: vec![line], ..turn.unwrap_or_default() }
    };
    let post = match notice {
        Notice::Greeting if table.is_playing() => with_turn(say!(language, "greeting-again")),
        Notice::Greeting => announcement(say!(language, "greeting")),
        Notice::Moved => with_turn(say!(language, "moved")),
        Notice::Unreadable(person) => {
            let mentions = vec![person.id.clone()];
            Post { mentions, ..Voice::new(table).tell(&person, say!(language, "unreadable")) }
        }
        Notice::Edited(person) => {
            Voice::new(table).tell(&person, say!(language, "edit-not-played"))
        }
        Notice::Newer => answer(vec![say!(language, "newer-table")]),
    };
    Post { language, ..post }
}

pub fn declined_invite(language: Language) -> String {
    say!(language, "declined-invite").plain()
}

fn announcement(line: Line) -> Post {
    Post { story: vec![line], ..Post::default() }
}

fn answer(lines: Vec<Line>) -> Post {
    Post { lines, route: Route::Answer, ..Post::default() }
}

impl Voice<'_> {
    fn post(&self, reply: &Reply, has_web: bool) -> Option<Post> {
        match reply {
            Reply::Lobby { seats_changed } => Some(self.lobby(*seats_changed)),
            Reply::Turn { from, opening } => self.turn(*from, *opening),
            Reply::News(news) => self.news(*news).map(announcement),
            Reply::Reminder(reminder) => self.reminder(*reminder),
            Reply::Proposed => self.proposal(),
            Reply::Hint(chosen) => self.hint(*chosen),
            Reply::Review(review) => self.review(review),
            Reply::Answer { to, answer } => self.answer(to, answer, has_web),
        }
    }

    fn answer(&self, to: &Person, what: &Answer, has_web: bool) -> Option<Post> {
        let language = self.language;
        let line = match what {
            Answer::Thinking | Answer::Silenced => return None,
            Answer::Show(request) => return self.show(*request, has_web),
            Answer::CloseUp { spot, rotation, unclear } => {
                return self.close_up(*spot, *rotation, *unclear);
            }
            Answer::Choices { at, reach } => return self.far_choices(*at, *reach),
            Answer::Refused(refusal) => self.refusal(refusal),
            Answer::ConfirmResign => say!(language, "confirm-resign"),
            Answer::ConfirmReset => say!(language, "confirm-reset"),
            Answer::Flooding => say!(language, "flooding"),
        };
        Some(self.tell(to, line))
    }

    fn show(&self, request: Request, has_web: bool) -> Option<Post> {
        let post = match request {
            Request::Help(None) => answer(self.help(has_web)),
            Request::Help(Some(command)) => answer(vec![self.help_on(command)]),
            Request::Rules => answer(self.rules()),
            Request::Options => answer(self.options()),
            Request::Clock => answer(vec![self.clock()]),
            Request::Language => answer(vec![say!(self.language, "language")]),
            Request::Score => answer(self.score()?),
            Request::Board if !self.table.lobby().is_empty() => self.lobby(true),
            Request::Board => self.board()?,
            Request::Tiles => self.tiles()?,
            Request::Fields => self.fields()?,
            Request::Record => self.record()?,
        };
        Some(Post { route: Route::Answer, ..post })
    }

    fn tell(&self, person: &Person, text: Line) -> Post {
        tell(self.language, person, text)
    }
}

fn tell(language: Language, person: &Person, text: Line) -> Post {
    answer(vec![say!(language, "to-person", name = &*person.tidy_name(), text = text)])
}

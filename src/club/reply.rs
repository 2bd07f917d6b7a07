//! What a club says. The words are chosen in `chat`.

use super::{Career, GameResult, Hindrance, Listing};
use crate::computer::Review;
use crate::table::{Person, Table, Who};

#[derive(Clone, Debug)]
pub enum Reply {
    Refused(Person, Refusal),
    /// The key of this room's web board.
    Web(Person, String),
    Linked(Person),
    /// With how many browsers were untied.
    Unlinked(Person, usize),
    Admitted(Person),
    Ratings(Vec<Career>),
    /// The careers at these indexes, among all the club's.
    Stats(Vec<usize>, Vec<Career>),
    /// Each with its number, the latest first.
    Games {
        of: Vec<Who>,
        games: Vec<(u32, GameResult)>,
    },
    /// A past game, at a table of its own.
    Record(Box<Table>),
    Review(Box<Table>, Review),
    /// `waiting` are the games of other clubs in which the sender is on turn.
    Tables {
        listings: Vec<Listing>,
        waiting: Vec<Listing>,
    },
    /// This room is ready for these people.
    Ready(Vec<Person>),
    Hindered(Hindrance),
    /// To the first who comes to a table's room.
    Welcome,
    Farewell,
    Started(Listing),
    Ended {
        number: u32,
        result: GameResult,
    },
}

/// A person's mistake, which is no fault of the bot's.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    UnknownCode,
    GuestNameTaken(String),
    /// Of the sender, or of the name that they typed.
    NoCareer(Option<String>),
    /// With how many games have ended.
    NoSuchGame(u32),
    TooManyReviews,
    NoSuchMember(String),
    /// With the ids of all whom it fits.
    AmbiguousName(String, Vec<String>),
    TooManyNames,
    TooManyOwnTables,
    TooManyTables,
}

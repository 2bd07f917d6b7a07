//! What a club says. The words are chosen in `chat`.

use super::{Career, Duel, Fixture, GameResult, Listing, RoomTaskError, Tournament};
use crate::table::{Person, Seconds, Table, Who};

#[derive(Clone, Debug)]
pub enum Reply {
    Refused(Person, Refusal),
    /// The key of this room's web board.
    Web(Person, String),
    Linked(Person),
    /// With how many browsers were untied.
    Unlinked(Person, usize),
    Admitted(Person),
    /// Whether their turns now come in words too.
    Text(Person, bool),
    Ratings(Vec<Career>),
    /// With all the club's careers.
    Stats(Vec<Profile>, Vec<Career>),
    /// With the games in which each ranked above the other, and all that they played together.
    Versus {
        who: [Who; 2],
        wins: [u32; 2],
        games: u32,
    },
    Challenged(Duel),
    ChallengeRefused(Duel),
    /// With the index of its winner.
    DuelEnded(Duel, Option<usize>),
    EntriesOpen(Person, Box<Tournament>),
    /// With how many have entered.
    Entered(Person, usize),
    Withdrew(Person),
    /// A round begins, or the last has ended.
    Round(Box<Tournament>),
    Standings(Box<Tournament>),
    TournamentStopped(Person),
    Decided {
        by: Person,
        winner: Person,
        loser: Person,
    },
    /// With the index of the one who wins without a game.
    Walkover(Vec<Person>, Option<usize>),
    /// To the first who comes to a fixture's room.
    Awaiting(Fixture),
    /// These have so long left to come to this room.
    Summons(Vec<Person>, Seconds),
    /// Each with its number, the latest first.
    Games {
        of: Vec<Who>,
        games: Vec<(u32, GameResult)>,
    },
    /// A past game, at a table of its own.
    Record(Box<Table>),
    /// With the key of this room's web board, if the words lead there.
    Study(Box<super::study::Told>, Option<String>),
    /// `waiting` are the games of other clubs in which the sender is on turn.
    Tables {
        listings: Vec<Listing>,
        waiting: Vec<Listing>,
    },
    /// This room is ready for these people.
    Ready(Vec<Person>),
    Hindered(RoomTaskError),
    /// To the first who comes to a table's room.
    Welcome,
    Farewell,
    Started(Listing),
    Ended {
        number: u32,
        result: GameResult,
    },
}

/// What `stats` shows of one player beside their career.
#[derive(Clone, Debug)]
pub struct Profile {
    /// The index of the career.
    pub career: usize,
    pub titles: u32,
    /// After each of their latest rated games.
    pub ratings: Vec<i64>,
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
    TooManyReaders,
    NoSuchMember(String),
    /// With the ids of all whom it fits.
    AmbiguousName(String, Vec<String>),
    TooManyNames,
    TooManyOwnTables,
    TooManyTables,
    DuelNeedsOne,
    DuelLength,
    DuelUnderWay,
    NoChallenge,
    NoTournament,
    TournamentUnderWay,
    TournamentFull,
    Rounds,
    EntriesClosed,
    AlreadyEntered,
    NotEntered,
    NotRunner,
    TooFewEntrants,
    NoOpenGame,
}

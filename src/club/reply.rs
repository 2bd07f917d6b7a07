//! What a club says. The words are chosen in `chat`.

use super::{
    Call, Challenge, ChallengeEnd, Duel, Findings, GameResult, Listing, RoomTaskError, Tournament,
};
use crate::table::{Person, Seconds};

#[derive(Clone, Debug)]
pub enum Reply {
    Refused(Person, Refusal),
    Found(Findings),
    /// The address of this room's page, and whether all of the club's have been replaced.
    Web {
        to: Person,
        is_reset: bool,
    },
    Linked(Person),
    /// With how many browsers were unlinked.
    Unlinked(Person, usize),
    /// With the number of their table, if that is another.
    Admitted(Person, Option<u32>),
    Dismissed(Person),
    /// Whether their turns now come in words too.
    Text(Person, bool),
    Challenged {
        challenge: Challenge,
        replaces: bool,
    },
    ChallengeEnded(Challenge, ChallengeEnd),
    DuelCalledOff(Person, Duel),
    /// The loser has left the club. With the index of the winner.
    DuelForfeited(Duel, usize),
    /// With the index of its winner.
    DuelEnded(Duel, Option<usize>),
    /// With its number.
    EntriesOpen(Person, Box<Tournament>, u32),
    /// Whoever opened them has left the club.
    EntriesLapsed,
    /// With how many have entered.
    Entered(Person, usize),
    Withdrew(Person),
    /// A round begins, or the last has ended.
    Round(Box<Tournament>),

    TournamentStopped(Person),
    Decided {
        by: Person,
        winner: Person,
        loser: Person,
    },
    /// With the index of the one who wins without a game.
    Walkover(Vec<Person>, Option<usize>),
    /// In the table's room, with the ids of those to ping.
    Called(Call, Vec<String>),
    /// In the club's room: a call, or with the time that is `left` a reminder.
    Summons {
        call: Call,
        players: Vec<Person>,
        left: Option<Seconds>,
        has_room: bool,
    },
    Ready {
        from: Person,
        awaited: Vec<Person>,
        has_room: bool,
        is_here: bool,
    },
    /// The game that the room waited for will not be played.
    CallEnded,
    /// With how long a fixture still waits for them.
    InviteDeclined {
        person: Person,
        left: Option<Seconds>,
        is_duel: bool,
    },
    RoomsDelayed {
        is_refused: bool,
    },
    /// With the key of this room's web board, if the words lead there.
    Study(Box<super::study::StudyReply>, Option<String>),
    /// This room is ready for these people.
    TableReady(Vec<Person>, Option<Call>),
    Hindered(RoomTaskError),
    NewMember {
        is_playing: bool,
    },
    /// To those who come to a table's room.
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
    NotMember,
    UnknownCode,
    /// `link` was given a code that asks for a seat for this guest.
    GuestsCode(String),
    MembersCode,
    NoSuchGuest(String),
    NotHost,

    GuestNameTaken(String),
    /// Of the sender, or of the name that they typed.
    NoCareer(Option<String>),
    /// With how many games have ended.
    NoSuchGame(u32),

    NoSuchMember(String),
    /// With the ids of all whom it fits.
    AmbiguousName(String, Vec<String>),
    TooManyNames,
    TooManyOwnTables,
    TooManyTables,
    DuelNeedsOne,
    DuelLength,
    DuelUnderWay,
    DuelHasBegun,
    WhichDuel,
    TooManyChallenges,
    NoChallenge,
    NoChallengeWith(String),
    /// With whether it was to be accepted, and the other side of each that it could mean.
    WhichChallenge(bool, Vec<Person>),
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

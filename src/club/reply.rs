//! What a club says. The words are chosen in `chat`.

use std::sync::Arc;

use super::competition::{Competition, Denial, Moment, News};
use super::{Call, Findings, GameResult, Listing, Proposal, ProposalEnd, RoomTaskError};
use crate::competition::PlanError;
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
    /// Each with the name of its club's room.
    SignIns(Vec<(Option<String>, super::SignIn)>),
    /// Whether they were a member already, and have only changed their browser.
    Enrolled(Person, bool),
    /// With the name that was given.
    Declined(String),
    /// With how many browsers were unlinked.
    Unlinked(Person, usize),
    /// With the number of their table, if that is another.
    Admitted(Person, Option<u32>),
    Dismissed(Person),
    /// Whether their turns now come in words too.
    Text(Person, bool),
    /// With their zone, if they have set one.
    Zone(Person, Option<String>),
    Proposed {
        proposal: Proposal,
        about: Option<Arc<Competition>>,
        moment: Option<Moment>,
        replaces: bool,
    },
    ProposalEnded(Proposal, ProposalEnd),
    /// With the club's tables, if it links to any.
    Competition(Arc<Competition>, News, Vec<Listing>),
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
    NotPrivate,
    /// With what was typed, and the codes of the requests that it fits: none or several.
    WhichApplicant(String, Vec<String>),
    /// The code asks to be a member under this name.
    ApplicantsCode(String),
    /// With the code to type before another name.
    MemberNameTaken(String, String),
    GuestIsPlaying(String),
    TableIsKept,

    GuestNameTaken(String),
    /// Of the sender, or of the name that they typed.
    NoCareer(Option<String>),
    /// With how many games have ended.
    NoSuchGame(u32),

    NoSuchMember(String),
    /// With the ids of all whom it fits.
    AmbiguousName(String, Vec<String>),
    TooManyNames(usize),
    TooManyOwnTables,
    TooManyTables,
    DuelNeedsOne,
    DuelLength,
    DuelUnderWay,
    DuelHasBegun,
    WhichDuel,
    TooManyChallenges,
    NoProposal,
    NoProposalWith(String),
    NotTheirsToAnswer,
    /// With whether it was to be accepted, and the other side of each that it could mean.
    WhichProposal(bool, Vec<Person>),
    Denied(Denial),
    Plan(PlanError),
}

impl From<PlanError> for Refusal {
    fn from(error: PlanError) -> Self {
        Self::Plan(error)
    }
}

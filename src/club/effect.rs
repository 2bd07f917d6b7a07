//! What a club or a side table asks to have done, and what one room tells another.

use serde::{Deserialize, Serialize};

use super::{Call, FixtureResult, GameResult, Reply, Request, SideTable};
use crate::table::{Input, Person, Seconds};
use crate::words::Language;

/// A table within its club. Further tables count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableNumber(pub u32);

impl TableNumber {
    /// The table in the club's own room.
    pub const CLUB: Self = Self(0);
}

/// Where something was asked for, and so where its answer goes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub table: TableNumber,
    pub thread: Option<String>,
    pub language: Language,
}

#[derive(Clone, Debug)]
pub enum Effect {
    Answer(Origin, Reply),
    /// News for this room.
    Announce(Reply),
    Send(TableNumber, ActorMessage),
    /// A further table, with the options of this room's, and a room for it.
    Open(TableNumber, SideTable),
    /// For this room.
    Invite(Person),
    Leave,
    /// Ties this room to the club's new one.
    Retie,
    /// Drops this room's tasks that are not yet done.
    Cancel,
    /// For this room's table.
    Table(Input),
}

/// It is saved with the change that it tells of, and read once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ActorMessage {
    Asked {
        from: Person,
        request: Request,
        origin: Origin,
        /// Whether they have flooded, and so are told of no refusal.
        #[serde(default)]
        is_silenced: bool,
    },
    Started(TableNumber),
    Ended {
        table: TableNumber,
        number: u32,
        result: GameResult,
    },
    /// To an idle table: its people want it again.
    Book(SideTable),
    /// The table was no longer idle.
    Declined(SideTable),
    /// The server will make no room for a fixture.
    Unbookable(SideTable),
    Call(u32, Call),
    /// A fixture has ended without a game.
    Settled(u32, FixtureResult),
    Seat(Person),
    Resume,
    /// From the calendar.
    Study(super::study::AnalysisRequest),
    /// The club has another room.
    ClubMoved,
    /// From the outbox.
    Hindered(RoomTaskError),
}

/// What the network must do for a table's room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomTask {
    Make {
        name: String,
        topic: String,
    },
    Invite(Person),
    /// Lets in the members of the club's present room.
    Tie {
        topic: String,
    },
    Leave,
}

/// With how long the server makes the bot wait, or none if it refuses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomTaskError {
    Room(Option<Seconds>),
    Invite(Person, Option<Seconds>),
}

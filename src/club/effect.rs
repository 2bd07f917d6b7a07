//! What a club or a side table asks to have done, and what one room tells another.

use serde::{Deserialize, Serialize};

use super::{GameResult, Reply, Request, Ruling, SideTable, Via};
use crate::table::{Input, Person, Seconds, Topic};
use crate::words::Language;

/// A table within its club. Further tables count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TableNumber(pub u32);

impl TableNumber {
    /// The table in the club's own room.
    pub const CLUB: Self = Self(0);
}

/// Where something was asked for, and so where its answer goes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub table: TableNumber,
    pub thread: Option<String>,
    /// The id of the message that asked.
    pub message: Option<String>,
    pub language: Language,
    /// The id of a room of no table of the club, in which the asker is alone with the bot.
    pub elsewhere: Option<i64>,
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
    Task(RoomTask),
    /// Posts the current turn again.
    ShowBoard,
    /// Replies and reactions to the message that asked are about this.
    Remember(Origin, Topic),
    /// Drops this room's tasks that are not yet done.
    Cancel,
    /// For this room's table.
    Table(Input),
}

/// It is saved with the change that it tells of, and read once.
#[derive(Clone, Debug, PartialEq)]
pub enum ActorMessage {
    Asked {
        from: Person,
        request: Request,
        origin: Origin,
        /// Whether they have flooded, and so are told of no refusal.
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
    /// The table was no longer idle, or has lost its room.
    Declined(SideTable),
    Rule(u32, Ruling),
    /// A fixture has ended without a game, for the seat of whoever came.
    Settled(u32, Option<usize>),
    /// The room of a fixture has been made.
    Opened,
    /// For a guest who has been let in.
    Seat(Person),
    GuestGone(String),
    /// The user with this id is no longer a member.
    LeftClub(String),
    /// The bot's invite has gone out to the user with this id.
    Invited(String),
    /// The person needed no invite, so nothing has told them of their game.
    AlreadyInvited(Person),
    /// A mention, or their page, has told the user with this id of the fixture.
    Called(u32, String),
    Ready {
        from: Person,
        via: Via,
        origin: Origin,
    },
    /// A moderator has had this key of the table's page replaced.
    ForgetWebKey(String),
    Resume,
    /// From the calendar.
    Study(super::study::AnalysisRequest),
    /// The club has another room.
    ClubMoved,
    /// From the outbox.
    Hindered(RoomTaskError),
}

/// What the network must do for a table's room.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomTask {
    Make,
    Invite(Person),
    /// Puts out the user with this id, or takes back their invite.
    Remove(String),
    /// Lets in the members of the club's present room.
    Tie,
    Rename,
    /// Gives the club's present moderators their powers, and nobody else any.
    SetPowers,
    Leave,
}

/// With how long the server makes the bot wait, or none if it refuses.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomTaskError {
    Room(Option<Seconds>),
    Invite(Person, Option<Seconds>),
}

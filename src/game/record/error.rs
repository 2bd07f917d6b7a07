//! What can be wrong with a record.

use crate::game::{Colour, IllegalMove, Impossible, Seat, SeatsError, Tile};

/// Why a record was refused.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message is the documentation")]
pub enum RecordError {
    #[error("a record is at most 1 MiB, and this file is larger")]
    TooLarge,
    #[error(
        "the file is not UTF-8 text, nor UTF-16 with a byte-order mark: save it again as UTF-8"
    )]
    Encoding,
    #[error(
        "not a record: the file holds no game that this command reads. It takes Bastide's own \
         records, and `bastide import` makes one from a replay page or a log of Board Game Arena"
    )]
    OtherJson,
    #[error("not a record: {0}")]
    Json(serde_json::Error),
    #[error("the record has format {0}, and this version reads formats 1 and 2")]
    Format(u32),
    #[error("a record with a \"setup\" has format 2")]
    SetupFormat,
    #[error("a \"setup\" is a position of the base game, and this record lists an expansion")]
    SetupExpansion,
    #[error("the \"setup\" has {scores} scores for {players} players")]
    SetupScores { scores: usize, players: usize },
    #[error("the \"setup\" is impossible: {0}")]
    Impossible(Impossible),
    #[error("\"follower\" and \"seat\" go together")]
    FollowerWithoutSeat,
    /// `number` counts from 1.
    #[error("tile {number} of the \"setup\": {cause}")]
    SetTile { number: usize, cause: Box<Self> },
    #[error(transparent)]
    Seats(#[from] SeatsError),
    #[error("unknown {what} {name:?}: use {choices}")]
    UnknownName { what: &'static str, name: String, choices: String },
    #[error("unknown tile {0:?}")]
    UnknownTile(String),
    #[error("tile {} belongs to an expansion that the record does not list", .0.id())]
    TileNotInPlay(Tile),
    #[error("the move lays {}, but the tile drawn is {}", laid.id(), drawn.id())]
    WrongTile { laid: Tile, drawn: Tile },
    #[error("rotation {0} is not 0, 90, 180 or 270")]
    Rotation(i64),
    #[error("the tile has no {0:?} as it lies")]
    NoSuchSegment(String),
    #[error("a piece needs a \"follower\" to say where it goes")]
    PieceWithoutPlace,
    #[error("a move has at most one of \"follower\", \"recall\", \"fairy\" and \"princess\"")]
    TwoDeeds,
    #[error("the dragon must walk on after the {steps} steps in \"dragon\"")]
    WalkCutShort { steps: usize },
    #[error("the box holds no more of {}: with the abbot, one copy is {}", tile.id(), twin.id())]
    TileHasGarden { tile: Tile, twin: Tile },
    #[error("\"colours\" has {colours} for {players} players")]
    Colours { colours: usize, players: usize },
    #[error("\"colours\" has {} twice", .0.name())]
    ColourTwice(Colour),
    #[error("\"ended\" is {0:?}, not an RFC 3339 time such as 2026-01-31T20:15:00Z")]
    Ended(String),
    #[error("\"forfeits\" has seat {} twice", .0.index())]
    ForfeitTwice(Seat),
    #[error("\"forfeits\" has seat {}, but the {players} seats count from 0", seat.index())]
    ForfeitSeat { seat: Seat, players: usize },
    #[error("\"forfeits\" has one after move {after}, but the record has only {moves}")]
    ForfeitLate { after: usize, moves: usize },
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// `number` counts from 1.
    #[error("tile {number} of the deck: {cause}")]
    Deck { number: usize, cause: Box<Self> },
    /// `number` counts from 1.
    #[error("move {number}: {cause}")]
    Move { number: usize, cause: Box<Self> },
}

// With `#[from]` it would be a source too, and be told twice.
impl From<Impossible> for RecordError {
    fn from(cause: Impossible) -> Self {
        Self::Impossible(cause)
    }
}

//! A table as it is stored: one versioned document, and the game's record beside it.
//!
//! Its forms are in `stored.rs`. A change to them needs a new version, and a step in `upgrade.rs`.

use crate::stored::Stored;
use serde::{Deserialize, Serialize};

use super::table_game::GameInfo;
use super::{Progress, Table, TableGame};
use crate::game::{Forfeit, Record, RecordError};

pub const VERSION: u32 = 3;

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Document<T, P> {
    version: u32,
    table: T,
    #[serde(rename = "play")]
    info: Option<P>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub id: String,
    /// With the whole deck.
    pub record: Record,
    /// The final totals, once it is over.
    pub result: Option<Vec<u16>>,
}

/// A saved table that could not be read whole.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Damage {
    cause: Cause,
    /// The table without its game, if that much could be read.
    pub salvaged: Option<Box<Table>>,
}

impl Damage {
    /// Whether it is no damage, but the work of a later release.
    pub fn is_newer(&self) -> bool {
        matches!(self.cause, Cause::Version(_))
    }
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("the table's document is unreadable: {0}")]
    Document(#[from] serde_json::Error),
    #[error("the table's document has version {0}, and this program reads up to {VERSION}")]
    Version(u32),
    #[error("the game's record is missing or unreadable")]
    NoRecord,
    #[error("the game's record is wrong: {0}")]
    Record(#[from] RecordError),
    #[error("the game's record does not match its table")]
    Mismatch,
}

impl Table {
    pub fn document(&self) -> String {
        let info = self.table_game().map(|table_game| table_game.info.store());
        serde_json::to_string(&Document { version: VERSION, table: self.store(), info })
            .expect("a table has only string keys")
    }

    pub fn saved_game(&self) -> Option<SavedGame> {
        self.table_game().map(|table_game| SavedGame {
            id: table_game.id().to_owned(),
            record: table_game.completed(table_game.game.record_with_deck(table_game.ids())),
            result: table_game.is_over().then(|| table_game.game.state().final_scores().to_vec()),
        })
    }

    /// `record` is that of its [`SavedGame`], if it could be read.
    pub fn load(document: &str, record: Option<&Record>) -> Result<Self, Damage> {
        let lost = |cause| Damage { cause, salvaged: None };
        let unreadable = |error| lost(Cause::Document(error));
        // A later version may differ in any way, so that is the cause to report.
        let Header { version } = serde_json::from_str(document).map_err(unreadable)?;
        if version > VERSION {
            return Err(lost(Cause::Version(version)));
        }
        let mut document: serde_json::Value = document.parse().map_err(unreadable)?;
        if version < 3 {
            super::upgrade::reshape(&mut document);
        }
        let document: Document<_, serde_json::Value> =
            serde_json::from_value(document).map_err(unreadable)?;
        let table = Self::restore(document.table);
        match document.info.map(|info| restore(version, info, record)).transpose() {
            Ok(table_game) => Ok(Self { table_game, ..table }),
            Err(cause) => Err(Damage { cause, salvaged: Some(Box::new(table)) }),
        }
    }

    /// This table as anyone may see it: its deck stops at the tile in hand.
    pub fn without_deck(&self) -> Self {
        let mut table = self.clone();
        if let Some(table_game) = &mut table.table_game {
            if self.options.ahead && !table_game.is_over() && !table_game.is_lesson() {
                table_game.held = table_game.game.next_tiles();
            }
            table_game.game.forget_deck();
        }
        table
    }
}

fn restore(
    version: u32,
    info: serde_json::Value,
    record: Option<&Record>,
) -> Result<TableGame, Cause> {
    let record = record.ok_or(Cause::NoRecord)?;
    let mut table_game = TableGame {
        info: GameInfo::restore(Deserialize::deserialize(&info)?),
        game: record.replay()?,
        held: Vec::new(),
    };
    let (moves, seats) = (table_game.game.turns().len(), record.players.len());
    let reached = Progress::of(&table_game.game);
    let sound = record.players == table_game.ids()
        && table_game.game.has_whole_deck()
        && table_game.movers().len() == reached.tiles_laid()
        && [0, seats].contains(&table_game.info.time_left.len())
        && table_game.info.told.is_none_or(|told| told <= moves)
        && table_game.proposal().is_none_or(|proposal| proposal.by.index() < seats);
    let is_seated = |forfeit: &Forfeit| forfeit.seat.index() < seats;
    if !sound || !table_game.info.forfeits.iter().all(is_seated) {
        return Err(Cause::Mismatch);
    } else if version < 3 {
        table_game.upgrade_from_2(&info);
    }
    Ok(table_game)
}

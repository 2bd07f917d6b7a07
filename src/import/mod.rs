//! Reads a game from a file: a record, or what people save from Board Game Arena. No network.

mod archive;
mod designs;
mod envelope;
mod log;
#[cfg(test)]
mod tests;

pub use archive::{MOST_FILES, read_all};

use crate::game::{Record, RecordError};
use crate::text;

/// The largest file that is read. A game's log takes 0.2 to 0.4 MiB of a replay page.
pub const MAX_MEBIBYTES: usize = 8;
pub const MAX_BYTES: usize = MAX_MEBIBYTES << 20;

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("a saved game is at most {MAX_MEBIBYTES} MiB, and this file is larger")]
    TooLarge,
    #[error(transparent)]
    NotText(#[from] text::NotText),
    #[error(
        "the file holds no game: it is neither a record, nor a replay page or a log of Carcassonne \
         on Board Game Arena"
    )]
    NoGame,
    #[error("the file is cut short: save it again, once the page has loaded")]
    Cut,
    #[error("the game's log is damaged: {0}")]
    Damaged(String),
    #[error("the game has an expansion ({0}), and only the base game can be imported")]
    Expansion(String),
    #[error("move {0} is out of turn: the log has a gap")]
    OutOfTurn(usize),
    #[error(
        "the file gives {name:?} {stated} points, but its moves score {counted} under the modern \
         rules: the game had other rules, or the log has a gap"
    )]
    Scores { name: String, stated: i64, counted: u16 },
    #[error("the archive cannot be unpacked: {0}")]
    Archive(String),
    #[error("an archive holds at most {MOST_FILES} files and 256 MiB, and this one has more")]
    TooManyFiles,
    #[error(transparent)]
    Record(#[from] RecordError),
}

/// The record of the game in a file. Its moves are legal, and give any scores that the file states.
pub fn read(bytes: &[u8]) -> Result<Record, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    match envelope::open(&text::decode(bytes)?)? {
        Some(contents) => log::read(contents),
        None => match Record::from_bytes(bytes) {
            Err(RecordError::OtherJson) => Err(ImportError::NoGame),
            record => Ok(record.and_then(|record| record.replay().map(|_| record))?),
        },
    }
}

//! Rows that cannot be read. They are logged, left as they are, and named by `bastide check`.

use super::migrations::migrations;
use crate::stored::Stored;
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use rusqlite::{Result, Row};

use super::{Db, text};
use crate::club::{Career, Competition, GameResult, RoomState};
use crate::disk;
use crate::game::Record;
use crate::table::VERSION;

/// Once for each value, however often it is read.
pub(super) fn log(column: &str, bytes: &[u8], error: &serde_json::Error) {
    static LOGGED: Mutex<BTreeSet<u64>> = Mutex::new(BTreeSet::new());
    let mut hasher = DefaultHasher::new();
    (column, bytes).hash(&mut hasher);
    if LOGGED.lock().unwrap_or_else(PoisonError::into_inner).insert(hasher.finish()) {
        tracing::error!(%error, "a stored {column} cannot be read: `bastide check` says more");
    }
}

/// A sentence for each thing in a database that this program cannot use. It changes nothing.
pub fn troubles(database: &Path) -> anyhow::Result<Vec<String>> {
    let connection = disk::read_database(database)?;
    let db = Db(&connection);
    let sql = "SELECT 'that of ' || room || ' was saved by a newer bastide, and waits untouched until you upgrade'
               FROM tables WHERE iif(json_valid(document), document ->> 'version' > ?, FALSE)";
    let mut found: Vec<String> = db.all(sql, [VERSION], |row| row.get(0))?;
    // An earlier version has other forms, which the next start converts.
    if connection.pragma_query_value(None, "user_version", |row| row.get::<_, usize>(0))?
        == migrations().len()
    {
        found.extend(db.damaged_rows()?);
    }
    Ok(found)
}

impl Db<'_> {
    fn damaged_rows(&self) -> Result<Vec<String>> {
        const RECOUNTED: &str = "their rating is worked out from the club's games";
        const LEFT_OUT: &str = "the bot does without it";
        let careers = |column| {
            format!(
                "SELECT {column}, 'the career of ' || player || ' in ' || room || ' (careers.{column})'
                 FROM careers JOIN tables ON tables.id = careers.club_id"
            )
        };
        let results = |column, what| {
            format!(
                "SELECT {column}, 'the {what} of game ' || results.number || ' in ' || room || ' ({column})'
                 FROM results JOIN tables ON tables.id = results.club_id JOIN games ON games.id = results.game"
            )
        };
        let room_states = "SELECT room_state, 'the club or booking of ' || room || ' (tables.room_state)' FROM tables";
        let competitions = "SELECT competitions.document, 'competition ' || competitions.id || ' in ' || room || ' (competitions.document)'
                            FROM competitions JOIN tables ON tables.id = competitions.club_id";
        let set_aside = "SELECT 'a table or a club in ' || room || ' could not be read on ' || found
                         || ' (' || reason || '), and is kept as row ' || damaged.id || ' of damaged'
                         FROM damaged JOIN tables ON tables.id = table_id";
        Ok([
            self.unreadable::<Career>(&careers("career"), RECOUNTED)?,
            self.unreadable::<Career>(&careers("opening"), LEFT_OUT)?,
            self.unreadable::<GameResult>(&results("results.result", "result"), LEFT_OUT)?,
            self.unreadable::<Record>(&results("games.record", "record"), LEFT_OUT)?,
            self.unreadable::<RoomState>(room_states, LEFT_OUT)?,
            self.unreadable::<Competition>(competitions, LEFT_OUT)?,
            self.all(set_aside, [], |row| row.get(0))?,
        ]
        .concat())
    }

    /// `sql` gives each value, and what to call it.
    fn unreadable<T: Stored>(&self, sql: &str, meanwhile: &str) -> Result<Vec<String>> {
        let trouble = |row: &Row| {
            let error = text(row, 0)?.and_then(|value| T::from_json(value).err());
            let name: String = row.get(1)?;
            Ok(error.map(|error| {
                format!("{name} cannot be read ({error}). It is kept as it is, and {meanwhile}")
            }))
        };
        Ok(self.all(sql, [], trouble)?.into_iter().flatten().collect())
    }
}

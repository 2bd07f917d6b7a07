//! What was heard and is not yet acted on, in each room's own order.

use rusqlite::{Result, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Db, json, to_json};

/// How many event ids are remembered, against a homeserver that delivers one twice.
const REMEMBERED: i64 = 50_000;

pub struct Arrival<T> {
    pub room: String,
    /// Whatever has an id enters the inbox once only.
    pub event: Option<String>,
    pub body: T,
}

/// Names an entry of the inbox, so that the transaction that acts on it also takes it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt(i64);

impl Db<'_> {
    pub fn cursor(&self) -> Result<Option<String>> {
        self.0.query_row("SELECT cursor FROM progress", [], |row| row.get(0))
    }

    pub fn receive(&self, arrivals: &[Arrival<impl Serialize>], cursor: &str) -> Result<()> {
        self.execute("UPDATE progress SET cursor = ?1 WHERE cursor IS NOT ?1", [cursor])?;
        self.append(arrivals, false)
    }

    /// Puts `arrivals` in the place of a room's first entry.
    pub fn replace(&self, first: Receipt, arrivals: &[Arrival<impl Serialize>]) -> Result<()> {
        self.consume(first)?;
        self.append(arrivals, true)
    }

    fn append(&self, arrivals: &[Arrival<impl Serialize>], ahead: bool) -> Result<()> {
        for Arrival { room, event, body } in arrivals {
            if let Some(event) = event {
                if self.execute("INSERT OR IGNORE INTO heard (event) VALUES (?)", [event])? == 0 {
                    continue;
                }
                self.execute(
                    "DELETE FROM heard WHERE id <= last_insert_rowid() - ?",
                    [REMEMBERED],
                )?;
            }
            self.execute(
                "INSERT INTO inbox (room, ahead, body) VALUES (?, ?, ?)",
                params![room, ahead, to_json(body)?],
            )?;
        }
        Ok(())
    }

    pub fn first_entry<T: DeserializeOwned>(&self, room: &str) -> Result<Option<(Receipt, T)>> {
        let sql = "SELECT id, body FROM inbox WHERE room = ? ORDER BY ahead DESC, id LIMIT 1";
        loop {
            match self.first(sql, [room], |row| Ok((Receipt(row.get(0)?), json(row, 1)?)))? {
                None => return Ok(None),
                Some((receipt, Some(body))) => return Ok(Some((receipt, body))),
                Some((receipt, None)) => {
                    tracing::error!(room, "dropped a damaged entry of the inbox");
                    self.consume(receipt)?;
                }
            }
        }
    }

    pub fn consume(&self, receipt: Receipt) -> Result<()> {
        self.execute("DELETE FROM inbox WHERE id = ?", [receipt.0]).map(drop)
    }

    pub fn rooms_behind(&self) -> Result<Vec<String>> {
        self.all("SELECT DISTINCT room FROM inbox", [], |row| row.get(0))
    }

    /// Those that the bot is known to be in, or has more to hear from.
    pub fn rooms_heard(&self) -> Result<Vec<String>> {
        let sql = "SELECT room FROM tables WHERE present UNION SELECT room FROM inbox";
        self.all(sql, [], |row| row.get(0))
    }

    pub fn is_behind(&self, room: &str) -> Result<bool> {
        Ok(self.first("SELECT 1 FROM inbox WHERE room = ?", [room], |_| Ok(()))?.is_some())
    }

    pub fn is_present(&self, room: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM tables WHERE room = ? AND present";
        Ok(self.first(sql, [room], |_| Ok(()))?.is_some())
    }
}

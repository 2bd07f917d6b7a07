//! What was heard and is not yet acted on, in each room's own order.

use crate::stored::Stored;
use rusqlite::{Result, params};

use super::{Db, TableId, json};
use crate::table::Time;

/// How many event ids are remembered, against a homeserver that delivers one twice.
const REMEMBERED: i64 = 50_000;

pub struct Arrival<T> {
    pub room: String,
    /// Whatever has an id enters the inbox once only.
    pub event: Option<String>,
    pub body: T,
}

/// What a network leaves in the inbox.
pub trait InboxItem: Stored + Send + Sync + 'static {
    /// The id of the user whose role decides what becomes of it.
    fn sender(&self) -> Option<&str> {
        None
    }

    /// Whose membership it may change.
    fn changes(&self) -> Option<Whom<'_>> {
        None
    }
}

pub enum Whom<'a> {
    User(&'a str),
    Anyone,
}

/// Names an entry of the inbox, so that the transaction that acts on it also takes it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt(i64);

impl Db<'_> {
    pub fn cursor(&self) -> Result<Option<String>> {
        self.0.query_row("SELECT cursor FROM progress", [], |row| row.get(0))
    }

    pub fn receive(
        &self,
        arrivals: &[Arrival<impl InboxItem>],
        cursor: Option<&str>,
        received: Time,
    ) -> Result<()> {
        let sql = "UPDATE progress SET cursor = ?1, clock = max(clock, ?2) WHERE cursor IS NOT ?1";
        cursor.map(|cursor| self.execute(sql, params![cursor, received.0])).transpose()?;
        for arrival in arrivals {
            if self.is_new(arrival)? {
                self.append(arrival, 0, received)?;
            }
        }
        Ok(())
    }

    /// Puts `arrivals` in the place of a room's first entry. Their order is the homeserver's, so any
    /// of them that already waits further back moves up to its place among them.
    pub fn replace(&self, first: Receipt, arrivals: &[Arrival<impl InboxItem>]) -> Result<()> {
        let sql = "DELETE FROM inbox WHERE id = ? RETURNING ahead, received";
        let replaced = self.first(sql, [first.0], |row| Ok((row.get(0)?, Time(row.get(1)?))))?;
        let (ahead, mut received): (i64, Time) = replaced.unwrap_or_default();
        for arrival in arrivals {
            let sql = "DELETE FROM inbox WHERE room = ? AND event = ? RETURNING received";
            let moved =
                self.first(sql, params![arrival.room, arrival.event], |row| row.get(0).map(Time))?;
            received = received.max(moved.unwrap_or_default());
            if moved.is_some() || self.is_new(arrival)? {
                self.append(arrival, ahead + 1, received)?;
            }
        }
        Ok(())
    }

    /// Notes it as heard.
    fn is_new<T>(&self, arrival: &Arrival<T>) -> Result<bool> {
        let Some(event) = &arrival.event else { return Ok(true) };
        let is_new = self.execute("INSERT OR IGNORE INTO heard (event) VALUES (?)", [event])? > 0;
        if is_new {
            self.execute("DELETE FROM heard WHERE id <= last_insert_rowid() - ?", [REMEMBERED])?;
        }
        Ok(is_new)
    }

    fn append(&self, arrival: &Arrival<impl InboxItem>, ahead: i64, received: Time) -> Result<()> {
        let Arrival { room, event, body } = arrival;
        let member = body.changes().map(|whom| if let Whom::User(id) = whom { id } else { "*" });
        let sql = "INSERT INTO inbox (room, ahead, body, event, received, member) VALUES (?, ?, ?, ?, ?, ?)";
        self.execute(sql, params![room, ahead, body.to_json(), event, received.0, member]).map(drop)
    }

    /// For a side table's room: whether its club has yet to hear something that may change a user's role.
    pub fn is_role_in_doubt(&self, room: &str, user: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM tables own JOIN tables club ON club.id = own.club_id JOIN inbox ON inbox.room = club.room
                   WHERE own.room = ? AND own.number > 0 AND member IN (?, '*')";
        Ok(self.first(sql, [room, user], |_| Ok(()))?.is_some())
    }

    /// The ids of those whose coming or going a table's room has yet to hear of.
    pub fn pending_members(&self, table: TableId) -> Result<Vec<String>> {
        let sql = "SELECT member FROM inbox JOIN tables USING (room) WHERE tables.id = ? AND member != '*'";
        self.all(sql, [table.0], |row| row.get(0))
    }

    /// The time up to which a table has acted on all that its room has said.
    pub fn heard_until(&self, table: TableId, now: Time) -> Result<Time> {
        let sql = "SELECT min(received) FROM inbox JOIN tables USING (room) WHERE tables.id = ?";
        let oldest = self.first(sql, [table.0], |row| row.get::<_, Option<u64>>(0))?.flatten();
        Ok(oldest.map_or(now, |oldest| now.min(Time(oldest))))
    }

    pub fn first_entry<T: Stored>(&self, room: &str) -> Result<Option<(Receipt, T)>> {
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

    pub fn rooms_present(&self) -> Result<Vec<String>> {
        self.all("SELECT room FROM tables WHERE present", [], |row| row.get(0))
    }

    pub fn is_behind(&self, room: &str) -> Result<bool> {
        Ok(self.first("SELECT 1 FROM inbox WHERE room = ?", [room], |_| Ok(()))?.is_some())
    }

    pub fn is_present(&self, room: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM tables WHERE room = ? AND present";
        Ok(self.first(sql, [room], |_| Ok(()))?.is_some())
    }
}

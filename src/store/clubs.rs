//! A club's tables, and the actor messages that they send each other.

use crate::stored::Stored;
use std::sync::Arc;

use rusqlite::{Result, Row, params};

use super::tables::table_id;
use super::{Db, Snapshot, TableId, TableRef, json, text};
use crate::club::{ActorMessage, Club, Listing, RoomState, Stage, Summary, TableNumber};

/// Begins the address of a table whose room is yet to be made. The room is marked with all of it.
const PLANNED: &str = "planned-";
const MOST_WAITING: usize = 30;

/// Names an actor message, so that the transaction that acts on it also takes it away.
#[derive(Clone, Copy, Debug)]
pub struct ActorMessageId(i64);

impl Db<'_> {
    pub fn open_table(
        &self,
        club: TableId,
        number: TableNumber,
        table: &Snapshot,
        room_state: &RoomState,
    ) -> Result<TableId> {
        let address = format!("{PLANNED}{}", crate::ambient::token());
        let sql = "INSERT INTO tables (room, club_id, number) VALUES (?, ?, ?)";
        self.execute(sql, params![address, club.0, number.0])?;
        let id = TableId(self.0.last_insert_rowid());
        self.save_table(id, table).and(self.save_room_state(id, room_state)).map(|()| id)
    }

    /// Whether a table still waits for the room with this mark.
    pub fn is_planned(&self, mark: &str) -> Result<bool> {
        let found =
            self.first("SELECT 1 FROM tables WHERE room = ? AND NOT closed", [mark], |_| Ok(()))?;
        Ok(found.is_some() && mark.starts_with(PLANNED))
    }

    /// As its actor last saved it.
    pub fn club(&self, club: TableId) -> Result<Arc<Club>> {
        let room_state =
            self.first("SELECT room_state FROM tables WHERE id = ?", [club.0], |row| {
                json::<RoomState>(row, 0)
            })?;
        Ok(room_state
            .flatten()
            .and_then(|room_state| room_state.club().cloned())
            .unwrap_or_default())
    }

    pub fn table_numbered(&self, club: TableId, number: TableNumber) -> Result<Option<TableId>> {
        self.first(
            "SELECT id FROM tables WHERE club_id = ? AND number = ?",
            params![club.0, number.0],
            table_id,
        )
    }

    pub fn last_table_number(&self, club: TableId) -> Result<u32> {
        let last =
            self.first("SELECT max(number) FROM tables WHERE club_id = ?", [club.0], |row| {
                row.get(0)
            })?;
        Ok(last.flatten().unwrap_or(0))
    }

    /// The club's own table, and the further ones that are open or planned.
    pub fn listings(&self, club: TableId) -> Result<Vec<Listing>> {
        let sql = "SELECT number, room, web_key, summary, iif(number > 0, room_state, NULL)
                   FROM tables INDEXED BY open_tables
                   WHERE club_id = ? AND NOT closed AND (live OR number = 0) ORDER BY number";
        self.all(sql, [club.0], listing)
    }

    /// Makes the addresses of the club's other tables lead nowhere, at once.
    pub fn forget_web_keys(&self, but: TableRef) -> Result<()> {
        let sql =
            "SELECT id, web_key FROM tables WHERE club_id = ? AND id != ? AND web_key IS NOT NULL";
        for (table, key) in
            self.all(sql, [but.club.0, but.table.0], |row| Ok((table_id(row)?, row.get(1)?)))?
        {
            self.execute("UPDATE tables SET web_key = NULL WHERE id = ?", [table.0])?;
            self.send_actor_message(table, &ActorMessage::ForgetWebKey(key))?;
        }
        Ok(())
    }

    /// The side tables whose rooms the bot is in.
    pub fn side_tables(&self, club: TableId) -> Result<Vec<TableId>> {
        let sql = "SELECT id FROM tables INDEXED BY open_tables WHERE club_id = ? AND NOT closed AND number > 0 AND present";
        self.all(sql, [club.0], table_id)
    }

    /// The games of one club in which a user is on turn.
    pub fn tables_awaiting(
        &self,
        club: TableId,
        user: &str,
    ) -> Result<Vec<(TableNumber, Summary)>> {
        let sql = "SELECT number, summary FROM tables WHERE awaits = ? AND live AND +club_id = ? ORDER BY deadline IS NULL, deadline, id";
        self.all(sql, params![user, club.0], |row| {
            Ok((TableNumber(row.get(0)?), json(row, 1)?.unwrap_or_default()))
        })
    }

    /// The games in other clubs in which a user is on turn.
    pub fn awaiting(&self, user: &str, but: TableId) -> Result<Vec<Listing>> {
        let sql = "SELECT number, room, web_key, summary, NULL FROM tables
                   WHERE awaits = ? AND present AND club_id != ? ORDER BY id LIMIT ?";
        self.all(sql, params![user, but.0, MOST_WAITING], listing)
    }

    pub fn send_actor_message(&self, to: TableId, actor_message: &ActorMessage) -> Result<()> {
        self.execute(
            "INSERT INTO actor_messages (table_id, body) VALUES (?, ?)",
            params![to.0, actor_message.to_json()],
        )
        .map(drop)
    }

    /// Its body is none if it is damaged.
    pub fn first_actor_message(
        &self,
        table: TableId,
    ) -> Result<Option<(ActorMessageId, Option<ActorMessage>)>> {
        let sql = "SELECT id, body FROM actor_messages WHERE table_id = ? ORDER BY id LIMIT 1";
        self.first(sql, [table.0], |row| Ok((ActorMessageId(row.get(0)?), json(row, 1)?)))
    }

    pub fn remove_actor_message(&self, actor_message: ActorMessageId) -> Result<()> {
        self.execute("DELETE FROM actor_messages WHERE id = ?", [actor_message.0]).map(drop)
    }

    /// That of the latest one. Any that is sent while it waits has a higher one.
    pub fn last_actor_message(&self) -> Result<i64> {
        let last = self.first("SELECT max(id) FROM actor_messages", [], |row| row.get(0))?;
        Ok(last.flatten().unwrap_or(0))
    }

    /// A table once for each actor message with an id above `after`, the oldest first.
    pub fn actor_message_readers(&self, after: i64) -> Result<Vec<TableId>> {
        self.all("SELECT table_id FROM actor_messages WHERE id > ? ORDER BY id", [after], table_id)
    }
}

fn listing(row: &Row) -> Result<Listing> {
    let side_table =
        json::<RoomState>(row, 4)?.and_then(|room_state| room_state.side_table().cloned());
    let is_planned =
        side_table.as_ref().is_some_and(|side_table| side_table.stage == Stage::Planned);
    Ok(Listing {
        number: TableNumber(row.get(0)?),
        room: text(row, 1)?.filter(|_| !is_planned),
        web_key: text(row, 2)?,
        summary: json(row, 3)?.unwrap_or_default(),
        side_table,
    })
}

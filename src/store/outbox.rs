//! The letters that are owed to each room, and what those already sent were about.

use rusqlite::types::{FromSql, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Result, ToSql, params};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::tables::table_id;
use super::{Db, TableId, json, text, to_json};
use crate::post::{Post, Route};
use crate::table::Topic;

/// How much chatter may wait for one room. Beyond it, the oldest is dropped.
const MOST_CHATTER: usize = 20;
/// How far back a post looks for those whose place it takes.
const MERGE_DEPTH: usize = 32;
/// How many of a table's messages can still be replied or reacted to.
const REMEMBERED: usize = 300;

/// The most urgent comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Game = 0,
    Chatter = 1,
    Reaction = 2,
}

impl ToSql for Urgency {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok((*self as i64).into())
    }
}

impl FromSql for Urgency {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Ok(match value.as_i64() {
            Ok(0) => Self::Game,
            Ok(2) => Self::Reaction,
            _ => Self::Chatter,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Body {
    Post(Post),
    Reaction { target: String, emoji: String },
}

/// A frozen row: however often it is sent, it has this key and this body.
#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    pub room: String,
    pub thread: Option<String>,
    /// Random, so that it never comes round again, even after a backup is restored.
    pub key: String,
    pub body: Body,
}

impl Db<'_> {
    /// Queues a post, in the place of those not yet frozen that it makes out of date.
    pub fn enqueue(&self, table: TableId, thread: Option<&str>, mut post: Post) -> Result<()> {
        let sql = "SELECT id, body FROM outbox WHERE table_id = ? AND thread IS ? AND key IS NULL
                   ORDER BY id DESC LIMIT ?";
        let waiting = params![table.0, thread, MERGE_DEPTH];
        for (id, body) in self.all(sql, waiting, |row| Ok((row.get(0)?, json(row, 1)?)))? {
            if matches!(body, Some(Body::Post(earlier)) if post.absorb(&earlier)) {
                self.delete_letter(id)?;
            }
        }
        let urgency = if post.route == Route::Table { Urgency::Game } else { Urgency::Chatter };
        if urgency == Urgency::Chatter {
            self.keep_latest(table, Urgency::Chatter, MOST_CHATTER - 1)?;
        } else if post.topic.is_some() {
            // They would go under a message that is no longer the latest.
            self.keep_latest(table, Urgency::Reaction, 0)?;
        }
        self.insert_letter(table, urgency, thread, &Body::Post(post))
    }

    /// Freezes the letter to send next. One already frozen comes first, and reactions last.
    ///
    /// A room that has more to hear gets none: among it may be the echo of a letter still here.
    pub fn freeze_next(&self, table: TableId, by_urgency: bool) -> Result<Option<Letter>> {
        let sql = "SELECT outbox.id, room, outbox.thread, key, body
                   FROM outbox JOIN tables ON tables.id = table_id
                   WHERE table_id = ?1 AND present
                   AND NOT EXISTS (SELECT 1 FROM inbox WHERE inbox.room = tables.room)
                   ORDER BY key IS NULL, iif(?2, urgency, urgency = ?3), outbox.id LIMIT 1";
        loop {
            let next = self.first(sql, params![table.0, by_urgency, Urgency::Reaction], |row| {
                Ok((row.get(0)?, row.get(1)?, text(row, 2)?, text(row, 3)?, json(row, 4)?))
            })?;
            let Some((id, room, thread, key, body)) = next else { return Ok(None) };
            let Some(body) = body else {
                tracing::error!(room, "dropped a damaged entry of the outbox");
                self.delete_letter(id)?;
                continue;
            };
            let key = key.unwrap_or_else(|| format!("{:032x}", rand::random::<u128>()));
            let freeze = "UPDATE outbox SET key = ? WHERE id = ? AND key IS NULL";
            self.execute(freeze, params![key, id])?;
            return Ok(Some(Letter { room, thread, key, body }));
        }
    }

    /// The letter with this key reached the room as `event`. Either the homeserver's answer or the
    /// echo may say so first.
    pub fn settle(&self, table: TableId, key: &str, event: &str) -> Result<()> {
        let sql = "SELECT id, body FROM outbox WHERE table_id = ? AND key = ?";
        let found =
            self.first(sql, params![table.0, key], |row| Ok((row.get(0)?, json(row, 1)?)))?;
        match found {
            Some((id, Some(Body::Post(post)))) => self.record_sent(table, id, post, event),
            Some((id, _)) => self.delete_letter(id),
            None => Ok(()),
        }
    }

    /// As [`Self::settle`], for a turn event sent by another device or before a backup was restored.
    pub fn settle_turn(&self, table: TableId, turn: &Value, event: &str) -> Result<()> {
        let sql = "SELECT id, body FROM outbox WHERE table_id = ? ORDER BY id";
        for (id, body) in self.all(sql, [table.0], |row| Ok((row.get(0)?, json(row, 1)?)))? {
            if let Some(Body::Post(post)) = body
                && post.turn.as_ref() == Some(turn)
            {
                return self.record_sent(table, id, post, event);
            }
        }
        Ok(())
    }

    fn record_sent(&self, table: TableId, id: i64, post: Post, event: &str) -> Result<()> {
        self.delete_letter(id)?;
        let Some(topic) = post.topic else { return Ok(()) };
        self.execute(
            "INSERT OR IGNORE INTO sent (table_id, event, topic) VALUES (?, ?, ?)",
            params![table.0, event, to_json(&topic)?],
        )?;
        self.execute(
            "DELETE FROM sent WHERE table_id = ?1 AND id <=
             (SELECT id FROM sent WHERE table_id = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)",
            params![table.0, REMEMBERED],
        )?;
        let overtaken = "SELECT 1 FROM outbox WHERE table_id = ? AND urgency = ?
                         AND iif(json_valid(body), body ->> '$.post.topic' IS NOT NULL, FALSE)";
        if post.reactions.is_empty()
            || self.first(overtaken, params![table.0, Urgency::Game], |_| Ok(()))?.is_some()
        {
            return Ok(());
        }
        post.reactions.into_iter().try_for_each(|emoji| {
            let reaction = Body::Reaction { target: event.to_owned(), emoji };
            self.insert_letter(table, Urgency::Reaction, None, &reaction)
        })
    }

    pub fn topic_of(&self, table: TableId, event: &str) -> Result<Option<Topic>> {
        let sql = "SELECT topic FROM sent WHERE event = ? AND table_id = ?";
        Ok(self.first(sql, params![event, table.0], |row| json(row, 0))?.flatten())
    }

    pub fn remove_letter(&self, table: TableId, key: &str) -> Result<()> {
        let sql = "DELETE FROM outbox WHERE table_id = ? AND key = ?";
        self.execute(sql, params![table.0, key]).map(drop)
    }

    pub fn drop_chatter(&self, table: TableId) -> Result<()> {
        let sql = "DELETE FROM outbox WHERE table_id = ? AND urgency != ?";
        self.execute(sql, params![table.0, Urgency::Game]).map(drop)
    }

    /// That of the most urgent letter that a table owes.
    pub fn urgency(&self, table: TableId) -> Result<Option<Urgency>> {
        let sql = "SELECT min(urgency) FROM outbox WHERE table_id = ?";
        Ok(self.first(sql, [table.0], |row| row.get(0))?.flatten())
    }

    pub fn owing_tables(&self) -> Result<Vec<(TableId, Urgency)>> {
        let sql = "SELECT table_id, min(urgency) FROM outbox GROUP BY table_id ORDER BY min(id)";
        self.all(sql, [], |row| Ok((table_id(row)?, row.get(1)?)))
    }

    /// Keys and threads mean nothing in another room.
    pub(super) fn readdress_letters(&self, table: TableId) -> Result<()> {
        self.drop_chatter(table)?;
        let sql = "UPDATE outbox SET key = NULL, thread = NULL WHERE table_id = ?";
        self.execute(sql, [table.0]).map(drop)
    }

    fn keep_latest(&self, table: TableId, urgency: Urgency, kept: usize) -> Result<()> {
        let sql = "DELETE FROM outbox WHERE id IN (
                   SELECT id FROM outbox WHERE table_id = ? AND urgency = ? AND key IS NULL
                   ORDER BY id DESC LIMIT -1 OFFSET ?)";
        self.execute(sql, params![table.0, urgency, kept]).map(drop)
    }

    fn insert_letter(
        &self,
        table: TableId,
        urgency: Urgency,
        thread: Option<&str>,
        body: &Body,
    ) -> Result<()> {
        let sql = "INSERT INTO outbox (table_id, urgency, thread, body) VALUES (?, ?, ?, ?)";
        self.execute(sql, params![table.0, urgency, thread, to_json(body)?]).map(drop)
    }

    fn delete_letter(&self, id: i64) -> Result<()> {
        self.execute("DELETE FROM outbox WHERE id = ?", [id]).map(drop)
    }
}

//! What a room's latest messages were about, so that replies, reactions and edits can be judged.

use crate::stored::Stored;
use rusqlite::{Result, Row, params};

use super::{Db, TableId, json, text};
use crate::table::{Topic, TurnId};

/// How many of a table's messages can still be replied or reacted to.
const REMEMBERED: usize = 300;
/// How many commands are known when they are edited, and reactions when they are removed.
const EDITABLE: usize = 30;

/// One of the bot's messages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sent {
    pub event: String,
    pub topic: Topic,
    /// False if it had to go without its picture.
    pub is_attached: bool,
    pub mark: Option<String>,
}

/// Someone's reaction that took a seat or cast a vote.
pub struct Reaction {
    pub event: String,
    pub user: String,
    pub topic: Topic,
    /// The table's, when it did.
    pub turn_id: TurnId,
}

/// The kinds of message that a command can answer without naming one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Turn,
    Proposal,
}

impl Prompt {
    fn is(self, topic: Topic) -> bool {
        matches!((self, topic), (Self::Turn, Topic::Turn(_)) | (Self::Proposal, Topic::Proposal(_)))
    }
}

impl Db<'_> {
    pub fn record_sent(
        &self,
        table: TableId,
        event: &str,
        topic: Topic,
        thread: Option<&str>,
        is_attached: bool,
    ) -> Result<()> {
        self.execute(
            "INSERT OR IGNORE INTO sent (table_id, event, topic, thread, attached) VALUES (?, ?, ?, ?, ?)",
            params![table.0, event, topic.to_json(), thread, is_attached],
        )?;
        // However much is played in a day, a reply to yesterday's problem must be known for one.
        let is_lasting = "(topic LIKE '{\"problem%' OR topic LIKE '{\"challenge%' OR topic LIKE '{\"entries%' OR topic LIKE '{\"call%')";
        self.trim(
            "sent",
            &format!("{is_lasting} = {}", u8::from(topic.is_lasting())),
            table,
            REMEMBERED,
        )
    }

    pub fn mark_sent(&self, event: &str, mark: Option<&str>) -> Result<()> {
        self.execute("UPDATE sent SET mark = ? WHERE event = ?", params![mark, event]).map(drop)
    }

    pub fn sent(&self, table: TableId, event: &str) -> Result<Option<Sent>> {
        let sql = "SELECT event, topic, attached, mark FROM sent WHERE event = ? AND table_id = ?";
        Ok(self.first(sql, params![event, table.0], sent)?.flatten())
    }

    /// What the messages of a thread are about, its root included, the latest first.
    pub fn topics_of_thread(&self, table: TableId, root: &str) -> Result<Vec<Topic>> {
        let sql = "SELECT event, topic, attached, mark FROM sent
                   WHERE table_id = ?1 AND (thread = ?2 OR event = ?2) ORDER BY id DESC";
        let sent = self.all(sql, params![table.0, root], sent)?.into_iter().flatten();
        Ok(sent.map(|it| it.topic).collect())
    }

    /// The message that first told the room of its latest turn or proposal.
    pub fn prompt(&self, table: TableId, prompt: Prompt) -> Result<Option<Sent>> {
        let sql =
            "SELECT event, topic, attached, mark FROM sent WHERE table_id = ? ORDER BY id DESC";
        let mut statement = self.0.prepare_cached(sql)?;
        let mut first: Option<Sent> = None;
        for found in statement.query_map([table.0], sent)? {
            let Some(found) = found?.filter(|it| prompt.is(it.topic)) else { continue };
            if first.as_ref().is_some_and(|later| later.topic != found.topic) {
                break;
            }
            first = Some(found);
        }
        Ok(first)
    }

    pub fn record_asked(
        &self,
        table: TableId,
        event: &str,
        thread: Option<&str>,
        turn_id: TurnId,
    ) -> Result<()> {
        let sql = "INSERT INTO asked (table_id, event, thread, stamp) VALUES (?, ?, ?, ?)";
        self.execute(sql, params![table.0, event, thread, turn_id.0])?;
        self.trim("asked", "TRUE", table, EDITABLE)
    }

    /// The turn in which a command was sent, and its thread.
    pub fn asked(&self, table: TableId, event: &str) -> Result<Option<(TurnId, Option<String>)>> {
        let sql = "SELECT stamp, thread FROM asked WHERE table_id = ? AND event = ?";
        self.first(sql, params![table.0, event], |row| Ok((TurnId(row.get(0)?), text(row, 1)?)))
    }

    pub fn forget_asked(&self, table: TableId, event: &str) -> Result<()> {
        let sql = "DELETE FROM asked WHERE table_id = ? AND event = ?";
        self.execute(sql, params![table.0, event]).map(drop)
    }

    pub fn record_reaction(&self, table: TableId, reaction: &Reaction) -> Result<()> {
        let Reaction { event, user, topic, turn_id } = reaction;
        let sql =
            "INSERT INTO reactions (table_id, event, user, topic, stamp) VALUES (?, ?, ?, ?, ?)";
        self.execute(sql, params![table.0, event, user, topic.to_json(), turn_id.0])?;
        self.trim("reactions", "TRUE", table, EDITABLE)
    }

    pub fn reaction(&self, table: TableId, event: &str) -> Result<Option<Reaction>> {
        let sql = "SELECT user, topic, stamp FROM reactions WHERE table_id = ? AND event = ?";
        let found = self.first(sql, params![table.0, event], |row| {
            let (event, user, turn_id) = (event.to_owned(), row.get(0)?, TurnId(row.get(2)?));
            Ok(json(row, 1)?.map(|topic| Reaction { event, user, topic, turn_id }))
        })?;
        Ok(found.flatten())
    }

    /// Of a table's rows that meet the condition, only the latest are `kept`.
    fn trim(&self, list: &str, condition: &str, table: TableId, kept: usize) -> Result<()> {
        let sql = format!(
            "DELETE FROM {list} WHERE table_id = ?1 AND {condition} AND id <= (SELECT id FROM {list}
             WHERE table_id = ?1 AND {condition} ORDER BY id DESC LIMIT 1 OFFSET ?2)"
        );
        self.execute(&sql, params![table.0, kept]).map(drop)
    }
}

fn sent(row: &Row) -> Result<Option<Sent>> {
    let (event, is_attached, mark) = (row.get(0)?, row.get(2)?, text(row, 3)?);
    Ok(json(row, 1)?.map(|topic| Sent { event, topic, is_attached, mark }))
}

//! The messages that are owed to each room.

use crate::ambient;
use crate::club::ActorMessage;
use crate::stored::Stored;
use crate::table::Topic;
use rusqlite::types::{FromSql, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Result, Row, ToSql, params};

use super::form::Limits;
use super::tables::table_id;
use super::{Db, Form, TableId, Wording, json, text};
use crate::post::{Post, Route, TurnField};

/// How much chatter may wait for one room. Beyond it, the oldest is dropped.
const MOST_CHATTER: usize = 20;
/// How far back a post looks for those whose place it takes.
const MERGE_DEPTH: usize = 32;

/// The most urgent comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// What someone in the middle of a game waits for.
    Move = -1,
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
            Ok(-1) => Self::Move,
            Ok(0) => Self::Game,
            Ok(2) => Self::Reaction,
            _ => Self::Chatter,
        })
    }
}

/// A room's claim on the next message: that of its most urgent message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub urgency: Urgency,
    /// The user whose command it answers.
    pub asker: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    Post(Box<Post>),
    Reaction { target: String, emoji: String },
}

/// A frozen row: however often it is sent, it has this key, this body and this form.
#[derive(Clone, Debug, PartialEq)]
pub struct OutgoingMessage {
    pub room: String,
    pub thread: Option<String>,
    /// Random, so that it never comes round again, even after a backup is restored.
    pub key: String,
    pub body: Body,
    pub form: Form,
}

/// A post that is owed.
struct Owed {
    id: i64,
    post: Box<Post>,
    thread: Option<String>,
    form: Form,
}

impl Db<'_> {
    /// Queues a post, in the place of those not yet frozen that it makes out of date.
    pub fn enqueue(
        &self,
        table: TableId,
        thread: Option<&str>,
        asker: Option<&str>,
        mut post: Post,
    ) -> Result<()> {
        let sql = "SELECT id, body FROM outbox WHERE table_id = ? AND thread IS ? AND key IS NULL
                   ORDER BY id DESC LIMIT ?";
        let waiting = params![table.0, thread, MERGE_DEPTH];
        for (id, body) in self.all(sql, waiting, |row| Ok((row.get(0)?, json(row, 1)?)))? {
            if matches!(body, Some(Body::Post(earlier)) if post.absorb(&earlier)) {
                self.delete_message(id)?;
            }
        }
        if post.route == Route::Answer {
            self.keep_latest(table, Urgency::Chatter, MOST_CHATTER - 1)?;
        } else if post.topic.is_some() {
            // They would go under a message that is no longer the latest.
            self.keep_latest(table, Urgency::Reaction, 0)?;
        }
        let urgency = match post.route {
            _ if post.answers_a_move => Urgency::Move,
            Route::Table | Route::Room => Urgency::Game,
            Route::Answer => Urgency::Chatter,
        };
        let claim = Claim { urgency, asker: asker.map(str::to_owned) };
        self.insert_message(table, claim, thread, &Body::Post(post.into()))
    }

    /// Freezes the message to send next. One already frozen comes first, and reactions last.
    ///
    /// A room that has more to hear gets none: among it may be the echo of a message still here.
    pub fn freeze_next(&self, table: TableId, by_urgency: bool) -> Result<Option<OutgoingMessage>> {
        let sql = "SELECT outbox.id, room, outbox.thread, key, body, form
                   FROM outbox JOIN tables ON tables.id = table_id
                   WHERE table_id = ?1 AND present AND NOT replaced
                   AND NOT EXISTS (SELECT 1 FROM inbox WHERE inbox.room = tables.room)
                   ORDER BY key IS NULL, iif(?2, max(urgency, 0), urgency = ?3), outbox.id LIMIT 1";
        let read = |row: &Row| {
            let (room, thread) = (row.get(1)?, text(row, 2)?);
            let (key, form) =
                (text(row, 3)?.unwrap_or_else(ambient::token), json(row, 5)?.unwrap_or_default());
            Ok((
                row.get(0)?,
                json(row, 4)?.map(|body| OutgoingMessage { room, thread, key, body, form }),
            ))
        };
        while let Some((id, message)) =
            self.first(sql, params![table.0, by_urgency, Urgency::Reaction], read)?
        {
            if let Some(message) = message {
                return self.freeze(id, message, self.limits(table)?).map(Some);
            }
            tracing::error!("dropped a damaged entry of the outbox");
            self.delete_message(id)?;
        }
        Ok(None)
    }

    /// One that is frozen already stays as it is.
    fn freeze(&self, id: i64, message: OutgoingMessage, limits: Limits) -> Result<OutgoingMessage> {
        let form =
            if let Body::Post(post) = &message.body { limits.form_for(post) } else { message.form };
        let sql = "UPDATE outbox SET key = ?, form = ? WHERE id = ? AND key IS NULL";
        let is_fresh = self.execute(sql, params![message.key, form.to_json(), id])? > 0;
        Ok(if is_fresh { OutgoingMessage { form, ..message } } else { message })
    }

    /// Gives a message that was refused another form, and so another key.
    pub fn reform(&self, table: TableId, key: &str, form: Form) -> Result<String> {
        let (sql, new) = (
            "UPDATE outbox SET form = ?, key = ? WHERE table_id = ? AND key = ?",
            ambient::token(),
        );
        self.execute(sql, params![form.to_json(), new, table.0, key]).map(|_| new)
    }

    /// The message with this key reached the room as `event`. Either the homeserver's answer or the
    /// echo may say so first.
    pub fn settle(&self, table: TableId, key: &str, event: &str) -> Result<()> {
        let sql = "SELECT id, body, thread, form FROM outbox WHERE table_id = ? AND key = ?";
        match self.first(sql, params![table.0, key], owed)?.flatten() {
            Some(owed) => self.settle_post(table, owed, event),
            None => self.remove_message(table, key),
        }
    }

    /// As [`Self::settle`], for a turn event sent by another device or before a backup was restored.
    pub fn settle_turn(&self, table: TableId, turn: &TurnField, event: &str) -> Result<()> {
        let sql = "SELECT id, body, thread, form FROM outbox WHERE table_id = ? ORDER BY id";
        let is_it = |owed: &Owed| owed.post.turn.as_ref().is_some_and(|it| it.is_same_turn(turn));
        let found = self.all(sql, [table.0], owed)?.into_iter().flatten().find(is_it);
        found.map_or(Ok(()), |owed| self.settle_post(table, owed, event))
    }

    fn settle_post(&self, table: TableId, owed: Owed, event: &str) -> Result<()> {
        let Owed { id, post, mut thread, form } = owed;
        self.delete_message(id)?;
        self.learn_limits(table, &post, form)?;
        if let Some(lost) = thread.take_if(|_| form.unthreaded) {
            self.leave_thread(table, &lost)?;
        }
        let Some(topic) = post.topic else { return Ok(()) };
        let is_attached = !form.unattached && form.wording != Wording::Bare;
        self.record_sent(table, event, topic, thread.as_deref(), is_attached)?;
        if let Topic::Call(fixture) = topic
            && form.wording != Wording::Bare
        {
            self.note_called(table, fixture, &post.mentions)?;
        }
        if post.reactions.is_empty() || self.is_overtaken(table)? {
            return Ok(());
        }
        post.reactions.into_iter().try_for_each(|emoji| {
            let reaction = Body::Reaction { target: event.to_owned(), emoji };
            self.insert_message(
                table,
                Claim { urgency: Urgency::Reaction, asker: None },
                None,
                &reaction,
            )
        })
    }

    /// A mention of these users has gone out in the room of this table.
    fn note_called(&self, table: TableId, fixture: u32, users: &[String]) -> Result<()> {
        let club = self.table_ref(table)?.club;
        for user in users {
            if let Some(calling) = self.table_calling(club, user, fixture)? {
                self.send_actor_message(calling, &ActorMessage::Called(fixture, user.clone()))?;
            }
        }
        Ok(())
    }

    /// Whether another message that can be answered is on its way.
    fn is_overtaken(&self, table: TableId) -> Result<bool> {
        let sql = "SELECT id, body, thread, form FROM outbox WHERE table_id = ? AND urgency <= ?";
        let waiting = self.all(sql, params![table.0, Urgency::Game], owed)?;
        Ok(waiting.iter().flatten().any(|owed| owed.post.topic.is_some()))
    }

    /// Nothing more goes to a thread that the server will not send to.
    fn leave_thread(&self, table: TableId, thread: &str) -> Result<()> {
        let both = params![table.0, thread];
        self.execute("UPDATE tables SET thread = NULL WHERE id = ? AND thread = ?", both)?;
        self.execute("UPDATE outbox SET thread = NULL WHERE table_id = ? AND thread = ?", both)
            .map(drop)
    }

    pub fn remove_message(&self, table: TableId, key: &str) -> Result<()> {
        let sql = "DELETE FROM outbox WHERE table_id = ? AND key = ?";
        self.execute(sql, params![table.0, key]).map(drop)
    }

    pub fn drop_chatter(&self, table: TableId) -> Result<()> {
        let sql = "DELETE FROM outbox WHERE table_id = ? AND urgency > ?";
        self.execute(sql, params![table.0, Urgency::Game]).map(drop)
    }

    pub fn claim(&self, table: TableId) -> Result<Option<Claim>> {
        let sql =
            "SELECT urgency, asker FROM outbox WHERE table_id = ? ORDER BY urgency, id LIMIT 1";
        self.first(sql, [table.0], |row| Ok(Claim { urgency: row.get(0)?, asker: text(row, 1)? }))
    }

    pub fn owing_tables(&self) -> Result<Vec<(TableId, Claim)>> {
        let sql = "SELECT table_id, min(urgency) FROM outbox GROUP BY table_id ORDER BY min(id)";
        self.all(sql, [], |row| Ok((table_id(row)?, Claim { urgency: row.get(1)?, asker: None })))
    }

    /// Keys and threads mean nothing in another room.
    pub(super) fn readdress_messages(&self, table: TableId) -> Result<()> {
        self.drop_chatter(table)?;
        self.execute("UPDATE tables SET limits = NULL WHERE id = ?", [table.0])?;
        let sql = "UPDATE outbox SET key = NULL, thread = NULL, form = NULL WHERE table_id = ?";
        self.execute(sql, [table.0]).map(drop)
    }

    fn keep_latest(&self, table: TableId, urgency: Urgency, kept: usize) -> Result<()> {
        let sql = "DELETE FROM outbox WHERE id IN (
                   SELECT id FROM outbox WHERE table_id = ? AND urgency = ? AND key IS NULL
                   ORDER BY id DESC LIMIT -1 OFFSET ?)";
        self.execute(sql, params![table.0, urgency, kept]).map(drop)
    }

    fn insert_message(
        &self,
        table: TableId,
        claim: Claim,
        thread: Option<&str>,
        body: &Body,
    ) -> Result<()> {
        let sql =
            "INSERT INTO outbox (table_id, urgency, asker, thread, body) VALUES (?, ?, ?, ?, ?)";
        self.execute(sql, params![table.0, claim.urgency, claim.asker, thread, body.to_json()])
            .map(drop)
    }

    fn delete_message(&self, id: i64) -> Result<()> {
        self.execute("DELETE FROM outbox WHERE id = ?", [id]).map(drop)
    }
}

/// None for a reaction.
fn owed(row: &Row) -> Result<Option<Owed>> {
    let Some(Body::Post(post)) = json(row, 1)? else { return Ok(None) };
    let (thread, form) = (text(row, 2)?, json(row, 3)?.unwrap_or_default());
    Ok(Some(Owed { id: row.get(0)?, post, thread, form }))
}

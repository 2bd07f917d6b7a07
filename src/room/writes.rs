//! All that one step writes, as one transaction.

use super::Receipt;
use crate::network::Echo;
use crate::post::Post;
use crate::store::{Claim, Db, Snapshot, TableId};
use crate::table::{Stamp, Time, Topic};

pub enum Destination {
    /// The table's own thread.
    Table,
    Thread(Option<String>),
}

#[derive(Default)]
pub struct Writes {
    pub receipt: Option<Receipt>,
    pub damage: Option<String>,
    pub moved_to: Option<String>,
    pub present: Option<bool>,
    pub replaced: Option<bool>,
    /// The table's thread, if it changes.
    pub thread: Option<Option<String>>,
    pub drops_deadline: bool,
    pub drops_chatter: bool,
    /// A picture of the current turn that no letter stands behind.
    pub shown: Option<(Echo, Stamp)>,
    /// A command that may yet be edited: its id, its thread and its turn.
    pub asked: Option<(String, Option<String>, Stamp)>,
    /// One that has been.
    pub edited: Option<String>,
    pub snapshot: Option<Snapshot>,
    pub posts: Vec<(Destination, Post)>,
    pub asker: Option<String>,
}

impl Writes {
    /// Only makes sure that an input does not come again.
    pub fn dropping(receipt: Option<Receipt>, deadline: bool) -> Self {
        Self { receipt, drops_deadline: deadline, ..Self::default() }
    }

    /// Returns the table's claim, if this gives the outbox something to do.
    pub fn commit(self, db: &Db, id: TableId, now: Time) -> rusqlite::Result<Option<Claim>> {
        if let Some(receipt) = self.receipt {
            db.consume(receipt)?;
        }
        self.change_room(db, id)?;
        self.note_messages(db, id)?;
        if let Some(snapshot) = &self.snapshot {
            db.save_table(id, snapshot)?;
            db.save_time(now)?;
        }
        if self.posts.is_empty() {
            return Ok(None);
        }
        for (destination, post) in self.posts {
            let thread = match destination {
                Destination::Table => db.thread(id)?,
                Destination::Thread(thread) => thread,
            };
            db.enqueue(id, thread.as_deref(), self.asker.as_deref(), post)?;
        }
        db.claim(id)
    }

    fn change_room(&self, db: &Db, id: TableId) -> rusqlite::Result<()> {
        if let Some(reason) = &self.damage {
            db.keep_damaged(id, reason)?;
        }
        if let Some(room) = &self.moved_to {
            db.move_table(id, room)?;
        }
        if let Some(present) = self.present {
            db.set_present(id, present)?;
        }
        if let Some(replaced) = self.replaced {
            db.set_replaced(id, replaced)?;
        }
        if let Some(thread) = &self.thread {
            db.set_thread(id, thread.as_deref())?;
        }
        if self.drops_deadline {
            db.drop_deadline(id)?;
        }
        Ok(())
    }

    fn note_messages(&self, db: &Db, id: TableId) -> rusqlite::Result<()> {
        if self.drops_chatter {
            db.drop_chatter(id)?;
        }
        if let Some((echo, stamp)) = &self.shown {
            db.record_sent(id, &echo.id, Topic::Turn(*stamp), None, true)?;
            db.mark_sent(&echo.id, echo.mark.as_deref())?;
        }
        if let Some((event, thread, stamp)) = &self.asked {
            db.record_asked(id, event, thread.as_deref(), *stamp)?;
        }
        if let Some(event) = &self.edited {
            db.forget_asked(id, event)?;
        }
        Ok(())
    }
}

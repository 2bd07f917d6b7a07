//! All that one step writes, as one transaction.

use super::Receipt;
use crate::club::{Chore, GameResult, Memo, TableNumber, Venue};
use crate::network::Echo;
use crate::post::Post;
use crate::store::{ChoreId, Claim, Db, Home, MemoId, Reaction, Snapshot, TableId};
use crate::table::{Person, Stamp, Time, Topic};

pub enum Destination {
    /// This table's own thread.
    Table,
    /// In the room of any table of the club.
    Thread(TableNumber, Option<String>),
}

pub struct NewTable {
    pub number: TableNumber,
    pub table: Snapshot,
    pub venue: Venue,
    pub make: Chore,
}

/// What a commit gives others to do.
#[derive(Default)]
pub struct Wakes {
    pub claims: Vec<(TableId, Claim)>,
    pub chores: Vec<ChoreId>,
    pub memos: Vec<TableId>,
}

#[derive(Default)]
pub struct Writes {
    pub receipt: Option<Receipt>,
    pub memo: Option<MemoId>,
    pub damage: Option<String>,
    pub venue_damage: Option<String>,
    pub moved_to: Option<String>,
    pub present: Option<bool>,
    pub replaced: Option<bool>,
    /// The table's thread, if it changes.
    pub thread: Option<Option<String>>,
    /// The next deadline, if it may have changed.
    pub deadline: Option<Option<Time>>,
    pub drops_chatter: bool,
    /// A picture of the current turn that no letter stands behind.
    pub shown: Option<(Echo, Stamp)>,
    /// A command that may yet be edited: its id, its thread and its turn.
    pub asked: Option<(String, Option<String>, Stamp)>,
    /// One that has been.
    pub edited: Option<String>,
    pub reaction: Option<Reaction>,
    pub snapshot: Option<Snapshot>,
    pub venue: Option<Venue>,
    pub renamed: Vec<Person>,
    pub result: Option<GameResult>,
    pub tables: Vec<NewTable>,
    pub cancels_chores: bool,
    pub chores: Vec<Chore>,
    pub memos: Vec<(TableNumber, Memo)>,
    pub posts: Vec<(Destination, Post)>,
    pub asker: Option<String>,
}

impl Writes {
    pub fn commit(mut self, db: &Db, home: Home, now: Time) -> rusqlite::Result<Wakes> {
        let (id, mut wakes) = (home.table, Wakes::default());
        self.receipt.map(|receipt| db.consume(receipt)).transpose()?;
        self.memo.map(|memo| db.remove_memo(memo)).transpose()?;
        self.change_room(db, id)?;
        self.note_messages(db, id)?;
        if let Some(snapshot) = &self.snapshot {
            db.save_table(id, snapshot).and(db.guard(id, snapshot.guarded.as_ref()))?;
        }
        self.venue.as_ref().map(|venue| db.save_venue(id, venue)).transpose()?;
        if let Some(deadline) = self.deadline {
            db.set_deadline(id, deadline).and(db.save_time(now))?;
        }
        self.change_club(db, home, &mut wakes)?;
        for (destination, post) in self.posts {
            let (table, thread) = match destination {
                Destination::Table => (Some(id), db.thread(id)?),
                Destination::Thread(number, thread) => {
                    (db.table_numbered(home.club, number)?, thread)
                }
            };
            let Some(table) = table else { continue };
            db.enqueue(table, thread.as_deref(), self.asker.as_deref(), post)?;
            wakes.claims.extend(db.claim(table)?.map(|claim| (table, claim)));
        }
        Ok(wakes)
    }

    fn change_club(&mut self, db: &Db, home: Home, wakes: &mut Wakes) -> rusqlite::Result<()> {
        self.renamed.iter().try_for_each(|person| db.rename(home.club, person))?;
        if let Some(result) = self.result.take() {
            let number = db.keep_result(home.club, &result, true)?;
            self.memos
                .push((TableNumber::CLUB, Memo::Ended { table: home.number, number, result }));
        }
        for NewTable { number, table, venue, make } in &self.tables {
            wakes
                .chores
                .extend(db.add_chore(db.open_table(home.club, *number, table, venue)?, make)?);
        }
        if self.cancels_chores {
            db.cancel_chores(home.table)?;
        }
        for chore in &self.chores {
            wakes.chores.extend(db.add_chore(home.table, chore)?);
        }
        for (number, memo) in &self.memos {
            if let Some(table) = db.table_numbered(home.club, *number)? {
                db.send_memo(table, memo)?;
                wakes.memos.push(table);
            }
        }
        Ok(())
    }

    fn change_room(&self, db: &Db, id: TableId) -> rusqlite::Result<()> {
        if let Some(reason) = &self.damage {
            db.keep_damaged(id, reason)?;
        }
        if let Some(reason) = &self.venue_damage {
            db.keep_damaged_venue(id, reason)?;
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
        if let Some(reaction) = &self.reaction {
            db.record_reaction(id, reaction)?;
        }
        if let Some(event) = &self.edited {
            db.forget_asked(id, event)?;
        }
        Ok(())
    }
}

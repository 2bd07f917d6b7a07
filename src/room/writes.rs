//! All that one step writes, as one transaction.

use super::{Interest, Receipt};
use crate::club::coach::Circumstances;
use crate::club::{
    ActorMessage, Competition, GameResult, Origin, PeopleChange, RoomState, RoomTask, TableNumber,
};
use crate::network::Echo;
use crate::post::Post;
use crate::store::{ActorMessageId, Claim, Db, Reaction, RoomTaskId, Snapshot, TableId, TableRef};
use crate::table::{Person, Time, Topic, TurnId};
use jiff::Timestamp;
use std::sync::Arc;

pub enum Destination {
    /// This table's own thread.
    Table,
    /// In the room of any table of the club.
    Thread(TableNumber, Option<String>),
    /// In a room where a member of the club is alone with the bot.
    Elsewhere(TableId, Option<String>),
}

pub struct NewTable {
    pub number: TableNumber,
    pub table: Snapshot,
    pub room_state: RoomState,
}

/// What a commit gives others to do.
#[derive(Default)]
pub struct Wakes {
    pub claims: Vec<(TableId, Claim)>,
    pub room_tasks: Vec<RoomTaskId>,
    pub actor_messages: Vec<TableId>,
    /// What open pages must look at again.
    pub changes: Vec<(TableId, Interest)>,
}

#[derive(Default)]
pub struct Writes {
    pub receipt: Option<Receipt>,
    pub actor_message: Option<ActorMessageId>,
    pub damage: Option<String>,
    pub room_state_damage: Option<String>,
    pub moved_to: Option<String>,
    pub present: Option<bool>,
    pub replaced: Option<bool>,
    /// The table's thread, if it changes.
    pub thread: Option<Option<String>>,
    /// The next deadlines, on the bot's clock and on the calendar, if they may have changed.
    pub deadline: Option<(Option<Time>, Option<Timestamp>)>,
    pub drops_chatter: bool,
    /// A picture of the current turn that no message stands behind.
    pub shown: Option<(Echo, TurnId)>,
    /// A command that may yet be edited: its id, its thread and its turn.
    pub asked: Option<(String, Option<String>, TurnId)>,
    /// One that has been.
    pub edited: Option<String>,
    pub reaction: Option<Reaction>,
    pub snapshot: Option<Snapshot>,
    pub room_state: Option<RoomState>,
    pub competitions: Vec<Arc<Competition>>,
    pub renamed: Vec<Person>,
    pub people: Vec<PeopleChange>,
    pub changes_calls: bool,
    /// The ids of those whose turn has come or gone.
    pub awaited: Vec<String>,
    pub resets_web: bool,
    /// Messages of people's that can be answered as the bot's own can.
    pub remembered: Vec<(Origin, Topic)>,
    pub result: Option<(GameResult, Circumstances)>,
    pub tables: Vec<NewTable>,
    pub cancels_room_tasks: bool,
    pub room_tasks: Vec<RoomTask>,
    pub actor_messages: Vec<(TableNumber, ActorMessage)>,
    /// For other clubs.
    pub sent_elsewhere: Vec<(TableId, ActorMessage)>,
    pub posts: Vec<(Destination, Post)>,
    pub asker: Option<String>,
}

impl Writes {
    pub fn commit(mut self, db: &Db, table_ref: TableRef, now: Time) -> rusqlite::Result<Wakes> {
        let (id, mut wakes) = (table_ref.table, Wakes::default());
        self.receipt.map(|receipt| db.consume(receipt)).transpose()?;
        self.actor_message
            .map(|actor_message| db.remove_actor_message(actor_message))
            .transpose()?;
        let last_message = db.last_actor_message()?;
        self.change_room(db, id)?;
        self.note_messages(db, id)?;
        if let Some(snapshot) = &self.snapshot {
            db.save_table(id, snapshot).and(db.guard(id, snapshot.guarded.as_ref()))?;
        }
        self.room_state
            .as_ref()
            .map(|room_state| db.save_room_state(id, room_state))
            .transpose()?;
        self.competitions.iter().try_for_each(|it| db.save_competition(id, it))?;
        if let Some((deadline, date)) = self.deadline {
            db.set_deadline(id, deadline).and(db.save_time(now))?;
            table_ref.is_club().then(|| db.set_calendar(id, date)).transpose()?;
        }
        self.change_people(db, table_ref, now, &mut wakes)?;
        self.change_club(db, table_ref, &mut wakes)?;
        for (destination, post) in self.posts {
            let (table, thread) = match destination {
                Destination::Table => (Some(id), db.thread(id)?),
                Destination::Elsewhere(table, thread) => (Some(table), thread),
                Destination::Thread(number, thread) => {
                    match db.table_numbered(table_ref.club, number)? {
                        // An answer may come after its table has closed.
                        Some(table) if table != id && !db.is_live(table)? => {
                            (Some(table_ref.club), None)
                        }
                        table => (table, thread),
                    }
                }
            };
            let Some(table) = table else { continue };
            db.enqueue(table, thread.as_deref(), self.asker.as_deref(), post)?;
            wakes.claims.extend(db.claim(table)?.map(|claim| (table, claim)));
        }
        if !table_ref.is_club() && (self.room_state.is_some() || self.present.is_some()) {
            db.purge_if_closed(table_ref)?;
        }
        wakes.actor_messages = db.actor_message_readers(last_message)?;
        Ok(wakes)
    }

    fn change_people(
        &self,
        db: &Db,
        at: TableRef,
        now: Time,
        wakes: &mut Wakes,
    ) -> rusqlite::Result<()> {
        if self.resets_web {
            db.forget_web_keys(at)?;
        }
        let is_of_club = at.is_club() && self.room_state.is_some()
            || self.result.is_some()
            || !self.people.is_empty()
            || !self.renamed.is_empty();
        let changes = [
            (self.changes_calls || !self.people.is_empty()).then_some(Interest::Sessions),
            is_of_club.then_some(Interest::Club),
            (self.snapshot.is_some() || self.room_state.is_some() || self.present.is_some())
                .then_some(Interest::Tables),
        ];
        let turns = self.awaited.iter().cloned().map(Interest::Turns);
        wakes.changes =
            changes.into_iter().flatten().chain(turns).map(|it| (at.club, it)).collect();
        if self.people.is_empty() {
            return Ok(());
        }
        let moderators = db.moderators(at.club)?;
        self.people.iter().try_for_each(|change| db.change_people(at, change))?;
        if db.moderators(at.club)? != moderators {
            for table in db.side_tables(at.club)? {
                wakes.room_tasks.extend(db.add_room_task(table, &RoomTask::SetPowers)?);
            }
        }
        db.drop_expired_codes(now)
    }

    fn change_club(
        &mut self,
        db: &Db,
        table_ref: TableRef,
        wakes: &mut Wakes,
    ) -> rusqlite::Result<()> {
        self.renamed.iter().try_for_each(|person| db.rename(table_ref.club, person))?;
        if let Some((result, circumstances)) = self.result.take() {
            let number = db.keep_result(table_ref.club, &result, !circumstances.is_set_up)?;
            db.add_sides(table_ref.club, number, &result, &circumstances)?;
            self.actor_messages.push((
                TableNumber::CLUB,
                ActorMessage::Ended { table: table_ref.number, number, result },
            ));
        }
        for NewTable { number, table, room_state } in &self.tables {
            wakes.room_tasks.extend(db.add_room_task(
                db.open_table(table_ref.club, *number, table, room_state)?,
                &RoomTask::Make,
            )?);
        }
        for (Origin { table, thread, message, .. }, topic) in &self.remembered {
            if let Some((table, event)) =
                db.table_numbered(table_ref.club, *table)?.zip(message.as_ref())
            {
                db.record_sent(table, event, *topic, thread.as_deref(), true)?;
            }
        }
        if self.cancels_room_tasks {
            db.cancel_room_tasks(table_ref.table)?;
        }
        for room_task in &self.room_tasks {
            wakes.room_tasks.extend(db.add_room_task(table_ref.table, room_task)?);
        }
        self.sent_elsewhere
            .iter()
            .try_for_each(|(club, message)| db.send_actor_message(*club, message))?;
        for (number, actor_message) in &self.actor_messages {
            if let Some(table) = db.table_numbered(table_ref.club, *number)? {
                db.send_actor_message(table, actor_message)?;
            }
        }
        Ok(())
    }

    fn change_room(&self, db: &Db, id: TableId) -> rusqlite::Result<()> {
        if let Some(reason) = &self.damage {
            db.keep_damaged(id, reason)?;
        }
        if let Some(reason) = &self.room_state_damage {
            db.keep_damaged_room_state(id, reason)?;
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
        if let Some((echo, turn_id)) = &self.shown {
            db.record_sent(id, &echo.id, Topic::Turn(*turn_id), None, true)?;
            db.mark_sent(&echo.id, echo.mark.as_deref())?;
        }
        if let Some((event, thread, turn_id)) = &self.asked {
            db.record_asked(id, event, thread.as_deref(), *turn_id)?;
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

//! The task that owns a room. It changes a copy, commits, then swaps, and never waits on the network.

use crate::ambient;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

use super::flood::Flood;
use super::step::{Act, Asked, Room, Step};
use super::study::{AnalysisTask, Study};
use super::trigger::Outline;
use super::writes::Writes;
use super::{Answers, Receipt, Rooms, Trigger, Unsaved, Views, until_saved};
use crate::chat::Surroundings;
use crate::club::{RoomState, study::AnalysisRequest};
use crate::metrics::METRICS;
use crate::store::{Db, Saved, TableId, TableRef};
use crate::table::{Input, Job, Table, Time};

/// After so long a game leaves memory: loading it again costs little beside drawing it.
pub const DOZE: Duration = Duration::from_secs(3);
/// Longer than the flood limit's memory, which is not saved.
const IDLE: Duration = Duration::from_secs(120);

pub enum Mail {
    Step {
        trigger: Box<Trigger>,
        receipt: Option<Receipt>,
        done: oneshot::Sender<Result<Answers, Unsaved>>,
    },
    Watch(oneshot::Sender<Result<Views, Unsaved>>),
}

pub struct Actor {
    rooms: Rooms,
    table_ref: TableRef,
    address: String,
    room: Room,
    /// Whether the saved table is a later release's, and must be left as it is.
    is_newer: bool,
    flood: Flood,
    shown: Option<Shown>,
    thought: Option<(Job, AbortOnDropHandle<()>)>,
    study: Option<(AnalysisRequest, AbortOnDropHandle<()>)>,
}

struct Shown {
    table: watch::Sender<Arc<Table>>,
    room_state: watch::Sender<Arc<RoomState>>,
}

impl Actor {
    pub async fn run(rooms: Rooms, id: TableId, mut mailbox: mpsc::Receiver<Mail>) {
        let (mut actor, mut flood) = (None::<Box<Self>>, Flood::default());
        loop {
            let patience = if actor.is_some() { DOZE } else { IDLE };
            let Ok(mail) = timeout(patience, mailbox.recv()).await else {
                if actor.is_none() {
                    // Senders are only handed out under this lock, so none can appear meanwhile.
                    let mut awake = rooms.awake();
                    if mailbox.sender_strong_count() == 1 && mailbox.is_empty() {
                        awake.remove(&id);
                        return;
                    }
                } else if let Some(dozing) = actor.take_if(|actor| !actor.is_busy()) {
                    flood = dozing.flood;
                }
                continue;
            };
            let loaded = match actor.take() {
                Some(actor) => Ok(actor),
                None => Box::pin(Self::load(&rooms, id))
                    .await
                    .map(|actor| Box::new(Self { flood: std::mem::take(&mut flood), ..actor })),
            };
            let loaded = loaded.map(|loaded| actor.insert(loaded));
            match mail {
                Some(Mail::Step { trigger, receipt, done }) => {
                    let step = Box::pin(async { loaded?.answer(*trigger, receipt).await });
                    let _ = done.send(step.await);
                }
                Some(Mail::Watch(done)) => drop(done.send(loaded.map(|actor| actor.watch()))),
                None => return,
            }
        }
    }

    async fn load(rooms: &Rooms, id: TableId) -> Result<Self, Unsaved> {
        let read = move |db: &Db| {
            let competitions = (db.active_competitions(id)?, db.last_competition(id)?);
            Ok((db.load_table(id)?, db.last_table_number(id)?, competitions))
        };
        let (saved, last_number, (competitions, last_competition)) =
            rooms.0.store.run(read).await?;
        let ((table, fault), (mut room_state, room_state_damage)) =
            (restore(&saved), saved.room_state());
        room_state.resume(last_number, competitions, last_competition);
        let mut actor = Self {
            rooms: rooms.clone(),
            table_ref: saved.table_ref,
            address: saved.room,
            room: Room {
                table: table.unwrap_or_else(|| Table::new(rooms.0.settings.language)),
                room_state,
            },
            is_newer: matches!(fault, Some(Fault::Newer(_))),
            flood: Flood::default(),
            shown: None,
            thought: None,
            study: None,
        };
        let (room, mut step) =
            (&actor.address, Step { number: saved.table_ref.number, ..Step::default() });
        match fault {
            Some(Fault::Newer(reason)) => {
                tracing::error!(
                    room,
                    reason,
                    "a table needs a newer bastide, and is left untouched"
                );
                return Ok(actor);
            }
            Some(Fault::Damaged(reason)) => {
                tracing::error!(room, reason, "a game is damaged, and kept for repair");
                (step.acts, step.writes.damage) = (vec![Act::Table(Input::Damaged)], Some(reason));
            }
            None => {}
        }
        if let Some(reason) = room_state_damage {
            tracing::error!(
                room,
                reason,
                "a room's ties to its club are damaged, and kept for repair"
            );
            step.writes.room_state_damage = Some(reason);
        }
        if step.writes.damage.is_some() || step.writes.room_state_damage.is_some() {
            actor.take(step, rooms.clock().now(), true).await?;
        }
        actor.think();
        Ok(actor)
    }

    async fn answer(
        &mut self,
        trigger: Trigger,
        receipt: Option<Receipt>,
    ) -> Result<Answers, Unsaved> {
        // A deadline that came first goes first, although the alarm has not rung yet.
        let (id, clock) = (self.table_ref.table, self.rooms.clock().clone());
        let now = clock.now();
        if !matches!(trigger, Trigger::Deadline | Trigger::ActorMessage)
            && self.room.table.next_deadline().is_some_and(|deadline| deadline <= now)
            && clock.is_running()
            && self.rooms.0.store.run(move |db| db.due_tables(now)).await?.contains(&id)
        {
            Box::pin(self.answer(Trigger::Deadline, None)).await?;
        }
        let is_deadline = matches!(trigger, Trigger::Deadline) && !self.is_newer;
        let (mut step, time) = self.look_up(trigger, now).await?;
        if self.is_newer {
            step = step.for_newer_table();
        }
        (step.writes.receipt, step.date) = (receipt, Some(ambient::now()));
        step.facts.present = clock.now();
        self.take(step, time, is_deadline).await
    }

    /// What other rooms and the outbox have told this one comes first, as it happened first.
    async fn look_up(&mut self, mut trigger: Trigger, now: Time) -> Result<(Step, Time), Unsaved> {
        loop {
            let (at, table) = (self.table_ref, Outline::of(&self.room.table));
            let look_up = move |db: &Db| {
                if !matches!(trigger, Trigger::ActorMessage)
                    && db.first_actor_message(at.table)?.is_some()
                {
                    return Ok(Err(trigger));
                }
                let time =
                    if trigger.is_in_rooms_order() { db.heard_until(at.table, now)? } else { now };
                Ok(Ok((trigger.look_up(db, at, table, time)?, time)))
            };
            trigger = match self.rooms.0.store.run(look_up).await? {
                Ok(found) => return Ok(found),
                Err(trigger) => trigger,
            };
            Box::pin(self.answer(Trigger::ActorMessage, None)).await?;
        }
    }

    async fn take(
        &mut self,
        mut step: Step,
        now: Time,
        must_save: bool,
    ) -> Result<Answers, Unsaved> {
        let (rooms, table_ref) = (self.rooms.clone(), self.table_ref);
        METRICS.inputs.inc_by((!step.acts.is_empty()).into());
        // Should it panic, it would only do so again, and hold its room for ever.
        let (receipt, actor_message, deadline) =
            (step.writes.receipt, step.writes.actor_message, must_save.then_some((None, None)));
        let dropping = Writes { receipt, actor_message, deadline, ..Writes::default() };
        let club = match table_ref.club {
            club if club == table_ref.table => None,
            club => Some(rooms.0.store.run(move |db| db.room_of(club)).await?),
        };
        let address = step.writes.moved_to.clone().unwrap_or_else(|| self.address.clone());
        let around = Surroundings {
            public_url: rooms.0.settings.public_url.as_deref(),
            room: &address,
            club: club.as_deref().unwrap_or(&address),
            web_key: None,
            link_to: &*rooms.0.link_to,
            date: step.date.unwrap_or_default(),
            now,
        };
        let take = || {
            let room = step.take(&self.room, &mut self.flood, now, &mut ambient::rng());
            (step.word(&self.room, &room, must_save, &around), Some(room))
        };
        let (writes, room) = catch_unwind(AssertUnwindSafe(take)).unwrap_or_else(|_| {
            tracing::error!(room = address, "an input caused a panic, and is dropped");
            (dropping, None)
        });
        let changed = (writes.snapshot.is_some(), writes.room_state.is_some());
        let has_written = changed != (false, false) || !writes.people.is_empty();
        rooms.pass_on(rooms.0.store.run(move |db| writes.commit(db, table_ref, now)).await?);
        let Some(room) = room else { return Ok(Answers::default()) };
        (self.room, self.address) = (room, address);
        self.room.room_state.archive();
        self.show(changed);
        self.think();
        if matches!(step.asked, Asked::Outside) && has_written {
            // No homeserver could repeat this input after a power cut. It is committed, so a
            // failure here is not the caller's to hear of.
            let _ = rooms.flush().await;
        }
        Ok(Answers { replies: step.replies, refusal: step.refusal })
    }

    fn is_busy(&self) -> bool {
        self.watched().is_some() || self.thought.is_some() || self.study.is_some()
    }

    fn watched(&self) -> Option<&Shown> {
        self.shown
            .as_ref()
            .filter(|shown| !shown.table.is_closed() || !shown.room_state.is_closed())
    }

    fn watch(&mut self) -> Views {
        let shown = self.shown.get_or_insert_with(|| Shown {
            table: watch::Sender::new(self.room.table.without_deck().into()),
            room_state: watch::Sender::new(self.room.room_state.clone().into()),
        });
        (shown.table.subscribe(), shown.room_state.subscribe())
    }

    fn show(&mut self, (table, room_state): (bool, bool)) {
        let Some(shown) = self.watched() else { return self.shown = None };
        if table {
            shown.table.send_replace(self.room.table.without_deck().into());
        }
        if room_state {
            shown.room_state.send_replace(self.room.room_state.clone().into());
        }
    }

    /// Starts the thinking that the room waits for, and drops any other.
    fn think(&mut self) {
        let (job, analysis_request) =
            (self.room.table.job(), self.room.room_state.studies.first().cloned());
        if job.as_ref() != self.thought.as_ref().map(|(job, _)| job) {
            self.thought = job.map(|job| {
                let (rooms, club, question) =
                    (self.rooms.clone(), self.table_ref.club, job.clone());
                let answer = async move { rooms.0.engine_pool.answer(club, question).await };
                (job, self.await_answer(answer, Act::Table))
            });
        }
        if analysis_request.as_ref()
            != self.study.as_ref().map(|(analysis_request, _)| analysis_request)
        {
            self.study = analysis_request.map(|analysis_request| {
                let analysis_task = AnalysisTask {
                    rooms: self.rooms.clone(),
                    table_ref: self.table_ref,
                    language: self.room.table.language(),
                    analysis_request: analysis_request.clone(),
                    reviewed: self.room.room_state.reviewed,
                };
                let (answer, done) =
                    (async move { Some(analysis_task.work().await) }, analysis_request.clone());
                let act = move |told| Act::Study(Study::Done(done.clone(), Box::new(told)));
                (analysis_request, self.await_answer(answer, act))
            });
        }
    }

    /// Shows the bot as typing meanwhile.
    fn await_answer<T: Clone + Send + Sync + 'static>(
        &self,
        answer: impl Future<Output = Option<T>> + Send + 'static,
        act: impl Fn(T) -> Act + Send + Sync + 'static,
    ) -> AbortOnDropHandle<()> {
        let (mailbox, typing) =
            (self.rooms.wake(self.table_ref.table), self.rooms.0.outbox.typing(&self.address));
        AbortOnDropHandle::new(tokio::spawn(async move {
            let answer = answer.await;
            drop(typing);
            if let Some(answer) = answer {
                until_saved(|| mailbox.step(Trigger::Own(act(answer.clone())), None)).await;
            }
        }))
    }
}

pub enum Fault {
    Newer(String),
    Damaged(String),
}

/// What can be had of a saved table, and why the rest cannot.
pub fn restore(saved: &Saved) -> (Option<Table>, Option<Fault>) {
    match catch_unwind(|| saved.table()) {
        Ok(None) => (None, None),
        Ok(Some(Ok(table))) => (Some(table), None),
        Ok(Some(Err(damage))) => {
            let fault = if damage.is_newer() { Fault::Newer } else { Fault::Damaged };
            let fault = fault(damage.to_string());
            (damage.salvaged.map(|table| *table), Some(fault))
        }
        Err(_) => (None, Some(Fault::Damaged("loading it caused a panic".into()))),
    }
}

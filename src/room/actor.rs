//! The task that owns a table. It changes a copy, commits, then swaps, and never waits on the network.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

use super::step::{Asked, Step};
use super::writes::Writes;
use super::{Cause, Receipt, Rooms, Unsaved, View, until_saved};
use crate::metrics::METRICS;
use crate::store::{Saved, TableId};
use crate::table::{Input, Job, Reply, Table};

/// Longer than the flood limit's memory, which is not saved.
const IDLE: Duration = Duration::from_secs(120);

pub enum Mail {
    Step {
        cause: Box<Cause>,
        receipt: Option<Receipt>,
        done: oneshot::Sender<Result<Vec<Reply>, Unsaved>>,
    },
    Watch(oneshot::Sender<Result<View, Unsaved>>),
}

pub struct Actor {
    rooms: Rooms,
    id: TableId,
    room: String,
    table: Table,
    /// Whether the saved table is a later release's, and must be left as it is.
    is_newer: bool,
    view: Option<watch::Sender<Arc<Table>>>,
    thought: Option<(Job, AbortOnDropHandle<()>)>,
}

impl Actor {
    pub async fn run(rooms: Rooms, id: TableId, mut mailbox: mpsc::Receiver<Mail>) {
        let mut actor: Option<Box<Self>> = None;
        loop {
            let Ok(mail) = timeout(IDLE, mailbox.recv()).await else {
                // Senders are only handed out under this lock, so none can appear meanwhile.
                let mut awake = rooms.awake();
                let watched = actor.as_ref().is_some_and(|actor| actor.watched().is_some());
                if !watched && mailbox.sender_strong_count() == 1 && mailbox.is_empty() {
                    awake.remove(&id);
                    return;
                }
                continue;
            };
            let loaded = match actor.take() {
                Some(actor) => Ok(actor),
                None => Box::pin(Self::load(&rooms, id)).await.map(Box::new),
            };
            let loaded = loaded.map(|loaded| actor.insert(loaded));
            match mail {
                Some(Mail::Step { cause, receipt, done }) => {
                    let step = Box::pin(async { loaded?.answer(*cause, receipt).await });
                    let _ = done.send(step.await);
                }
                Some(Mail::Watch(done)) => drop(done.send(loaded.map(|actor| actor.watch()))),
                None => return,
            }
        }
    }

    async fn load(rooms: &Rooms, id: TableId) -> Result<Self, Unsaved> {
        let saved = rooms.0.store.run(move |db| db.load_table(id)).await?;
        let (table, fault) = restore(&saved);
        let mut actor = Self {
            rooms: rooms.clone(),
            id,
            room: saved.room,
            is_newer: matches!(fault, Some(Fault::Newer(_))),
            table: table.unwrap_or_else(|| Table::new(rooms.0.settings.language)),
            view: None,
            thought: None,
        };
        match fault {
            Some(Fault::Newer(reason)) => {
                tracing::error!(
                    room = actor.room,
                    reason,
                    "a table needs a newer bastide, and is left untouched"
                );
            }
            Some(Fault::Damaged(reason)) => {
                tracing::error!(
                    room = actor.room,
                    reason,
                    "a game is damaged, and kept for repair"
                );
                let mut step = Step::of(Input::Damaged);
                step.writes.damage = Some(reason);
                actor.take(step).await?;
            }
            None => {}
        }
        actor.think();
        Ok(actor)
    }

    async fn answer(
        &mut self,
        cause: Cause,
        receipt: Option<Receipt>,
    ) -> Result<Vec<Reply>, Unsaved> {
        let id = self.id;
        let mut step = self.rooms.0.store.run(move |db| cause.look_up(db, id)).await?;
        if self.is_newer {
            step = step.for_newer_table();
        }
        step.writes.receipt = receipt;
        self.take(step).await
    }

    async fn take(&mut self, mut step: Step) -> Result<Vec<Reply>, Unsaved> {
        let (rooms, id) = (self.rooms.clone(), self.id);
        let now = rooms.clock().now();
        let was_deadline = matches!(step.input, Some(Input::Deadline));
        METRICS.inputs.inc_by(step.input.is_some().into());
        let take = || step.take(&self.table, now, &rooms.0.settings);
        let Ok((changed, replies)) = catch_unwind(AssertUnwindSafe(take)) else {
            // It would only panic again, and hold its room for ever.
            tracing::error!(room = self.room, "an input caused a panic, and is dropped");
            let writes = Writes::dropping(step.writes.receipt, was_deadline);
            return rooms
                .0
                .store
                .run(move |db| writes.commit(db, id, now))
                .await
                .map(|_| Vec::new());
        };
        let writes = step.writes;
        let room = writes.moved_to.clone();
        let owed = rooms.0.store.run(move |db| writes.commit(db, id, now)).await?;

        if let Some(claim) = owed {
            rooms.0.outbox.wake(id, claim);
        }
        if let Some(room) = room {
            self.room = room;
        }
        if let Some(table) = changed {
            self.table = table;
            match self.watched() {
                Some(view) => drop(view.send_replace(Arc::new(self.table.without_deck()))),
                None => self.view = None,
            }
            self.think();
            if matches!(step.asked, Asked::Outside) && !replies.iter().all(Reply::is_rejection) {
                // No homeserver could repeat this input after a power cut. It is committed, so a
                // failure here is not the caller's to hear of.
                let _ = rooms.0.store.flush().await;
            }
        }
        Ok(replies)
    }

    fn watched(&self) -> Option<&watch::Sender<Arc<Table>>> {
        self.view.as_ref().filter(|view| !view.is_closed())
    }

    fn watch(&mut self) -> View {
        let first = || watch::Sender::new(Arc::new(self.table.without_deck()));
        self.view.get_or_insert_with(first).subscribe()
    }

    /// Starts the thinking that the table waits for, and drops any other.
    fn think(&mut self) {
        let job = self.table.job();
        if job.as_ref() == self.thought.as_ref().map(|(job, _)| job) {
            return;
        }
        self.thought = job.map(|job| {
            let (rooms, room) = (self.rooms.clone(), self.rooms.wake(self.id));
            let (typing, question) = (rooms.0.outbox.typing(&self.room), job.clone());
            let task = tokio::spawn(async move {
                let answer = rooms.0.thinkers.answer(question).await;
                drop(typing);
                if let Some(answer) = answer {
                    until_saved(|| room.step(Cause::Own(answer.clone()), None)).await;
                }
            });
            (job, AbortOnDropHandle::new(task))
        });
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

//! One actor a room: it owns the room's table and its part of the club, saves, then speaks.
//! It knows no chat protocol.

mod actor;
mod admission;
mod alarms;
mod analysis_queue;
mod club_reader;
mod engine_pool;
mod flood;
mod inbox;
mod membership;
mod overview;
mod people;
mod queries;
mod questions;
mod scheduler;
#[cfg(test)]
mod simulation;
mod step;
mod study;
#[cfg(test)]
mod tests;
mod trigger;
mod wording;
mod writes;

use crate::ambient;
use crate::chat::Command;
use crate::computer::Budget;
use scheduler::Scheduler;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use actor::{Actor, Mail};
use analysis_queue::AnalysisQueue;
pub use analysis_queue::Status;
use backon::Retryable;
pub use club_reader::ClubReader;
use engine_pool::EnginePool;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
pub use inbox::{Entry, Inbox};
pub use overview::{Overview, Played, Profile};
use step::Act;
use tokio::sync::{mpsc, oneshot, watch};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use trigger::Trigger;
use writes::Wakes;

use crate::club::RoomState;
use crate::computer::study::Depth;
use crate::health::Health;
use crate::network::{ChatEvent, Download, Failure, Network};
use crate::outbox::Outbox;
use crate::retry;
pub use crate::store::{Arrival, Clock, InboxItem, Prompt, Receipt, Sent, Unsaved, Whom};
use crate::store::{Db, Store, TableId};
use crate::table::{Input, Person, Reply, Table, Topic, TurnId};
use crate::words::Language;

const MAILBOX: usize = 32;
/// How long a stop waits for the sends under way. They are safe to repeat.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// That of a new table.
    pub language: Language,
    /// Where the web board is served, if it is.
    pub public_url: Option<String>,
    /// That of reviews, analyses and problems.
    pub depth: Depth,
    /// For every computer player, in place of its level's own.
    pub budget: Option<Budget>,
    /// The clubs' games are reviewed unasked once no room has been used for so long.
    pub idle_after: Option<Duration>,
}

/// Every room. Only those in use are in memory.
#[derive(Clone)]
pub struct Rooms(Arc<Shared>);

struct Shared {
    store: Store,
    outbox: Outbox,
    settings: Settings,
    link_to: Box<dyn Fn(&str) -> String + Send + Sync>,
    download: Downloader,
    scheduler: Scheduler,
    engine_pool: EnginePool,
    /// By club, while a page of it is open.
    interests: Mutex<HashMap<(TableId, Interest), watch::Sender<()>>>,
    analysis_queue: AnalysisQueue,
    backlog: study::Backlog,
    awake: Mutex<HashMap<TableId, mpsc::Sender<Mail>>>,
    stop: CancellationToken,
    sending: TaskTracker,
}

/// What an open page follows of its club.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Interest {
    /// Whom browsers move for, their roles, and their calls.
    Sessions,
    /// The tables at which the user with this id is on turn.
    Turns(String),
    Tables,
    /// Its people, proposals, competitions, results and ratings.
    Club,
    /// What its reviews have found.
    Findings,
}

/// What a command from a page came to. The room gets only news.
#[derive(Default)]
pub struct Answers {
    pub replies: Vec<Reply>,
    pub refusal: Option<crate::club::Refusal>,
}

/// Takes a room and a message.
type Downloader =
    Box<dyn Fn(String, String) -> BoxFuture<'static, Result<Download, Failure>> + Send + Sync>;

/// One room. It stays in memory while this, or a view of it, is held.
#[derive(Clone)]
pub struct Mailbox(mpsc::Sender<Mail>);

/// A table without its deck, as of its last commit.
pub type View = watch::Receiver<Arc<Table>>;
pub type RoomStateView = watch::Receiver<Arc<RoomState>>;
type Views = (View, RoomStateView);

impl Rooms {
    /// Carries on from where `store` stood. Nothing is sent and no deadline comes until
    /// [`Self::clock`] runs.
    pub fn start(store: Store, network: Arc<impl Network>, settings: Settings) -> Self {
        let (stop, sending) = (CancellationToken::new(), TaskTracker::new());
        let (outbox, serve) = Outbox::new(store.clone(), network.clone(), stop.clone());
        let source = network.clone();
        let download: Downloader = Box::new(move |room, message| {
            let network = source.clone();
            async move { network.download(&room, &message, crate::import::MAX_BYTES).await }.boxed()
        });
        let link_to = Box::new(move |room: &str| network.link_to(room));
        sending.spawn(serve);
        sending.close();
        let (scheduler, awake) = (Scheduler::new(ambient::cores()), Mutex::default());
        let engine_pool = EnginePool::new(scheduler.clone(), settings.budget);
        let rooms = Self(Arc::new(Shared {
            store,
            outbox,
            settings,
            link_to,
            download,
            scheduler,
            engine_pool,
            interests: Mutex::default(),
            analysis_queue: AnalysisQueue::default(),
            backlog: study::Backlog::default(),
            awake,
            stop,
            sending,
        }));
        rooms.spawn(alarms::resume(rooms.clone()));
        rooms.spawn(alarms::beat(rooms.clone()));
        rooms.spawn(alarms::ring(rooms.clone()));
        rooms.spawn(study::keep_calendar(rooms.clone()));
        rooms.spawn(study::work_off_backlog(rooms.clone()));
        rooms
    }

    /// The room with this address, with a new table if it has none.
    pub async fn at(&self, address: &str) -> Result<Mailbox, Unsaved> {
        let address = address.to_owned();
        Ok(self.wake(self.0.store.run(move |db| db.table_in_or_new(&address)).await?))
    }

    pub fn clock(&self) -> &Clock {
        self.0.store.clock()
    }

    pub fn depth(&self) -> Depth {
        self.0.settings.depth
    }

    pub fn outbox(&self) -> &Outbox {
        &self.0.outbox
    }

    pub fn health(&self) -> &Health {
        self.0.store.health()
    }

    /// Why games cannot go on as they should, if they cannot.
    pub fn trouble(&self) -> Option<String> {
        let is_deaf = !self.clock().is_running();
        self.health().trouble().or(is_deaf.then(|| "not connected to the homeserver".into()))
    }

    /// Whether no computer is thinking, and no message, actor message or room task is owed.
    pub async fn is_quiet(&self) -> Result<bool, Unsaved> {
        let is_quiet = |db: &Db| {
            let owed = db.owing_tables()?.len()
                + db.actor_message_readers(0)?.len()
                + db.room_tasks()?.len();
            Ok(db.thinking_tables()?.len() + owed == 0)
        };
        self.0.store.run(is_quiet).await
    }

    /// Lets the sends under way end, and saves the clock. What is still owed stays in the store.
    pub async fn stop(&self) -> Result<(), Unsaved> {
        self.0.stop.cancel();
        self.clock().stop();
        let _ = tokio::time::timeout(PATIENCE, self.0.sending.wait()).await;
        self.0.store.flush().await
    }

    /// Waits until all that is saved is on the disk itself.
    pub async fn flush(&self) -> Result<(), Unsaved> {
        self.0.store.flush().await
    }

    /// Runs a task until it ends or the rooms stop.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.0.stop.clone().run_until_cancelled_owned(task));
    }

    fn watch(&self, club: TableId, interest: Interest) -> watch::Receiver<()> {
        let mut watched = self.0.interests.lock().unwrap_or_else(PoisonError::into_inner);
        watched.retain(|_, sender| !sender.is_closed());
        watched.entry((club, interest)).or_default().subscribe()
    }

    fn tell_pages(&self, club: TableId, interest: Interest) {
        let watched = self.0.interests.lock().unwrap_or_else(PoisonError::into_inner);
        watched.get(&(club, interest)).inspect(|sender| sender.send_replace(()));
    }

    /// Tries for as long as the store fails.
    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> rusqlite::Result<T> + Clone + Send + Sync + 'static,
    ) -> T {
        until_saved(|| self.0.store.run(work.clone())).await
    }

    fn pass_on(&self, wakes: Wakes) {
        let watched = self.0.interests.lock().unwrap_or_else(PoisonError::into_inner);
        wakes
            .changes
            .iter()
            .filter_map(|it| watched.get(it))
            .for_each(|sender| sender.send_replace(()));
        drop(watched);
        wakes.claims.into_iter().for_each(|(table, claim)| self.0.outbox.wake(table, claim));
        wakes.room_tasks.into_iter().for_each(|room_task| self.0.outbox.add(room_task));
        for mailbox in wakes.actor_messages.into_iter().map(|table| self.wake(table)) {
            self.spawn(async move { drop(mailbox.step(Trigger::ActorMessage, None).await) });
        }
    }

    fn wake(&self, id: TableId) -> Mailbox {
        self.0.backlog.note_use();
        let mut awake = self.awake();
        let mailbox = awake.get(&id).filter(|mailbox| !mailbox.is_closed()).cloned();
        Mailbox(mailbox.unwrap_or_else(|| {
            let (mailbox, mail) = mpsc::channel(MAILBOX);
            self.spawn(Actor::run(self.clone(), id, mail));
            awake.insert(id, mailbox.clone());
            mailbox
        }))
    }

    fn awake(&self) -> MutexGuard<'_, HashMap<TableId, mpsc::Sender<Mail>>> {
        self.0.awake.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Mailbox {
    /// Acts on something from the chat. The same transaction takes `receipt` out of the inbox.
    pub async fn hear(&self, heard: ChatEvent, receipt: Option<Receipt>) -> Result<(), Unsaved> {
        self.step(Trigger::ChatEvent(heard), receipt).await.map(drop)
    }

    /// Acts on a command from a page.
    pub async fn command(
        &self,
        from: Person,
        command: Command,
        about: Option<Topic>,
    ) -> Result<Answers, Unsaved> {
        self.step(Trigger::Page { from, command, about }, None).await
    }

    /// Acts on an input that is no person's command, such as loading a saved game.
    pub async fn submit(&self, input: Input) -> Result<Vec<Reply>, Unsaved> {
        Ok(self.step(Trigger::Submitted(Act::Table(input)), None).await?.replies)
    }

    /// Notes that a turn was sent to an open page of this user's.
    pub async fn note_seen(&self, turn_id: TurnId, user: String) -> Result<(), Unsaved> {
        self.step(Trigger::Own(Act::Table(Input::Seen { turn_id, user })), None).await.map(drop)
    }

    pub async fn watch(&self) -> Result<View, Unsaved> {
        Ok(self.ask(Mail::Watch).await?.0)
    }

    pub async fn watch_room_state(&self) -> Result<RoomStateView, Unsaved> {
        Ok(self.ask(Mail::Watch).await?.1)
    }

    async fn step(&self, trigger: Trigger, receipt: Option<Receipt>) -> Result<Answers, Unsaved> {
        self.ask(|done| Mail::Step { trigger: Box::new(trigger), receipt, done }).await
    }

    async fn ask<T>(
        &self,
        mail: impl FnOnce(oneshot::Sender<Result<T, Unsaved>>) -> Mail,
    ) -> Result<T, Unsaved> {
        let (answer, answered) = oneshot::channel();
        self.0.send(mail(answer)).await.map_err(|_| Unsaved::stopping())?;
        answered.await.map_err(|_| Unsaved::stopping())?
    }
}

/// Tries again until it is saved. The store has said in the log why it is not.
pub async fn until_saved<T, F>(attempt: impl FnMut() -> F) -> T
where
    F: Future<Output = Result<T, Unsaved>>,
{
    attempt.retry(retry::POLICY).await.expect("the attempts never run out")
}

/// The parts of a step, for tests that take them one by one on a fake clock.
#[cfg(test)]
pub mod parts {
    pub use super::flood::Flood;
    pub use super::step::{Act, Room, Step};
    pub use super::study::Study;
    pub use super::trigger::{Outline, Trigger};
}

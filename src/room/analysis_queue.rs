//! Reviews and problems: one at a time for each club, in pieces between which others get their turn.
//! Whoever wants a result asks again until it is in the store.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rand::RngExt;
use tokio::sync::Semaphore;

use super::scheduler::Priority;
use super::{Rooms, Unsaved, until_saved};
use crate::ambient;
use crate::club::study::{DailyProblem, Day, Progress};
use crate::computer::study::{self, Report, ReviewedMove};
use crate::computer::{Depth, Engine, Stop};
use crate::game::Game;
use crate::store::{Db, ReviewKey, TableId};

/// Of one club. Any more wait outside, and ask again.
const MOST_QUEUED: usize = 8;
/// Each that has begun holds a thread, also while it waits for its turn.
const MOST_BEGUN: usize = 8;
/// The same, for the positions of one club.
const MOST_POSITIONS: usize = 8;

pub enum Status<T> {
    Ready(T),
    Pending(Progress),
    Failed,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Job {
    Review(ReviewKey),
    Problem(u32),
}

pub struct AnalysisQueue {
    queues: Mutex<HashMap<TableId, Queue>>,
    begun: Semaphore,
    positions: Mutex<HashMap<TableId, Arc<Semaphore>>>,
}

/// One club's.
#[derive(Default)]
struct Queue {
    /// The first is under way.
    jobs: Vec<Job>,
    /// The pieces of it that are done, and how many it has.
    pieces: (usize, usize),
    turn: Arc<tokio::sync::Mutex<()>>,
    /// Those that panicked, and would again.
    failed: HashSet<Job>,
}

impl Default for AnalysisQueue {
    fn default() -> Self {
        Self {
            queues: Mutex::default(),
            begun: Semaphore::new(MOST_BEGUN),
            positions: Mutex::default(),
        }
    }
}

impl Queue {
    fn status<T>(&self, job: &Job) -> Option<Status<T>> {
        let (done, of) = self.pieces;
        match self.jobs.iter().position(|it| it == job) {
            Some(0) => Some(Status::Pending(Progress::Working { done, of })),
            Some(ahead) => Some(Status::Pending(Progress::Waiting { ahead })),
            None => self.failed.contains(job).then_some(Status::Failed),
        }
    }
}

/// Stops an engine when whoever waits for it has gone.
struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.set();
    }
}

impl Rooms {
    pub(super) async fn review(
        &self,
        club: TableId,
        game: &Game,
    ) -> Result<Status<Report>, Unsaved> {
        let (key, game) = (ReviewKey::of(game), game.clone());
        let (job, wanted) = (Job::Review(key.clone()), key.clone());
        let rooms = self.clone();
        let think = move |engine: Engine| {
            let tell =
                |done| rooms.queues().entry(club).or_default().pieces = (done, game.turns().len());
            study::review(&game, &engine, tell)
        };
        let keep = move |db: &Db, report: &Report| db.keep_review(&key, report);
        self.fetch(club, job, move |db| db.review(&wanted), think, keep).await
    }

    pub(super) async fn problem(
        &self,
        club: TableId,
        day: Day,
    ) -> Result<Status<DailyProblem>, Unsaved> {
        // With a seed that can be guessed, anyone could make the problem and read its solution.
        let depth = Depth { seed: ambient::rng().random(), ..self.depth() };
        let think = move |engine: Engine| study::compose(&engine.with_depth(depth));
        let keep = move |db: &Db, problem: &_| db.keep_problem(club, day, problem);
        self.fetch(club, Job::Problem(day.0), move |db| db.problem(club, day), think, keep).await
    }

    /// What a stored review says of the move with the index `turn`.
    pub(super) async fn stored_move(
        &self,
        game: &Game,
        turn: usize,
    ) -> Result<Option<ReviewedMove>, Unsaved> {
        let key = ReviewKey::of(game);
        Ok(self
            .0
            .store
            .run(move |db| db.review(&key))
            .await?
            .and_then(|it| it.turns.into_iter().nth(turn)))
    }

    /// The same, worked out if there is none. None after a panic.
    pub(super) async fn reviewed_move(
        &self,
        club: TableId,
        game: &Game,
        turn: usize,
    ) -> Option<ReviewedMove> {
        if let Some(stored) = until_saved(|| self.stored_move(game, turn)).await {
            return Some(stored);
        }
        let game = game.clone();
        self.analyse(club, move |engine| study::review_move(&game, turn, &engine)).await?
    }

    /// Thinks about one position, in its club's turn. None after a panic.
    pub(super) async fn analyse<T: Send + 'static>(
        &self,
        club: TableId,
        think: impl FnOnce(Engine) -> T + Send + 'static,
    ) -> Option<T> {
        let places = {
            let mut all =
                self.0.analysis_queue.positions.lock().unwrap_or_else(PoisonError::into_inner);
            all.entry(club).or_insert_with(|| Semaphore::new(MOST_POSITIONS).into()).clone()
        };
        let place = places.acquire_owned().await;
        // The thread holds its place, since whoever asked may hang up.
        self.think(club, Priority::Analysis, move |engine| (think(engine), place).0).await
    }

    /// The engine gives way to other work as it goes, and stops if this is dropped. None after a panic.
    pub(super) async fn think<T: Send + 'static>(
        &self,
        club: TableId,
        priority: Priority,
        think: impl FnOnce(Engine) -> T + Send + 'static,
    ) -> Option<T> {
        let (scheduler, stop) = (self.0.scheduler.clone(), StopOnDrop(Stop::default()));
        let permit = Mutex::new(scheduler.turn(club, priority).await.ok());
        let give_way = move || {
            let mut permit = permit.lock().unwrap_or_else(PoisonError::into_inner);
            let mut turn = scheduler.turn(club, priority);
            *permit = None;
            *permit = turn.try_recv().ok().or_else(|| turn.blocking_recv().ok());
        };
        let engine = Engine::new(self.depth()).with_stop(stop.0.clone()).with_pause(give_way);
        ambient::compute(move || think(engine)).await
    }

    /// What the store has, or else how far the job is that will put it there.
    async fn fetch<T: Send + 'static, U: Send + Sync + 'static>(
        &self,
        club: TableId,
        job: Job,
        find: impl FnOnce(&Db) -> rusqlite::Result<Option<T>> + Send + 'static,
        think: impl FnOnce(Engine) -> Option<U> + Send + 'static,
        keep: impl Fn(&Db, &U) -> rusqlite::Result<()> + Send + Sync + 'static,
    ) -> Result<Status<T>, Unsaved> {
        // In this order: a job leaves the queue only once its result is stored.
        if let Some(status) = self.queues().get(&club).and_then(|it| it.status(&job)) {
            return Ok(status);
        }
        if let Some(found) = self.0.store.run(find).await? {
            return Ok(Status::Ready(found));
        }
        let mut queues = self.queues();
        let queue = queues.entry(club).or_default();
        if !queue.jobs.contains(&job) && queue.jobs.len() < MOST_QUEUED {
            queue.jobs.push(job.clone());
            self.spawn(self.clone().carry_out(club, job.clone(), think, keep));
        }
        Ok(queue.status(&job).unwrap_or(Status::Pending(Progress::Waiting { ahead: MOST_QUEUED })))
    }

    async fn carry_out<U: Send + Sync + 'static>(
        self,
        club: TableId,
        job: Job,
        think: impl FnOnce(Engine) -> Option<U> + Send + 'static,
        keep: impl Fn(&Db, &U) -> rusqlite::Result<()> + Send + Sync + 'static,
    ) {
        let turn = self.queues().entry(club).or_default().turn.clone();
        let _held = (turn.lock().await, self.0.analysis_queue.begun.acquire().await);
        match self.think(club, Priority::Review, think).await.flatten() {
            Some(result) => {
                let both = Arc::new((keep, result));
                until_saved(|| {
                    let both = both.clone();
                    self.0.store.run(move |db| both.0(db, &both.1))
                })
                .await;
            }
            None => _ = self.queues().entry(club).or_default().failed.insert(job.clone()),
        }
        let mut queues = self.queues();
        let queue = queues.entry(club).or_default();
        queue.jobs.retain(|it| *it != job);
        queue.pieces = (0, 0);
        if queue.jobs.is_empty() && queue.failed.is_empty() {
            queues.remove(&club);
        }
    }

    fn queues(&self) -> MutexGuard<'_, HashMap<TableId, Queue>> {
        self.0.analysis_queue.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

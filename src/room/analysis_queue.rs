//! Where long thinking waits its turn: one piece at a time for the whole bot, and none while live
//! games need the cores. Whoever wants a result asks again until it is in the store.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use super::{Rooms, Unsaved, until_saved};
use crate::club::study::{DailyProblem, Day, Progress};
use crate::computer::study::{self, Depth, Report};
use crate::game::Game;
use crate::store::{Db, ReviewKey, TableId};

/// Any more wait outside, and ask again.
const MOST_QUEUED: usize = 32;
const GIVING_WAY: Duration = Duration::from_millis(20);

pub enum Status<T> {
    Ready(T),
    Pending(Progress),
    Failed,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Job {
    Review(ReviewKey),
    Problem(TableId, u32),
}

pub struct AnalysisQueue {
    queue: Mutex<Queue>,
    thread: Semaphore,
    /// For single positions, which a person waits for.
    quick_thread: Arc<Semaphore>,
}

#[derive(Default)]
struct Queue {
    /// The first is under way.
    jobs: Vec<Job>,
    /// The pieces of it that are begun, and how many it has.
    pieces: (usize, usize),
    /// Those that panicked, and would again.
    failed: HashSet<Job>,
}

impl Default for AnalysisQueue {
    fn default() -> Self {
        let (thread, quick_thread) = (Semaphore::new(1), Semaphore::new(1).into());
        Self { queue: Mutex::default(), thread, quick_thread }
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

/// Called by the thinking thread between pieces of work.
struct Pace {
    rooms: Rooms,
    dropped: CancellationToken,
}

impl Pace {
    fn give_way(&self, done: usize, of: usize) -> ControlFlow<()> {
        self.rooms.queue().pieces = (done, of);
        while self.rooms.0.engine_pool.are_busy() && !self.dropped.is_cancelled() {
            std::thread::sleep(GIVING_WAY);
        }
        if self.dropped.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Rooms {
    pub async fn review(&self, game: &Game) -> Result<Status<Report>, Unsaved> {
        let (key, game) = (ReviewKey::of(game), game.clone());
        let (job, wanted) = (Job::Review(key.clone()), key.clone());
        let think = move |pace: Pace| {
            study::review(&game, pace.rooms.depth(), 1, |done, of| pace.give_way(done, of))
        };
        let keep = move |db: &Db, report: &Report| db.keep_review(&key, report);
        self.fetch(job, move |db| db.review(&wanted), think, keep).await
    }

    pub(super) async fn problem(
        &self,
        club: TableId,
        day: Day,
    ) -> Result<Status<DailyProblem>, Unsaved> {
        // With a seed that can be guessed, anyone could make the problem and read its solution.
        let depth = Depth { seed: rand::random(), ..self.depth() };
        let think = move |pace: Pace| study::compose(depth, || pace.give_way(0, 0));
        let keep = move |db: &Db, problem: &_| db.keep_problem(club, day, problem);
        self.fetch(Job::Problem(club, day.0), move |db| db.problem(club, day), think, keep).await
    }

    /// Thinks about one position. None after a panic.
    pub async fn glance<T: Send + 'static>(
        &self,
        think: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let thread = self.0.analysis_queue.quick_thread.clone().acquire_owned().await.ok()?;
        while self.0.engine_pool.are_busy() {
            tokio::time::sleep(GIVING_WAY).await;
        }
        // The thread holds the permit, since whoever asked may hang up.
        let engine_pool = tokio::task::spawn_blocking(move || (think(), thread).0);
        engine_pool.await.inspect_err(|error| tracing::error!(%error, "an analysis failed")).ok()
    }

    /// What the store has, or else how far the job is that will put it there.
    async fn fetch<T: Send + 'static, U: Send + Sync + 'static>(
        &self,
        job: Job,
        find: impl FnOnce(&Db) -> rusqlite::Result<Option<T>> + Send + 'static,
        think: impl FnOnce(Pace) -> Option<U> + Send + 'static,
        keep: impl Fn(&Db, &U) -> rusqlite::Result<()> + Send + Sync + 'static,
    ) -> Result<Status<T>, Unsaved> {
        // In this order: a job leaves the queue only once its result is stored.
        if let Some(status) = self.queue().status(&job) {
            return Ok(status);
        }
        if let Some(found) = self.0.store.run(find).await? {
            return Ok(Status::Ready(found));
        }
        let mut queue = self.queue();
        if !queue.jobs.contains(&job) && queue.jobs.len() < MOST_QUEUED {
            queue.jobs.push(job.clone());
            self.spawn(self.clone().carry_out(job.clone(), think, keep));
        }
        Ok(queue.status(&job).unwrap_or(Status::Pending(Progress::Waiting { ahead: MOST_QUEUED })))
    }

    async fn carry_out<U: Send + Sync + 'static>(
        self,
        job: Job,
        think: impl FnOnce(Pace) -> Option<U> + Send + 'static,
        keep: impl Fn(&Db, &U) -> rusqlite::Result<()> + Send + Sync + 'static,
    ) {
        let _thread = self.0.analysis_queue.thread.acquire().await;
        let pace = Pace { rooms: self.clone(), dropped: CancellationToken::new() };
        let _ends_the_thinking = pace.dropped.clone().drop_guard();
        match tokio::task::spawn_blocking(move || think(pace)).await {
            Ok(Some(result)) => {
                let both = Arc::new((keep, result));
                until_saved(|| {
                    let both = both.clone();
                    self.0.store.run(move |db| both.0(db, &both.1))
                })
                .await;
            }
            failure => {
                tracing::error!(error = ?failure.err(), "a review or a problem failed");
                self.queue().failed.insert(job.clone());
            }
        }
        let mut queue = self.queue();
        queue.jobs.retain(|it| *it != job);
        queue.pieces = (0, 0);
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.analysis_queue.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

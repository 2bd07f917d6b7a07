//! A handle on the computer's thinking: how hard, on how many threads, and a way to stop it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

use super::{Budget, Level, search};
use crate::game::{Action, State, Tile};

/// A thread that waits for another takes up other work meanwhile, and states are large.
const STACK_BYTES: usize = 16 << 20;

/// How hard to look at one position. With an effort, the same depth always gives the same answer.
#[derive(Clone, Copy, Debug)]
pub struct Depth {
    /// The work for one position. An analysis takes more than its effort where its result is in
    /// doubt, but never more than its time.
    pub budget: Budget,
    /// It decides which draws are imagined.
    pub seed: u64,
}

impl Default for Depth {
    /// That of a review.
    fn default() -> Self {
        Self { budget: Budget::Effort(4_000), seed: 0 }
    }
}

impl Depth {
    /// So many times as long.
    #[must_use]
    pub fn times(self, factor: u32) -> Self {
        Self { budget: self.budget.times(factor), ..self }
    }
}

/// Stops an [`Engine`], from any thread. Its clones are the same flag.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// The engine gives the answer that it has, within a few milliseconds.
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it has been set.
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Thinks about positions and games. The number of its threads changes nothing in an answer.
///
/// ```
/// use bastide::computer::study::Question;
/// use bastide::computer::{Budget, Depth, Engine};
/// use bastide::game::{Game, Rules};
/// use rand::{SeedableRng, rngs::StdRng};
///
/// let game = Game::shuffled(Rules::default(), 2, &mut StdRng::seed_from_u64(1))?;
/// let engine = Engine::new(Depth { budget: Budget::Effort(500), seed: 0 }).with_threads(2)?;
/// let analysis = engine.analyse(Question::about(&game), |so_far| println!("{so_far:?}"));
/// assert!(game.state().check(game.hand(), analysis.moves[0].action).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Engine {
    depth: Depth,
    /// With none, it thinks on the caller's thread.
    pool: Option<Arc<ThreadPool>>,
    stop: Stop,
    pause: Option<Arc<dyn Fn() + Send + Sync>>,
}

impl Engine {
    /// One that thinks on its caller's thread.
    pub fn new(depth: Depth) -> Self {
        Self { depth, ..Self::default() }
    }

    /// The same on so many threads, or with 0 on one for each core.
    pub fn with_threads(self, threads: usize) -> Result<Self, ThreadPoolBuildError> {
        let pool = (threads != 1)
            .then(|| ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build());
        Ok(Self { pool: pool.transpose()?.map(Arc::new), ..self })
    }

    /// The same at another depth.
    #[must_use]
    pub fn with_depth(self, depth: Depth) -> Self {
        Self { depth, ..self }
    }

    /// The same, which heeds this flag.
    #[must_use]
    pub fn with_stop(self, stop: Stop) -> Self {
        Self { stop, ..self }
    }

    /// The same, which calls `pause` after each few milliseconds of work. That may wait, to let
    /// other work go first.
    #[must_use]
    pub fn with_pause(self, pause: impl Fn() + Send + Sync + 'static) -> Self {
        Self { pause: Some(Arc::new(pause)), ..self }
    }

    /// How hard it looks.
    pub fn depth(&self) -> Depth {
        self.depth
    }

    /// [`super::decide`], with this engine's budget, seed and threads.
    pub fn decide(&self, state: &State, hand: Option<Tile>, level: Level) -> Option<Action> {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(self.depth.seed);
        match hand
            .filter(|&tile| level == Level::Hard && state.walk().is_none() && state.can_draw(tile))
        {
            Some(tile) => search::best(self, state, tile, rng).map(Action::Tile),
            None => super::decide(state, hand, level, self.depth.budget, rng),
        }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stop.is_set()
    }

    /// Lets other work go first, and then says whether to go on.
    pub(super) fn goes_on(&self) -> bool {
        self.pause.iter().for_each(|pause| pause());
        !self.is_stopped()
    }

    pub(super) fn threads(&self) -> usize {
        self.pool.as_ref().map_or(1, |pool| pool.current_num_threads())
    }

    /// Works on each item, and tells `work` which of the threads it is on.
    pub(super) fn each<T: Send>(&self, items: &mut [T], work: impl Fn(usize, &mut T) + Sync) {
        let Some(pool) = &self.pool else { return items.iter_mut().for_each(|item| work(0, item)) };
        let on_this_thread = |item| work(pool.current_thread_index().unwrap_or(0), item);
        pool.install(|| items.iter_mut().par_bridge().for_each(on_this_thread));
    }
}

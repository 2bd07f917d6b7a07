//! The pool on which computers think. A table asks one thing at a time, which bounds the queue.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use tokio::sync::Semaphore;

use crate::computer::{self, Budget};
use crate::game::{Action, State, Tile};
use crate::table::{Input, Job, plain_action};

pub struct EnginePool {
    moves: Pool,
}

struct Pool {
    threads: u32,
    free: Arc<Semaphore>,
    asked: AtomicU32,
}

/// Counts a question until it is answered or dropped.
struct Asked<'a>(&'a AtomicU32);

impl Drop for Asked<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

impl EnginePool {
    /// One core is left for everything else.
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from) as u32;
        Self { moves: Pool::new(cores.max(2) - 1) }
    }

    pub async fn answer(&self, Job { stamp, state, hand, level }: Job) -> Option<Input> {
        let choose = move |state: &State, budget| {
            computer::decide(state, hand, level, budget, &mut rand::rng())
        };
        let chosen = self.choose(*state, hand, level.budget(), choose).await?;
        Some(Input::Chose { stamp, chosen })
    }

    /// Whether live games are using every thread that they may.
    pub fn are_busy(&self) -> bool {
        self.moves.free.available_permits() == 0
    }

    async fn choose(
        &self,
        state: State,
        hand: Option<Tile>,
        budget: Budget,
        choose: impl FnOnce(&State, Budget) -> Option<Action> + Send + 'static,
    ) -> Option<Action> {
        let chosen = self.moves.run(budget, move |budget| choose(&state, budget)).await.flatten();
        chosen.or_else(|| {
            tracing::error!("a computer found no move, and makes a plain one");
            plain_action(&state, hand)
        })
    }
}

impl Pool {
    fn new(threads: u32) -> Self {
        let free = Arc::new(Semaphore::new(threads as usize));
        Self { threads, free, asked: AtomicU32::new(0) }
    }

    /// None after a panic.
    async fn run<T: Send + 'static>(
        &self,
        budget: Budget,
        think: impl FnOnce(Budget) -> T + Send + 'static,
    ) -> Option<T> {
        let rounds = |asked: u32| asked.div_ceil(self.threads);
        let on_arrival = rounds(self.asked.fetch_add(1, Ordering::Relaxed) + 1);
        let _asked = Asked(&self.asked);
        let thread = self.free.clone().acquire_owned().await.ok()?;
        // The last of a long queue has waited for the others, and so hurries as they did.
        let budget = shared(budget, on_arrival.max(rounds(self.asked.load(Ordering::Relaxed))));
        let thinking = tokio::task::spawn_blocking(move || {
            let _thread = thread;
            think(budget)
        });
        thinking.await.inspect_err(|error| tracing::error!(%error, "a computer failed")).ok()
    }
}

/// A share of the budget, so that a whole queue takes about as long as one question would.
fn shared(budget: Budget, between: u32) -> Budget {
    match budget {
        Budget::Time(time) => Budget::Time(time / between),
        Budget::Effort(effort) => Budget::Effort(effort.div_ceil(between)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rules;

    #[tokio::test]
    async fn a_computer_that_panics_makes_a_legal_move_and_frees_its_thread() {
        let (engine_pool, state) = (EnginePool::new(), State::new(Rules::default(), 2).unwrap());
        let tile = Tile::from_id("U");
        for _ in 0..=engine_pool.moves.threads {
            let chosen =
                engine_pool.choose(state, tile, Budget::Effort(1), |_, _| panic!("on purpose"));
            assert_eq!(state.check(tile, chosen.await.unwrap()), Ok(()));
        }
    }
}

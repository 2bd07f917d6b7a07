//! The computers' moves in live games. A table asks one thing at a time, which bounds the queue.

use std::sync::atomic::{AtomicU32, Ordering};

use super::scheduler::{Priority, Scheduler};
use crate::ambient;
use crate::computer::{self, Budget};
use crate::game::{Action, State, Tile};
use crate::store::TableId;
use crate::table::{Input, Job, plain_action};

pub struct EnginePool {
    scheduler: Scheduler,
    budget: Option<Budget>,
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
    /// Any `budget` takes the place of each level's own.
    pub fn new(scheduler: Scheduler, budget: Option<Budget>) -> Self {
        Self { scheduler, budget, asked: AtomicU32::new(0) }
    }

    pub async fn answer(
        &self,
        club: TableId,
        Job { turn_id, state, hand, level }: Job,
    ) -> Option<Input> {
        let choose = move |state: &State, budget| {
            computer::decide(state, hand, level, budget, &mut ambient::rng())
        };
        let chosen =
            self.choose(club, *state, hand, self.budget.unwrap_or(level.budget()), choose).await?;
        Some(Input::Chose { turn_id, chosen })
    }

    async fn choose(
        &self,
        club: TableId,
        state: State,
        hand: Option<Tile>,
        budget: Budget,
        choose: impl FnOnce(&State, Budget) -> Option<Action> + Send + 'static,
    ) -> Option<Action> {
        let rounds = |asked: u32| asked.div_ceil(self.scheduler.live_threads() as u32);
        let on_arrival = rounds(self.asked.fetch_add(1, Ordering::Relaxed) + 1);
        let _asked = Asked(&self.asked);
        let permit = self.scheduler.turn(club, Priority::Move).await;
        // The last of a long queue has waited for the others, and so hurries as they did.
        let budget = shared(budget, on_arrival.max(rounds(self.asked.load(Ordering::Relaxed))));
        let chosen = ambient::compute(move || (choose(&state, budget), permit).0).await.flatten();
        chosen.or_else(|| {
            tracing::error!("a computer found no move, and makes a plain one");
            plain_action(&state, hand)
        })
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
        let (engine_pool, state) =
            (EnginePool::new(Scheduler::new(2), None), State::new(Rules::default(), 2).unwrap());
        let tile = Tile::from_id("U");
        let club = crate::store::Scratch::new().db().table_in_or_new("club").unwrap();
        for _ in 0..3 {
            let chosen = engine_pool
                .choose(club, state, tile, Budget::Effort(1), |_, _| panic!("on purpose"));
            assert_eq!(state.check(tile, chosen.await.unwrap()), Ok(()));
        }
    }
}

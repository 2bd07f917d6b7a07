//! How `hard` thinks: the best moves at first sight are compared over the same likely rollouts,
//! and the last few tiles are worked out in full.

mod draws;
mod endgame;
mod replies;
mod successive_halving;
mod tally;
mod weigh;

use rand::Rng;
use successive_halving::SuccessiveHalving;
pub(super) use weigh::weigh;

use super::budget::{Budget, Meter};
use super::evaluate::FITTED;
use super::lookahead::Lookahead;
use crate::game::{Play, State, Tile};

/// A move that looks this many points worse than the best is not worth a rollout.
const HOPELESS: f32 = 2.5;

/// The best move found within the budget, or none if there is no legal move.
pub(super) fn best(state: &State, tile: Tile, budget: Budget, rng: &mut impl Rng) -> Option<Play> {
    let mut search = Search::new(state, tile, budget);
    let mut ranked = search.lookahead.ranked(state, tile);
    let first = *ranked.first()?;
    if endgame::is_within_reach(state, &search.meter) {
        return endgame::best(&mut search, &ranked).or(Some(first.chosen));
    }
    ranked.truncate(successive_halving::width(&search.meter));
    ranked.retain(|rated| rated.lead > first.lead - HOPELESS);
    SuccessiveHalving::new(&mut search, rng)
        .narrow(&ranked, 1, 1.0, |_| ())
        .first()
        .map(|runner| runner.chosen)
}

struct Search<'a> {
    state: &'a State,
    tile: Tile,
    meter: Meter,
    lookahead: Lookahead<'static>,
}

impl<'a> Search<'a> {
    fn new(state: &'a State, tile: Tile, budget: Budget) -> Self {
        Self { state, tile, meter: Meter::start(budget), lookahead: Lookahead::new(&FITTED, state) }
    }

    fn spent(&self) -> f32 {
        self.meter.spent(self.lookahead.work)
    }
}

//! How the computer looks ahead: the best moves at first sight are compared over the same likely
//! rollouts, and the last few tiles are worked out in full.

mod comparison;
mod draws;
mod endgame;
mod replies;
mod rollout;
mod successive_halving;
mod tally;
mod weigh;

use std::sync::{Mutex, MutexGuard, PoisonError};

use rand::Rng;
use rollout::Worker;
pub(super) use weigh::{Wanted, Weighed, weigh};

use super::Engine;
use super::budget::Meter;
use super::lookahead::Rated;
use crate::game::{Play, State, Tile};

/// A move that looks this many points worse than the best is not worth a rollout.
const HOPELESS: f32 = 2.5;
/// The effort from which three tiles are worked out, rather than two.
const THREE_TILES: f32 = 5_000.0;

/// The best move found within the budget, or none if there is no legal move.
pub(super) fn best(engine: &Engine, state: &State, tile: Tile, rng: &mut impl Rng) -> Option<Play> {
    let search = Search::new(engine, state, tile);
    let mut ranked = search.ranked();
    let first = *ranked.first()?;
    if state.tiles_left() <= if search.meter.effort() < THREE_TILES { 2 } else { 3 } {
        let plays: Vec<Play> = ranked.iter().map(|it| it.chosen).collect();
        let solved = endgame::solve(&search, &plays, 1, 1.0).moves;
        return Some(solved.first().map_or(first.chosen, |it| it.chosen));
    }
    ranked.truncate(width(&search.meter));
    ranked.retain(|rated| rated.lead > first.lead - HOPELESS);
    Some(successive_halving::best(&search, &ranked, rng))
}

/// How many moves a budget can tell apart.
fn width(meter: &Meter) -> usize {
    ((1.2 * meter.effort().sqrt().sqrt()) as usize).clamp(2, 24)
}

struct Search<'a> {
    engine: &'a Engine,
    state: &'a State,
    tile: Tile,
    meter: Meter,
    /// One for each thread.
    workers: Vec<Mutex<Worker>>,
}

impl<'a> Search<'a> {
    fn new(engine: &'a Engine, state: &'a State, tile: Tile) -> Self {
        let meter = Meter::start(engine.depth().budget);
        let workers = (0..engine.threads()).map(|_| Mutex::new(Worker::new(state))).collect();
        Self { engine, state, tile, meter, workers }
    }

    fn worker(&self, thread: usize) -> MutexGuard<'_, Worker> {
        self.workers[thread].lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn ranked(&self) -> Vec<Rated> {
        self.worker(0).lookahead.ranked(self.state, self.tile)
    }

    fn each<T: Send>(&self, items: &mut [T], work: impl Fn(&mut Worker, &mut T) + Sync) {
        self.engine.each(items, |thread, item| work(&mut self.worker(thread), item));
    }

    /// It does not depend on which thread did what.
    fn work(&self) -> u64 {
        (0..self.workers.len()).map(|thread| self.worker(thread).lookahead.work).sum()
    }

    fn spent(&self) -> f32 {
        self.meter.spent(self.work())
    }
}

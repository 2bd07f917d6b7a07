//! Plays each move out over one future after another, dropping the worst as the budget goes.
//!
//! All the moves meet the same draws, so luck mostly cancels out of their differences.

use rand::Rng;

use super::draws::{Draws, TURNS};
use super::{Search, replies::Replies};
use crate::computer::budget::{Meter, cost};
use crate::computer::evaluate::{self, Totals};
use crate::computer::lookahead::Rated;
use crate::computer::walk;
use crate::game::{Play, Seat, State, Tile};

/// How many futures a move's rating at first sight counts for.
pub(super) const FIRST_SIGHT: f32 = 4.0;
/// The points of lead that count as much as a win. They keep a decided game worth playing well.
const WIN: f32 = 200.0;

/// A move in the race, and its sums over the futures so far.
pub(super) struct Runner {
    pub chosen: Play,
    futures: f32,
    lead: f32,
    merit: f32,
    /// The next move with each tile, once known.
    answers: Vec<Option<Rated>>,
}

impl Runner {
    pub fn lead(&self) -> f32 {
        self.lead / self.futures
    }

    /// Counts a future in which the move of `seat` leads to `state`.
    fn credit(&mut self, seat: Seat, state: &State, totals: &Totals, weight: f32) {
        let lead = evaluate::lead(state, totals, seat);
        self.futures += weight;
        self.lead += weight * lead;
        self.merit += weight * (lead + WIN * evaluate::chances(state, totals)[seat.index()]);
    }
}

/// How many moves a budget can tell apart.
pub(super) fn width(meter: &Meter) -> usize {
    ((meter.effort().sqrt() / 9.0) as usize).clamp(2, 24)
}

/// Gives the moves that stayed to the end, the best first. The last two are never dropped.
pub(super) fn run(search: &mut Search, moves: &[Rated], rng: &mut impl Rng) -> Vec<Runner> {
    Race::new(search, rng).narrow(moves, 2, 1.0, |_| ())
}

pub(super) struct Race<'a, 's> {
    pub search: &'a mut Search<'s>,
    pub draws: Draws,
    replies: Replies,
    /// Where the runner that was last entered or played out has led.
    pub future: Box<State>,
}

impl<'a, 's> Race<'a, 's> {
    pub fn new(search: &'a mut Search<'s>, rng: &mut impl Rng) -> Self {
        let (draws, replies, future) = (Draws::new(rng), Replies::new(), Box::new(*search.state));
        Self { search, draws, replies, future }
    }

    /// Drops all but the `last` few moves, by the time that a `share` of the budget is spent.
    pub fn narrow(
        &mut self,
        moves: &[Rated],
        last: usize,
        share: f32,
        mut progress: impl FnMut(f32),
    ) -> Vec<Runner> {
        let mut runners: Vec<Runner> = moves.iter().map(|rated| self.enter(rated)).collect();
        while runners.len() > 1 && self.search.spent() < share {
            self.draws.advance();
            runners.iter_mut().for_each(|runner| _ = self.play_out(runner));
            runners.sort_by(|a, b| b.merit.total_cmp(&a.merit));
            let spent = self.search.spent();
            let excess = (moves.len() as f32 / last as f32).powf(1.0 - spent / share);
            runners.truncate(((last as f32 * excess).round() as usize).max(last));
            progress(spent);
        }
        runners
    }

    pub fn enter(&mut self, &Rated { chosen, totals, .. }: &Rated) -> Runner {
        let Search { state, tile, .. } = *self.search;
        let answers = vec![None; Tile::KINDS];
        let mut runner = Runner { chosen, futures: 0.0, lead: 0.0, merit: 0.0, answers };
        walk::follow(&mut self.future, state, tile, chosen);
        runner.credit(state.to_move(), &self.future, &totals, FIRST_SIGHT);
        runner
    }

    /// Gives the totals at the end of the future.
    pub fn play_out(&mut self, runner: &mut Runner) -> Totals {
        let Self { search: Search { state, tile, lookahead, .. }, draws, replies, future } = self;
        walk::follow(future, state, *tile, runner.chosen);
        let mut totals = None;
        for turn in 0..TURNS {
            lookahead.work += cost::MOVE;
            let Some(tile) = draws.tile(future, turn) else { break };
            let known = runner.answers[tile.index()].filter(|_| turn == 0);
            let reply = known.or_else(|| replies.best(lookahead, future, tile, state.laid().len()));
            if turn == 0 {
                runner.answers[tile.index()] = reply;
            }
            match reply {
                Some(reply) => walk::play_on(future, tile, reply.chosen),
                None => future.discard(tile).expect("a tile with no reply fits nowhere"),
            }
            totals = reply.map(|reply| reply.totals);
        }
        let totals = totals.unwrap_or_else(|| lookahead.totals(future));
        runner.credit(state.to_move(), future, &totals, 1.0);
        totals
    }
}

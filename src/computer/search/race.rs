//! Plays each move out over one future after another, dropping the worst as the budget goes.
//!
//! All the moves meet the same draws, so luck mostly cancels out of their differences.

use rand::Rng;

use super::draws::{Draws, MOST_TURNS};
use super::{Search, replies, tally::Tally};
use crate::computer::budget::{Meter, cost};
use crate::computer::evaluate::{self, Totals};
use crate::computer::lookahead::Rated;
use crate::computer::walk;
use crate::game::{Play, Seat, State, Tile};

/// How many futures a move's rating at first sight counts for.
pub(super) const FIRST_SIGHT: f32 = 10.0;
/// The points of lead that count as much as a win. They keep a decided game worth playing well.
const WIN: f32 = 200.0;

/// A move in the race, and its futures so far.
pub(super) struct Runner {
    pub chosen: Play,
    futures: f32,
    /// At first sight.
    first: Worth,
    leads: Tally,
    merits: Tally,
    /// The next move with each tile, once known.
    answers: Vec<Option<Rated>>,
}

/// What a state is to the player who searches.
#[derive(Clone, Copy)]
struct Worth {
    lead: f32,
    merit: f32,
}

impl Worth {
    fn of(state: &State, totals: &Totals, seat: Seat) -> Self {
        let lead = evaluate::lead(state, totals, seat);
        Self { lead, merit: lead + WIN * evaluate::chances(state, totals)[seat.index()] }
    }
}

impl Runner {
    pub fn lead(&self) -> f32 {
        self.first.lead + self.trust() * self.leads.gain()
    }

    fn merit(&self) -> f32 {
        self.first.merit + self.trust() * self.merits.gain()
    }

    fn trust(&self) -> f32 {
        self.futures / (self.futures + FIRST_SIGHT)
    }
}

/// For each turn of a future, how many replies are rated. Longer futures are truer, but it takes
/// more of them to tell moves apart.
fn breadths(search: &Search) -> &'static [usize] {
    let is_near_the_end = search.state.tiles_left() <= MOST_TURNS + 1;
    match search.meter.effort() {
        ..=4_000.0 if !is_near_the_end => &[4, 2],
        ..=40_000.0 => &[4, 2, 2, 2],
        _ => &[6, 3, 3, 3],
    }
}

/// How many moves a budget can tell apart.
pub(super) fn width(meter: &Meter) -> usize {
    ((0.75 * meter.effort().sqrt().sqrt()) as usize).clamp(2, 24)
}

/// Gives the moves that stayed to the end, the best first. The last two are never dropped.
pub(super) fn run(search: &mut Search, moves: &[Rated], rng: &mut impl Rng) -> Vec<Runner> {
    Race::new(search, rng).narrow(moves, 2, 1.0, |_| ())
}

pub(super) struct Race<'a, 's> {
    pub search: &'a mut Search<'s>,
    pub draws: Draws,
    breadths: &'static [usize],
    /// Where the runner that was last entered or played out has led.
    pub future: Box<State>,
}

impl<'a, 's> Race<'a, 's> {
    pub fn new(search: &'a mut Search<'s>, rng: &mut impl Rng) -> Self {
        let (draws, future) = (Draws::new(rng), Box::new(*search.state));
        Self { breadths: breadths(search), search, draws, future }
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
            runners.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
            let spent = self.search.spent();
            let excess = (moves.len() as f32 / last as f32).powf(1.0 - spent / share);
            runners.truncate(((last as f32 * excess).round() as usize).max(last));
            progress(spent);
        }
        runners
    }

    pub fn enter(&mut self, &Rated { chosen, totals, .. }: &Rated) -> Runner {
        let Search { state, tile, .. } = *self.search;
        walk::follow(&mut self.future, state, tile, chosen);
        Runner {
            chosen,
            futures: 0.0,
            first: Worth::of(&self.future, &totals, state.to_move()),
            leads: Tally::new(self.breadths.len()),
            merits: Tally::new(self.breadths.len()),
            answers: vec![None; Tile::KINDS],
        }
    }

    /// Gives the totals at the end of the future.
    pub fn play_out(&mut self, runner: &mut Runner) -> Totals {
        let Self { search: Search { state, tile: hand, lookahead, .. }, draws, breadths, future } =
            self;
        walk::follow(future, state, *hand, runner.chosen);
        let (mut totals, mut worth) = (None, runner.first);
        for (turn, &breadth) in breadths.iter().enumerate() {
            lookahead.work += cost::MOVE;
            let Some(tile) = draws.tile(future, turn) else { break };
            let known = runner.answers[tile.index()].filter(|_| turn == 0);
            let reply = known.or_else(|| replies::best(lookahead, future, tile, breadth));
            if turn == 0 {
                runner.answers[tile.index()] = reply;
            }
            match reply {
                Some(reply) => walk::play_on(future, tile, reply.chosen),
                None => future.discard(tile).expect("a tile with no reply fits nowhere"),
            }
            let now = totals.insert(reply.map_or_else(|| lookahead.totals(future), |it| it.totals));
            let before = std::mem::replace(&mut worth, Worth::of(future, now, state.to_move()));
            let drawn = (tile, state.left(tile) - u8::from(tile == *hand));
            runner.leads.add(turn, drawn, worth.lead - before.lead);
            runner.merits.add(turn, drawn, worth.merit - before.merit);
        }
        runner.futures += 1.0;
        totals.unwrap_or_else(|| lookahead.totals(future))
    }
}

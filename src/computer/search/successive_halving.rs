//! Plays each move out over one rollout after another, dropping the worst as the budget goes.
//!
//! All the moves meet the same draws, so luck mostly cancels out of their differences.

use rand::Rng;

use super::draws::Draws;
use super::rollout::{Candidate, Worker};
use super::{Search, tally::Tally};
use crate::computer::evaluate::{self, Totals};
use crate::computer::lookahead::Rated;
use crate::game::{Play, Seat, State};

/// How many rollouts a move's rating at first sight counts for, for each turn that they last.
const FIRST_SIGHT: f32 = 5.0;
/// What the evaluation misjudges now, it goes on misjudging after a rollout has ended. So a rollout's
/// gain is stretched, as if it lasted this many turns longer.
const TREND: f32 = 1.2;
/// A move is beaten once it trails by this many points, over the root of its rollouts.
const BEATEN: f32 = 9.0;
/// The points of lead that count as much as a win. They keep a decided game worth playing well.
const WIN: f32 = 200.0;

/// The moves are compared after each batch of rollouts. A long budget has about so many.
const BATCHES: f32 = 40.0;

/// A move, and its rollouts so far.
struct Runner {
    candidate: Candidate,
    /// At first sight, and by the rollouts so far.
    first: Worth,
    worth: Worth,
    leads: Tally,
    merits: Tally,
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

/// For each turn of a rollout, how many replies are rated. Longer rollouts are truer, but it takes
/// more of them to tell moves apart.
fn breadths(search: &Search) -> &'static [usize] {
    let is_near_the_end = search.state.tiles_left() <= 5;
    match search.meter.effort() {
        ..=2_500.0 if !is_near_the_end => &[4, 2],
        ..=7_000.0 => &[4, 2, 2, 2],
        ..=40_000.0 => &[5, 2, 2, 2, 2, 2],
        _ => &[6, 3, 3, 3, 3, 3],
    }
}

/// Drops moves until one is left or the budget is spent.
pub(super) fn best(search: &Search, moves: &[Rated], rng: &mut impl Rng) -> Play {
    let (draws, mut rollouts) = (Draws::new(rng), 0);
    let mut runners: Vec<Runner> = moves.iter().map(|rated| Runner::new(search, rated)).collect();
    let (mut spent, mut batch) = (search.spent(), 1);
    while runners.len() > 1 && spent < 1.0 && search.engine.goes_on() {
        search.each(&mut runners, |worker, runner| {
            (rollouts..rollouts + batch)
                .for_each(|it| runner.play_out(search, worker, &draws.nth(it + 1)));
        });
        rollouts += batch;
        runners.sort_by(|a, b| b.worth.merit.total_cmp(&a.worth.merit));
        spent = search.spent();
        let excess = (moves.len() as f32 / 2.0).powf(1.0 - spent);
        runners.truncate((2.0 * excess.max(1.0)).round() as usize);
        let least = runners[0].worth.lead - BEATEN / f32::sqrt(rollouts as f32 + 2.0 * FIRST_SIGHT);
        runners.retain(|it| it.worth.lead >= least);
        batch = ((rollouts as f32 / spent / BATCHES) as u32).min(rollouts / 4).max(1);
    }
    runners[0].candidate.chosen
}

impl Runner {
    fn new(search: &Search, rated: &Rated) -> Self {
        let (candidate, mut worker) = (Candidate::new(rated.chosen), search.worker(0));
        worker.begin(search.state, search.tile, &candidate);
        let first = Worth::of(&worker.state, &rated.totals, search.state.to_move());
        Self { candidate, first, worth: first, leads: Tally::new(), merits: Tally::new() }
    }

    fn play_out(&mut self, search: &Search, worker: &mut Worker, draws: &Draws) {
        let (&Search { state, tile: hand, .. }, breadths) = (search, breadths(search));
        worker.begin(state, hand, &self.candidate);
        let Some((tile, mut totals)) = worker.play_turn(&mut self.candidate, draws, 0, breadths[0])
        else {
            return;
        };
        let (first, next) = (self.first, Worth::of(&worker.state, &totals, state.to_move()));
        for (turn, &breadth) in breadths.iter().enumerate().skip(1) {
            let Some((_, after)) = worker.play_turn(&mut self.candidate, draws, turn, breadth)
            else {
                break;
            };
            totals = after;
        }
        let last = Worth::of(&worker.state, &totals, state.to_move());
        let drawn = (tile, state.left(tile) - u8::from(tile == hand));
        self.leads.add(drawn, next.lead - first.lead, last.lead - next.lead);
        self.merits.add(drawn, next.merit - first.merit, last.merit - next.merit);
        let trust = trust(state, breadths.len() as f32, self.leads.rollouts());
        self.worth = Worth {
            lead: first.lead + trust * self.leads.gain(),
            merit: first.merit + trust * self.merits.gain(),
        };
    }
}

/// By how much to multiply the mean gain of so many rollouts, of so many turns each.
fn trust(state: &State, turns: f32, rollouts: f32) -> f32 {
    // A trend needs some turns to go on in.
    let room = ((state.tiles_left() as f32 - 1.0 - turns) / 4.0).clamp(0.0, 1.0);
    (1.0 + room * TREND / turns) * rollouts / (rollouts + FIRST_SIGHT * turns)
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::computer::{Budget, Depth, Engine};
    use crate::game::{Rules, Tile};

    #[test]
    fn a_beaten_move_ends_the_race() {
        let (state, tile) = (State::new(Rules::default(), 2).unwrap(), Tile::named("E"));
        let engine = Engine::new(Depth { budget: Budget::Effort(1_000), seed: 0 });
        let search = Search::new(&engine, &state, tile);
        let ranked = search.ranked();
        let moves = [*ranked.last().unwrap(), ranked[0]];
        assert_eq!(
            best(&search, &moves, &mut Xoshiro256PlusPlus::seed_from_u64(0)),
            ranked[0].chosen
        );
        assert!(search.spent() < 0.5);
    }
}

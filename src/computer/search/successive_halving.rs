//! Plays each move out over one rollout after another, dropping the worst as the budget goes.
//!
//! All the moves meet the same draws, so luck mostly cancels out of their differences.

use rand::Rng;

use super::draws::Draws;
use super::{Search, replies, tally::Tally};
use crate::computer::budget::{Meter, cost};
use crate::computer::evaluate::{self, Totals};
use crate::computer::lookahead::Rated;
use crate::computer::walk;
use crate::game::{Play, Seat, State, Tile};

/// How many rollouts a move's rating at first sight counts for, for each turn that they last.
const FIRST_SIGHT: f32 = 5.0;
/// What the evaluation misjudges now, it goes on misjudging after a rollout has ended. So a rollout's
/// gain is stretched, as if it lasted this many turns longer.
const TREND: f32 = 1.2;
/// A move is beaten once it trails by this many points, over the root of its rollouts.
const BEATEN: f32 = 9.0;
/// The points of lead that count as much as a win. They keep a decided game worth playing well.
const WIN: f32 = 200.0;

/// A candidate move, and its rollouts so far.
pub(super) struct Runner {
    pub chosen: Play,
    /// At first sight, and by the rollouts so far.
    first: Worth,
    worth: Worth,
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
        self.worth.lead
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

/// How many moves a budget can tell apart.
pub(super) fn width(meter: &Meter) -> usize {
    ((1.2 * meter.effort().sqrt().sqrt()) as usize).clamp(2, 24)
}

pub(super) struct SuccessiveHalving<'a, 's> {
    pub search: &'a mut Search<'s>,
    pub draws: Draws,
    breadths: &'static [usize],
    /// Where the runner that was last entered or played out has led.
    pub rollout: Box<State>,
}

impl<'a, 's> SuccessiveHalving<'a, 's> {
    pub fn new(search: &'a mut Search<'s>, rng: &mut impl Rng) -> Self {
        let (draws, rollout) = (Draws::new(rng), Box::new(*search.state));
        Self { breadths: breadths(search), search, draws, rollout }
    }

    /// Drops moves, but never the best `kept`, until one is left or a `share` of the budget is
    /// spent. Gives those that stayed, the best first.
    pub fn narrow(
        &mut self,
        moves: &[Rated],
        kept: usize,
        share: f32,
        mut progress: impl FnMut(f32),
    ) -> Vec<Runner> {
        let mut runners: Vec<Runner> = moves.iter().map(|rated| self.enter(rated)).collect();
        let (finalists, mut rollouts) = (kept.max(2) as f32, 0.0);
        while runners.len() > 1 && self.search.spent() < share {
            self.draws.advance();
            rollouts += 1.0;
            runners.iter_mut().for_each(|runner| _ = self.play_out(runner));
            runners.sort_by(|a, b| b.worth.merit.total_cmp(&a.worth.merit));
            let spent = self.search.spent();
            let excess = (moves.len() as f32 / finalists).powf(1.0 - spent / share);
            runners.truncate((finalists * excess.max(1.0)).round() as usize);
            let least = runners[0].lead() - BEATEN / f32::sqrt(rollouts + 2.0 * FIRST_SIGHT);
            runners.extract_if(kept.min(runners.len()).., |it| it.lead() < least).for_each(drop);
            progress(spent);
        }
        runners
    }

    pub fn enter(&mut self, &Rated { chosen, totals, .. }: &Rated) -> Runner {
        let Search { state, tile, .. } = *self.search;
        walk::follow(&mut self.rollout, state, tile, chosen);
        let first = Worth::of(&self.rollout, &totals, state.to_move());
        Runner {
            chosen,
            first,
            worth: first,
            leads: Tally::new(),
            merits: Tally::new(),
            answers: vec![None; Tile::KINDS],
        }
    }

    /// Gives the totals at the end of the rollout.
    pub fn play_out(&mut self, runner: &mut Runner) -> Totals {
        let Search { state, tile: hand, .. } = *self.search;
        walk::follow(&mut self.rollout, state, hand, runner.chosen);
        let Some(tile) = self.draws.tile(&self.rollout, 0) else {
            return self.search.lookahead.totals(&self.rollout);
        };
        let mut totals = self.play_turn(0, tile, &mut runner.answers[tile.index()]);
        let (first, next) = (runner.first, Worth::of(&self.rollout, &totals, state.to_move()));
        for turn in 1..self.breadths.len() {
            let Some(tile) = self.draws.tile(&self.rollout, turn) else { break };
            totals = self.play_turn(turn, tile, &mut None);
        }
        let last = Worth::of(&self.rollout, &totals, state.to_move());
        let drawn = (tile, state.left(tile) - u8::from(tile == hand));
        runner.leads.add(drawn, next.lead - first.lead, last.lead - next.lead);
        runner.merits.add(drawn, next.merit - first.merit, last.merit - next.merit);
        let trust = self.trust(runner.leads.rollouts());
        runner.worth = Worth {
            lead: first.lead + trust * runner.leads.gain(),
            merit: first.merit + trust * runner.merits.gain(),
        };
        totals
    }

    /// Makes the `reply`, which is found if it is not known, and gives the totals after it.
    fn play_turn(&mut self, turn: usize, tile: Tile, reply: &mut Option<Rated>) -> Totals {
        let (lookahead, rollout) = (&mut self.search.lookahead, &mut *self.rollout);
        lookahead.work += cost::MOVE;
        *reply = reply.or_else(|| replies::best(lookahead, rollout, tile, self.breadths[turn]));
        let Some(reply) = reply else {
            rollout.discard(tile).expect("a tile with no reply fits nowhere");
            return lookahead.totals(rollout);
        };
        walk::play_on(rollout, tile, reply.chosen);
        reply.totals
    }

    /// By how much to multiply the mean gain of so many rollouts.
    fn trust(&self, rollouts: f32) -> f32 {
        let turns = self.breadths.len() as f32;
        // A trend needs some turns to go on in.
        let room = ((self.search.state.tiles_left() as f32 - 1.0 - turns) / 4.0).clamp(0.0, 1.0);
        (1.0 + room * TREND / turns) * rollouts / (rollouts + FIRST_SIGHT * turns)
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::computer::Budget;
    use crate::game::Rules;

    #[test]
    fn a_beaten_move_ends_the_race_unless_it_must_be_kept() {
        let (state, tile) = (State::new(Rules::default(), 2).unwrap(), Tile::named("E"));
        let successive_halving = |kept| {
            let mut search = Search::new(&state, tile, Budget::Effort(1_000));
            let ranked = search.lookahead.ranked(&state, tile);
            let moves = [*ranked.last().unwrap(), ranked[0]];
            let mut successive_halving =
                SuccessiveHalving::new(&mut search, &mut Xoshiro256PlusPlus::seed_from_u64(0));
            let runners = successive_halving.narrow(&moves, kept, 1.0, |_| ());
            assert_eq!(runners[0].chosen, ranked[0].chosen);
            (runners.len(), search.spent() < 0.5)
        };
        assert_eq!([successive_halving(1), successive_halving(2)], [(1, true), (2, false)]);
    }
}

//! The last tiles, worked out in full: every draw and every move, each player out for themselves.

use super::Search;
use crate::computer::budget::{Meter, cost};
use crate::computer::evaluate::{self, Totals};
use crate::computer::lookahead::Rated;
use crate::computer::{options, walk};
use crate::game::{Play, State, Tile};

/// The effort from which three tiles are worked out, rather than two.
const THREE_TILES: f32 = 5_000.0;

pub(super) fn is_within_reach(state: &State, meter: &Meter) -> bool {
    state.tiles_left() <= if meter.effort() < THREE_TILES { 2 } else { 3 }
}

/// The best of as many of the moves, from the first, as the budget allows.
pub(super) fn best(search: &mut Search, ranked: &[Rated]) -> Option<Play> {
    let moves = ranked.iter().map(|rated| rated.chosen);
    search.best_of(search.state, search.tile, moves).0.map(|(chosen, _)| chosen)
}

impl Search<'_> {
    /// The best move with its outcome, and whether there was time to try them all.
    fn best_of(
        &mut self,
        state: &State,
        tile: Tile,
        moves: impl Iterator<Item = Play>,
    ) -> (Option<(Play, Totals)>, bool) {
        let (seat, mut after) = (state.to_move().index(), *state);
        let mut best: Option<(Play, Totals)> = None;
        for chosen in moves {
            walk::follow(&mut after, state, tile, chosen);
            let Some(outcome) = self.outcome(&after) else { return (best, false) };
            best = best.filter(|(_, best)| best[seat] >= outcome[seat]).or(Some((chosen, outcome)));
        }
        (best, true)
    }

    /// Each player's expected share of the win, with their lead to break ties.
    /// None once the budget is spent.
    fn outcome(&mut self, state: &State) -> Option<Totals> {
        if state.tiles_left() == 0 {
            self.lookahead.work += cost::MOVE;
            let totals = evaluate::final_scores(state);
            let mut outcome = evaluate::chances(state, &totals);
            for seat in state.seats() {
                outcome[seat.index()] += evaluate::lead(state, &totals, seat) / 10_000.0;
            }
            return Some(outcome);
        } else if self.spent() >= 1.0 {
            return None;
        }
        let mut expected = Totals::default();
        let count: u8 = state.drawable().map(|(_, copies)| copies).sum();
        for (tile, copies) in state.drawable() {
            let outcome =
                match self.best_of(state, tile, options::promising(state, tile).into_iter()) {
                    (_, false) => return None,
                    (Some((_, outcome)), true) => outcome,
                    (None, true) => {
                        let mut after = *state;
                        after.discard(tile).expect("it fits nowhere");
                        self.outcome(&after)?
                    }
                };
            let chance = f32::from(copies) / f32::from(count);
            expected = std::array::from_fn(|seat| expected[seat] + chance * outcome[seat]);
        }
        Some(expected)
    }
}

//! The last tiles, worked out in full: every draw and every move.

mod many_players;
mod two_players;

pub(super) use two_players::TwoPlayers;

use super::{Search, Weighed};
use crate::computer::budget::cost;
use crate::game::Play;

/// With more tiles than this, only the chances are worked out, and each lead is given as 0.
pub(super) const MOST_WITH_LEADS: usize = 4;
/// The engine may pause or stop after so many moves.
const MOVES_AT_A_TIME: u64 = 20_000;

pub(super) struct Solution {
    /// The best first.
    pub moves: Vec<Weighed>,
    /// Whether no other of the plays is better than these.
    pub is_whole: bool,
}

/// The `top` best of the `plays` and the first of them, as far as this `share` of the budget goes.
pub(super) fn solve(search: &Search, plays: &[Play], top: usize, share: f32) -> Solution {
    let (before, mut work, mut asked) = (search.work(), 0, 0);
    let mut may_go_on = |moves: u64| {
        work += cost::EXACT_MOVE * moves;
        asked += moves;
        if asked >= MOVES_AT_A_TIME {
            asked = 0;
            search.engine.goes_on();
        }
        !search.engine.is_stopped() && search.meter.spent(before + work) < share
    };
    let Search { state, tile, .. } = *search;
    let solution = match state.scores().len() {
        2 => {
            let mut solver = TwoPlayers::default();
            solver.ignores_lead = state.tiles_left() > MOST_WITH_LEADS;
            solver.rank(state, tile, plays, top, &mut may_go_on)
        }
        _ => many_players::rank(state, tile, plays, &mut may_go_on),
    };
    search.worker(0).lookahead.work += work;
    solution
}

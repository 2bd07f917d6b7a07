//! The move that a player is expected to make in a rollout: the best of the few that the policy likes best.

use crate::computer::lookahead::{Lookahead, Rated};
use crate::computer::options;
use crate::game::{State, Tile};

/// Rates `count` plain moves. None if the tile fits nowhere.
pub(super) fn best(
    lookahead: &mut Lookahead,
    state: &State,
    tile: Tile,
    count: usize,
) -> Option<Rated> {
    let better = |best: Rated, other: Rated| if other.lead > best.lead { other } else { best };
    let plain = lookahead.shortlist(state, tile, count).iter().copied().reduce(better)?;
    if !options::has_special_actions(state) {
        return Some(plain);
    }
    let banishments = state.frontier().iter().flat_map(|at| options::banishments(state, tile, at));
    let others = banishments.chain(options::specials(state, tile, plain.chosen.placement));
    let mut trial = lookahead.trial(state, tile);
    Some(others.map(|play| trial.rate(play)).fold(plain, better))
}

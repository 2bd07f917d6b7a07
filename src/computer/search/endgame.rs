//! The last tiles, worked out in full: every draw and every move, each player out for themselves.

use super::Search;
use crate::computer::budget::{Meter, cost};
use crate::computer::lookahead::Rated;
use crate::computer::outlook::Outlook;
use crate::computer::{evaluate, options, walk};
use crate::game::{Play, State, Tile};

/// The effort from which three tiles are worked out, rather than two.
const THREE_TILES: f32 = 5_000.0;

pub(super) fn is_within_reach(state: &State, meter: &Meter) -> bool {
    state.tiles_left() <= if meter.effort() < THREE_TILES { 2 } else { 3 }
}

/// The best of as many of the moves, from the first, as the budget allows.
pub(super) fn best(search: &mut Search, ranked: &[Rated]) -> Option<Play> {
    let (state, tile) = (search.state, search.tile);
    let mut may_go_on = |moves: usize| {
        search.lookahead.work += cost::MOVE * moves as u64;
        search.spent() < 1.0
    };
    let outlooks = ranked
        .iter()
        .map_while(|it| Some((it.chosen, after(state, tile, it.chosen, &mut may_go_on)?)));
    let is_better = |a: &Outlook, b: &Outlook| a.compare(b, state.to_move()).is_gt();
    let best =
        outlooks.reduce(|best, other| if is_better(&other.1, &best.1) { other } else { best });
    best.map(|(chosen, _)| chosen)
}

/// What a play leads to. `may_go_on` is told how many moves are to be tried next, and can give up.
pub(super) fn after(
    state: &State,
    tile: Tile,
    play: Play,
    may_go_on: &mut impl FnMut(usize) -> bool,
) -> Option<Outlook> {
    let mut after = *state;
    walk::play_on(&mut after, tile, play);
    solve(&after, may_go_on)
}

fn solve(state: &State, may_go_on: &mut impl FnMut(usize) -> bool) -> Option<Outlook> {
    if state.tiles_left() == 0 {
        return Some(Outlook::of(state, &evaluate::final_scores(state)));
    }
    let (mut mean, mut drawn, mut after) = (Outlook::default(), 0.0, Box::new(*state));
    for (tile, copies) in state.drawable() {
        let (plays, mut best) = (options::promising(state, tile), None::<Outlook>);
        may_go_on(plays.len()).then_some(())?;
        for play in plays {
            walk::follow(&mut after, state, tile, play);
            let outlook = solve(&after, may_go_on)?;
            best =
                best.filter(|it| it.compare(&outlook, state.to_move()).is_ge()).or(Some(outlook));
        }
        let best = best.or_else(|| {
            after.copy_from(state);
            after.discard(tile).expect("it fits nowhere");
            solve(&after, may_go_on)
        })?;
        drawn += f32::from(copies);
        mean.blend(&best, f32::from(copies) / drawn);
    }
    Some(mean)
}

//! Three players or more, each out for themselves. No move can be ruled out unseen.

use super::Solution;
use crate::computer::outlook::Outlook;
use crate::computer::search::Weighed;
use crate::computer::{evaluate, options, walk};
use crate::game::{Play, State, Tile};

/// `may_go_on` is told how many moves are to be tried next, and can give up.
pub(super) fn rank(
    state: &State,
    tile: Tile,
    plays: &[Play],
    may_go_on: &mut impl FnMut(u64) -> bool,
) -> Solution {
    let mut after = Box::new(*state);
    let weighed = |&chosen: &Play| {
        walk::follow(&mut after, state, tile, chosen);
        Some(Weighed { chosen, outlook: expected(&after, may_go_on)?, draws: None })
    };
    let mut moves: Vec<Weighed> = plays.iter().map_while(weighed).collect();
    moves.sort_by(|a, b| b.outlook.compare(&a.outlook, state.to_move()));
    Solution { is_whole: moves.len() == plays.len(), moves }
}

fn expected(state: &State, may_go_on: &mut impl FnMut(u64) -> bool) -> Option<Outlook> {
    if state.tiles_left() == 0 {
        return Some(Outlook::of(state, &evaluate::final_scores(state)));
    }
    let (mut mean, mut drawn, mut after) = (Outlook::default(), 0.0, Box::new(*state));
    for (tile, copies) in state.drawable() {
        let (plays, mut best) = (options::promising(state, tile), None::<Outlook>);
        may_go_on(2 * plays.len() as u64).then_some(())?;
        for play in plays {
            walk::follow(&mut after, state, tile, play);
            let outlook = expected(&after, may_go_on)?;
            best =
                best.filter(|it| it.compare(&outlook, state.to_move()).is_ge()).or(Some(outlook));
        }
        let best = best.or_else(|| {
            after.copy_from(state);
            after.discard(tile).expect("it fits nowhere");
            expected(&after, may_go_on)
        })?;
        drawn += f32::from(copies);
        mean.blend(&best, f32::from(copies) / drawn);
    }
    Some(mean)
}

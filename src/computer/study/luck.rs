//! What a draw gave or took.

use super::analysis::hundredths;
use crate::computer::evaluate::FITTED;
use crate::computer::lookahead::Lookahead;
use crate::game::{State, Tile};

/// The kinds of tile in the base game. Of a box with more, so many are sampled at even steps.
const MOST_KINDS: usize = 24;

/// The lead after the best move with the tile `drawn`, less its mean over the tiles that could have
/// come. Both are rated at first sight, so that luck adds up to nothing in the long run.
pub(super) fn luck(state: &State, drawn: Tile) -> f32 {
    let mut lookahead = Lookahead::new(&FITTED, state);
    let mut best = |tile| Some(lookahead.ranked(state, tile).first()?.lead);
    let (mut sum, mut count) = (0.0, 0.0);
    for (tile, copies) in sample(state) {
        // One that fits nowhere would have been drawn again.
        if let Some(lead) = best(tile) {
            sum += f32::from(copies) * lead;
            count += f32::from(copies);
        }
    }
    best(drawn).filter(|_| count > 0.0).map_or(0.0, |lead| hundredths(lead - sum / count))
}

fn sample(state: &State) -> Vec<(Tile, u8)> {
    let kinds: Vec<(Tile, u8)> = state.drawable().collect();
    if kinds.len() <= MOST_KINDS {
        return kinds;
    }
    let copies = kinds.iter().flat_map(|&(tile, copies)| (0..copies).map(move |_| tile));
    let copies: Vec<Tile> = copies.collect();
    let middle = |step| (2 * step + 1) * copies.len() / (2 * MOST_KINDS);
    (0..MOST_KINDS).map(|step| (copies[middle(step)], 1)).collect()
}

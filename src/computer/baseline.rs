//! The two players that the others are measured against.

use rand::{Rng, RngExt, seq::IteratorRandom};

use crate::game::{Move, State, Tile};

pub(super) fn random(state: &State, tile: Tile, rng: &mut impl Rng) -> Option<Move> {
    let placement = state.placements(tile).choose(rng)?;
    let follower = state.followers(tile, placement).map(Some).chain([None]).choose(rng)?;
    Some(Move { placement, follower })
}

pub(super) fn greedy(state: &State, tile: Tile, rng: &mut impl Rng) -> Option<Move> {
    let seat = state.to_move();
    best(state, tile, |after| {
        let scores = after.final_scores();
        let rivals = after.seats().filter(|&rival| rival != seat);
        let best_rival = rivals.map(|rival| scores[rival.index()]).max().unwrap_or(0);
        f32::from(scores[seat.index()]) - f32::from(best_rival) + rng.random::<f32>() / 2.0
    })
}

/// The move that leads to the state of the highest value.
pub(super) fn best(
    state: &State,
    tile: Tile,
    mut value: impl FnMut(&State) -> f32,
) -> Option<Move> {
    let moves = state.placements(tile).flat_map(|placement| {
        let followers = state.followers(tile, placement).map(Some).chain([None]);
        followers.map(move |follower| Move { placement, follower })
    });
    let valued = moves.filter_map(|chosen| {
        let mut after = *state;
        after.play(tile, chosen, |_| ()).ok()?;
        Some((value(&after), chosen))
    });
    valued.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, chosen)| chosen)
}

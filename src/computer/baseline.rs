//! The two players that the others are measured against.

use rand::{Rng, RngExt, seq::IteratorRandom};

use crate::game::{Follower, Move, Placement, State, Tile, ones};

/// Enough that a tile which fits one time in five is almost always placed by guessing.
const GUESSES: usize = 32;

#[inline]
pub(super) fn random(state: &State, tile: Tile, rng: &mut impl Rng) -> Option<Move> {
    // Guessing until a placement fits is as uniform as listing them all, and much quicker.
    let (frontier, rotations) = (state.frontier(), tile.rotations());
    let mut guesses = (0..GUESSES).map(|_| {
        let bits = rng.next_u64();
        let scaled = |bits: u32, count: usize| ((u64::from(bits) * count as u64) >> 32) as usize;
        let opening = &frontier[scaled((bits >> 32) as u32, frontier.len())];
        (opening, rotations[scaled(bits as u32, rotations.len())])
    });
    let guess = guesses.find(|&(opening, rotation)| state.fits(tile, rotation, opening));
    let (opening, rotation) = guess.or_else(|| {
        let Placement { cell, rotation } = state.placements(tile).choose(rng)?;
        Some((state.opening_at(cell)?, rotation))
    })?;
    let follower = match state.offered(tile, rotation, opening) {
        0 => None,
        offered => ones(offered).nth(rng.random_range(0..=offered.count_ones()) as usize),
    };
    let placement = Placement { cell: opening.cell, rotation };
    Some(Move { placement, follower: follower.map(Follower::from_bit) })
}

pub(super) fn greedy(state: &State, tile: Tile, rng: &mut impl Rng) -> Option<Move> {
    let (seat, mut after) = (state.to_move(), *state);
    state.moves(tile).max_by_key(|&chosen| {
        after.follow(state, tile, chosen);
        let scores = after.final_scores();
        let rivals = after.seats().filter(|&rival| rival != seat);
        let best_rival = rivals.map(|rival| scores[rival.index()]).max().unwrap_or(0);
        (i32::from(scores[seat.index()]) - i32::from(best_rival), rng.next_u32())
    })
}

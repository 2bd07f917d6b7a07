//! The two players that the others are measured against.

use rand::{Rng, RngExt, seq::IteratorRandom};

use super::options::has_special_actions;
use crate::game::{
    Action, Follower, Opening, Placement, Play, Rotation, State, Tile, TileAction, ones,
};

/// Enough that a tile which fits one time in five is almost always placed by guessing.
const GUESSES: usize = 32;

/// Any placement, then anything that may be done with it, or nothing.
#[inline(always)]
pub(super) fn random(state: &State, tile: Tile, rng: &mut impl Rng) -> Option<Play> {
    let (opening, rotation) = any_fit(state, tile, rng)?;
    let placement = Placement { cell: opening.cell, rotation };
    let tile_action = match state.offered(tile, rotation, opening) {
        _ if has_special_actions(state) => any_tile_action(state, tile, placement, rng),
        0 => None,
        offered => {
            let bit = ones(offered).nth(rng.random_range(0..=offered.count_ones()) as usize);
            bit.map(|bit| TileAction::Place(Follower::from_bit(bit)))
        }
    };
    Some(Play { placement, tile_action })
}

#[inline(never)]
fn any_tile_action(
    state: &State,
    tile: Tile,
    at: Placement,
    rng: &mut impl Rng,
) -> Option<TileAction> {
    std::iter::once(None).chain(state.tile_actions(tile, at).map(Some)).choose(rng)?
}

/// Guessing until a placement fits is as uniform as listing them all, and much quicker.
#[inline(always)]
fn any_fit<'a>(
    state: &'a State,
    tile: Tile,
    rng: &mut impl Rng,
) -> Option<(&'a Opening, Rotation)> {
    let guessed = if state.is_river_open() {
        guess(state, tile, rng, |opening, rotation| state.fits(tile, rotation, opening))
    } else {
        // With no call and no panic in the loop, the generator stays in registers.
        let faces = Rotation::ALL.map(|rotation| tile.face(rotation).sides);
        guess(state, tile, rng, |opening, rotation| opening.fits(faces[rotation as usize]))
    };
    if guessed.is_some() {
        return guessed;
    }
    let Placement { cell, rotation } = state.placements(tile).choose(rng)?;
    Some((state.opening_at(cell)?, rotation))
}

#[inline(always)]
fn guess<'a>(
    state: &'a State,
    tile: Tile,
    rng: &mut impl Rng,
    fits: impl Fn(&Opening, Rotation) -> bool,
) -> Option<(&'a Opening, Rotation)> {
    let (frontier, rotations) = (state.frontier(), tile.rotations().len());
    let scaled = |bits: u32, count: usize| ((u64::from(bits) * count as u64) >> 32) as usize;
    for _ in 0..GUESSES {
        let bits = rng.next_u64();
        let opening = frontier.get(scaled((bits >> 32) as u32, frontier.len()))?;
        let rotation = Rotation::ALL[scaled(bits as u32, rotations) % 4];
        if fits(opening, rotation) {
            return Some((opening, rotation));
        }
    }
    None
}

pub(super) fn greedy(state: &State, tile: Tile, rng: &mut impl Rng) -> Option<Play> {
    greediest(state, Some(tile), state.plays(tile), Action::Tile, rng)
}

/// The choice with the best lead if the game ended right after it.
pub(super) fn greediest<T: Copy>(
    state: &State,
    hand: Option<Tile>,
    choices: impl Iterator<Item = T>,
    action: impl Fn(T) -> Action,
    rng: &mut impl Rng,
) -> Option<T> {
    let (seat, mut after) = (state.decider(), *state);
    choices.max_by_key(|&chosen| {
        after.copy_from(state);
        after.play(hand, action(chosen), |_| ()).expect("the action was listed as legal");
        let scores = after.final_scores();
        let rivals = after.seats().filter(|&rival| rival != seat);
        let best_rival = rivals.map(|rival| scores[rival.index()]).max().unwrap_or(0);
        (i32::from(scores[seat.index()]) - i32::from(best_rival), rng.next_u32())
    })
}

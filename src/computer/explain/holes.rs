//! What the tiles left could do at an empty cell, counted one by one.

use crate::game::{
    Cell, Event, FeatureId, Move, Placement, Seat, Side, Standing, State, Tile, ones,
};

/// The empty cells that the feature under a piece needs, of those that a tile on `cell` touches.
pub(super) fn beside<'a>(
    state: &'a State,
    piece: &Standing,
    cell: Cell,
) -> impl Iterator<Item = Cell> + use<'a> {
    let ((id, feature), home) = (state.whole(piece.feature), piece.cell);
    let is_needed = move |&hole: &Cell| {
        state.opening_at(hole).is_some_and(|it| match feature.kind().is_cloister() {
            true => hole.is_near(home),
            false => ones(it.ports).any(|port| state.whole(it.waiting[port]).0 == id),
        })
    };
    Side::ALL.into_iter().map(move |side| cell.beside(side)).filter(is_needed)
}

/// How many of the tiles left fit a cell. None unless it is empty and beside the map.
pub(super) fn fitting(state: &State, hole: Cell) -> Option<u8> {
    let opening = state.opening_at(hole)?;
    Some(count(state, |tile| tile.rotations().iter().any(|&it| opening.fits(tile.face(it).sides))))
}

/// How many of the tiles left, laid on a cell, would give `seat` a share of a feature.
pub(super) fn joining(state: &State, hole: Cell, feature: FeatureId, seat: Seat) -> u8 {
    let mut after = Box::new(*state);
    count(state, |tile| {
        tile.rotations().iter().any(|&rotation| {
            let (chosen, mut paid) = (Move { placement: Placement { cell: hole, rotation }, follower: None }, Vec::new());
            after.copy_from(state);
            let is_legal = after.play(tile, chosen, |it| paid.push(it)).is_ok();
            let (id, joined) = after.whole(feature);
            let is_paid = |it: &Event| matches!(it, Event::Scored(award) if award.feature == Some(id) && award.to.contains(seat));
            is_legal && (joined.holders().contains(seat) || paid.iter().any(is_paid))
        })
    })
}

fn count(state: &State, mut counts: impl FnMut(Tile) -> bool) -> u8 {
    Tile::up_to_last_of(state.rules())
        .filter(|&tile| state.left(tile) > 0 && counts(tile))
        .map(|tile| state.left(tile))
        .sum()
}

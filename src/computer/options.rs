//! The plays worth rating. A portal alone can offer thousands, most of them alike.

use super::evaluate::worth;
use crate::game::{
    Expansion, Mark, Opening, Placement, Play, Reach, Site, State, Tile, TileAction,
};

/// How many of the features that a portal leads to are tried.
const EXITS: usize = 6;

/// Whether a player of this game can do more with a tile than put a piece on it.
#[inline]
pub(super) fn has_special_actions(state: &State) -> bool {
    state.rules().has(Expansion::Abbot) || state.rules().has(Expansion::Dragon)
}

/// The plays at an opening that send someone home by the princess.
pub(super) fn banishments(state: &State, tile: Tile, opening: &Opening) -> Vec<Play> {
    let fits = |&&rotation: &&_| tile.princess().is_some() && state.fits(tile, rotation, opening);
    let plays = tile.rotations().iter().filter(fits).flat_map(|&rotation| {
        let placement = Placement { cell: opening.cell, rotation };
        let tile_actions = state
            .tile_actions_elsewhere(tile, placement)
            .filter(|it| matches!(it, TileAction::Princess(_)));
        tile_actions.map(move |tile_action| Play { placement, tile_action: Some(tile_action) })
    });
    plays.collect()
}

/// The plays whose tile action hardly depends on the placement: the recall, the fairy, and the portal to
/// the features that look best.
pub(super) fn specials(
    state: &State,
    tile: Tile,
    placement: Placement,
) -> impl Iterator<Item = Play> {
    let mut exits = Vec::new();
    if tile.mark() == Some(Mark::Portal) {
        exits = state.choices(tile, placement, Reach::Portal);
        let points =
            |site: &Site| state.feature_at(site.cell, site.position).map(|id| worth(state, id));
        exits.sort_by_cached_key(|site| points(site).map(|points| (-10.0 * points) as i32));
        exits.truncate(EXITS);
    }
    let tile_actions =
        state.tile_actions_elsewhere(tile, placement).filter(move |tile_action| match tile_action
            .reach()
        {
            None | Some((Reach::Fairy, _)) => true,
            Some((Reach::Princess, _)) => false,
            Some((Reach::Portal, site)) => exits.contains(&site),
        });
    tile_actions.map(move |tile_action| Play { placement, tile_action: Some(tile_action) })
}

/// The plain moves, and for each placement the banishments and the other special actions.
pub(super) fn promising(state: &State, tile: Tile) -> Vec<Play> {
    let mut plays: Vec<Play> = state.moves(tile).map(Play::from).collect();
    if has_special_actions(state) {
        plays.extend(state.frontier().iter().flat_map(|opening| banishments(state, tile, opening)));
        plays.extend(state.placements(tile).flat_map(|placement| specials(state, tile, placement)));
    }
    plays
}

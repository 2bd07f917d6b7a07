//! The plays worth rating. A portal alone can offer thousands, most of them alike.

use super::evaluate::worth;
use crate::game::{
    Deed, Expansion, FeatureId, Follower, Opening, Piece, Placement, Play, Site, State, Tile,
};

/// How many of the features that a portal leads to are tried.
const EXITS: usize = 6;

/// Which plays a computer may choose from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// Those that a [`Move`](crate::game::Move) can say.
    Plain,
    All,
}

impl Scope {
    /// Whether there can be more to this game than plain moves.
    #[inline]
    pub fn is_wide(self, state: &State) -> bool {
        let rules = state.rules();
        self == Self::All && (rules.has(Expansion::Abbot) || rules.has(Expansion::Dragon))
    }
}

/// The plays at an opening that send someone home by the princess.
pub(super) fn banishments(state: &State, tile: Tile, opening: &Opening) -> Vec<Play> {
    let fits = |&&rotation: &&_| tile.princess().is_some() && state.fits(tile, rotation, opening);
    let plays = tile.rotations().iter().filter(fits).flat_map(|&rotation| {
        let placement = Placement { cell: opening.cell, rotation };
        let deeds =
            state.deeds_elsewhere(tile, placement).filter(|it| matches!(it, Deed::Princess(_)));
        deeds.map(move |deed| Play { placement, deed: Some(deed) })
    });
    plays.collect()
}

/// The plays whose deed hardly depends on the placement: the recall, the fairy, and the portal to
/// the features that look best, each by the tile furthest from the dragon.
pub(super) fn errands(
    state: &State,
    tile: Tile,
    placement: Placement,
) -> impl Iterator<Item = Play> {
    let mut deeds = Vec::new();
    let mut exits: Vec<(FeatureId, Site, Piece)> = Vec::new();
    let safety = |site: Site| state.dragon().map_or(0, |dragon| dragon.distance(site.cell));
    for deed in state.deeds_elsewhere(tile, placement) {
        match deed {
            Deed::Recall | Deed::Fairy(_) => deeds.push(deed),
            Deed::Place(_) | Deed::Princess(_) => (),
            Deed::Portal(cell, Follower { position, piece }) => {
                let Some(id) = state.feature_at(cell, position) else { continue };
                let site = Site { cell, position };
                match exits.iter_mut().find(|exit| (exit.0, exit.2) == (id, piece)) {
                    Some(exit) if safety(site) > safety(exit.1) => exit.1 = site,
                    Some(_) => (),
                    None => exits.push((id, site, piece)),
                }
            }
        }
    }
    exits.sort_by_cached_key(|&(id, ..)| (-10.0 * worth(state, id)) as i32);
    let pieces = 1 + usize::from(state.supply(state.to_move(), Piece::Big));
    let exits = exits.into_iter().take(EXITS * pieces);
    deeds.extend(exits.map(|(_, Site { cell, position }, piece)| {
        Deed::Portal(cell, Follower { position, piece })
    }));
    deeds.into_iter().map(move |deed| Play { placement, deed: Some(deed) })
}

/// The plain moves, and for each placement the banishments and the errands.
pub(super) fn promising(state: &State, tile: Tile) -> Vec<Play> {
    let mut plays: Vec<Play> = state.moves(tile).map(Play::from).collect();
    if Scope::All.is_wide(state) {
        plays.extend(state.frontier().iter().flat_map(|opening| banishments(state, tile, opening)));
        plays.extend(state.placements(tile).flat_map(|placement| errands(state, tile, placement)));
    }
    plays
}

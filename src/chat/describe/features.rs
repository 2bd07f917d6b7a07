//! What is unfinished on the board, and the fields that someone holds.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::prospect::gaps;
use super::tiles::place;
use super::{Claim, Describer};
use crate::game::{Cell, FeatureId, Kind, Spot, Tile};
use crate::words::{Line, say};

/// Of the features that nobody holds, so many of the largest are listed.
const MOST_FREE: usize = 8;
const MOST_GAPS: usize = 4;

impl Describer<'_> {
    /// A gap is also named by its spot, if the tile in `hand` fits there.
    pub fn features(&self, hand: Option<Tile>) -> Vec<Line> {
        let (language, state) = (self.language, self.state);
        let spots = hand.map(|tile| state.spots(tile)).unwrap_or_default();
        // Each is said to be where its first follower stands, or else at its oldest tile.
        let mut cells: BTreeMap<FeatureId, Cell> = BTreeMap::new();
        let parts =
            state.laid().iter().flat_map(|it| it.tile.positions().map(|(at, _)| (it.cell, at)));
        for (cell, position) in
            state.standing().iter().map(|it| (it.cell, it.position)).chain(parts)
        {
            if let Some(id) = state.feature_at(cell, position) {
                cells.entry(id).or_insert(cell);
            }
        }
        let unfinished = cells.into_iter().filter(|&(id, _)| !state.feature(id).is_finished());
        let (mut held, mut free): (Vec<_>, Vec<_>) =
            unfinished.partition(|&(id, _)| state.feature(id).is_occupied());
        held.sort_by_key(|&(id, cell)| {
            let feature = state.feature(id);
            (feature.holders().iter().next(), feature.kind(), cell)
        });
        free.retain(|&(id, _)| matches!(state.feature(id).kind(), Kind::Road | Kind::City));
        free.sort_by_key(|&(id, cell)| (Reverse(state.feature(id).tiles()), cell));
        let unlisted = free.len().saturating_sub(MOST_FREE);

        let mut lines = vec![say!(language, "said-features", any = !held.is_empty())];
        let listed = held.into_iter().chain(free.into_iter().take(MOST_FREE));
        lines.extend(listed.map(|(id, cell)| self.feature(id, cell, &spots)));
        lines
            .extend((unlisted > 0).then(|| say!(language, "said-more-features", count = unlisted)));
        lines.extend(self.figures());
        lines
    }

    fn feature(&self, id: FeatureId, cell: Cell, spots: &[Spot]) -> Line {
        let (language, feature) = (self.language, self.state.feature(id));
        let kind = feature.kind().name();
        let about = say!(
            language,
            "said-feature",
            kind = say!(language, "said-kind", kind = kind),
            place = place(language, cell),
            size = self.size(&feature, self.fields.of(self.state, id)),
            claim = self.claim(Claim::of(self.state, |seat| feature.strength(seat))),
        );
        let gap = |&cell: &Cell| match spots.iter().position(|spot| spot.cell == cell) {
            Some(index) => {
                say!(language, "said-gap", place = place(language, cell), spot = index + 1)
            }
            None => place(language, cell),
        };
        let gaps = gaps(self.state, id);
        let more = gaps.len().saturating_sub(MOST_GAPS);
        let more = (more > 0).then(|| say!(language, "said-more", count = more));
        let places = language.all_of(gaps.iter().take(MOST_GAPS).map(gap).chain(more));
        let open = (!gaps.is_empty()).then(|| say!(language, "said-open", places = places));
        Line::join([about].into_iter().chain(open), " ")
    }
}

//! What a searcher needs beyond the rules.

use rand::{Rng, seq::SliceRandom};

use super::{Feature, FeatureId, Opening, State};
use crate::game::{Cell, Tile};

impl State {
    /// The tiles left, in a random order in which they could be drawn.
    pub fn shuffled_deck(&self, rng: &mut impl Rng) -> Vec<Tile> {
        let mut deck = Vec::with_capacity(self.tiles_left());
        Tile::up_to_last_of(self.rules)
            .for_each(|tile| deck.extend(std::iter::repeat_n(tile, self.left(tile).into())));
        deck.shuffle(rng);
        self.order_deck(&mut deck, rng);
        deck
    }

    /// The tiles that could be drawn next, each with its number of copies.
    #[inline]
    pub(crate) fn drawable(&self) -> impl Iterator<Item = (Tile, u8)> {
        Tile::up_to_last_of(self.rules)
            .map(|tile| (tile, self.left(tile)))
            .filter(|&(tile, copies)| copies > 0 && self.can_draw(tile))
    }

    /// Like assignment, but quicker: it skips the room that neither state uses.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        // Naming every field makes a new one a compile error here.
        let Self {
            rules,
            seats,
            to_move,
            ref board,
            ref features,
            ref monasteries,
            ref standing,
            supply,
            scores,
            left,
            tiles_left,
            extras,
        } = *other;
        self.board.copy_from(board);
        self.features.copy_from(features);
        self.standing.copy_from(standing);
        (self.rules, self.seats, self.to_move) = (rules, seats, to_move);
        self.monasteries.copy_from(monasteries);
        (self.supply, self.scores) = (supply, scores);
        (self.left, self.tiles_left, self.extras) = (left, tiles_left, extras);
    }

    /// Whether the next tile must go on with the river.
    #[inline]
    pub(crate) fn is_river_open(&self) -> bool {
        self.extras.river.is_some()
    }

    #[inline]
    pub(crate) fn frontier(&self) -> &[Opening] {
        &self.board.frontier
    }

    #[inline]
    pub(crate) fn opening_at(&self, cell: Cell) -> Option<&Opening> {
        self.board.find(cell).ok().map(|index| &self.board.frontier[index])
    }

    /// The feature that a segment is now part of, and its id.
    #[inline]
    pub(crate) fn whole(&self, segment: FeatureId) -> (FeatureId, &Feature) {
        let root = self.features.root(segment);
        (root, &self.features[root])
    }

    /// The cities that a field borders, finished or not. One may come several times.
    pub(crate) fn bordered_cities(&self, field: &Feature) -> impl Iterator<Item = &Feature> {
        self.features.cities(field.members).map(|city| &self.features[city])
    }
}

//! What a searcher needs beyond the rules.

use rand::{Rng, seq::SliceRandom};

use super::{Feature, FeatureId, Opening, State};
use crate::game::{Cell, Move, Tile, expansion::river};

impl State {
    /// The tiles left, in a random order in which they could be drawn.
    pub fn shuffled_deck(&self, rng: &mut impl Rng) -> Vec<Tile> {
        let mut deck = Vec::with_capacity(self.tiles_left());
        Tile::all().for_each(|tile| deck.extend(std::iter::repeat_n(tile, self.left(tile).into())));
        deck.shuffle(rng);
        self.put_river_first(&mut deck);
        deck
    }

    /// The tiles that could be drawn next, each with its number of copies.
    #[inline]
    pub(crate) fn drawable(&self) -> impl Iterator<Item = (Tile, u8)> {
        Tile::all().zip(self.left).filter(|&(tile, copies)| copies > 0 && self.can_draw(tile))
    }

    pub(crate) fn put_river_first(&self, deck: &mut [Tile]) {
        if self.river.is_some() {
            deck.sort_by_key(|&tile| river::stage(tile));
        }
    }

    /// Becomes the state that a legal move leads to from `before`.
    pub(crate) fn follow(&mut self, before: &Self, tile: Tile, chosen: Move) {
        self.copy_from(before);
        self.play(tile, chosen, |_| ()).expect("the move was listed as legal");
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
            monasteries,
            ref standing,
            supply,
            scores,
            left,
            tiles_left,
            river,
            trade,
        } = *other;
        self.board.copy_from(board);
        self.features.copy_from(features);
        self.standing.copy_from(standing);
        (self.rules, self.seats, self.to_move) = (rules, seats, to_move);
        (self.monasteries, self.supply, self.scores) = (monasteries, supply, scores);
        (self.left, self.tiles_left, self.river, self.trade) = (left, tiles_left, river, trade);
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

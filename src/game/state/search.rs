//! What a searcher needs beyond the rules.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use rand::{Rng, seq::SliceRandom};

use super::{Feature, FeatureId, Opening, State};
use crate::game::{Cell, Follower, Move, Placement, Rotation, Tile, ones};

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
            ties,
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
        (self.rules, self.ties, self.seats, self.to_move) = (rules, ties, seats, to_move);
        self.monasteries.copy_from(monasteries);
        (self.supply, self.scores) = (supply, scores);
        (self.left, self.tiles_left, self.extras) = (left, tiles_left, extras);
    }

    /// Gives `sink` the plain moves, but only one of those that have the same effect. Followers do
    /// if they come to stand on one feature, unless the dragon is in play. So do placements of the
    /// last tile that join the same features, and there a follower is never worse than none.
    pub(crate) fn distinct_moves(&self, tile: Tile, mut sink: impl FnMut(Move)) {
        let (is_last, mut effects) = (self.tiles_left == 1, Vec::new());
        for opening in self.frontier() {
            for &rotation in tile.rotations().iter().filter(|&&it| self.fits(tile, it, opening)) {
                if is_last {
                    let effect = self.last_effect(tile, rotation, opening);
                    if effects.contains(&effect) {
                        continue;
                    }
                    effects.push(effect);
                }
                let placement = Placement { cell: opening.cell, rotation };
                let mut offered = self.offered(tile, rotation, opening);
                if offered.count_ones() > 1 {
                    offered &=
                        !u64::from_le_bytes([self.repeated_positions(tile, rotation, opening); 8]);
                }
                if offered == 0 || !is_last {
                    sink(Move { placement, follower: None });
                }
                ones(offered).for_each(|bit| {
                    sink(Move { placement, follower: Some(Follower::from_bit(bit)) })
                });
            }
        }
    }

    /// One bit for each position that touches the same feature as an earlier one does.
    fn repeated_positions(&self, tile: Tile, rotation: Rotation, at: &Opening) -> u8 {
        let (segments, root) =
            (tile.face(rotation).segments, |port: usize| self.features.root(at.waiting[port]));
        let repeats = |&port: &usize| {
            ones(at.ports).any(|it| segments[it] < segments[port] && root(it) == root(port))
        };
        ones(at.ports).filter(repeats).fold(0, |bits, port| bits | 1 << segments[port])
    }

    /// A hash of what a placement joins, and of the monasteries to which it adds.
    fn last_effect(&self, tile: Tile, rotation: Rotation, at: &Opening) -> u64 {
        let (segments, hash) =
            (tile.face(rotation).segments, |it: (u8, usize)| FixedState::default().hash_one(it));
        let joined = ones(at.ports)
            .map(|port| (segments[port], self.features.root(at.waiting[port]).index()));
        let near = self.monasteries.iter().filter(|(cell, _)| cell.is_near(at.cell));
        let own = tile.monastery().map(|_| (u8::MAX - 1, self.board.empty_round(at.cell).into()));
        joined
            .chain(near.map(|(_, id)| (u8::MAX, id.index())))
            .chain(own)
            .map(hash)
            .fold(0, u64::wrapping_add)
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

//! Laying a tile: its segments join the features they touch.

use super::{Feature, FeatureId, Laid, Opening, State};
use crate::game::{Kind, Position, Rotation, Tile, ones};

impl State {
    /// Lays a tile that fits an opening, and says whether it finishes anything. Nothing is scored.
    #[inline]
    pub(super) fn lay(&mut self, tile: Tile, rotation: Rotation, opening: usize) -> (Laid, bool) {
        let at = &self.board.frontier[opening];
        let first = self.features.create(tile, self.board.laid.len());
        let (laid, face) = (Laid { tile, cell: at.cell, rotation, first }, tile.face(rotation));
        let mut finishes = false;
        for &(cell, id) in self.monasteries.iter() {
            let (monastery, near) = (&mut self.features[id], cell.is_near(at.cell));
            monastery.open -= u8::from(near);
            finishes |= near & (monastery.open == 0);
        }
        if let Some(position) = tile.monastery() {
            let (id, open) = (laid.segment(position.index()), self.board.empty_round(at.cell));
            self.features[id].open = open;
            self.monasteries.push((at.cell, id));
            finishes |= open == 0;
        }
        for port in ones(at.ports) {
            let ours = laid.segment(face.segments[port].into());
            let joined = self.features.join(ours, at.waiting[port]);
            self.features[joined].close_port();
            finishes |= self.features[joined].is_finished();
        }
        self.board.fill(opening, laid);
        self.take_from_box(tile);
        (laid, finishes)
    }

    /// One bit for each position that would be on a feature with no follower if the tile were laid.
    #[inline]
    pub(super) fn free_positions(&self, tile: Tile, rotation: Rotation, at: &Opening) -> u8 {
        let face = tile.face(rotation);
        let taken = ones(at.ports).fold(0, |taken, port| {
            let occupied = self.features[self.features.root(at.waiting[port])].is_occupied();
            taken | u8::from(occupied) << face.segments[port]
        });
        let all = u8::MAX >> (Tile::MOST_SEGMENTS - tile.segments().len());
        all & !if taken == 0 { 0 } else { self.joined_with(taken, tile, rotation, at) }
    }

    /// The feature that a position would be part of if the tile were laid, without laying it.
    /// Only its kind, its followers and whether it is finished are to be relied on.
    pub(super) fn would_be(
        &self,
        tile: Tile,
        rotation: Rotation,
        at: &Opening,
        position: Position,
    ) -> Feature {
        let alone = |index: usize| Feature::of(tile.segments()[index]);
        let mut feature = alone(position.index());
        if feature.kind() == Kind::Monastery {
            feature.open = self.board.empty_round(at.cell);
        }
        let segments = self.joined_with(1 << position.0, tile, rotation, at);
        ones(segments & !(1 << position.0)).for_each(|other| feature.absorb(&alone(other)));
        let contacts =
            || self.contacts(tile, rotation, at).filter(|(ours, _)| segments & ours != 0);
        for (index, (_, theirs)) in contacts().enumerate() {
            if contacts().take(index).all(|(_, earlier)| earlier != theirs) {
                feature.absorb(&self.features[theirs]);
            }
            feature.close_port();
        }
        feature
    }

    /// A set of the tile's segments, with those that the map would join to them.
    fn joined_with(&self, mut segments: u8, tile: Tile, rotation: Rotation, at: &Opening) -> u8 {
        let contacts = self.contacts(tile, rotation, at);
        loop {
            let before = segments;
            for (_, theirs) in contacts.clone().filter(|(ours, _)| before & ours != 0) {
                for (ours, other) in contacts.clone() {
                    segments |= ours * u8::from(other == theirs);
                }
            }
            if segments == before {
                return segments;
            }
        }
    }

    /// The bit of each segment of the tile that touches the map, with the feature it touches.
    fn contacts(
        &self,
        tile: Tile,
        rotation: Rotation,
        at: &Opening,
    ) -> impl Iterator<Item = (u8, FeatureId)> + Clone {
        let face = tile.face(rotation);
        ones(at.ports).map(|port| (1 << face.segments[port], self.features.root(at.waiting[port])))
    }
}

//! Laying a tile: its segments join the features they touch.

use super::{Feature, FeatureId, Laid, State};
use crate::game::expansion::PlacedTile;
use crate::game::{Cell, Position, Rotation, Tile, ones};

impl State {
    /// Lays a tile that fits an opening, and says whether it finishes anything. Nothing is scored.
    #[inline(always)]
    pub(super) fn lay(&mut self, tile: Tile, rotation: Rotation, opening: usize) -> (Laid, bool) {
        let at = &self.board.frontier[opening];
        let first = self.features.create(tile);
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
            let joined = &mut self.features[joined];
            joined.close_port();
            finishes |= joined.is_finished();
        }
        self.board.fill(opening, laid);
        self.take_from_box(tile);
        (laid, finishes)
    }

    /// One bit for each position that would be on a feature with no follower if the tile were laid.
    #[inline(always)]
    pub(super) fn free_positions(&self, fit: PlacedTile) -> u8 {
        let PlacedTile { tile, rotation, opening: at } = fit;
        let face = tile.face(rotation);
        let (mut taken, mut touching_free) = (0, 0);
        for port in ones(at.ports) {
            let occupied = self.features[self.features.root(at.waiting[port])].is_occupied();
            taken |= u8::from(occupied) << face.segments[port];
            touching_free |= u8::from(!occupied) << face.segments[port];
        }
        let all = u8::MAX >> (Tile::MOST_SEGMENTS - tile.segments().len());
        // Only through a free feature can a taken segment take another.
        all & !if taken & touching_free == 0 { taken } else { self.joined_with(taken, fit) }
    }

    /// The feature that a position would be part of if the tile were laid, without laying it.
    /// Only its kind, its followers and whether it is finished are to be relied on.
    pub(in crate::game) fn would_be(&self, fit: PlacedTile, position: Position) -> Feature {
        let alone = |index: usize| Feature::of(fit.tile.segments()[index]);
        let mut feature = alone(position.index());
        if feature.kind().is_cloister() {
            feature.open = self.board.empty_round(fit.opening.cell);
        }
        let segments = self.joined_with(1 << position.0, fit);
        ones(segments & !(1 << position.0)).for_each(|other| feature.absorb(&alone(other)));
        let contacts = || self.contacts(fit).filter(|(ours, _)| segments & ours != 0);
        for (index, (_, theirs)) in contacts().enumerate() {
            if contacts().take(index).all(|(_, earlier)| earlier != theirs) {
                feature.absorb(&self.features[theirs]);
            }
            feature.close_port();
        }
        feature
    }

    /// [`State::would_be`], for a segment that is on the map, on `cell`.
    pub(in crate::game) fn would_become(
        &self,
        fit: PlacedTile,
        cell: Cell,
        segment: FeatureId,
    ) -> Feature {
        let (id, &(mut feature)) = self.whole(segment);
        if feature.kind().is_cloister() {
            feature.open -= u8::from(cell.is_near(fit.opening.cell));
        } else if let Some((ours, _)) = self.contacts(fit).find(|&(_, theirs)| theirs == id) {
            return self.would_be(fit, Position(ours.trailing_zeros() as u8));
        }
        feature
    }

    /// Whether a position would be part of a feature on the map if the tile were laid.
    pub(in crate::game) fn would_join(
        &self,
        fit: PlacedTile,
        position: Position,
        id: FeatureId,
    ) -> bool {
        let segments = self.joined_with(1 << position.0, fit);
        self.contacts(fit).any(|(ours, theirs)| segments & ours != 0 && theirs == id)
    }

    /// A set of the tile's segments, with those that the map would join to them.
    fn joined_with(&self, mut segments: u8, fit: PlacedTile) -> u8 {
        let contacts = self.contacts(fit);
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
        PlacedTile { tile, rotation, opening: at }: PlacedTile,
    ) -> impl Iterator<Item = (u8, FeatureId)> + Clone {
        let face = tile.face(rotation);
        ones(at.ports).map(|port| (1 << face.segments[port], self.features.root(at.waiting[port])))
    }
}

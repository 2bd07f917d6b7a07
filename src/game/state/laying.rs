//! Laying a tile: its segments join the features they touch.

use arrayvec::ArrayVec;

use super::{Feature, FeatureId, Laid, State, board::Opening};
use crate::game::{Kind, Position, Rotation, Side, Tile};

/// A segment of a new tile, and a feature of the map that it touches.
type Contact = (Position, FeatureId);

impl State {
    /// Lays a tile that fits an opening. Nothing is scored.
    pub(super) fn lay(&mut self, tile: Tile, rotation: Rotation, opening: usize) -> Laid {
        let at = self.board.frontier[opening];
        let mut features = [FeatureId::default(); Tile::MOST_SEGMENTS];
        for (cell, monastery) in self.monasteries.iter() {
            self.features[*monastery].open -= u8::from(cell.is_near(at.cell));
        }
        for (position, _) in tile.positions() {
            let mut alone = self.alone(tile, position, &at);
            for city in tile.segments()[position.index()].cities() {
                alone.members |= 1 << features[city.index()].0;
            }
            features[position.index()] = self.features.create(alone);
            if alone.kind() == Kind::Monastery {
                self.monasteries.push((at.cell, features[position.index()]));
            }
        }
        for (position, theirs) in self.contacts(tile, rotation, &at) {
            let ours = self.features.root(features[position.index()]);
            let joined = self.features.join(ours, self.features.root(theirs));
            self.features[joined].close_side();
        }
        let laid = Laid { tile, cell: at.cell, rotation, features };
        self.board.fill(opening, laid);
        self.take_from_box(tile);
        laid
    }

    /// The feature that a position would be part of if the tile were laid, without laying it.
    /// A field's cities are left incomplete.
    pub(super) fn would_be(
        &self,
        tile: Tile,
        rotation: Rotation,
        at: &Opening,
        position: Position,
    ) -> Feature {
        let mut feature = self.alone(tile, position, at);
        let mut contacts = self.contacts(tile, rotation, at);
        let mut segments = 1u8 << position.0;
        let mut roots = ArrayVec::<FeatureId, 12>::new();
        // Two segments of the tile may be joined through the map, so follow contacts both ways.
        while let Some(next) = (contacts.iter())
            .position(|(ours, theirs)| segments & 1 << ours.0 != 0 || roots.contains(theirs))
        {
            let (ours, theirs) = contacts.swap_remove(next);
            if segments & 1 << ours.0 == 0 {
                segments |= 1 << ours.0;
                feature.absorb(&self.alone(tile, ours, at));
            }
            if !roots.contains(&theirs) {
                roots.push(theirs);
                feature.absorb(&self.features[theirs]);
            }
            feature.close_side();
        }
        feature
    }

    fn alone(&self, tile: Tile, position: Position, at: &Opening) -> Feature {
        let mut feature = Feature::of(tile.segments()[position.index()], self.board.laid.len());
        if feature.kind() == Kind::Monastery {
            feature.open = self.board.empty_round(at.cell);
        }
        feature
    }

    fn contacts(&self, tile: Tile, rotation: Rotation, at: &Opening) -> ArrayVec<Contact, 12> {
        let ours = tile.face(rotation);
        let mut contacts = ArrayVec::new();
        for side in Side::ALL {
            let Some(neighbour) = at.neighbours[side as usize] else { continue };
            let neighbour = &self.board.laid[usize::from(neighbour)];
            let theirs = neighbour.tile.face(neighbour.rotation);
            let mut meet = |ours: Option<Position>, theirs: Option<Position>| {
                if let (Some(ours), Some(theirs)) = (ours, theirs) {
                    contacts.push((ours, self.features.root(neighbour.features[theirs.index()])));
                }
            };
            meet(ours.at_side[side as usize], theirs.at_side[side.opposite() as usize]);
            for half in side.halves() {
                meet(ours.at_half[half as usize], theirs.at_half[half.opposite() as usize]);
            }
        }
        contacts
    }
}

impl Feature {
    /// Two open sides have met.
    fn close_side(&mut self) {
        if self.kind() != Kind::Field {
            self.open -= 2;
        }
    }
}

//! Pieces go on the map, and come home.

use super::{FeatureId, Laid, Standing, State};
use crate::game::{Follower, Piece, Seat};

impl State {
    /// A player's piece of a kind of which they have one, if it is on the map.
    #[inline]
    pub(crate) fn find(&self, seat: Seat, piece: Piece) -> Option<Standing> {
        if self.supply(seat, piece) == self.rules.pieces(piece) {
            return None;
        }
        self.standing.iter().find(|it| it.seat == seat && it.piece == piece).copied()
    }

    /// The feature where such a piece stands.
    #[inline]
    pub(crate) fn feature_under(&self, seat: Seat, piece: Piece) -> Option<FeatureId> {
        self.find(seat, piece).map(|standing| self.features.root(standing.feature))
    }

    pub(in crate::game) fn place(&mut self, laid: Laid, Follower { position, piece }: Follower) {
        let (seat, feature) = (self.to_move, self.features.root(laid.segment(position.index())));
        self.supply[seat.index()][piece as usize] -= 1;
        self.features[feature].add(seat, piece);
        self.standing.push(Standing { seat, piece, cell: laid.cell, position, feature });
    }

    /// Returns the pieces that `goes` picks to their owners, and tells `gone` of each.
    #[inline]
    pub(in crate::game) fn send_home(
        &mut self,
        goes: impl Fn(&Self, &Standing) -> bool,
        mut gone: impl FnMut(Standing),
    ) {
        for index in (0..self.standing.len()).rev() {
            if goes(self, &self.standing[index]) {
                let standing = self.standing.swap_remove(index);
                let feature = self.features.root(standing.feature);
                self.features[feature].remove(standing.seat, standing.piece);
                self.supply[standing.seat.index()][standing.piece as usize] += 1;
                self.extras.figures.see_off(&standing);
                gone(standing);
            }
        }
    }
}

//! A turn: lay the tile, place a piece, score what is finished, pass the turn.

use arrayvec::ArrayVec;

use super::{FeatureId, Laid, Standing, State};
use crate::game::{Event, Follower, IllegalMove, Move, Piece, Seat, Tile};

impl State {
    /// Plays a move with `tile` for the player on turn, and tells `sink` what it brings.
    pub fn play(
        &mut self,
        tile: Tile,
        chosen: Move,
        mut sink: impl FnMut(Event),
    ) -> Result<(), IllegalMove> {
        let opening = self.check_move(tile, chosen)?;
        if let Some(river) = self.river {
            self.river = river.extended(tile, chosen.placement)?;
        }
        let (laid, finishes) = self.lay(tile, chosen.placement.rotation, opening);
        let joined_own_builder = self
            .feature_under(self.to_move, Piece::Builder)
            .is_some_and(|feature| self.touched_by(laid).any(|touched| touched == feature));
        if let Some(follower) = chosen.follower {
            self.place(&laid, follower);
        }
        if finishes {
            for id in self.finished_by(laid) {
                self.pay(id, &mut sink);
            }
        }
        if self.trade.end_turn(joined_own_builder && self.tiles_left > 0) {
            sink(Event::ExtraTurn(self.to_move));
        } else {
            let next = self.to_move.0 + 1;
            self.to_move = Seat(if next == self.seats { 0 } else { next });
        }
        Ok(())
    }

    /// Throws away a tile that fits nowhere. The same player draws again.
    pub fn discard(&mut self, tile: Tile) -> Result<(), IllegalMove> {
        self.check_draw(tile)?;
        if self.placements(tile).next().is_some() {
            return Err(IllegalMove::TileFits);
        }
        self.take_from_box(tile);
        Ok(())
    }

    /// The feature where a player's builder or pig stands.
    #[inline]
    pub(crate) fn feature_under(&self, seat: Seat, piece: Piece) -> Option<FeatureId> {
        if self.supply(seat, piece) == self.rules.pieces(piece) {
            return None;
        }
        let standing = self.standing.iter().find(|it| it.seat == seat && it.piece == piece)?;
        Some(self.features.root(standing.feature))
    }

    /// The tile's own features and the monasteries round it.
    fn touched_by(&self, laid: Laid) -> impl Iterator<Item = FeatureId> {
        let near = self.monasteries.iter().filter(move |(cell, _)| cell.is_near(laid.cell));
        laid.segments().chain(near.map(|&(_, id)| id)).map(|id| self.features.root(id))
    }

    /// The features that the tile finished, each once.
    fn finished_by(&self, laid: Laid) -> ArrayVec<FeatureId, { Tile::MOST_SEGMENTS + 8 }> {
        let mut finished = ArrayVec::new();
        self.touched_by(laid).for_each(|id| {
            if self.features[id].is_finished() && !finished.contains(&id) {
                finished.push(id);
            }
        });
        finished
    }

    fn place(&mut self, laid: &Laid, Follower { position, piece }: Follower) {
        let (seat, feature) = (self.to_move, self.features.root(laid.segment(position.index())));
        self.supply[seat.index()][piece as usize] -= 1;
        self.features[feature].add(seat, piece);
        self.standing.push(Standing { seat, piece, cell: laid.cell, position, feature });
    }

    /// Scores a finished feature and sends its pieces home.
    fn pay(&mut self, id: FeatureId, sink: &mut impl FnMut(Event)) {
        if let Some(award) = self.award(id) {
            award.to.iter().for_each(|seat| self.scores[seat.index()] += award.points);
            sink(Event::Scored(award));
            self.features[id].strengths = 0;
            for index in (0..self.standing.len()).rev() {
                if self.features.root(self.standing[index].feature) == id {
                    let Standing { seat, piece, .. } = self.standing.swap_remove(index);
                    self.supply[seat.index()][piece as usize] += 1;
                }
            }
        }
        self.trade.collect(self.to_move, &self.features[id], sink);
    }
}

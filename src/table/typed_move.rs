//! A move as it was typed, and what it means on this board.

use super::Refusal;
use crate::game::{
    Edge, Follower, IllegalMove, Kind, Move, Piece, Placement, Position, Rotation, Segment, State,
    Tile,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TypedMove {
    /// From 1. None means the spot of the last close-up.
    pub spot: Option<usize>,
    pub rotation: Option<Rotation>,
    /// None, with no piece either, asks for the close-up.
    pub target: Option<Target>,
    pub piece: Option<Piece>,
}

/// Where the follower goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Nowhere,
    /// From 1.
    Square(usize),
    Feature(Kind, Option<Edge>),
}

pub(super) enum Meaning {
    Play(Move),
    Look { rotation: Option<Rotation>, unclear: bool },
}

impl TypedMove {
    pub(super) fn meaning(
        self,
        state: &State,
        tile: Tile,
        spot: usize,
    ) -> Result<Meaning, Refusal> {
        let spots = state.spots(tile);
        let found = spots.get(spot.wrapping_sub(1)).ok_or(Refusal::NoSuchSpot { spot })?;
        let rotation = match (self.rotation, found.rotations()) {
            (Some(rotation), fitting) if !fitting.contains(&rotation) => {
                return Err(Refusal::WrongRotation { spot, rotation });
            }
            (None, &[only]) => Some(only),
            (rotation, _) => rotation,
        };
        let means_to_play = self.target.is_some() || self.piece.is_some();
        let Some(rotation) = rotation.filter(|_| means_to_play) else {
            return Ok(Meaning::Look { rotation, unclear: means_to_play });
        };
        let at = Placement { cell: found.cell, rotation };
        let piece = self.piece.unwrap_or_default();
        let with = |position| Move { placement: at, follower: Some(Follower { position, piece }) };
        let (named, missing) = match self.target {
            None => (tile.positions().collect(), Refusal::UnreadableMove),
            Some(Target::Nowhere) => {
                return Ok(Meaning::Play(Move { placement: at, follower: None }));
            }
            Some(Target::Square(square)) => {
                let named = tile.positions().filter(|(it, _)| it.index() + 1 == square);
                (named.collect(), Refusal::NoSuchSquare { at, square })
            }
            Some(Target::Feature(kind, edge)) => {
                (positions(tile, rotation, kind, edge), Refusal::NoSuchSegment { at, kind, edge })
            }
        };
        let moves: Vec<Move> = named.into_iter().map(|(position, _)| with(position)).collect();
        let mut legal = moves.iter().filter(|&&chosen| state.check(tile, chosen).is_ok());
        let nearest = moves.iter().min_by_key(|&&chosen| {
            matches!(state.check(tile, chosen), Err(IllegalMove::WrongFeature { .. }))
        });
        match (legal.next(), legal.next()) {
            (Some(_), Some(_)) => Ok(Meaning::Look { rotation: Some(rotation), unclear: true }),
            // An illegal one goes on to be refused by the rules, with their reason.
            (only, _) => only.or(nearest).copied().map(Meaning::Play).ok_or(missing),
        }
    }
}

/// A side stands for its halves, and a half for its side, so `field n` and `road nnw` are understood.
fn positions(
    tile: Tile,
    rotation: Rotation,
    kind: Kind,
    typed: Option<Edge>,
) -> Vec<(Position, Segment)> {
    let meant = |edge: Edge| match (typed, edge) {
        (None, _) => true,
        (Some(Edge::Side(side)), Edge::Half(half)) | (Some(Edge::Half(half)), Edge::Side(side)) => {
            half.side() == side
        }
        (Some(typed), _) => typed == edge,
    };
    tile.positions()
        .filter(|(_, segment)| segment.kind == kind && segment.edges(rotation).any(meant))
        .collect()
}

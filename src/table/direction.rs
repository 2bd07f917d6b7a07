//! Where on a tile something lies, as people say it.

use crate::game::{Edge, Position, Rotation, Segment, Side, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Edge(Edge),
    /// The corner that follows this side, clockwise.
    Corner(Side),
}

impl Direction {
    /// The sides, the corners and the centre, which have words. Half-sides have only letters.
    pub fn spoken() -> impl Iterator<Item = Self> {
        let sides = Side::ALL.map(|side| Self::Edge(Edge::Side(side)));
        sides.into_iter().chain(Side::ALL.map(Self::Corner)).chain([Self::Edge(Edge::Centre)])
    }

    /// The corner where two sides meet, in either order.
    pub fn between(a: Side, b: Side) -> Option<Self> {
        let follows = |(first, second): &(Side, Side)| first.rotated(Rotation::R90) == *second;
        [(a, b), (b, a)].into_iter().find(follows).map(|(first, _)| Self::Corner(first))
    }

    /// The plainest one that tells a position from the others of its kind.
    pub fn of(tile: Tile, rotation: Rotation, position: Position) -> Option<Self> {
        let segment = *tile.segments().get(position.index())?;
        let is_own = |direction: &Self| {
            let mut alike = tile.positions().filter(|(_, it)| it.kind == segment.kind);
            alike.all(|(at, it)| direction.means(it, rotation) == (at == position))
        };
        Self::spoken().chain(segment.edges(rotation).map(Self::Edge)).find(is_own)
    }

    /// A side stands for its halves and a half for its side, so `field n` and `road nnw` mean
    /// something. A corner stands for the two halves that meet there.
    pub fn means(self, segment: Segment, rotation: Rotation) -> bool {
        segment.edges(rotation).any(|edge| match (self, edge) {
            (Self::Edge(Edge::Side(side)), Edge::Half(half))
            | (Self::Edge(Edge::Half(half)), Edge::Side(side)) => half.side() == side,
            (Self::Edge(said), _) => said == edge,
            (Self::Corner(side), _) => [side.halves()[1], side.rotated(Rotation::R90).halves()[0]]
                .into_iter()
                .any(|half| edge == Edge::Half(half) || edge == Edge::Side(half.side())),
        })
    }

    /// `N`, `NE`, `NNE`, `C` and so on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Edge(edge) => edge.name(),
            Self::Corner(side) => ["NE", "SE", "SW", "NW"][side as usize],
        }
    }
}

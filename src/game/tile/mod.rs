//! The tiles, as data.

mod designs;
mod face;
mod segment;

use std::fmt;

use designs::DESIGNS;
use face::FACES;
pub(crate) use face::{Face, PORTS};
pub use segment::{Edge, Kind, Position, Segment, Terrain};

use super::{Expansion, Rotation, Side};

struct Design {
    id: &'static str,
    count: u8,
    expansion: Option<Expansion>,
    /// The sides that the river reaches.
    water: u8,
    segments: &'static [Segment],
}

static BOX: [Design; Tile::KINDS] = DESIGNS;

/// A kind of tile, such as `D` or `river-bend`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

impl Tile {
    pub(crate) const KINDS: usize = DESIGNS.len();
    pub(crate) const MOST_SEGMENTS: usize = 8;
    /// The tiles of the largest game.
    pub(crate) const MOST: usize = 126;
    /// The first tile of a game without the river.
    pub(crate) const START: Self = Self::named("D");

    /// For constants: a wrong id fails the build.
    pub(crate) const fn named(id: &str) -> Self {
        let mut index = 0;
        while !DESIGNS[index].id.eq_ignore_ascii_case(id) {
            index += 1;
        }
        Self(index as u8)
    }

    /// Every kind of tile, of every expansion.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::KINDS as u8).map(Self)
    }

    /// The tile with that id, in any letter case.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|tile| tile.id().eq_ignore_ascii_case(id))
    }

    /// Its id in records.
    pub fn id(self) -> &'static str {
        self.design().id
    }

    /// The expansion that brings it.
    pub fn expansion(self) -> Option<Expansion> {
        self.design().expansion
    }

    /// Its cities, then its roads, its monastery and its fields.
    #[inline]
    pub fn segments(self) -> &'static [Segment] {
        self.design().segments
    }

    /// Each position with its segment.
    pub fn positions(self) -> impl Iterator<Item = (Position, Segment)> + Clone {
        (0..).map(Position).zip(self.segments().iter().copied())
    }

    /// The position of the segment of that kind which reaches `edge` on the rotated tile.
    pub fn position(self, rotation: Rotation, kind: Kind, edge: Edge) -> Option<Position> {
        self.positions()
            .find(|(_, segment)| segment.kind == kind && segment.edges(rotation).any(|e| e == edge))
            .map(|(position, _)| position)
    }

    /// The rotations that look different: the first one, two or four of [`Rotation::ALL`].
    #[inline]
    pub fn rotations(self) -> &'static [Rotation] {
        &Rotation::ALL[..FACES[self.index()].distinct]
    }

    /// What a side of the rotated tile shows.
    pub fn terrain(self, rotation: Rotation, side: Side) -> Terrain {
        Terrain::unpack(self.face(rotation).sides, side)
    }

    /// The one of [`Tile::rotations`] that looks like `rotation`.
    pub(crate) fn distinct(self, rotation: Rotation) -> Rotation {
        Rotation::ALL[rotation as usize % self.rotations().len()]
    }

    /// The position at the distinct rotation that lies where `position` does at `rotation`.
    pub(crate) fn distinct_position(self, rotation: Rotation, position: Position) -> Position {
        let segment = self.segments().get(position.index());
        let same = segment.and_then(|segment| {
            let edge = segment.edges(rotation).find(|&edge| edge != Edge::Centre)?;
            self.position(self.distinct(rotation), segment.kind, edge)
        });
        same.unwrap_or(position)
    }

    #[inline]
    pub(crate) fn monastery(self) -> Option<Position> {
        FACES[self.index()].monastery
    }

    pub(crate) fn count(self) -> u8 {
        self.design().count
    }

    #[inline]
    pub(crate) fn face(self, rotation: Rotation) -> &'static Face {
        &FACES[self.index()].by_rotation[rotation as usize]
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    fn design(self) -> &'static Design {
        &BOX[self.index()]
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

//! The tiles, as data.

mod catalogue;
mod designs;
mod face;
mod segment;

use std::fmt;

pub(crate) use catalogue::MOST;
use catalogue::{CATALOGUE, IN_PLAY, ORIGINALS};
use designs::DESIGNS;
use face::FACES;
pub(crate) use face::{Face, PORTS};
pub use segment::{Edge, Kind, Position, Segment, Terrain};

use super::{Expansion, Rotation, Rules, Side};

/// A sign on a tile of The Princess & the Dragon. The princess belongs to a [`Segment`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// It calls the dragon to itself.
    Volcano,
    /// It makes the dragon walk.
    Dragon,
    /// A follower may go through it to any other tile.
    Portal,
}

#[derive(Clone, Copy)]
struct Design {
    id: &'static str,
    count: u8,
    expansion: Option<Expansion>,
    /// The sides that the river reaches.
    water: u8,
    mark: Option<Mark>,
    segments: &'static [Segment],
}

const SECOND_INNER_FIELD: &str = "C2";

/// A kind of tile, such as `D` or `river-bend`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

impl Tile {
    pub(crate) const KINDS: usize = catalogue::KINDS;
    pub(crate) const MOST_SEGMENTS: usize = 8;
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

    /// The first of [`Tile::all`], as far as the last that these rules have.
    #[inline]
    pub(crate) fn up_to_last_of(rules: Rules) -> impl Iterator<Item = Self> + Clone {
        (0..IN_PLAY[usize::from(rules.bits())]).map(Self)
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

    /// Its volcano, dragon or portal.
    #[inline]
    pub fn mark(self) -> Option<Mark> {
        self.design().mark
    }

    /// For a tile with a garden, the one whose place it takes in the box.
    #[inline]
    pub fn twin_of(self) -> Option<Self> {
        self.index().checked_sub(DESIGNS.len()).map(|twin| ORIGINALS[twin])
    }

    /// Its cities, then its roads, its monastery or garden, and its fields.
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

    /// A position as a record writes it: `city:N`, `field:C2`, `monastery`, `garden`.
    pub fn position_name(self, rotation: Rotation, position: Position) -> Option<String> {
        let segment = self.segments().get(position.index())?;
        let (kind, edge) = (segment.kind.name(), segment.edges(rotation).next()?);
        Some(if segment.kind.is_cloister() {
            kind.to_owned()
        } else if self.position(rotation, segment.kind, edge) == Some(position) {
            format!("{kind}:{}", edge.name())
        } else {
            format!("{kind}:{SECOND_INNER_FIELD}")
        })
    }

    /// The position that a record's name means, by any of its edges and in any letter case.
    pub fn position_named(self, rotation: Rotation, name: &str) -> Option<Position> {
        let (kind, edge) = name.split_once(':').unwrap_or((name, Edge::Centre.name()));
        let second = edge.trim().eq_ignore_ascii_case(SECOND_INNER_FIELD);
        let edge = if second { Edge::Centre } else { Edge::from_name(edge.trim())? };
        let mut named = self.positions().filter(|(_, segment)| {
            segment.kind.name().eq_ignore_ascii_case(kind.trim())
                && segment.edges(rotation).any(|it| it == edge)
        });
        named.nth(second.into()).map(|(position, _)| position)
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

    pub(crate) fn princess(self) -> Option<Position> {
        self.positions().find(|(_, segment)| segment.princess).map(|(position, _)| position)
    }

    pub(crate) fn has_river(self) -> bool {
        self.design().water != 0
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
        &CATALOGUE[self.index()]
    }
}

impl serde::Serialize for Tile {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.id())
    }
}

impl<'de> serde::Deserialize<'de> for Tile {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let id = String::deserialize(from)?;
        Self::from_id(&id)
            .ok_or_else(|| serde::de::Error::custom(format_args!("unknown tile {id:?}")))
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

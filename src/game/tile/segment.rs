//! The parts of a tile: each is a piece of one road, city, field or monastery.

use serde::{Deserialize, Serialize};

use crate::game::{Goods, Half, Rotation, Side};

/// A kind of feature.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the game's own words")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Road,
    City,
    Monastery,
    Field,
    /// It scores as a monastery does, and only an abbot may stand in it.
    Garden,
}

impl Kind {
    /// Every kind of feature.
    pub const ALL: [Self; 5] = [Self::Road, Self::City, Self::Monastery, Self::Field, Self::Garden];

    /// `road`, `city`, `monastery`, `field` or `garden`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it is a monastery or a garden, which the eight tiles round it finish.
    #[inline]
    pub const fn is_cloister(self) -> bool {
        matches!(self, Self::Monastery | Self::Garden)
    }
}

/// What a side of a tile shows. Touching sides must show the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the game's own words")]
pub enum Terrain {
    Field,
    Road,
    City,
    River,
}

impl Terrain {
    /// The terrain of one side, out of four packed in a byte.
    pub(crate) const fn unpack(sides: u8, side: Side) -> Self {
        [Self::Field, Self::Road, Self::City, Self::River][(sides >> (2 * side as u8) & 3) as usize]
    }
}

/// Which of a tile's segments: a place where a follower may stand. Rotation does not change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Position(pub(crate) u8);

impl Position {
    /// The index into [`Tile::segments`](super::Tile::segments).
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// What tells a segment from the others of its kind on a tile, as the tile lies on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    /// A side, for a road or a city.
    Side(Side),
    /// A half-side, for a field.
    Half(Half),
    /// `C`, for a monastery or a field that touches no side.
    Centre,
}

impl Edge {
    /// `N`, `NNW`, `C` and so on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Side(side) => side.name(),
            Self::Half(half) => half.name(),
            Self::Centre => "C",
        }
    }

    /// The edge of that name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        (Side::ALL.map(Self::Side).into_iter())
            .chain(Half::ALL.map(Self::Half))
            .chain([Self::Centre])
            .find(|edge| edge.name().eq_ignore_ascii_case(name))
    }
}

/// The part of a feature that lies on one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// The kind of feature.
    pub kind: Kind,
    /// Whether this city has a shield.
    pub shield: bool,
    /// Whether this road has an inn.
    pub inn: bool,
    /// Whether this city has a cathedral.
    pub cathedral: bool,
    /// The goods in this city.
    pub goods: Option<Goods>,
    /// Whether this city has the princess.
    pub princess: bool,
    /// One bit a side, unrotated.
    pub(crate) sides: u8,
    /// One bit a half-side, unrotated.
    pub(crate) halves: u8,
    /// One bit for each position of a city that this field borders.
    pub(crate) cities: u8,
}

impl Segment {
    /// The sides that this road or city reaches on a rotated tile.
    pub fn sides(self, rotation: Rotation) -> impl Iterator<Item = Side> {
        let sides = self.rotated(rotation).sides;
        Side::ALL.into_iter().filter(move |&side| sides & 1 << side as u8 != 0)
    }

    /// The half-sides that this field reaches on a rotated tile.
    pub fn halves(self, rotation: Rotation) -> impl Iterator<Item = Half> {
        let halves = self.rotated(rotation).halves;
        Half::ALL.into_iter().filter(move |&half| halves & 1 << half as u8 != 0)
    }

    /// Every edge that names this segment on a rotated tile; at least one.
    pub fn edges(self, rotation: Rotation) -> impl Iterator<Item = Edge> {
        (self.sides(rotation).map(Edge::Side))
            .chain(self.halves(rotation).map(Edge::Half))
            .chain((self.sides | self.halves == 0).then_some(Edge::Centre))
    }

    /// The cities on the same tile that this field borders.
    pub fn cities(self) -> impl Iterator<Item = Position> {
        (0..4).filter(move |index| self.cities & 1 << index != 0).map(Position)
    }

    pub(super) const fn rotated(self, rotation: Rotation) -> Self {
        let turns = rotation as u32;
        let sides = (self.sides << turns | self.sides >> (4 - turns)) & 0b1111;
        Self { sides, halves: self.halves.rotate_left(2 * turns), ..self }
    }

    pub(super) const fn monastery() -> Self {
        Self {
            kind: Kind::Monastery,
            shield: false,
            inn: false,
            cathedral: false,
            goods: None,
            princess: false,
            sides: 0,
            halves: 0,
            cities: 0,
        }
    }

    pub(super) const fn garden() -> Self {
        Self { kind: Kind::Garden, ..Self::monastery() }
    }

    pub(super) const fn road(sides: u8) -> Self {
        Self { kind: Kind::Road, sides, ..Self::monastery() }
    }

    pub(super) const fn city(sides: u8) -> Self {
        Self { kind: Kind::City, sides, ..Self::monastery() }
    }

    pub(super) const fn field(halves: u8, mut bordered: &[u8]) -> Self {
        let mut cities = 0;
        while let [city, rest @ ..] = bordered {
            cities |= 1 << *city;
            bordered = rest;
        }
        Self { kind: Kind::Field, halves, cities, ..Self::monastery() }
    }

    pub(super) const fn with_shield(self) -> Self {
        Self { shield: true, ..self }
    }

    pub(super) const fn with_princess(self) -> Self {
        Self { princess: true, ..self }
    }

    pub(super) const fn with_inn(self) -> Self {
        Self { inn: true, ..self }
    }

    pub(super) const fn with_cathedral(self) -> Self {
        Self { cathedral: true, ..self }
    }

    pub(super) const fn with_goods(self, goods: Goods) -> Self {
        Self { goods: Some(goods), ..self }
    }
}

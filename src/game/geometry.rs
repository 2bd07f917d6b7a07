//! Cells, sides and rotations. `x` grows east and `y` south.

use serde::{Deserialize, Serialize};

/// A square of the map. Cells sort in reading order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    /// The row, growing south.
    pub y: i16,
    /// The column, growing east.
    pub x: i16,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// The next cell on that side.
    pub const fn beside(self, side: Side) -> Self {
        const STEPS: &[(i16, i16); 4] = &[(0, -1), (1, 0), (0, 1), (-1, 0)];
        let (dx, dy) = STEPS[side as usize];
        Self { x: self.x.wrapping_add(dx), y: self.y.wrapping_add(dy) }
    }

    /// How many steps across sides lead to `other`.
    pub(crate) const fn distance(self, other: Self) -> usize {
        self.x.abs_diff(other.x) as usize + self.y.abs_diff(other.y) as usize
    }

    /// Whether `other` is this cell or one of the eight round it.
    pub const fn is_near(self, other: Self) -> bool {
        let (across, down) = (self.x as i32 - other.x as i32, self.y as i32 - other.y as i32);
        matches!(across, -1..=1) & matches!(down, -1..=1)
    }
}

/// A side of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[expect(missing_docs, reason = "compass points")]
#[strum(serialize_all = "UPPERCASE")]
pub enum Side {
    N,
    E,
    S,
    W,
}

impl Side {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::N, Self::E, Self::S, Self::W];

    /// Where this side of a tile ends up when the tile is rotated.
    pub const fn rotated(self, rotation: Rotation) -> Self {
        Self::ALL[(self as usize + rotation as usize) % 4]
    }

    /// The side of the neighbour that this one touches.
    pub const fn opposite(self) -> Self {
        self.rotated(Rotation::R180)
    }

    /// The two halves of this side, clockwise.
    pub const fn halves(self) -> [Half; 2] {
        [Half::ALL[self as usize * 2], Half::ALL[self as usize * 2 + 1]]
    }

    /// `N`, `E`, `S` or `W`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Half of a side. Fields meet on these, since a road or a river splits a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[expect(missing_docs, reason = "compass points")]
#[strum(serialize_all = "UPPERCASE")]
pub enum Half {
    Nnw,
    Nne,
    Ene,
    Ese,
    Sse,
    Ssw,
    Wsw,
    Wnw,
}

impl Half {
    /// Clockwise from the top left.
    pub const ALL: [Self; 8] =
        [Self::Nnw, Self::Nne, Self::Ene, Self::Ese, Self::Sse, Self::Ssw, Self::Wsw, Self::Wnw];

    /// Where this half ends up when the tile is rotated.
    pub const fn rotated(self, rotation: Rotation) -> Self {
        Self::ALL[(self as usize + 2 * rotation as usize) % 8]
    }

    /// The half of the neighbour that this one touches.
    pub const fn opposite(self) -> Self {
        Self::ALL[((self as usize + 4) % 8) ^ 1]
    }

    /// The side that this is half of.
    pub const fn side(self) -> Side {
        Side::ALL[self as usize / 2]
    }

    /// `NNW`, `NNE` and so on.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A clockwise turn of a tile.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[expect(missing_docs, reason = "degrees")]
pub enum Rotation {
    #[default]
    R0,
    R90,
    R180,
    R270,
}

impl Rotation {
    /// In growing order.
    pub const ALL: [Self; 4] = [Self::R0, Self::R90, Self::R180, Self::R270];

    /// 0, 90, 180 or 270.
    pub const fn degrees(self) -> u16 {
        self as u16 * 90
    }

    /// The rotation of 0, 90, 180 or 270 degrees.
    pub fn from_degrees(degrees: i64) -> Option<Self> {
        Self::ALL.into_iter().find(|rotation| i64::from(rotation.degrees()) == degrees)
    }

    /// The letter that players know it by, from `a` to `d`.
    pub const fn letter(self) -> char {
        (b'a' + self as u8) as char
    }
}

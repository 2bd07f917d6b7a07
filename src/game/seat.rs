//! Who plays: seats, sets of seats, and colours.

use serde::{Deserialize, Serialize};

/// A place at the table. Seat 0 moves first.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "usize", into = "usize")]
pub struct Seat(pub(crate) u8);

impl Seat {
    /// The most seats that any rules allow.
    pub const MAX: usize = 6;

    /// The first `count` seats, in order of play.
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count.min(Self::MAX) as u8).map(Self)
    }

    /// The seat's number, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<usize> for Seat {
    type Error = super::SeatsError;

    fn try_from(index: usize) -> Result<Self, Self::Error> {
        let error = super::SeatsError { seats: index.saturating_add(1), most: Self::MAX };
        Self::all(Self::MAX).nth(index).ok_or(error)
    }
}

impl From<Seat> for usize {
    fn from(seat: Seat) -> Self {
        seat.index()
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    /// Whether `seat` is in the set.
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & (1 << seat.0) != 0
    }

    /// Whether the set has no seat.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many seats the set has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The seats, in order of play.
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        super::ones(self.0).map(|index| Seat(index as u8))
    }

    /// The seats that share the highest count, unless that is zero.
    pub(crate) fn with_most(count: impl Fn(Seat) -> u8) -> Self {
        let most = Seat::all(Seat::MAX).map(&count).max().unwrap_or(0);
        Seat::all(Seat::MAX).filter(|&seat| most > 0 && count(seat) == most).collect()
    }
}

impl From<Seat> for Seats {
    fn from(seat: Seat) -> Self {
        Self(1 << seat.0)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.0))
    }
}

/// The colour of a player's pieces. It has no bearing on the rules.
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
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "colours")]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    Red,
    Blue,
    Yellow,
    Green,
    Black,
    Pink,
}

impl Colour {
    /// In the order they are handed out.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// `red`, `blue` and so on.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

//! What a move or the end of the game brings, with its arithmetic.

use super::{FeatureId, Goods, Kind, Seat, Seats};

/// Something that a move brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A feature with followers on it was finished.
    Scored(Award),
    /// The player finished a city with goods in it, and takes them.
    Traded {
        /// Who takes them.
        seat: Seat,
        /// Which goods.
        goods: Goods,
        /// How many.
        count: u8,
    },
    /// The player's builder earned them another turn.
    ExtraTurn(Seat),
}

/// Points paid to one or more players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Award {
    /// Who is paid. Each gets the points in full.
    pub to: Seats,
    /// The points.
    pub points: u16,
    /// How they add up.
    pub reason: Reason,
    /// The feature that pays: for [`Reason::FedCity`] the city, for goods none.
    pub feature: Option<FeatureId>,
}

/// The arithmetic of an [`Award`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant gives the formula of its fields")]
pub enum Reason {
    /// `tiles × rate`.
    Road { tiles: u8, rate: u8, finished: bool, inn: bool },
    /// `(tiles + shields) × rate`.
    City { tiles: u8, shields: u8, rate: u8, finished: bool, cathedral: bool },
    /// `tiles`: the monastery's own and those round it.
    Monastery { tiles: u8 },
    /// `cities × rate`. It borders `already_paid` more, which paid this player in another field.
    Field { cities: u8, rate: u8, pig: bool, already_paid: u8 },
    /// `rate`, for having the most `farmers` round one finished city, under the old rules.
    FedCity { farmers: u8, rate: u8, pig: bool },
    /// 10, for holding the most of one kind of goods.
    Goods { goods: Goods, count: u8 },
}

impl Reason {
    /// The points that the arithmetic comes to.
    pub fn points(self) -> u16 {
        let (units, rate) = match self {
            Self::Road { tiles, rate, .. } => (tiles, rate),
            Self::City { tiles, shields, rate, .. } => (tiles + shields, rate),
            Self::Monastery { tiles } => (tiles, 1),
            Self::Field { cities, rate, .. } => (cities, rate),
            Self::FedCity { rate, .. } => (1, rate),
            Self::Goods { .. } => (1, super::expansion::traders::MOST_GOODS_POINTS),
        };
        u16::from(units) * u16::from(rate)
    }

    /// The kind of feature whose followers earn it; none for goods.
    pub const fn kind(self) -> Option<Kind> {
        match self {
            Self::Road { .. } => Some(Kind::Road),
            Self::City { .. } => Some(Kind::City),
            Self::Monastery { .. } => Some(Kind::Monastery),
            Self::Field { .. } | Self::FedCity { .. } => Some(Kind::Field),
            Self::Goods { .. } => None,
        }
    }
}

impl Award {
    pub(crate) fn new(to: Seats, reason: Reason, feature: Option<FeatureId>) -> Self {
        Self { to, points: reason.points(), reason, feature }
    }
}

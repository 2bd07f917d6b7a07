//! What a move or the end of the game brings, with its arithmetic.

use super::expansion::{dragon, traders};
use super::{Cell, FeatureId, Goods, Holder, Kind, Seat, Seats, Standing, Title};

/// Something that a move brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Points were paid: mostly for a feature with followers on it that was finished.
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
    /// The dragon took a step.
    Stepped {
        /// Whose step it was.
        seat: Seat,
        /// The cell that it entered.
        to: Cell,
    },
    /// The dragon ate a piece, which went home.
    Eaten(Standing),
    /// The princess sent a follower home.
    Banished(Standing),
    /// A builder or a pig lost the last follower beside it, and went home.
    Stranded(Standing),
    /// The player finished the largest city or the longest road so far.
    Titled(Title, Holder),
}

impl Event {
    /// The piece that it sent home with no points, if any.
    pub const fn sent_home(self) -> Option<Standing> {
        match self {
            Self::Eaten(piece) | Self::Banished(piece) | Self::Stranded(piece) => Some(piece),
            Self::Scored(_)
            | Self::Traded { .. }
            | Self::ExtraTurn(_)
            | Self::Stepped { .. }
            | Self::Titled(..) => None,
        }
    }
}

/// Points paid to one or more players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    /// Who is paid. Each gets the points in full.
    pub to: Seats,
    /// The points.
    pub points: u16,
    /// How they add up.
    pub reason: Reason,
    /// The feature that pays: for [`Reason::FedCity`] the city, for goods, the king, the robber and
    /// the fairy none.
    pub feature: Option<FeatureId>,
}

/// The arithmetic of an [`Award`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// `tiles`: the garden's own and those round it.
    Garden { tiles: u8 },
    /// `tiles`: those of the monastery or garden that the abbot left.
    Recalled { tiles: u8, garden: bool },
    /// 1, for beginning a turn with the fairy beside a follower.
    FairyTurn,
    /// 3, for having the fairy beside a follower whose feature is scored.
    FairyBonus,
    /// `finished`: every finished city for the king, every finished road for the robber.
    Title { title: Title, finished: u8 },
    /// `points`, which a player had when the position was set up.
    Earlier { points: u16 },
}

impl Reason {
    /// The points that the arithmetic comes to.
    pub fn points(self) -> u16 {
        let (units, rate) = match self {
            Self::Road { tiles, rate, .. } => (tiles, rate),
            Self::City { tiles, shields, rate, .. } => (tiles + shields, rate),
            Self::Monastery { tiles } | Self::Garden { tiles } | Self::Recalled { tiles, .. } => {
                (tiles, 1)
            }
            Self::Field { cities, rate, .. } => (cities, rate),
            Self::FedCity { rate, .. } => (1, rate),
            Self::Goods { .. } => (1, traders::MOST_GOODS_POINTS),
            Self::FairyTurn => (1, 1),
            Self::FairyBonus => (1, dragon::FAIRY_BONUS),
            Self::Title { finished, .. } => (finished, 1),
            Self::Earlier { points } => return points,
        };
        u16::from(units) * u16::from(rate)
    }

    /// The kind of feature whose followers earn it; none for goods, the fairy, the king and the robber.
    pub const fn kind(self) -> Option<Kind> {
        match self {
            Self::Road { .. } => Some(Kind::Road),
            Self::City { .. } => Some(Kind::City),
            Self::Monastery { .. } | Self::Recalled { garden: false, .. } => Some(Kind::Monastery),
            Self::Garden { .. } | Self::Recalled { garden: true, .. } => Some(Kind::Garden),
            Self::Field { .. } | Self::FedCity { .. } => Some(Kind::Field),
            Self::Goods { .. }
            | Self::FairyTurn
            | Self::FairyBonus
            | Self::Title { .. }
            | Self::Earlier { .. } => None,
        }
    }

    #[cfg(feature = "cli")]
    pub(crate) const fn source(self) -> Source {
        match self {
            Self::Road { .. } => Source::Roads,
            Self::City { .. } => Source::Cities,
            Self::Monastery { .. } | Self::Garden { .. } | Self::Recalled { .. } => {
                Source::Monasteries
            }
            Self::Field { .. } | Self::FedCity { .. } => Source::Fields,
            Self::Goods { .. } => Source::Goods,
            Self::FairyTurn | Self::FairyBonus => Source::Fairy,
            Self::Title { .. } => Source::Titles,
            Self::Earlier { .. } => Source::Earlier,
        }
    }
}

/// The headings under which a player's points are added up.
#[cfg(feature = "cli")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Roads,
    Cities,
    Monasteries,
    Fields,
    Goods,
    Fairy,
    Titles,
    Earlier,
}

#[cfg(feature = "cli")]
impl Source {
    pub const ALL: [Self; 8] = [
        Self::Roads,
        Self::Cities,
        Self::Monasteries,
        Self::Fields,
        Self::Goods,
        Self::Fairy,
        Self::Titles,
        Self::Earlier,
    ];

    /// Those that can pay in this game.
    pub fn of(game: &super::Game) -> impl Iterator<Item = Self> + use<> {
        let (rules, is_set_up) = (game.state().rules(), game.is_set_up());
        Self::ALL.into_iter().filter(move |source| match source {
            Self::Roads | Self::Cities | Self::Monasteries | Self::Fields => true,
            Self::Goods => rules.has(super::Expansion::Traders),
            Self::Fairy => rules.has(super::Expansion::Dragon),
            Self::Titles => rules.has(super::Expansion::King),
            Self::Earlier => is_set_up,
        })
    }
}

impl Award {
    pub(crate) fn new(to: Seats, reason: Reason, feature: Option<FeatureId>) -> Self {
        Self { to, points: reason.points(), reason, feature }
    }
}

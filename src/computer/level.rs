//! The computer players, by name.

use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Budget;

/// How well a computer plays.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    /// Any placement, then any free position or no follower, each as likely as the others.
    Random,
    /// The move with the best lead if the game ended right after it.
    Greedy,
    /// Makes plausible mistakes.
    Easy,
    /// Judges well, but does not look ahead, and overlooks a spot now and then.
    Normal,
    /// The strongest.
    Hard,
}

/// A name that is no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are random, greedy, easy, normal and hard")]
pub struct UnknownLevel;

impl Level {
    /// Every level.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// `random`, `greedy`, `easy`, `normal` or `hard`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The level's usual budget, which gives an answer within two seconds.
    pub const fn budget(self) -> Budget {
        match self {
            Self::Hard => Budget::Time(Duration::from_secs(1)),
            _ => Budget::Effort(100),
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    /// Takes a name in any letter case.
    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(name);
        Self::ALL.iter().copied().find(named).ok_or(UnknownLevel)
    }
}

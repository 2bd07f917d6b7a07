//! The expansions. Each file holds the rules of one; the engine asks it wherever they apply.

pub(crate) mod inns;
pub(crate) mod river;
pub(crate) mod traders;

use serde::{Deserialize, Serialize};
pub use traders::Goods;

/// A set of extra tiles and rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Expansion {
    /// The River.
    River,
    /// Inns & Cathedrals.
    Inns,
    /// Traders & Builders.
    Traders,
}

impl Expansion {
    /// Every expansion.
    pub const ALL: &[Self] = &[Self::River, Self::Inns, Self::Traders];

    /// `river`, `inns` or `traders`.
    pub const fn name(self) -> &'static str {
        ["river", "inns", "traders"][self as usize]
    }
}

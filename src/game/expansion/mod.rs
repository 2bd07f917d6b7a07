//! The expansions. Each file holds the rules of one, and `hooks` says when the engine asks it.

pub(crate) mod abbot;
pub(crate) mod dragon;
mod hooks;
pub(crate) mod inns;
pub(crate) mod king;
pub(crate) mod river;
pub(crate) mod traders;

pub use dragon::{Fairy, Step, Walk};
pub(super) use hooks::{Extras, PlacedTile};
pub use king::{Holder, Title};
use serde::{Deserialize, Serialize};
pub use traders::Goods;

/// A set of extra tiles and rules.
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
pub enum Expansion {
    /// The River.
    River,
    /// Inns & Cathedrals.
    Inns,
    /// Traders & Builders.
    Traders,
    /// The Abbot, with the gardens.
    Abbot,
    /// The Princess & the Dragon.
    Dragon,
    /// King & Robber.
    King,
}

impl Expansion {
    /// Every expansion.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// `river`, `inns`, `traders`, `abbot`, `dragon` or `king`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

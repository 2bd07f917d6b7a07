//! The rules in force at a table: a rule set and any expansions.

use serde::{Deserialize, Serialize};

use super::{
    Expansion, Piece, Tile,
    expansion::{abbot, inns},
};

/// How two-tile cities and fields are paid.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
pub enum RuleSet {
    /// A two-tile city pays 2. A finished city pays a player's farmers 3, once.
    #[default]
    Classic,
    /// A two-tile city pays 2. A finished city pays 4 to the majority of all the farmers round it.
    Old,
    /// A two-tile city pays 4. A finished city pays 3 to each field that borders it.
    Modern,
}

impl RuleSet {
    /// Every rule set.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// `classic`, `old` or `modern`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A rule set and the expansions in play. The default is the `classic` base game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    /// The rule set.
    pub set: RuleSet,
    #[serde(with = "by_name")]
    expansions: u8,
}

/// Expansions are written as a list of names, which outlives any order of the bits.
mod by_name {
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{Expansion, Rules};

    pub fn serialize<S: Serializer>(&expansions: &u8, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(Rules { expansions, ..Rules::default() }.expansions().collect::<Vec<_>>())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
        let named = Vec::<Expansion>::deserialize(from)?;
        Ok(named.into_iter().fold(Rules::default(), Rules::with).expansions)
    }
}

/// Too few or too many players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these rules are for 2 to {most} players, not {seats}")]
pub struct SeatsError {
    /// The seats asked for.
    pub seats: usize,
    /// The most that are allowed.
    pub most: usize,
}

impl Rules {
    /// The base game under a rule set.
    pub const fn new(set: RuleSet) -> Self {
        Self { set, expansions: 0 }
    }

    /// These rules with an expansion added.
    #[must_use]
    pub const fn with(self, expansion: Expansion) -> Self {
        Self { expansions: self.expansions | 1 << expansion as u8, ..self }
    }

    /// These rules with an expansion taken out.
    #[must_use]
    pub const fn without(self, expansion: Expansion) -> Self {
        Self { expansions: self.expansions & !(1 << expansion as u8), ..self }
    }

    /// Whether an expansion is in play.
    pub const fn has(self, expansion: Expansion) -> bool {
        self.expansions & (1 << expansion as u8) != 0
    }

    /// The expansions in play.
    pub fn expansions(self) -> impl Iterator<Item = Expansion> {
        Expansion::ALL.iter().copied().filter(move |&expansion| self.has(expansion))
    }

    /// The most players that may sit at the table.
    pub const fn most_seats(self) -> usize {
        if self.has(Expansion::Inns) { inns::SEATS } else { 5 }
    }

    /// How many of a piece each player starts with.
    pub fn pieces(self, piece: Piece) -> u8 {
        match piece.expansion() {
            None => 7,
            Some(expansion) => u8::from(self.has(expansion)),
        }
    }

    /// How many of a tile the box holds, the first tile included.
    pub fn copies(self, tile: Tile) -> u8 {
        let printed = |tile: Tile| {
            let in_play = tile.expansion().is_none_or(|expansion| self.has(expansion));
            if in_play { tile.count() } else { 0 }
        };
        if self.has(Expansion::Abbot) { abbot::copies(tile, printed) } else { printed(tile) }
    }

    /// One bit for each expansion in play.
    pub(crate) const fn bits(self) -> u8 {
        self.expansions
    }
}

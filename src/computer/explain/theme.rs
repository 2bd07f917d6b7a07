//! The skill that a move calls for.

use super::{Merit, Why, contrast, explain};
use crate::game::{Action, Kind, Play, State, Tile};

/// What a move is about.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    /// Taking, joining and holding fields.
    Fields,
    /// Making a rival's feature harder to finish, or adding nothing to it.
    Blocking,
    /// Keeping followers in supply.
    Followers,
    /// Moving in on a rival's city or road.
    Joining,
    /// Keeping rivals out of a city or a road.
    Defending,
    /// Putting a follower on a city, a road or a monastery.
    Claiming,
    /// Adding to one's own features, and finishing them.
    Building,
    /// None of these.
    #[default]
    Other,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its name in lower case, such as `fields`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// That of the main thing which the `best` action has over the one `played`.
    pub(in crate::computer) fn of(state: &State, tile: Tile, best: Action, played: Play) -> Self {
        if best == played.into() {
            return Self::of_aim(explain(state, tile, best));
        }
        match contrast(state, Some(tile), best, played.into())[0].merit {
            Merit::WinsField { .. }
            | Merit::Joins { kind: Kind::Field, .. }
            | Merit::ShutsOut { kind: Kind::Field } => Self::Fields,
            Merit::Blocks { .. } | Merit::Denies { .. } => Self::Blocking,
            Merit::Keeps { .. } => Self::Followers,
            Merit::Joins { .. } => Self::Joining,
            Merit::ShutsOut { .. } => Self::Defending,
            Merit::Frees { .. } | Merit::Eases { .. } | Merit::Gains { .. } => Self::Building,
            Merit::Does(why) | Merit::Outdoes(why) => Self::of_aim(why),
        }
    }

    fn of_aim(why: Why) -> Self {
        match why {
            Why::Farms { .. } | Why::Joins(Kind::Field) | Why::Grows(Kind::Field) => Self::Fields,
            Why::Blocks(_) => Self::Blocking,
            Why::Recalls { .. } => Self::Followers,
            Why::Joins(_) => Self::Joining,
            Why::Claims(_) => Self::Claiming,
            Why::Finishes { .. } | Why::Grows(_) | Why::Trades { .. } => Self::Building,
            _ => Self::Other,
        }
    }
}

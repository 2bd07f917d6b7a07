//! Competitions, as one pure function: a [`Plan`] with its results gives the pairings and the standings.
//!
//! The bot, the page and `bastide standings` all call [`Plan::progress`]. Nothing else is state, so
//! to correct a result is to change one entry of the plan.

mod draw;
mod elimination;
mod error;
pub mod export;
pub mod file;
mod league;
mod plan;
mod progress;
mod score;
mod standings;
mod stored;
mod swiss;
#[cfg(test)]
mod tests;
mod when;

pub use error::{PlanError, Problem};
pub use plan::{
    Entrant, Groups, Listed, MOST_ENTRANTS, MOST_GAMES, MOST_SQUAD, Plan, Seed, Stage, Tiebreak,
};
pub use progress::{Pairing, Progress, StageProgress, Upcoming};
pub use score::Score;
pub use standings::Row;
pub use when::{When, zone, zone_called};

pub use crate::table::{Format, Phase};

//! Analyses of a position, reviews of a game, and problems.

mod analysis;
mod luck;
mod problem;
mod report;

pub use analysis::{RatedAction, analyse};
pub use problem::{Problem, Rank, compose};
pub use report::{MoveAnalysis, Report, ReviewedMove, Verdict, analyse_move, judge, review};

use super::Budget;
pub use super::explain::{Merit, contrast};

/// How hard to look at one move. With an effort, the same depth always gives the same answer.
#[derive(Clone, Copy, Debug)]
pub struct Depth {
    /// The work for one move.
    pub budget: Budget,
    /// It decides which draws are imagined.
    pub seed: u64,
}

impl Default for Depth {
    /// That for each move of a review.
    fn default() -> Self {
        Self { budget: Budget::Effort(4_000), seed: 0 }
    }
}

impl Depth {
    /// For a move that deserves a second look.
    #[must_use]
    pub fn closer(self) -> Self {
        Self { budget: self.budget.times(5), ..self }
    }
}

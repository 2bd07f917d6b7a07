//! Computer players: they choose a move, say why, and look back over a game.
//!
//! They are given a [`State`], which knows how many of each tile are left but not in which order,
//! so they cannot cheat.
//!
//! ```
//! use bastide::computer::{self, Budget, Level};
//! use bastide::game::{Game, Rules};
//! use rand::{SeedableRng, rngs::StdRng};
//!
//! let mut rng = StdRng::seed_from_u64(1);
//! let mut game = Game::shuffled(Rules::default(), 2, &mut rng)?;
//! while let Some(tile) = game.hand() {
//!     let level = [Level::Hard, Level::Random][game.state().to_move().index()];
//!     let chosen = computer::choose(game.state(), tile, level, Budget::Effort(100), &mut rng);
//!     game.play(chosen.expect("a tile in hand fits"))?;
//! }
//! let scores = game.state().final_scores();
//! assert!(scores[0] > scores[1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod baseline;
mod budget;
mod evaluate;
mod explain;
mod fallible;
mod fit;
mod level;
mod lookahead;
mod review;
mod search;

pub use budget::Budget;
pub use explain::{Why, explain};
use fallible::Fallible;
#[doc(hidden)]
pub use fit::fit;
pub use level::{Level, UnknownLevel};
use rand::Rng;
pub use review::{Mistake, Review, review};

use crate::game::{Move, State, Tile};

/// The move that `level` makes with `tile` for the player on turn, or none if the tile fits
/// nowhere or cannot be the next one drawn. Only [`Level::Hard`] thinks enough to need the budget.
#[inline]
pub fn choose(
    state: &State,
    tile: Tile,
    level: Level,
    budget: Budget,
    rng: &mut impl Rng,
) -> Option<Move> {
    if !state.can_draw(tile) {
        return None;
    }
    match level {
        Level::Random => baseline::random(state, tile, rng),
        Level::Greedy => baseline::greedy(state, tile, rng),
        Level::Easy => Fallible::EASY.choose(state, tile, rng),
        Level::Normal => Fallible::NORMAL.choose(state, tile, rng),
        Level::Hard => search::best(state, tile, budget, rng),
    }
}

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
mod level;
mod review;

pub use budget::Budget;
pub use explain::{Why, explain};
pub use level::{Level, UnknownLevel};
use rand::{Rng, RngExt};
pub use review::{Mistake, Review, review};

use crate::game::{Move, State, Tile};

/// The move that `level` makes with `tile` for the player on turn, or none if the tile fits
/// nowhere or cannot be the next one drawn.
pub fn choose(
    state: &State,
    tile: Tile,
    level: Level,
    _budget: Budget,
    rng: &mut impl Rng,
) -> Option<Move> {
    if !state.can_draw(tile) {
        return None;
    }
    let seat = state.to_move();
    let noise = match level {
        Level::Random => return baseline::random(state, tile, rng),
        Level::Greedy => return baseline::greedy(state, tile, rng),
        Level::Easy => 5.0,
        Level::Normal => 1.5,
        Level::Hard => 0.001,
    };
    baseline::best(state, tile, |after| evaluate::lead(after, seat) + noise * rng.random::<f32>())
}

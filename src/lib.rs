//! The rules of Carcassonne, with the River, Inns & Cathedrals and Traders & Builders.
//!
//! This is the engine of the Bastide bot. With `default-features = false` it is all that gets built.
//!
//! - [`game::Game`] is a game with its deck and its moves; [`game::Record`] is its JSON form.
//! - [`game::State`] is what every player can see. It is `Copy`, and made to be searched.
//! - [`computer::choose`] picks a move, at any of five levels.
//!
//! ```
//! use bastide::game::{Game, Move, Rules};
//! use rand::{SeedableRng, rngs::StdRng};
//!
//! let mut game = Game::shuffled(Rules::default(), 2, &mut StdRng::seed_from_u64(1))?;
//! while let Some(tile) = game.hand() {
//!     // The first place where the tile fits, with the first follower that may go on it.
//!     let placement = game.state().placements(tile).next().expect("a tile in hand fits");
//!     let follower = game.state().followers(tile, placement).next();
//!     game.play(Move { placement, follower })?;
//! }
//! assert!(game.is_finished());
//! assert!(game.state().final_scores().iter().any(|&points| points > 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod computer;
pub mod game;

//! The computer players, through the library and the commands.

mod advice;
#[cfg(feature = "cli")]
mod commands;
mod endgame;
mod expansions;
mod players;
mod reasons;
#[cfg(feature = "cli")]
mod setups;
#[cfg(feature = "cli")]
mod study;

use bastide::computer::{self, Budget, Level};
use bastide::game::{Action, Game, Rules, State, Tile};
use rand::{SeedableRng, rngs::StdRng};

fn decide(game: &Game, level: Level, effort: u32, seed: u64) -> Action {
    let mut rng = StdRng::seed_from_u64(seed);
    computer::decide(game.state(), game.hand(), level, Budget::Effort(effort), &mut rng).unwrap()
}

/// A game between `levels`, one a seat, played until no more than `left` tiles are.
pub fn played(levels: &[Level], seed: u64, left: usize) -> Game {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut game = Game::shuffled(Rules::default(), levels.len(), &mut rng).unwrap();
    while game.state().tiles_left() > left {
        let level = levels[game.state().to_move().index()];
        game.play(decide(&game, level, 100, seed + game.turns().len() as u64)).unwrap();
    }
    game
}

/// The first seat's lead over the second if the game ended now.
fn lead(game: &Game) -> i32 {
    let scores = game.state().final_scores();
    i32::from(scores[0]) - i32::from(scores[1])
}

/// The game after each legal move.
fn sequels(game: &Game) -> impl Iterator<Item = Game> {
    game.state().moves(game.hand().unwrap()).map(|chosen| after(game, chosen))
}

fn after(game: &Game, chosen: impl Into<Action>) -> Game {
    let mut game = game.clone();
    game.play(chosen).unwrap();
    game
}

/// Each kind that is left, with its copies.
fn tiles_left(state: &State) -> impl Iterator<Item = (Tile, u8)> {
    Tile::all().map(|tile| (tile, state.left(tile))).filter(|it| it.1 > 0)
}

//! A look back over a game.

use rand::Rng;

use super::{Budget, Level, choose, evaluate};
use crate::game::{Game, Move, State};

/// How a game swung, and where each player lost most.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Each player's expected share of the win, from 0 to 1, by moves made and then by seat.
    /// The first row is the start of the game, and the last its result.
    pub chances: Vec<Vec<f32>>,
    /// Each player's costliest move, if they made a mistake, in the order of seats.
    pub mistakes: Vec<Mistake>,
}

/// A move, and a better one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The index of the move in [`Game::turns`].
    pub turn: usize,
    /// The move that the computer would have made.
    pub better: Move,
    /// The expected points of lead that the move gave away.
    pub cost: f32,
}

/// Reviews a finished game. The budget is for the whole of it.
pub fn review(game: &Game, budget: Budget, rng: &mut impl Rng) -> Review {
    let mut replayed = game.rewound(0);
    let mut review = Review { chances: vec![chances(replayed.state())], mistakes: Vec::new() };
    let mut worst: Vec<Option<Mistake>> = game.state().seats().map(|_| None).collect();
    for (index, turn) in game.turns().iter().enumerate() {
        let before = *replayed.state();
        let lead = |chosen| {
            let mut after = before;
            after
                .play(turn.tile, chosen, |_| ())
                .map_or(0.0, |()| evaluate::lead(&after, turn.seat))
        };
        if let Some(better) = choose(&before, turn.tile, Level::Hard, budget, rng) {
            let (cost, worst) = (lead(better) - lead(turn.played), &mut worst[turn.seat.index()]);
            if cost > worst.map_or(0.5, |it| it.cost) {
                *worst = Some(Mistake { turn: index, better, cost });
            }
        }
        replayed.play(turn.played).expect("it was legal the first time");
        review.chances.push(chances(replayed.state()));
    }
    review.mistakes.extend(worst.into_iter().flatten());
    review
}

fn chances(state: &State) -> Vec<f32> {
    let spread = 0.01 + 3.0 * (state.tiles_left() as f32).sqrt();
    let odds = |seat| (evaluate::lead(state, seat).min(0.0) / spread).exp();
    let total: f32 = state.seats().map(odds).sum();
    state.seats().map(|seat| odds(seat) / total).collect()
}

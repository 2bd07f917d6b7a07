//! A look back over a game.

use rand::Rng;

use super::evaluate::{self, FITTED};
use super::lookahead::Lookahead;
use super::{Budget, search};
use crate::game::{Game, Move, Seat, State, Turn};

/// How many of each player's moves get a second look: those that seem worst at first sight.
const SUSPECTS: usize = 4;
/// A move that gives away fewer points than this is no mistake.
const SLIGHT: f32 = 1.0;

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

/// Reviews a game as far as it has gone. The budget is for the whole of it, beyond one glance at
/// each move. Moves are judged by what their player could know, not by the tiles that came next.
pub fn review(game: &Game, budget: Budget, rng: &mut impl Rng) -> Review {
    let mut replayed = game.rewound(0);
    let mut lookahead = Lookahead::new(&FITTED, replayed.state());
    let mut rows = vec![chances(&mut lookahead, replayed.state())];
    let mut suspects: Vec<(f32, usize, Seat)> = Vec::new();
    for (index, turn) in game.turns().iter().enumerate() {
        suspects.push((seeming_cost(&mut lookahead, replayed.state(), turn), index, turn.seat));
        replayed.play(turn.played).expect("it was legal the first time");
        rows.push(chances(&mut lookahead, replayed.state()));
    }
    suspects.sort_by(|a, b| b.0.total_cmp(&a.0));
    let share = budget.divided((SUSPECTS * game.state().scores().len()) as u32);
    let mistakes = game.state().seats().filter_map(|seat| {
        let own = suspects.iter().filter(|it| it.2 == seat && it.0 > 0.0).take(SUSPECTS);
        let mistakes = own.filter_map(|&(_, turn, _)| second_look(game, turn, share, rng));
        mistakes.max_by(|a, b| a.cost.total_cmp(&b.cost))
    });
    Review { chances: rows, mistakes: mistakes.collect() }
}

fn chances(lookahead: &mut Lookahead, state: &State) -> Vec<f32> {
    evaluate::chances(state, &lookahead.totals(state))[..state.scores().len()].to_vec()
}

fn seeming_cost(lookahead: &mut Lookahead, before: &State, turn: &Turn) -> f32 {
    let played = lookahead.trial(before, turn.tile).rate(turn.played);
    lookahead.ranked(before, turn.tile).first().map_or(0.0, |best| best.lead - played.lead)
}

/// The cost is measured on fresh futures, since those that made a move win the search flatter it.
fn second_look(game: &Game, turn: usize, budget: Budget, rng: &mut impl Rng) -> Option<Mistake> {
    let (before, Turn { tile, played, .. }) = (game.rewound(turn), &game.turns()[turn]);
    let (state, budget) = (before.state(), budget.divided(2));
    let better = search::best(state, *tile, budget, rng).filter(|better| better != played)?;
    let cost = search::advantage(state, *tile, [better, *played], budget, rng);
    (cost >= SLIGHT).then_some(Mistake { turn, better, cost })
}

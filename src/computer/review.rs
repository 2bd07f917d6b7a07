//! A look back over a game.

use rand::Rng;

use super::evaluate::{self, FITTED};
use super::lookahead::Lookahead;
use super::options::Scope;
use super::{Budget, search, walk};
use crate::game::{Action, Game, Move, Seat, State, Turn};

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
    /// Who made the mistake. A step of the dragon may be taken in another player's turn.
    pub seat: Seat,
    /// The move that the computer would have made. With `instead`, it is not the whole answer.
    pub better: Move,
    /// Where a plain move cannot say it: the index among [`Turn::actions`] of the mistake, and
    /// the better action.
    pub instead: Option<(usize, Action)>,
    /// The expected points of lead that the move gave away.
    pub cost: f32,
}

/// Reviews a game as far as it has gone. The budget is for the whole of it, beyond one glance at
/// each move. Moves are judged by what their player could know, not by the tiles that came next.
pub fn review(game: &Game, budget: Budget, rng: &mut impl Rng) -> Review {
    let mut state = *game.rewound(0).state();
    let mut lookahead = Lookahead::new(&FITTED, &state);
    let (mut rows, mut missteps) = (vec![chances(&mut lookahead, &state)], Vec::new());
    let mut suspects: Vec<(f32, usize, Seat)> = Vec::new();
    for (index, turn) in game.turns().iter().enumerate() {
        suspects.push((seeming_cost(&mut lookahead, &state, turn), index, turn.seat));
        for (number, action) in turn.actions().enumerate() {
            missteps.extend(misstep(&mut lookahead, &state, action).map(|(step, cost)| {
                let (seat, better) = (state.decider(), turn.played);
                Mistake { turn: index, seat, better, instead: Some((number, step)), cost }
            }));
            state.act(Some(turn.tile), action, |_| ()).expect("it was legal the first time");
        }
        turn.discarded.iter().for_each(|&tile| state.discard(tile).expect("it fitted nowhere"));
        rows.push(chances(&mut lookahead, &state));
    }
    suspects.sort_by(|a, b| b.0.total_cmp(&a.0));
    let share = budget.divided((SUSPECTS * game.state().scores().len()) as u32);
    let mistakes = game.state().seats().filter_map(|seat| {
        let own = suspects.iter().filter(|it| it.2 == seat && it.0 > 0.0).take(SUSPECTS);
        let mistakes = own.filter_map(|&(_, turn, _)| second_look(game, turn, share, rng));
        let missteps = missteps.iter().copied().filter(|it| it.seat == seat);
        mistakes.chain(missteps).max_by(|a, b| a.cost.total_cmp(&b.cost))
    });
    Review { chances: rows, mistakes: mistakes.collect() }
}

fn chances(lookahead: &mut Lookahead, state: &State) -> Vec<f32> {
    evaluate::chances(state, &lookahead.totals(state))[..state.scores().len()].to_vec()
}

fn seeming_cost(lookahead: &mut Lookahead, before: &State, turn: &Turn) -> f32 {
    let played = lookahead.trial(before, turn.tile).rate(turn.play());
    lookahead
        .ranked(before, turn.tile, Scope::All)
        .first()
        .map_or(0.0, |best| best.lead - played.lead)
}

/// If an action is a step of the dragon and a mistake, the best step and what it would have gained.
fn misstep(lookahead: &mut Lookahead, state: &State, action: Action) -> Option<(Action, f32)> {
    let Action::Dragon(taken) = action else { return None };
    let ranked = walk::ranked(lookahead, state);
    let (&(best, lead), played) = (ranked.first()?, ranked.iter().find(|it| it.0 == taken)?);
    (lead - played.1 >= SLIGHT).then_some((Action::Dragon(best), lead - played.1))
}

/// The cost is measured on fresh futures, since those that made a move win the search flatter it.
fn second_look(game: &Game, turn: usize, budget: Budget, rng: &mut impl Rng) -> Option<Mistake> {
    let (before, made) = (game.rewound(turn), &game.turns()[turn]);
    let (state, budget, played) = (before.state(), budget.divided(2), made.play());
    let better =
        search::best(state, made.tile, Scope::All, budget, rng).filter(|&it| it != played)?;
    let cost = search::advantage(state, made.tile, [better, played], budget, rng);
    let instead = (better != better.plain().into()).then_some((0, Action::Tile(better)));
    let (seat, better) = (made.seat, better.plain());
    (cost >= SLIGHT).then_some(Mistake { turn, seat, better, instead, cost })
}

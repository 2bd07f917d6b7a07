//! The dragon's walk: a quick guess at how it will go, and the worth of each step.

use arrayvec::ArrayVec;

use super::evaluate::{self, Totals, loss};
use super::lookahead::Lookahead;
use crate::game::{Action, Cell, Event, Play, Side, State, Tile, Walk};

/// Makes `after` the state that a legal play leads to, with its walk as the players would take it.
pub(super) fn follow(after: &mut State, before: &State, tile: Tile, play: Play) {
    after.copy_from(before);
    play_on(after, tile, play);
}

/// [`follow`], in place.
pub(super) fn play_on(state: &mut State, tile: Tile, play: Play) {
    play_telling(state, tile, play, |_| ());
}

pub(super) fn play_telling(state: &mut State, tile: Tile, play: Play, mut sink: impl FnMut(Event)) {
    state.play(Some(tile), Action::Tile(play), &mut sink).expect("the play was listed as legal");
    if let Some(&walk) = state.walk() {
        for side in Guess::new(state, &walk).best(walk).1.into_iter().rev() {
            state
                .play(None, Action::Dragon(side), &mut sink)
                .expect("the step was listed as legal");
        }
    }
}

/// Weighs a walk by a rough price for each piece that it eats.
struct Guess<'a> {
    state: &'a State,
    /// What each piece within reach would cost the players, as points gained.
    prey: Vec<(Cell, Totals)>,
}

impl<'a> Guess<'a> {
    fn new(state: &'a State, walk: &Walk) -> Self {
        let near =
            state.standing().iter().filter(|it| it.cell.distance(walk.head()) <= walk.steps_left());
        Self { state, prey: near.map(|piece| (piece.cell, loss(state, piece))).collect() }
    }

    /// What the rest of a walk brings when each player steps for themselves, and its steps, last first.
    fn best(&self, walk: Walk) -> (Totals, ArrayVec<Side, 6>) {
        let seat = self.state.walker(&walk);
        let in_reach = |(cell, _): &(Cell, _)| cell.distance(walk.head()) <= walk.steps_left();
        let choices = if self.prey.iter().any(in_reach) { Side::ALL.len() } else { 1 };
        let outcomes = self.state.open_sides(walk).take(choices).map(|side| {
            let walk = walk.extended(side);
            let (mut gains, mut steps) = self.best(walk);
            for (_, loss) in self.prey.iter().filter(|(cell, _)| *cell == walk.head()) {
                gains = std::array::from_fn(|seat| gains[seat] + loss[seat]);
            }
            steps.push(side);
            (evaluate::lead(self.state, &gains, seat), gains, steps)
        });
        let best = outcomes.max_by(|a, b| a.0.total_cmp(&b.0));
        best.map(|(_, gains, steps)| (gains, steps)).unwrap_or_default()
    }
}

/// Each open step with the lead that the decider can then expect, the best first.
/// Every way that the walk can go is rated, each player stepping for themselves.
pub(super) fn ranked(lookahead: &mut Lookahead, state: &State) -> Vec<(Side, f32)> {
    let lead = |totals: &Totals| evaluate::lead(state, totals, state.decider());
    let mut ranked: Vec<_> =
        outcomes(lookahead, state).iter().map(|(side, totals)| (*side, lead(totals))).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked
}

/// Each open step with the totals that it leads to.
pub(super) fn outcomes(lookahead: &mut Lookahead, state: &State) -> ArrayVec<(Side, Totals), 4> {
    let mut after = Box::new(*state);
    let sides = state.walk().into_iter().flat_map(|&walk| state.open_sides(walk));
    let outcome = |side| {
        after.copy_from(state);
        after.play(None, Action::Dragon(side), |_| ()).expect("the step was listed as legal");
        if after.walk().is_none() {
            return (side, lookahead.totals(&after));
        }
        let lead = |totals: &Totals| evaluate::lead(&after, totals, after.decider());
        let replies = outcomes(lookahead, &after).into_iter().map(|(_, totals)| totals);
        (side, replies.max_by(|a, b| lead(a).total_cmp(&lead(b))).expect("a walk has a step"))
    };
    sides.map(outcome).collect()
}

//! Trying moves out.

use super::budget::cost;
use super::evaluate::{self, Facts, Odds, Survey, Totals, Weights};
use crate::game::{Move, Placement, State, Tile};

/// A move, and what it leads to.
#[derive(Clone, Copy)]
pub(super) struct Rated {
    pub chosen: Move,
    pub totals: Totals,
    /// That of the player who makes it.
    pub lead: f32,
}

/// Rates states and moves, in room that it reuses.
pub(super) struct Lookahead<'a> {
    weights: &'a Weights,
    after: Box<State>,
    odds: Odds,
    survey: Survey,
    /// The work done so far, in the units of [`cost`].
    pub work: u64,
}

/// Rates the moves with one tile in one state.
pub(super) struct Trial<'a, 'w> {
    lookahead: &'a mut Lookahead<'w>,
    state: &'a State,
    tile: Tile,
    /// Moves that lay the tile alike share a survey.
    surveyed: Option<Placement>,
}

impl<'w> Lookahead<'w> {
    pub fn new(weights: &'w Weights, state: &State) -> Self {
        let (after, odds) = (Box::new(*state), Odds::new(state, None));
        Self { weights, after, odds, survey: Survey::new(), work: 0 }
    }

    pub fn facts<'a>(&'a mut self, state: &'a State) -> Facts<'a> {
        self.odds = Odds::new(state, None);
        self.survey.take(state, &mut self.odds);
        Facts { state, survey: &self.survey, odds: &self.odds }
    }

    pub fn totals(&mut self, state: &State) -> Totals {
        self.work += cost::rating(state);
        let weights = self.weights;
        evaluate::totals(&self.facts(state), weights)
    }

    pub fn trial<'a>(&'a mut self, state: &'a State, tile: Tile) -> Trial<'a, 'w> {
        self.odds = Odds::new(state, Some(tile));
        Trial { lookahead: self, state, tile, surveyed: None }
    }

    /// Every legal move, the best first.
    pub fn ranked(&mut self, state: &State, tile: Tile) -> Vec<Rated> {
        let mut trial = self.trial(state, tile);
        let mut ranked: Vec<Rated> = state.moves(tile).map(|chosen| trial.rate(chosen)).collect();
        ranked.sort_by(|a, b| b.lead.total_cmp(&a.lead));
        ranked
    }
}

impl Trial<'_, '_> {
    /// The move must be legal.
    pub fn rate(&mut self, chosen: Move) -> Rated {
        let Lookahead { weights, after, odds, survey, work } = self.lookahead;
        *work += cost::rating(self.state);
        after.follow(self.state, self.tile, chosen);
        if after.tiles_left() > 0 {
            if self.surveyed.replace(chosen.placement) == Some(chosen.placement) {
                survey.recount(after);
            } else {
                survey.take(after, odds);
            }
        }
        let totals = evaluate::totals(&Facts { state: after, survey, odds }, weights);
        Rated { chosen, totals, lead: evaluate::lead(after, &totals, self.state.to_move()) }
    }
}

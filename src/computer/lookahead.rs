//! Trying moves out.

use super::budget::cost;
use super::evaluate::{self, Facts, Odds, Survey, Totals, Weights};
use super::options::{self, Scope};
use super::walk;
use crate::game::{Deed, Mark, Placement, Play, State, Tile};

/// With how many of the best placements each errand is tried.
const ERRAND_PLACEMENTS: usize = 4;

/// A move, and what it leads to.
#[derive(Clone, Copy)]
pub(super) struct Rated {
    pub chosen: Play,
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

    /// Every plain move and the promising other plays in scope, the best first.
    pub fn ranked(&mut self, state: &State, tile: Tile, scope: Scope) -> Vec<Rated> {
        let mut trial = self.trial(state, tile);
        let mut ranked: Vec<Rated> =
            state.moves(tile).map(|chosen| trial.rate(chosen.into())).collect();
        let sort = |ranked: &mut [Rated]| ranked.sort_by(|a, b| b.lead.total_cmp(&a.lead));
        sort(&mut ranked);
        if scope.is_wide(state) {
            let bare = ranked.iter().map(|rated| rated.chosen).filter(|play| play.deed.is_none());
            let mut others: Vec<Play> = Vec::new();
            if state.tiles_left() == 1 {
                others.extend(state.plays(tile).filter(|&play| play != play.plain().into()));
            } else {
                others.extend(
                    bare.take(ERRAND_PLACEMENTS)
                        .flat_map(|it| options::errands(state, tile, it.placement)),
                );
                others.extend(
                    state.frontier().iter().flat_map(|at| options::banishments(state, tile, at)),
                );
            }
            ranked.extend(others.into_iter().map(|play| trial.rate(play)));
            sort(&mut ranked);
        }
        ranked
    }
}

impl Trial<'_, '_> {
    /// The move must be legal.
    pub fn rate(&mut self, chosen: Play) -> Rated {
        let Lookahead { weights, after, odds, survey, work } = self.lookahead;
        *work += cost::rating(self.state);
        walk::follow(after, self.state, self.tile, chosen);
        if after.tiles_left() > 0 {
            // A piece that comes or goes elsewhere changes which features are watched.
            let is_local = matches!(chosen.deed, None | Some(Deed::Place(_) | Deed::Fairy(_)))
                && self.tile.mark() != Some(Mark::Dragon);
            let alike = is_local.then_some(chosen.placement);
            if std::mem::replace(&mut self.surveyed, alike) == Some(chosen.placement) && is_local {
                survey.recount(after);
            } else {
                survey.take(after, odds);
            }
        }
        let totals = evaluate::totals(&Facts { state: after, survey, odds }, weights);
        Rated { chosen, totals, lead: evaluate::lead(after, &totals, self.state.to_move()) }
    }
}

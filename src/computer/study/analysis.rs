//! The best answers to one decision, with their values.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Depth;
use crate::computer::evaluate::FITTED;
use crate::computer::lookahead::Lookahead;
use crate::computer::outlook::Outlook;
use crate::computer::{search, walk};
use crate::game::{Action, Play, State, Tile};

/// An action, and what its player can then expect.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedAction {
    /// The action.
    pub action: Action,
    /// Their share of the win.
    pub chance: f32,
    /// Their lead at the end, in points.
    pub lead: f32,
    /// Everyone's share, by seat.
    pub chances: Vec<f32>,
}

/// The `top` best actions for [`State::decider`], and the legal one in `also` wherever it ranks:
/// the best first. `progress` hears the share of the budget that is spent.
pub fn analyse(
    state: &State,
    hand: Option<Tile>,
    (top, also): (usize, Option<Action>),
    depth: Depth,
    progress: impl FnMut(f32),
) -> Vec<RatedAction> {
    let mut found: Vec<(Action, Outlook)> = match (state.walk(), hand) {
        (Some(_), _) => {
            let steps = walk::outcomes(&mut Lookahead::new(&FITTED, state), state).into_iter();
            steps.map(|(side, it)| (Action::Dragon(side), Outlook::of(state, &it))).collect()
        }
        (None, Some(tile)) if state.can_draw(tile) => {
            let also: Option<Play> =
                if let Some(Action::Tile(play)) = also { Some(play) } else { None };
            // Each turn of a game gets rollouts of its own.
            let seed = depth.seed ^ (state.tiles_left() as u64) << 32;
            let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
            let wanted = (top.max(1), also.as_slice());
            let plays = search::weigh(state, tile, wanted, depth.budget, rng, progress);
            plays.into_iter().map(|(play, outlook)| (Action::Tile(play), outlook)).collect()
        }
        (None, _) => Vec::new(),
    };
    let seat = state.decider();
    // Of two that are as good, the one that was played is no mistake.
    let is_other = |action| Some(action) != also;
    found.sort_by(|a, b| b.1.compare(&a.1, seat).then(is_other(a.0).cmp(&is_other(b.0))));
    let wanted = found.into_iter().enumerate().filter(|(rank, it)| *rank < top || !is_other(it.0));
    let valued = |(_, (action, outlook)): (usize, (Action, Outlook))| RatedAction {
        action,
        chance: outlook.chance(seat),
        lead: hundredths(outlook.leads[seat.index()]),
        chances: outlook.chances[..state.scores().len()].to_vec(),
    };
    wanted.map(valued).collect()
}

pub(super) fn hundredths(points: f32) -> f32 {
    // Adding zero keeps a minus sign off it.
    (points * 100.0).round() / 100.0 + 0.0
}

impl RatedAction {
    /// The chance and the points that this gives away beside the `best`, never below 0.
    pub fn shortfall(&self, best: &Self) -> (f32, f32) {
        let cost = ((best.chance - self.chance) * 1000.0).round() / 1000.0;
        (cost.max(0.0), hundredths(best.lead - self.lead).max(0.0))
    }
}

//! The best answers to one decision, with their values. A review is one of these for each move.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::computer::evaluate::FITTED;
use crate::computer::lookahead::Lookahead;
use crate::computer::outlook::Outlook;
use crate::computer::search::{self, Wanted, Weighed};
use crate::computer::{Engine, walk};
use crate::game::{Action, Game, State, Tile};

/// A decision, and what is to be found out about it.
#[derive(Clone, Copy, Debug)]
pub struct Question<'a> {
    /// The position.
    pub state: &'a State,
    /// The tile to be laid, unless the dragon walks.
    pub hand: Option<Tile>,
    /// A legal action that was taken. It is valued wherever it ranks, and closely if it may be costly.
    pub played: Option<Action>,
    /// How many of the best actions are wanted.
    pub top: usize,
    /// Whether to go beyond the engine's effort while the result is in doubt.
    pub is_patient: bool,
}

impl<'a> Question<'a> {
    /// What a review asks: the five best actions for the decision that a game waits for.
    pub fn about(game: &'a Game) -> Self {
        Self { state: game.state(), hand: game.hand(), played: None, top: 5, is_patient: true }
    }
}

/// The answer to a [`Question`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// The best first. The action that was played is among them.
    pub moves: Vec<RatedAction>,
}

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
    /// If the figures are exact, each tile that can come next. There is none after the last tile.
    pub draws: Option<Vec<Draw>>,
}

/// A tile that can be drawn after an action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draw {
    /// The tile.
    pub tile: Tile,
    /// How many of it are left.
    pub copies: u8,
    /// The share of the win that the action's player has if it comes.
    pub chance: f32,
}

impl Engine {
    /// Finds the best actions for [`State::decider`]. `progress` hears them as they stand so far.
    /// If the engine is stopped, they are given as they stand then.
    pub fn analyse(&self, question: Question, mut progress: impl FnMut(Analysis)) -> Analysis {
        let Question { state, hand, played, top, is_patient } = question;
        let ranked = |plays: Vec<Weighed>| {
            question
                .ranked(plays.into_iter().map(|it| (Action::Tile(it.chosen), it.outlook, it.draws)))
        };
        match (state.walk(), hand) {
            (Some(_), _) => {
                let steps = walk::outcomes(&mut Lookahead::new(&FITTED, state), state).into_iter();
                question.ranked(
                    steps.map(|(side, it)| (Action::Dragon(side), Outlook::of(state, &it), None)),
                )
            }
            (None, Some(tile)) if state.can_draw(tile) => {
                let played = if let Some(Action::Tile(play)) = played { Some(play) } else { None };
                // Each turn of a game gets rollouts of its own.
                let rng = &mut Xoshiro256PlusPlus::seed_from_u64(
                    self.depth().seed ^ (state.tiles_left() as u64) << 32,
                );
                let wanted = Wanted { top: top.clamp(1, u16::MAX.into()), played, is_patient };
                ranked(search::weigh(self, (state, tile), wanted, rng, &mut |plays| {
                    progress(ranked(plays))
                }))
            }
            (None, _) => Analysis::default(),
        }
    }
}

impl Question<'_> {
    fn ranked(
        &self,
        found: impl Iterator<Item = (Action, Outlook, Option<Vec<Draw>>)>,
    ) -> Analysis {
        let (seat, seats) = (self.state.decider(), self.state.scores().len());
        let rated = |(action, outlook, draws): (Action, Outlook, _)| RatedAction {
            action,
            chance: outlook.chance(seat),
            lead: hundredths(outlook.leads[seat.index()]),
            chances: outlook.chances[..seats].to_vec(),
            draws,
        };
        let mut moves: Vec<RatedAction> = found.map(rated).collect();
        // Of two that are as good, the one that was played is no mistake.
        let is_played = |it: &RatedAction| Some(it.action) == self.played;
        moves.sort_by(|a, b| {
            b.chance
                .total_cmp(&a.chance)
                .then(b.lead.total_cmp(&a.lead))
                .then(is_played(b).cmp(&is_played(a)))
        });
        let wanted =
            moves.into_iter().enumerate().filter(|(rank, it)| *rank < self.top || is_played(it));
        Analysis { moves: wanted.map(|(_, it)| it).collect() }
    }
}

impl Analysis {
    /// That of one action, if it is among the moves.
    pub fn of(&self, action: Action) -> Option<&RatedAction> {
        self.moves.iter().find(|it| it.action == action)
    }

    /// Whether every draw and every move was worked out to the end of the game.
    pub fn is_exact(&self) -> bool {
        self.moves.first().is_some_and(|it| it.draws.is_some())
    }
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

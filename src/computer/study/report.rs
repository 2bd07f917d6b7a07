//! A review: every move judged, luck told from skill, and the moves on which the game turned.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Analysis, Question, Theme, luck::luck};
use crate::computer::Engine;
use crate::computer::evaluate::FITTED;
use crate::computer::lookahead::Lookahead;
use crate::computer::outlook::Outlook;
use crate::game::{Action, Game, Outcome, Place, Seat, State};

const MOST_TURNING_POINTS: usize = 4;
/// The least share of the win that a turning point gives away.
const TELLING: f32 = 0.05;

/// A game, as [`review`] sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// Each seat's chance before the first draw.
    pub start: Vec<f32>,
    /// One for each move.
    pub turns: Vec<ReviewedMove>,
    /// The decisions that gave away most of a win, the costliest first.
    pub turning_points: Vec<Verdict>,
}

/// One move.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    /// What was done with the tile.
    pub tile: Verdict,
    /// The steps of the dragon that cost something, whoever took them.
    pub missteps: Vec<Verdict>,
    /// The points of lead that the draw gave its player.
    pub luck: f32,
    /// After the move, by seat.
    pub chances: Vec<f32>,
    /// The best ways to lay the tile, and the one that was chosen.
    pub analysis: Analysis,
    /// What the move was about, or what it missed.
    pub theme: Theme,
}

/// One decision, beside the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// The index of the move.
    pub turn: usize,
    /// The index of the action within that move.
    pub action: usize,
    /// Who decided.
    pub seat: Seat,
    /// The best action.
    pub best: Action,
    /// The player's chance after the best action.
    pub chance: f32,
    /// How much of that chance they gave away.
    pub cost: f32,
    /// How many points of lead they gave away.
    pub loss: f32,
}

/// Judges each move by what its player could know. After each, `progress` hears how many are done.
/// None if the engine is stopped.
pub fn review(game: &Game, engine: &Engine, progress: impl Fn(usize) + Sync) -> Option<Report> {
    // The last moves can take longest, and would keep one thread at work alone.
    let mut turns: Vec<(usize, Option<ReviewedMove>)> =
        (0..game.turns().len()).rev().map(|turn| (turn, None)).collect();
    let done = AtomicUsize::new(0);
    engine.each(&mut turns, |_, (turn, reviewed)| {
        *reviewed = review_move(game, *turn, engine);
        progress(1 + done.fetch_add(1, Ordering::Relaxed));
    });
    let turns: Vec<ReviewedMove> = turns.into_iter().rev().map(|it| it.1).collect::<Option<_>>()?;
    let mut turning_points: Vec<Verdict> = turns
        .iter()
        .flat_map(ReviewedMove::verdicts)
        .copied()
        .filter(|it| it.cost >= TELLING)
        .collect();
    turning_points.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    turning_points.truncate(MOST_TURNING_POINTS);
    Some(Report { start: at_first_sight(game.rewound(0).state()), turns, turning_points })
}

/// What [`review`] finds of the move with the index `turn`. None if there is none, or the engine is stopped.
pub fn review_move(game: &Game, turn: usize, engine: &Engine) -> Option<ReviewedMove> {
    let (made, before) = (game.turns().get(turn).filter(|_| engine.goes_on())?, game.rewound(turn));
    let (mut state, hand) = (*before.state(), Some(made.tile));
    let mut decisions = made.actions().enumerate().map(|(action, taken)| {
        let seat = state.decider();
        let analysis = engine.analyse(
            Question { state: &state, played: Some(taken), ..Question::about(&before) },
            drop,
        );
        state.play(hand, taken, |_| ()).expect("it was legal the first time");
        let (best, played) = (&analysis.moves[0], analysis.of(taken).expect("it was asked for"));
        let ((cost, loss), chances) = (played.shortfall(best), played.chances.clone());
        (
            Verdict { turn, action, seat, best: best.action, chance: best.chance, cost, loss },
            chances,
            analysis,
        )
    });
    let (tile, mut chances, analysis) = decisions.next().expect("a move lays a tile");
    let missteps = decisions.map(|it| it.0).filter(|it| it.cost > 0.0 || it.loss > 0.0).collect();
    // The search has guessed at the walk, and knows of no discard.
    if !made.dragon.is_empty() || !made.discarded.is_empty() {
        chances = at_first_sight(game.rewound(turn + 1).state());
    }
    let (luck, theme) = (
        luck(before.state(), made.tile),
        Theme::of(before.state(), made.tile, tile.best, made.play),
    );
    (!engine.is_stopped()).then_some(ReviewedMove {
        tile,
        missteps,
        luck,
        chances,
        analysis,
        theme,
    })
}

fn at_first_sight(state: &State) -> Vec<f32> {
    let totals = Lookahead::new(&FITTED, state).totals(state);
    Outlook::of(state, &totals).chances[..state.scores().len()].to_vec()
}

impl ReviewedMove {
    /// That on the tile, then those on the steps.
    pub fn verdicts(&self) -> impl Iterator<Item = &Verdict> {
        std::iter::once(&self.tile).chain(&self.missteps)
    }

    /// The chance and the points that a player gave away in this move.
    pub fn shortfall(&self, seat: Seat) -> (f32, f32) {
        let theirs = self.verdicts().filter(|it| it.seat == seat);
        theirs.fold((0.0, 0.0), |(cost, loss), it| (cost + it.cost, loss + it.loss))
    }
}

impl Report {
    /// The points of lead that a player's draws gave them.
    pub fn luck(&self, seat: Seat) -> f32 {
        self.turns.iter().filter(|it| it.tile.seat == seat).fold(0.0, |sum, it| sum + it.luck)
    }

    /// The points of lead that their choices cost them.
    pub fn loss(&self, seat: Seat) -> f32 {
        self.turns.iter().fold(0.0, |sum, it| sum + it.shortfall(seat).1)
    }

    /// The same, with the result in place of the last chances. A game can end before its tiles do.
    #[must_use]
    pub fn ending_in(mut self, outcome: &Outcome) -> Self {
        let winners = outcome.winners();
        let share = |place: &Place| if place.rank == 1 { 1.0 / winners.len() as f32 } else { 0.0 };
        *self.turns.last_mut().map_or(&mut self.start, |it| &mut it.chances) =
            outcome.by_seat().iter().map(share).collect();
        self
    }

    /// By moves made, then by seat.
    pub fn chart(&self) -> Vec<Vec<f32>> {
        let after = self.turns.iter().map(|it| &it.chances);
        std::iter::once(&self.start).chain(after).cloned().collect()
    }
}

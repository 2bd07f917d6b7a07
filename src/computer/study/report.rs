//! A review: every move judged, luck told from skill, and the moves on which the game turned.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Depth, RatedAction, analyse, luck::luck};
use crate::computer::evaluate::FITTED;
use crate::computer::lookahead::Lookahead;
use crate::computer::outlook::Outlook;
use crate::game::{Action, Game, Seat, State};

/// How many of the costliest moves get a second look, and how many moves that compares.
const SECOND_LOOKS: usize = 6;
const COMPARED: usize = 5;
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

/// A move beside the best ones.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveAnalysis {
    /// The move.
    pub judged: ReviewedMove,
    /// The best first. The play that was made is among them.
    pub plays: Vec<RatedAction>,
}

/// Judges each move by what its player could know, on so many `threads`, which change nothing in the
/// result. Before each piece of work, `pace` hears how many are begun and how many there are.
/// None if it breaks off.
pub fn review(
    game: &Game,
    depth: Depth,
    threads: usize,
    pace: impl Fn(usize, usize) -> ControlFlow<()> + Sync,
) -> Option<Report> {
    let (moves, begun) = (game.turns().len(), AtomicUsize::new(0));
    let work = moves + SECOND_LOOKS.min(moves);
    let goes_on = || pace(begun.fetch_add(1, Ordering::Relaxed), work).continue_value();
    let mut turns = each(moves, threads, |turn| {
        goes_on()?;
        let luck = luck(game.rewound(turn).state(), game.turns()[turn].tile);
        Some(ReviewedMove { luck, ..judge(game, turn, 1, depth).judged })
    })?;

    let mut doubtful = costliest(turns.iter().map(|it| it.tile), TELLING / 2.0);
    doubtful.truncate(SECOND_LOOKS);
    let looked = each(doubtful.len(), threads, |index| {
        goes_on().map(|()| analyse_move(game, doubtful[index].turn, depth).judged)
    })?;
    let missteps = turns.iter().flat_map(|it| it.missteps.iter().copied());
    let mut turning_points = costliest(looked.iter().map(|it| it.tile).chain(missteps), TELLING);
    turning_points.truncate(MOST_TURNING_POINTS);
    for judged in looked {
        let first = &mut turns[judged.tile.turn];
        *first = ReviewedMove { luck: first.luck, ..judged };
    }
    Some(Report { start: at_first_sight(game.rewound(0).state()), turns, turning_points })
}

/// The second look that a review at this `depth` gives to a costly move.
pub fn analyse_move(game: &Game, turn: usize, depth: Depth) -> MoveAnalysis {
    judge(game, turn, COMPARED, depth.closer())
}

/// The move of index `turn` beside the `top` best ones. Its luck is left at 0.
pub fn judge(game: &Game, turn: usize, top: usize, depth: Depth) -> MoveAnalysis {
    let (made, mut state) = (&game.turns()[turn], *game.rewound(turn).state());
    let mut decisions = made.actions().enumerate().map(|(action, taken)| {
        let (seat, hand) = (state.decider(), Some(made.tile));
        let ranking = analyse(&state, hand, (top, Some(taken)), depth, |_| ());
        state.play(hand, taken, |_| ()).expect("it was legal the first time");
        let played = ranking.iter().find(|it| it.action == taken).expect("it was asked for");
        let (best, (cost, loss)) = (&ranking[0], played.shortfall(&ranking[0]));
        let (best, chance, chances) = (best.action, best.chance, played.chances.clone());
        (Verdict { turn, action, seat, best, chance, cost, loss }, chances, ranking)
    });
    let (tile, mut chances, plays) = decisions.next().expect("a move lays a tile");
    let steps = decisions.map(|(verdict, ..)| verdict);
    let missteps = steps.filter(|it| it.cost > 0.0 || it.loss > 0.0).collect();
    // The search has guessed at the walk, and knows of no discard.
    if !made.dragon.is_empty() || !made.discarded.is_empty() {
        chances = at_first_sight(game.rewound(turn + 1).state());
    }
    MoveAnalysis { judged: ReviewedMove { tile, missteps, luck: 0.0, chances }, plays }
}

fn at_first_sight(state: &State) -> Vec<f32> {
    let totals = Lookahead::new(&FITTED, state).totals(state);
    Outlook::of(state, &totals).chances[..state.scores().len()].to_vec()
}

fn costliest(verdicts: impl Iterator<Item = Verdict>, least: f32) -> Vec<Verdict> {
    let mut costly: Vec<Verdict> = verdicts.filter(|it| it.cost >= least).collect();
    costly.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    costly
}

/// The results for `0..count`, in order. None if one is.
fn each<T: Send>(
    count: usize,
    threads: usize,
    work: impl Fn(usize) -> Option<T> + Sync,
) -> Option<Vec<T>> {
    let next = AtomicUsize::new(0);
    let share = || -> Option<Vec<(usize, T)>> {
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indexes.take_while(|&index| index < count).map(|it| Some((it, work(it)?))).collect()
    };
    let mut done = std::thread::scope(|scope| {
        // A thread that cannot be started leaves its share to the others.
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, share).ok();
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        let mut done = share()?;
        for helper in helpers {
            done.extend(helper.join().unwrap_or_else(|it| std::panic::resume_unwind(it))?);
        }
        Some(done)
    })?;
    done.sort_by_key(|&(index, _)| index);
    Some(done.into_iter().map(|(_, result)| result).collect())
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

    /// By moves made, then by seat.
    pub fn chart(&self) -> Vec<Vec<f32>> {
        let after = self.turns.iter().map(|it| &it.chances);
        std::iter::once(&self.start).chain(after).cloned().collect()
    }
}

//! A position from self-play in which one move is clearly best, and the obvious one is not.

use std::ops::ControlFlow;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Depth, RatedAction, analyse};
use crate::computer::evaluate::{self, FITTED};
use crate::computer::lookahead::Lookahead;
use crate::computer::{self, Budget, Level, walk};
use crate::game::{Action, Game, Play, Record, Rules, State, Tile};

/// The moves made before a problem: its board has something at stake, and still fits a phone.
const MOVES: std::ops::Range<usize> = 14..46;
/// The points by which the best move beats every other, and the obvious one.
const CLEARLY: f32 = 2.0;
const TEMPTATION: f32 = 3.0;
/// The best move's chance, in a game that is still worth thinking about.
const OPEN: std::ops::Range<f32> = 0.25..0.9;
/// How many times as long as the search that finds a problem are the two that check it.
const CHECK: u32 = 25;

/// A position in which one move is clearly best.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// The game, up to the tile in hand.
    pub record: Record,
    /// Every legal move, the best first.
    pub ranking: Vec<RatedAction>,
    /// The move that leaves the best lead if the game ended right after it.
    pub obvious: Action,
}

/// How good an answer is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rank {
    /// From 1.
    pub place: usize,
    /// How many legal moves there are.
    pub of: usize,
    /// The chance of a win that it gives away.
    pub cost: f32,
    /// The points of lead that it gives away.
    pub loss: f32,
}

impl Problem {
    /// None for an illegal move.
    pub fn rank(&self, answer: Action) -> Option<Rank> {
        let found = self.ranking.iter().find(|it| it.action == answer)?;
        let (cost, loss) = found.shortfall(self.ranking.first()?);
        let place = 1 + self.ranking.iter().filter(|it| it.lead > found.lead).count();
        Some(Rank { place, of: self.ranking.len(), cost, loss })
    }
}

/// Plays games until one has a problem that `depth` finds and much longer searches confirm.
/// `pace` is asked before each move. None if it breaks off.
pub fn compose(depth: Depth, pace: impl Fn() -> ControlFlow<()>) -> Option<Problem> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(depth.seed);
    loop {
        let mut game = Game::shuffled(Rules::default(), 2, rng).expect("two may play");
        while let Some(tile) = game.hand().filter(|_| game.turns().len() < MOVES.end) {
            pace().continue_value()?;
            if MOVES.contains(&game.turns().len())
                && let Some((ranking, obvious)) = examine(game.state(), tile, depth)
            {
                let record = game.record(vec![String::new(); 2]);
                return Some(Problem { record, ranking, obvious });
            }
            let chosen =
                computer::choose(game.state(), tile, Level::Normal, Budget::Effort(0), rng);
            game.play(chosen?).expect("the computer's move is legal");
        }
    }
}

fn examine(state: &State, tile: Tile, depth: Depth) -> Option<(Vec<RatedAction>, Action)> {
    let ranked = Lookahead::new(&FITTED, state).ranked(state, tile);
    let [best, second, ..] = ranked[..] else { return None };
    // What a move shows at once: the lead if the game ended now, and the points that it is paid.
    let shown = |play: Play| {
        let (seat, mut after) = (state.to_move(), *state);
        walk::play_on(&mut after, tile, play);
        let lead = evaluate::lead(&after, &evaluate::final_scores(&after), seat);
        (lead as i32, after.scores()[seat.index()] - state.scores()[seat.index()])
    };
    // Of several that show as much, the one that rates best.
    let obvious = ranked.iter().rev().max_by_key(|it| shown(it.chosen).0)?.chosen;
    let (lead, paid) = shown(best.chosen);
    if best.lead - second.lead < CLEARLY || paid > 0 || lead >= shown(obvious).0 {
        return None;
    }
    let [best, obvious] = [best.chosen, obvious].map(Action::Tile);
    let search = |top, depth| {
        let mut ranking = analyse(state, Some(tile), (top, Some(obvious)), depth, |_| ());
        ranking.sort_by(|a, b| b.lead.total_cmp(&a.lead));
        let [first, second, ..] = &ranking[..] else { return None };
        let tempting = ranking.iter().find(|it| it.action == obvious)?;
        let is_clear = first.action == best
            && OPEN.contains(&first.chance)
            && first.lead - second.lead >= CLEARLY
            && first.lead - tempting.lead >= TEMPTATION;
        is_clear.then_some(ranking)
    };
    let long = |seed| Depth { budget: depth.budget.times(CHECK), seed };
    search(3, depth)?;
    search(4, long(!depth.seed))?;
    Some((search(ranked.len(), long(depth.seed.rotate_left(1) ^ 1))?, obvious))
}

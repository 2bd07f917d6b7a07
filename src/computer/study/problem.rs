//! A position from self-play in which one move is clearly best, and the obvious one is not.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Depth, Question, RatedAction};
use crate::computer::evaluate::{self, FITTED};
use crate::computer::lookahead::Lookahead;
use crate::computer::{self, Budget, Engine, Level};
use crate::game::{Action, Game, Record, Rules, State, Tile};

/// The moves made before a problem: its board has something at stake, and still fits a phone.
const MOVES: std::ops::Range<usize> = 14..46;
/// The points by which the best move beats every other, and the obvious one.
const CLEARLY: f32 = 2.0;
const TEMPTATION: f32 = 3.0;
/// The best move's chance, in a game that is still worth thinking about.
const OPEN: std::ops::Range<f32> = 0.25..0.9;
/// How many times as long as the search that finds a problem are the two that check it.
const CHECK: u32 = 15;
/// In a position that someone has chosen, the best move must beat the next by this chance or these points.
const BY_ENOUGH: (f32, f32) = (0.02, 1.0);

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
        let place = 1 + self
            .ranking
            .iter()
            .position(|it| (it.chance, it.lead) == (found.chance, found.lead))?;
        Some(Rank { place, of: self.ranking.len(), cost, loss })
    }
}

/// Plays games until one has a problem that the engine finds and much longer searches confirm.
/// None if the engine is stopped.
pub fn compose(engine: &Engine) -> Option<Problem> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(engine.depth().seed);
    loop {
        let mut game = Game::shuffled(Rules::default(), 2, rng).expect("two may play");
        while let Some(tile) = game.hand().filter(|_| game.turns().len() < MOVES.end) {
            engine.goes_on().then_some(())?;
            if MOVES.contains(&game.turns().len())
                && let Some(problem) = examine(&game, tile, engine)
            {
                return Some(problem).filter(|_| !engine.is_stopped());
            }
            let chosen =
                computer::choose(game.state(), tile, Level::Normal, Budget::Effort(0), rng);
            game.play(chosen?).expect("the computer's move is legal");
        }
    }
}

/// Makes a problem of the tile in hand. None if no move is clearly best, or the engine is stopped.
pub fn pose(game: &Game, engine: &Engine) -> Option<Problem> {
    let (state, tile) = (game.state(), game.hand()?);
    let ranking = ranking(game, usize::MAX, None, engine, engine.depth().times(CHECK));
    let best = ranking.first()?;
    // In an exact endgame, several moves may be just as good.
    let worse: Vec<&RatedAction> =
        ranking.iter().filter(|it| it.shortfall(best) != (0.0, 0.0)).collect();
    let (cost, loss) = worse.first()?.shortfall(best);
    let lead_shown = |it: &&RatedAction| shown(state, tile, it.action).0;
    let obvious = worse.into_iter().rev().max_by_key(lead_shown)?.action;
    let is_clear = (cost >= BY_ENOUGH.0 || loss >= BY_ENOUGH.1) && !engine.is_stopped();
    is_clear.then(|| Problem::new(game, ranking, obvious))
}

impl Problem {
    fn new(game: &Game, ranking: Vec<RatedAction>, obvious: Action) -> Self {
        Self {
            record: game.record(vec![String::new(); game.state().scores().len()]),
            ranking,
            obvious,
        }
    }
}

fn ranking(
    game: &Game,
    top: usize,
    played: Option<Action>,
    engine: &Engine,
    depth: Depth,
) -> Vec<RatedAction> {
    let question = Question { top, played, is_patient: false, ..Question::about(game) };
    engine.clone().with_depth(depth).analyse(question, drop).moves
}

/// What a move shows at once: the lead if the game ended now, and the points that it is paid.
fn shown(state: &State, tile: Tile, action: Action) -> (i32, u16) {
    let (seat, mut after) = (state.to_move(), *state);
    after.play(tile, action, |_| ()).expect("it was listed as legal");
    let lead = evaluate::lead(&after, &evaluate::final_scores(&after), seat);
    (lead as i32, after.scores()[seat.index()] - state.scores()[seat.index()])
}

fn examine(game: &Game, tile: Tile, engine: &Engine) -> Option<Problem> {
    let (state, depth) = (game.state(), engine.depth());
    let ranked = Lookahead::new(&FITTED, state).ranked(state, tile);
    let [best, second, ..] = ranked[..] else { return None };
    let shown = |action| shown(state, tile, action);
    // Of several that show as much, the one that rates best.
    let obvious =
        ranked.iter().rev().map(|it| Action::Tile(it.chosen)).max_by_key(|&it| shown(it).0)?;
    let (margin, best) = (best.lead - second.lead, Action::Tile(best.chosen));
    let (lead, paid) = shown(best);
    if margin < CLEARLY || paid > 0 || lead >= shown(obvious).0 {
        return None;
    }
    let search = |top, depth| {
        let ranking = ranking(game, top, Some(obvious), engine, depth);
        let first = ranking.first()?;
        let is_behind = |it: &RatedAction| {
            first.lead - it.lead >= if it.action == obvious { TEMPTATION } else { CLEARLY }
        };
        (first.action == best && OPEN.contains(&first.chance) && ranking[1..].iter().all(is_behind))
            .then_some(ranking)
    };
    let long = |seed| Depth { seed, ..depth.times(CHECK) };
    search(3, depth)?;
    search(4, long(!depth.seed))?;
    Some(Problem::new(game, search(usize::MAX, long(depth.seed.rotate_left(1) ^ 1))?, obvious))
}

//! What a player's reviewed games say of them, and the exercises that are made of their mistakes.

use super::study::{Day, Refusal, Source};
use crate::computer::study::{Analysis, Conduct, Finding, Insights, Verdict};
use crate::game::{Action, Record, Seat};
use crate::table::{Mover, Name, TableGame, Who};

/// A player's latest so many games are summed up, and so many of their uploads are kept.
pub const MOST_GAMES: usize = 200;
const MOST_EXERCISES_A_GAME: usize = 3;
/// A move is worth practising if it gave away so much of a win, or so many points.
const MISTAKE: (f32, f32) = (0.05, 3.0);
/// An answer is right if it gives away at most this share of what the game's move did.
const FORGIVEN: f32 = 0.25;
/// The days until an exercise comes back after a miss, and after it is then solved.
const RETURNS: [u32; 2] = [1, 4];

/// What a game's result does not say, and its study needs.
#[derive(Clone, Debug, Default)]
pub struct Circumstances {
    pub tournament: Option<u32>,
    /// The indexes of the moves that a clock or a stand-in made.
    pub unchosen: Vec<usize>,
    /// Whether it began in a position that was set up by hand.
    pub is_set_up: bool,
}

/// One player's reviewed games.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// The oldest first, as in `insights`.
    pub games: Vec<Source>,
    pub insights: Insights,
    /// How many more are yet to be reviewed.
    pub unreviewed: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Exercise {
    pub id: u32,
    pub source: Source,
    /// The index of the move that was a mistake.
    pub turn: usize,
    /// How many more times it must be solved.
    pub owed: u32,
    /// Whether its player has it before them.
    pub is_set: bool,
    /// The last one.
    pub attempt: Option<Attempt>,
}

/// An answer to an exercise, with the chance and the points that it gives away.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub action: Action,
    pub cost: f32,
    pub loss: f32,
    pub is_right: bool,
}

/// A player's competition games, beside those of the others in the same competitions.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub name: String,
    /// Theirs, and the field's.
    pub conduct: [Conduct; 2],
    pub unreviewed: usize,
}

/// What came of some files that a player has sent as their own games.
#[derive(Clone, Debug, Default)]
pub struct Uploaded {
    pub added: usize,
    /// Those that they had sent before.
    pub known: usize,
    /// Each with the name of its file, if it came in an archive.
    pub refused: Vec<(String, Refusal)>,
}

impl Circumstances {
    pub fn of(table_game: &TableGame) -> Self {
        let is_unchosen = |it: &(usize, &Mover)| matches!(it.1, Mover::StandIn | Mover::Clock);
        let round = table_game.contest().and_then(|it| it.occasion.as_ref()?.round.as_ref());
        Self {
            tournament: round.map(|it| it.tournament),
            unchosen: table_game
                .movers()
                .iter()
                .enumerate()
                .filter(is_unchosen)
                .map(|it| it.0)
                .collect(),
            is_set_up: table_game.game().is_set_up(),
        }
    }
}

impl Summary {
    pub fn of(reviewed: impl Iterator<Item = (Source, Vec<Finding>)>, unreviewed: usize) -> Self {
        let (games, findings): (_, Vec<_>) = reviewed.unzip();
        Self { games, insights: Insights::of(&findings), unreviewed }
    }
}

/// Those of one game that are to be practised.
pub fn mistakes(findings: &[Finding]) -> Vec<Finding> {
    let mut worst: Vec<Finding> = findings
        .iter()
        .copied()
        .filter(|it| it.cost >= MISTAKE.0 || it.loss >= MISTAKE.1)
        .collect();
    worst.sort_by(|a, b| b.cost.total_cmp(&a.cost).then(b.loss.total_cmp(&a.loss)));
    worst.truncate(MOST_EXERCISES_A_GAME);
    worst
}

impl Exercise {
    /// How many more times it must be solved after an attempt, and when it comes back.
    pub fn after(&self, attempt: Attempt, today: Day) -> (u32, Day) {
        let owed = if attempt.is_right { self.owed.saturating_sub(1) } else { 2 };
        (owed, Day(today.0 + RETURNS[usize::from(attempt.is_right)]))
    }
}

impl Attempt {
    /// Judges an `action` in the place of a `mistake`. None unless the `analysis` has it.
    pub fn of(action: Action, analysis: &Analysis, mistake: &Verdict) -> Option<Self> {
        let (cost, loss) = analysis.of(action)?.shortfall(analysis.moves.first()?);
        let is_right = match mistake.cost >= MISTAKE.0 {
            true => cost <= FORGIVEN * mistake.cost,
            false => loss <= FORGIVEN * mistake.loss && cost <= mistake.cost,
        };
        Some(Self { action, cost, loss, is_right })
    }
}

/// The seat of the one player of a record who has one of these names. The earlier name counts first.
pub fn seat_named(record: &Record, names: &[&str]) -> Result<Seat, Refusal> {
    let named = |text: &&str| {
        let name = Name { text: text.trim().into(), ..Name::default() };
        let fits = |seat: &Seat| {
            let recorded = &record.players[seat.index()];
            Who::recorded(seat.index(), recorded).is_called(&name) || *recorded == name.text
        };
        let mut seats = Seat::all(record.players.len()).filter(fits);
        seats.next().filter(|_| seats.next().is_none())
    };
    names.iter().find_map(named).ok_or_else(|| Refusal::WhichSide(record.players.clone()))
}

//! What the reviews of many games say of one player.

use super::{Report, Theme};
use crate::game::{Game, Seat};

/// With fewer games than this, or fewer moves of a theme, chance can explain any loss.
const ENOUGH: (usize, usize) = (5, 10);
/// A move that loses fewer points is none of the worst.
const LEAST_LISTED: f32 = 0.5;
const WORST_KEPT: usize = 3;
/// The first and the last so many tiles are the opening and the endgame.
const PHASE_TILES: usize = 20;

/// A part of a game.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    /// Up to 20 tiles are laid.
    Opening,
    /// Between the others.
    Middle,
    /// At most 20 tiles are left.
    Endgame,
}

/// What a review found of one of a player's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    /// The index of the move in its game.
    pub turn: usize,
    /// When it was made.
    pub phase: Phase,
    /// What it was about, or what it missed.
    pub theme: Theme,
    /// The player's chance after the best move.
    pub chance: f32,
    /// How much of that chance it gave away.
    pub cost: f32,
    /// How many points of lead it gave away.
    pub loss: f32,
    /// How many milliseconds it took, if that is known.
    pub millis: Option<u64>,
}

/// Some moves, and the points of lead that they lost together.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sum {
    /// How many.
    pub moves: usize,
    /// The points.
    pub loss: f32,
}

/// A player's moves of one theme.
#[derive(Clone, Debug, PartialEq)]
pub struct ThemeSum {
    /// The theme.
    pub theme: Theme,
    /// What its moves add up to.
    pub sum: Sum,
    /// Whether there are enough games and moves to tell.
    pub is_telling: bool,
    /// The moves that lost most, each with the index of its game.
    pub worst: Vec<(usize, Finding)>,
}

/// One player's games, summed up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Insights {
    /// All the moves.
    pub all: Sum,
    /// By game, in the order given.
    pub games: Vec<Sum>,
    /// In the order of a game.
    pub phases: Vec<(Phase, Sum)>,
    /// Those that have a move. The one that lost most is first, and [`Theme::Other`] is last.
    pub themes: Vec<ThemeSum>,
}

impl Phase {
    /// `opening`, `middle` or `endgame`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Report {
    /// The moves that a player made in this review's `game`, which took so many milliseconds each.
    pub fn findings(&self, game: &Game, seat: Seat, times: &[u64]) -> Vec<Finding> {
        let start = game.rewound(0);
        let (laid, left) = (start.state().laid().len(), start.state().tiles_left());
        let theirs = self.turns.iter().enumerate().filter(|(_, it)| it.tile.seat == seat);
        let finding = |(turn, it): (usize, &super::ReviewedMove)| Finding {
            turn,
            phase: match turn {
                _ if left <= turn + PHASE_TILES => Phase::Endgame,
                _ if laid + turn <= PHASE_TILES => Phase::Opening,
                _ => Phase::Middle,
            },
            theme: it.theme,
            chance: it.tile.chance,
            cost: it.tile.cost,
            loss: it.tile.loss,
            millis: times.get(turn).copied(),
        };
        theirs.map(finding).collect()
    }
}

impl Sum {
    fn of<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> Self {
        findings.into_iter().fold(Self::default(), |sum, it| Self {
            moves: sum.moves + 1,
            loss: sum.loss + it.loss,
        })
    }

    /// The points lost for each move.
    pub fn loss_per_move(self) -> f32 {
        self.loss / self.moves.max(1) as f32
    }
}

impl Insights {
    /// With fewer games, no theme is telling.
    pub const ENOUGH_GAMES: usize = ENOUGH.0;

    /// Each of the `games` is one player's findings in it.
    pub fn of(games: &[Vec<Finding>]) -> Self {
        let all = || {
            games
                .iter()
                .enumerate()
                .flat_map(|(game, findings)| findings.iter().map(move |it| (game, it)))
        };
        let theme = |&theme: &Theme| {
            let mut found: Vec<(usize, Finding)> =
                all().filter(|it| it.1.theme == theme).map(|(game, it)| (game, *it)).collect();
            let sum = Sum::of(found.iter().map(|it| &it.1));
            found.retain(|it| it.1.loss >= LEAST_LISTED);
            found.sort_by(|a, b| b.1.loss.total_cmp(&a.1.loss));
            found.truncate(WORST_KEPT);
            let is_telling = games.len() >= ENOUGH.0 && sum.moves >= ENOUGH.1;
            (sum.moves > 0).then_some(ThemeSum { theme, sum, is_telling, worst: found })
        };
        let mut themes: Vec<ThemeSum> = Theme::ALL.iter().filter_map(theme).collect();
        themes.sort_by(|a, b| {
            (a.theme == Theme::Other)
                .cmp(&(b.theme == Theme::Other))
                .then(b.sum.loss.total_cmp(&a.sum.loss))
        });
        let phase = |phase| (phase, Sum::of(all().map(|it| it.1).filter(|it| it.phase == phase)));
        Self {
            all: Sum::of(all().map(|it| it.1)),
            games: games.iter().map(Sum::of).collect(),
            phases: [Phase::Opening, Phase::Middle, Phase::Endgame].map(phase).into(),
            themes,
        }
    }
}

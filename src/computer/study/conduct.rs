//! How closely some games follow the engine, and how quickly they were played.

use super::Finding;

/// In a game that is all but decided, a move's match says little.
const OPEN: std::ops::RangeInclusive<f32> = 0.05..=0.95;
/// The standard errors on either side of a 95% interval.
const Z: f32 = 1.96;

/// What a referee may want to know of one player's games, or of the other players'.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Conduct {
    /// The games that have a move which counts.
    pub games: usize,
    /// The moves that count: those made while the game was still open.
    pub moves: usize,
    /// How many of those were the engine's best, or just as good.
    pub matched: usize,
    /// The points of lead that they lost, for each move.
    pub loss_per_move: f32,
    /// The quartiles of the milliseconds that they took, if any time is known.
    pub millis: Option<[u64; 3]>,
}

impl Conduct {
    /// Each of the `games` is one player's findings in it.
    pub fn of(games: &[Vec<Finding>]) -> Self {
        let counts = |it: &&Finding| OPEN.contains(&it.chance);
        let moves: Vec<&Finding> = games.iter().flatten().filter(counts).collect();
        let mut times: Vec<u64> = moves.iter().filter_map(|it| it.millis).collect();
        times.sort_unstable();
        Self {
            games: games.iter().filter(|game| game.iter().any(|it| counts(&it))).count(),
            moves: moves.len(),
            matched: moves.iter().filter(|it| it.cost == 0.0 && it.loss == 0.0).count(),
            loss_per_move: moves.iter().fold(0.0, |sum, it| sum + it.loss)
                / moves.len().max(1) as f32,
            millis: (!times.is_empty())
                .then(|| [1, 2, 3].map(|quarter| times[times.len() * quarter / 4])),
        }
    }

    /// The share of the moves that matched.
    pub fn share(&self) -> f32 {
        self.matched as f32 / self.moves.max(1) as f32
    }

    /// The 95% Wilson interval of that share. It takes the moves to be independent.
    pub fn interval(&self) -> [f32; 2] {
        let (moves, matched) = (self.moves as f32, self.matched as f32);
        let spread = Z * (self.share() * (moves - matched) + Z * Z / 4.0).sqrt();
        [-spread, spread].map(|it| ((matched + Z * Z / 2.0 + it) / (moves + Z * Z)).clamp(0.0, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::computer::study::{Phase, Theme};

    #[test]
    fn only_the_moves_of_an_open_game_count_and_their_share_has_wilsons_interval() {
        let finding = |turn: usize| Finding {
            turn,
            phase: Phase::Middle,
            theme: Theme::Other,
            chance: if turn < 100 { 0.5 } else { 0.99 },
            cost: 0.0,
            loss: if (0..60).contains(&turn) { 1.0 } else { 0.0 },
            millis: Some(turn as u64),
        };
        let conduct =
            Conduct::of(&[(0..100).map(finding).collect(), (100..120).map(finding).collect()]);
        let wanted = Conduct {
            games: 1,
            moves: 100,
            matched: 40,
            loss_per_move: 0.6,
            millis: Some([25, 50, 75]),
        };
        assert_eq!(conduct, wanted);
        assert_eq!(conduct.interval().map(|it| (it * 1000.0).round()), [309.0, 498.0]);
        assert_eq!(Conduct::default().interval().map(f32::round), [0.0, 1.0]);
    }
}

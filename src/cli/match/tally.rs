//! The result of a match, and how far it can be trusted.

use std::cmp::Ordering;
use std::fmt;
use std::time::Duration;

use serde::Serialize;

use crate::computer::Level;

/// 95% of a normal distribution lies within this many standard deviations.
const Z: f64 = 1.96;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    wins: [u64; 2],
    draws: u64,
    points: [u64; 2],
}

#[derive(Serialize)]
pub struct Report {
    players: [Level; 2],
    games: u64,
    wins: [u64; 2],
    draws: u64,
    mean_scores: [f64; 2],
    /// The first player's share of the games, a draw counting half.
    share: f64,
    /// The 95% interval of that share.
    interval: [f64; 2],
    seed: u64,
    seconds: f64,
}

impl Tally {
    pub fn games(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.draws
    }

    pub fn add(&mut self, [a, b]: [u16; 2]) {
        self.points = [self.points[0] + u64::from(a), self.points[1] + u64::from(b)];
        match a.cmp(&b) {
            Ordering::Greater => self.wins[0] += 1,
            Ordering::Less => self.wins[1] += 1,
            Ordering::Equal => self.draws += 1,
        }
    }

    pub fn merged(self, other: &Self) -> Self {
        Self {
            wins: [0, 1].map(|player| self.wins[player] + other.wins[player]),
            draws: self.draws + other.draws,
            points: [0, 1].map(|player| self.points[player] + other.points[player]),
        }
    }

    pub fn report(&self, players: [Level; 2], seed: u64, elapsed: Duration) -> Report {
        let games = self.games() as f64;
        let share = (self.wins[0] as f64 + self.draws as f64 / 2.0) / games;
        Report {
            players,
            games: self.games(),
            wins: self.wins,
            draws: self.draws,
            mean_scores: self.points.map(|points| points as f64 / games),
            share,
            interval: wilson_interval(share, games),
            seed,
            seconds: elapsed.as_secs_f64(),
        }
    }
}

/// Unlike the plain interval, it stays honest for few games and one-sided results.
fn wilson_interval(share: f64, games: f64) -> [f64; 2] {
    let prior = Z * Z / games;
    let centre = (share + prior / 2.0) / (1.0 + prior);
    let reach = (prior * share * (1.0 - share) + prior * prior / 4.0).sqrt() / (1.0 + prior);
    [(centre - reach).max(0.0), (centre + reach).min(1.0)]
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { games, wins, draws, mean_scores, seed, seconds, .. } = self;
        let [a, b] = self.players.map(Level::name);
        let [share, low, high] =
            [self.share, self.interval[0], self.interval[1]].map(|x| 100.0 * x);
        writeln!(f, "Wins: {a} {}, {b} {}, drawn {draws}", wins[0], wins[1])?;
        writeln!(f, "Share for {a}: {share:.1}% (95% interval: {low:.1} to {high:.1})")?;
        writeln!(f, "Mean scores: {a} {:.1}, {b} {:.1}", mean_scores[0], mean_scores[1])?;
        write!(f, "Games: {games} in {seconds:.2} s, with seed {seed}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        // Newcombe's worked examples (Statistics in Medicine, 1998).
        for (wins, games, known) in [(81.0, 263.0, [0.2553, 0.3662]), (0.0, 20.0, [0.0, 0.1611])] {
            let [low, high] = wilson_interval(wins / games, games);
            assert!((low - known[0]).abs() < 1e-4 && (high - known[1]).abs() < 1e-4);
        }
    }

    #[test]
    fn a_draw_counts_half() {
        let mut tally = Tally::default();
        tally.add([30, 10]);
        tally.add([20, 20]);
        let report = tally.report([Level::Hard, Level::Easy], 0, Duration::ZERO);
        assert_eq!((report.wins, report.draws, report.share), ([1, 0], 1, 0.75));
        assert_eq!(report.mean_scores, [25.0, 15.0]);
    }
}

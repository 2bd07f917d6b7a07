//! The table of one group.

use std::cmp::Reverse;

use super::draw::Draw;
use super::{Format, Pairing, Seed, Tiebreak};

/// `played`, `wins` and `losses` count pairings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub seed: Seed,
    pub group: usize,
    /// Within the group, from 1. Those whom no tie-break parts share one.
    pub rank: usize,
    pub played: u32,
    pub wins: u32,
    pub losses: u32,
    pub games_won: u32,
    pub games_lost: u32,
    pub duels_won: u32,
    pub duels_lost: u32,
    pub opponent_wins: u32,
    /// Without the weakest opponent's.
    pub opponent_wins_cut: u32,
    pub point_difference: i64,
    pub has_withdrawn: bool,
}

impl Row {
    /// Head to head is no figure of a row's own.
    pub fn figure(&self, tiebreak: Tiebreak) -> i64 {
        match tiebreak {
            Tiebreak::DuelDifference => i64::from(self.duels_won) - i64::from(self.duels_lost),
            Tiebreak::DuelsWon => self.duels_won.into(),
            Tiebreak::GameDifference => i64::from(self.games_won) - i64::from(self.games_lost),
            Tiebreak::GamesWon => self.games_won.into(),
            Tiebreak::HeadToHead => 0,
            Tiebreak::OpponentWins => self.opponent_wins.into(),
            Tiebreak::OpponentWinsCut => self.opponent_wins_cut.into(),
            Tiebreak::PointDifference => self.point_difference,
        }
    }
}

/// The best first.
pub fn table(draw: &Draw) -> Vec<Row> {
    let mut rows = count(draw);
    let is_bracket = draw.stage.format.is_bracket();
    let first = |row: &Row| i64::from(if is_bracket { draw.reach[row.seed] } else { row.wins });
    let mut merits: Vec<Vec<i64>> = rows.iter().map(|row| vec![first(row)]).collect();
    for tiebreak in
        draw.stage.tiebreaks(draw.plan.boards.is_some()).into_iter().filter(|_| !is_bracket)
    {
        let mut figures: Vec<i64> = rows.iter().map(|row| row.figure(tiebreak)).collect();
        // The wins among those who are level so far.
        for pairing in draw.pairings.iter().filter(|_| tiebreak == Tiebreak::HeadToHead) {
            let Some((winner, second)) = pairing.winner().zip(pairing.second) else { continue };
            let is_level = merits[draw.position(pairing.first)] == merits[draw.position(second)];
            figures[draw.position(winner)] += i64::from(is_level);
        }
        merits.iter_mut().zip(figures).for_each(|(merit, figure)| merit.push(figure));
    }
    let merit = |row: &Row| Reverse(&merits[draw.position(row.seed)]);
    rows.sort_by_key(merit);
    let rank = |row: &Row| 1 + rows.partition_point(|other| merit(other) < merit(row));
    rows.iter().map(|row| Row { rank: rank(row), ..*row }).collect()
}

/// In the order of the members.
fn count(draw: &Draw) -> Vec<Row> {
    let new = |&seed: &Seed| {
        let has_withdrawn = draw.stage.withdrawn.contains_key(&seed);
        Row { seed, group: draw.group, has_withdrawn, ..Row::default() }
    };
    let mut rows: Vec<Row> = draw.members.iter().map(new).collect();
    let mut opponents = vec![Vec::new(); rows.len()];
    for Pairing { first, second, score, .. } in &draw.pairings {
        match (*second, score) {
            (None, _) if draw.stage.format != Format::Double => {
                let row = &mut rows[draw.position(*first)];
                (row.played, row.wins) = (row.played + 1, row.wins + 1);
            }
            (Some(second), Some(score)) if !score.is_void() => {
                let (games, duels, points) =
                    (score.games(), score.duels_won(), score.points.unwrap_or_default());
                let sides = [*first, second].map(|seed| draw.position(seed));
                for (side, other) in [(0, 1), (1, 0)] {
                    let row = &mut rows[sides[side]];
                    row.played += 1;
                    row.wins += u32::from(score.winner() == Some(side));
                    row.losses += u32::from(score.has_lost(side));
                    (row.games_won, row.games_lost) =
                        (row.games_won + games[side], row.games_lost + games[other]);
                    (row.duels_won, row.duels_lost) =
                        (row.duels_won + duels[side], row.duels_lost + duels[other]);
                    row.point_difference += i64::from(points[side]) - i64::from(points[other]);
                    opponents[sides[side]].push(sides[other]);
                }
            }
            _ => {}
        }
    }
    let wins: Vec<u32> = rows.iter().map(|row| row.wins).collect();
    for (row, opponents) in rows.iter_mut().zip(opponents) {
        let theirs = opponents.iter().map(|&other| wins[other]);
        row.opponent_wins = theirs.clone().sum();
        row.opponent_wins_cut = row.opponent_wins - theirs.min().unwrap_or(0);
    }
    rows
}

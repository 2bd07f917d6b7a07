//! Who plays whom. Players are their seeds, from 0; a pair with no second is a bye.

use mwmatching::{Matching, SENTINEL};

pub type Pair = (usize, Option<usize>);

/// A player who is still in a Swiss tournament.
pub struct Contender {
    pub seed: usize,
    pub wins: u32,
    pub byes: u32,
    /// Games started, less games in which the other did.
    pub starts: i32,
    pub opponents: Vec<usize>,
}

// Each outweighs all of the next over 32 pairs in 20 rounds, and all fit the matching's 32 bits.
const REPEAT: i32 = 3_000_000;
const SCORE_GAP: i32 = 200;
const MOST_CLASH: i32 = 4;
const PERFECT: i32 = 100_000_000;

/// With the fewest repeats, then the most equal scores, then the most even starts.
pub fn swiss(players: &[Contender]) -> Vec<Pair> {
    let gap = |a: u32, b: u32| a.abs_diff(b).pow(2) as i32 * SCORE_GAP;
    let mut edges = Vec::new();
    for (i, a) in players.iter().enumerate() {
        for (j, b) in players.iter().enumerate().skip(i + 1) {
            let repeats = a.opponents.iter().filter(|&&it| it == b.seed).count() as i32;
            let clash = (a.starts * b.starts).clamp(0, MOST_CLASH);
            edges.push((i, j, PERFECT - repeats * REPEAT - gap(a.wins, b.wins) - clash));
        }
    }
    if players.len() % 2 == 1 {
        let least = |part: fn(&Contender) -> u32| players.iter().map(part).min().unwrap_or(0);
        let (byes, wins) = (least(|it| it.byes), least(|it| it.wins));
        let owed = players.iter().enumerate().filter(|(_, it)| it.byes == byes);
        edges.extend(owed.map(|(i, it)| (i, players.len(), PERFECT - gap(it.wins + 1, wins))));
    }
    let mates = Matching::new(edges).max_cardinality().solve();
    let pair = |(i, &mate): (usize, &usize)| {
        (i < mate && mate != SENTINEL)
            .then(|| (players[i].seed, players.get(mate).map(|it| it.seed)))
    };
    mates.iter().enumerate().filter_map(pair).collect()
}

/// One round of all against all: one seat stays, and the others move round it.
pub fn league(players: usize, round: usize) -> Vec<Pair> {
    let seats = players.next_multiple_of(2);
    let at = |seat: usize| if seat == 0 { 0 } else { 1 + (seat - 1 + round) % (seats - 1) };
    let pair = |seat| {
        let (a, b) = (at(seat), at(seats - 1 - seat));
        (a.min(b), Some(a.max(b)).filter(|&it| it < players))
    };
    (0..seats / 2).map(pair).collect()
}

/// The first round, from the top of the bracket down. The best seeds get the byes, and meet last.
pub fn bracket(players: usize) -> Vec<Pair> {
    let mut order = vec![0];
    while order.len() < players {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    order.chunks_exact(2).map(|pair| (pair[0], Some(pair[1]).filter(|&it| it < players))).collect()
}

//! Swiss rounds, in which those with equal scores meet.

use mwmatching::{Matching, SENTINEL};

use super::draw::{Draw, Pair};
use super::{Phase, PlanError, Problem, Seed, Upcoming};

// Each outweighs all of the next over 128 pairs, and all fit the matching's 32 bits.
const REPEAT: i32 = 8_000_000;
const MOST_REPEATS: usize = 10;
const SCORE_GAP: i32 = 600;
const WIDEST_GAP: u32 = 10;
const MOST_CLASH: i32 = 4;
const PERFECT: i32 = 100_000_000;

#[derive(Clone, Default)]
struct History {
    wins: u32,
    byes: u32,
    opponents: Vec<Seed>,
}

pub fn draw(draw: &mut Draw, rounds: u32) -> Result<(), PlanError> {
    let (stage, mut is_waiting) = (draw.stage, false);
    let mut histories = vec![History::default(); draw.plan.entrants.len()];
    for round in 1..=rounds {
        let (listed, first) = (draw.take_listed(round)?, draw.pairings.len());
        let sits_out = |seed: &Seed| stage.sits_out.get(seed).is_some_and(|it| it.contains(&round));
        let mut rest = draw.members.to_vec();
        rest.retain(|&it| {
            stage.first_round_of(it) <= round && !stage.has_withdrawn(it, round) && !sits_out(&it)
        });
        for &index in &listed {
            let sides = draw.sides(index);
            if let Some(seed) = sides.into_iter().find(sits_out) {
                return Err(draw.error(Problem::NotInRound, index, seed, round));
            }
            rest.retain(|seed| !sides.contains(seed));
            draw.place(round, Phase::Round, index)?;
        }
        if is_waiting {
            draw.upcoming.push(Upcoming {
                group: draw.group,
                round,
                phase: Phase::Round,
                pairings: rest.len() / 2,
            });
            continue;
        } else if rest.len() > 1 || !listed.is_empty() {
            let pairs =
                if round == 1 { halves(&rest) } else { matching(&rest, &histories, &draw.starts) };
            pairs.into_iter().for_each(|pair| _ = draw.pair(round, Phase::Round, pair));
        }
        for pairing in &draw.pairings[first..] {
            is_waiting |= pairing.is_open();
            pairing.winner().into_iter().for_each(|seed| histories[seed].wins += 1);
            histories[pairing.first].byes += u32::from(pairing.second.is_none());
            if let Some(second) = pairing.second {
                histories[pairing.first].opponents.push(second);
                histories[second].opponents.push(pairing.first);
            }
        }
    }
    draw.end()
}

/// The upper half meets the lower half in order, and the last seed has any bye.
fn halves(players: &[Seed]) -> Vec<Pair> {
    let (upper, lower) = players.split_at(players.len() / 2);
    let pair =
        |(board, (&a, &b)): (usize, _)| if board % 2 == 0 { (a, Some(b)) } else { (b, Some(a)) };
    let pairs = upper.iter().zip(lower).enumerate().map(pair);
    pairs.chain(lower.get(upper.len()).map(|&last| (last, None))).collect()
}

/// With the fewest repeats, then the most equal scores, then the most even starts.
fn matching(players: &[Seed], histories: &[History], starts: &[i32]) -> Vec<Pair> {
    if let [only] = *players {
        return vec![(only, None)];
    }
    let gap = |a: u32, b: u32| a.abs_diff(b).min(WIDEST_GAP).pow(2) as i32 * SCORE_GAP;
    let mut edges = Vec::new();
    for (i, &a) in players.iter().enumerate() {
        for (j, &b) in players.iter().enumerate().skip(i + 1) {
            let repeats =
                histories[a].opponents.iter().filter(|&&it| it == b).count().min(MOST_REPEATS);
            let clash = (starts[a] * starts[b]).clamp(0, MOST_CLASH);
            let cost = repeats as i32 * REPEAT + gap(histories[a].wins, histories[b].wins) + clash;
            edges.push((i, j, PERFECT - cost));
        }
    }
    if players.len() % 2 == 1 {
        let least = |part: fn(&History) -> u32| {
            players.iter().map(|&it| part(&histories[it])).min().unwrap_or(0)
        };
        let (byes, wins) = (least(|it| it.byes), least(|it| it.wins));
        let owed =
            players.iter().map(|&it| &histories[it]).enumerate().filter(|(_, it)| it.byes == byes);
        edges.extend(owed.map(|(i, it)| (i, players.len(), PERFECT - gap(it.wins + 1, wins))));
    }
    let mates = Matching::new(edges).max_cardinality().solve();
    let pair = |(i, &mate): (usize, &usize)| {
        (i < mate && mate != SENTINEL).then(|| (players[i], players.get(mate).copied()))
    };
    let mut pairs: Vec<Pair> = mates.iter().enumerate().filter_map(pair).collect();
    pairs
        .sort_by_key(|&(a, b)| std::cmp::Reverse(b.map(|b| histories[a].wins + histories[b].wins)));
    pairs
}

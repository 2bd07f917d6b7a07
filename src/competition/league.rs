//! All play all.

use std::collections::HashMap;

use super::draw::Draw;
use super::{Phase, PlanError, Problem, Seed};

/// Each two meet in their usual round or, if a late entry or a referee has taken that, the next free one.
pub fn draw(draw: &mut Draw) -> Result<(), PlanError> {
    let (mut busy, mut listed) = (vec![Vec::new(); draw.plan.entrants.len()], HashMap::new());
    let mut schedule = Vec::new();
    while let Some(&round) = draw.listed.keys().next() {
        let indexes = if round == 0 {
            draw.listed.remove(&0).unwrap_or_default()
        } else {
            draw.take_listed(round)?
        };
        for index in indexes {
            let [a, b] = draw.sides(index);
            if let Some((_, other)) = listed.insert([a.min(b), a.max(b)], (round, index)) {
                return Err(Problem::MetTwice.at_result(index.max(other)));
            } else if round > 0 {
                schedule.push((book(&mut busy, [a, b], round), [a, b], Some(index)));
            }
        }
    }
    let first_round: Vec<[Seed; 2]> =
        schedule.iter().filter(|it| it.0 == 1).map(|it| it.1).collect();
    for (usual, [a, b]) in usual_rounds(draw, &first_round) {
        let (round, index) = listed.get(&[a.min(b), a.max(b)]).copied().unzip();
        if round.is_none_or(|round| round == 0) {
            let first = usual.max(draw.stage.first_round_of(a)).max(draw.stage.first_round_of(b));
            schedule.push((book(&mut busy, [a, b], first), [a, b], index));
        }
    }
    schedule.sort_by_key(|&(round, [a, b], _)| (round, draw.position(a).min(draw.position(b))));
    for (round, [a, b], index) in schedule {
        if let Some(index) = index {
            draw.place(round, Phase::Round, index)?;
        } else {
            let (first, second) = if starts(draw, a, b) { (a, b) } else { (b, a) };
            draw.push(round, Phase::Round, (first, Some(second)), None, None);
        }
    }
    Ok(())
}

/// Takes the first round, from this one on, in which both are free.
fn book(busy: &mut [Vec<bool>], sides: [Seed; 2], from: u32) -> u32 {
    let is_free =
        |round: &u32| sides.iter().all(|&it| busy[it].get(*round as usize) != Some(&true));
    let round = (from..).find(is_free).unwrap_or(from);
    for rounds in sides.map(|seed| (seed, round as usize)) {
        let (own, round) = (&mut busy[rounds.0], rounds.1);
        own.resize(own.len().max(round + 1), false);
        own[round] = true;
    }
    round
}

/// One seat stays, and the others move round it. A late entrant takes any empty seat. Those who
/// find none come first, since they have the most to catch up on.
fn usual_rounds(draw: &Draw, first_round: &[[Seed; 2]]) -> Vec<(u32, [Seed; 2])> {
    let mut order = draw.members.to_vec();
    order.sort_by_key(|&seed| draw.stage.first_round_of(seed));
    let seats =
        order.iter().filter(|&&it| draw.stage.first_round_of(it) == 1).count().next_multiple_of(2);
    // Those who have met in the first round sit opposite each other, or it would take more rounds.
    let mut seating: Vec<usize> = (0..seats).collect();
    for seat in 0..seats {
        let rival = |seed: &Seed| {
            first_round.iter().find_map(|it| Some(it[1 - it.iter().position(|it| it == seed)?]))
        };
        let rival = order.get(seating[seat]).and_then(rival);
        let from =
            rival.and_then(|rival| seating.iter().position(|&it| order.get(it) == Some(&rival)));
        from.into_iter().for_each(|from| seating.swap(from, seats - 1 - seat));
    }
    let seating = &seating;
    let late = (seats..order.len()).flat_map(|late| (0..late).map(move |other| (1, late, other)));
    let circle = (1..seats).flat_map(|round| {
        let at =
            move |seat: usize| if seat == 0 { 0 } else { 1 + (seat + round - 2) % (seats - 1) };
        (0..seats / 2)
            .map(move |seat| (round as u32, seating[at(seat)], seating[at(seats - 1 - seat)]))
    });
    late.chain(circle)
        .filter_map(|(round, a, b)| Some((round, [*order.get(a)?, *order.get(b)?])))
        .collect()
}

/// By parity, so that each starts half their pairings, however many enter after them.
fn starts(draw: &Draw, a: Seed, b: Seed) -> bool {
    let (a, b) = (draw.position(a), draw.position(b));
    (a < b) == ((a + b) % 2 == 1)
}

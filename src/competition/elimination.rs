//! Knockouts and double eliminations, with any rounds that were drawn by hand.

use std::collections::VecDeque;

use super::draw::{Draw, Pair};
use super::{Format, Pairing, Phase, PlanError, Problem, Seed, Upcoming};

/// Who is still in. Each list is in the order of the bracket.
#[derive(Default)]
struct Bracket {
    unbeaten: Vec<Seed>,
    /// The losers' side of a double elimination.
    beaten: Vec<Seed>,
    /// The losers of each round of the winners' side, until the losers' side is small enough for them.
    dropping: VecDeque<Vec<Seed>>,
    last_losers: Vec<Seed>,
}

/// A pair, with the index of the result that fixes it.
type Slot = (Pair, Option<usize>);

pub fn draw(draw: &mut Draw) -> Result<(), PlanError> {
    let (mut bracket, stage) = (Bracket::default(), draw.stage);
    let last_entry = draw.members.iter().map(|&it| stage.first_round_of(it)).max().unwrap_or(0);
    // Past the first open round, the better seeds are taken to win, which gives the rounds to come.
    let mut is_waiting = false;
    for round in 1.. {
        let joiners = draw.members.iter().filter(|&&it| stage.first_round_of(it) == round);
        let has_joiners = joiners.clone().next().is_some();
        bracket.unbeaten.extend(joiners);
        if bracket.everyone().count() < 2 && round >= last_entry {
            break;
        }
        let listed = if is_waiting { Vec::new() } else { draw.take_listed(round)? };
        let sections = bracket.pair(draw, round, listed, has_joiners, round < last_entry)?;
        let (first, mut losers) = (draw.pairings.len(), Vec::new());
        for (phase, slots) in sections {
            let pairings = slots.iter().filter(|(pair, _)| pair.1.is_some()).count();
            if is_waiting && pairings > 0 {
                draw.upcoming.push(Upcoming { group: draw.group, round, phase, pairings });
            }
            let mut ends = Vec::new();
            for (pair, listed) in slots {
                let pairing = match listed {
                    _ if is_waiting || pairings == 0 => None,
                    Some(index) => Some(draw.place(round, phase, index)?.clone()),
                    None => Some(draw.pair(round, phase, pair).clone()),
                };
                let (on, out) = going_on(draw, pair, pairing.as_ref());
                let is_decided = pairing.is_some_and(|it| !it.is_open());
                if phase == Phase::Third {
                    draw.reach[on] += u32::from(is_decided);
                } else if let Some(out) =
                    out.filter(|&it| is_decided && bracket.is_last_life(draw, it, phase))
                {
                    draw.reach[out] = 2 * round;
                }
                ends.push((on, out));
            }
            losers.push((phase, ends));
        }
        losers.into_iter().for_each(|(phase, ends)| bracket.move_on(draw, phase, ends));
        is_waiting |= draw.pairings[first..].iter().any(Pairing::is_open);
    }
    if is_waiting { place_early(draw) } else { draw.end() }
}

/// Who goes on, and who does not. With no winner, it is the better seed.
fn going_on(draw: &Draw, (a, b): Pair, pairing: Option<&Pairing>) -> (Seed, Option<Seed>) {
    let Some(b) = b else { return (a, None) };
    let better = if draw.position(a) < draw.position(b) { a } else { b };
    let on = pairing.and_then(Pairing::advancing).unwrap_or(better);
    (on, Some(if on == a { b } else { a }))
}

/// Two who are through may meet before the rest of their last round is played.
fn place_early(draw: &mut Draw) -> Result<(), PlanError> {
    while let Some(&round) = draw.listed.keys().next() {
        for index in draw.take_listed(round)? {
            let is_through = |seed: Seed| {
                let last = draw.pairings.iter().rfind(|it| it.has(seed));
                draw.reach[seed] == u32::MAX
                    && last.is_some_and(|it| !it.is_open() && it.round + 1 == round)
            };
            if let Some(seed) = draw.sides(index).into_iter().find(|&it| !is_through(it)) {
                return Err(draw.error(Problem::NotInRound, index, seed, round));
            }
            let has_lost = |seed: Seed| {
                let loser = |it: &Pairing| going_on(draw, (it.first, it.second), Some(it)).1;
                draw.pairings.iter().any(|it| it.has(seed) && loser(it) == Some(seed))
            };
            let [one, other] = draw.sides(index);
            if has_lost(one) != has_lost(other) {
                return Err(draw.error(Problem::OtherBracket, index, one, round));
            }
            let is_theirs =
                |it: &&Upcoming| it.round == round && (it.phase == Phase::Losers) == has_lost(one);
            let upcoming = draw.upcoming.iter().find(is_theirs);
            let phase =
                upcoming.ok_or(Problem::NoSuchRound.at_result(index).with_number(round))?.phase;
            let pairing = draw.place(round, phase, index)?.clone();
            if let (_, Some(out)) = going_on(draw, (pairing.first, pairing.second), Some(&pairing))
                && !pairing.is_open()
                && draw.stage.format == Format::Knockout
            {
                draw.reach[out] = 2 * round;
            }
        }
    }
    Ok(())
}

impl Bracket {
    fn everyone(&self) -> impl Iterator<Item = Seed> {
        self.unbeaten.iter().chain(&self.beaten).chain(self.dropping.iter().flatten()).copied()
    }

    fn is_last_life(&self, draw: &Draw, seed: Seed, phase: Phase) -> bool {
        draw.stage.format == Format::Knockout
            || !self.unbeaten.contains(&seed)
            || phase == Phase::Final && draw.stage.single_final
    }

    /// The parts of a round. `is_filling` if more will enter after it.
    fn pair(
        &mut self,
        draw: &Draw,
        round: u32,
        mut listed: Vec<usize>,
        has_joiners: bool,
        is_filling: bool,
    ) -> Result<Vec<(Phase, Vec<Slot>)>, PlanError> {
        let (everyone, is_double) =
            (Vec::from_iter(self.everyone()), draw.stage.format == Format::Double);
        let mut among = |pool: &[Seed]| -> Vec<Slot> {
            let theirs =
                listed.extract_if(.., |it| draw.sides(*it).iter().all(|it| pool.contains(it)));
            theirs.map(|it| ((draw.sides(it)[0], Some(draw.sides(it)[1])), Some(it))).collect()
        };
        let mut sections = Vec::new();
        if is_double && everyone.len() == 2 && self.unbeaten.len() < 2 && !is_filling {
            sections.push((Phase::Final, around(neighbours(&everyone), among(&everyone))));
        } else {
            let (count, fixed) = (self.unbeaten.len(), among(&self.unbeaten));
            let slots = match count.is_power_of_two() && !has_joiners {
                true => around(neighbours(&self.unbeaten), fixed),

                false => seeded(draw, &self.unbeaten, count.next_power_of_two() - count, fixed),
            };
            let phase = match count {
                _ if is_double => Phase::Winners,
                _ if is_filling => Phase::Round,
                ..=2 => Phase::Final,
                3..=4 => Phase::SemiFinal,
                5..=8 => Phase::QuarterFinal,
                _ => Phase::Round,
            };
            sections.push((phase, slots));
            if is_double {
                let fixed = among(&everyone[count..]);
                sections.push((Phase::Losers, self.pair_losers(fixed)));
            } else if draw.stage.third_place && phase == Phase::Final && self.last_losers.len() == 2
            {
                sections.push((
                    Phase::Third,
                    around(neighbours(&self.last_losers), among(&self.last_losers)),
                ));
            }
        }
        let Some(&index) = listed.first() else { return Ok(sections) };
        let [a, b] = draw.sides(index);
        Err(match [a, b].into_iter().find(|seed| !everyone.contains(seed)) {
            Some(out) => draw.error(Problem::NotInRound, index, out, round),
            None => draw.error(Problem::OtherBracket, index, a, round),
        })
    }

    /// They play each other until they are no more than those who drop next, and then meet those.
    fn pair_losers(&mut self, fixed: Vec<Slot>) -> Vec<Slot> {
        if self.beaten.is_empty() {
            self.beaten = self.dropping.pop_front().unwrap_or_default();
        }
        let (beaten, next) = (self.beaten.clone(), self.dropping.front().map(Vec::len));
        let usual = if next.is_some_and(|next| beaten.len() <= next) {
            // In reverse order, so that those who have just met do not meet again.
            let dropped = self.dropping.pop_front().unwrap_or_default().into_iter().rev();
            dropped.enumerate().map(|(index, seed)| (seed, beaten.get(index).copied())).collect()
        } else {
            let places = next.unwrap_or(self.unbeaten.len() / 2).max(1);
            let (resting, playing) =
                beaten.split_at((2 * places).saturating_sub(beaten.len()).min(beaten.len()));
            resting.iter().map(|&seed| (seed, None)).chain(neighbours(playing)).collect()
        };
        self.dropping.iter_mut().for_each(|it| it.retain(|&seed| !is_fixed(&fixed, seed)));
        self.dropping.retain(|it| !it.is_empty());
        around(usual, fixed)
    }

    fn move_on(&mut self, draw: &Draw, phase: Phase, ends: Vec<(Seed, Option<Seed>)>) {
        let (on, out): (Vec<Seed>, Vec<Option<Seed>>) = ends.into_iter().unzip();
        let out: Vec<Seed> = out.into_iter().flatten().collect();
        match phase {
            Phase::Third => {}
            Phase::Losers => self.beaten = on,
            Phase::Winners => {
                self.unbeaten = on;
                self.dropping.extend((!out.is_empty()).then_some(out));
            }
            Phase::Final if draw.stage.format == Format::Double => {
                let again = out.into_iter().filter(|&it| !self.is_last_life(draw, it, phase));
                *self = Self { beaten: again.chain(on).collect(), ..Self::default() };
            }
            _ => (self.unbeaten, self.last_losers) = (on, out),
        }
    }
}

fn neighbours(seeds: &[Seed]) -> Vec<Pair> {
    seeds.chunks(2).map(|two| (two[0], two.get(1).copied())).collect()
}

fn is_fixed(fixed: &[Slot], seed: Seed) -> bool {
    fixed.iter().any(|&((a, b), _)| a == seed || b == Some(seed))
}

/// Keeps the usual pairs that the fixed ones leave whole. Those who have lost their opponent meet.
fn around(usual: Vec<Pair>, fixed: Vec<Slot>) -> Vec<Slot> {
    let seeds = |&(a, b): &Pair| [a].into_iter().chain(b);
    let order: Vec<Seed> = usual.iter().flat_map(seeds).collect();
    let (broken, whole): (Vec<Pair>, Vec<Pair>) =
        usual.into_iter().partition(|pair| seeds(pair).any(|seed| is_fixed(&fixed, seed)));
    let alone: Vec<Seed> =
        broken.iter().flat_map(seeds).filter(|&it| !is_fixed(&fixed, it)).collect();
    let mut slots = fixed;
    slots.extend(whole.into_iter().chain(neighbours(&alone)).map(|pair| (pair, None)));
    slots.sort_by_cached_key(|(pair, _)| {
        order.iter().position(|&it| seeds(pair).any(|seed| seed == it))
    });
    slots
}

/// A fresh draw: the best seeds get the byes, the best of the rest meets the worst, and the best meet last.
fn seeded(draw: &Draw, pool: &[Seed], byes: usize, fixed: Vec<Slot>) -> Vec<Slot> {
    let mut rest: Vec<Seed> = pool.iter().copied().filter(|&it| !is_fixed(&fixed, it)).collect();
    rest.sort_by_key(|&seed| draw.position(seed));
    let (resting, playing) = rest.split_at(byes.min(rest.len()));
    let pairs = playing
        .iter()
        .zip(playing.iter().rev())
        .take(playing.len() / 2)
        .map(|(&a, &b)| (a, Some(b)));
    let mut slots = fixed;
    slots.extend(resting.iter().map(|&seed| (seed, None)).chain(pairs).map(|pair| (pair, None)));
    slots.sort_by_key(|&((a, b), _)| draw.position(a).min(draw.position(b.unwrap_or(a))));
    let mut order = vec![0];
    while order.len() < slots.len() {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|rank| [rank, last - rank]).collect();
    }
    order.into_iter().filter_map(|rank| slots.get(rank).copied()).collect()
}

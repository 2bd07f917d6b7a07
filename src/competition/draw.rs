//! One group of a stage while it is being paired: what every format needs.

use std::collections::BTreeMap;

use super::{Pairing, Phase, Plan, PlanError, Problem, Score, Seed, Stage, Upcoming};

/// With no second, it is a bye.
pub type Pair = (Seed, Option<Seed>);

pub struct Draw<'a> {
    pub plan: &'a Plan,
    pub stage: &'a Stage,
    pub group: usize,
    /// The best seed first.
    pub members: &'a [Seed],
    /// By round, the indexes of the stage's results that are yet to be placed. A league's may be at 0.
    pub listed: BTreeMap<u32, Vec<usize>>,
    pub pairings: Vec<Pairing>,
    pub upcoming: Vec<Upcoming>,
    /// By seed, in a bracket: how far each got. The more the better.
    pub reach: Vec<u32>,
    /// By seed: the pairings started, less those in which the other did.
    pub starts: Vec<i32>,
    /// By seed: their index in `members`.
    positions: Vec<usize>,
}

impl<'a> Draw<'a> {
    pub fn new(plan: &'a Plan, stage: &'a Stage, group: usize, members: &'a [Seed]) -> Self {
        let mut positions = vec![usize::MAX; plan.entrants.len()];
        members.iter().enumerate().for_each(|(position, &seed)| positions[seed] = position);
        let mut listed = BTreeMap::<u32, Vec<usize>>::new();
        let own =
            stage.results.iter().enumerate().filter(|it| positions[it.1.sides[0]] != usize::MAX);
        own.for_each(|(index, it)| listed.entry(it.round.unwrap_or(0)).or_default().push(index));
        let (reach, starts) = (vec![u32::MAX; positions.len()], vec![0; positions.len()]);
        let (pairings, upcoming) = Default::default();
        Self { plan, stage, group, members, listed, pairings, upcoming, reach, starts, positions }
    }

    /// The less, the better the seed.
    pub fn position(&self, seed: Seed) -> usize {
        self.positions[seed]
    }

    pub fn sides(&self, listed: usize) -> [Seed; 2] {
        self.stage.results[listed].sides
    }

    pub fn error(&self, problem: Problem, listed: usize, seed: Seed, round: u32) -> PlanError {
        problem.at_result(listed).with_name(&self.plan.entrants[seed].name).with_number(round)
    }

    /// The results of a round, in which nobody may stand twice, or before they have joined.
    pub fn take_listed(&mut self, round: u32) -> Result<Vec<usize>, PlanError> {
        let (listed, mut seen) =
            (self.listed.remove(&round).unwrap_or_default(), vec![false; self.positions.len()]);
        for (index, seed) in
            listed.iter().flat_map(|&index| self.sides(index).map(|it| (index, it)))
        {
            if std::mem::replace(&mut seen[seed], true) {
                return Err(self.error(Problem::TwiceInRound, index, seed, round));
            } else if round < self.stage.first_round_of(seed) {
                return Err(self.error(Problem::NotInRound, index, seed, round));
            }
        }
        Ok(listed)
    }

    /// Fails if a result is left, for a round that never comes.
    pub fn end(&self) -> Result<(), PlanError> {
        let left = self.listed.first_key_value();
        left.map_or(Ok(()), |(&round, it)| {
            Err(Problem::NoSuchRound.at_result(it[0]).with_number(round))
        })
    }

    pub fn place(
        &mut self,
        round: u32,
        phase: Phase,
        listed: usize,
    ) -> Result<&Pairing, PlanError> {
        let ([first, second], score) =
            (self.sides(listed), self.stage.results[listed].score.clone());
        let checked = score.as_ref().map(|it| it.check(self.stage.best_of(round), self.boards()));
        let wrong =
            |(problem, number): (Problem, u32)| problem.at_result(listed).with_number(number);
        checked.transpose().map_err(wrong)?;
        Ok(self.push(round, phase, (first, Some(second)), Some(listed), score))
    }

    /// Whoever has started less often starts.
    pub fn pair(&mut self, round: u32, phase: Phase, (a, b): Pair) -> &Pairing {
        let order = |seed: Seed| (self.starts[seed], (seed == a) == round.is_multiple_of(2));
        let pair = b.filter(|&b| order(b) < order(a)).map_or((a, b), |b| (b, Some(a)));
        self.push(round, phase, pair, None, None)
    }

    /// A pairing with someone who has withdrawn is won at once.
    pub fn push(
        &mut self,
        round: u32,
        phase: Phase,
        (first, second): Pair,
        listed: Option<usize>,
        score: Option<Score>,
    ) -> &Pairing {
        let best_of = self.stage.best_of(round);
        let absent =
            second.map(|second| [first, second].map(|it| self.stage.has_withdrawn(it, round)));
        let walkover = |absent| Score::void(self.boards()).forfeited(absent, best_of);
        let score = score.or_else(|| absent.filter(|it| it.contains(&true)).map(walkover));
        if let Some(second) = second {
            (self.starts[first], self.starts[second]) =
                (self.starts[first] + 1, self.starts[second] - 1);
        }
        self.pairings.push(Pairing {
            group: self.group,
            round,
            phase,
            first,
            second,
            score,
            listed,
        });
        &self.pairings[self.pairings.len() - 1]
    }

    fn boards(&self) -> usize {
        self.plan.boards.unwrap_or(1) as usize
    }
}

//! Where a competition stands: its stages, who is in each, and who has won.

use std::cmp::Reverse;

use super::draw::Draw;
use super::{
    Format, Groups, MOST_ENTRANTS, Phase, Plan, PlanError, Problem, Row, Score, Seed, Stage,
    Tiebreak, elimination, league, standings, swiss,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// One for each of the plan's. One that is not yet reached is empty.
    pub stages: Vec<StageProgress>,
    /// The index of the first that is not finished, or else of the last.
    pub current: usize,
    pub is_finished: bool,
    /// Both are empty until it is finished. Several may share the title, or nobody have it.
    pub podium: Vec<Seed>,
    pub champions: Vec<Seed>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StageProgress {
    /// In order of seed.
    pub entrants: Vec<Seed>,
    pub groups: Vec<Vec<Seed>>,
    /// By group and then by round: all that are known.
    pub pairings: Vec<Pairing>,
    pub upcoming: Vec<Upcoming>,
    /// By group and then by rank.
    pub rows: Vec<Row>,
    pub rounds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub group: usize,
    /// From 1.
    pub round: u32,
    pub phase: Phase,
    /// Who starts.
    pub first: Seed,
    /// None for a bye.
    pub second: Option<Seed>,
    pub score: Option<Score>,
    /// Its index in the stage's results, if it is there.
    pub listed: Option<usize>,
}

/// Pairings whose sides depend on results to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Upcoming {
    pub group: usize,
    pub round: u32,
    pub phase: Phase,
    pub pairings: usize,
}

impl Pairing {
    /// None for a bye.
    pub fn sides(&self) -> Option<[Seed; 2]> {
        Some([self.first, self.second?])
    }

    pub fn has(&self, seed: Seed) -> bool {
        self.first == seed || self.second == Some(seed)
    }

    pub fn is_open(&self) -> bool {
        self.second.is_some() && self.score.is_none()
    }

    /// A bye is won.
    pub fn winner(&self) -> Option<Seed> {
        self.sides().map_or(Some(self.first), |sides| Some(sides[self.score.as_ref()?.winner()?]))
    }

    /// Who goes on in a bracket, if the result says.
    pub fn advancing(&self) -> Option<Seed> {
        let ruled = self.sides().zip(self.score.as_ref().and_then(|score| score.advances));
        ruled.map(|(sides, side)| sides[side]).or(self.winner())
    }
}

impl StageProgress {
    /// The first round that is not over.
    pub fn open_round(&self) -> Option<u32> {
        self.pairings.iter().filter(|it| it.is_open()).map(|it| it.round).min()
    }

    pub fn round(&self, round: u32) -> impl Iterator<Item = &Pairing> + Clone {
        self.pairings.iter().filter(move |pairing| pairing.round == round)
    }

    /// All the groups' winners, then all their seconds, and so on.
    fn tiers(&self, is_in: impl Fn(&Row) -> bool) -> Vec<Vec<&Row>> {
        let mut tiers = Vec::<Vec<&Row>>::new();
        for group in self.rows.chunk_by(|a, b| a.group == b.group) {
            for (place, row) in group.iter().filter(|row| is_in(row)).enumerate() {
                tiers.resize_with(tiers.len().max(place + 1), Vec::new);
                tiers[place].push(row);
            }
        }
        tiers
    }

    /// Those who go on, in order of seed.
    fn qualifiers(&self, stage: &Stage) -> Vec<Seed> {
        let (mut seeds, most) = (Vec::new(), stage.top.unwrap_or(usize::MAX));
        for mut tier in self
            .tiers(|row| !row.has_withdrawn)
            .into_iter()
            .take(stage.advance.unwrap_or(usize::MAX))
        {
            if tier.len() > most - seeds.len() {
                tier.sort_by_key(|row| across_groups(row));
            }
            seeds.extend(tier.iter().take(most - seeds.len()).map(|row| row.seed));
        }
        seeds
    }
}

/// The best first, of rows whose groups may differ in size.
fn across_groups(row: &Row) -> impl Ord + use<> {
    let rate = i64::from(row.wins) * 1_000_000 / i64::from(row.played.max(1));
    let figures = [Tiebreak::DuelDifference, Tiebreak::GameDifference, Tiebreak::PointDifference];
    Reverse((rate, figures.map(|it| row.figure(it))))
}

impl Progress {
    pub fn stage(&self) -> &StageProgress {
        &self.stages[self.current]
    }

    /// The pairings of a stage that are to be played now.
    pub fn due(&self, stage: usize) -> impl Iterator<Item = &Pairing> {
        let round = self.stage().open_round().filter(|_| stage == self.current);
        self.stage().round(round.unwrap_or(0)).filter(|pairing| pairing.is_open())
    }
}

impl Plan {
    pub fn progress(&self) -> Result<Progress, PlanError> {
        self.run().map_err(|mut error| {
            let listed = error
                .place
                .stage
                .zip(error.place.result)
                .map(|(stage, it)| &self.stages[stage].results[it]);
            error.sides =
                listed.map(|it| it.sides.map(|seed| self.entrants[seed].name.clone()).into());
            error
        })
    }

    fn run(&self) -> Result<Progress, PlanError> {
        self.check()?;
        if self.entrants.len() < 2 {
            return Err(Problem::EntrantCount.at_key("entrants").with_number(MOST_ENTRANTS as u32));
        }
        let (mut stages, mut open) = (Vec::new(), None);
        let mut qualifiers: Vec<Seed> = (0..self.entrants.len()).collect();
        for (index, stage) in self.stages.iter().enumerate() {
            let named = match (&stage.entrants, &stage.groups) {
                (None, Some(Groups::Lists(lists))) if index > 0 => Some(lists.concat()),
                (entrants, _) => entrants.clone(),
            };
            let played = stage.results.iter().position(|it| it.score.is_some());
            let progress = match (open, named, played) {
                (Some(_), _, None) => Ok(StageProgress::default()),
                (Some(_), None, Some(result)) => Err(Problem::StageNotReached.at_result(result)),
                (_, named, _) => self.run_stage(stage, named.unwrap_or(qualifiers)),
            };
            let progress = progress.map_err(|error| error.in_stage(index))?;
            open = open.or(progress.open_round().map(|_| index));
            qualifiers = progress.qualifiers(stage);
            stages.push(progress);
        }
        // If all but one have withdrawn, the last stage may have had no pairing.
        let decisive =
            stages.iter().rposition(|it| !it.pairings.is_empty()).filter(|_| open.is_none());
        let (podium, champions) =
            decisive.map(|it| honours(&self.stages[it], &stages[it])).unwrap_or_default();
        let current = open.or(decisive).unwrap_or(0);
        Ok(Progress { current, is_finished: open.is_none(), stages, podium, champions })
    }

    fn run_stage(&self, stage: &Stage, entrants: Vec<Seed>) -> Result<StageProgress, PlanError> {
        let groups = self.groups(stage, &entrants)?;
        let mut group_of = vec![None; self.entrants.len()];
        for (group, members) in groups.iter().enumerate() {
            members.iter().for_each(|&seed| group_of[seed] = Some(group));
        }
        if let Some(&seed) = entrants.iter().find(|&&seed| group_of[seed].is_none()) {
            return Err(Problem::NoGroup.at_key("groups").with_name(&self.entrants[seed].name));
        }
        for (index, &[a, b]) in stage.results.iter().map(|it| &it.sides).enumerate() {
            let (problem, seed) = match [a, b].into_iter().find(|&seed| group_of[seed].is_none()) {
                Some(seed) => (Problem::NotInStage, seed),
                None if a == b => (Problem::SameSide, a),
                None if group_of[a] != group_of[b] => (Problem::OtherGroup, a),
                None => continue,
            };
            return Err(problem.at_result(index).with_name(&self.entrants[seed].name));
        }
        let largest = groups.iter().map(Vec::len).max().unwrap_or(0);
        let swiss_rounds = stage.rounds.unwrap_or(largest.next_power_of_two().ilog2());
        let mut progress = StageProgress { entrants, ..StageProgress::default() };
        for (group, members) in groups.iter().enumerate() {
            let mut draw = Draw::new(self, stage, group, members);
            match stage.format {
                Format::League => league::draw(&mut draw),
                Format::Swiss => swiss::draw(&mut draw, swiss_rounds),
                Format::Knockout | Format::Double => elimination::draw(&mut draw),
            }?;
            progress.rows.extend(standings::table(&draw));
            progress.pairings.extend(draw.pairings);
            progress.upcoming.extend(draw.upcoming);
        }
        let rounds = progress
            .pairings
            .iter()
            .map(|it| it.round)
            .chain(progress.upcoming.iter().map(|it| it.round));
        Ok(StageProgress { rounds: rounds.max().unwrap_or(0), groups, ..progress })
    }

    /// Each in order of seed. Groups are dealt to and fro, and divisions from the top down.
    fn groups(&self, stage: &Stage, entrants: &[Seed]) -> Result<Vec<Vec<Seed>>, PlanError> {
        let count = match &stage.groups {
            None => 1,
            // A later stage may have lost some to withdrawals.
            Some(Groups::Count(count)) if 2 * count > self.entrants.len() => {
                return Err(Problem::SmallGroup.at_key("groups"));
            }
            Some(Groups::Count(count)) => *count,
            Some(Groups::Lists(lists)) => {
                if let Some(&seed) = lists.iter().flatten().find(|seed| !entrants.contains(seed)) {
                    return Err(Problem::NotInStage
                        .at_key("groups")
                        .with_name(&self.entrants[seed].name));
                }
                let members = |list: &Vec<Seed>| {
                    entrants.iter().copied().filter(|it| list.contains(it)).collect()
                };
                return Ok(lists.iter().map(members).collect());
            }
        };
        let mut groups = vec![Vec::new(); count];
        for (position, &seed) in entrants.iter().enumerate() {
            let group = match position % (2 * count) {
                _ if stage.promote.is_some() => position * count / entrants.len(),
                step => step.min(2 * count - 1 - step),
            };
            groups[group].push(seed);
        }
        Ok(groups)
    }

    /// The plan of the season after a finished one that has divisions. Whoever has withdrawn is left out.
    pub fn next_season(&self, progress: &Progress) -> Option<Self> {
        let index = self
            .stages
            .iter()
            .position(|it| it.promote.is_some())
            .filter(|_| progress.is_finished)?;
        let (promote, rows) = (self.stages[index].promote?, &progress.stages[index].rows);
        let staying =
            |rows: &[Row]| rows.iter().filter(|it| !it.has_withdrawn).map(|it| it.seed).collect();
        let old: Vec<Vec<Seed>> = rows.chunk_by(|a, b| a.group == b.group).map(staying).collect();
        let mut new = old.clone();
        for upper in 1..old.len() {
            let (above, below) = (&old[upper - 1], &old[upper]);
            // A place that a withdrawal has left free spares someone.
            let free = progress.stages[index].groups[upper - 1].len() - above.len();
            let up = &below[..promote.min(below.len())];
            let candidates = new[upper - 1].iter().rev().filter(|seed| above.contains(seed));
            let mut down: Vec<Seed> =
                candidates.take(up.len().saturating_sub(free)).copied().collect();
            down.reverse();
            new[upper - 1].retain(|seed| !down.contains(seed));
            new[upper - 1].extend(up);
            new[upper] = [&down, &below[up.len()..]].concat();
        }
        new.retain(|division| !division.is_empty());
        let mut next = self.clone();
        for stage in &mut next.stages {
            (stage.entrants, stage.joins, stage.withdrawn, stage.sits_out, stage.results) =
                Default::default();
            if let Some(Groups::Lists(lists)) = &stage.groups {
                stage.groups = Some(Groups::Count(lists.len()));
            }
        }
        next.stages[index].groups = Some(Groups::Lists(new.clone()));
        next.reorder(&new.concat());
        Some(next)
    }
}

/// The podium and the champions of the stage that decides.
fn honours(stage: &Stage, progress: &StageProgress) -> (Vec<Seed>, Vec<Seed>) {
    let mut tiers = progress.tiers(|row| stage.promote.is_none() || row.group == 0);
    tiers.iter_mut().for_each(|tier| tier.sort_by_key(|row| across_groups(row)));
    let (rows, places) = (
        tiers.concat(),
        if stage.format == Format::Knockout && !stage.third_place { 2 } else { 3 },
    );
    let has_won_last = |seed: Seed| {
        progress.pairings.iter().rfind(|it| it.has(seed)).is_some_and(|it| {
            // A match that was played and drawn goes to the better seed, who ranks first.
            let is_drawn =
                it.score.as_ref().is_some_and(|it| !it.is_void() && it.absent == [false; 2]);
            it.advancing().map_or(is_drawn, |on| on == seed)
        })
    };
    let has_won =
        |row: &Row| if stage.format.is_bracket() { has_won_last(row.seed) } else { row.wins > 0 };
    let champions =
        rows.iter().filter(|row| row.rank == 1 && has_won(row)).map(|row| row.seed).collect();
    (rows.iter().take(places).map(|row| row.seed).collect(), champions)
}

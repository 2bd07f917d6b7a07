//! What an organiser has decided, and the results so far.

use std::collections::BTreeMap;

use super::{Format, PlanError, Problem, Score, StageProgress, When};
use crate::table::{Person, Seconds, Term};

pub const MOST_ENTRANTS: usize = 256;
/// Of a Swiss stage.
const MOST_ROUNDS: u32 = 20;
/// Of a duel.
pub const MOST_GAMES: u32 = 15;
const MOST_BOARDS: u32 = 12;
pub const MOST_SQUAD: usize = 30;
const MOST_STAGES: usize = 8;
/// Late entries can make a league longer than it has entrants.
const LAST_ROUND: u32 = 1000;

/// An entrant, by their index in the plan.
pub type Seed = usize;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub name: Option<String>,
    /// The options and the clock of its games, where they are not the club's.
    pub terms: Vec<Term>,
    pub entrants: Vec<Entrant>,
    /// For teams: the duels in a pairing.
    pub boards: Option<u32>,
    /// The name of the time zone in which its windows are counted.
    pub zone: Option<String>,
    /// How long a player who has been called is waited for, at least.
    pub wait: Option<Seconds>,
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    /// No other entrant has it.
    pub name: String,
    /// The player, or a team's squad with its captain first. One who is not in the club has no id.
    pub players: Vec<Person>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stage {
    pub format: Format,
    pub rounds: Option<u32>,
    /// By round. The last one repeats, and none means single games.
    pub best_of: Vec<u32>,
    pub groups: Option<Groups>,
    /// If the groups are divisions: how many go up and down between neighbours.
    pub promote: Option<usize>,
    /// How many of each group go on.
    pub advance: Option<usize>,
    /// How many go on in all.
    pub top: Option<usize>,
    /// In order of seed, in the place of those who would go on to it.
    pub entrants: Option<Vec<Seed>>,
    pub third_place: bool,
    /// Whether one final decides a double elimination, whoever wins it.
    pub single_final: bool,
    /// A round's window.
    pub every: Option<Seconds>,
    /// When a pairing is played if its players agree no time, as it would be typed.
    pub default_time: Option<String>,
    pub tiebreaks: Option<Vec<Tiebreak>>,
    /// The first round of each who does not begin in round 1.
    pub joins: BTreeMap<Seed, u32>,
    /// The first round in which each takes no part any more.
    pub withdrawn: BTreeMap<Seed, u32>,
    /// The rounds of a Swiss in which each is not paired.
    pub sits_out: BTreeMap<Seed, Vec<u32>>,
    pub results: Vec<Listed>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Groups {
    Count(usize),
    Lists(Vec<Vec<Seed>>),
}

/// A pairing that the plan fixes, with its result if it has one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listed {
    /// A league needs none.
    pub round: Option<u32>,
    /// The first starts the first game.
    pub sides: [Seed; 2],
    pub score: Option<Score>,
    /// For teams: who played, by board.
    pub lineups: [Vec<Person>; 2],
    /// Whether the bot paired it, and so may pair it anew after a correction.
    pub is_drawn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Tiebreak {
    DuelDifference,
    DuelsWon,
    GameDifference,
    GamesWon,
    HeadToHead,
    OpponentWins,
    OpponentWinsCut,
    PointDifference,
}

impl Entrant {
    /// The player, or the captain, if they are in the club.
    pub fn captain(&self) -> Option<&Person> {
        self.members().next()
    }

    /// Its players who are in the club.
    pub fn members(&self) -> impl Iterator<Item = &Person> {
        self.players.iter().filter(|player| !player.id.is_empty())
    }

    pub fn has(&self, user_id: &str) -> bool {
        self.members().any(|player| player.id == user_id)
    }
}

impl Plan {
    pub fn seed_of(&self, user_id: &str) -> Option<Seed> {
        self.entrants.iter().position(|entrant| entrant.has(user_id))
    }

    /// Keeps these entrants, in this order, and drops all that names another.
    pub fn reorder(&mut self, order: &[Seed]) {
        let new = |seed: Seed| order.iter().position(|&it| it == seed);
        let renumber =
            |list: &mut Vec<Seed>| *list = list.iter().copied().filter_map(new).collect();
        fn rekey<T>(map: &mut BTreeMap<Seed, T>, new: impl Fn(Seed) -> Option<Seed>) {
            *map = std::mem::take(map)
                .into_iter()
                .filter_map(|(seed, it)| Some((new(seed)?, it)))
                .collect();
        }
        self.entrants = order.iter().map(|&seed| self.entrants[seed].clone()).collect();
        for stage in &mut self.stages {
            stage.entrants.iter_mut().for_each(renumber);
            if let Some(Groups::Lists(lists)) = &mut stage.groups {
                lists.iter_mut().for_each(renumber);
            }
            rekey(&mut stage.joins, new);
            rekey(&mut stage.withdrawn, new);
            rekey(&mut stage.sits_out, new);
            stage.results.retain_mut(|it| {
                new(it.sides[0])
                    .zip(new(it.sides[1]))
                    .map(|sides| it.sides = sides.into())
                    .is_some()
            });
        }
    }

    /// Finds what is wrong with it whoever enters.
    pub fn check(&self) -> Result<(), PlanError> {
        let refuse = |key, problem: Problem, most: u32| Err(problem.at_key(key).with_number(most));
        if self.entrants.len() > MOST_ENTRANTS {
            return refuse("entrants", Problem::EntrantCount, MOST_ENTRANTS as u32);
        } else if self.boards.is_some_and(|it| !(1..=MOST_BOARDS).contains(&it)) {
            return refuse("boards", Problem::BoardCount, MOST_BOARDS);
        } else if !(1..=MOST_STAGES).contains(&self.stages.len()) {
            return refuse("stage", Problem::StageCount, MOST_STAGES as u32);
        }
        let check =
            |(index, stage): (usize, &Stage)| stage.check().map_err(|it| it.in_stage(index));
        self.stages.iter().enumerate().try_for_each(check)
    }
}

impl Stage {
    /// Lists a pairing, unless it is listed already, perhaps the other way round.
    pub fn list(&mut self, round: u32, sides: [Seed; 2]) -> &mut Listed {
        let is_it = |it: &Listed| {
            it.round.is_none_or(|it| it == round)
                && sides.iter().all(|seed| it.sides.contains(seed))
        };
        let index = self.results.iter().rposition(is_it).unwrap_or_else(|| {
            self.results.push(Listed { sides, is_drawn: true, ..Listed::default() });
            self.results.len() - 1
        });
        self.results[index].round = Some(round);
        &mut self.results[index]
    }

    /// Names those who are in it, so that no earlier result can change them any more.
    pub fn freeze(&mut self, progress: &StageProgress) {
        self.entrants = Some(progress.entrants.clone());
        self.groups = self.groups.as_ref().map(|_| Groups::Lists(progress.groups.clone()));
    }

    pub fn best_of(&self, round: u32) -> u32 {
        self.best_of.get(round as usize - 1).or(self.best_of.last()).copied().unwrap_or(1)
    }

    pub fn has_duels(&self) -> bool {
        self.best_of.iter().any(|&games| games > 1)
    }

    pub fn first_round_of(&self, seed: Seed) -> u32 {
        self.joins.get(&seed).copied().unwrap_or(1)
    }

    pub fn has_withdrawn(&self, seed: Seed, round: u32) -> bool {
        self.withdrawn.get(&seed).is_some_and(|&from| from <= round)
    }

    /// Its own, or those that suit it.
    pub fn tiebreaks(&self, has_teams: bool) -> Vec<Tiebreak> {
        use Tiebreak::*;
        let (has_duels, is_swiss) = (self.has_duels() || has_teams, self.format == Format::Swiss);
        let defaults = [
            (DuelDifference, has_teams),
            (DuelsWon, has_teams),
            (OpponentWins, is_swiss || !has_duels),
            (GameDifference, has_duels),
            (GamesWon, has_duels),
            (HeadToHead, has_duels),
            (PointDifference, true),
        ];
        let defaults = || defaults.into_iter().filter(|it| it.1).map(|it| it.0).collect();
        self.tiebreaks.clone().unwrap_or_else(defaults)
    }

    fn check(&self) -> Result<(), PlanError> {
        let is_length = |games: &u32| games % 2 == 1 && *games <= MOST_GAMES;
        let is_round = |round: &u32| (1..=LAST_ROUND).contains(round);
        let is_swiss = self.format == Format::Swiss;
        let groups = match &self.groups {
            Some(Groups::Count(count)) => *count,
            Some(Groups::Lists(lists)) => lists.len(),
            None => 1,
        };
        let most_groups = MOST_ENTRANTS / 2;
        let faults = [
            (
                "rounds",
                self.rounds.is_some_and(|it| !is_swiss || !(1..=MOST_ROUNDS).contains(&it)),
                Problem::Rounds,
                MOST_ROUNDS,
            ),
            ("best_of", !self.best_of.iter().all(is_length), Problem::DuelLength, MOST_GAMES),
            (
                "groups",
                !(1..=most_groups).contains(&groups),
                Problem::GroupCount,
                most_groups as u32,
            ),
            ("advance", self.advance == Some(0), Problem::NobodyAdvances, 0),
            ("top", self.top.is_some_and(|it| it < 2), Problem::NobodyAdvances, 0),
            (
                "third_place",
                self.third_place && self.format != Format::Knockout,
                Problem::OtherFormat,
                0,
            ),
            (
                "single_final",
                self.single_final && self.format != Format::Double,
                Problem::OtherFormat,
                0,
            ),
            ("sits_out", !self.sits_out.is_empty() && !is_swiss, Problem::OtherFormat, 0),
            (
                "every",
                self.every.is_some_and(|it| it < Seconds::MINUTE || it.0 > 100 * Seconds::DAY.0),
                Problem::Window,
                100,
            ),
            (
                "default_time",
                self.default_time
                    .as_ref()
                    .is_some_and(|it| When::parse(it).is_none() || self.every.is_none()),
                Problem::DefaultTime,
                0,
            ),
            ("joins", !self.joins.values().all(is_round), Problem::RoundNumber, LAST_ROUND),
            ("withdrawn", !self.withdrawn.values().all(is_round), Problem::RoundNumber, LAST_ROUND),
        ];
        if let Some(&(key, _, problem, most)) = faults.iter().find(|fault| fault.1) {
            return Err(problem.at_key(key).with_name(key).with_number(most));
        }
        let is_wrong = |it: &Listed| {
            it.round.as_ref().map_or(self.format != Format::League, |it| !is_round(it))
        };
        let wrong = self.results.iter().position(is_wrong);
        wrong.map_or(Ok(()), |index| {
            Err(Problem::RoundNumber.at_result(index).with_number(LAST_ROUND))
        })
    }
}

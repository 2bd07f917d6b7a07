//! A tournament's entrants, rounds and standings.

use std::cmp::Reverse;

use super::pairing::{self, Contender, Pair};
use super::{FixtureResult, Format, Slot};
use crate::table::{Options, Person};

pub const MOST_ENTRANTS: usize = 64;
pub const MOST_ROUNDS: u32 = 20;
/// Whoever stays away so often in a row has withdrawn.
const ABSENCES: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub format: Format,
    /// The id of whoever runs it.
    pub runner: String,
    pub options: Options,
    /// Once it has begun, by seed.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Vec<Pairing>>,
    /// Before it begins, the number that was asked for, or 0.
    pub planned_rounds: u32,
    pub is_finished: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub person: Person,
    pub has_withdrawn: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pairing {
    /// The seed of whoever starts.
    pub first: usize,
    /// None for a bye.
    pub second: Option<usize>,
    pub slot: Option<Slot>,
    pub result: Option<FixtureResult>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub seed: usize,
    pub rank: usize,
    /// Byes included.
    pub games: u32,
    pub wins: u32,
    pub opponent_wins: u32,
    pub point_difference: i64,
}

impl Pairing {
    pub fn seeds(&self) -> impl Iterator<Item = usize> + Clone {
        [self.first].into_iter().chain(self.second)
    }

    pub fn winner(&self) -> Option<usize> {
        self.seeds().nth(self.result?.winner?)
    }

    fn opponent(&self, seed: usize) -> Option<usize> {
        self.seeds().find(|&it| it != seed)
    }
}

impl Tournament {
    pub fn has_begun(&self) -> bool {
        !self.rounds.is_empty()
    }

    pub fn seed_of(&self, user_id: &str) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.person.id == user_id)
    }

    /// Seeds the entrants, the best first, and settles how many rounds there are.
    pub(super) fn seed(&mut self, rating: impl Fn(&str) -> i64) {
        self.entrants.sort_by_key(|entrant| Reverse(rating(&entrant.person.id)));
        let players = self.entrants.len() as u32;
        self.planned_rounds = match self.format {
            Format::League => players.next_multiple_of(2) - 1,
            Format::Swiss if self.planned_rounds > 0 => self.planned_rounds,
            Format::Swiss | Format::Knockout => players.next_power_of_two().ilog2(),
        };
    }

    /// The games of the current round that have no result.
    pub(super) fn open_pairings(&mut self) -> impl Iterator<Item = &mut Pairing> {
        self.rounds.last_mut().into_iter().flatten().filter(|pairing| pairing.result.is_none())
    }

    /// If a player of this open fixture has withdrawn: the seat of the one who has not.
    pub(super) fn walkover_due(&mut self, fixture: u32) -> Option<Option<usize>> {
        let is_it = |it: &&mut Pairing| it.slot.is_some_and(|slot| slot.fixture == fixture);
        let pairing = self.open_pairings().find(is_it)?.clone();
        let is_in = |seed: usize| !self.entrants[seed].has_withdrawn;
        (!pairing.seeds().all(is_in)).then(|| pairing.seeds().position(is_in))
    }

    /// Pairs the next round, or finishes. Call it when the current round has no open game.
    pub(super) fn advance(&mut self) {
        for seed in 0..self.entrants.len() {
            let is_absence = |it: &&Pairing| {
                it.result.is_some_and(|it| !it.was_played) && it.winner() != Some(seed)
            };
            let games = self.games_of(seed).rev().filter(|it| it.second.is_some());
            self.entrants[seed].has_withdrawn |= games.take_while(is_absence).count() >= ABSENCES;
        }
        let too_few = self.format == Format::Swiss && self.active().count() < 2;
        self.is_finished = too_few || self.rounds.len() >= self.planned_rounds as usize;
        if !self.is_finished {
            let round = self.pairs().into_iter().map(|pair| self.pairing(pair)).collect();
            self.rounds.push(round);
        }
    }

    fn pairs(&self) -> Vec<Pair> {
        let players = self.entrants.len();
        match (self.format, self.rounds.last()) {
            (Format::League, _) => pairing::league(players, self.rounds.len()),
            (Format::Swiss, _) => {
                pairing::swiss(&self.active().map(|seed| self.contender(seed)).collect::<Vec<_>>())
            }
            (Format::Knockout, None) => pairing::bracket(players),
            (Format::Knockout, Some(last)) => {
                // Where neither came, the better seed keeps the place in the bracket.
                let through = |it: &Pairing| it.winner().or(it.seeds().min()).unwrap_or(it.first);
                last.chunks_exact(2).map(|two| (through(&two[0]), Some(through(&two[1])))).collect()
            }
        }
    }

    /// Whoever has started less often starts. A bye, or a game against one who has withdrawn, is won at once.
    fn pairing(&self, (a, b): Pair) -> Pairing {
        let order =
            |seed| (self.contender(seed).starts, (seed == a) == (self.rounds.len() % 2 == 1));
        let (first, second) = b.filter(|&b| order(b) < order(a)).map_or((a, b), |b| (b, Some(a)));
        let mut pairing = Pairing { first, second, slot: None, result: None };
        let is_in = |seed: usize| !self.entrants[seed].has_withdrawn;
        if pairing.seeds().filter(|&seed| is_in(seed)).count() < 2 {
            let winner = pairing.seeds().position(is_in);
            pairing.result = Some(FixtureResult::walkover(winner));
        }
        pairing
    }

    fn active(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&seed| !self.entrants[seed].has_withdrawn)
    }

    fn games_of(&self, seed: usize) -> impl DoubleEndedIterator<Item = &Pairing> + Clone {
        let decided = self.rounds.iter().flatten().filter(|pairing| pairing.result.is_some());
        decided.filter(move |pairing| pairing.seeds().any(|it| it == seed))
    }

    fn wins(&self, seed: usize) -> u32 {
        self.games_of(seed).filter(|it| it.winner() == Some(seed)).count() as u32
    }

    fn contender(&self, seed: usize) -> Contender {
        let games = self.games_of(seed);
        let played = games.clone().filter(|it| it.result.is_some_and(|it| it.was_played));
        Contender {
            seed,
            wins: self.wins(seed),
            byes: games.clone().filter(|it| it.second.is_none()).count() as u32,
            starts: played.map(|it| if it.first == seed { 1 } else { -1 }).sum(),
            opponents: games.filter_map(|it| it.opponent(seed)).collect(),
        }
    }

    /// By wins, then the opponents' wins, then point difference. Those equal in all share a rank.
    pub fn standings(&self) -> Vec<Standing> {
        let wins: Vec<u32> = (0..self.entrants.len()).map(|seed| self.wins(seed)).collect();
        let standing = |seed: usize| {
            let mut row = Standing { seed, wins: wins[seed], ..Standing::default() };
            for game in self.games_of(seed) {
                let difference = i64::from(game.result.map_or(0, |it| it.difference));
                row.games += 1;
                row.opponent_wins += game.opponent(seed).map_or(0, |it| wins[it]);
                row.point_difference +=
                    if game.winner() == Some(seed) { difference } else { -difference };
            }
            row
        };
        let merit = |row: &Standing| Reverse((row.wins, row.opponent_wins, row.point_difference));
        let mut rows: Vec<Standing> = (0..wins.len()).map(standing).collect();
        rows.sort_by_key(merit);
        let rank = |row: &Standing| 1 + rows.partition_point(|other| merit(other) < merit(row));
        rows.iter().map(|row| Standing { rank: rank(row), ..*row }).collect()
    }

    /// The seeds of those who have won it.
    pub fn champions(&self) -> Vec<usize> {
        if self.format == Format::Knockout {
            return self.rounds.last().into_iter().flatten().filter_map(Pairing::winner).collect();
        }
        self.standings()
            .iter()
            .filter(|row| row.rank == 1 && row.wins > 0)
            .map(|row| row.seed)
            .collect()
    }
}

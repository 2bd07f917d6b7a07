//! A pairing under way: its time, its line-ups, and a duel on each of its boards.

use jiff::Timestamp;

use super::Outcome;
use crate::club::{FixtureResult, Ruling, Slot};
use crate::competition::{Pairing, Score, Seed};
use crate::game::ForfeitCause;
use crate::table::{Person, Phase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairingKey {
    pub stage: usize,
    pub round: u32,
    pub sides: [Seed; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub key: PairingKey,
    pub phase: Phase,
    pub best_of: u32,
    /// Empty for teams, until both line-ups are in.
    pub boards: Vec<Board>,
    /// Whether its games are being called and played.
    pub is_on: bool,
    pub is_announced: bool,
    /// In a round that is a window: when it is to be played.
    pub time: Option<Timestamp>,
    /// False for the stage's default time.
    pub is_agreed: bool,
    pub is_reminded: bool,
    /// Whether its round has ended without it.
    pub is_overdue: bool,
    /// They are secret until there are boards.
    pub lineups: [Vec<Person>; 2],
    pub lineups_due: Option<Timestamp>,
}

/// Each pair is by side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// One who is not in the club has no id, and their result must be entered.
    pub players: [Person; 2],
    pub wins: [u32; 2],
    pub points: Option<[u32; 2]>,
    pub absent: [bool; 2],
    /// That of its current game.
    pub slot: Option<Slot>,
    pub has_begun: bool,
    pub is_done: bool,
    /// Whether neither came, so that it waits for another time.
    pub is_put_off: bool,
}

impl PairingKey {
    pub fn of(stage: usize, pairing: &Pairing) -> Option<Self> {
        Some(Self { stage, round: pairing.round, sides: pairing.sides()? })
    }

    /// The same, whoever starts.
    pub fn is(self, other: Self) -> bool {
        (self.stage, self.round) == (other.stage, other.round)
            && self.sides.iter().all(|it| other.sides.contains(it))
    }

    pub fn side_of(self, seed: Seed) -> Option<usize> {
        self.sides.iter().position(|&it| it == seed)
    }
}

impl Meeting {
    pub fn new(key: PairingKey, phase: Phase, best_of: u32) -> Self {
        let (boards, time, lineups, lineups_due) = Default::default();
        let (is_on, is_announced, is_agreed, is_reminded, is_overdue) = Default::default();
        Self {
            key,
            phase,
            best_of,
            boards,
            is_on,
            is_announced,
            time,
            is_agreed,
            is_reminded,
            is_overdue,
            lineups,
            lineups_due,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.boards.iter().any(|board| board.has_begun)
    }

    /// The line-ups, once both are known.
    pub fn seated(&self) -> [Vec<Person>; 2] {
        [0, 1].map(|side| self.boards.iter().map(|it| it.players[side].clone()).collect())
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.boards.iter().filter_map(|board| board.slot)
    }

    /// As it stands, with so many boards.
    pub fn score(&self, boards: usize) -> Score {
        let mut duels: Vec<[u32; 2]> = self.boards.iter().map(|board| board.wins).collect();
        duels.resize(boards, [0, 0]);
        let add = |sum: [u32; 2], points: [u32; 2]| [sum[0] + points[0], sum[1] + points[1]];
        let points = self.boards.iter().filter_map(|board| board.points).reduce(add);
        let absent = [0, 1]
            .map(|side| !self.boards.is_empty() && self.boards.iter().all(|it| it.absent[side]));
        Score { duels, points, absent, advances: None }
    }

    /// Its calls end. A game that has begun goes on for its own sake.
    pub(super) fn release(&mut self, outcome: &mut Outcome) {
        self.boards.iter_mut().for_each(|board| board.release(outcome));
    }

    pub(super) fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        self.boards
            .iter_mut()
            .flat_map(|board| &mut board.players)
            .chain(self.lineups.iter_mut().flatten())
    }
}

impl Board {
    pub fn needs_table(&self) -> bool {
        let are_members = self.players.iter().all(|player| !player.id.is_empty());
        are_members && self.slot.is_none() && !self.is_done && !self.is_put_off
    }

    pub fn side_of(&self, user_id: &str) -> Option<usize> {
        self.players.iter().position(|player| player.id == user_id)
    }

    /// The side that has a seat in the current game. They take turns to start, and so do the boards.
    pub fn side_at(&self, board: usize, seat: usize) -> usize {
        (board + seat + self.wins.iter().sum::<u32>() as usize) % 2
    }

    /// Whoever stays away from a game loses the whole duel.
    pub(super) fn settle(&mut self, board: usize, result: FixtureResult, best_of: u32) {
        let sides = [0, 1].map(|seat| self.side_at(board, seat));
        self.slot = None;
        match (result.winner.map(|seat| sides[seat]), result.points) {
            (Some(winner), Some(points)) => {
                let totals = self.points.get_or_insert_default();
                sides.into_iter().zip(points).for_each(|(side, points)| totals[side] += points);
                self.wins[winner] += 1;
                (self.has_begun, self.is_done) =
                    (true, self.wins[winner] == Score::needed(best_of));
            }
            (winner, _) => self.forfeit([0, 1].map(|side| winner != Some(side)), best_of),
        }
    }

    pub(super) fn forfeit(&mut self, absent: [bool; 2], best_of: u32) {
        let score = Score { duels: vec![self.wins], ..Score::default() }.forfeited(absent, best_of);
        self.wins = if absent == [true; 2] { [0, 0] } else { score.games() };
        (self.absent, self.is_done) = (absent, true);
    }

    /// The duel, and any game of it, are given against a side.
    pub(super) fn give_up(
        &mut self,
        side: usize,
        cause: ForfeitCause,
        best_of: u32,
        outcome: &mut Outcome,
    ) {
        let lose = Ruling::Lose { loser: self.players[side].id.clone(), cause };
        outcome.rulings.extend(self.slot.take().map(|slot| (slot, lose)));
        if !self.is_done {
            self.forfeit([side == 0, side == 1], best_of);
        }
    }

    pub(super) fn release(&mut self, outcome: &mut Outcome) {
        outcome.rulings.extend(self.slot.take().map(|slot| (slot, Ruling::Release)));
    }
}

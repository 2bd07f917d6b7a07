//! A game of a duel or a tournament, from its pairing to its result.

use super::{GameResult, TableNumber};
use crate::game::ForfeitCause;
use crate::table::{Contest, Options, Person, Seconds};

#[derive(Clone, Debug, PartialEq)]
pub struct Fixture {
    /// The first starts.
    pub players: [Person; 2],
    pub options: Options,
    pub contest: Contest,
}

/// Where the club has put a fixture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub fixture: u32,
    pub table: TableNumber,
}

/// How a fixture ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FixtureResult {
    /// A seat. None if neither came.
    pub winner: Option<usize>,
    /// In the winner's favour.
    pub difference: u32,
    pub was_played: bool,
}

/// The club's word to a fixture's table.
#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    Lose {
        loser: String,
        cause: ForfeitCause,
    },
    /// A game that has begun goes on for its own sake.
    Release,
}

impl Fixture {
    /// How long a player is waited for: minutes where the clock is for an evening, else a day or a move's time.
    pub fn patience(options: &Options) -> Seconds {
        match (options.chess, options.clock) {
            (Some(clock), _) if clock.budget < Seconds(6 * Seconds::HOUR.0) => {
                Seconds(10 * Seconds::MINUTE.0)
            }
            (None, Some(limit)) if limit < Seconds::HOUR => Seconds(10 * Seconds::MINUTE.0),
            (_, limit) => limit.unwrap_or(Seconds::DAY).max(Seconds::DAY),
        }
    }
}

impl FixtureResult {
    pub fn walkover(winner: Option<usize>) -> Self {
        Self { winner, difference: 0, was_played: false }
    }

    /// A forfeit keeps the difference on the board, but never in the loser's favour.
    pub fn of(result: &GameResult) -> Self {
        let mut losers = (0..).zip(&result.seats).filter(|(_, it)| it.place > 1);
        let winner = losers.next().map(|(seat, _): (usize, _)| seat ^ 1);
        let points = |seat: usize| result.seats.get(seat).map_or(0, |it| it.points.total());
        let difference = winner.map_or(0, |seat| points(seat).saturating_sub(points(seat ^ 1)));
        Self { winner, difference, was_played: true }
    }
}

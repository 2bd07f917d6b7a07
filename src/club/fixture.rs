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
    /// How long a player is waited for, at least.
    pub wait: Option<Seconds>,
}

/// Where the club has put a fixture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub fixture: u32,
    pub table: TableNumber,
    /// Whether that table was there before.
    pub is_reused: bool,
}

/// How a fixture ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FixtureResult {
    /// A seat. None if neither came.
    pub winner: Option<usize>,
    /// By seat. None if no game was played.
    pub points: Option<[u32; 2]>,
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
    /// Its players have so long from now, and from any later call.
    Wait(Seconds),
}

impl Fixture {
    pub fn patience(&self) -> Seconds {
        Self::patience_for(&self.options, self.wait)
    }

    /// How long a player is waited for: minutes where the clock is for an evening, else a day or a move's time.
    pub fn patience_for(options: &Options, least: Option<Seconds>) -> Seconds {
        let usual = match (options.chess, options.clock) {
            (Some(clock), _) if clock.budget < Seconds(6 * Seconds::HOUR.0) => {
                Seconds(10 * Seconds::MINUTE.0)
            }
            (None, Some(limit)) if limit < Seconds::HOUR => Seconds(10 * Seconds::MINUTE.0),
            (_, limit) => limit.unwrap_or(Seconds::DAY).max(Seconds::DAY),
        };
        least.map_or(usual, |least| least.max(usual))
    }
}

impl FixtureResult {
    /// A forfeit keeps the difference on the board, but never in the loser's favour.
    pub fn of(result: &GameResult) -> Self {
        let winner = result.seats.iter().position(|it| it.place > 1).map(|seat| seat ^ 1);
        let points = |seat: usize| result.seats.get(seat).map_or(0, |it| it.points.total());
        Self {
            winner,
            points: Some([0, 1].map(|seat| points(seat).min(points(winner.unwrap_or(seat))))),
        }
    }
}

//! What a room has chosen for its games.

use std::ops::RangeInclusive;

use super::{Obeyed, Person, Refusal, Reply, Seconds, Table};
use crate::game::{Expansion, RuleSet, Rules};

const CLOCK: RangeInclusive<Seconds> = Seconds(30)..=Seconds::WEEK;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub rules: Rules,
    pub aids: bool,
    pub hints: bool,
    /// The time for each move.
    pub clock: Option<Seconds>,
    /// In place of that.
    pub chess: Option<ChessClock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChessClock {
    /// Each player's time for the game.
    pub budget: Seconds,
    /// What a move adds.
    pub increment: Seconds,
}

impl Default for Options {
    fn default() -> Self {
        Self { rules: Rules::default(), aids: true, hints: false, clock: None, chess: None }
    }
}

/// An option that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    RuleSet(RuleSet),
    Expansion(Expansion),
    Aids,
    Hints,
}

impl Switch {
    pub fn all() -> impl Iterator<Item = Self> {
        (RuleSet::ALL.iter().copied().map(Self::RuleSet))
            .chain(Expansion::ALL.iter().copied().map(Self::Expansion))
            .chain([Self::Aids, Self::Hints])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::RuleSet(set) => set.name(),
            Self::Expansion(expansion) => expansion.name(),
            Self::Aids => "aids",
            Self::Hints => "hints",
        }
    }
}

impl Options {
    pub fn has_clock(&self) -> bool {
        self.clock.is_some() || self.chess.is_some()
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::RuleSet(set) => self.rules.set == set,
            Switch::Expansion(expansion) => self.rules.has(expansion),
            Switch::Aids => self.aids,
            Switch::Hints => self.hints,
        }
    }

    pub(super) fn set(&mut self, switch: Switch, on: bool) -> Result<(), Refusal> {
        match switch {
            _ if self.is_on(switch) == on => {}
            Switch::RuleSet(set) if on => self.rules.set = set,
            Switch::RuleSet(set) if set == RuleSet::default() => {
                return Err(Refusal::RuleSetNeeded);
            }
            Switch::RuleSet(_) => self.rules.set = RuleSet::default(),
            Switch::Expansion(expansion) if on => self.rules = self.rules.with(expansion),
            Switch::Expansion(expansion) => self.rules = self.rules.without(expansion),
            Switch::Aids => self.aids = on,
            Switch::Hints => self.hints = on,
        }
        Ok(())
    }
}

impl Table {
    pub(super) fn set_option(&mut self, from: &Person, switch: Switch, on: bool) -> Obeyed {
        self.check_seated(from)?;
        self.options.set(switch, on)?;
        if self.lobby().len() > self.options.rules.most_seats() {
            return Err(Refusal::TooManyWithoutInns);
        }
        Ok(vec![Reply::Lobby { seats_changed: false }])
    }

    pub(super) fn set_clock(&mut self, from: &Person, limit: Option<Seconds>) -> Obeyed {
        self.check_seated(from)?;
        if limit.is_some_and(|limit| !CLOCK.contains(&limit)) {
            return Err(Refusal::ClockOutOfRange);
        }
        (self.options.clock, self.options.chess) = (limit, None);
        Ok(vec![Reply::Lobby { seats_changed: false }])
    }

    pub(super) fn set_chess_clock(&mut self, from: &Person, clock: ChessClock) -> Obeyed {
        self.check_seated(from)?;
        if !CLOCK.contains(&clock.budget) || clock.increment > Seconds::DAY {
            return Err(Refusal::ChessClockOutOfRange);
        }
        (self.options.clock, self.options.chess) = (None, Some(clock));
        Ok(vec![Reply::Lobby { seats_changed: false }])
    }
}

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
    /// Whether each player draws their next tile at the end of their turn.
    pub ahead: bool,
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
        Self {
            rules: Rules::default(),
            aids: true,
            hints: false,
            ahead: false,
            clock: None,
            chess: None,
        }
    }
}

/// An option that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    RuleSet(RuleSet),
    Expansion(Expansion),
    Aids,
    Hints,
    Ahead,
}

impl Switch {
    pub fn all() -> impl Iterator<Item = Self> {
        (RuleSet::ALL.iter().copied().map(Self::RuleSet))
            .chain(Expansion::ALL.iter().copied().map(Self::Expansion))
            .chain([Self::Aids, Self::Hints, Self::Ahead])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::RuleSet(set) => set.name(),
            Self::Expansion(expansion) => expansion.name(),
            Self::Aids => "aids",
            Self::Hints => "hints",
            Self::Ahead => "ahead",
        }
    }
}

/// One option or clock of a duel or a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Switch(Switch, bool),
    Clock(Option<Seconds>),
    Chess(ChessClock),
}

impl Term {
    /// Those of official competitions.
    pub fn official() -> Vec<Self> {
        let chess =
            Some(ChessClock { budget: Seconds(15 * Seconds::MINUTE.0), increment: Seconds(0) });
        let options = Options { aids: false, ahead: true, chess, ..Options::default() };
        options.with(&[Self::Switch(Switch::RuleSet(RuleSet::Modern), true)]).terms()
    }

    pub fn check(self) -> Result<(), Refusal> {
        match self {
            Self::Clock(Some(limit)) if !CLOCK.contains(&limit) => Err(Refusal::ClockOutOfRange),
            Self::Chess(it) if !CLOCK.contains(&it.budget) || it.increment > Seconds::DAY => {
                Err(Refusal::ChessClockOutOfRange)
            }
            _ => Ok(()),
        }
    }
}

impl Options {
    /// A later term overrides an earlier one.
    pub fn with(mut self, terms: &[Term]) -> Self {
        for &term in terms {
            match term {
                // It only refuses to leave a game with no rule set.
                Term::Switch(switch, on) => _ = self.set(switch, on),
                Term::Clock(limit) => (self.clock, self.chess) = (limit, None),
                Term::Chess(clock) => (self.clock, self.chess) = (None, Some(clock)),
            }
        }
        self
    }

    /// Those that make any options into these.
    pub fn terms(&self) -> Vec<Term> {
        let switches =
            Switch::all().filter(|&it| self.is_on(it) || !matches!(it, Switch::RuleSet(_)));
        let clock = self.chess.map_or(Term::Clock(self.clock), Term::Chess);
        switches.map(|it| Term::Switch(it, self.is_on(it))).chain([clock]).collect()
    }

    pub fn has_clock(&self) -> bool {
        self.clock.is_some() || self.chess.is_some()
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::RuleSet(set) => self.rules.set == set,
            Switch::Expansion(expansion) => self.rules.has(expansion),
            Switch::Aids => self.aids,
            Switch::Hints => self.hints,
            Switch::Ahead => self.ahead,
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
            Switch::Ahead => self.ahead = on,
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

    pub(super) fn set_clock(&mut self, from: &Person, clock: Term) -> Obeyed {
        self.check_seated(from).and(clock.check())?;
        self.options = self.options.with(&[clock]);
        Ok(vec![Reply::Lobby { seats_changed: false }])
    }
}

//! A game's places, and the reason for each. Nothing else ranks players.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Seat, State};

/// What equal totals come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ties {
    /// They share a place.
    #[default]
    Shared,
    /// Whoever played earlier ranks lower.
    StarterLoses,
}

/// A player who dropped out, and so ranks below all who played on for longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    /// Who.
    pub seat: Seat,
    /// How many moves had been made.
    pub after: usize,
    /// Why.
    #[serde(deserialize_with = "super::record::cause")]
    pub cause: ForfeitCause,
    /// Whether they share the place of whoever dropped out just before them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shared: bool,
}

/// Why a player dropped out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ForfeitCause {
    /// They gave up.
    Resigned,
    /// Their clock ran out.
    Time,
    /// They left the room or the club.
    Left,
    /// They stayed away from their turn for longer than a competition waits.
    Absent,
    /// The game was decided against them.
    Ruling,
}

/// What decided a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceReason {
    /// The total.
    Points,
    /// The total was equal to another's, and the order of play decided.
    StarterLoses,
    /// Everyone else dropped out first.
    Outlasted,
    /// They dropped out.
    Forfeit(ForfeitCause),
}

/// How one seat finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// Who.
    pub seat: Seat,
    /// From 1. Seats may share one.
    pub rank: usize,
    /// Why.
    pub reason: PlaceReason,
}

/// The places of a game, if it ended where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome(Vec<Place>);

/// Greater is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    DroppedOut { order: usize },
    PlayedOn { total: u16, tie_break: usize },
}

impl Ties {
    pub(super) fn is_shared(&self) -> bool {
        *self == Self::Shared
    }
}

impl Forfeit {
    /// `seat` dropped out when `after` moves had been made.
    pub const fn new(seat: Seat, after: usize, cause: ForfeitCause) -> Self {
        Self { seat, after, cause, shared: false }
    }
}

impl ForfeitCause {
    /// Every cause.
    pub const ALL: &[Self] = &[Self::Resigned, Self::Time, Self::Left, Self::Absent, Self::Ruling];

    /// As a record writes it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Resigned => "resigned",
            Self::Time => "time",
            Self::Left => "left",
            Self::Absent => "absent",
            Self::Ruling => "ruling",
        }
    }
}

impl PlaceReason {
    /// `points`, `starter_loses`, `outlasted`, or the cause of a forfeit.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::StarterLoses => "starter_loses",
            Self::Outlasted => "outlasted",
            Self::Forfeit(cause) => cause.name(),
        }
    }
}

impl Outcome {
    /// Those who played on rank by their final totals. Below them come those who dropped out, and
    /// the first to do so is last. Of `forfeits` after the same move, the one listed first was first.
    pub fn of(state: &State, forfeits: &[Forfeit]) -> Self {
        let ties = state.ties();
        let (totals, mut forfeits) = (state.final_scores(), forfeits.to_vec());
        forfeits.sort_by_key(|forfeit| forfeit.after);
        let total = |seat: Seat| totals[seat.index()];
        let dropped = |seat| forfeits.iter().position(|forfeit| forfeit.seat == seat);
        let merit = |seat: Seat| match dropped(seat) {
            Some(index) => {
                let order = forfeits[..=index].iter().rposition(|it| !it.shared);
                Merit::DroppedOut { order: order.unwrap_or(0) }
            }
            None if ties.is_shared() => Merit::PlayedOn { total: total(seat), tie_break: 0 },
            None => Merit::PlayedOn { total: total(seat), tie_break: seat.index() },
        };
        let place = |seat: Seat| {
            let others = || state.seats().filter(move |&other| other != seat);
            let outlasted = |other| dropped(other).is_some() && merit(other) < merit(seat);
            let is_level = |other| dropped(other).is_none() && total(other) == total(seat);
            let reason = match dropped(seat) {
                _ if others().all(outlasted) => PlaceReason::Outlasted,
                Some(index) => PlaceReason::Forfeit(forfeits[index].cause),
                None if !ties.is_shared() && others().any(is_level) => PlaceReason::StarterLoses,
                None => PlaceReason::Points,
            };
            Place { seat, rank: 1 + others().filter(|&it| merit(it) > merit(seat)).count(), reason }
        };
        let mut places: Vec<Place> = state.seats().map(place).collect();
        places.sort_by_key(|place| (place.rank, Reverse(total(place.seat))));
        Self(places)
    }

    /// The best first.
    pub fn places(&self) -> &[Place] {
        &self.0
    }

    /// The same, in order of play.
    pub fn by_seat(&self) -> Vec<Place> {
        let mut places = self.0.clone();
        places.sort_by_key(|place| place.seat);
        places
    }

    /// The seats, the best first.
    pub fn order(&self) -> Vec<Seat> {
        self.0.iter().map(|place| place.seat).collect()
    }

    /// The seats in first place.
    pub fn winners(&self) -> Vec<Seat> {
        self.0.iter().filter(|place| place.rank == 1).map(|place| place.seat).collect()
    }
}

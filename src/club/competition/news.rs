//! What a competition says. The words are chosen in `chat`.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{Competition, Meeting, PairingKey};
use crate::club::Refusal;
use crate::competition::{Score, Seed};
use crate::table::{Person, Seconds};

#[derive(Clone, Debug)]
pub enum News {
    Opened,
    /// It has been given a public address, or has lost it.
    Published,
    /// Each of these four has an entrant's name.
    Entered(String),
    Withdrew(String),
    StayedAway(String),
    LineupIn(String),
    LeftSquad(Person, String),
    /// Whoever opened it has left the club before it began.
    Lapsed,
    CalledOff(Person),
    Ruled(Decision),
    /// With the ids of those to ping, and whether they are all of their round.
    Paired {
        meetings: Vec<Meeting>,
        pinged: Vec<String>,
        is_whole: bool,
        closes: Option<Moment>,
    },
    /// Whether a side has lost it by leaving the club.
    Decided(PairingKey, Score, bool),
    /// A correction would have changed these, had they not begun.
    Stand(Vec<PairingKey>),
    /// A referee had fixed these, and a correction has made them impossible.
    Unpaired(Vec<PairingKey>),
    /// The next round waits for a referee.
    Held,
    Finished,
    /// With no time, it is to be played at once.
    Agreed(PairingKey, Option<Moment>),
    Reminder(PairingKey, Moment),
    /// Nobody came at its time, or the bot was down then.
    Missed(PairingKey, bool),
    /// These have no agreed time, and the round ends then.
    Chased(Vec<PairingKey>, Moment),
    Overdue(Vec<PairingKey>),
    /// The round was to end while the bot was down.
    Extended(Moment),
    LineupsDue(PairingKey, Moment),
    /// Whether the other team's is in too.
    LineupKept(Person, bool),
    Lineups(Meeting),
}

/// A referee's ruling, which the competition keeps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    pub at: Timestamp,
    pub by: Person,
    pub what: Ruled,
}

/// Entrants go by name, since their seeds change until the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruled {
    Result {
        /// The stage's index, and the round's number.
        round: (usize, u32),
        sides: [String; 2],
        duels: Vec<[u32; 2]>,
        was: Option<Vec<[u32; 2]>>,
        is_agreed: bool,
    },
    /// The winner comes first.
    Decided([String; 2]),
    Entered(String),
    Withdrew(String),
    Paired([String; 2], u32),
    Wait(Seconds),
    Extended(Timestamp),
    Paused,
    Resumed,
    NextRound,
    Referee(String),
    Stopped,
}

/// A time, with the zones in which to show it.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub at: Timestamp,
    pub zones: Vec<Option<String>>,
}

/// A refusal, whose message may show the name and the number.
#[derive(Clone, Debug, PartialEq)]
pub struct Denial {
    pub reason: Reason,
    pub name: String,
    pub number: u32,
}

/// Each has a message `denied-…`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    NoTournament,
    NoSuchTournament,
    WhichTournament,
    TooManyTournaments,
    TooManyOwnTournaments,
    NoFile,
    NotDownloaded,
    NotReferee,
    Over,
    NotBegun,
    HasBegun,
    EntriesClosed,
    Full,
    TooLate,
    AlreadyEntered,
    IsEntered,
    NotEntered,
    NothingToWithdraw,
    NoSuchEntrant,
    NoSuchMember,
    WholeName,
    TooFewEntrants,
    NameOne,
    NameTwo,
    NoOpenPairing,
    NoSuchPairing,
    WhichRound,
    OwnPairing,
    NotOwnPairing,
    OpponentElsewhere,
    ResultForm,
    SameResult,
    NoFreeRound,
    NoSuchStage,

    WaitLength,
    NoWindow,
    NothingToSchedule,
    WhichOpponent,
    TimeForm,
    NoSuchTime,
    TimePassed,
    AfterDeadline,
    NoSuchZone,
    NeedsTeam,
    NoTeams,
    TeamForm,
    TeamNameTaken,
    InOtherTeam,
    NoLineupDue,
    LineupSize,
    NotInSquad,
    NotPaused,
}

impl Reason {
    pub fn about(self, name: &str) -> Refusal {
        Refusal::Denied(Denial { reason: self, name: name.into(), number: 0 })
    }

    pub fn limit(self, number: usize) -> Refusal {
        Refusal::Denied(Denial { reason: self, name: String::new(), number: number as u32 })
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        reason.limit(0)
    }
}

impl Competition {
    /// In the zone of each of these entrants' captains, or else in the competition's.
    pub fn moment(
        &self,
        at: Timestamp,
        seeds: &[Seed],
        zones: &BTreeMap<String, String>,
    ) -> Moment {
        let own = |&seed: &Seed| zones.get(&self.plan.entrants[seed].captain()?.id).cloned();
        let mut zones: Vec<_> =
            seeds.iter().map(|seed| own(seed).or(self.plan.zone.clone())).collect();
        zones.extend(seeds.is_empty().then(|| self.plan.zone.clone()));
        zones.dedup();
        Moment { at, zones }
    }
}

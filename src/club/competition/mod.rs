//! A competition as a club runs it: its plan, and the calendar, tables and rulings round that.
//!
//! An order changes the plan. [`Competition::advance`] then makes the pairings under way agree with it.

mod entries;
mod meeting;
mod news;
mod orders;
mod results;
mod rounds;
mod schedule;
mod stored;
mod teams;

pub use entries::quoted;
use jiff::Timestamp;
pub use meeting::{Board, Meeting, PairingKey};
pub use news::{Decision, Denial, Moment, News, Reason, Ruled};
pub use orders::{Action, Asking, Order};
pub use results::ResultEntry;
pub use schedule::Window;

use super::{Origin, Ruling, Slot};
use crate::competition::{Plan, PlanError, Progress};
use crate::table::{Options, Person, Time};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Competition {
    /// Among all the club's, duels included.
    pub id: u32,
    /// Among its tournaments. None for a duel that is no part of one.
    pub number: Option<u32>,
    pub plan: Plan,
    pub status: Status,
    /// Whoever opened it comes first. The club's moderators are referees too.
    pub referees: Vec<Person>,
    /// False if its plan came with its entrants.
    pub takes_entries: bool,
    /// None for one from before version 3 of the database.
    pub opened: Option<Timestamp>,
    pub started: Option<Timestamp>,
    pub ended: Option<Timestamp>,
    pub origin: Origin,
    /// The stage and the number of the last round that has begun.
    pub round: Option<(usize, u32)>,
    pub window: Option<Window>,
    pub is_paused: bool,
    /// Whether the club has heard that the next round waits for a referee.
    pub is_held: bool,
    /// The pairings that have begun, or may begin, and have no result.
    pub meetings: Vec<Meeting>,
    /// When new pairings are announced at the latest. Until then they wait for their rooms.
    pub announce_by: Option<Time>,
    /// Whether the round that has begun has been announced.
    pub is_round_told: bool,
    pub decisions: Vec<Decision>,
    /// The ids of those whom the club has given its title.
    pub champions: Vec<String>,
    /// In its public address, if it has one.
    pub public_key: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    #[default]
    Entries,
    Running,
    Finished,
    Stopped,
}

/// What a change to a competition gives its club to do.
#[derive(Default)]
pub struct Outcome {
    pub news: Vec<News>,
    /// For whoever asked, alone.
    pub answers: Vec<News>,
    pub rulings: Vec<(Slot, Ruling)>,
    /// What must wait for this person's consent.
    pub proposal: Option<(Person, super::Subject)>,
}

impl Competition {
    pub fn is_active(&self) -> bool {
        matches!(self.status, Status::Entries | Status::Running)
    }

    pub fn is_duel(&self) -> bool {
        self.number.is_none()
    }

    pub fn options(&self) -> Options {
        Options { hints: false, ..Options::default().with(&self.plan.terms) }
    }

    /// None until it has started.
    pub fn progress(&self) -> Option<Progress> {
        self.plan.progress().ok().filter(|_| self.round.is_some() || self.started.is_some())
    }

    /// The number of the last round of this stage that has begun, or 0.
    pub fn begun(&self, stage: usize) -> u32 {
        self.round.filter(|&(current, _)| current == stage).map_or(0, |(_, round)| round)
    }

    /// The ids of its referees and its players.
    pub fn people(&self) -> impl Iterator<Item = &str> {
        let players = self.plan.entrants.iter().flat_map(|entrant| entrant.members());
        players.chain(&self.referees).map(|person| &*person.id)
    }

    pub fn name_of(&self, seed: usize) -> String {
        self.plan.entrants[seed].name.clone()
    }

    /// Takes another plan, unless that contradicts itself.
    fn adopt(&mut self, plan: Plan) -> Result<Progress, PlanError> {
        let progress = plan.progress()?;
        self.plan = plan;
        Ok(progress)
    }

    fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        let entrants = self.plan.entrants.iter_mut().flat_map(|entrant| &mut entrant.players);
        let results = self.plan.stages.iter_mut().flat_map(|stage| &mut stage.results);
        let lineups = results.flat_map(|listed| listed.lineups.iter_mut().flatten());
        let decisions = self.decisions.iter_mut().map(|decision| &mut decision.by);
        let meetings = self.meetings.iter_mut().flat_map(Meeting::people_mut);
        entrants.chain(lineups).chain(&mut self.referees).chain(decisions).chain(meetings)
    }
}

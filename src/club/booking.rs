//! A further table's ties to its club: whose it is, who has come, and when it closes.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Context, Effect, Hindrance, Input, Memo, Origin, Reply, Summary, TableNumber};
use crate::table::{Person, Seconds, Table, Time};

const IDLE_TIME: Seconds = Seconds::WEEK;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Booking {
    /// The user whose limit it counts against.
    pub opener: Option<String>,
    /// Those who are invited.
    pub party: Vec<Person>,
    origin: Origin,
    pub stage: Stage,
    /// The ids of those in the room.
    inside: BTreeSet<String>,
    is_greeted: bool,
    used: Time,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Its room is yet to be made.
    Planned,
    #[default]
    Open,
    Closed,
}

impl Booking {
    pub(super) fn new(opener: &Person, mut others: Vec<Person>, origin: Origin, now: Time) -> Self {
        others.retain(|other| other.id != opener.id);
        let party = [opener.clone()].into_iter().chain(others).collect();
        Self {
            opener: Some(opener.id.clone()),
            party,
            origin,
            stage: Stage::Planned,
            used: now,
            ..Self::default()
        }
    }

    pub(super) fn is_free_for(&self, wanted: &Self, summary: &Summary) -> bool {
        let ids = |it: &Self| it.party.iter().map(|it| it.id.clone()).collect::<BTreeSet<_>>();
        let party = ids(wanted);
        let mut seated = summary.players.iter().filter_map(|player| player.who.member_id());
        self.stage != Stage::Closed
            && summary.on_turn.is_none()
            && ids(self) == party
            && seated.all(|id| party.contains(id))
    }

    /// A game under way keeps its room, however long it waits.
    pub(super) fn next_deadline(&self, table: &Table) -> Option<Time> {
        (self.stage == Stage::Open && !table.is_playing()).then(|| self.used + IDLE_TIME)
    }

    pub(super) fn handle(&mut self, input: Input, context: Context) -> Vec<Effect> {
        match input {
            Input::Memo(memo) => return self.read(memo, context),
            Input::Joined => {
                let was_planned = std::mem::replace(&mut self.stage, Stage::Open) == Stage::Planned;
                self.used = context.now;
                if was_planned {
                    return [Effect::Cancel].into_iter().chain(self.call_party()).collect();
                }
            }
            Input::Moved => self.inside.clear(),
            Input::Came(person) => {
                self.inside.insert(person.id);
                // In an encrypted room, nobody can read what was said before they came.
                if !std::mem::replace(&mut self.is_greeted, true) {
                    return vec![Effect::Announce(Reply::Welcome)];
                }
            }
            Input::Renamed(person) => {
                self.party
                    .iter_mut()
                    .filter(|it| it.id == person.id)
                    .for_each(|it| it.name.clone_from(&person.name));
            }
            Input::Left(user) => drop(self.inside.remove(&user)),
            Input::Used => self.used = context.now,
            Input::Deadline
                if self.next_deadline(context.table).is_some_and(|at| at <= context.now) =>
            {
                self.stage = Stage::Closed;
                return vec![Effect::Announce(Reply::Farewell), Effect::Cancel, Effect::Leave];
            }
            Input::Deadline | Input::CodeOffered { .. } | Input::GuestGone(_) => {}
        }
        Vec::new()
    }

    fn read(&mut self, memo: Memo, context: Context) -> Vec<Effect> {
        match memo {
            Memo::Book(wanted) if self.is_free_for(&wanted, &Summary::of(context.table)) => {
                (self.origin, self.used) = (wanted.origin, context.now);
                if self.stage == Stage::Open { self.call_party() } else { Vec::new() }
            }
            Memo::Book(wanted) => vec![Effect::Send(TableNumber::CLUB, Memo::Declined(wanted))],
            Memo::ClubMoved if self.stage == Stage::Open => vec![Effect::Retie],
            Memo::Hindered(hindrance) => {
                if hindrance == Hindrance::Room(None) && self.stage == Stage::Planned {
                    self.stage = Stage::Closed;
                }
                vec![Effect::Answer(self.origin.clone(), Reply::Hindered(hindrance))]
            }
            _ => Vec::new(),
        }
    }

    fn call_party(&self) -> Vec<Effect> {
        let outside = self.party.iter().filter(|person| !self.inside.contains(&person.id));
        let invites = outside.map(|person| Effect::Invite(person.clone()));
        invites
            .chain([Effect::Answer(self.origin.clone(), Reply::Ready(self.party.clone()))])
            .collect()
    }

    pub(super) fn forget(&mut self, user_id: &str) {
        self.opener.take_if(|opener| opener == user_id);
        self.party.retain(|person| person.id != user_id);
        self.inside.remove(user_id);
    }
}

//! A further table's ties to its club: whose it is, who has come, and when it closes.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::waiting::Waiting;
use super::{
    ActorMessage, Context, Effect, Fixture, Input, Origin, Reply, RoomTaskError, Summary,
    TableNumber,
};
use crate::table::{Person, Seconds, Table, Time};

const IDLE_TIME: Seconds = Seconds::WEEK;
/// For a table that nobody opened but a duel or a tournament, which may need hundreds.
const FIXTURES_IDLE_TIME: Seconds = Seconds::DAY;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SideTable {
    /// The user whose limit it counts against.
    pub opener: Option<String>,
    /// Those who are invited.
    pub party: Vec<Person>,
    pub(super) origin: Origin,
    pub(super) waiting: Option<Box<Waiting>>,
    pub stage: Stage,
    /// The ids of those in the room.
    pub(super) inside: BTreeSet<String>,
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

impl SideTable {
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

    pub(super) fn of(fixture: Fixture, origin: Origin, now: Time) -> Self {
        let (party, waiting) = (fixture.players.to_vec(), Some(Waiting::new(fixture, now).into()));
        Self { party, origin, waiting, stage: Stage::Planned, used: now, ..Self::default() }
    }

    pub(super) fn is_free_for(&self, wanted: &Self, summary: &Summary) -> bool {
        let ids = |it: &Self| it.party.iter().map(|it| it.id.clone()).collect::<BTreeSet<_>>();
        let party = ids(wanted);
        let mut seated = summary.players.iter().filter_map(|player| player.who.member_id());
        self.stage != Stage::Closed
            && self.waiting.is_none()
            && summary.on_turn.is_none()
            && ids(self) == party
            && seated.all(|id| party.contains(id))
    }

    /// A game under way keeps its room, however long it waits.
    pub(super) fn next_deadline(&self, table: &Table) -> Option<Time> {
        let idle = if self.opener.is_some() { IDLE_TIME } else { FIXTURES_IDLE_TIME };
        let next = self.waiting.as_deref().map_or(self.used + idle, Waiting::next_deadline);
        (self.stage == Stage::Open && !table.is_playing()).then_some(next)
    }

    pub(super) fn handle(&mut self, input: Input, context: Context) -> Vec<Effect> {
        let mut effects = self.hear(input, context);
        effects.extend(self.begin_if_ready(context));
        effects
    }

    fn hear(&mut self, input: Input, context: Context) -> Vec<Effect> {
        match input {
            Input::ActorMessage(actor_message) => return self.read(actor_message, context),
            Input::Joined => {
                let was_planned = std::mem::replace(&mut self.stage, Stage::Open) == Stage::Planned;
                self.used = context.now;
                self.waiting.iter_mut().for_each(|waiting| waiting.restart(context.now));
                if was_planned {
                    return [Effect::Cancel].into_iter().chain(self.call_party()).collect();
                }
            }
            Input::Moved => {
                self.waiting.iter_mut().for_each(|waiting| waiting.restart(context.now));
            }
            Input::Removed => return self.abandon(context),
            Input::Came(person) => {
                self.inside.insert(person.id);
                // In an encrypted room, nobody can read what was said before they came.
                if !std::mem::replace(&mut self.is_greeted, true) {
                    return vec![Effect::Announce(
                        self.fixture().cloned().map_or(Reply::Welcome, Reply::Awaiting),
                    )];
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
                if self.waiting.is_some() {
                    return self.miss(context.now);
                }
                self.stage = Stage::Closed;
                return vec![Effect::Announce(Reply::Farewell), Effect::Cancel, Effect::Leave];
            }
            Input::Deadline | Input::CodeOffered { .. } | Input::GuestGone(_) => {}
        }
        Vec::new()
    }

    fn read(&mut self, actor_message: ActorMessage, context: Context) -> Vec<Effect> {
        match actor_message {
            ActorMessage::Book(wanted)
                if self.is_free_for(&wanted, &Summary::of(context.table)) =>
            {
                (self.origin, self.waiting, self.used) =
                    (wanted.origin, wanted.waiting, context.now);
                self.opener = self.opener.take().or(wanted.opener);
                if self.stage == Stage::Open { self.call_party() } else { Vec::new() }
            }
            ActorMessage::Book(wanted) => {
                vec![Effect::Send(TableNumber::CLUB, ActorMessage::Declined(wanted))]
            }
            ActorMessage::ClubMoved if self.stage == Stage::Open => vec![Effect::Retie],
            ActorMessage::Hindered(task_error) => {
                let is_lost =
                    task_error == RoomTaskError::Room(None) && self.stage == Stage::Planned;
                let again = (is_lost && self.waiting.is_some())
                    .then(|| ActorMessage::Unbookable(self.clone()));
                if is_lost {
                    self.stage = Stage::Closed;
                }
                let told = Effect::Answer(self.origin.clone(), Reply::Hindered(task_error));
                [told]
                    .into_iter()
                    .chain(
                        again.map(|actor_message| Effect::Send(TableNumber::CLUB, actor_message)),
                    )
                    .collect()
            }
            ActorMessage::Call(fixture, call) => self.obey(fixture, call, context),
            _ => Vec::new(),
        }
    }

    fn call_party(&self) -> Vec<Effect> {
        let invites = self.party.iter().map(|person| Effect::Invite(person.clone()));
        // A round's pairings, and a duel's last game, have said enough.
        let is_news = self.fixture().is_none_or(|it| it.contest.wins == Some([0, 0]));
        let ready =
            is_news.then(|| Effect::Answer(self.origin.clone(), Reply::Ready(self.party.clone())));
        invites.chain(ready).collect()
    }

    pub(super) fn forget(&mut self, user_id: &str) {
        self.opener.take_if(|opener| opener == user_id);
        self.waiting.take_if(|it| it.fixture.players.iter().any(|it| it.id == user_id));
        self.party.retain(|person| person.id != user_id);
        self.inside.remove(user_id);
    }
}

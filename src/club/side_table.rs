//! A further table's ties to its club: whose it is, who has come, and when it closes.

use std::collections::BTreeSet;

use super::{
    ActorMessage, Call, Context, Effect, Fixture, Input, Origin, Reply, Role, RoomTask,
    RoomTaskError, Summary, TableNumber, Via,
};
use crate::table::{self, Contest, Person, Seconds, Table, Time};

const IDLE_TIME: Seconds = Seconds::WEEK;
/// For a table that nobody opened but a duel or a tournament, which may need hundreds.
const FIXTURES_IDLE_TIME: Seconds = Seconds::DAY;
/// After the server has refused a fixture's room.
const TO_ASK_AGAIN: Seconds = Seconds(10 * Seconds::MINUTE.0);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SideTable {
    /// The user whose limit it counts against.
    pub opener: Option<String>,
    /// Those whom it is for.
    pub party: Vec<Person>,
    pub(super) origin: Origin,
    /// Until the game of a fixture begins.
    pub call: Option<Box<Call>>,
    /// What it was last booked for, which its room's name says.
    pub contest: Option<Contest>,
    pub stage: Stage,
    /// The ids of those in the room.
    pub(super) inside: BTreeSet<String>,
    /// The ids of those who have an open invite of the bot's.
    pub(super) invited: BTreeSet<String>,
    pub(super) ask_again_at: Option<Time>,
    /// Whether its room is no longer asked for, as its fixture was over first.
    pub(super) is_room_dropped: bool,
    pub(super) used: Time,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// Its room is yet to be made. Its page works already.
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
        let (party, contest) = (fixture.players.to_vec(), Some(fixture.contest.clone()));
        let call = Some(Call::new(fixture, now).into());
        Self { party, origin, call, contest, stage: Stage::Planned, used: now, ..Self::default() }
    }

    pub(super) fn is_free_for(&self, wanted: &Self, summary: &Summary) -> bool {
        let ids = |it: &Self| it.party.iter().map(|it| it.id.clone()).collect::<BTreeSet<_>>();
        let party = ids(wanted);
        let mut seated = summary.players.iter().filter_map(|player| player.who.member_id());
        self.stage != Stage::Closed
            && self.call.is_none()
            && summary.on_turn.is_none()
            && ids(self) == party
            && seated.all(|id| party.contains(id))
    }

    /// The ids of all who have to do with it.
    pub fn people(&self) -> impl Iterator<Item = &str> {
        let party = self.party.iter().map(|person| &person.id);
        party.chain(&self.inside).chain(&self.invited).map(String::as_str)
    }

    /// A game under way keeps its room, however long it waits.
    pub(super) fn next_deadline(&self, table: &Table) -> Option<Time> {
        let idle = if self.opener.is_some() { IDLE_TIME } else { FIXTURES_IDLE_TIME };
        let next = self.call.as_deref().map_or(Some(self.used + idle), Call::next_deadline);
        let next = next.filter(|_| !table.is_playing()).into_iter().chain(self.ask_again_at);
        next.min().filter(|_| self.stage != Stage::Closed)
    }

    pub(super) fn handle(&mut self, input: Input, context: Context) -> Vec<Effect> {
        let mut effects = self.hear(input, context);
        effects.extend(self.begin_if_ready(context));
        effects
    }

    fn hear(&mut self, input: Input, context: Context) -> Vec<Effect> {
        match input {
            Input::ActorMessage(message) => return self.read(message, context),
            Input::Joined => {
                let was_planned = std::mem::replace(&mut self.stage, Stage::Open) == Stage::Planned;
                (self.used, self.ask_again_at) = (context.now, None);
                if was_planned {
                    self.call.iter_mut().for_each(|call| call.restart());
                    let opened = self
                        .contest
                        .as_ref()
                        .map(|_| Effect::Send(TableNumber::CLUB, ActorMessage::Opened));
                    return [Effect::Cancel]
                        .into_iter()
                        .chain(opened)
                        .chain(self.announce_booking(context))
                        .collect();
                }
            }
            Input::Moved => {
                (self.inside, self.invited) = Default::default();
                self.call.iter_mut().for_each(|call| call.restart());
            }
            Input::RollCall { staying, .. } => return self.roll_call(staying, context),
            Input::Removed => return self.abandon(context),
            Input::Came(person) if context.facts.role == Role::Outsider => {
                return vec![Effect::Task(RoomTask::Remove(person.id))];
            }
            Input::Came(Person { id, .. }) => {
                self.invited.remove(&id);
                self.inside.insert(id.clone());
                if let Some(call) = self.call.as_deref_mut().filter(|call| call.has(&id)) {
                    call.note_ready(&id, Via::Chat, context.now);
                    return self.post_call().into_iter().collect();
                }
            }
            Input::Renamed(person) => {
                let called = self.call.iter_mut().flat_map(|call| &mut call.fixture.players);
                let theirs = self.party.iter_mut().chain(called).filter(|it| it.id == person.id);
                theirs.for_each(|it| it.name.clone_from(&person.name));
            }
            Input::Left(user) => return self.leave(user).into_iter().collect(),
            Input::Declined(user) => return self.decline(&user, context.now).into_iter().collect(),
            Input::Used => {
                self.used = context.now;
                return self.review_room(context).into_iter().collect();
            }
            Input::Deadline => return self.deadline(context),
        }
        Vec::new()
    }

    fn read(&mut self, message: ActorMessage, context: Context) -> Vec<Effect> {
        let now = context.now;
        match message {
            ActorMessage::Book(wanted)
                if context.facts.is_live
                    && self.is_free_for(&wanted, &Summary::of(context.table)) =>
            {
                let is_renamed = self.contest != wanted.contest;
                (self.origin, self.call, self.contest) =
                    (wanted.origin, wanted.call, wanted.contest);
                // It shows on a home page only from now on.
                self.call
                    .iter_mut()
                    .for_each(|call| call.note_on_home_pages(now.max(context.facts.present)));
                (self.opener, self.used) = (self.opener.take().or(wanted.opener), now);
                if self.stage == Stage::Planned {
                    self.is_room_dropped = false;
                    return vec![Effect::Task(RoomTask::Make)];
                }
                let rename = is_renamed.then_some(Effect::Task(RoomTask::Rename));
                return rename.into_iter().chain(self.announce_booking(context)).collect();
            }
            ActorMessage::Book(wanted) => {
                return vec![Effect::Send(TableNumber::CLUB, ActorMessage::Declined(wanted))];
            }
            ActorMessage::ClubMoved if self.stage == Stage::Open => {
                return vec![Effect::Task(RoomTask::Tie)];
            }
            ActorMessage::Hindered(error) => return self.hindered(error, context),
            ActorMessage::Rule(fixture, ruling) => return self.obey(fixture, ruling, context),

            ActorMessage::Invited(user) => {
                self.call.iter_mut().for_each(|call| call.note_invited(&user, now));
                self.invited.extend((!self.inside.contains(&user)).then_some(user));
            }
            ActorMessage::AlreadyInvited(person) if !self.inside.contains(&person.id) => {
                self.invited.insert(person.id.clone());
                self.call.iter_mut().for_each(|call| call.note_invite_held_up(&person.id, false));
                let is_uncalled =
                    self.call.as_ref().is_some_and(|call| call.is_uncalled(&person.id));
                return self
                    .summon(vec![person], None)
                    .filter(|_| is_uncalled)
                    .into_iter()
                    .collect();
            }
            ActorMessage::Called(fixture, user) => {
                self.call_for(fixture).into_iter().for_each(|call| call.note_called(&user, now));
            }
            ActorMessage::Ready { from, via, origin } => return self.ready(from, via, origin, now),
            ActorMessage::LeftClub(user) => return self.put_out(user),
            ActorMessage::Resume => {
                return self.review_room(context).into_iter().collect();
            }
            _ => {}
        }
        Vec::new()
    }

    /// Invites the party, and tells whoever asked for the table.
    fn announce_booking(&mut self, context: Context) -> Vec<Effect> {
        // A round's pairings, and a duel's last game, have said enough.
        let is_news =
            self.contest.as_ref().is_none_or(Contest::opens_duel) && !context.table.is_playing();
        let news = Reply::TableReady(self.party.clone(), self.call.as_deref().cloned());
        let news = is_news.then(|| Effect::Answer(self.origin.clone(), news));
        self.call_party().into_iter().chain(news).collect()
    }

    fn call_party(&mut self) -> Vec<Effect> {
        let outside = self.party.iter().filter(|person| !self.inside.contains(&person.id));
        // A second invite would tell them nothing.
        let (invited, others): (Vec<_>, Vec<_>) =
            outside.cloned().partition(|it| self.invited.contains(&it.id));
        let is_anyone_here = self.party.iter().any(|person| self.inside.contains(&person.id));
        let here = if is_anyone_here { self.post_call() } else { None };
        let invites = others.into_iter().map(|person| Effect::Task(RoomTask::Invite(person)));
        invites.chain(here).chain(self.summon(invited, None)).collect()
    }

    fn roll_call(&mut self, present: BTreeSet<String>, context: Context) -> Vec<Effect> {
        let gone: Vec<String> = self.inside.difference(&present).cloned().collect();
        let mut effects: Vec<Effect> =
            gone.into_iter().filter_map(|user| self.leave(user)).collect();
        self.invited.retain(|user| !present.contains(user));
        self.inside = present;
        if self.call.is_some() && !context.table.is_playing() {
            effects.extend(self.call_party());
        }
        effects
    }

    /// One of the party who never came may be playing on the page, and keeps their seat.
    fn leave(&mut self, user: String) -> Option<Effect> {
        self.invited.remove(&user);
        let was_here = self.inside.remove(&user) || self.party.iter().all(|it| it.id != user);
        self.call.iter_mut().filter(|_| was_here).for_each(|call| call.note_left(&user));
        was_here.then_some(Effect::Table(table::Input::Left(user)))
    }

    fn decline(&mut self, user: &str, now: Time) -> Option<Effect> {
        self.invited.remove(user);
        let person = self.party.iter().find(|person| person.id == user)?.clone();
        let call = self.call.as_deref().filter(|call| call.awaited().contains(&person));
        let left = call.and_then(|call| call.until(call.players().find(|it| *it.0 == person)?.1));
        let is_duel = self.contest.as_ref().is_some_and(Contest::opens_duel);
        let reply = Reply::InviteDeclined { person, left: left.map(|it| now.until(it)), is_duel };
        (left.is_some() || self.contest.is_none())
            .then(|| Effect::Answer(self.origin.clone(), reply))
    }

    /// For someone who has left the club.
    fn put_out(&mut self, user: String) -> Vec<Effect> {
        self.party.retain(|person| person.id != user);
        self.opener.take_if(|opener| *opener == user);
        self.invited.remove(&user);
        self.inside.remove(&user);
        let removal =
            (self.stage == Stage::Open).then(|| Effect::Task(RoomTask::Remove(user.clone())));
        [Effect::Table(table::Input::Gone(user))].into_iter().chain(removal).collect()
    }

    fn hindered(&mut self, error: RoomTaskError, context: Context) -> Vec<Effect> {
        let told = Effect::Answer(self.origin.clone(), Reply::Hindered(error.clone()));
        match error {
            RoomTaskError::Invite(person, _) if self.party.iter().all(|it| it.id != person.id) => {
                Vec::new()
            }
            RoomTaskError::Invite(person, wait) => {
                self.call
                    .iter_mut()
                    .for_each(|call| call.note_invite_held_up(&person.id, wait.is_some()));
                vec![self.summon(vec![person], None).unwrap_or(told)]
            }
            RoomTaskError::Room(_) if self.stage != Stage::Planned => Vec::new(),
            RoomTaskError::Room(wait) if self.contest.is_some() || context.table.is_playing() => {
                self.ask_again_at = wait.is_none().then(|| context.now + TO_ASK_AGAIN);
                vec![Effect::Send(TableNumber::CLUB, ActorMessage::Hindered(error))]
            }
            RoomTaskError::Room(None) => [told].into_iter().chain(self.close()).collect(),
            RoomTaskError::Room(Some(_)) => vec![told],
        }
    }

    /// A fixture may be over before its room is made, and its players may then start another game.
    pub(super) fn review_room(&mut self, context: Context) -> Option<Effect> {
        let is_needed = self.opener.is_some() || self.call.is_some() || context.table.is_playing();
        if self.stage != Stage::Planned || self.is_room_dropped != is_needed {
            return None;
        }
        (self.is_room_dropped, self.ask_again_at) = (!is_needed, None);
        Some(if is_needed { Effect::Task(RoomTask::Make) } else { Effect::Cancel })
    }

    fn deadline(&mut self, context: Context) -> Vec<Effect> {
        if self.ask_again_at.take_if(|at| *at <= context.now).is_some() {
            vec![self.review_room(context).unwrap_or(Effect::Task(RoomTask::Make))]
        } else if self.next_deadline(context.table).is_none_or(|at| context.now < at) {
            Vec::new()
        } else if self.call.is_some() {
            self.chase(context.now)
        } else {
            self.close()
        }
    }

    /// Nothing of its people is kept.
    pub fn closed() -> Self {
        Self { stage: Stage::Closed, ..Self::default() }
    }

    fn close(&mut self) -> Vec<Effect> {
        let had_room = self.stage == Stage::Open;
        *self = Self::closed();
        let farewell = [Effect::Announce(Reply::Farewell), Effect::Task(RoomTask::Leave)];
        let farewell = farewell.into_iter().filter(|_| had_room);
        [Effect::Cancel, Effect::Table(table::Input::Close)].into_iter().chain(farewell).collect()
    }

    pub(super) fn forget(&mut self, user_id: &str) {
        self.opener.take_if(|opener| opener == user_id);
        self.call.take_if(|call| call.has(user_id));
        self.party.retain(|person| person.id != user_id);
        self.inside.remove(user_id);
        self.invited.remove(user_id);
    }
}

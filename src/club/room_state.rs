//! What a room is beside its table: a club, or a side table of one.

use jiff::Timestamp;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rand::{Rng, RngExt};

use super::{ActorMessage, Club, Competition, Effect, Listing, Reply, Role, SideTable, study};
use crate::table::{self, Person, Seconds, Table, Time, TurnId};

/// Those who come within so long of a greeting share the next one.
const BETWEEN_WELCOMES: Seconds = Seconds(5 * Seconds::MINUTE.0);
const BETWEEN_BOARDS: Seconds = Seconds(30);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomState {
    /// The secret part of the web board's address, once someone has asked for it.
    pub web_key: Option<String>,
    /// The reviews and problems that the room waits for, in order.
    pub studies: Vec<study::AnalysisRequest>,
    /// What was last reviewed here, unless a game has ended here since.
    pub reviewed: Option<study::Source>,
    pub greeting: Option<Greeting>,
    pub kind: RoomKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RoomKind {
    Club(Arc<Club>),
    Table(Box<SideTable>),
}

impl Default for RoomKind {
    fn default() -> Self {
        Self::Club(Arc::default())
    }
}

/// The last one for people who came in. In an encrypted room they can read nothing earlier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Greeting {
    pub(super) next_at: Time,
    pub(super) turn_id: TurnId,
    /// Whether someone has come since.
    pub(super) is_owed: bool,
}

/// Something that happens to a room, as its club or side table sees it.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "each is handled at once, and none is kept")]
pub enum Input {
    ActorMessage(ActorMessage),
    /// The bot came into the room, or back.
    Joined,
    /// The room was upgraded, and the bot has followed.
    Moved,
    /// The bot is no longer in the room.
    Removed,
    /// In the club's room, only for someone who was no member.
    Came(Person),
    Renamed(Person),
    Left(String),
    /// The user with this id has declined their invite.
    Declined(String),
    /// The ids of all who belong in the room now.
    RollCall {
        staying: BTreeSet<String>,
    },
    /// Something changed at the room's table.
    Used,
    Deadline,
}

/// What a club or a side table may know of its surroundings.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub table: &'a Table,
    pub facts: &'a Facts,
    pub now: Time,
    pub date: Timestamp,
}

/// What was looked up for an input. Each is filled in only where it may be needed.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    /// When the input is acted on. That is later than its own time if the bot is behind.
    pub present: Time,
    /// The club's open tables.
    pub listings: Vec<Listing>,
    /// That of the person who asks, or who has come.
    pub role: Role,
    pub members: Vec<Person>,
    /// By id: the names of the time zones that members have set.
    pub zones: BTreeMap<String, String>,
    /// A tournament that is over, and that the request may be about.
    pub archived: Option<Arc<Competition>>,
    /// Whether the club's room is encrypted.
    pub is_encrypted: bool,
    /// Whether the bot is in this table's room, or has yet to make it.
    pub is_live: bool,
    /// Whether a player who is called to this table has finished no game in the club.
    pub has_newcomer: bool,
}

impl RoomState {
    pub fn open_to_web(&mut self, rng: &mut impl Rng) -> &str {
        self.web_key.get_or_insert_with(|| format!("{:032x}", rng.random::<u128>()))
    }

    pub fn club(&self) -> Option<&Arc<Club>> {
        if let RoomKind::Club(club) = &self.kind { Some(club) } else { None }
    }

    pub fn side_table(&self) -> Option<&SideTable> {
        if let RoomKind::Table(side_table) = &self.kind { Some(side_table) } else { None }
    }

    /// The ids of those whose names it holds.
    pub fn people(&self) -> Vec<&str> {
        match &self.kind {
            RoomKind::Club(club) => club.ids().collect(),
            RoomKind::Table(side_table) => side_table.people().collect(),
        }
    }

    pub fn call(&self) -> Option<&super::Call> {
        self.side_table()?.call.as_deref()
    }

    pub fn handle(&mut self, input: Input, context: Context) -> Vec<Effect> {
        let mut effects = match &input {
            Input::ActorMessage(message) => self.read(message),
            Input::Came(person) if self.is_to_be_greeted(person, context) => self.greet(context),
            Input::Deadline if self.greeting_due().is_some_and(|at| at <= context.now) => {
                // Any turn since has shown them the board.
                let last = self.greeting.take();
                let is_stale = self.club().is_none()
                    && last.is_some_and(|it| it.turn_id != context.table.turn_id());
                if is_stale { None } else { self.greet(context) }
            }
            _ => None,
        }
        .into_iter()
        .collect::<Vec<_>>();
        effects.extend(match (&mut self.kind, input) {
            (RoomKind::Table(side_table), input) => side_table.handle(input, context),
            // Spares each move a copy of the club.
            (RoomKind::Club(_), Input::Used) => Vec::new(),
            (RoomKind::Club(club), input) => Arc::make_mut(club).handle(input, context),
        });
        effects
    }

    /// The messages that mean the same to both kinds of room.
    fn read(&mut self, message: &ActorMessage) -> Option<Effect> {
        match message {
            ActorMessage::Seat(guest) => {
                let join = table::Command::Join(None);
                return self
                    .call()
                    .is_none()
                    .then(|| Effect::Table(table::Input::command(guest.clone(), join)));
            }
            ActorMessage::GuestGone(id) => {
                return Some(Effect::Table(table::Input::Left(id.clone())));
            }
            ActorMessage::LeftClub(id) if self.club().is_some() => {
                return Some(Effect::Table(table::Input::Gone(id.clone())));
            }
            ActorMessage::Resume => return Some(Effect::Table(table::Input::Deadline)),
            ActorMessage::Study(request) if !self.studies.contains(request) => {
                self.studies.push(request.clone())
            }
            ActorMessage::ForgetWebKey(key) => _ = self.web_key.take_if(|it| it == key),
            _ => {}
        }
        None
    }

    /// A player who is called gets the call, and one who returns is told of their seat.
    fn is_to_be_greeted(&self, person: &Person, context: Context) -> bool {
        let mut players = context.table.table_game().into_iter().flat_map(|it| it.players());
        let returns =
            context.table.is_playing() && players.any(|it| it.is(&person.id) && it.has_forfeited());
        context.facts.role != Role::Outsider
            && !returns
            && self.call().is_none_or(|call| !call.has(&person.id))
    }

    fn greet(&mut self, context: Context) -> Option<Effect> {
        let (turn_id, is_club) = (context.table.turn_id(), self.club().is_some());
        let is_recent = |last: &&mut Greeting| {
            context.now < last.next_at && (is_club || last.turn_id == turn_id)
        };
        if let Some(last) = self.greeting.as_mut().filter(is_recent) {
            last.is_owed = true;
            return None;
        }
        let next_at = context.now + if is_club { BETWEEN_WELCOMES } else { BETWEEN_BOARDS };
        self.greeting = Some(Greeting { next_at, turn_id, is_owed: false });
        Some(match self.call() {
            _ if is_club => {
                Effect::Announce(Reply::NewMember { is_playing: context.table.is_playing() })
            }
            _ if context.table.is_playing() => Effect::ShowBoard,
            Some(call) => Effect::Announce(Reply::Called(call.clone(), Vec::new())),
            // An invite can outlast the call that it was for.
            None if self
                .side_table()
                .is_some_and(|it| it.opener.is_none() && it.contest.is_some())
                && context.table.table_game().is_none() =>
            {
                Effect::Announce(Reply::CallEnded)
            }
            None => Effect::Announce(Reply::Welcome),
        })
    }

    fn greeting_due(&self) -> Option<Time> {
        self.greeting.filter(|it| it.is_owed).map(|it| it.next_at)
    }

    pub fn next_deadline(&self, table: &Table) -> Option<Time> {
        let own = match &self.kind {
            RoomKind::Club(club) => club.next_deadline(),
            RoomKind::Table(side_table) => side_table.next_deadline(table),
        };
        own.into_iter().chain(self.greeting_due()).min()
    }

    /// Lets go of the competitions that are over. They have been saved.
    pub fn archive(&mut self) {
        if let RoomKind::Club(club) = &mut self.kind
            && club.competitions.iter().any(|it| !it.is_active())
        {
            Arc::make_mut(club).competitions.retain(|it| it.is_active());
        }
    }

    /// Gives a club its competitions that are under way. The last numbers of its tables, competitions
    /// and tournaments keep one whose document was lost from giving a number twice.
    pub fn resume(
        &mut self,
        last_table: u32,
        competitions: Vec<Arc<Competition>>,
        last: (u32, u32),
    ) {
        if let RoomKind::Club(club) = &mut self.kind {
            let club = Arc::make_mut(club);
            club.tables_opened = club.tables_opened.max(last_table);
            club.competitions_made = club.competitions_made.max(last.0);
            club.tournaments_opened = club.tournaments_opened.max(last.1);
            club.competitions = competitions;
        }
    }

    pub fn competitions(&self) -> &[Arc<Competition>] {
        self.club().map_or(&[], |club| &club.competitions)
    }

    /// Leaves no trace of a user.
    pub fn forget(&mut self, user_id: &str) {
        match &mut self.kind {
            RoomKind::Club(club) => Arc::make_mut(club).forget(user_id),
            RoomKind::Table(side_table) => side_table.forget(user_id),
        }
    }
}

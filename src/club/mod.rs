//! What outlasts a game: a club's tables, results, ratings, browsers, duels and tournaments.
//!
//! It is pure: an input and the time go in, and effects come out. The club's own room holds the
//! [`Club`], each further table's room a [`SideTable`], and they speak to each other in actor messages.

mod career;
mod command;
mod duel;
mod effect;
mod fixture;
mod links;
mod listing;
mod names;
mod pairing;
mod reply;
mod result;
mod running;
mod side_table;
pub mod study;
#[cfg(test)]
mod tests;
mod tournament;
mod waiting;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use career::{Career, SETTLED_AFTER, count};
pub use command::{Command, Order, Query, Request};
pub use duel::{Duel, MOST_GAMES};
pub use effect::{ActorMessage, Effect, Origin, RoomTask, RoomTaskError, TableNumber};
pub use fixture::{Call, Fixture, FixtureResult, Slot};
pub use links::{Links, Untied};
pub use listing::{Listing, Summary};
pub use names::{MOST_NAMES, called, members_named};
use rand::{Rng, RngExt};
pub use reply::{Profile, Refusal, Reply};
pub use result::{Finish, GameResult};
use serde::{Deserialize, Serialize};
pub use side_table::{SideTable, Stage};
pub use tournament::{Format, MOST_ENTRANTS, MOST_ROUNDS, Pairing, Standing, Tournament};

use crate::game::ForfeitCause;
use crate::table::{self, Person, Seconds, Table, Time, Who};

/// Of those that one person has opened.
pub const MOST_TABLES_EACH: usize = 12;
/// Those of duels and tournaments come on top.
pub const MOST_TABLES: usize = 200;
pub const MOST_READERS: usize = 1000;
const TO_ASK_AGAIN: Seconds = Seconds(10 * Seconds::MINUTE.0);

/// What a room is, beside its table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    /// The secret part of the web board's address, once someone has asked for it.
    pub web_key: Option<String>,
    /// The reviews and problems that the room waits for, in order.
    #[serde(default)]
    pub studies: Vec<study::AnalysisRequest>,
    /// What was last reviewed here, unless a game has ended here since.
    #[serde(default)]
    pub reviewed: Option<study::Source>,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Club(Arc<Club>),
    Table(SideTable),
}

impl Default for Role {
    fn default() -> Self {
        Self::Club(Arc::default())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Club {
    pub links: Links,
    /// The ids of those whose turns come in words too.
    pub readers: BTreeSet<String>,
    tables_opened: u32,
    /// It changes with the ratings and the history, which tells a page to look again.
    pub games_ended: u32,
    /// The same, for the names in them.
    pub renames: u32,
    /// The current one, or the last.
    pub tournament: Option<Tournament>,
    /// Tournaments won, by id.
    pub titles: BTreeMap<String, u32>,
    duels: Vec<Duel>,
    fixtures_made: u32,
    /// Fixtures whose rooms were refused, with when to ask again.
    unbooked: Vec<(Time, SideTable)>,
}

/// Something that happens to a room, as its club or side table sees it.
#[derive(Clone, Debug)]
pub enum Input {
    ActorMessage(ActorMessage),
    /// The bot came into the room, or back.
    Joined,
    /// The room was upgraded, and the bot has followed.
    Moved,
    /// The bot is no longer in the room.
    Removed,
    Came(Person),
    Renamed(Person),
    Left(String),
    /// Something changed at the room's table.
    Used,
    Deadline,
    /// A browser shows this code, for someone to type. A would-be guest gives a name.
    CodeOffered {
        code: String,
        browser: String,
        name: Option<String>,
    },
    /// A guest gives up this browser's right to move.
    GuestGone(String),
}

/// What a club or a side table may know of its surroundings.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub table: &'a Table,
    /// The club's open tables. Only the club is told, and only when it may need them.
    pub listings: &'a [Listing],
    pub now: Time,
}

impl RoomState {
    pub fn open_to_web(&mut self, rng: &mut impl Rng) -> &str {
        self.web_key.get_or_insert_with(|| format!("{:032x}", rng.random::<u128>()))
    }

    pub fn club(&self) -> Option<&Arc<Club>> {
        if let Role::Club(club) = &self.role { Some(club) } else { None }
    }

    pub fn side_table(&self) -> Option<&SideTable> {
        if let Role::Table(side_table) = &self.role { Some(side_table) } else { None }
    }

    pub fn handle(&mut self, input: Input, context: Context) -> Vec<Effect> {
        match (&mut self.role, input) {
            (_, Input::ActorMessage(ActorMessage::Seat(from))) => {
                vec![Effect::Table(table::Input::Command {
                    from,
                    command: table::Command::Join(None),
                    about: None,
                })]
            }
            (_, Input::ActorMessage(ActorMessage::Study(analysis_request))) => {
                self.studies.extend(
                    (!self.studies.contains(&analysis_request)).then_some(analysis_request),
                );
                Vec::new()
            }
            (Role::Table(_), Input::ActorMessage(ActorMessage::Resume)) => {
                vec![Effect::Table(table::Input::Deadline)]
            }
            (Role::Table(side_table), input) => side_table.handle(input, context),
            // Spares each move a copy of the club.
            (Role::Club(_), Input::Used) => Vec::new(),
            (Role::Club(club), input) => Arc::make_mut(club).handle(input, context),
        }
    }

    pub fn next_deadline(&self, table: &Table) -> Option<Time> {
        match &self.role {
            Role::Club(club) => club.unbooked.iter().map(|&(at, _)| at).min(),
            Role::Table(side_table) => side_table.next_deadline(table),
        }
    }

    /// Keeps a club whose document was lost from giving a number twice.
    pub fn number_tables_after(&mut self, last: u32) {
        if let Role::Club(club) = &mut self.role {
            Arc::make_mut(club).tables_opened = club.tables_opened.max(last);
        }
    }

    /// Leaves no trace of a user.
    pub fn forget(&mut self, user_id: &str, stranger: &Who) {
        match &mut self.role {
            Role::Club(club) => Arc::make_mut(club).forget(user_id, stranger),
            Role::Table(side_table) => side_table.forget(user_id),
        }
    }
}

impl Club {
    pub fn with_links(links: Links) -> Self {
        Self { links, ..Self::default() }
    }

    fn handle(&mut self, input: Input, context: Context) -> Vec<Effect> {
        match input {
            Input::ActorMessage(actor_message) => return self.read(actor_message, context),
            Input::Moved => {
                let further = context.listings.iter().filter(|it| it.side_table.is_some());
                return further
                    .map(|it| Effect::Send(it.number, ActorMessage::ClubMoved))
                    .collect();
            }
            Input::Renamed(person) => {
                self.renames = self.renames.wrapping_add(1);
                self.links.rename(&person);
                self.people()
                    .filter(|it| it.id == person.id)
                    .for_each(|it| it.name.clone_from(&person.name));
            }
            Input::Left(user) => {
                self.links.untie(&user, Untied::LeftRoom);
                return self.withdraw(&user, ForfeitCause::Left).unwrap_or_default();
            }
            Input::Deadline => {
                let due: Vec<_> =
                    self.unbooked.extract_if(.., |(at, _)| *at <= context.now).collect();
                return due
                    .into_iter()
                    .filter_map(|(_, side_table)| self.rebook(side_table))
                    .collect();
            }
            Input::CodeOffered { code, browser, name } => {
                self.links.offer(code, browser, name, context.now)
            }
            Input::GuestGone(browser) => self.links.release(&browser),
            Input::Joined | Input::Came(_) | Input::Used | Input::Removed => {}
        }
        Vec::new()
    }

    fn read(&mut self, actor_message: ActorMessage, context: Context) -> Vec<Effect> {
        match actor_message {
            ActorMessage::Asked { from, request, origin, is_silenced } => {
                match self.obey(&from, request, &origin, context) {
                    Ok(effects) => effects,
                    Err(_) if is_silenced => Vec::new(),
                    Err(refusal) => vec![Effect::Answer(origin, Reply::Refused(from, refusal))],
                }
            }
            ActorMessage::Declined(side_table) => self.rebook(side_table).into_iter().collect(),
            ActorMessage::Unbookable(side_table) => {
                self.unbooked.push((context.now + TO_ASK_AGAIN, side_table));
                Vec::new()
            }
            ActorMessage::Settled(fixture, verdict) => self.settle(fixture, verdict, context),
            ActorMessage::Resume => {
                let has_begun = self.tournament.as_ref().is_some_and(Tournament::has_begun);
                let effects = if has_begun { self.go_on(context) } else { Vec::new() };
                effects.into_iter().chain([Effect::Table(table::Input::Deadline)]).collect()
            }
            ActorMessage::Started(table) => {
                let listing = context.listings.iter().find(|it| it.number == table);
                listing.map(|it| Effect::Announce(Reply::Started(it.clone()))).into_iter().collect()
            }
            ActorMessage::Ended { table, number, result } => {
                self.games_ended += 1;
                let next =
                    result.fixture.map(|it| self.settle(it, FixtureResult::of(&result), context));
                let news = (table != TableNumber::CLUB).then_some(Reply::Ended { number, result });
                news.map(Effect::Announce).into_iter().chain(next.into_iter().flatten()).collect()
            }
            ActorMessage::Book(_)
            | ActorMessage::Seat(_)
            | ActorMessage::Study(_)
            | ActorMessage::Call(..)
            | ActorMessage::ClubMoved
            | ActorMessage::Hindered(_) => Vec::new(),
        }
    }

    fn obey(
        &mut self,
        from: &Person,
        request: Request,
        origin: &Origin,
        context: Context,
    ) -> Result<Vec<Effect>, Refusal> {
        let answer = |reply| Effect::Answer(origin.clone(), reply);
        Ok(match request {
            Request::Link(code) => {
                self.links.link(from, &code, context.now)?;
                vec![answer(Reply::Linked(from.clone()))]
            }
            Request::Unlink => {
                let count = self.links.untie(&from.id, Untied::Asked);
                vec![answer(Reply::Unlinked(from.clone(), count))]
            }
            Request::Text(on) => {
                self.readers.remove(&from.id);
                if on && self.readers.len() >= MOST_READERS {
                    return Err(Refusal::TooManyReaders);
                }
                self.readers.extend(on.then(|| from.id.clone()));
                vec![answer(Reply::Text(from.clone(), on))]
            }
            Request::Guest { code, name } => {
                let guest = self.links.admit(from, &code, name, origin.table, context.now)?;
                vec![
                    answer(Reply::Admitted(guest.clone())),
                    Effect::Send(origin.table, ActorMessage::Seat(guest)),
                ]
            }
            Request::Duel { rival, best_of } => {
                self.challenge([from.clone(), rival], best_of, origin, context)?
            }
            Request::Answer(accepts) => self.answer_challenge(from, accepts, context)?,
            Request::Tournament(order) => self.direct(from, order, origin, context)?,
            Request::Table(others) => {
                let side_table = SideTable::new(from, others, origin.clone(), context.now);
                vec![self.book(side_table, context.listings)?]
            }
        })
    }

    /// Uses the same people's idle table again, or opens one.
    fn book(&mut self, side_table: SideTable, listings: &[Listing]) -> Result<Effect, Refusal> {
        if let Some(idle) = listings.iter().find(|it| it.is_free_for(&side_table)) {
            return Ok(Effect::Send(idle.number, ActorMessage::Book(side_table)));
        }
        let openers = || listings.iter().filter_map(|it| it.side_table.as_ref()?.opener.as_ref());
        if openers().filter(|&it| Some(it) == side_table.opener.as_ref()).count()
            >= MOST_TABLES_EACH
        {
            Err(Refusal::TooManyOwnTables)
        } else if openers().count() >= MOST_TABLES {
            Err(Refusal::TooManyTables)
        } else {
            Ok(self.open(side_table))
        }
    }

    /// As [`Self::book`], for a fixture, which no limit holds back.
    fn place(&mut self, side_table: SideTable, listings: &[Listing]) -> (Slot, Effect) {
        let fixture = side_table.fixture_number().unwrap_or_default();
        match listings.iter().find(|it| it.is_free_for(&side_table)) {
            Some(idle) => (
                Slot { fixture, table: idle.number },
                Effect::Send(idle.number, ActorMessage::Book(side_table)),
            ),
            None => (
                Slot { fixture, table: TableNumber(self.tables_opened + 1) },
                self.open(side_table),
            ),
        }
    }

    /// Opens another room for a side table, unless its fixture has ended meanwhile.
    fn rebook(&mut self, side_table: SideTable) -> Option<Effect> {
        if let Some(fixture) = side_table.fixture_number() {
            let rounds =
                self.tournament.iter_mut().flat_map(|it| it.open_pairings().map(|it| &mut it.slot));
            let mut slots =
                rounds.chain(self.duels.iter_mut().map(|duel| &mut duel.slot)).flatten();
            slots.find(|slot| slot.fixture == fixture)?.table = TableNumber(self.tables_opened + 1);
        }
        Some(self.open(side_table))
    }

    fn people(&mut self) -> impl Iterator<Item = &mut Person> {
        let entrants =
            self.tournament.iter_mut().flat_map(|it| &mut it.entrants).map(|it| &mut it.person);
        entrants.chain(self.duels.iter_mut().flat_map(|duel| &mut duel.players))
    }

    fn forget(&mut self, user_id: &str, stranger: &Who) {
        self.links.forget(user_id);
        self.titles.remove(user_id);
        self.readers.remove(user_id);
        self.duels.retain(|duel| !duel.has(user_id));
        self.unbooked.retain(|(_, side_table)| side_table.party.iter().all(|it| it.id != user_id));
        let _ = self.withdraw(user_id, ForfeitCause::Resigned);
        let Some(tournament) = &mut self.tournament else { return };
        tournament.runner = tournament.runner.replace(user_id, "");
        let Some(seed) = tournament.seed_of(user_id) else { return };
        tournament.entrants[seed].person =
            Person { id: stranger.id(), name: "?".into(), moderator: false };
        for pairing in tournament.open_pairings().filter(|it| it.seeds().any(|it| it == seed)) {
            pairing.verdict =
                Some(FixtureResult::walkover(Some(usize::from(pairing.first == seed))));
        }
    }

    fn open(&mut self, side_table: SideTable) -> Effect {
        self.tables_opened += 1;
        Effect::Open(TableNumber(self.tables_opened), side_table)
    }
}

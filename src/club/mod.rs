//! What outlasts a game: a club's people, tables, results, ratings, duels and tournaments.
//!
//! It is pure: an input and the time go in, and effects come out. The club's own room holds the
//! [`Club`], each further table's room a [`SideTable`], and they speak to each other in actor messages.

mod booking;
mod call;
mod calling;
mod career;
pub mod coach;
mod command;
mod competing;
pub mod competition;
mod effect;
mod fixture;
mod listing;
mod names;
mod people;
mod proposal;
mod query;
mod reply;
mod result;
mod room_state;
mod side_table;
mod stored;
pub mod study;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use booking::{MOST_TABLES, MOST_TABLES_EACH};
pub use call::{Call, Via};
pub use career::{Career, SETTLED_AFTER, count};
pub use command::{Command, ProposalRef, Request};
pub use competition::Competition;
pub use effect::{ActorMessage, Effect, Origin, RoomTask, RoomTaskError, TableNumber};
pub use fixture::{Fixture, FixtureResult, Ruling, Slot};
use jiff::Timestamp;
pub use listing::{Listing, Summary};
pub use names::{MOST_NAMES, called, members_among, members_named};
pub use people::{
    APPLICATION_LIFE, CODE_LENGTH, CODE_LIFE, Code, Guest, Member, PeopleChange, PeopleCommand,
    Role, Roster, SIGN_IN_LIFE, Session, SignIn, Unlinked,
};
pub use proposal::{MOST_CHALLENGES, Proposal, ProposalEnd, Subject};
pub use query::{Aspect, Findings, Profile, Query};
pub use reply::{Refusal, Reply};
pub use result::{Finish, GameResult};
pub use room_state::{Context, Facts, Input, RoomKind, RoomState};
pub use side_table::{SideTable, Stage};

use crate::table::{self, Person, Seconds, Time};

/// A round may wait for dozens of rooms, and the club is told of that once in so long.
const BETWEEN_DELAY_NOTICES: Seconds = Seconds(30 * Seconds::MINUTE.0);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Club {
    tables_opened: u32,
    /// It changes with the ratings and the history, which tells a page to look again.
    pub games_ended: u32,
    /// The same, for the names in them.
    pub renames: u32,
    /// Those under way, and any that the last step has changed. Each is a row of its own.
    pub competitions: Vec<Arc<Competition>>,
    competitions_made: u32,
    tournaments_opened: u32,
    /// Tournaments won, by id.
    pub titles: BTreeMap<String, u32>,
    pub proposals: Vec<Proposal>,
    proposals_made: u32,
    fixtures_made: u32,
    /// When the club was last told that rooms are held up.
    told_of_delay: Option<Time>,
}

impl Club {
    fn handle(&mut self, input: Input, context: Context) -> Vec<Effect> {
        match input {
            Input::ActorMessage(message) => self.read(message, context),
            Input::Moved => {
                let further = context.facts.listings.iter().filter(|it| it.side_table.is_some());
                further.map(|it| Effect::Send(it.number, ActorMessage::ClubMoved)).collect()
            }
            Input::Renamed(person) => {
                self.renames = self.renames.wrapping_add(1);
                let proposing = self
                    .proposals
                    .iter_mut()
                    .flat_map(|it| [&mut it.from].into_iter().chain(&mut it.rival));
                proposing
                    .filter(|it| it.id == person.id)
                    .for_each(|it| it.name.clone_from(&person.name));
                let theirs =
                    self.competitions.iter_mut().filter(|it| it.people().any(|id| id == person.id));
                theirs.for_each(|competition| Arc::make_mut(competition).rename(&person));
                Vec::new()
            }
            Input::Left(user) => self.lose_member(&user, context),
            Input::RollCall { staying } => {
                let known =
                    self.ids().chain(context.table.people()).filter(|&id| !staying.contains(id));
                let known: BTreeSet<String> = known.map(Into::into).collect();
                known.iter().flat_map(|id| self.lose_member(id, context)).collect()
            }
            Input::Deadline => {
                let is_due = |it: &Competition| {
                    it.next_deadline().is_some_and(|at| at <= context.now)
                        || it.next_date().is_some_and(|at| at <= context.date)
                };
                let mut effects =
                    self.end_proposals(ProposalEnd::Unanswered, |it| it.expiry() <= context.now);
                effects.extend(self.change_where(is_due, context, |_, _| {}));
                effects
            }
            Input::Joined | Input::Came(_) | Input::Declined(_) | Input::Used | Input::Removed => {
                Vec::new()
            }
        }
    }

    fn next_deadline(&self) -> Option<Time> {
        let announcements = self.competitions.iter().filter_map(|it| it.next_deadline());
        self.proposals.iter().map(Proposal::expiry).chain(announcements).min()
    }

    /// The same, on the calendar.
    pub fn next_date(&self) -> Option<Timestamp> {
        self.competitions.iter().filter_map(|it| it.next_date()).min()
    }

    /// What they have proposed lapses, what they play is lost, and every table puts them out.
    fn lose_member(&mut self, user: &str, context: Context) -> Vec<Effect> {
        let mut effects = vec![Effect::Table(table::Input::Left(user.into()))];
        effects.extend(self.end_proposals(ProposalEnd::LeftClub, |it| it.has(user)));
        effects.extend(self.drop_from_competitions(user, context));
        let theirs = context.facts.listings.iter().filter(|it| it.people().any(|id| id == user));
        effects
            .extend(theirs.map(|it| Effect::Send(it.number, ActorMessage::LeftClub(user.into()))));
        effects
    }

    fn read(&mut self, message: ActorMessage, context: Context) -> Vec<Effect> {
        match message {
            ActorMessage::Asked { from, request, origin, is_silenced } => {
                match self.obey(&from, request, &origin, context) {
                    Ok(effects) => effects,
                    Err(_) if is_silenced => Vec::new(),
                    Err(refusal) => vec![Effect::Answer(origin, Reply::Refused(from, refusal))],
                }
            }
            ActorMessage::Declined(side_table) => self.rebook(side_table),
            ActorMessage::Hindered(RoomTaskError::Room(wait))
                if self
                    .told_of_delay
                    .is_none_or(|at| at + BETWEEN_DELAY_NOTICES <= context.now) =>
            {
                self.told_of_delay = Some(context.now);
                vec![Effect::Announce(Reply::RoomsDelayed { is_refused: wait.is_none() })]
            }
            ActorMessage::Settled(fixture, winner) => {
                self.settle(fixture, FixtureResult { winner, points: None }, context)
            }
            ActorMessage::LeftClub(user) if user.starts_with(table::WEB_MEMBER) => {
                self.lose_member(&user, context)
            }
            ActorMessage::Resume => self.change_where(|_| true, context, |_, _| {}),
            ActorMessage::Opened => {
                self.change_where(|it| it.next_deadline().is_some(), context, |_, _| {})
            }
            ActorMessage::Started(table) => {
                let mut effects = self.at_board(
                    |slot| slot.table == table,
                    context,
                    |competition, (meeting, board)| {
                        competition.meetings[meeting].boards[board].has_begun = true;
                    },
                );
                // In an encrypted room the server cannot tell a quiet notice from any other message.
                let listing = context
                    .facts
                    .listings
                    .iter()
                    .find(|it| it.number == table && it.room.is_some());
                let listing = listing.filter(|_| !context.facts.is_encrypted);
                effects.extend(listing.map(|it| Effect::Announce(Reply::Started(it.clone()))));
                effects
            }
            ActorMessage::Ended { table, number, result } => {
                self.games_ended += 1;
                let next =
                    result.fixture.map(|it| self.settle(it, FixtureResult::of(&result), context));
                let news = (table != TableNumber::CLUB).then_some(Reply::Ended { number, result });
                news.map(Effect::Announce).into_iter().chain(next.into_iter().flatten()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn obey(
        &mut self,
        from: &Person,
        request: Request,
        origin: &Origin,
        context: Context,
    ) -> Result<Vec<Effect>, Refusal> {
        match request {
            // They may have left since a table passed their request on.
            _ if context.facts.role < Role::Member => Err(Refusal::NotMember),
            Request::Duel { rival, best_of, terms } => {
                self.challenge(from, rival, best_of, &terms, origin, context)
            }
            Request::Answer { accepts, to } => self.answer_proposal(from, accepts, &to, context),
            Request::Withdraw => self.step_back(from, origin, context),
            Request::Open(plan) => self.open_tournament(from, *plan, context),
            Request::Order(order) => self.order(from, &order, origin, context),
            Request::Table(others) => {
                let side_table = SideTable::new(from, others, origin.clone(), context.now);
                Ok(vec![self.book(side_table, &context.facts.listings)?])
            }
        }
    }

    /// Those of all who are in a proposal or a competition.
    fn ids(&self) -> impl Iterator<Item = &str> {
        let proposing =
            self.proposals.iter().flat_map(|it| [&it.from].into_iter().chain(&it.rival));
        proposing
            .map(|person| &*person.id)
            .chain(self.competitions.iter().flat_map(|it| it.people()))
    }

    fn forget(&mut self, user_id: &str) {
        self.titles.remove(user_id);
        self.proposals.retain(|proposal| !proposal.has(user_id));
    }
}

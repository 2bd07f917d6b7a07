//! What outlasts a game: a club's people, tables, results, ratings, duels and tournaments.
//!
//! It is pure: an input and the time go in, and effects come out. The club's own room holds the
//! [`Club`], each further table's room a [`SideTable`], and they speak to each other in actor messages.

mod booking;
mod call;
mod calling;
mod career;
mod challenge;
mod command;
mod duel;
mod effect;
mod fixture;
mod listing;
mod names;
mod pairing;
mod people;
mod query;
mod reply;
mod result;
mod room_state;
mod running;
mod side_table;
mod stored;
pub mod study;
#[cfg(test)]
mod tests;
mod tournament;

use std::collections::{BTreeMap, BTreeSet};

pub use booking::{MOST_TABLES, MOST_TABLES_EACH};
pub use call::{Call, Via};
pub use career::{Career, SETTLED_AFTER, count};
pub use challenge::{Challenge, ChallengeEnd, MOST_CHALLENGES, MOST_GAMES};
pub use command::{ChallengeRef, Command, Order, Request};
pub use duel::Duel;
pub use effect::{ActorMessage, Effect, Origin, RoomTask, RoomTaskError, TableNumber};
pub use fixture::{Fixture, FixtureResult, Ruling, Slot};
pub use listing::{Listing, Summary};
pub use names::{MOST_NAMES, called, members_named};
pub use people::{
    CODE_LENGTH, CODE_LIFE, Code, Guest, Member, PeopleChange, PeopleCommand, Role, Roster,
    Session, Unlinked,
};
pub use query::{Findings, Profile, Query};
pub use reply::{Refusal, Reply};
pub use result::{Finish, GameResult};
pub use room_state::{Context, Facts, Input, RoomKind, RoomState};
pub use side_table::{SideTable, Stage};
pub use tournament::{MOST_ENTRANTS, MOST_ROUNDS, Pairing, Standing, Tournament};

use crate::game::ForfeitCause;
pub use crate::table::Format;
use crate::table::{self, Person, Seconds, Time, Who};

/// A round may wait for dozens of rooms, and the club is told of that once in so long.
const BETWEEN_DELAY_NOTICES: Seconds = Seconds(30 * Seconds::MINUTE.0);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Club {
    tables_opened: u32,
    /// It changes with the ratings and the history, which tells a page to look again.
    pub games_ended: u32,
    /// The same, for the names in them.
    pub renames: u32,
    /// The current one, or the last.
    pub tournament: Option<Tournament>,
    tournaments_opened: u32,
    /// Tournaments won, by id.
    pub titles: BTreeMap<String, u32>,
    pub challenges: Vec<Challenge>,
    challenges_made: u32,
    pub duels: Vec<Duel>,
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
                self.people()
                    .filter(|it| it.id == person.id)
                    .for_each(|it| it.name.clone_from(&person.name));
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
                self.end_challenges(ChallengeEnd::Unanswered, |it| it.expiry() <= context.now)
            }
            Input::Joined | Input::Came(_) | Input::Declined(_) | Input::Used | Input::Removed => {
                Vec::new()
            }
        }
    }

    fn next_deadline(&self) -> Option<Time> {
        self.challenges.iter().map(Challenge::expiry).min()
    }

    /// What they have proposed lapses, what they play is lost, and every table puts them out.
    fn lose_member(&mut self, user: &str, context: Context) -> Vec<Effect> {
        let mut effects = vec![Effect::Table(table::Input::Left(user.into()))];
        effects.extend(self.end_challenges(ChallengeEnd::LeftClub, |it| it.has(user)));
        effects.extend(self.forfeit_duels(user));
        if self.tournament.take_if(|it| it.runner == user && !it.has_begun()).is_some() {
            effects.push(Effect::Announce(Reply::EntriesLapsed));
        }
        effects.extend(self.withdraw(user, ForfeitCause::Left).unwrap_or_default());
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
            ActorMessage::Declined(side_table) => self.rebook(side_table, context),
            ActorMessage::Hindered(RoomTaskError::Room(wait))
                if self
                    .told_of_delay
                    .is_none_or(|at| at + BETWEEN_DELAY_NOTICES <= context.now) =>
            {
                self.told_of_delay = Some(context.now);
                vec![Effect::Announce(Reply::RoomsDelayed { is_refused: wait.is_none() })]
            }
            ActorMessage::Settled(fixture, result) => self.settle(fixture, result, context),
            ActorMessage::Resume if self.tournament.as_ref().is_some_and(Tournament::has_begun) => {
                self.go_on(context)
            }
            // In an encrypted room the server cannot tell a quiet notice from any other message.
            ActorMessage::Started(table) if !context.facts.is_encrypted => {
                let listing = context
                    .facts
                    .listings
                    .iter()
                    .find(|it| it.number == table && it.room.is_some());
                listing.map(|it| Effect::Announce(Reply::Started(it.clone()))).into_iter().collect()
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
            Request::Duel { rival, best_of } => {
                self.challenge(from, rival, best_of, origin, context)
            }
            Request::Answer { accepts, to } => self.answer_challenge(from, accepts, &to, context),
            Request::Withdraw => self.step_back(from, origin, context),
            Request::Tournament(order) => self.direct(from, order, context),
            Request::Table(others) => {
                let side_table = SideTable::new(from, others, origin.clone(), context.now);
                Ok(vec![self.book(side_table, &context.facts.listings)?])
            }
        }
    }

    /// At a fixture's table, `withdraw` is about that. Elsewhere it gives up the least that it can.
    fn step_back(
        &mut self,
        from: &Person,
        origin: &Origin,
        context: Context,
    ) -> Result<Vec<Effect>, Refusal> {
        let is_here = |slot: Option<Slot>| slot.is_some_and(|slot| slot.table == origin.table);
        if self.tournament.iter_mut().flat_map(Tournament::open_pairings).any(|it| is_here(it.slot))
        {
            return self.withdraw(&from.id, ForfeitCause::Resigned);
        }

        let mut duels: Vec<(usize, &Duel)> = self.duels.iter().enumerate().collect();
        duels.retain(|(_, duel)| duel.has(&from.id));
        let (is_in_duel, is_at_duel) =
            (!duels.is_empty(), duels.iter().any(|it| is_here(it.1.slot)));
        duels.retain(|(_, duel)| !duel.has_begun(context) && (!is_at_duel || is_here(duel.slot)));
        match duels[..] {
            [(index, _)] => Ok(self.call_off_duel(index, from)),
            [] if is_at_duel => Err(Refusal::DuelHasBegun),
            [] if self.challenges.iter().any(|it| it.from.id == from.id) => {
                Ok(self.end_challenges(ChallengeEnd::TakenBack, |it| it.from.id == from.id))
            }
            [] => (self.withdraw(&from.id, ForfeitCause::Resigned))
                .map_err(|refusal| if is_in_duel { Refusal::DuelHasBegun } else { refusal }),
            _ => Err(Refusal::WhichDuel),
        }
    }

    /// Those of all who are still in a challenge, a duel or the tournament.
    fn ids(&self) -> impl Iterator<Item = &str> {
        let entrants =
            self.tournament.iter().filter(|it| !it.is_finished).flat_map(|it| &it.entrants);
        let entrants = entrants.filter(|it| !it.has_withdrawn).map(|it| &it.person);
        let challenged =
            self.challenges.iter().flat_map(|it| [&it.from].into_iter().chain(&it.rival));
        let everyone =
            entrants.chain(challenged).chain(self.duels.iter().flat_map(|duel| &duel.players));
        everyone.map(|person| &*person.id)
    }

    fn people(&mut self) -> impl Iterator<Item = &mut Person> {
        let entrants =
            self.tournament.iter_mut().flat_map(|it| &mut it.entrants).map(|it| &mut it.person);
        let challenged = self
            .challenges
            .iter_mut()
            .flat_map(|it| [&mut it.from].into_iter().chain(&mut it.rival));
        entrants.chain(challenged).chain(self.duels.iter_mut().flat_map(|duel| &mut duel.players))
    }

    fn forget(&mut self, user_id: &str, stranger: &Who) {
        self.titles.remove(user_id);
        self.challenges.retain(|challenge| !challenge.has(user_id));
        self.duels.retain(|duel| !duel.has(user_id));
        let _ = self.withdraw(user_id, ForfeitCause::Resigned);
        let Some(tournament) = &mut self.tournament else { return };
        tournament.runner = tournament.runner.replace(user_id, "");
        let Some(seed) = tournament.seed_of(user_id) else { return };
        tournament.entrants[seed].person = Person { id: stranger.id(), name: "?".into() };
        for pairing in tournament.open_pairings().filter(|it| it.seeds().any(|it| it == seed)) {
            pairing.result =
                Some(FixtureResult::walkover(Some(usize::from(pairing.first == seed))));
        }
    }
}

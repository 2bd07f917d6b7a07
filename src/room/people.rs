//! The commands that link browsers and let guests in.

use super::questions::{Answered, Question};
use super::step::Act;
use crate::club::competition::Reason;
use crate::club::{
    self, Code, Guest, PeopleChange, PeopleCommand, Refusal, Reply, Role, SIGN_IN_LIFE, SignIn,
    Unlinked,
};
use crate::competition::zone_called;
use crate::store::TableId;
use crate::table::{GUEST, Person, Time, tidy};
use crate::words::fold;
use crate::words::say;

const MOST_SIGN_INS: usize = 20;

pub fn sign_in(club: TableId, person: Person, now: Time) -> SignIn {
    SignIn {
        club: club.into(),
        person,
        token: crate::ambient::token(),
        expires: now + SIGN_IN_LIFE,
    }
}

impl Question<'_> {
    pub(super) fn people(&self, command: PeopleCommand, role: Role) -> Answered<Act> {
        let (db, at, from) = (self.db, self.table_ref, self.from.clone());
        let change = |change, reply| Act::ChangePeople(vec![change], reply);
        Ok(match command {
            PeopleCommand::InWords(on) => {
                Ok(change(PeopleChange::InWords(from.clone(), on), Reply::Text(from, on)))
            }
            PeopleCommand::Zone(None) => {
                Ok(Act::Tell(Reply::Zone(from.clone(), db.zones(at.club)?.remove(&from.id))))
            }
            PeopleCommand::Zone(Some(typed)) => {
                zone_called(&typed).ok_or(Reason::NoSuchZone.about(&tidy(&typed))).map(|zone| {
                    change(
                        PeopleChange::Zone(from.clone(), zone.clone()),
                        Reply::Zone(from, Some(zone)),
                    )
                })
            }
            PeopleCommand::Link(typed) => self.code(&typed)?.and_then(|code| match code.guest {
                Some(name) if code.joins => Err(Refusal::ApplicantsCode(name)),
                Some(name) => Err(Refusal::GuestsCode(name)),
                None => Ok(change(PeopleChange::Link(code, from.clone()), Reply::Linked(from))),
            }),
            PeopleCommand::SignIn => self.sign_ins()?.ok_or(Refusal::NotPrivate),
            PeopleCommand::Enrol(typed) => self.enrol(&typed)?,
            PeopleCommand::Decline(typed) => self.applicant(&typed)?.map(|(code, _)| {
                let reply = Reply::Declined(code.guest.clone().unwrap_or_default());
                change(PeopleChange::DropCode(code), reply)
            }),
            PeopleCommand::Unlink if role == Role::Guest => {
                let guests = db
                    .guests(at.club)?
                    .into_iter()
                    .filter(|it| it.person.id == from.id && it.table == at.number);
                let changes =
                    guests.map(|guest| PeopleChange::Dismiss(guest, Unlinked::Asked)).collect();
                Ok(Act::ChangePeople(changes, Reply::Dismissed(from)))
            }
            PeopleCommand::Unlink => {
                let count = db.browsers(at.club, &from.id)?;
                Ok(change(PeopleChange::Unlink(from.id.clone()), Reply::Unlinked(from, count)))
            }
            PeopleCommand::Admit { code, name } => {
                let (guests, listings) = (db.guests(at.club)?, db.listings(at.club)?);
                let is_kept = |code: &Code| {
                    listings.iter().any(|it| {
                        it.number == code.table
                            && it.side_table.as_ref().is_some_and(|it| it.call.is_some())
                    })
                };
                self.code(&code)?.and_then(|code| {
                    if code.joins {
                        Err(Refusal::ApplicantsCode(code.guest.unwrap_or_default()))
                    } else if code.guest.is_some() && is_kept(&code) {
                        Err(Refusal::TableIsKept)
                    } else {
                        self.admit(code, name, &guests, role)
                    }
                })
            }
            PeopleCommand::Dismiss(name) => match self.dismiss(&name, db.guests(at.club)?, role) {
                Err(refusal @ Refusal::NoSuchGuest(_)) => {
                    self.expel(&name, role)?.unwrap_or(Err(refusal))
                }
                answer => answer,
            },
        })
    }

    /// None unless the sender is alone with the bot. The room that they share is a club of its own,
    /// which is meant only if they have no other.
    pub(super) fn sign_ins(&self) -> rusqlite::Result<Option<Act>> {
        if !self.message.is_private || !self.table_ref.is_club() {
            return Ok(None);
        }
        let mut clubs = self.db.clubs_of(&self.from.id)?;
        clubs.retain(|it| it.0 != self.table_ref.club);
        if clubs.is_empty() {
            clubs.push((self.table_ref.club, None));
        } else if self.db.has_web_key(self.table_ref.club)? {
            clubs.push((
                self.table_ref.club,
                Some(say!(self.table.language, "sign-in-this-chat").plain()),
            ));
        }
        let links: Vec<_> = clubs
            .into_iter()
            .take(MOST_SIGN_INS)
            .map(|(club, name)| (name, sign_in(club, self.from.clone(), self.now)))
            .collect();
        let changes = links.iter().map(|it| PeopleChange::OfferSignIn(it.1.clone())).collect();
        Ok(Some(Act::ChangePeople(changes, Reply::SignIns(links))))
    }

    pub(super) fn code(&self, typed: &str) -> Answered<Code> {
        let code = self.db.code(self.table_ref, typed)?;
        Ok(code.filter(|code| self.now < code.expires).ok_or(Refusal::UnknownCode))
    }

    /// Only a name that the member has `typed` can give one guest's seat to another browser.
    fn admit(
        &self,
        code: Code,
        typed: Option<String>,
        guests: &[Guest],
        role: Role,
    ) -> Result<Act, Refusal> {
        let wished = code.guest.clone().ok_or(Refusal::MembersCode)?;
        let typed = typed.as_deref().map(tidy).filter(|name| !name.is_empty());
        let name = typed.clone().unwrap_or(wished);
        let mut namesakes =
            guests.iter().filter(|it| fold(&it.person.name) == fold(&name)).peekable();
        let is_same =
            |it: &&Guest| it.browser == code.browser || typed.is_some() && it.table == code.table;
        let person = match namesakes.peek() {
            None => Person { id: format!("{GUEST}{name}"), name: name.clone() },
            Some(_) => {
                let known = namesakes.find(is_same).ok_or(Refusal::GuestNameTaken(name.clone()))?;
                let is_theirs = role == Role::Moderator
                    || known.host.as_ref().is_none_or(|host| *host == self.from.id);
                Some(known.person.clone()).filter(|_| is_theirs).ok_or(Refusal::NotHost)?
            }
        };
        let (table, browser, host) = (code.table, code.browser.clone(), Some(self.from.id.clone()));
        let reply =
            Reply::Admitted(person.clone(), (table != self.table_ref.number).then_some(table.0));
        Ok(Act::ChangePeople(
            vec![PeopleChange::Admit(code, Guest { person, table, browser, host })],
            reply,
        ))
    }

    fn dismiss(&self, name: &str, mut guests: Vec<Guest>, role: Role) -> Result<Act, Refusal> {
        let mut people: Vec<Person> = guests.iter().map(|guest| guest.person.clone()).collect();
        people.sort_by(|a, b| a.id.cmp(&b.id));
        people.dedup();
        // The bot shows them with a word before their name, as "Guest Sam".
        let without_word = name.split_once(' ').map_or(name, |(_, rest)| rest);
        let named = club::members_named(name, &people)
            .or_else(|_| club::members_named(without_word, &people));
        let Ok([person]) = named.as_deref() else { return Err(Refusal::NoSuchGuest(name.into())) };
        guests.retain(|it| {
            it.person == *person
                && (role == Role::Moderator || it.host.as_ref() == Some(&self.from.id))
        });
        if guests.is_empty() {
            return Err(Refusal::NotHost);
        }
        let changes =
            guests.into_iter().map(|guest| PeopleChange::Dismiss(guest, Unlinked::SentAway));
        Ok(Act::ChangePeople(changes.collect(), Reply::Dismissed(person.clone())))
    }
}

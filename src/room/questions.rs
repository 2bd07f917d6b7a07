//! One command, from the chat or a page: who gives it, whether they may, and what it needs looked up.

use rand::RngExt;
use rusqlite::Result;

use super::step::{Act, Step};
use super::trigger::Outline;
use crate::chat::{Command, Intent};
use crate::club::competition::{Action, Order, Reason};
use crate::club::study::Task;
use crate::club::{self, Member, PeopleChange, ProposalRef, Refusal, Reply, Request, Role, Via};
use crate::network::Message;
use crate::store::{Db, TableRef};
use crate::table::{self, Input, Person, Term, Time, Topic};

const DUEL_GAMES: u32 = 3;

pub struct Question<'a> {
    pub db: &'a Db<'a>,
    pub table_ref: TableRef,
    pub table: Outline,
    pub from: &'a Person,
    pub message: &'a Message,
    /// The topic of the message that it replies or reacts to.
    pub about: Option<Topic>,
    pub is_on_page: bool,
    pub now: Time,
}

pub type Answered<T> = Result<std::result::Result<T, Refusal>>;

impl Question<'_> {
    /// Every command passes here, and nothing is done for one that its sender may not give.
    pub fn step(&self, command: Command) -> Result<Step> {
        let mut step =
            Step { sender: Some((self.from.clone(), self.message.id.clone())), ..Step::default() };
        let mut role = self.db.role(self.table_ref, &self.from.id)?;
        if self.table_ref.is_club()
            && !self.is_on_page
            && self.db.member(self.table_ref.club, &self.from.id)?.is_none()
        {
            // To speak in the club's room is proof enough.
            step.writes.people.push(PeopleChange::Join(Member {
                person: self.from.clone(),
                is_moderator: false,
            }));
            role = Role::Member;
        }
        step.facts.role = role;
        let act = match (command.check(role), command.intent) {
            (Err(_), Intent::Table(command)) if command.is_bare() => None,
            (Err(refusal), _) => Some(Act::Refuse(self.from.clone(), refusal)),
            (Ok(()), Intent::Table(command)) => Some(self.for_table(command, role)?),
            (Ok(()), Intent::Club(club::Command::Web))
                if self.db.clubs_of(&self.from.id)?.len() > 1
                    && let Some(links) = self.sign_ins()? =>
            {
                step.acts.push(Act::Web { from: self.from.clone(), resets: false });
                Some(links)
            }
            (Ok(()), Intent::Club(command)) => {
                let refuse = |refusal| Act::Tell(Reply::Refused(self.from.clone(), refusal));
                Some(self.for_club(command, role)?.unwrap_or_else(refuse))
            }
        };
        step.acts.extend(act);
        Ok(step)
    }

    fn for_table(&self, command: table::Command, role: Role) -> Result<Act> {
        let (&Self { db, table_ref, about, .. }, from) = (self, self.from.clone());
        let is_called_here = || {
            db.calls(table_ref.club, &from.id)
                .map(|it| it.iter().any(|it| it.0 == table_ref.number))
        };
        let to = match (&command, about) {
            (table::Command::Join(_), _) if is_called_here()? => return self.ready(),
            (table::Command::Vote(_), Some(Topic::ClubProposal(number))) => {
                Some(ProposalRef::Numbered(number))
            }
            (table::Command::Vote(_), Some(Topic::Proposal(_))) => None,
            (table::Command::Vote(_), _) if !self.table.has_proposal && !self.is_on_page => {
                db.club(table_ref.club)?.has_proposal_for(&from.id).then_some(ProposalRef::Any)
            }
            _ => None,
        };
        Ok(match to {
            Some(to) => Act::Ask(
                from,
                Request::Answer { accepts: command == table::Command::Vote(true), to },
            ),
            None => Act::Table(Input::Command {
                from,
                command,
                about,
                is_moderator: role == Role::Moderator,
            }),
        })
    }

    fn for_club(&self, command: club::Command, role: Role) -> Answered<Act> {
        let ask = |request| Act::Ask(self.from.clone(), request);
        Ok(Ok(match command {
            club::Command::Look(query) => {
                return Ok(self.look(query)?.map(|it| Act::Tell(Reply::Found(it))));
            }
            club::Command::People(command) => return self.people(command, role),
            club::Command::Duel(readings) => return Ok(duel(readings, &self.members()?).map(ask)),
            club::Command::Table(names) => {
                return Ok(club::members_named(&names, &self.members()?)
                    .map(Request::Table)
                    .map(ask));
            }
            club::Command::Ask(Request::Order(order)) => self.order(order)?,
            club::Command::OpenFile => {
                let Some(file) = self.replied_to().cloned() else {
                    return Ok(Err(Reason::NoFile.into()));
                };
                Act::Study(self.analysis_request(Task::Plan { file, from: self.from.clone() }))
            }
            club::Command::Ask(request) => ask(request),
            club::Command::Ready => self.ready()?,
            club::Command::Study(command) => Act::Study(self.study(command)?),
            club::Command::Web => Act::Web { from: self.from.clone(), resets: false },
            club::Command::ResetWeb => Act::Web { from: self.from.clone(), resets: true },
        }))
    }

    /// The message that the command replies to, or else the first of its thread.
    pub(super) fn replied_to(&self) -> Option<&String> {
        self.message.reply_to.as_ref().or(self.message.thread.as_ref())
    }

    pub(super) fn members(&self) -> Result<Vec<Person>> {
        Ok(self.db.members(self.table_ref.club)?.into_iter().map(|member| member.person).collect())
    }

    /// Fills in what an order needs. A line-up that is given in private goes to the club that awaits it.
    fn order(&self, Order { mut number, mut action }: Order) -> Result<Act> {
        let (here, from) = (self.table_ref.table, self.from.clone());
        let mut club = self.table_ref.club;
        match (&mut action, self.about) {
            (Action::Start(ratings, draw), _) => {
                *ratings =
                    self.db.careers(club)?.iter().map(|it| (it.who.id(), it.rating())).collect();
                *draw = crate::ambient::rng().random();
            }
            (Action::Publish(Some(key)), _) => *key = crate::ambient::token(),
            (Action::Enter, Some(Topic::Entries(opening))) => number = number.or(Some(opening)),
            (Action::Lineup(names), _) if self.message.is_private && self.table_ref.is_club() => {
                let mut own = self.db.competitions_of(&from.id)?;
                own.retain(|(_, it)| {
                    it.lineup_due(&from.id).is_some() && number.is_none_or(|_| it.number == number)
                });
                let fitting = own.iter().find(|(_, it)| it.lineup_named(&from.id, names).is_ok());
                club = fitting.or(own.first()).map_or(club, |it| it.0);
            }
            _ => {}
        }
        let request = Request::Order(Order { number, action });
        Ok(if club == self.table_ref.club {
            Act::Ask(from, request)
        } else {
            Act::AskElsewhere { club, here, from, request }
        })
    }

    /// It is for the call that it answers, else for this table's, else for the oldest.
    fn ready(&self) -> Result<Act> {
        let (mut calls, from) =
            (self.db.calls(self.table_ref.club, &self.from.id)?, self.from.clone());
        match self.about {
            Some(Topic::Call(answered)) => calls.retain(|&(_, fixture)| fixture == answered),
            _ if self.is_on_page => calls.retain(|&(table, _)| table == self.table_ref.number),
            _ => calls.sort_by_key(|&(table, _)| table != self.table_ref.number),
        }
        Ok(match calls.first() {
            Some(&(table, _)) => {
                Act::Ready(table, from, if self.is_on_page { Via::Page } else { Via::Chat })
            }
            None => Act::Refuse(from, table::Refusal::NotCalled),
        })
    }
}

/// The first reading that names a member counts. A name may end in a number itself.
fn duel(
    readings: Vec<(String, Vec<Term>)>,
    members: &[Person],
) -> std::result::Result<Request, Refusal> {
    let named = |text: &str| club::members_named(text, members);
    let read = |(words, terms): (String, Vec<Term>)| {
        let (name, last) = words.rsplit_once(char::is_whitespace).unwrap_or(("", &words));
        let (name, best_of) = match last.to_lowercase().trim_start_matches("bo").parse() {
            Ok(count) if name.is_empty() || named(&words).is_err() => (name, count),
            _ => (&*words, DUEL_GAMES),
        };
        match &named(name)?[..] {
            [_, _, ..] => Err(Refusal::DuelNeedsOne),
            rival => Ok(Request::Duel { rival: rival.first().cloned(), best_of, terms }),
        }
    };
    readings
        .into_iter()
        .map(read)
        .reduce(|first, next| first.or(next))
        .unwrap_or(Err(Refusal::DuelNeedsOne))
}

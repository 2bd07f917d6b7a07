//! Members with no account, whom a moderator admits and puts out.

use rusqlite::Result;

use super::questions::{Answered, Question};
use super::step::Act;
use crate::club::{self, Code, Listing, PeopleChange, Refusal, Reply, Role};
use crate::table::{Person, WEB_MEMBER, has_account, tidy};
use crate::words::fold;

impl Question<'_> {
    /// The request that a code or a name means, with any name that was typed after a code.
    pub(super) fn applicant(&self, typed: &str) -> Answered<(Code, Option<String>)> {
        let (first, rest) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
        if let Ok(code) = self.code(first)? {
            let name = Some(tidy(rest)).filter(|name| !name.is_empty());
            return Ok(if code.guest.is_some() {
                Ok((code, name))
            } else {
                Err(Refusal::MembersCode)
            });
        }
        let mut codes = self.db.applications(self.table_ref)?;
        codes.retain(|it| {
            self.now < it.expires && it.guest.as_deref().map(fold) == Some(fold(&tidy(typed)))
        });
        Ok(match &codes[..] {
            [code] => Ok((code.clone(), None)),
            _ => Err(Refusal::WhichApplicant(
                typed.into(),
                codes.into_iter().map(|it| it.text).collect(),
            )),
        })
    }

    /// Only a name that the moderator has typed after a code can mean someone whom the club knows.
    pub(super) fn enrol(&self, typed: &str) -> Answered<Act> {
        let (db, club) = (self.db, self.table_ref.club);
        let guests = db.guests(club)?;
        let (browser, wished, given, code) = match self.applicant(typed)? {
            Ok((code, given)) => (code.browser, code.guest.unwrap_or_default(), given, code.text),
            Err(refusal) => {
                match guests.iter().find(|it| fold(&it.person.name) == fold(&tidy(typed))) {
                    Some(guest) => {
                        (guest.browser.clone(), guest.person.name.clone(), None, "CODE".into())
                    }
                    None => return Ok(Err(refusal)),
                }
            }
        };
        let is_playing = |id: &str, it: &Listing| {
            it.summary.on_turn.is_some() && it.summary.players.iter().any(|it| it.is(id))
        };
        let listings = db.listings(club)?;
        let mut seats = guests.iter().filter(|it| it.browser == browser).map(|it| &it.person);
        if let Some(guest) = seats.find(|guest| listings.iter().any(|it| is_playing(&guest.id, it)))
        {
            return Ok(Err(Refusal::GuestIsPlaying(guest.name.clone())));
        }
        let (name, members) = (given.clone().unwrap_or(wished), self.members()?);
        let former = db.careers(club)?.into_iter().filter_map(|it| {
            let id = it.who.id();
            Some(Person { name: id.strip_prefix(WEB_MEMBER)?.into(), id })
        });
        let others = guests.into_iter().filter(|it| it.browser != browser).map(|it| it.person);
        let namesake = members
            .iter()
            .cloned()
            .chain(former)
            .chain(others)
            .find(|it| fold(&it.tidy_name()) == fold(&name));
        let person = match namesake {
            None => Person { id: format!("{WEB_MEMBER}{name}"), name },
            Some(known) if given.is_some() && known.id.starts_with(WEB_MEMBER) => known,
            Some(_) => return Ok(Err(Refusal::MemberNameTaken(name, code))),
        };
        let reply = Reply::Enrolled(person.clone(), members.contains(&person));
        Ok(Ok(Act::ChangePeople(vec![PeopleChange::Enrol(browser, person)], reply)))
    }

    /// None if no member without an account has that name.
    pub(super) fn expel(
        &self,
        name: &str,
        role: Role,
    ) -> Result<Option<std::result::Result<Act, Refusal>>> {
        let mut members = self.members()?;
        members.retain(|it| !has_account(&it.id));
        let Ok([member]) = club::members_named(name, &members)
            .map(<[Person; 1]>::try_from)
            .unwrap_or(Err(Vec::new()))
        else {
            return Ok(None);
        };
        Ok(Some(if role == Role::Moderator {
            Ok(Act::Expel(member))
        } else {
            Err(Refusal::NotHost)
        }))
    }
}

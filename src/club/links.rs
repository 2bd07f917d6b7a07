//! The browsers that move for people. A member's link holds at every table of the club.

use serde::{Deserialize, Serialize};

use super::{Refusal, TableNumber};
use crate::table::{GUEST, Person, Seconds, Time, tidy};
use crate::words::fold;

const CODE_LIFE: Seconds = Seconds(10 * Seconds::MINUTE.0);
/// Past each of these, the oldest gives way.
const MOST_CODES: usize = 256;
const MOST_BROWSERS_EACH: usize = 4;
const MOST_GUESTS: usize = 256;
const MOST_REASONS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Links {
    offers: Vec<Offer>,
    linked: Vec<(String, Person)>,
    guests: Vec<Guest>,
    untied: Vec<(String, Untied)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Offer {
    code: String,
    browser: String,
    expires: Time,
    name: Option<String>,
}

/// A guest is let in at one table only.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Guest {
    browser: String,
    table: TableNumber,
    person: Person,
    /// The member who let them in.
    host: String,
}

/// Why a browser no longer moves for anyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Untied {
    Asked,
    LeftRoom,
    /// Newer browsers have taken its place.
    Replaced,
}

impl Links {
    /// The person that a browser moves for at a table.
    pub fn person(&self, browser: &str, table: TableNumber) -> Option<&Person> {
        let guest = self.guests.iter().find(|it| it.browser == browser && it.table == table);
        let member = || self.linked.iter().find(|(known, _)| known == browser);
        guest.map(|guest| &guest.person).or_else(|| member().map(|(_, person)| person))
    }

    /// The last code that a browser was given, and when it expires.
    pub fn code_of(&self, browser: &str) -> Option<(&str, Time)> {
        let offer = self.offers.iter().find(|offer| offer.browser == browser)?;
        Some((&offer.code, offer.expires))
    }

    /// The name under which a browser has asked for a guest's seat.
    pub fn name_wished(&self, browser: &str) -> Option<&str> {
        self.offers.iter().find(|offer| offer.browser == browser)?.name.as_deref()
    }

    /// Whether a browser moves for someone at any table.
    pub fn knows(&self, browser: &str) -> bool {
        self.linked.iter().any(|(known, _)| known == browser)
            || self.guests.iter().any(|guest| guest.browser == browser)
    }

    pub fn why_untied(&self, browser: &str) -> Option<Untied> {
        self.untied.iter().rfind(|(known, _)| known == browser).map(|&(_, why)| why)
    }

    /// The ids of the members who have a browser.
    pub fn members(&self) -> impl Iterator<Item = &str> {
        self.linked.iter().map(|(_, person)| &*person.id)
    }

    pub(super) fn offer(&mut self, code: String, browser: String, name: Option<String>, now: Time) {
        self.offers
            .retain(|offer| now < offer.expires && offer.browser != browser && offer.code != code);
        self.offers.push(Offer {
            code,
            browser,
            expires: now + CODE_LIFE,
            name: name.as_deref().map(tidy),
        });
        keep_latest(&mut self.offers, MOST_CODES);
    }

    pub(super) fn link(&mut self, from: &Person, code: &str, now: Time) -> Result<(), Refusal> {
        let browser = self.offer_of(code, now)?.browser.clone();
        self.accept(&browser);
        self.guests.retain(|guest| guest.browser != browser);
        let theirs = |index: &usize| self.linked[*index].1.id == from.id;
        if let Some(oldest) = (0..self.linked.len()).filter(theirs).nth_back(MOST_BROWSERS_EACH - 1)
        {
            let (oldest, _) = self.linked.remove(oldest);
            self.note(oldest, Untied::Replaced);
        }
        // A moderator's powers may be taken away later, so a browser never carries them.
        self.linked.push((
            browser,
            Person { id: from.id.clone(), name: from.tidy_name(), moderator: false },
        ));
        Ok(())
    }

    /// Only a name that the member has `typed` can give one guest's seat to another browser.
    pub(super) fn admit(
        &mut self,
        host: &Person,
        code: &str,
        typed: Option<String>,
        table: TableNumber,
        now: Time,
    ) -> Result<Person, Refusal> {
        let Offer { browser, name, code, .. } = self.offer_of(code, now)?.clone();
        let given = typed.as_deref().map(tidy).or(name).filter(|name| !name.is_empty());
        let name = given.unwrap_or(code);
        let is_here = |guest: &Guest| guest.table == table;
        let namesake =
            self.guests.iter().position(|it| is_here(it) && fold(&it.person.name) == fold(&name));
        let person = match namesake {
            Some(at) if typed.is_none() && self.guests[at].browser != browser => {
                return Err(Refusal::GuestNameTaken(name));
            }
            Some(at) => {
                let earlier = self.guests.remove(at);
                self.note(earlier.browser, Untied::Replaced);
                earlier.person
            }
            None => Person { id: format!("{GUEST}{name}"), name, moderator: false },
        };
        self.accept(&browser);
        self.guests.retain(|guest| !is_here(guest) || guest.browser != browser);
        self.guests.push(Guest { browser, table, person: person.clone(), host: host.id.clone() });
        if self.guests.len() > MOST_GUESTS {
            let oldest = self.guests.remove(0);
            self.note(oldest.browser, Untied::Replaced);
        }
        Ok(person)
    }

    fn offer_of(&self, code: &str, now: Time) -> Result<&Offer, Refusal> {
        let valid = |offer: &&Offer| now < offer.expires && offer.code.eq_ignore_ascii_case(code);
        self.offers.iter().find(valid).ok_or(Refusal::UnknownCode)
    }

    fn accept(&mut self, browser: &str) {
        self.offers.retain(|offer| offer.browser != browser);
        self.linked.retain(|(known, _)| known != browser);
        self.untied.retain(|(known, _)| known != browser);
    }

    pub(super) fn rename(&mut self, person: &Person) {
        let theirs = self.linked.iter_mut().filter(|(_, known)| known.id == person.id);
        theirs.for_each(|(_, known)| known.name = person.tidy_name());
    }

    /// Unties all of a member's browsers and those of their guests, and says how many there were.
    pub(super) fn untie(&mut self, user_id: &str, why: Untied) -> usize {
        let own = self.linked.extract_if(.., |(_, person)| person.id == user_id).map(|it| it.0);
        let guests = self.guests.extract_if(.., |guest| guest.host == user_id).map(|it| it.browser);
        let browsers: Vec<String> = own.chain(guests).collect();
        browsers.iter().for_each(|browser| self.note(browser.clone(), why));
        browsers.len()
    }

    /// Unties a guest's browser at its own wish.
    pub(super) fn release(&mut self, browser: &str) {
        self.guests.retain(|guest| guest.browser != browser);
        self.note(browser.to_owned(), Untied::Asked);
    }

    pub(super) fn forget(&mut self, user_id: &str) {
        self.untie(user_id, Untied::Asked);
        self.guests.retain(|guest| guest.person.id != user_id);
    }

    fn note(&mut self, browser: String, why: Untied) {
        self.untied.push((browser, why));
        keep_latest(&mut self.untied, MOST_REASONS);
    }
}

fn keep_latest<T>(items: &mut Vec<T>, most: usize) {
    items.drain(..items.len().saturating_sub(most));
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: TableNumber = TableNumber(1);

    fn ada() -> Person {
        Person { id: "@ada:example.org".into(), name: "Ada".into(), moderator: false }
    }

    fn offer(links: &mut Links, browser: &str, name: Option<&str>) {
        links.offer(browser.into(), browser.into(), name.map(Into::into), Time(0));
    }

    #[test]
    fn a_club_keeps_its_latest_codes_for_ten_minutes() {
        let mut links = Links::default();
        (0..=MOST_CODES).for_each(|number| offer(&mut links, &number.to_string(), None));
        let mut link = |code: &str, now| links.link(&ada(), code, Time(now)).is_ok();
        assert_eq!([link("0", 0), link("1", 599_999), link("2", 600_000)], [false, true, false]);
    }

    #[test]
    fn a_guest_moves_at_one_table_and_only_a_member_can_hand_their_seat_on() {
        let mut links = Links::default();
        ["first", "second"].into_iter().for_each(|it| offer(&mut links, it, Some("Sam")));
        let sam = links.admit(&ada(), "first", None, HERE, Time(0)).unwrap();
        assert_eq!((&*sam.id, links.person("first", TableNumber::CLUB)), ("guest:Sam", None));
        assert_eq!(
            links.admit(&ada(), "second", None, HERE, Time(0)),
            Err(Refusal::GuestNameTaken("Sam".into()))
        );

        links.admit(&ada(), "second", Some("sam".into()), HERE, Time(0)).unwrap();
        assert_eq!([links.person("first", HERE), links.person("second", HERE)], [None, Some(&sam)]);
        assert_eq!(links.why_untied("first"), Some(Untied::Replaced));
    }
}

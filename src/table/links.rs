//! The web board's address, and the browsers that move for people.

use rand::rngs::StdRng;
use rand::{Rng, RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Answer, Command, Mover, Person, Refusal, Seconds, Table, Time};
use crate::game::Move;

const CODE_LIFE: Seconds = Seconds(10 * Seconds::MINUTE.0);
/// Past these, the oldest gives way.
const MOST_CODES: usize = 16;
const MOST_BROWSERS_EACH: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Links {
    key: Option<String>,
    offers: Vec<Offer>,
    linked: Vec<(String, Person)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Offer {
    code: String,
    browser: String,
    expires: Time,
}

impl Links {
    pub fn open(&mut self, rng: &mut impl Rng) -> Answer {
        self.key.get_or_insert_with(|| format!("{:032x}", rng.random::<u128>()));
        Answer::Web
    }

    pub fn offer(&mut self, code: String, browser: String, now: Time) {
        self.offers
            .retain(|offer| now < offer.expires && offer.browser != browser && offer.code != code);
        if self.offers.len() >= MOST_CODES {
            self.offers.remove(0);
        }
        self.offers.push(Offer { code, browser, expires: now + CODE_LIFE });
    }

    pub fn link(&mut self, from: &Person, code: &str, now: Time) -> Result<Answer, Refusal> {
        let valid = |offer: &Offer| now < offer.expires && offer.code.eq_ignore_ascii_case(code);
        let index = self.offers.iter().position(valid).ok_or(Refusal::UnknownCode)?;
        let browser = self.offers.remove(index).browser;
        self.linked.retain(|(known, _)| *known != browser);
        let theirs = |index: &usize| self.linked[*index].1.id == from.id;
        if let Some(oldest) = (0..self.linked.len()).filter(theirs).nth_back(MOST_BROWSERS_EACH - 1)
        {
            self.linked.remove(oldest);
        }
        // A moderator's powers may be taken away later, so a browser never carries them.
        let person = Person { id: from.id.clone(), name: from.tidy_name(), moderator: false };
        self.linked.push((browser, person));
        Ok(Answer::Linked)
    }

    pub fn rename(&mut self, person: &Person) {
        let theirs = self.linked.iter_mut().filter(|(_, known)| known.id == person.id);
        theirs.for_each(|(_, known)| known.name = person.tidy_name());
    }

    /// Unties all of a person's browsers, and says how many there were.
    pub fn unlink(&mut self, user_id: &str) -> usize {
        self.linked.extract_if(.., |(_, person)| person.id == user_id).count()
    }
}

impl Table {
    /// The secret part of the web board's address, once someone has asked for it.
    pub fn web_key(&self) -> Option<&str> {
        self.links.key.as_deref()
    }

    /// The person that a browser moves for.
    pub fn linked(&self, browser: &str) -> Option<&Person> {
        self.links.linked.iter().find(|(known, _)| known == browser).map(|(_, person)| person)
    }

    /// The last code that a browser was given, and when it expires.
    pub fn code_of(&self, browser: &str) -> Option<(&str, Time)> {
        let offer = self.links.offers.iter().find(|offer| offer.browser == browser)?;
        Some((&offer.code, offer.expires))
    }

    /// Whether a command would be obeyed, so that a page can offer just the buttons that work.
    pub fn allows(&self, from: &Person, command: Command) -> bool {
        let rng = &mut StdRng::seed_from_u64(0);
        self.clone().obey(from, command, None, Time::default(), rng).is_ok()
    }

    /// When the person on turn runs out of time, if their clock has started.
    pub fn clock_ends(&self) -> Option<Time> {
        let sitting = self.running().ok().filter(|sitting| sitting.mover() == Mover::Person)?;
        Some(sitting.turn_seen()? + self.options.clock?)
    }

    /// The hint that was given for this turn.
    pub fn hint(&self) -> Option<Move> {
        self.running().ok()?.play.waiting.hint
    }
}

//! Speaks for a club, in the language of the room that it speaks in.

use super::{Surroundings, Voice, answer, name_of, tell};
use crate::club::{MOST_NAMES, MOST_TABLES, MOST_TABLES_EACH, Refusal, Reply};
use crate::post::{Post, Route};
use crate::table::{Person, Who, tidy};
use crate::words::{Language, Line, say};

pub struct ClubVoice<'a> {
    pub(super) language: Language,
    pub(super) around: &'a Surroundings<'a>,
}

impl<'a> ClubVoice<'a> {
    pub fn new(language: Language, around: &'a Surroundings<'a>) -> Self {
        Self { language, around }
    }

    pub fn post(&self, reply: &Reply) -> Option<Post> {
        let language = self.language;
        let news = |line| Post { story: vec![line], route: Route::Room, ..Post::default() };
        let post = match reply {
            Reply::Refused(to, refusal) => tell(language, to, self.refusal(refusal)),
            Reply::Web(to, key) => match self.around.public_url {
                Some(url) => {
                    let address = format!("{}/table/{key}", url.trim_end_matches('/'));
                    answer(vec![say!(language, "web-address", address = &*address)])
                }
                None => tell(language, to, say!(language, "web-off")),
            },
            Reply::Linked(to) => tell(language, to, say!(language, "linked")),
            Reply::Unlinked(to, count) => {
                tell(language, to, say!(language, "unlinked", count = *count))
            }
            Reply::Admitted(guest) => {
                answer(vec![say!(language, "admitted", name = self.person(guest))])
            }
            Reply::Ratings(careers) => answer(super::careers::ratings(language, careers)),
            Reply::Stats(found, careers) => answer(
                found
                    .iter()
                    .map(|&it| super::careers::stats(language, &careers[it], careers))
                    .collect(),
            ),
            Reply::Games { of, games } => answer(self.games(of, games)),
            Reply::Record(table) => Voice::new(table).record()?,
            Reply::Review(table, review) => {
                Post { route: Route::Room, ..Voice::new(table).review(review)? }
            }
            Reply::Tables { listings, waiting } => answer(self.tables(listings, waiting)),
            Reply::Ready(party) => news(say!(
                language,
                "table-ready",
                names = self.people(party),
                link = self.link(self.around.room)
            )),
            Reply::Hindered(hindrance) => news(self.hindrance(hindrance)),
            Reply::Welcome => {
                news(say!(language, "table-welcome", link = self.link(self.around.club)))
            }
            Reply::Farewell => {
                news(say!(language, "table-farewell", link = self.link(self.around.club)))
            }
            Reply::Started(listing) => news(self.started(listing)),
            Reply::Ended { number, result } => news(self.ended(*number, result)),
        };
        Some(Post { language, ..post })
    }

    fn refusal(&self, refusal: &Refusal) -> Line {
        let language = self.language;
        match refusal {
            Refusal::UnknownCode => say!(language, "unknown-code"),
            Refusal::GuestNameTaken(name) => say!(language, "guest-name-taken", name = &**name),
            Refusal::NoCareer(None) => say!(language, "no-own-career"),
            Refusal::NoCareer(Some(name)) => say!(language, "no-career", name = &*tidy(name)),
            Refusal::NoSuchGame(count) => say!(language, "no-such-game", count = *count),
            Refusal::TooManyReviews => say!(language, "too-many-reviews"),
            Refusal::NoSuchMember(name) => say!(language, "no-such-member", name = &*tidy(name)),
            Refusal::AmbiguousName(name, ids) => {
                let ids = language.one_of(ids.iter().map(|id| Line::code(id)));
                say!(language, "ambiguous-name", name = &*tidy(name), ids = ids)
            }
            Refusal::TooManyNames => say!(language, "too-many-names", most = MOST_NAMES),
            Refusal::TooManyOwnTables => {
                say!(language, "too-many-own-tables", most = MOST_TABLES_EACH)
            }
            Refusal::TooManyTables => say!(language, "too-many-tables", most = MOST_TABLES),
        }
    }

    pub(super) fn link(&self, room: &str) -> Line {
        Line::text(&(self.around.link_to)(room))
    }

    pub(super) fn person(&self, person: &Person) -> Line {
        Line::text(&name_of(self.language, &Who::from(person)))
    }

    pub(super) fn people(&self, people: &[Person]) -> Line {
        self.language.all_of(people.iter().map(|person| self.person(person)))
    }
}

//! Speaks for a club, in the language of the room that it speaks in.

pub(super) mod calls;
pub(super) mod careers;
pub(super) mod proposals;
mod queries;
pub(super) mod refusal;
pub(super) mod tables;

use super::competition::Teller;
use super::{Surroundings, answer, name_of, tell};
use crate::club::competition::Moment;
use crate::club::{Reply, SignIn};
use crate::post::{Post, Route};
use crate::table::{Person, Who, tidy};
use crate::words::{Language, Line, say};
use refusal::club_refusal;

pub struct ClubVoice<'a> {
    pub(super) language: Language,
    pub(super) around: &'a Surroundings<'a>,
}

impl<'a> ClubVoice<'a> {
    pub fn new(language: Language, around: &'a Surroundings<'a>) -> Self {
        Self { language, around }
    }

    pub fn posts(&self, reply: &Reply) -> Vec<Post> {
        let posts = match reply {
            Reply::Study(told, key) => self.study(told, key.as_deref()),
            Reply::Competition(competition, news, listings) => {
                Some(Teller::new(self.language, competition).news(news, listings, self))
            }
            Reply::Found(findings) => self.findings(findings),
            reply => self.post(reply).map(|it| vec![it]),
        };
        posts.into_iter().flatten().map(|post| Post { language: self.language, ..post }).collect()
    }

    fn post(&self, reply: &Reply) -> Option<Post> {
        let language = self.language;
        let news = |line| Post { story: vec![line], route: Route::Room, ..Post::default() };
        Some(match reply {
            Reply::Refused(to, refusal) => tell(language, to, club_refusal(language, refusal)),

            Reply::Web { to, is_reset } => match self.page() {
                Some(address) => {
                    let reset = is_reset.then(|| say!(language, "web-reset"));
                    answer(
                        reset
                            .into_iter()
                            .chain([say!(language, "web-address", address = address)])
                            .collect(),
                    )
                }
                None => tell(language, to, say!(language, "web-off")),
            },
            Reply::SignIns(links) => {
                let Some(site) = self.site() else {
                    return Some(answer(vec![say!(language, "web-off")]));
                };
                let line = |(name, sign_in): &(Option<String>, SignIn)| {
                    let (club, address) = (
                        tidy(name.as_deref().unwrap_or_default()),
                        format!("{site}/table/sign-in#{}", sign_in.token),
                    );
                    say!(
                        language,
                        "sign-in-link",
                        named = !club.is_empty(),
                        club = &*club,
                        address = &*address
                    )
                };
                answer(
                    links
                        .iter()
                        .map(line)
                        .chain([say!(language, "sign-in-once", count = links.len())])
                        .collect(),
                )
            }
            Reply::Enrolled(member, is_known) => {
                news(say!(language, "enrolled", name = self.person(member), known = *is_known))
            }
            Reply::Declined(name) => {
                answer(vec![say!(language, "application-declined", name = &**name)])
            }
            Reply::Linked(to) => tell(language, to, say!(language, "linked")),
            Reply::Unlinked(to, count) => {
                tell(language, to, say!(language, "unlinked", count = *count))
            }
            Reply::Text(to, on) => tell(language, to, say!(language, "text-set", on = *on)),
            Reply::Admitted(guest, elsewhere) => {
                let (name, here, number) =
                    (self.person(guest), elsewhere.is_none(), elsewhere.unwrap_or_default());
                let table = say!(language, "admitted-where", here = here, number = number);
                answer(vec![say!(
                    language,
                    "admitted",
                    name = name,
                    table = table,
                    typed = &*guest.name
                )])
            }
            Reply::Dismissed(guest) => {
                answer(vec![say!(language, "dismissed", name = self.person(guest))])
            }
            Reply::Zone(to, zone) => {
                let (now, id) = (
                    Moment { at: self.around.date, zones: vec![zone.clone()] },
                    if zone.is_some() { "zone-set" } else { "zone-unset" },
                );
                tell(language, to, say!(language, id, time = now.show(language)))
            }
            Reply::Proposed { proposal, about, moment, replaces } => {
                self.proposed(proposal, about.as_deref(), moment.as_ref(), *replaces)
            }
            Reply::ProposalEnded(proposal, end) => news(self.proposal_ended(proposal, *end)),
            Reply::Called(call, pinged) => self.called(call, pinged),
            Reply::Summons { call, players, left, has_room } => {
                self.summons(call, players, *left, *has_room)
            }
            Reply::Ready { from, awaited, has_room, is_here } => {
                tell(language, from, self.ready(awaited, *has_room, *is_here))
            }
            Reply::CallEnded => {
                news(say!(language, "call-ended", link = self.link(self.around.club)))
            }
            Reply::InviteDeclined { person, left, is_duel } => {
                news(self.invite_declined(person, *left, *is_duel))
            }
            Reply::RoomsDelayed { is_refused } => {
                let page = self.around.public_url.map(|_| say!(language, "rooms-delayed-page"));
                news(Line::join(
                    [say!(language, "rooms-delayed", refused = *is_refused)]
                        .into_iter()
                        .chain(page),
                    " ",
                ))
            }
            Reply::Study(..) | Reply::Competition(..) | Reply::Found(_) => return None,
            Reply::TableReady(party, call) => {
                let post = news(say!(
                    language,
                    "table-ready",
                    names = self.people(party),
                    link = self.link(self.around.room)
                ));
                call.iter().fold(post, |post, call| calls::as_call(call, post))
            }
            Reply::NewMember { is_playing } => {
                news(say!(language, "new-member", playing = *is_playing))
            }
            Reply::Hindered(task_error) => news(self.task_error(task_error)),
            Reply::Welcome => {
                news(say!(language, "table-welcome", link = self.link(self.around.club)))
            }
            Reply::Farewell => {
                news(say!(language, "table-farewell", link = self.link(self.around.club)))
            }
            Reply::Started(listing) => news(self.started(listing)),
            Reply::Ended { number, result } => news(self.ended(*number, result)),
        })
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

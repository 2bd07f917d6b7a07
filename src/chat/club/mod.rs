//! Speaks for a club, in the language of the room that it speaks in.

pub(super) mod calls;
pub(super) mod careers;
pub(super) mod proposals;
mod queries;
pub(super) mod tables;

use super::competition::{Teller, plan_error};
use super::{Surroundings, answer, name_of, tell};
use crate::club::competition::{Denial, Moment};
use crate::club::{MOST_CHALLENGES, MOST_NAMES, MOST_TABLES, MOST_TABLES_EACH, Refusal, Reply};
use crate::competition::MOST_GAMES;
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
            Reply::Refused(to, refusal) => tell(language, to, self.refusal(refusal)),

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

    pub fn refusal(&self, refusal: &Refusal) -> Line {
        let language = self.language;
        match refusal {
            Refusal::UnknownCode => say!(language, "unknown-code"),
            Refusal::GuestNameTaken(name) => say!(language, "guest-name-taken", name = &**name),
            Refusal::NoCareer(None) => say!(language, "no-own-career"),
            Refusal::NoCareer(Some(name)) => say!(language, "no-career", name = &*tidy(name)),
            Refusal::NoSuchGame(count) => say!(language, "no-such-game", count = *count),
            Refusal::NotMember => say!(language, "not-member"),
            Refusal::GuestsCode(name) => say!(language, "guests-code", name = &**name),
            Refusal::MembersCode => say!(language, "members-code"),
            Refusal::NoSuchGuest(name) if name.is_empty() => say!(language, "which-guest"),
            Refusal::NoSuchGuest(name) => say!(language, "no-such-guest", name = &*tidy(name)),
            Refusal::NotHost => say!(language, "not-host"),
            Refusal::DuelHasBegun => say!(language, "duel-has-begun"),
            Refusal::WhichDuel => say!(language, "which-duel"),
            Refusal::TooManyChallenges => {
                say!(language, "too-many-challenges", most = MOST_CHALLENGES)
            }
            Refusal::NoProposalWith(name) => {
                say!(language, "no-challenge-with", name = &*tidy(name))
            }
            Refusal::WhichProposal(accepts, others) => {
                let command = if *accepts { "accept" } else { "refuse" };
                let typed = |it: &Person| Line::code(&format!("!{command} {}", it.tidy_name()));
                say!(
                    language,
                    "which-challenge",
                    choices = language.one_of(others.iter().take(MOST_NAMES).map(typed))
                )
            }
            Refusal::NoSuchMember(name) => say!(language, "no-such-member", name = &*tidy(name)),
            Refusal::AmbiguousName(name, ids) => {
                let ids = language.one_of(ids.iter().map(|id| Line::code(id)));
                say!(language, "ambiguous-name", name = &*tidy(name), ids = ids)
            }
            Refusal::DuelNeedsOne => say!(language, "duel-needs-one"),
            Refusal::DuelLength => say!(language, "duel-length", most = MOST_GAMES),
            Refusal::DuelUnderWay => say!(language, "duel-under-way"),
            Refusal::NoProposal => say!(language, "no-challenge"),
            Refusal::NotTheirsToAnswer => say!(language, "not-theirs-to-answer"),
            Refusal::TableIsKept => say!(language, "reserved"),
            Refusal::Denied(Denial { reason, name, number }) => {
                say!(
                    language,
                    format!("denied-{}", <&str>::from(reason)),
                    name = &**name,
                    number = *number
                )
            }
            Refusal::Plan(error) => plan_error(language, error),
            Refusal::TooManyNames(most) => say!(language, "too-many-names", most = *most),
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

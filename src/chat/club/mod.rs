//! Speaks for a club, in the language of the room that it speaks in.

pub(super) mod careers;
pub(super) mod contests;
pub(super) mod standings;
pub(super) mod tables;

use super::{Surroundings, Voice, answer, name_of, tell};
use crate::club::{
    MOST_ENTRANTS, MOST_GAMES, MOST_NAMES, MOST_READERS, MOST_ROUNDS, MOST_TABLES,
    MOST_TABLES_EACH, Refusal, Reply,
};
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
            Reply::Text(to, on) => tell(language, to, say!(language, "text-set", on = *on)),
            Reply::Admitted(guest) => {
                answer(vec![say!(language, "admitted", name = self.person(guest))])
            }
            Reply::Ratings(careers) => answer(careers::ratings(language, careers)),
            Reply::Stats(profiles, careers) => careers::profiles(language, profiles, careers),
            Reply::Versus { who, wins: [won, lost], games } => {
                let [one, other] = who.each_ref().map(|who| Line::text(&name_of(language, who)));
                answer(vec![say!(
                    language,
                    "versus",
                    one = one,
                    other = other,
                    won = *won,
                    lost = *lost,
                    games = *games
                )])
            }
            Reply::Challenged(duel) => self.challenge(duel),
            Reply::ChallengeRefused(duel) => {
                news(say!(language, "challenge-refused", names = self.people(&duel.players)))
            }
            Reply::DuelEnded(duel, winner) => news(self.duel_ended(duel, *winner)),
            Reply::EntriesOpen(runner, tournament) => self.entries_open(runner, tournament),
            Reply::Entered(person, count) => {
                news(say!(language, "entered", name = self.person(person), count = *count))
            }
            Reply::Withdrew(person) => news(say!(language, "withdrew", name = self.person(person))),
            Reply::Round(tournament) => self.round(tournament),
            Reply::Standings(tournament) => standings::post(language, tournament),
            Reply::TournamentStopped(by) => {
                news(say!(language, "tournament-stopped", name = self.person(by)))
            }
            Reply::Decided { by, winner, loser } => {
                let [by, winner, loser] = [by, winner, loser].map(|person| self.person(person));
                news(say!(language, "decided", name = by, winner = winner, loser = loser))
            }
            Reply::Walkover(players, winner) => news(self.walkover(players, *winner)),
            Reply::Awaiting(fixture) => news(self.awaiting(fixture)),
            Reply::Summons(absent, left) => self.summons(absent, *left),
            Reply::Games { of, games } => answer(self.games(of, games)),
            Reply::Record(table) => Voice::new(table).record()?,
            Reply::Study(told, key) => self.study(told, key.as_deref())?,
            Reply::Tables { listings, waiting } => answer(self.tables(listings, waiting)),
            Reply::Ready(party) => news(say!(
                language,
                "table-ready",
                names = self.people(party),
                link = self.link(self.around.room)
            )),
            Reply::Hindered(task_error) => news(self.task_error(task_error)),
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
            Refusal::TooManyReaders => say!(language, "too-many-readers", most = MOST_READERS),
            Refusal::NoSuchMember(name) => say!(language, "no-such-member", name = &*tidy(name)),
            Refusal::AmbiguousName(name, ids) => {
                let ids = language.one_of(ids.iter().map(|id| Line::code(id)));
                say!(language, "ambiguous-name", name = &*tidy(name), ids = ids)
            }
            Refusal::DuelNeedsOne => say!(language, "duel-needs-one"),
            Refusal::DuelLength => say!(language, "duel-length", most = MOST_GAMES),
            Refusal::DuelUnderWay => say!(language, "duel-under-way"),
            Refusal::NoChallenge => say!(language, "no-challenge"),
            Refusal::NoTournament => say!(language, "no-tournament"),
            Refusal::TournamentUnderWay => say!(language, "tournament-under-way"),
            Refusal::TournamentFull => say!(language, "tournament-full", most = MOST_ENTRANTS),
            Refusal::Rounds => say!(language, "wrong-rounds", most = MOST_ROUNDS),
            Refusal::EntriesClosed => say!(language, "entries-closed"),
            Refusal::AlreadyEntered => say!(language, "already-entered"),
            Refusal::NotEntered => say!(language, "not-entered"),
            Refusal::NotRunner => say!(language, "not-runner"),
            Refusal::TooFewEntrants => say!(language, "too-few-entrants"),
            Refusal::NoOpenGame => say!(language, "no-open-game"),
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

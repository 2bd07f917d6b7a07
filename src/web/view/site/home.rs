//! What is one reader's own: who they are, what waits for them, and what they can do.

use serde::Serialize;

use super::club::{TableRow, TournamentRow, is_at, tables, tournament_row};
use super::pairing::{PairingView, Pairings};
use super::{Named, Reader};
use crate::chat::competition::{Teller, scoreline};
use crate::chat::terms;
use crate::club::competition::{Meeting, Status};
use crate::club::{Club, Code, Competition, Listing, Proposal, Role, Session, Subject};
use crate::room::Overview;
use crate::table::Person;
use crate::web::view::you::{self, Waiting};
use crate::web::view::{Runs, lines};
use crate::words::{Language, fold, say};

/// On every page of a club.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Me {
    /// None unless the browser moves for a member.
    member: Option<Named>,
    /// Whether everyone plays at one screen, and nobody signs in.
    is_shared: bool,
    code: Option<you::Code>,
    unlinked: Option<Runs>,
    waiting: Vec<Waiting>,
    /// For the tournament that the page is about.
    offers: Vec<Command>,
}

/// A button: its word, and what it says as if in the room.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Command {
    word: &'static str,
    say: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Home {
    tables: Vec<TableRow>,
    proposals: Vec<Challenge>,
    appointments: Vec<Appointment>,
    /// Those that they are in, or can enter.
    tournaments: Vec<Entry>,
    /// The other members.
    members: Vec<Named>,
    /// For a moderator: the name and the code of each who asks to be a member.
    applications: Vec<(String, String)>,
}

/// Anything that waits for someone's consent.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Challenge {
    number: u32,
    text: String,
    /// In RFC 3339.
    time: Option<String>,
    terms: Vec<Runs>,
    answers: Vec<Command>,
}

/// A pairing of theirs that has no result yet.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Appointment {
    /// None for a duel that is no part of one.
    tournament: Option<u32>,
    occasion: String,
    pairing: PairingView,
    /// When its round ends, in RFC 3339.
    closes: Option<String>,
    /// What goes before a time, if they may propose one.
    schedule: Option<String>,
    lineup: Option<Lineup>,
    offers: Vec<Command>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Lineup {
    /// What goes before the ids.
    say: String,
    squad: Vec<Named>,
    size: usize,
    /// The ids of the one that they have given.
    given: Vec<String>,
    due: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Entry {
    #[serde(flatten)]
    tournament: TournamentRow,
    offers: Vec<Command>,
}

fn member(session: &Session) -> Option<&Person> {
    session.person.as_ref().filter(|_| session.role >= Role::Member)
}

fn named(person: &Person) -> Named {
    Named { name: person.tidy_name(), id: Some(person.id.clone()) }
}

pub fn me(language: Language, session: &Session, offers: Vec<Command>, is_shared: bool) -> Me {
    Me {
        member: member(session).map(named),
        is_shared,
        code: you::code(session),
        unlinked: you::unlinked(language, session),
        waiting: you::waiting(language, session, None),
        offers,
    }
}

pub fn offers(tournament: &Competition, session: &Session) -> Vec<Command> {
    let Some((me, number)) = member(session).zip(tournament.number) else { return Vec::new() };
    let (plan, is_waiting) = (&tournament.plan, tournament.status == Status::Entries);
    let (seed, is_public) = (plan.seed_of(&me.id), tournament.public_key.is_some());
    let can_enter = is_waiting && tournament.takes_entries && seed.is_none();
    let is_in = tournament.is_active()
        && seed
            .is_some_and(|it| plan.stages.iter().all(|stage| !stage.withdrawn.contains_key(&it)));
    let is_referee =
        session.role == Role::Moderator || tournament.referees.iter().any(|it| it.id == me.id);
    let all = [
        ("enter", "enter", can_enter && plan.boards.is_none()),
        ("enter-team", "team", can_enter && plan.boards.is_some()),
        ("step-out", "withdraw", is_in),
        ("begin", "tournament start", is_referee && is_waiting),
        ("publish", "tournament public", is_referee && !is_public),
        ("unpublish", "tournament private", is_referee && is_public),
    ];
    all.into_iter()
        .filter(|it| it.2)
        .map(|(word, say, _)| Command { word, say: format!("{say} #{number}") })
        .collect()
}

/// None unless the browser moves for a member.
pub fn home(
    language: Language,
    session: &Session,
    club: &Club,
    overview: &Overview,
    listings: &[Listing],
    applications: &[Code],
) -> Option<Home> {
    let me = member(session)?;
    let running = || club.competitions.iter().filter(|it| it.is_active());
    let mut meetings: Vec<(&Competition, &Meeting)> = Vec::new();
    for competition in running() {
        let seed = competition.plan.seed_of(&me.id);
        let own = competition
            .meetings
            .iter()
            .filter(|it| seed.is_some_and(|seed| it.key.sides.contains(&seed)));
        meetings.extend(own.map(|it| (&**competition, it)));
    }
    meetings.sort_by_key(|(_, it)| (!it.is_on, it.time.is_none(), it.time));
    let entry = |tournament: &Competition| {
        let mut offers = offers(tournament, session);
        let is_theirs = tournament.people().any(|id| id == me.id);
        offers.retain(|it| it.word.starts_with("enter"));
        (is_theirs || !offers.is_empty())
            .then(|| Entry { tournament: tournament_row(language, tournament), offers })
    };
    let mut members: Vec<Named> = overview
        .members
        .iter()
        .filter(|it| it.person.id != me.id)
        .map(|it| named(&it.person))
        .collect();
    members.sort_by_cached_key(|it| fold(&it.name));
    let applications = applications.iter().filter(|_| session.role == Role::Moderator);
    let proposals = club.proposals.iter().filter(|it| it.has(&me.id) || it.rival.is_none());
    Some(Home {
        tables: tables(language, listings.iter().filter(|it| is_at(it, &me.id)), Some(&me.id)),
        proposals: proposals.map(|it| challenge(language, club, it, me)).collect(),
        appointments: meetings
            .into_iter()
            .map(|(competition, it)| appointment(language, competition, it, me))
            .collect(),
        tournaments: running().filter(|it| !it.is_duel()).filter_map(|it| entry(it)).collect(),
        members,
        applications: applications
            .filter_map(|it| Some((it.guest.clone()?, it.text.clone())))
            .collect(),
    })
}

fn challenge(language: Language, club: &Club, proposal: &Proposal, me: &Person) -> Challenge {
    let about = club.competitions.iter().find(|it| Some(it.id) == proposal.subject.competition());
    let title = about.map(|it| Teller::new(language, it).name_alone());
    let (own, open) = (proposal.from.id == me.id, proposal.rival.is_none());
    let name = &*proposal.rival.as_ref().filter(|_| own).unwrap_or(&proposal.from).tidy_name();
    let (mut time, mut rules) = (None, Vec::new());
    let text = match &proposal.subject {
        Subject::Duel { best_of, options } => {
            rules = terms(language, *options, None);
            let id = if open { "site-open-challenge" } else { "site-challenge" };
            say!(language, id, own = own, name = name, games = *best_of)
        }
        Subject::Time { at, .. } => {
            time = at.map(|at| at.to_string());
            say!(
                language,
                if at.is_some() { "site-time" } else { "site-now" },
                own = own,
                name = name
            )
        }
        Subject::Result { entry, .. } => {
            say!(
                language,
                "site-report",
                own = own,
                name = name,
                result = scoreline(&entry.names, &entry.duels),
                round = entry.key.round
            )
        }
        Subject::Stop { .. } => say!(language, "site-stop"),
    };
    let answers =
        [("accept", "accept", true), (if own { "withdraw" } else { "refuse" }, "refuse", false)];
    Challenge {
        number: proposal.number,
        text: crate::words::Line::join(title.into_iter().chain([text]), " · ").plain(),
        time,
        terms: lines(rules.into_iter().take(1)),
        answers: answers
            .into_iter()
            .filter(|it| proposal.takes_answer(&me.id, it.2))
            .map(|(word, say, _)| Command { word, say: say.into() })
            .collect(),
    }
}

fn appointment(
    language: Language,
    competition: &Competition,
    meeting: &Meeting,
    me: &Person,
) -> Appointment {
    let (plan, key, number) = (&competition.plan, meeting.key, competition.number);
    let side = usize::from(!plan.entrants[key.sides[0]].has(&me.id));
    let (own, rival) = (&plan.entrants[key.sides[side]], &plan.entrants[key.sides[1 - side]]);
    let is_captain = own.captain().is_some_and(|it| it.id == me.id);
    let schedule = number.zip(rival.captain()).filter(|_| is_captain && !meeting.is_on);
    let is_due =
        competition.lineup_due(&me.id).is_some_and(|it| competition.meetings[it.0].key == key);
    let lineup = number.filter(|_| is_due).map(|number| Lineup {
        say: format!("lineup #{number}"),
        squad: own.members().map(named).collect(),
        size: own.members().count().min(plan.boards.unwrap_or(1) as usize),
        given: meeting.lineups[side].iter().map(|it| it.id.clone()).collect(),
        due: meeting.lineups_due.map(|at| at.to_string()),
    });
    let title = number.map(|_| Teller::new(language, competition).name_alone());
    let occasion = say!(
        language,
        "site-occasion",
        duel = number.is_none(),
        title = title.unwrap_or_default(),
        round = key.round,
        games = meeting.best_of
    );
    let call_off = (number.is_none() && !meeting.has_begun())
        .then(|| Command { word: "call-off", say: "withdraw".into() });
    Appointment {
        tournament: number,
        occasion: occasion.plain(),
        pairing: Pairings { language, competition, reader: Reader::Club }.under_way(meeting),
        closes: competition
            .window
            .filter(|it| !it.is_over && !meeting.is_overdue)
            .map(|it| it.closes.to_string()),
        schedule: schedule.map(|(number, rival)| format!("schedule #{number} {}", rival.id)),
        lineup,
        offers: call_off.into_iter().collect(),
    }
}

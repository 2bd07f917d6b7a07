//! Server-sent events. Each `view` is whole, so a page that was away needs only the next one.

use super::act;
use crate::club::{Call, Session, TableNumber};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::watch;

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::value::RawValue;
use tokio::time::{Instant, timeout};

use super::audience::{Audience, serialised};
use super::browser::Browser;
use super::listen::{Connection, Kept};
use super::view::you::ClubNow;
use super::{Site, Visit, files, view};
use crate::table::{Person, Table, Time};
use crate::words::{Language, say};

/// Lets a page tell a quiet table from a dead connection.
const PULSE: Duration = Duration::from_secs(15);
/// How soon a page learns that the bot's clock has stopped, or runs again.
const CLOCK_CHECK: Duration = Duration::from_secs(1);

/// The bot's clock, in milliseconds. It stands still while the homeserver is out of reach.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pulse {
    now: Time,
    running: bool,
}

/// Its parts are serialised beforehand, to be shared and compared.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View<'a> {
    #[serde(flatten)]
    pulse: Pulse,
    #[cfg_attr(test, ts(as = "view::TableView"))]
    table: &'a RawValue,
    #[cfg_attr(test, ts(as = "view::you::You"))]
    you: &'a RawValue,
}

pub async fn open(
    State(site): State<Arc<Site>>,
    Extension(connection): Extension<Connection>,
    mut visit: Visit,
) -> Response {
    let Some(audience) = site.audiences.join(&visit.key) else {
        let reason = say!(visit.table().language(), "page-crowded").plain();
        return (StatusCode::SERVICE_UNAVAILABLE, reason).into_response();
    };
    let sessions = visit.club_reader.watch_sessions();
    let Ok(known) = visit.browser().await else {
        return act::unsaved(visit.table().language()).into_response();
    };
    let (browser, session) = known.unwrap_or_else(|| (Browser::new(), Session::default()));
    let cookie = visit.cookies.for_table(&browser, site.settings);
    visit.view.mark_changed();
    let page = Page {
        site,
        visit,
        browser,
        session,
        sessions,
        is_session_stale: false,
        noted: Vec::new(),
        audience,
        language: None,
        shown: None,
        was_running: true,
        _kept: connection.keep(),
    };
    let events =
        futures_util::stream::unfold(page, async |mut page| Some((page.next().await?, page)));
    // Or nginx would hold events back.
    let unbuffered = [("x-accel-buffering", "no"), ("cache-control", "no-store, no-transform")];
    (cookie, unbuffered, Sse::new(events)).into_response()
}

struct Page {
    site: Arc<Site>,
    visit: Visit,
    browser: Browser,
    session: Session,
    sessions: watch::Receiver<()>,
    is_session_stale: bool,
    /// The calls to other tables that they know this page to have shown.
    noted: Vec<(TableNumber, u32)>,
    audience: Arc<Audience>,
    language: Option<Language>,
    shown: Option<Shown>,
    /// What the page last heard of the clock.
    was_running: bool,
    _kept: Kept,
}

/// The parts of the last view.
struct Shown {
    table: Arc<RawValue>,
    you: Arc<RawValue>,
}

impl Page {
    async fn next(&mut self) -> Option<Result<Event, axum::Error>> {
        let began = Instant::now();
        while began.elapsed() < PULSE {
            let has_clock = self.visit.table().clock_ends().is_some();
            if let Ok(event) =
                timeout(if has_clock { CLOCK_CHECK } else { PULSE }, self.change()).await
            {
                return event;
            } else if self.site.rooms.clock().is_running() != self.was_running {
                break;
            }
        }
        Some(Event::default().event("pulse").json_data(self.pulse()))
    }

    async fn change(&mut self) -> Option<Result<Event, axum::Error>> {
        loop {
            tokio::select! {
                            changed = self.visit.view.changed() => changed.ok()?,
                            changed = self.visit.room_state.changed() => changed.ok()?,
            changed = self.visit.club_state.changed() => changed.ok()?,
            changed = self.sessions.changed() => changed.ok().map(|()| self.is_session_stale = true)?,
                        }
            // The wait for the ratings may be cut short, and the change must not be lost with it.
            self.visit.view.mark_changed();
            if self.is_session_stale {
                self.session = self.visit.club_reader.session(&self.browser.0).await.ok()?;
                self.is_session_stale = false;
            }
            let (club, room_state) = (self.visit.club(), self.visit.room_state.borrow().clone());
            // A moderator has had the address replaced.
            room_state.web_key.as_ref().filter(|&key| *key == self.visit.key)?;
            let ratings = self.audience.ratings(&club, &self.visit.club_reader).await.ok()?;
            let table = self.visit.view.borrow_and_update().clone();
            if self.language.replace(table.language()) != Some(table.language()) {
                self.visit.view.mark_changed();
                let words = view::words(table.language(), files::version());
                return Some(Event::default().event("words").json_data(words));
            }
            let (number, call) = (self.visit.club_reader.number(), room_state.call());
            let now = ClubNow { session: &self.session, number, call, careers: &ratings.careers };
            let you = serialised(&view::you(&table, &now, self.site.settings));
            self.note_seen(&table, self.session.person.as_ref());
            self.note_called(call);
            let table = self.audience.view_of(table, ratings);
            let before = self.shown.replace(Shown { table: table.clone(), you: you.clone() });
            if before.is_none_or(|it| it.table.get() != table.get() || it.you.get() != you.get()) {
                let view = View { pulse: self.pulse(), table: &table, you: &you };
                return Some(Event::default().event("view").json_data(view));
            }
        }
    }

    /// A turn's clock starts when it reaches its player's page, if the room has not had it sooner.
    fn note_seen(&self, table: &Table, reader: Option<&Person>) {
        if let Some(reader) = reader.filter(|reader| table.is_unseen_by(&reader.id)) {
            let (room, turn_id, id) =
                (self.visit.club_reader.table.clone(), table.turn_id(), reader.id.clone());
            self.site.rooms.spawn(async move { drop(room.note_seen(turn_id, id).await) });
        }
    }

    /// A player's wait begins when a page of theirs shows the call.
    fn note_called(&mut self, here: Option<&Call>) {
        let Some(Person { id, .. }) = &self.session.person else { return };
        let number = self.visit.club_reader.number();
        let mut calls = self.session.calls.clone();
        calls.retain(|call| call.0 != number && !self.noted.contains(call));
        calls.extend(
            here.filter(|it| it.is_uncalled(id)).map(|it| (number, it.fixture.contest.fixture)),
        );
        self.noted.clone_from(&self.session.calls);
        for call in calls {
            let (club_reader, id) = (self.visit.club_reader.clone(), id.clone());
            self.site.rooms.spawn(async move { drop(club_reader.note_called(call, id).await) });
        }
    }

    fn pulse(&mut self) -> Pulse {
        let clock = self.site.rooms.clock();
        self.was_running = clock.is_running();
        Pulse { now: clock.now(), running: self.was_running }
    }
}

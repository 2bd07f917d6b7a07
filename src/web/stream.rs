//! Server-sent events. Each `view` is whole, so a page that was away needs only the next one.

use std::sync::Arc;
use std::time::Duration;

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
const GLANCE: Duration = Duration::from_secs(1);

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
    let browser = visit.browser().unwrap_or_else(Browser::new);
    let cookie = visit.cookies.for_table(&browser, site.settings);
    visit.view.mark_changed();
    let page = Page {
        site,
        visit,
        browser,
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
            if let Ok(event) = timeout(if has_clock { GLANCE } else { PULSE }, self.change()).await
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
            }
            // The wait for the ratings may be cut short, and the change must not be lost with it.
            self.visit.view.mark_changed();
            let club = self.visit.club();
            let ratings = self.audience.ratings(&club, &self.visit.club_reader).await.ok()?;
            let table = self.visit.view.borrow_and_update().clone();
            if self.language.replace(table.language()) != Some(table.language()) {
                self.visit.view.mark_changed();
                let words = view::words(table.language(), files::version());
                return Some(Event::default().event("words").json_data(words));
            }
            let number = self.visit.club_reader.number();
            let now = ClubNow { links: &club.links, number, careers: &ratings.careers };
            let you = serialised(&view::you(&table, &now, self.site.settings, &self.browser));
            self.note_seen(&table, club.links.person(&self.browser.0, number));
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
            let (room, stamp, id) =
                (self.visit.club_reader.table.clone(), table.stamp(), reader.id.clone());
            self.site.rooms.spawn(async move { drop(room.note_seen(stamp, id).await) });
        }
    }

    fn pulse(&mut self) -> Pulse {
        let clock = self.site.rooms.clock();
        self.was_running = clock.is_running();
        Pulse { now: clock.now(), running: self.was_running }
    }
}

//! Server-sent events. Each `view` is whole, so a page that was away needs only the next one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use tokio::time::{Instant, timeout};

use super::browser::Browser;
use super::listen::{Connection, Kept};
use super::{Site, Visit, files, limits, view};
use crate::club::Career;
use crate::table::{Table, Time};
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

fn serialised(part: &impl Serialize) -> Arc<RawValue> {
    to_raw_value(part).expect("a view's maps have text for keys").into()
}

/// By the table's key.
#[derive(Default)]
pub struct Audiences(Mutex<HashMap<String, Weak<Audience>>>);

/// The open pages of one table, each of which holds it once. They share the work of a view.
#[derive(Default)]
struct Audience(Mutex<Option<(Arc<Table>, u32, Arc<RawValue>)>>);

impl Audiences {
    /// None if there is no place left.
    fn join(&self, key: &str) -> Option<Arc<Audience>> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|_, audience| audience.strong_count() > 0);
        let here = all.get(key).map_or(0, Weak::strong_count);
        let everywhere: usize = all.values().map(Weak::strong_count).sum();
        if here >= limits::PAGES_A_TABLE || everywhere >= limits::PAGES {
            return None;
        }
        let audience = all.get(key).and_then(Weak::upgrade).unwrap_or_default();
        all.insert(key.to_owned(), Arc::downgrade(&audience));
        Some(audience)
    }
}

impl Audience {
    fn view_of(&self, table: &Arc<Table>, (ended, careers): &(u32, Vec<Career>)) -> Arc<RawValue> {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(of, after, _)| !Arc::ptr_eq(of, table) || after != ended);
        last.get_or_insert_with(|| {
            (table.clone(), *ended, serialised(&view::table(table, careers)))
        })
        .2
        .clone()
    }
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
    // Not with the page: a strict cookie is not sent on arrival from a chat, and would be replaced.
    let browser = visit.browser.take().unwrap_or_else(Browser::new);
    let cookie = browser.cookie(site.settings);
    visit.view.mark_changed();
    let page = Page {
        site,
        visit,
        browser,
        audience,
        language: None,
        shown: None,
        careers: None,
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
    /// The table's part of the last view, and the browser's.
    shown: Option<(Arc<RawValue>, Arc<RawValue>)>,
    /// After so many games.
    careers: Option<(u32, Vec<Career>)>,
    /// What the page last heard of the clock.
    was_running: bool,
    _kept: Kept,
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
                changed = self.visit.venue.changed() => changed.ok()?,
            }
            let club = self.visit.club();
            if self.careers.as_ref().is_none_or(|(ended, _)| *ended != club.games_ended) {
                // This wait may be cut short, and the change must not be lost with it.
                self.visit.view.mark_changed();
                self.careers = Some((club.games_ended, self.visit.premises.careers().await.ok()?));
            }
            let table = self.visit.view.borrow_and_update().clone();
            if self.language.replace(table.language()) != Some(table.language()) {
                self.visit.view.mark_changed();
                let words = view::words(table.language(), files::version());
                return Some(Event::default().event("words").json_data(words));
            }
            let (careers, number) = (self.careers.as_ref()?, self.visit.premises.number());
            let now = view::you::ClubNow { links: &club.links, number, careers: &careers.1 };
            let you = serialised(&view::you(&table, &now, self.site.settings, &self.browser));
            let table = self.audience.view_of(&table, careers);
            let before = self.shown.replace((table.clone(), you.clone()));
            if before.is_none_or(|it| (it.0.get(), it.1.get()) != (table.get(), you.get())) {
                let view = View { pulse: self.pulse(), table: &table, you: &you };
                return Some(Event::default().event("view").json_data(view));
            }
        }
    }

    fn pulse(&mut self) -> Pulse {
        let clock = self.site.rooms.clock();
        self.was_running = clock.is_running();
        Pulse { now: clock.now(), running: self.was_running }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pages_of_all_tables_share_one_limit() {
        let audiences = Audiences::default();
        let open = |number: usize| audiences.join(&(number % 100).to_string());
        let mut pages: Vec<_> = (0..limits::PAGES).map(|number| open(number).unwrap()).collect();
        assert!(audiences.join("another").is_none());
        pages.pop();
        assert!(audiences.join("another").is_some());
    }
}

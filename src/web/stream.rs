//! Server-sent events. Each `view` is whole, so a page that was away needs only the next one.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use tokio::time::timeout;

use super::browser::Browser;
use super::{Site, Visit, files, limits, view};
use crate::table::Table;
use crate::words::{Language, say};

/// Lets a page tell a quiet table from a dead connection.
const PULSE: Duration = Duration::from_secs(15);

/// By the table's key.
#[derive(Default)]
pub struct Audiences(Mutex<HashMap<String, Weak<Audience>>>);

/// The open pages of one table, each of which holds it once. They share the work of a view.
#[derive(Default)]
struct Audience(Mutex<Option<(Arc<Table>, Arc<str>)>>);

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
    fn view_of(&self, table: &Arc<Table>) -> Arc<str> {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(of, _)| !Arc::ptr_eq(of, table));
        last.get_or_insert_with(|| (table.clone(), view::table(table).to_string().into())).1.clone()
    }
}

pub async fn open(State(site): State<Arc<Site>>, mut visit: Visit) -> Response {
    let Some(audience) = site.audiences.join(&visit.key) else {
        let reason = say!(visit.table().language(), "page-crowded").plain();
        return (StatusCode::SERVICE_UNAVAILABLE, reason).into_response();
    };
    // Not with the page: a strict cookie is not sent on arrival from a chat, and would be replaced.
    let browser = visit.browser.take().unwrap_or_else(Browser::new);
    let cookie = browser.cookie(site.settings);
    visit.view.mark_changed();
    let page = Page { site, visit, browser, audience, language: None, shown: None };
    let events = futures_util::stream::unfold(page, async |mut page| {
        Some((Ok::<_, Infallible>(page.next().await?), page))
    });
    // Or nginx would hold events back.
    let unbuffered = [("x-accel-buffering", "no"), ("cache-control", "no-store, no-transform")];
    ([(header::SET_COOKIE, cookie)], unbuffered, Sse::new(events)).into_response()
}

struct Page {
    site: Arc<Site>,
    visit: Visit,
    browser: Browser,
    audience: Arc<Audience>,
    language: Option<Language>,
    /// The table's part of the last view, and the browser's.
    shown: Option<(Arc<str>, String)>,
}

impl Page {
    async fn next(&mut self) -> Option<Event> {
        match timeout(PULSE, self.change()).await {
            Ok(event) => event,
            Err(_) => Some(Event::default().event("pulse").data(self.now().to_string())),
        }
    }

    async fn change(&mut self) -> Option<Event> {
        loop {
            self.visit.view.changed().await.ok()?;
            let table = self.visit.view.borrow_and_update().clone();
            if self.language.replace(table.language()) != Some(table.language()) {
                self.visit.view.mark_changed();
                let words = view::words(table.language(), files::version());
                return Some(Event::default().event("words").data(words.to_string()));
            }
            let you = view::you(&table, self.site.settings, &self.browser).to_string();
            let parts = (self.audience.view_of(&table), you);
            if self.shown.as_ref() != Some(&parts) {
                let data =
                    format!(r#"{{"now":{},"table":{},"you":{}}}"#, self.now(), parts.0, parts.1);
                self.shown = Some(parts);
                return Some(Event::default().event("view").data(data));
            }
        }
    }

    fn now(&self) -> u64 {
        self.site.rooms.clock().now().0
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

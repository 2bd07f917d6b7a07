//! The events of a table's page. Each `view` is whole, so a page that was away needs only the next one.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use tokio::time::{Instant, timeout};

use super::act::{self, Refused};
use super::audience::Audience;
use super::browser::Browser;
use super::events::{self, Event, PULSE, Part};
use super::listen::{Connection, Kept};
use super::session::LiveSession;
use super::view::you::ClubNow;
use super::{Site, Visit, files, limits, view};
use crate::table::{Person, Table, Time};
use crate::words::Language;

/// How soon a page learns that the bot's clock has stopped, or runs again.
const CLOCK_CHECK: Duration = Duration::from_secs(1);

/// The bot's clock, in milliseconds. It stands still while the homeserver is out of reach.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pulse {
    now: Time,
    running: bool,
}

pub async fn open(
    State(site): State<Arc<Site>>,
    Extension(connection): Extension<Connection>,
    headers: HeaderMap,
    mut visit: Visit,
) -> Result<Response, Refused> {
    let language = visit.table().language();
    let audience = site
        .audiences
        .join(&visit.key, limits::PAGES_A_TABLE)
        .ok_or_else(|| act::crowded(language))?;
    let known = visit.browser().await.map_err(|_| act::unsaved(language))?;
    let browser = known.map_or_else(Browser::new, |it| it.0);
    let cookie = visit.cookies.for_table(&browser, site.settings);
    visit.view.mark_changed();
    let page = Page {
        session: LiveSession::new(visit.club_reader.clone(), browser),
        site,
        visit,
        audience,
        language: None,
        shown: None,
        was_running: true,
        _kept: connection.keep(),
    };
    let events =
        futures_util::stream::unfold(page, async |mut page| Some((page.next().await?, page)));
    Ok((cookie, events::respond(&headers, events)).into_response())
}

struct Page {
    site: Arc<Site>,
    visit: Visit,
    session: LiveSession,
    audience: Arc<Audience>,
    language: Option<Language>,
    /// The last view's part that is for everyone, and this browser's own.
    shown: Option<[Arc<Part>; 2]>,
    /// What the page last heard of the clock.
    was_running: bool,
    _kept: Kept,
}

impl Page {
    async fn next(&mut self) -> Option<Event> {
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
        Some(Event::new("pulse", Part::of(&self.pulse())))
    }

    async fn change(&mut self) -> Option<Event> {
        loop {
            tokio::select! {
                changed = self.visit.view.changed() => changed.ok()?,
                changed = self.visit.room_state.changed() => changed.ok()?,
                changed = self.visit.club_state.changed() => changed.ok()?,
                () = self.session.changed() => {}
            }
            // The waits that follow may be cut short, and the change must not be lost with them.
            self.visit.view.mark_changed();
            self.session.refresh().await.ok()?;
            let (club, room_state) = (self.visit.club(), self.visit.room_state.borrow().clone());
            // A moderator has had the address replaced.
            room_state.web_key.as_ref().filter(|&key| *key == self.visit.key)?;
            let ratings = self.audience.ratings(&club, &self.visit.club_reader).await.ok()?;
            let table = self.visit.view.borrow_and_update().clone();
            if self.language.replace(table.language()) != Some(table.language()) {
                self.visit.view.mark_changed();
                return Some(Event::new(
                    "words",
                    Part::of(&view::words(table.language(), files::version())),
                ));
            }
            let (number, call, session) =
                (self.visit.club_reader.number(), room_state.call(), &self.session.session);
            let now = ClubNow { session, number, call, careers: &ratings.careers };
            let you = Part::of(&view::you(&table, &now, self.site.settings));
            self.note_seen(&table, session.person.as_ref());
            self.session.note_called(&self.site.rooms, Some((number, call)));
            let parts = [self.audience.view_of(table, ratings), you];
            if self.shown.replace(parts.clone()).as_ref() != Some(&parts) {
                let (Pulse { now, running }, [table, you]) = (self.pulse(), parts);
                let fields = [
                    ("now", Part::of(&now)),
                    ("running", Part::of(&running)),
                    ("table", table),
                    ("you", you),
                ];
                return Some(Event::of_fields("view", fields));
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

    fn pulse(&mut self) -> Pulse {
        let clock = self.site.rooms.clock();
        self.was_running = clock.is_running();
        Pulse { now: clock.now(), running: self.was_running }
    }
}

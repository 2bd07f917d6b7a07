//! The events of one reader's page. The first has every section, and each later one those that
//! have changed, with null for one that has gone.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use futures_util::future::OptionFuture;
use serde::Deserialize;
use tokio::sync::watch;

use super::feed::{Published, Sections, board_section};
use super::{Subject, public_tournament};
use crate::club::Session;
use crate::web::act::{Refused, crowded, refused, unsaved};
use crate::web::audience::Audience;
use crate::web::browser::Browser;
use crate::web::events::{self, Event, PULSE, Part};
use crate::web::listen::{Connection, Kept};
use crate::web::session::LiveSession;
use crate::web::view::site as view;
use crate::web::{Site, Visit, limits};
use crate::words::Language;

#[derive(Deserialize)]
pub struct Address {
    language: Option<Language>,
    before: Option<u32>,
    id: Option<String>,
    number: Option<u32>,
}

pub async fn open(
    State(site): State<Arc<Site>>,
    Extension(connection): Extension<Connection>,
    Path((_, name)): Path<(String, String)>,
    Query(address): Query<Address>,
    headers: HeaderMap,
    visit: Visit,
) -> Result<Response, Refused> {
    let (language, before) = (visit.table().language(), address.before.unwrap_or(u32::MAX));
    let subject = match &*name {
        "home" => Subject::Home,
        "club" => Subject::Club(before),
        "member" => Subject::Member(address.id.unwrap_or_default(), before),
        "insights" => Subject::Insights(address.id.unwrap_or_default()),
        "tournament" => Subject::Tournament(address.number.unwrap_or_default()),
        _ => return Err(refused(StatusCode::NOT_FOUND, language, "page-not-found")),
    };
    let club = format!("club {}", visit.club_reader.club_id());
    let place =
        site.audiences.join(&club, limits::PAGES_A_CLUB).ok_or_else(|| crowded(language))?;
    let browser =
        visit.browser().await.map_err(|_| unsaved(language))?.map_or_else(Browser::new, |it| it.0);
    let feed = site.feeds.follow(&site.rooms, &visit.club_reader, &subject, address.language);
    let own = Some((LiveSession::new(visit.club_reader.clone(), browser), visit));
    Ok(Page { site, subject, feed, own, sent: Sections::new(), _held: (place, connection.keep()) }
        .respond(&headers))
}

pub async fn open_public(
    State(site): State<Arc<Site>>,
    Extension(connection): Extension<Connection>,
    Path(key): Path<String>,
    Query(address): Query<Address>,
    headers: HeaderMap,
) -> Result<Response, Refused> {
    let (club_reader, number) = public_tournament(&site, &key).await?;
    let place = site
        .audiences
        .join("public", limits::PUBLIC_PAGES)
        .ok_or_else(|| crowded(site.settings.language))?;
    let subject = Subject::Public(number, key);
    let feed = site.feeds.follow(&site.rooms, &club_reader, &subject, address.language);
    Ok(Page {
        site,
        subject,
        feed,
        own: None,
        sent: Sections::new(),
        _held: (place, connection.keep()),
    }
    .respond(&headers))
}

struct Page {
    site: Arc<Site>,
    subject: Subject,
    feed: watch::Receiver<Arc<Published>>,
    /// None for a public page.
    own: Option<(LiveSession, Visit)>,
    sent: Sections,
    _held: (Arc<Audience>, Kept),
}

impl Page {
    fn respond(mut self, headers: &HeaderMap) -> Response {
        self.feed.mark_changed();
        let next = async |mut page: Self| {
            let event = tokio::time::timeout(PULSE, page.change()).await;
            Some((event.unwrap_or_else(|_| Some(Event::new("pulse", Part::of(&()))))?, page))
        };
        events::respond(headers, futures_util::stream::unfold(self, next))
    }

    async fn change(&mut self) -> Option<Event> {
        loop {
            let own = OptionFuture::from(self.own.as_mut().map(|it| it.0.changed()));
            tokio::select! {
                changed = self.feed.changed() => changed.ok()?,
                Some(()) = own => {}
            }
            if let Some((session, visit)) = &mut self.own {
                // The wait may be cut short, and the change must not be lost with it.
                self.feed.mark_changed();
                session.refresh().await.ok()?;
                // A moderator has had the address replaced.
                visit.room_state.borrow().web_key.as_ref().filter(|&key| *key == visit.key)?;
                session.note_called(&self.site.rooms, None);
            }
            let published = self.feed.borrow_and_update().clone();
            if published.sections.is_empty() {
                continue;
            }
            let mut sections = published.sections.clone();
            self.own
                .iter()
                .for_each(|(own, _)| self.personalise(&mut sections, &published, &own.session));
            let before = std::mem::replace(&mut self.sent, sections);
            let changed = self.sent.iter().filter(|(name, part)| before.get(*name) != Some(part));
            let gone = before.keys().filter(|name| !self.sent.contains_key(*name));
            let fields: Vec<(&str, _)> = changed
                .map(|(name, part)| (&**name, part.clone()))
                .chain(gone.map(|name| (&**name, Part::of(&()))))
                .collect();
            if !fields.is_empty() {
                return Some(Event::of_fields("sections", fields));
            }
        }
    }

    fn personalise(&self, sections: &mut Sections, published: &Published, session: &Session) {
        let Published { language, club, overview, listings, applications, tournament, .. } =
            published;
        let offers = tournament.as_ref().map(|it| view::offers(it, session)).unwrap_or_default();
        let me = view::me(*language, session, offers, self.site.settings.shared_screen);
        sections.insert("me".into(), Part::of(&me));
        if self.subject == Subject::Home {
            let home = view::home(*language, session, club, overview, listings, applications);
            sections.insert("home".into(), Part::of(&home));
            let id = session.person.as_ref().map(|person| &*person.id);
            for listing in listings.iter().filter(|it| id.is_none_or(|id| !view::is_at(it, id))) {
                sections.remove(&board_section(listing.number));
            }
        }
    }
}

//! The board that can be clicked, and the site round it. The server decides everything, and the page only shows it.

mod act;
mod art;
mod audience;
mod browser;

mod chosen;
mod events;
mod files;
mod limits;
mod listen;
mod look;
mod session;
mod sign_in;
mod site;
mod stream;
mod study;
#[cfg(test)]
mod tests;
mod view;

use crate::club::Session;
use std::sync::Arc;

use audience::Audiences;
use axum::Router;
use axum::extract::{DefaultBodyLimit, FromRequestParts, Path};
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use browser::{Browser, Cookies};
use governor::{DefaultKeyedRateLimiter, RateLimiter};
pub use listen::serve;
use serde::Deserialize;
use tower::limit::GlobalConcurrencyLimitLayer;
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::timeout::TimeoutLayer;

use crate::club::{Club, Role};
use crate::room::{ClubReader, RoomStateView, Rooms, Unsaved, View};
use crate::table::Table;
use crate::words::{Language, say};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

/// Every response has these, unless it sets its own.
const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // The address is a secret.
    (header::REFERRER_POLICY, "no-referrer"),
    (HeaderName::from_static("x-robots-tag"), "noindex"),
    (header::CACHE_CONTROL, "no-store"),
];

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// That of answers which belong to no table.
    pub language: Language,
    /// Whoever has the address moves for every person, with no link.
    pub shared_screen: bool,
    /// Whether browsers reach the board through HTTPS.
    pub https: bool,
}

struct Site {
    rooms: Rooms,
    settings: Settings,
    audiences: Audiences,
    feeds: site::Feeds,
    /// By the table's key.
    codes: DefaultKeyedRateLimiter<String>,
}

pub fn routes(rooms: &Rooms, settings: Settings) -> Router {
    let site = Site {
        rooms: rooms.clone(),
        settings,
        audiences: Audiences::default(),
        feeds: site::Feeds::default(),
        codes: RateLimiter::keyed(limits::CODES),
    };
    let looks = Router::new()
        .route("/record", get(look::record))
        .route("/moves/{count}", get(look::past))
        .route("/moves/{count}/fields", get(look::fields))
        .route("/moves/{count}/at/{x}/{y}", get(look::feature));
    let routes = Router::new()
        .nest("/table/{key}", looks.clone())
        .nest("/table/{key}/games/{game}", looks.route("/", get(look::finished)))
        .route("/table/{key}/portal/{x}/{y}", post(look::portal))
        .route_layer(GlobalConcurrencyLimitLayer::new(limits::REPLAYS))
        .route(
            "/table/{key}",
            get(async |_: Visit| files::page("table", "..", "Bastide")).post(act::introduce),
        )
        // The page's files and its cookie go by its path, which a proxy may have put anywhere.
        .route(
            "/table/{key}/",
            get(async |it: Visit| Redirect::permanent(&format!("../{}", it.key))),
        )
        .route("/table/{key}/events", get(stream::open))
        .route("/table/{key}/code", post(act::offer_code))
        .route("/table/{key}/move", post(act::play))
        .route("/table/{key}/command", post(act::command))
        .merge(study::routes())
        .merge(site::routes())
        .merge(sign_in::routes())
        .route("/files/{version}/assets/{*name}", get(files::asset))
        .route("/files/{version}/art/{*name}", get(art::serve))
        .fallback(async move || not_found(settings.language))
        .layer(CompressionLayer::new())
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, limits::REQUEST_TIME))
        .with_state(Arc::new(site));
    HEADERS.into_iter().fold(routes, |routes, (name, value)| {
        routes.layer(SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value)))
    })
}

/// A request to a table's address.
struct Visit {
    key: String,
    club_reader: ClubReader,
    view: View,
    room_state: RoomStateView,
    club_state: RoomStateView,
    cookies: Cookies,
}

impl Visit {
    fn club(&self) -> Arc<Club> {
        self.club_state.borrow().club().cloned().unwrap_or_default()
    }

    fn table(&self) -> Arc<Table> {
        self.view.borrow().clone()
    }

    /// That of whom this browser moves for.
    async fn role(&self) -> Result<Role, act::Refused> {
        let browser = self.browser().await.map_err(|_| act::unsaved(self.table().language()))?;
        Ok(browser.map(|(_, session)| session.role).unwrap_or_default())
    }

    /// With what the club knows of it. One that moves for someone here goes first.
    async fn browser(&self) -> Result<Option<(Browser, Session)>, Unsaved> {
        let mut first = None;
        for browser in self.cookies.all() {
            let session = self.club_reader.session(&browser.0).await?;
            if session.person.is_some() {
                return Ok(Some((browser.clone(), session)));
            }
            first.get_or_insert((browser.clone(), session));
        }
        Ok(first)
    }
}

impl FromRequestParts<Arc<Site>> for Visit {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Response> {
        #[derive(Deserialize)]
        struct Address {
            key: String,
        }
        let language = site.settings.language;
        let address = Path::<Address>::from_request_parts(parts, site).await;
        let key = address.map_err(|_| not_found(language))?.0.key;
        let unsaved = |_: Unsaved| act::unsaved(language).into_response();
        let club_reader = site.rooms.by_web_key(&key).await.map_err(unsaved)?;
        let club_reader = club_reader.ok_or_else(|| not_found(language))?;
        let view = club_reader.table.watch().await.map_err(unsaved)?;
        let room_state = club_reader.table.watch_room_state().await.map_err(unsaved)?;
        let club_state = club_reader.club.watch_room_state().await.map_err(unsaved)?;
        let cookies = Cookies::of(&parts.headers, club_reader.club_id());
        Ok(Self { key, club_reader, view, room_state, club_state, cookies })
    }
}

fn not_found(language: Language) -> Response {
    (StatusCode::NOT_FOUND, say!(language, "page-not-found").plain()).into_response()
}

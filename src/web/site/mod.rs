//! The pages round the tables: a member's home, the club, a member's record and insights, and a tournament.
//!
//! Each is made of named sections. A [`feed`] works out those that all its readers share, and each
//! reader's [`stream`] adds their own and sends whichever have changed.

mod feed;
mod stream;

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
pub use feed::Feeds;

use super::act::{Refused, refused, unsaved};
use super::{Site, Visit, files, view};
use crate::chat::competition::Teller;
use crate::club::TableNumber;
use crate::room::ClubReader;
use crate::words::say;

/// What a page is about.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Subject {
    Home,
    /// With the games whose numbers are lower than this.
    Club(u32),
    Member(String, u32),
    Insights(String),
    Tournament(u32),
    /// A tournament, by its number and its public key.
    Public(u32, String),
}

pub fn routes() -> Router<Arc<Site>> {
    let pages = ["home", "club", "member", "insights", "tournament"].into_iter();
    pages
        .fold(Router::new(), |routes, name| {
            routes
                .route(
                    &format!("/table/{{key}}/{name}"),
                    get(move |visit, uri| page(visit, uri, name)),
                )
                .route(
                    &format!("/table/{{key}}/{name}/"),
                    get(async move |_: Visit| Redirect::permanent(&format!("../{name}"))),
                )
        })
        .route("/table/{key}/site/{page}", get(stream::open))
        .route("/table/{key}/tables/{number}", get(watch))
        .route("/public/{key}", get(public_page))
        .route("/public/{key}/events", get(stream::open_public))
}

/// They are served at the club's own table, whose address outlasts the others'.
async fn page(visit: Visit, uri: Uri, name: &str) -> Result<Response, Refused> {
    let (club_reader, language) = (&visit.club_reader, visit.table().language());
    let failed = |_| unsaved(language);
    if club_reader.number() != TableNumber::CLUB
        && let Some(key) = club_reader.key_of(TableNumber::CLUB).await.map_err(failed)?
    {
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        return Ok(Redirect::temporary(&format!("../{key}/{name}{query}")).into_response());
    }
    let club =
        view::site::club_name(language, club_reader.club_name().await.map_err(failed)?.as_deref());
    Ok(files::page("site", "../..", &club).into_response())
}

/// Leads to another table's page.
async fn watch(visit: Visit, Path((_, number)): Path<(String, u32)>) -> Result<Response, Refused> {
    let language = visit.table().language();
    Ok(
        match visit.club_reader.key_of(TableNumber(number)).await.map_err(|_| unsaved(language))? {
            Some(key) => Redirect::temporary(&format!("../../{key}")).into_response(),
            None => (StatusCode::NOT_FOUND, say!(language, "page-no-such-table").plain())
                .into_response(),
        },
    )
}

async fn public_tournament(site: &Site, key: &str) -> Result<(ClubReader, u32), Refused> {
    let language = site.settings.language;
    let found = site.rooms.by_public_key(key).await.map_err(|_| unsaved(language))?;
    found.ok_or_else(|| refused(StatusCode::NOT_FOUND, language, "page-not-public"))
}

/// It has the tournament's name in its head, for the previews of chats.
async fn public_page(State(site): State<Arc<Site>>, Path(key): Path<String>) -> Response {
    let titled = async {
        let ((club_reader, number), language) =
            (public_tournament(&site, &key).await?, site.settings.language);
        let found = club_reader.tournament(number).await.map_err(|_| unsaved(language))?;
        let title =
            found.map(|it| Teller::new(language, &it).name_alone().plain()).unwrap_or_default();
        Ok(files::page("site", "..", &view::site::without_ids(&title)))
    };
    titled.await.map_err(Refused::into_text).into_response()
}

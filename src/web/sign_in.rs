//! Signing a browser in by a link that works once, and out again.
//!
//! The token is in the link's fragment, which no preview fetches, and only a press of the page's
//! button uses it.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

use super::act::{Nothing, Refused, refused, unsaved};
use super::browser::{Browser, Cookies};
use super::view::{self, Words};
use super::{Site, Visit, files};
use crate::club::{Role, TableNumber};
use crate::words::say;

pub fn routes() -> Router<Arc<Site>> {
    // It lies beside the tables, so that its cookie is sent to them.
    Router::new()
        .route(
            "/table/sign-in",
            get(async || files::page("sign-in", "..", "Bastide")).post(sign_in),
        )
        .route("/table/{key}/sign-in-link", post(offer))
        .route("/table/{key}/sign-out", post(sign_out))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SigningIn {
    token: String,
    /// False only to ask whom the link is for.
    confirms: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Welcome {
    words: Words,
    club: String,
    question: String,
    /// Where to go, once signed in.
    home: Option<String>,
}

async fn sign_in(
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    Json(SigningIn { token, confirms }): Json<SigningIn>,
) -> Result<Response, Refused> {
    let failed = |_| unsaved(site.settings.language);
    let found = site.rooms.by_sign_in(token).await.map_err(failed)?;
    let (club_reader, link) = found.ok_or_else(|| {
        refused(StatusCode::NOT_FOUND, site.settings.language, "page-sign-in-gone")
    })?;
    let language = club_reader.table.watch().await.map_err(failed)?.borrow().language();
    let mut welcome = Welcome {
        words: view::words(language, files::version()),
        club: view::site::club_name(
            language,
            club_reader.club_name().await.map_err(failed)?.as_deref(),
        ),
        question: say!(language, "page-sign-in-as", name = &*link.person.tidy_name()).plain(),
        home: None,
    };
    if !confirms {
        return Ok(Json(welcome).into_response());
    }
    let cookies = Cookies::of(&headers, club_reader.club_id());
    let browser = cookies.all().next().cloned().unwrap_or_else(Browser::new);
    welcome.home = club_reader
        .key_of(TableNumber::CLUB)
        .await
        .map_err(failed)?
        .map(|key| format!("{key}/home"));
    club_reader.sign_in(link, browser.0.clone()).await.map_err(failed)?;
    Ok((cookies.for_club(&browser, site.settings), Json(welcome)).into_response())
}

/// Gives the token of a link for another browser of the same member.
async fn offer(
    State(site): State<Arc<Site>>,
    visit: Visit,
    Json(Nothing {}): Json<Nothing>,
) -> Result<Json<String>, Refused> {
    let language = visit.table().language();
    let session = visit.browser().await.map_err(|_| unsaved(language))?.map(|it| it.1);
    let member = session.filter(|it| it.role >= Role::Member).and_then(|it| it.person);
    let member =
        member.ok_or_else(|| refused(StatusCode::FORBIDDEN, language, "page-not-linked"))?;
    if site.codes.check_key(&visit.key).is_err() {
        return Err(refused(StatusCode::TOO_MANY_REQUESTS, language, "page-too-often"));
    }
    visit.club_reader.offer_sign_in(member).await.map(Json).map_err(|_| unsaved(language))
}

async fn sign_out(visit: Visit, Json(Nothing {}): Json<Nothing>) -> Result<StatusCode, Refused> {
    let failed = |_| unsaved(visit.table().language());
    if let Some((browser, _)) =
        visit.browser().await.map_err(failed)?.filter(|it| it.1.person.is_some())
    {
        visit.club_reader.sign_out(browser.0).await.map_err(failed)?;
    }
    Ok(StatusCode::NO_CONTENT)
}

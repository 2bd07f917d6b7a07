//! The club's page, which the address of any of its tables opens.

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::act::{Refused, unsaved};
use super::view::{ClubHistory, ClubView};
use super::{Visit, files, limits};
use crate::club::TableNumber;
use crate::words::say;

#[derive(Deserialize)]
pub struct History {
    /// Only the games with a lower number are listed.
    before: Option<u32>,
}

pub async fn view(
    visit: Visit,
    Path(History { before }): Path<History>,
) -> Result<Json<ClubView>, Refused> {
    let (club_reader, language) = (&visit.club_reader, visit.table().language());
    let results = club_reader.results(before.unwrap_or(u32::MAX), limits::GAMES_LISTED);
    let (listings, results, careers) =
        tokio::try_join!(club_reader.listings(), results, club_reader.careers())
            .map_err(|_| unsaved(language))?;
    let tournament = club_reader.tournament(None).await.map_err(|_| unsaved(language))?;
    let books = ClubHistory { here: club_reader.number(), listings, results, careers, tournament };
    Ok(Json(books.view(language, files::version())))
}

/// Leads to another table's page.
pub async fn watch(
    visit: Visit,
    Path((_, number)): Path<(String, u32)>,
) -> Result<Response, Refused> {
    let language = visit.table().language();
    Ok(
        match visit.club_reader.key_of(TableNumber(number)).await.map_err(|_| unsaved(language))? {
            Some(key) => Redirect::temporary(&format!("../../{key}")).into_response(),
            None => (StatusCode::NOT_FOUND, say!(language, "page-no-such-table").plain())
                .into_response(),
        },
    )
}

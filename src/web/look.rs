//! What a page may look up: earlier boards, features and the record.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::act::{Refused, refused, unsaved};
use super::view::{self, Finished, Moment, Overlay, Past, Target};
use super::{Site, Visit, files};
use crate::game::Placement;
use crate::table::Table;

/// The table itself or, if the address names one, a finished game of its club.
pub struct Subject(Arc<Table>);

impl FromRequestParts<Arc<Site>> for Subject {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Response> {
        #[derive(Deserialize)]
        struct Address {
            game: Option<u32>,
        }
        let visit = Visit::from_request_parts(parts, site).await?;
        let language = visit.table().language();
        let missing =
            || refused(StatusCode::NOT_FOUND, language, "page-no-such-game").into_response();
        let address = Path::<Address>::from_request_parts(parts, site).await;
        let Some(number) = address.map_err(|_| missing())?.0.game else {
            return Ok(Self(visit.table()));
        };
        let past = visit.club_reader.past_game(number, language).await;
        let past = past.map_err(|_| unsaved(language).into_response())?;
        Ok(Self(past.ok_or_else(missing)?.into()))
    }
}

#[derive(Deserialize)]
pub struct Moves {
    count: usize,
}

#[derive(Deserialize)]
pub struct Place {
    count: usize,
    x: i16,
    y: i16,
}

pub async fn finished(Subject(table): Subject) -> Json<Finished> {
    Json(view::finished(&table, files::version()))
}

pub async fn past(
    Subject(table): Subject,
    Path(Moves { count }): Path<Moves>,
) -> Result<Json<Past>, Refused> {
    Ok(Json(moment(&table, count)?.past()))
}

pub async fn fields(
    Subject(table): Subject,
    Path(Moves { count }): Path<Moves>,
) -> Result<Json<Overlay>, Refused> {
    Ok(Json(aided(&table, count)?.fields()))
}

pub async fn feature(
    Subject(table): Subject,
    Path(Place { count, x, y }): Path<Place>,
) -> Result<Json<Overlay>, Refused> {
    Ok(Json(aided(&table, count)?.feature_at(x, y)))
}

/// The place at a point of the map, if the portal of the tile in hand could lead there.
pub async fn portal(
    visit: Visit,
    Path((_, x, y)): Path<(String, i16, i16)>,
    Json(placement): Json<Placement>,
) -> Json<Option<Target>> {
    Json(view::portal_target(&visit.table(), placement, x, y))
}

pub async fn record(Subject(table): Subject) -> Result<impl IntoResponse, Refused> {
    let missing = || refused(StatusCode::NOT_FOUND, table.language(), "ui-no-game");
    let table_game = table.table_game().ok_or_else(missing)?;
    let disposition = format!("attachment; filename=\"bastide-{:.8}.json\"", table_game.id());
    Ok(([(header::CONTENT_DISPOSITION, disposition)], Json(table_game.whole_record())))
}

fn moment(table: &Table, moves: usize) -> Result<Moment<'_>, Refused> {
    let missing = || refused(StatusCode::NOT_FOUND, table.language(), "page-no-such-move");
    Moment::after(table, moves).ok_or_else(missing)
}

fn aided(table: &Table, moves: usize) -> Result<Moment<'_>, Refused> {
    let off = || refused(StatusCode::CONFLICT, table.language(), "ui-no-aids");
    Some(moment(table, moves)?).filter(Moment::has_aids).ok_or_else(off)
}

//! What a page may look up: earlier boards, features and the record.

use axum::Json;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;

use super::Visit;
use super::act::{Refused, refused};
use super::view::{Moment, Overlay, Past};
use crate::table::Table;

pub async fn past(
    visit: Visit,
    Path((_, moves)): Path<(String, usize)>,
) -> Result<Json<Past>, Refused> {
    Ok(Json(moment(&visit.table(), moves)?.past()))
}

pub async fn fields(
    visit: Visit,
    Path((_, moves)): Path<(String, usize)>,
) -> Result<Json<Overlay>, Refused> {
    Ok(Json(aided(&visit.table(), moves)?.fields()))
}

pub async fn feature(
    visit: Visit,
    Path((_, moves, x, y)): Path<(String, usize, i16, i16)>,
) -> Result<Json<Overlay>, Refused> {
    Ok(Json(aided(&visit.table(), moves)?.feature_at(x, y)))
}

pub async fn record(visit: Visit) -> Result<impl IntoResponse, Refused> {
    let table = visit.table();
    let missing = || refused(StatusCode::NOT_FOUND, table.language(), "ui-no-game");
    let sitting = table.sitting().ok_or_else(missing)?;
    let disposition = format!("attachment; filename=\"bastide-{:.8}.json\"", sitting.id());
    Ok(([(header::CONTENT_DISPOSITION, disposition)], Json(sitting.record())))
}

fn moment(table: &Table, moves: usize) -> Result<Moment<'_>, Refused> {
    let missing = || refused(StatusCode::NOT_FOUND, table.language(), "page-no-such-move");
    Moment::after(table, moves).ok_or_else(missing)
}

fn aided(table: &Table, moves: usize) -> Result<Moment<'_>, Refused> {
    let off = || refused(StatusCode::CONFLICT, table.language(), "ui-no-aids");
    Some(moment(table, moves)?).filter(Moment::has_aids).ok_or_else(off)
}

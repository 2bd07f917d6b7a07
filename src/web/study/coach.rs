//! What the page of a player's insights sends and asks for, beside its events.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;

use super::{Answered, declined};
use crate::chat::study::coach;
use crate::club::Role;
use crate::club::study::Refusal;
use crate::game::Ties;
use crate::import::{self, ImportError};
use crate::web::act::{refused, sender, unsaved};
use crate::web::view::Told;
use crate::web::{Site, Visit};

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/table/{key}/upload", post(upload))
        .route("/table/{key}/fair-play", get(fair_play))
}

#[derive(Deserialize)]
struct Side {
    /// The sender's, in the file.
    #[serde(default)]
    name: String,
    ties: Option<Ties>,
}

async fn upload(
    State(site): State<Arc<Site>>,
    visit: Visit,
    Query(side): Query<Side>,
    headers: HeaderMap,
    body: Body,
) -> Answered<Told> {
    let (language, from) = (visit.table().language(), sender(&site, &visit, None).await?);
    // No form of another site can send this type.
    let is_file =
        headers.get(header::CONTENT_TYPE).is_some_and(|it| it == "application/octet-stream");
    if !is_file || visit.role().await? < Role::Member {
        return Err(refused(StatusCode::FORBIDDEN, language, "page-not-linked"));
    }
    let too_large = |_| declined(language, &Refusal::Unreadable(ImportError::TooLarge.into()));
    let bytes = to_bytes(body, import::MAX_BYTES).await.map_err(too_large)?;
    let uploaded = visit.club_reader.upload(&from, bytes.into(), (&side.name, side.ties)).await;
    Ok(Json(Told::of(coach::uploaded(language, &uploaded.map_err(|it| declined(language, &it))?))))
}

#[derive(Deserialize)]
struct Player {
    id: String,
}

/// It has no lines for anyone but a referee of that player.
async fn fair_play(
    State(site): State<Arc<Site>>,
    visit: Visit,
    Query(Player { id }): Query<Player>,
) -> Answered<Told> {
    let (language, club_reader) = (visit.table().language(), &visit.club_reader);
    let player = club_reader.student(id).await.map_err(|_| unsaved(language))?;
    let evidence = match sender(&site, &visit, None).await.ok().zip(player) {
        Some((referee, player)) => {
            club_reader.evidence(referee.id, player).await.map_err(|_| unsaved(language))?
        }
        None => None,
    };
    Ok(Json(Told::of(evidence.iter().flat_map(|it| coach::evidence(language, it)))))
}

//! The analysis board. It keeps nothing: a position is all in its address.

mod address;
mod best;
mod coach;
mod editor;
mod layout;
pub mod step;

use std::sync::Arc;

pub use address::Position;
use address::{Address, Puzzle, Studied};
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
pub use layout::{Fault, Layout};
use serde::Deserialize;
use serde_json::json;
use tower::limit::GlobalConcurrencyLimitLayer;

use super::act::{Refused, refused, sender, unsaved};
use super::view::study::{self as view, PositionView, Study, Trials};
use super::{Site, Visit, files, limits};
use crate::club::study::{Day, Refusal};
use crate::game::{Action, Cell, Game};
use crate::room::Status;
use crate::words::Language;

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/table/{key}/study/view", get(overview))
        .route("/table/{key}/study/position", get(position))
        .route("/table/{key}/study/trials", get(trials))
        .route_layer(GlobalConcurrencyLimitLayer::new(limits::REPLAYS))
        // These wait for the one thread that analyses, and must hold up no others.
        .route("/table/{key}/study/best", get(best::open))
        .route("/table/{key}/study/answer", post(answer))
        .merge(coach::routes())
        .merge(editor::routes())
        .route("/table/{key}/study", get(async |_: Visit| files::page("study", "../..", "Bastide")))
}

type Answered<T> = Result<Json<T>, Refused>;

fn declined(language: Language, refusal: &Refusal) -> Refused {
    match refusal {
        Refusal::NoneSet => refused(StatusCode::NOT_FOUND, language, "page-not-your-exercise"),
        _ => Refused::new(StatusCode::CONFLICT, &crate::chat::study::refusal(language, refusal)),
    }
}

/// Refuses a copy of a game that is being played without hints.
async fn check_unguarded(visit: &Visit, game: &Game) -> Result<(), Refused> {
    let language = visit.table().language();
    match visit.club_reader.is_being_played(game.clone()).await.map_err(|_| unsaved(language))? {
        true => Err(refused(StatusCode::CONFLICT, language, "page-being-played")),
        false => Ok(()),
    }
}

/// A refusal comes with the page's words, so that it can offer a way on.
async fn overview(
    State(site): State<Arc<Site>>,
    visit: Visit,
    address: Result<Address, Refused>,
) -> Response {
    let words = || super::view::words(visit.table().language(), files::version());
    match async { study(&site, &visit, address?).await }.await.map_err(Refused::into_text) {
        Ok(study) => study.into_response(),
        Err((status, reason)) => {
            (status, Json(json!({"reason": reason, "words": words()}))).into_response()
        }
    }
}

/// Asking is what starts a review or a problem. The page asks again while that is pending.
async fn study(site: &Site, visit: &Visit, address: Address) -> Answered<Study> {
    let language = visit.table().language();
    let failed = || refused(StatusCode::INTERNAL_SERVER_ERROR, language, "study-failed");
    let study = Study::empty(language, files::version());
    let studied = match address.find(site, visit).await? {
        Status::Ready(studied) => studied,
        Status::Pending(progress) => return Ok(Json(study.pending(language, progress))),
        Status::Failed => return Err(failed()),
    };
    let Studied { table, query, puzzle, is_live, .. } = &studied;
    let (study, game) = (study.of(table, studied.game(), query.clone(), *is_live), studied.game());
    Ok(Json(match puzzle {
        Some(Puzzle::Exercise(exercise)) => study.training(table, exercise),
        Some(Puzzle::Daily(daily_problem, marked)) => {
            let earlier = visit.club_reader.last_problem_before(daily_problem.day).await;
            let may_answer = !studied.is_open && sender(site, visit, None).await.is_ok();
            let earlier = earlier.map_err(|_| unsaved(language))?;
            study.posing(table, daily_problem, *marked, (studied.is_open, may_answer), earlier)
        }
        // A game that goes on would need a new review after every move.
        None if *is_live || game.turns().is_empty() => study,
        None => match visit.club_reader.review(game).await.map_err(|_| unsaved(language))? {
            Status::Ready(report) => study.reviewed(table, report),
            Status::Pending(progress) => study.pending(language, progress),
            Status::Failed => return Err(failed()),
        },
    }))
}

async fn position(
    State(site): State<Arc<Site>>,
    visit: Visit,
    address: Address,
) -> Answered<PositionView> {
    let studied = address.ready(&site, &visit).await?;
    view::position_view(&studied.table, &address.position(&studied)?, studied.is_open)
        .map(Json)
        .ok_or_else(|| studied.no_position())
}

/// Every way to lay the tile in hand on a cell.
async fn trials(
    State(site): State<Arc<Site>>,
    visit: Visit,
    address: Address,
    Query(cell): Query<Cell>,
) -> Answered<Trials> {
    let studied = address.ready(&site, &visit).await?;
    let game = address.position(&studied)?.game;
    view::trials(&studied.table, &game, cell).map(Json).ok_or_else(|| studied.no_position())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Solving {
    step: String,
}

async fn answer(
    State(site): State<Arc<Site>>,
    visit: Visit,
    address: Address,
    Json(Solving { step }): Json<Solving>,
) -> Result<StatusCode, Refused> {
    let (language, from) = (visit.table().language(), sender(&site, &visit, None).await?);
    let studied = address.ready(&site, &visit).await?;
    let action: Option<Action> = step::read(studied.game().state(), &step)
        .filter(|&(tile, _)| tile == studied.game().hand())
        .map(|(_, action)| action);
    let action = action.ok_or_else(|| studied.no_position())?;
    // The same answer may come again, if the first response was lost.
    match studied.puzzle {
        Some(Puzzle::Exercise(exercise)) if exercise.is_set => {
            visit
                .club_reader
                .attempt(from.id, exercise.id, action)
                .await
                .map_err(|it| declined(language, &it))?;
        }
        Some(Puzzle::Exercise(exercise))
            if exercise.attempt.is_some_and(|it| it.action == action) => {}
        Some(Puzzle::Daily(_, Some(marked))) if marked.action == action => {}
        Some(Puzzle::Daily(daily_problem, None)) if daily_problem.day == Day::today() => {
            visit
                .club_reader
                .answer(*daily_problem, from, action)
                .await
                .map_err(|_| unsaved(language))?;
        }
        Some(Puzzle::Daily(_, None)) | None => {
            return Err(refused(StatusCode::CONFLICT, language, "page-problem-over"));
        }
        Some(_) => return Err(refused(StatusCode::CONFLICT, language, "page-answered")),
    }
    Ok(StatusCode::NO_CONTENT)
}

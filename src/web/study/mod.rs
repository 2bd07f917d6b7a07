//! The analysis board. It keeps nothing: a position is all in its address.

mod address;
pub mod step;

use std::sync::Arc;

use address::{Address, Studied};
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use tower::limit::GlobalConcurrencyLimitLayer;

use super::act::{Refused, refused, sender, unsaved};
use super::view::study::{self as view, Candidates, PositionView, Study, Trials};
use super::{Site, Visit, files, limits};
use crate::club::study::Day;
use crate::computer::study::{analyse, analyse_move};
use crate::game::{Action, Cell};
use crate::room::Status;

const CANDIDATES: usize = 5;

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/table/{key}/study/view", get(overview))
        .route("/table/{key}/study/position", get(position))
        .route("/table/{key}/study/trials", get(trials))
        .route("/table/{key}/study/answer", post(answer))
        .route_layer(GlobalConcurrencyLimitLayer::new(limits::REPLAYS))
        // These wait for the one thread that analyses, and must hold up no others.
        .route("/table/{key}/study/best", get(best))
        .route("/table/{key}/study", get(async |_: Visit| files::page("study", "../..", "Bastide")))
}

type Answered<T> = Result<Json<T>, Refused>;

/// Asking is what starts a review or a problem. The page asks again while that is pending.
async fn overview(
    State(site): State<Arc<Site>>,
    visit: Visit,
    address: Address,
) -> Answered<Study> {
    let language = visit.table().language();
    let failed = || refused(StatusCode::INTERNAL_SERVER_ERROR, language, "study-failed");
    let study = Study::empty(language, files::version());
    let studied = match address.find(&site, &visit).await? {
        Status::Ready(studied) => studied,
        Status::Pending(progress) => return Ok(Json(study.pending(language, progress))),
        Status::Failed => return Err(failed()),
    };
    let Studied { table, query, problem, .. } = &studied;
    let (study, game) = (study.of(table, query.clone()), studied.game());
    Ok(Json(match problem {
        Some((daily_problem, marked)) => {
            let earlier = visit.club_reader.last_problem_before(daily_problem.day).await;
            let may_answer = !studied.is_open && sender(&site, &visit, None).await.is_ok();
            let earlier = earlier.map_err(|_| unsaved(language))?;
            study.posing(table, daily_problem, *marked, (studied.is_open, may_answer), earlier)
        }
        // A game that goes on would need a new review after every move.
        None if query.is_empty() || game.turns().is_empty() => study,
        None => match visit.club_reader.review(game).await.map_err(|_| unsaved(language))? {
            Status::Ready(report) => study.reviewed(table, &report),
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
    let (game, played) = address.position(&studied)?;
    view::position_view(&studied.table, &game, played)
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
    let (game, _) = address.position(&studied)?;
    view::trials(&studied.table, &game, cell).map(Json).ok_or_else(|| studied.no_position())
}

async fn best(
    State(site): State<Arc<Site>>,
    visit: Visit,
    address: Address,
) -> Answered<Candidates> {
    let (language, studied) = (visit.table().language(), address.ready(&site, &visit).await?);
    let (game, mut played) = address.position(&studied)?;
    if !studied.is_open {
        return Err(refused(StatusCode::CONFLICT, language, "page-answer-first"));
    }
    // A line can lead to any position, and so to that of a game under way.
    if visit.club_reader.is_being_played(game.clone()).await.map_err(|_| unsaved(language))? {
        return Err(refused(StatusCode::CONFLICT, language, "page-being-played"));
    }
    let found = match &studied.problem {
        Some((daily_problem, marked)) if game == *studied.game() => {
            played = marked.map(|it| it.action);
            let ranking = daily_problem.problem.ranking.iter().enumerate();
            let shown =
                ranking.filter(|(rank, it)| *rank < CANDIDATES || Some(it.action) == played);
            Some(shown.map(|(_, it)| it.clone()).collect())
        }
        _ => {
            let (whole, now, depth) = (studied.game().clone(), game.clone(), site.rooms.depth());
            let think = move || match played {
                // As a review looks at it, so that the two give the same figures.
                Some(_) => analyse_move(&whole, now.turns().len(), depth).plays,
                None => {
                    analyse(now.state(), now.hand(), (CANDIDATES, None), depth.closer(), |_| ())
                }
            };
            visit.club_reader.analyse(think).await
        }
    };
    let shown =
        found.and_then(|it| view::candidates(&studied.table, &game, &it, (CANDIDATES, played)));
    shown
        .map(Json)
        .ok_or_else(|| refused(StatusCode::INTERNAL_SERVER_ERROR, language, "study-failed"))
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
    let Some((daily_problem, _)) =
        studied.problem.filter(|(daily_problem, _)| daily_problem.day == Day::today())
    else {
        return Err(refused(StatusCode::CONFLICT, language, "page-problem-over"));
    };
    match visit
        .club_reader
        .answer(daily_problem, from, action)
        .await
        .map_err(|_| unsaved(language))?
    {
        true => Ok(StatusCode::NO_CONTENT),
        false => Err(refused(StatusCode::CONFLICT, language, "page-answered")),
    }
}

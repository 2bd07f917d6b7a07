//! The board editor. Its position is all in its address, as the analysis board's is.

use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;

use super::layout::{Fault, Layout};
use super::{Answered, check_unguarded};
use crate::chat::Command;
use crate::club::Role;
use crate::computer::Level;
use crate::computer::study::pose;
use crate::game::Game;
use crate::table;
use crate::web::act::{Nothing, Refused, refused, sender, submit, unsaved};
use crate::web::view::Told;
use crate::web::view::study::editor::{self as view, Editor, Judgement};
use crate::web::{Site, Visit, files};
use crate::words::say;

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route(
            "/table/{key}/editor",
            get(async |_: Visit| files::page("editor", "../..", "Bastide")),
        )
        .route("/table/{key}/editor/view", get(overview))
        .route("/table/{key}/editor/check", get(check))
        .route("/table/{key}/editor/play", post(play))
        .route("/table/{key}/editor/problem", post(set_problem))
}

type Asked = Result<Query<Layout>, QueryRejection>;

fn game_of(asked: Asked) -> Result<Game, Fault> {
    asked.map_err(|_| Fault::Unreadable)?.game()
}

/// The game of a position that the computer may be asked about.
async fn sound(visit: &Visit, asked: Asked) -> Result<Game, Refused> {
    let faulty = |fault| {
        Refused::new(
            StatusCode::UNPROCESSABLE_ENTITY,
            &view::fault(visit.table().language(), &fault),
        )
    };
    let game = game_of(asked).map_err(faulty)?;
    check_unguarded(visit, &game).await.map(|()| game)
}

async fn overview(visit: Visit) -> Answered<Editor> {
    let table = visit.table();
    Ok(Json(view::editor(
        table.language(),
        files::version(),
        table.options().rules.set,
        visit.role().await? == Role::Moderator,
    )))
}

async fn check(visit: Visit, asked: Asked) -> Json<Judgement> {
    Json(view::judgement(visit.table().language(), game_of(asked).err()))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opponent {
    level: Level,
}

/// Starts a game from it, at this table.
async fn play(
    State(site): State<Arc<Site>>,
    visit: Visit,
    asked: Asked,
    Json(Opponent { level }): Json<Opponent>,
) -> Result<StatusCode, Refused> {
    let (from, game) = (sender(&site, &visit, None).await?, sound(&visit, asked).await?);
    let mut drawn = game.clone();
    drawn.deal_any(None);
    if drawn.is_finished() {
        return Err(refused(StatusCode::CONFLICT, visit.table().language(), "editor-no-move"));
    }
    let record = game.record(vec![String::new(); game.state().scores().len()]);
    submit(&visit, from, Command::to_move(table::Command::StartFrom(record.into(), level)), None)
        .await
}

async fn set_problem(
    visit: Visit,
    asked: Asked,
    Json(Nothing {}): Json<Nothing>,
) -> Answered<Told> {
    let language = visit.table().language();
    let conflict = |id| refused(StatusCode::CONFLICT, language, id);
    if visit.role().await? != Role::Moderator {
        return Err(refused(StatusCode::FORBIDDEN, language, "editor-not-moderator"));
    }
    let game = sound(&visit, asked).await?;
    game.hand().ok_or_else(|| conflict("editor-no-hand"))?;
    let problem = visit.club_reader.analyse(move |engine| pose(&game, &engine)).await.flatten();
    let day =
        visit.club_reader.queue_problem(problem.ok_or_else(|| conflict("editor-unclear"))?).await;
    let day = day.map_err(|_| unsaved(language))?.ok_or_else(|| conflict("editor-too-many"))?;
    Ok(Json(Told::of([say!(language, "editor-problem-set", date = &*day.date())])))
}

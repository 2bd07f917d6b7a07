//! The page and its scripts, embedded as they are written.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../assets/web/", $name)))),*]
    };
}

pub const PAGE: &str = include_str!("../../assets/web/index.html");
pub const CLUB_PAGE: &str = include_str!("../../assets/web/club.html");
pub const STUDY_PAGE: &str = include_str!("../../assets/web/study.html");

#[rustfmt::skip]
pub const ASSETS: &[(&str, &str)] = embed![
    "page.css", "bar.css", "map.css", "panels.css", "club.css",
    "main.js", "app.js", "bar.js", "camera.js", "dom.js", "draft.js", "keys.js", "lobby.js",
    "map.js", "notices.js", "notify.js", "overlay.js", "panels.js", "players.js", "question.js",
    "replay.js", "server.js", "taps.js", "worker.js", "club.js", "link.js", "clocks.js",
    "dragon.js", "errands.js",
    "study.css", "study.js", "study-chart.js", "study-map.js", "study-panels.js", "study-state.js",
];

pub async fn asset(Path(name): Path<String>) -> Response {
    let kind = if name.ends_with(".css") { "text/css" } else { "text/javascript" };
    match ASSETS.iter().find(|(known, _)| *known == name) {
        Some(&(_, text)) => {
            ([(header::CONTENT_TYPE, format!("{kind}; charset=utf-8"))], text).into_response()
        }
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

/// A page that sees this change has outlived an upgrade, and reloads.
pub fn version() -> &'static str {
    static VERSION: LazyLock<String> = LazyLock::new(|| {
        let mut hasher = DefaultHasher::new();
        (PAGE, CLUB_PAGE, STUDY_PAGE, ASSETS).hash(&mut hasher);
        format!("{:x}", hasher.finish())
    });
    &VERSION
}

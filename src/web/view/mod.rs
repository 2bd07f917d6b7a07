//! What a page is told, already worded. A test writes `assets/web/types.d.ts` from these types.

mod aids;
mod board;
mod call;

mod dragon;
mod features;
mod game;
mod lobby;
mod moment;
pub mod site;
pub mod study;
mod turn;
pub mod you;

use std::collections::BTreeMap;

pub use features::Overlay;
pub use moment::{Moment, Past};
use serde::Serialize;
pub use turn::{Target, portal_target};
pub use you::you;

use crate::chat::{self, Voice};
use crate::club::Career;
use crate::table::{Table, TurnId};
use crate::words::{Language, Line, say};

/// The part that is the same for everyone.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Table"))]
pub struct TableView {
    #[serde(rename = "stamp")]
    turn_id: TurnId,
    rules: Vec<Runs>,
    primer: Vec<Runs>,
    ratings: Vec<Runs>,
    lobby: Option<lobby::Lobby>,
    game: Option<game::GameView>,
}

pub fn table(table: &Table, careers: &[Career]) -> TableView {
    let voice = Voice::new(table);
    TableView {
        turn_id: table.turn_id(),
        rules: lines(voice.in_force()),
        primer: lines(voice.rules()),
        ratings: lines(chat::ratings(table.language(), careers)),
        lobby: (!table.is_playing()).then(|| lobby::lobby(table)),
        game: table.table_game().map(|table_game| game::game(table, table_game)),
    }
}

/// All that a page needs to replay a finished game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Finished {
    words: Words,
    table: TableView,
}

pub fn finished(past: &Table, version: &'static str) -> Finished {
    Finished { words: words(past.language(), version), table: table(past, &[]) }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Words {
    version: &'static str,
    language: &'static str,
    languages: Vec<LanguageChoice>,
    pub words: BTreeMap<&'static str, String>,
}

/// A language, with its name for itself.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LanguageChoice {
    code: &'static str,
    name: String,
}

/// Every message whose id begins with `ui-`. Those take no arguments.
pub fn words(language: Language, version: &'static str) -> Words {
    let ids = language.sources().flat_map(|source| source.lines());
    let ids = ids.filter_map(|line| line.strip_prefix("ui-")?.split(' ').next());
    let named =
        |it: Language| LanguageChoice { code: it.code(), name: say!(it, "page-language").plain() };
    Words {
        version,
        language: language.code(),
        languages: Language::ALL.map(named).into(),
        words: ids.map(|id| (id, say!(language, format!("ui-{id}")).plain())).collect(),
    }
}

/// Runs of text, each with the element that it is in, so that the page never parses markup.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Line"))]
struct Runs(
    #[cfg_attr(test, ts(type = r#"[text: string, element: "b" | "code" | null][]"#))]
    Vec<(String, Option<&'static str>)>,
);

impl From<Line> for Runs {
    fn from(line: Line) -> Self {
        Self(line.spans())
    }
}

/// An answer in words.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Told {
    lines: Vec<Runs>,
}

impl Told {
    pub fn of(all: impl IntoIterator<Item = Line>) -> Self {
        Self { lines: lines(all) }
    }
}

fn lines(all: impl IntoIterator<Item = Line>) -> Vec<Runs> {
    all.into_iter().map(Runs::from).collect()
}

/// A picture, and what it shows for those who cannot see it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Figure {
    art: String,
    label: String,
}

/// In hundredths of a tile.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Point(f64, f64);

impl From<(f64, f64)> for Point {
    fn from((x, y): (f64, f64)) -> Self {
        Self(x, y)
    }
}

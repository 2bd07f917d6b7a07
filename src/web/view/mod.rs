//! What a page is told, already worded. `assets/web/types.d.ts` gives the shapes.

mod aids;
mod board;
mod game;
mod lobby;
mod you;

pub use board::past;
use serde_json::{Map, Value, json};
pub use you::you;

use crate::chat::Voice;
use crate::table::Table;
use crate::words::{Language, Line, say};

/// The part that is the same for everyone.
pub fn table(table: &Table) -> Value {
    let voice = Voice::new(table);
    json!({
        "stamp": table.stamp(),
        "rules": lines(voice.in_force()),
        "ratings": lines(voice.ratings()),
        "lobby": (!table.is_playing()).then(|| lobby::lobby(table)),
        "game": table.sitting().map(|sitting| game::game(table, sitting)),
    })
}

/// Every message whose id begins with `ui-`. Those take no arguments.
pub fn words(language: Language, version: &str) -> Value {
    let ids = language.sources().iter().flat_map(|source| source.lines());
    let ids = ids.filter_map(|line| line.strip_prefix("ui-")?.split(' ').next());
    let word = |id: &str| (id.to_owned(), say!(language, format!("ui-{id}")).plain().into());
    let named =
        |it: Language| json!({"code": it.code(), "name": say!(it, "page-language").plain()});
    json!({
        "version": version,
        "language": language.code(),
        "languages": Language::ALL.map(named),
        "words": ids.map(word).collect::<Map<String, Value>>(),
    })
}

/// As runs of text, so that the page never parses markup.
fn line(line: &Line) -> Value {
    json!(line.spans())
}

fn lines(all: impl IntoIterator<Item = Line>) -> Value {
    all.into_iter().map(|it| line(&it)).collect()
}

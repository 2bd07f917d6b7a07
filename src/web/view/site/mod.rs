//! The sections of the pages round the tables.

mod club;
mod home;
mod insights;
mod live_board;
mod member;
mod pairing;
mod tournament;

pub use club::{club, club_name, is_at, tables};
pub use home::{home, me, offers};
pub use insights::insights;
pub use live_board::live_board;
pub use member::member;
use serde::Serialize;
use serde_json::Value;
pub use tournament::tournament;

/// All that a page may be sent. Besides these, `board-N` is the live board of table `N`.
#[cfg(test)]
#[derive(ts_rs::TS)]
#[ts(optional_fields = nullable, rename_all = "camelCase")]
#[expect(dead_code, reason = "it only gives the page its type")]
pub struct Sections {
    words: Option<super::Words>,
    club_name: Option<String>,
    me: Option<home::Me>,
    home: Option<home::Home>,
    club: Option<club::ClubView>,
    tables: Option<Vec<club::TableRow>>,
    member: Option<member::MemberView>,
    insights: Option<insights::InsightsView>,
    tournament: Option<tournament::TournamentView>,
    board: Option<live_board::LiveBoard>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    Club,
    /// Of a public page.
    Anyone,
}

/// A name, with the id of the member's page that it leads to.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Named {
    name: String,
    id: Option<String>,
}

/// A display name may be a Matrix id, or have one in it.
pub fn without_ids(text: &str) -> String {
    let word = |word: &str| match word
        .split_once('@')
        .and_then(|(before, id)| Some((before, id.split_once(':')?.0)))
    {
        Some((before, user)) => format!("{before}{user}"),
        None => word.into(),
    };
    text.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

/// The same, for every text in a section.
pub fn anonymised(value: Value) -> Value {
    match value {
        Value::String(text) if text.contains('@') => without_ids(&text).into(),
        Value::Array(items) => items.into_iter().map(anonymised).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(key, value)| (key, anonymised(value))).collect()
        }
        other => other,
    }
}

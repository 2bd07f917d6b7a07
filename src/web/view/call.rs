//! The game that a table is kept for, and who is awaited.

use serde::Serialize;

use super::{Runs, lines};
use crate::chat::{self, Voice};
use crate::club::Call;
use crate::table::{Person, Table, Time};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Call"))]
#[serde(rename_all = "camelCase")]
pub struct CallView {
    fixture: u32,
    occasion: String,
    /// The rules and the clock.
    terms: Vec<Runs>,
    players: Vec<CalledPlayer>,
    /// Whether this browser's person has yet to press Ready.
    awaits_you: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CalledPlayer {
    name: String,
    ready: bool,
    /// When they count as absent. None until they have been called.
    until: Option<Time>,
}

pub fn call_view(table: &Table, call: &Call, me: Option<&Person>) -> CallView {
    let language = table.language();
    let players = call.players().map(|(person, it)| CalledPlayer {
        name: person.tidy_name(),
        ready: it.is_ready(),
        until: call.until(it),
    });
    CallView {
        fixture: call.fixture.contest.fixture,
        occasion: chat::occasion(language, &call.fixture.contest).plain(),
        terms: lines(Voice::new(&Table::with(call.fixture.options, language)).in_force()),
        players: players.collect(),
        awaits_you: me.is_some_and(|me| call.needs_page_of(&me.id)),
    }
}

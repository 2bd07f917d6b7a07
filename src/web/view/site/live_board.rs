//! A game in few enough bytes that dozens can be followed at once.

use serde::Serialize;

use crate::chat::Voice;
use crate::game::{Laid, Seat, Standing};
use crate::picture::{anchor, css_colour};
use crate::table::Table;
use crate::words::{Language, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LiveBoard {
    players: Vec<LivePlayer>,
    /// Each one's id, its x and y, and its quarter turns, in the order that they were laid.
    tiles: Vec<(&'static str, i16, i16, u8)>,
    /// Each one's x and y in hundredths of a tile, and its owner.
    pieces: Vec<(i32, i32, Seat)>,
    tiles_left: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct LivePlayer {
    name: String,
    paint: String,
    score: u16,
    is_on_turn: bool,
    /// On a chess clock, the milliseconds that they had when their last turn began or ended.
    time_left: Option<u64>,
}

/// None with no game under way, or with one that is not for the `fixture`.
pub fn live_board(language: Language, table: &Table, fixture: Option<u32>) -> Option<LiveBoard> {
    let table_game = table
        .table_game()
        .filter(|it| fixture.is_none() || it.contest().map(|it| it.fixture) == fixture)?;
    let (state, clocks) = (table_game.game().state(), table_game.clocks(None));
    let scores = if table_game.is_over() { &*state.final_scores() } else { state.scores() };
    let player = |seat: Seat| LivePlayer {
        name: Voice::new(table).name(table_game.player(seat), table_game.players()),
        paint: css_colour(table_game.player(seat).colour),
        score: scores[seat.index()],
        is_on_turn: table_game.decider() == Some(seat),
        time_left: clocks.as_ref().map(|it| it[seat.index()]),
    };
    let tile = |it: &Laid| (it.tile.id(), it.cell.x, it.cell.y, it.rotation as u8);
    let piece = |it: &Standing| {
        let laid = state.at(it.cell)?;
        let (x, y) = anchor(laid.tile, laid.rotation, it.position);
        Some((
            i32::from(it.cell.x) * 100 + x as i32,
            i32::from(it.cell.y) * 100 + y as i32,
            it.seat,
        ))
    };
    Some(LiveBoard {
        players: state.seats().map(player).collect(),
        tiles: state.laid().iter().map(tile).collect(),
        pieces: state.standing().iter().filter_map(piece).collect(),
        tiles_left: say!(
            language,
            "tiles-left",
            count = table_game.tiles_to_come(table_game.game())
        )
        .plain(),
    })
}

//! The tiles left and the score if the game ended now, which a table may turn off.

use serde_json::{Value, json};

use super::{board, lines};
use crate::chat::Voice;
use crate::game::{Expansion, Rotation, Seat, Tile};
use crate::table::{Points, Sitting, Table};
use crate::web::art;

pub fn aids(table: &Table, sitting: &Sitting) -> Value {
    let (game, state) = (sitting.game(), sitting.game().state());
    let in_box = |&tile: &Tile| state.rules().copies(tile) > 0;
    let kind = |tile: Tile| {
        json!({
            "art": art::unlaid_tile(tile, Rotation::R0),
            "label": board::sides(table.language(), tile, Rotation::R0).plain(),
            "count": state.left(tile).saturating_sub(u8::from(game.hand() == Some(tile))),
        })
    };
    let (awards, sources) = (game.awards(), 4 + usize::from(state.rules().has(Expansion::Traders)));
    let rank = |(seat, place): (Seat, usize)| {
        let points = Points::of(seat, &awards);
        json!({"seat": seat, "place": place, "total": points.total(), "parts": points.0[..sources]})
    };
    json!({
        "tiles": Tile::all().filter(in_box).map(kind).collect::<Value>(),
        "holes": state.dead_cells().filter(|_| !sitting.is_over()).collect::<Vec<_>>(),
        "ranking": sitting.ranking().into_iter().map(rank).collect::<Value>(),
        "sums": lines(Voice::new(table).score().into_iter().flatten().skip(1)),
    })
}

//! `bastide.turn`, through which anyone's program can sit at the table.

use serde_json::{Value, json};

use super::turn::tiles_to_draw;
use crate::game::{Piece, Rotation, Spot};
use crate::table::Sitting;

pub fn turn_field(sitting: &Sitting) -> Value {
    let (state, turn) = (sitting.game().state(), sitting.turn());
    let spots = turn.map(|(_, tile)| state.spots(tile)).unwrap_or_default();
    let scores = if sitting.is_over() { &*state.final_scores() } else { state.scores() };
    json!({
        "game": sitting.id(),
        "record": sitting.record(),
        "finished": sitting.is_over(),
        "seat": turn.map(|(seat, _)| seat),
        "tile": turn.map(|(_, tile)| tile.id()),
        "tiles_left": tiles_to_draw(sitting),
        "spots": (1..).zip(&spots).map(spot).collect::<Value>(),
        "scores": scores,
        "supply": state.seats().map(|seat| state.supply(seat, Piece::Follower)).collect::<Value>(),
    })
}

fn spot((number, spot): (usize, &Spot)) -> Value {
    let lettered = |rotation: &Rotation| (rotation.letter().to_string(), rotation.degrees());
    let rotations: Value = spot.rotations().iter().map(lettered).collect();
    json!({"spot": number, "x": spot.cell.x, "y": spot.cell.y, "rotations": rotations})
}

//! `bastide.turn`, through which anyone's program can sit at the table.

use super::turn::tiles_to_draw;
use crate::game::{Piece, Rotation, Spot};
use crate::post::{SpotField, TurnField};
use crate::table::{Sitting, Time};

pub fn turn_field(sitting: &Sitting, now: Option<Time>) -> TurnField {
    let (state, turn) = (sitting.game().state(), sitting.turn());
    let spots = turn.map(|(_, tile)| state.spots(tile)).unwrap_or_default();
    let scores = if sitting.is_over() { &*state.final_scores() } else { state.scores() };
    TurnField {
        game: sitting.id().to_owned(),
        record: if sitting.is_over() { sitting.whole_record() } else { sitting.record() },
        clocks: sitting.clocks(now),
        finished: sitting.is_over(),
        seat: turn.map(|(seat, _)| seat),
        tile: turn.map(|(_, tile)| tile.id().to_owned()),
        tiles_left: tiles_to_draw(sitting),
        spots: (1..).zip(&spots).map(spot).collect(),
        scores: scores.to_vec(),
        supply: state.seats().map(|seat| state.supply(seat, Piece::Follower)).collect(),
    }
}

fn spot((number, spot): (usize, &Spot)) -> SpotField {
    let lettered = |rotation: &Rotation| (rotation.letter(), rotation.degrees());
    let rotations = spot.rotations().iter().map(lettered).collect();
    SpotField { spot: number, x: spot.cell.x, y: spot.cell.y, rotations }
}

//! `bastide.turn`, through which anyone's program can sit at the table.

use super::turn::tiles_to_draw;
use crate::game::{Expansion, Piece, Rotation, Spot};
use crate::post::{DecisionField, SpotField, TurnField};
use crate::table::{Sitting, Time};

pub fn turn_field(sitting: &Sitting, now: Option<Time>) -> TurnField {
    let (state, turn) = (sitting.game().state(), sitting.turn());
    let spots = turn.map(|(_, tile)| state.spots(tile)).unwrap_or_default();
    let scores = if sitting.is_over() { &*state.final_scores() } else { state.scores() };
    let record = if sitting.is_over() { sitting.whole_record() } else { sitting.record() };
    let decision = || match &record.pending {
        Some(so_far) => DecisionField::Dragon {
            steps: state.steps().iter().map(|step| step.side).collect(),
            so_far: Box::new(so_far.clone()),
        },
        None => DecisionField::Tile,
    };
    let seat = sitting.decider();
    TurnField {
        game: sitting.id().to_owned(),
        clocks: sitting.clocks(now),
        finished: sitting.is_over(),
        seat,
        tile: seat.and(record.deck.last().cloned()),
        decision: (seat.is_some() && state.rules().has(Expansion::Dragon)).then(decision),
        tiles_left: tiles_to_draw(sitting),
        spots: (1..).zip(&spots).map(spot).collect(),
        scores: scores.to_vec(),
        supply: state.seats().map(|seat| state.supply(seat, Piece::Follower)).collect(),
        record,
    }
}

fn spot((number, spot): (usize, &Spot)) -> SpotField {
    let lettered = |rotation: &Rotation| (rotation.letter(), rotation.degrees());
    let rotations = spot.rotations().iter().map(lettered).collect();
    SpotField { spot: number, x: spot.cell.x, y: spot.cell.y, rotations }
}

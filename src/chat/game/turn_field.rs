//! `bastide.turn`, through which anyone's program can sit at the table.

use crate::game::{Expansion, Piece, Rotation, Spot};
use crate::post::{DecisionField, SpotField, TurnField};
use crate::table::{TableGame, Time};

pub fn turn_field(table_game: &TableGame, now: Option<Time>) -> TurnField {
    let (state, turn) = (table_game.game().state(), table_game.turn());
    let spots = turn.map(|(_, tile)| state.spots(tile)).unwrap_or_default();
    let scores = if table_game.is_over() { &*state.final_scores() } else { state.scores() };
    let record = if table_game.is_over() { table_game.whole_record() } else { table_game.record() };
    let decision = || match &record.pending {
        Some(so_far) => DecisionField::Dragon {
            steps: state.steps().iter().map(|step| step.side).collect(),
            so_far: Box::new(so_far.clone()),
        },
        None => DecisionField::Tile,
    };
    let seat = table_game.decider();
    TurnField {
        game: table_game.id().to_owned(),
        clocks: table_game.clocks(now),
        finished: table_game.is_over(),
        seat,
        tile: seat.and(record.deck.last().cloned()),
        decision: (seat.is_some() && state.rules().has(Expansion::Dragon)).then(decision),
        tiles_left: table_game.game().tiles_to_come(),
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

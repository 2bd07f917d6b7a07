//! The fields: each in its holders' colours, and on each finished city the holders of the fields round it.

use std::collections::{BTreeMap, BTreeSet};

use super::Stage;
use crate::game::{FeatureId, Kind, Seat, Standing};
use crate::picture::board::Board;
use crate::picture::raster::Canvas;

pub fn paint(stage: &Stage) -> Canvas {
    let (mut canvas, grid, _) = stage.page_with_cards([]);
    let board = stage.board(grid);
    board.draw_tiles(&mut canvas);
    draw_fields(&mut canvas, board);
    board.draw_figures(&mut canvas, board.state);
    canvas
}

/// With the pieces that lie in them.
pub fn draw_fields(canvas: &mut Canvas, board: Board) {
    let state = board.state;
    let field_under = |piece: &Standing| {
        state
            .feature_at(piece.cell, piece.position)
            .filter(|&id| state.feature(id).kind() == Kind::Field)
    };
    let fields: BTreeSet<FeatureId> = state.standing().iter().filter_map(field_under).collect();
    let mut feeders: BTreeMap<FeatureId, Vec<Seat>> = BTreeMap::new();
    for field in fields {
        let holders = state.feature(field).holders();
        board.tint(canvas, field, holders);
        state
            .fed_cities(field)
            .for_each(|city| feeders.entry(city).or_default().extend(holders.iter()));
    }
    for (city, seats) in feeders {
        board.mark(canvas, city, seats.into_iter().collect());
    }
    board.draw_pieces(canvas, state.standing().iter().filter(|piece| field_under(piece).is_some()));
}

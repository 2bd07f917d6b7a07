//! The fields: each in its holders' colours, and on each finished city the holders of the fields round it.

use std::collections::{BTreeMap, BTreeSet};

use super::Stage;
use crate::game::{FeatureId, Kind, Seat, Standing};
use crate::picture::raster::Canvas;

pub fn paint(stage: &Stage) -> Canvas {
    let state = stage.game.state();
    let (mut canvas, grid) = stage.page_with_cards([]);
    let board = stage.board(grid);
    board.draw_tiles(&mut canvas);

    let field_under = |piece: &Standing| {
        state
            .feature_at(piece.cell, piece.position)
            .filter(|&id| state.feature(id).kind() == Kind::Field)
    };
    let fields: BTreeSet<FeatureId> = state.standing().iter().filter_map(field_under).collect();
    let mut feeders: BTreeMap<FeatureId, Vec<Seat>> = BTreeMap::new();
    for field in fields {
        let holders = state.feature(field).holders();
        board.tint(&mut canvas, field, holders);
        state
            .fed_cities(field)
            .for_each(|city| feeders.entry(city).or_default().extend(holders.iter()));
    }
    for (city, seats) in feeders {
        board.mark(&mut canvas, city, seats.into_iter().collect());
    }
    board.draw_pieces(
        &mut canvas,
        state.standing().iter().filter(|piece| field_under(piece).is_some()),
    );
    board.draw_figures(&mut canvas, state);
    canvas
}

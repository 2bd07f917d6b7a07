//! An example of the rules: a small board, with what pays lit and priced.

use super::Stage;
use super::fields::draw_fields;
use crate::game::{Award, Kind};
use crate::picture::Payment;
use crate::picture::page::{self, Extent, MARGIN, TITLES_HEIGHT};
use crate::picture::raster::Canvas;

const WIDTH: i32 = 720;

pub fn paint(stage: &Stage, payment: Payment) -> Canvas {
    let (game, state) = (&stage.game, stage.game.state());
    let extent = Extent::of(state, []);
    let height = |side: i32| TITLES_HEIGHT + extent.rows * side + 4 * MARGIN;
    let width = |side: i32| (extent.columns * side + 2 * MARGIN).max(height(side)).max(WIDTH);
    let side = page::tile_side(state.laid().len(), width);
    let mut canvas = page::blank(width(side), height(side), TITLES_HEIGHT);
    stage.draw_titles(&mut canvas);
    let board = stage.board(extent.centred(canvas.whole().split(TITLES_HEIGHT).1, side));
    board.draw_tiles(&mut canvas);

    if payment != Payment::LastMove {
        draw_fields(&mut canvas, board);
    }
    let awards = payment.awards(game);
    let is_farmers = |award: &Award| award.reason.kind() == Some(Kind::Field);
    let lit = || awards.iter().filter(|it| !is_farmers(it)).filter_map(|award| award.feature);
    lit().for_each(|feature| board.light(&mut canvas, feature));

    // Those who were paid have gone home, so they are drawn from the moves that placed them.
    let is_lit = |cell, position| lit().any(|it| state.feature_at(cell, position) == Some(it));
    for turn in game.turns() {
        let cell = turn.play.placement.cell;
        if let Some(follower) = turn.play.follower().filter(|it| is_lit(cell, it.position)) {
            board.draw_piece(&mut canvas, turn.seat, cell, follower);
        }
    }
    for award in &awards {
        if let Some(feature) = award.feature {
            board.tag(&mut canvas, feature, award.to, &format!("+{}", award.points));
        }
    }
    canvas
}

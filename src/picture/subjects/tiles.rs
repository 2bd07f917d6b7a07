//! The tiles left to draw, and the holes that none of them can fill.

use super::Stage;
use crate::game::{Cell, Rotation, Tile};
use crate::picture::art::Look;
use crate::picture::colours::{SEATS, WHITE};
use crate::picture::page::{self, MARGIN, TITLES_HEIGHT, WIDTH};
use crate::picture::raster::{Area, Canvas, Text};

const COUNT_HEIGHT: i32 = 36;

pub fn paint(stage: &Stage) -> Canvas {
    let (state, hand) = (stage.game.state(), stage.game.hand());
    let undrawn = |tile: Tile| state.left(tile).saturating_sub(u8::from(hand == Some(tile)));
    let kinds: Vec<Tile> = Tile::all().filter(|&tile| undrawn(tile) > 0).collect();
    let dead: Vec<Cell> = state.dead_cells().collect();

    let (columns, side) = match kinds.len() {
        ..=24 if dead.is_empty() => (8, 104),
        ..=48 => (12, 68),
        ..=76 if dead.is_empty() => (12, 68),
        _ => (16, 51),
    };
    let (across, down) = ((WIDTH - 2 * MARGIN - side) / (columns - 1), side + COUNT_HEIGHT);
    let header = TITLES_HEIGHT + 4 + kinds.len().div_ceil(columns as usize) as i32 * down;
    let mut canvas = if dead.is_empty() {
        page::blank(WIDTH, header, header)
    } else {
        with_holes(stage, header, &dead)
    };
    stage.draw_titles(&mut canvas);
    for (index, tile) in (0..).zip(kinds) {
        let area = Area::new(
            MARGIN + index % columns * across,
            TITLES_HEIGHT + 4 + index / columns * down,
            side,
            side,
        );
        canvas.tile(Look::in_hand(tile, Rotation::R0), area);
        let count = Text::new(&format!("×{}", undrawn(tile)), 26, WHITE);
        count.draw_centred(&mut canvas, (area.centre().0, area.bottom() + 15));
    }
    canvas
}

/// The map under an empty header, with a cross on each dead cell.
fn with_holes(stage: &Stage, header: i32, dead: &[Cell]) -> Canvas {
    let (mut canvas, grid) = page::with_map(header, stage.game.state(), dead.iter().copied());
    let board = stage.board(grid);
    board.draw_tiles(&mut canvas);
    for &cell in dead {
        canvas.rounded(grid.area(cell).inset(grid.side / 12), grid.side / 7, WHITE);
        let cross = grid.area(cell).inset(grid.side * 3 / 10);
        canvas.cross(cross, f64::from(grid.side) / 8.0, SEATS[0]);
    }
    board.draw_all_pieces(&mut canvas);
    canvas
}

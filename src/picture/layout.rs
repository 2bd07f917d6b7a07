//! Lays out a picture of a game in play, so that the map gets as much of its width as can be.
//!
//! A chat shrinks a picture to one width, so only proportions count. The header's lengths are
//! given for a picture of [`WIDTH`], and follow the width that the map needs.

use super::page::{self, Extent, Grid, WIDTH};
use super::raster::Area;
use crate::game::State;

/// The side of the largest board on which every spot is sure to read on a phone.
const LEGIBLE_BOARD: i32 = 12;
const LEAST_WIDTH: i32 = 720;
/// Widths come in steps, so that headers share their sprites.
const WIDTH_STEP: i32 = 16;
/// Round the map, in pixels. An outline or a glow reaches that far.
const RIM: i32 = 6;
/// The width and least height of a header beside the map.
const COLUMN: (i32, i32) = (248, 800);

/// Whether a board is small enough for all its spots to read on a phone.
pub fn reads_on_a_phone(state: &State) -> bool {
    let Extent { columns, rows, .. } = Extent::of(state, []);
    columns.max(rows) <= LEGIBLE_BOARD
}

/// Turns a length in a picture of [`WIDTH`] into pixels.
#[derive(Clone, Copy)]
pub struct Scale(i32);

impl Scale {
    pub fn of(self, length: i32) -> i32 {
        length * self.0 / WIDTH
    }
}

pub struct Layout {
    pub width: i32,
    pub height: i32,
    pub header: Area,
    pub grid: Grid,
}

impl Layout {
    /// A header above the map is `slim`, or up to `roomy` where that costs the map nothing.
    pub fn fitting(extent: Extent, tiles: usize, [slim, roomy]: [i32; 2]) -> Self {
        let map = |side: i32| (extent.columns * side + 2 * RIM, extent.rows * side + 2 * RIM);
        let widths = |side: i32| {
            let (across, down) = map(side);
            let with = |length: i32, header: i32| length * WIDTH / (WIDTH - header);
            [across.max(with(down, slim)), down.max(with(across, COLUMN.0))]
                .map(|width| (width.max(LEAST_WIDTH) + WIDTH_STEP - 1) / WIDTH_STEP * WIDTH_STEP)
        };
        let side = page::tile_side(tiles, |side| widths(side)[0].min(widths(side)[1]));
        let ([above, beside], (_, down)) = (widths(side), map(side));
        let (width, scale) = (above.min(beside), Scale(above.min(beside)));
        let (header, rest) = if above <= beside {
            let header = (width - down).min(scale.of(roomy));
            Area::new(0, 0, width, header + down).split(header)
        } else {
            let header = Area::new(0, 0, scale.of(COLUMN.0), down.max(scale.of(COLUMN.1)));
            (header, Area { x: header.width, width: width - header.width, ..header })
        };
        Self { width, height: rest.bottom(), header, grid: extent.centred(rest, side) }
    }

    pub fn scale(&self) -> Scale {
        Scale(self.width)
    }

    pub fn is_header_beside(&self) -> bool {
        self.header.width < self.width
    }
}

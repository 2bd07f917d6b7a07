//! Sizes a picture: a header, and under it as much of the map as must be seen.

use super::colours::{MUTED, PANEL, TABLE, WHITE};
use super::raster::{Area, Canvas, Text};
use crate::game::{Cell, State};

pub const WIDTH: i32 = 960;
/// What a sprawling map may widen the picture to before its tiles shrink further.
pub const MOST_WIDTH: i32 = 1600;
pub const MARGIN: i32 = 14;
/// The room that [`titles`] takes.
pub const TITLES_HEIGHT: i32 = 72;

/// Tiles come in few sizes, so that games share their sprites.
const TILE_SIDES: [i32; 13] = [128, 112, 96, 84, 76, 68, 62, 56, 51, 48, 45, 42, 40];

/// What the tiles may take of a picture's 150 KB.
const MOST_TILE_BYTES: i32 = 120_000;

/// Where the map lies on a canvas.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The top left corner of the cell at 0, 0.
    origin: (i32, i32),
    pub side: i32,
}

impl Grid {
    /// The grid that puts `cell` on the square `area`.
    pub fn placing(cell: Cell, area: Area) -> Self {
        let side = area.width;
        Self {
            origin: (area.x - i32::from(cell.x) * side, area.y - i32::from(cell.y) * side),
            side,
        }
    }

    pub fn area(self, cell: Cell) -> Area {
        let (x, y) = (
            self.origin.0 + i32::from(cell.x) * self.side,
            self.origin.1 + i32::from(cell.y) * self.side,
        );
        Area::new(x, y, self.side, self.side)
    }
}

/// A canvas with an empty header, and a grid that fits the map and the `empty` cells under it.
pub fn with_map(
    header: i32,
    state: &State,
    empty: impl IntoIterator<Item = Cell>,
) -> (Canvas, Grid) {
    let cells = state.laid().iter().map(|laid| laid.cell).chain(empty);
    let (first, last) =
        cells.fold((Cell::default(), Cell::default()), |(first, last), Cell { x, y }| {
            (Cell::new(first.x.min(x), first.y.min(y)), Cell::new(last.x.max(x), last.y.max(y)))
        });
    let (columns, rows) = (i32::from(last.x - first.x) + 1, i32::from(last.y - first.y) + 1);
    let height = |side: i32| header + rows * side + 2 * MARGIN;
    let extent = |side: i32| height(side).max(columns * side + 2 * MARGIN);
    let light = |side: i32| state.laid().len() as i32 * tile_bytes(side) <= MOST_TILE_BYTES;
    let roomy = TILE_SIDES.into_iter().find(|&side| extent(side) <= WIDTH && light(side));
    let smallest = TILE_SIDES[TILE_SIDES.len() - 1];
    let side =
        roomy.or_else(|| (1..=smallest).rfind(|&side| extent(side) <= MOST_WIDTH)).unwrap_or(1);
    let canvas = blank(extent(side).max(WIDTH), height(side), header);
    let corner = Area::new((canvas.width - columns * side) / 2, header + MARGIN, side, side);
    (canvas, Grid::placing(first, corner))
}

/// About what a tile adds to a PNG. A small one has more detail in each pixel.
fn tile_bytes(side: i32) -> i32 {
    side * (side + 60) * 18 / 100
}

/// A canvas with an empty header, widened if need be so that it is not taller than wide.
pub fn blank(width: i32, height: i32, header: i32) -> Canvas {
    let mut canvas = Canvas::new(width.max(height), height, TABLE);
    canvas.fill(Area::new(0, 0, canvas.width, header), PANEL);
    canvas
}

/// The title and subtitle, at the top left.
pub fn titles(canvas: &mut Canvas, title: &str, subtitle: &str, width: i32) {
    Text::new(title, 32, WHITE).within(width).draw(canvas, MARGIN, 25);
    self::subtitle(subtitle).within(width).draw(canvas, MARGIN, 55);
}

pub fn subtitle(text: &str) -> Text {
    Text::new(text, 22, MUTED)
}

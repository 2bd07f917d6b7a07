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
const TILE_SIDES: [i32; 13] = [128, 112, 96, 84, 76, 68, 62, 57, 52, 48, 45, 42, 40];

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

/// A rectangle of cells.
#[derive(Clone, Copy)]
pub struct Extent {
    pub first: Cell,
    pub columns: i32,
    pub rows: i32,
}

impl Extent {
    /// That of the map with the `empty` cells.
    pub fn of(state: &State, empty: impl IntoIterator<Item = Cell>) -> Self {
        let cells = state.laid().iter().map(|laid| laid.cell).chain(empty);
        let (first, last) =
            cells.fold((Cell::default(), Cell::default()), |(first, last), Cell { x, y }| {
                (Cell::new(first.x.min(x), first.y.min(y)), Cell::new(last.x.max(x), last.y.max(y)))
            });
        let (columns, rows) = (i32::from(last.x - first.x) + 1, i32::from(last.y - first.y) + 1);
        Self { first, columns, rows }
    }

    /// The grid that puts it in the middle of an area.
    pub fn centred(self, area: Area, side: i32) -> Grid {
        let map = Area::around(area.centre(), self.columns * side, self.rows * side);
        Grid::placing(self.first, Area::new(map.x, map.y, side, side))
    }
}

/// A canvas with an empty header, and a grid that fits the map and the `empty` cells under it.
pub fn with_map(
    header: i32,
    state: &State,
    empty: impl IntoIterator<Item = Cell>,
) -> (Canvas, Grid) {
    let extent = Extent::of(state, empty);
    let height = |side: i32| header + extent.rows * side + 2 * MARGIN;
    let width = |side: i32| height(side).max(extent.columns * side + 2 * MARGIN);
    let side = tile_side(state.laid().len(), width);
    let canvas = blank(width(side).max(WIDTH), height(side), header);
    let (_, map) = canvas.whole().split(header);
    (canvas, extent.centred(map, side))
}

/// The largest side for so many tiles, given the `width` of the picture that each side makes.
pub fn tile_side(tiles: usize, width: impl Fn(i32) -> i32) -> i32 {
    // About what a tile adds to a PNG. A small one has more detail in each pixel.
    let light = |side: i32| tiles as i32 * (side * (side + 60) * 18 / 100) <= MOST_TILE_BYTES;
    let roomy = TILE_SIDES.into_iter().find(|&side| width(side) <= WIDTH && light(side));
    let smallest = TILE_SIDES[TILE_SIDES.len() - 1];
    roomy.or_else(|| (1..=smallest).rfind(|&side| width(side) <= MOST_WIDTH)).unwrap_or(1)
}

/// A canvas with an empty header, widened if need be so that it is not taller than wide.
pub fn blank(width: i32, height: i32, header: i32) -> Canvas {
    blank_of_size(width.max(height), height, header)
}

pub fn blank_of_size(width: i32, height: i32, header: i32) -> Canvas {
    let mut canvas = Canvas::new(width, height, TABLE);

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

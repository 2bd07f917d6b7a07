//! The close-up: a panel for each rotation, with white squares where a piece may stand.

use kurbo::{Point, Vec2};

use super::Stage;
use crate::game::{Cell, Move, Placement, Position, Rotation, Seat, State, Tile};
use crate::picture::DrawError;
use crate::picture::art::{Figure, SIDE, anchor};
use crate::picture::board::Board;
use crate::picture::colours::{BLACK, GOLD, PANEL, WHITE, seat_colour};
use crate::picture::page::{self, Grid, MARGIN, TITLES_HEIGHT};
use crate::picture::raster::{Area, Canvas, LARGEST_TILE, Text, legible_small_letters};

/// The side of a tile when the panels would otherwise make the picture very large.
const CROWDED_TILE: i32 = 152;
const CAPTION_HEIGHT: i32 = 48;
/// What a panel shows, in pixels, on a side where the tile has no neighbour.
const BARE_SIDE: i32 = 28;
/// The side of a square, in the art's units: as large as the tile has room for, within these bounds.
const SQUARE: (f64, f64) = (24.0, 29.0);

pub fn paint(
    stage: &Stage,
    number: usize,
    only: Option<Rotation>,
    no_follower: &str,
) -> Result<Canvas, DrawError> {
    let state = stage.game.state();
    let tile = stage.game.hand().ok_or(DrawError::NoSuchSpot(number))?;
    let spots = state.spots(tile);
    let spot = spots.get(number.wrapping_sub(1)).ok_or(DrawError::NoSuchSpot(number))?;
    let rotations: Vec<Rotation> =
        spot.rotations().iter().copied().filter(|&it| only.is_none_or(|only| only == it)).collect();
    if rotations.is_empty() {
        return Err(DrawError::NoSuchSpot(number));
    }

    let has = |beyond: fn(Cell, Cell) -> bool| {
        state.laid().iter().any(|laid| laid.cell.is_near(spot.cell) && beyond(laid.cell, spot.cell))
    };
    let neighbours = [
        has(|a, b| a.x < b.x),
        has(|a, b| a.x > b.x),
        has(|a, b| a.y < b.y),
        has(|a, b| a.y > b.y),
    ];
    let crowded = rotations.len() > 2 || rotations.len() == 2 && neighbours[0] && neighbours[1];
    let side = if crowded { CROWDED_TILE } else { LARGEST_TILE };
    let [west, east, north, south] =
        neighbours.map(|neighbour| if neighbour { side } else { BARE_SIDE });
    let (width, height) = (west + side + east, north + side + south);
    let grid = Grid::placing(spot.cell, Area::new(west, north, side, side));

    let (columns, rows) = (rotations.len().min(2) as i32, rotations.len().div_ceil(2) as i32);
    let (across, down) = (width + MARGIN, height + CAPTION_HEIGHT);
    let mut canvas = page::blank(columns * across + MARGIN, TITLES_HEIGHT + rows * down, 0);
    stage.draw_titles(&mut canvas);
    let left = (canvas.width - columns * across + MARGIN) / 2;
    for (index, rotation) in (0..).zip(rotations) {
        let area = Area::new(
            left + index % columns * across,
            TITLES_HEIGHT + index / columns * down,
            width,
            height,
        );
        let mut panel = Canvas::new(width, height, PANEL);
        let at = Placement { cell: spot.cell, rotation };
        draw_panel(&mut panel, stage, grid, tile, at, legible_small_letters(canvas.width))?;
        canvas.paste(panel, area.x, area.y);
        let size = legible_small_letters(canvas.width).max(32);
        let label = Text::new(&format!("{}0:", rotation.letter()), size, GOLD);
        let words = Text::new(no_follower, 30, GOLD).condensed(width - label.width() - 8);
        let x = area.centre().0 - (label.width() + 8 + words.width()) / 2;
        let y = area.bottom() + CAPTION_HEIGHT / 2 - 2;
        let x = label.draw(&mut canvas, x, y) + 8;
        words.draw(&mut canvas, x, y + (label.cap_height() - words.cap_height()) / 2);
    }
    Ok(canvas)
}

fn draw_panel(
    panel: &mut Canvas,
    stage: &Stage,
    grid: Grid,
    tile: Tile,
    at: Placement,
    legible: i32,
) -> Result<(), DrawError> {
    let before = stage.game.state();
    let mut after = *before;
    after.play(Some(tile), Move { placement: at, follower: None }, |_| {})?;
    let board = Board { state: &after, players: stage.players, grid };
    board.draw_tiles(panel);
    panel.frame(grid.area(at.cell).inset(-4), 6, 6, GOLD);
    board.draw_pieces(panel, before.standing().iter().filter(|piece| piece.cell.is_near(at.cell)));
    board.draw_figures(panel, before);

    let (side, centres) = squares(tile, at.rotation);
    let side = (side * f64::from(grid.side) / SIDE) as i32;
    for ((position, _), centre) in tile.positions().zip(centres) {
        let (x, y) = board.pixel(at.cell, centre.into());
        let owners = owners(before, &after, at.cell, position);
        if before.followers(tile, at).any(|follower| follower.position == position) {
            // A builder or a pig may join a feature that is taken.
            let (border, colour) = owners
                .first()
                .map_or((2, BLACK), |&seat| (5, seat_colour(board.players.colour(seat))));
            let square = Area::around((x, y), side, side);
            panel.rounded(square, 8, colour);
            panel.rounded(square.inset(border), 8 - border, WHITE);
            let label = format!("{}{}", at.rotation.letter(), position.index() + 1);
            Text::new(&label, (side * 2 / 3).max(legible), BLACK)
                .condensed(side - 2 * border)
                .draw_centred(panel, (x, y));
        } else {
            let (token, step) = (side * 3 / 4, side / 2 / (owners.len() as i32 - 1).max(1));
            let first = x - step * (owners.len() as i32 - 1) / 2;
            for (index, &seat) in (0..).zip(&owners) {
                panel.figure(
                    Figure::Token(board.players.colour(seat)),
                    (first + index * step, y),
                    token,
                );
            }
        }
    }
    Ok(())
}

/// Who has a follower on the feature that a position of the new tile joins, before any goes home.
fn owners(before: &State, after: &State, cell: Cell, position: Position) -> Vec<Seat> {
    let feature = after.feature_at(cell, position);
    let on_it = || {
        before
            .standing()
            .iter()
            .filter(|piece| after.feature_at(piece.cell, piece.position) == feature)
    };
    before.seats().filter(|&seat| on_it().any(|piece| piece.seat == seat)).collect()
}

/// The side of a tile's squares and their centres: its anchors, eased apart where squares would overlap.
fn squares(tile: Tile, rotation: Rotation) -> (f64, Vec<Point>) {
    let mut centres: Vec<Point> =
        tile.positions().map(|(at, _)| anchor(tile, rotation, at).into()).collect();
    let side = pairs(centres.len())
        .map(|(a, b)| apart(centres[a] - centres[b]) + 2.0)
        .fold(SQUARE.1, f64::min)
        .max(SQUARE.0);
    ease_apart(&mut centres, side);
    (side, centres)
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|a| (0..a).map(move |b| (a, b)))
}

fn apart(offset: Vec2) -> f64 {
    offset.x.abs().max(offset.y.abs())
}

/// Moves the centres of squares of that side until none overlaps another.
pub fn ease_apart(centres: &mut [Point], side: f64) {
    let count = centres.len();
    for (a, b) in (0..20).flat_map(|_| pairs(count)) {
        let offset = centres[a] - centres[b];
        let push = (side - apart(offset)).max(0.0) / 2.0;
        let along_x = offset.x.abs() > offset.y.abs();
        let push = if along_x {
            Vec2::new(push.copysign(offset.x), 0.0)
        } else {
            Vec2::new(0.0, push.copysign(offset.y))
        };
        centres[a] += push;
        centres[b] -= push;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::art::Plan;

    #[test]
    fn squares_never_overlap_and_each_is_centred_on_its_own_feature() {
        for tile in Tile::all() {
            let (side, centres) = squares(tile, Rotation::R0);
            for (index, &centre) in centres.iter().enumerate() {
                let paint = Plan::of(tile).at(centre);
                assert_eq!(paint.and_then(|paint| paint.position()), Some(index), "{tile:?}");
                let clear = |other: &Point| {
                    (centre.x - other.x).abs().max((centre.y - other.y).abs()) > side - 0.5
                };
                assert!(centres[..index].iter().all(clear), "{tile:?} {index}");
            }
        }
    }
}

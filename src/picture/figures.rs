//! The dragon and the fairy on the map, and the dragon's trail.

use kurbo::{Line, Point};

use super::art::{Figure, SIDE};
use super::board::{Board, piece_side};
use super::colours::{BLACK, FIRE, Rgb, WHITE};
use super::raster::{Area, Canvas};
use crate::game::{Cell, Fairy, Site, State};

/// How far the fairy stands from her follower, in the art's units.
const FAIRYS_STEP: f64 = 36.0;

/// She steps from her follower's point towards the middle, so as to stay on the tile that she shields.
pub fn fairys_point((x, y): (f64, f64), fairy: Fairy) -> (f64, f64) {
    let step = if fairy.beside.is_some() { FAIRYS_STEP.copysign(SIDE / 2.0 - x) } else { 0.0 };
    ((x + step).clamp(18.0, 82.0), y.clamp(18.0, 82.0))
}

impl Board<'_> {
    /// The dragon and the fairy as they stand in `state`, which may be a moment before the board's.
    pub fn draw_figures(self, canvas: &mut Canvas, state: &State) {
        if let Some(fairy) = state.fairy()
            && let Some(anchor) = self.stand(fairy.site)
        {
            let at = fairys_point(anchor, fairy);
            canvas.figure(
                Figure::Fairy,
                self.pixel(fairy.site.cell, at),
                piece_side(self.grid.side),
            );
        }
        if let Some(cell) = state.dragon() {
            canvas.figure(
                Figure::Dragon,
                self.grid.area(cell).centre(),
                piece_side(self.grid.side) * 3 / 2,
            );
        }
    }

    /// A line through the cells that the dragon has stood on, with a dot on each.
    pub fn draw_trail(self, canvas: &mut Canvas, path: &[Cell]) {
        let width = (self.grid.side / 14).max(4);
        let centres: Vec<(i32, i32)> =
            path.iter().map(|&cell| self.grid.area(cell).centre()).collect();
        let point = |(x, y): (i32, i32)| Point::new(x.into(), y.into());
        for (colour, rim) in [(WHITE, 4), (FIRE, 0)] {
            for &[from, to] in centres.array_windows() {
                canvas.line(Line::new(point(from), point(to)), (width + rim).into(), colour);
            }
            for &centre in &centres {
                canvas.line(
                    Line::new(point(centre), point(centre)),
                    (width * 5 / 2 + rim).into(),
                    colour,
                );
            }
        }
    }

    /// Crosses out the place of a piece that was sent home.
    pub fn cross_out(self, canvas: &mut Canvas, site: Site) {
        let Some(centre) = self.pixel_of(site) else { return };
        let side = piece_side(self.grid.side) / 2;
        let area = Area::around(centre, side, side);
        canvas.cross(area, f64::from(side) / 5.0 + 3.0, WHITE);
        canvas.cross(area, f64::from(side) / 5.0, BLACK);
    }

    /// Rings the place of a piece.
    pub fn ring(self, canvas: &mut Canvas, site: Site, colour: Rgb) {
        let Some(centre) = self.pixel_of(site) else { return };
        let side = piece_side(self.grid.side) / 2 * 2;
        let (area, width) = (Area::around(centre, side, side), (side / 12).max(3));
        canvas.frame(area.inset(-2), side / 2 + 2, width + 4, WHITE);
        canvas.frame(area, side / 2, width, colour);
    }
}

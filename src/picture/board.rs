//! The map: tiles, pieces, and the outlines of tiles just laid.

use super::art::{Figure, Look, PIECE_SIDE, SIDE, anchor};
use super::colours::{PANEL, WHITE, seat_colour};
use super::page::Grid;
use super::players::Players;
use super::raster::{Area, Canvas};
use crate::game::{
    Cell, FeatureId, Follower, Kind, Laid, Position, Seat, Side, Site, Standing, State, Terrain,
};

/// In the art's units.
const MONKS_STEP: f64 = 21.0;
const GARDENERS_STEP: f64 = 12.0;

#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub state: &'a State,
    pub players: Players<'a>,
    pub grid: Grid,
}

impl Board<'_> {
    pub fn draw_tiles(self, canvas: &mut Canvas) {
        let visible: Vec<&Laid> = self
            .state
            .laid()
            .iter()
            .filter(|laid| canvas.shows(self.grid.area(laid.cell)))
            .collect();
        for laid in &visible {
            let area = self.grid.area(laid.cell);
            canvas.fill(Area { y: area.y + 2, ..area }.inset(-2), PANEL);
        }
        for laid in visible {
            let feature = |position| self.state.feature_at(laid.cell, position);
            let finished =
                |position| feature(position).is_some_and(|id| self.state.feature(id).is_finished());
            canvas.tile(Look::new(laid.tile, laid.rotation, finished), self.grid.area(laid.cell));
        }
    }

    /// The pieces on the map, the fairy and the dragon.
    pub fn draw_all_pieces(self, canvas: &mut Canvas) {
        self.draw_pieces(canvas, self.state.standing());
        self.draw_figures(canvas, self.state);
    }

    pub fn draw_pieces<'p>(
        self,
        canvas: &mut Canvas,
        pieces: impl IntoIterator<Item = &'p Standing>,
    ) {
        for &Standing { seat, piece, cell, position, .. } in pieces {
            self.draw_piece(canvas, seat, cell, Follower { position, piece });
        }
    }

    pub fn draw_piece(self, canvas: &mut Canvas, seat: Seat, cell: Cell, follower: Follower) {
        let site = Site { cell, position: follower.position };
        let (Some(laid), Some(centre)) = (self.state.at(cell), self.pixel_of(site)) else { return };
        let kind = laid.tile.segments()[follower.position.index()].kind;
        let side = piece_side(self.grid.side);
        canvas.figure(Figure::on(kind, follower.piece, self.players.colour(seat)), centre, side);

        // A piece larger than life may reach a shield or goods, which then go over it.
        for near in self.state.laid().iter().filter(|near| near.cell.is_near(cell)) {
            if let Some((badge, at)) = Look::in_hand(near.tile, near.rotation).badge()
                && let (x, y) = self.pixel(near.cell, at.into())
                && (x - centre.0).abs().max((y - centre.1).abs()) < side / 2 + self.grid.side / 10
            {
                canvas.figure(badge, (x, y), life_size(self.grid.side));
            }
        }
    }

    /// Outlines a tile in its player's colour. The newest is also ringed in white.
    pub fn outline(self, canvas: &mut Canvas, cell: Cell, seat: Seat, newest: bool) {
        let (area, colour) = (self.grid.area(cell), seat_colour(self.players.colour(seat)));
        if newest {
            let thickness = (area.width / 12).max(5);
            canvas.frame(area.inset(-5), 9, thickness + 4, WHITE);
            canvas.frame(area.inset(-2), 6, thickness, colour);
        } else {
            canvas.frame(area.inset(-1), 4, 5, WHITE.mix(colour, 96));
            canvas.frame(area, 3, 3, colour);
        }
    }

    /// The point of its tile where a piece on a site stands, in the art's units.
    pub fn stand(self, Site { cell, position }: Site) -> Option<(f64, f64)> {
        let laid = self.state.at(cell)?;
        let segment = laid.tile.segments().get(position.index())?;
        let (x, y) = anchor(laid.tile, laid.rotation, position);
        let (dx, dy) = match segment.kind {
            Kind::Garden => (GARDENERS_STEP.copysign(SIDE / 2.0 - x), 0.0),
            Kind::Monastery => monks_step(laid),
            Kind::Road | Kind::City | Kind::Field => (0.0, 0.0),
        };
        Some((x + dx, y + dy))
    }

    pub fn pixel_of(self, site: Site) -> Option<(i32, i32)> {
        self.stand(site).map(|point| self.pixel(site.cell, point))
    }

    /// The pixel at a point of a tile, given in the art's units.
    pub fn pixel(self, cell: Cell, (x, y): (f64, f64)) -> (i32, i32) {
        let (area, scale) = (self.grid.area(cell), f64::from(self.grid.side) / SIDE);
        (area.x + (x * scale) as i32, area.y + (y * scale) as i32)
    }

    /// Every part of a feature, oldest first.
    pub fn parts(self, feature: FeatureId) -> Vec<(Laid, Position)> {
        let positions = self
            .state
            .laid()
            .iter()
            .flat_map(|&laid| laid.tile.positions().map(move |(at, _)| (laid, at)));
        positions
            .filter(|(laid, position)| self.state.feature_at(laid.cell, *position) == Some(feature))
            .collect()
    }
}

/// A monk would hide his monastery, so he stands at the edge of its yard, clear of any road.
fn monks_step(laid: &Laid) -> (f64, f64) {
    let steps = [
        (Side::W, (-MONKS_STEP, 0.0)),
        (Side::E, (MONKS_STEP, 0.0)),
        (Side::S, (0.0, MONKS_STEP)),
        (Side::N, (0.0, -MONKS_STEP)),
    ];
    let is_grass = |side| laid.tile.terrain(laid.rotation, side) == Terrain::Field;
    steps.into_iter().find(|&(side, _)| is_grass(side)).map_or((0.0, 0.0), |(_, step)| step)
}

/// The side of a piece's square on tiles of this side. Small tiles carry larger pieces.
pub fn piece_side(tile_side: i32) -> i32 {
    let percent = match tile_side {
        ..=62 => 130,
        63..=84 => 120,
        85..=128 => 105,
        _ => 90,
    };
    life_size(tile_side) * percent / 100
}

fn life_size(tile_side: i32) -> i32 {
    (f64::from(tile_side) * PIECE_SIDE / SIDE).round() as i32
}

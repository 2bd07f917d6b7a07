//! Where each position lies on a tile, for the web board to light it and to know what was tapped.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

use super::layout::{SIDE, turn};
use super::markup::tile_document;
use super::plan::{Paint, Plan};
use crate::game::{Position, Rotation, Tile};

/// A road is thinner than a finger, so it is hit from this far off.
const REACH: f64 = 6.0;

fn paint_at(tile: Tile, rotation: Rotation, point: Point) -> Option<Paint> {
    Plan::of(tile).at(turn(rotation.degrees()).inverse() * point)
}

/// The ground of one position of a rotated tile, as an SVG document to be used as a mask.
pub fn position_svg(tile: Tile, rotation: Rotation, position: Position) -> String {
    let units = || (0..SIDE as u8).map(f64::from);
    let mut path = String::new();
    for y in units() {
        let covers = |&x: &f64| {
            let paint = paint_at(tile, rotation, Point::new(x + 0.5, y + 0.5));
            paint.and_then(Paint::position) == Some(position.index())
        };
        let covered: Vec<f64> = units().filter(covers).collect();
        for run in covered.chunk_by(|left, right| left + 1.0 == *right) {
            path.push_str(&format!("M{} {y}h{length}v1h-{length}z", run[0], length = run.len()));
        }
    }
    tile_document(&format!(r#"<path d="{path}"/>"#))
}

/// The position that a tap on a rotated tile means, unless it is far out on the water.
pub fn position_at(tile: Tile, rotation: Rotation, point: (f64, f64)) -> Option<Position> {
    let ring = (0..8).map(|step| Vec2::from_angle(TAU * f64::from(step) / 8.0) * REACH);
    let probes = [Vec2::ZERO].into_iter().chain(ring);
    let near = probes.filter_map(|offset| paint_at(tile, rotation, Point::from(point) + offset));
    let near = near.filter(|paint| paint.position().is_some());
    let index = near.min_by_key(|paint| !matches!(paint, Paint::Road(_)))?.position()?;
    tile.positions().nth(index).map(|(position, _)| position)
}

#[cfg(test)]
mod tests {
    use super::super::anchor;
    use super::*;

    #[test]
    fn a_tap_where_a_follower_stands_means_its_position() {
        for tile in Tile::all() {
            for &rotation in tile.rotations() {
                for (position, _) in tile.positions() {
                    let hit = position_at(tile, rotation, anchor(tile, rotation, position));
                    assert_eq!(hit, Some(position), "{} at {rotation:?}", tile.id());
                }
            }
        }
    }
}

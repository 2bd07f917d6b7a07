//! What covers each point of a tile: used to plant scenery, and to light a feature.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use kurbo::Point;

use super::ground::{RIVER_WIDTH, ROAD_WIDTH};
use super::layout::Layout;
use super::markup::{fill, render, stroke, tile_document};
use crate::game::Tile;
use crate::picture::colours::Rgb;

const CELLS: usize = 100;
const WALL_WIDTH: f64 = 7.0;

/// Each number is the index of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    City(u8),
    Wall(u8),
    Road(u8),
    Field(u8),
    Monastery(u8),
    /// Water or a lane.
    Other,
    /// Grass that no field's anchor reaches: specks between walls.
    Waste,
}

impl Paint {
    /// The index of the position that this is part of.
    pub fn position(self) -> Option<usize> {
        match self {
            Self::City(i) | Self::Wall(i) | Self::Road(i) | Self::Field(i) | Self::Monastery(i) => {
                Some(i.into())
            }
            Self::Other | Self::Waste => None,
        }
    }
}

pub struct Plan(Vec<Paint>);

impl Plan {
    pub fn of(tile: Tile) -> &'static Self {
        static PLANS: LazyLock<HashMap<Tile, OnceLock<Plan>>> =
            LazyLock::new(|| Tile::all().map(|tile| (tile, OnceLock::new())).collect());
        PLANS[&tile].get_or_init(|| Self::new(Layout::of(tile)))
    }

    fn new(layout: &Layout) -> Self {
        let mut key = vec![Paint::Waste];
        // Each paint is drawn in a colour that is its index in the key.
        let mut code = |paint| {
            key.push(paint);
            Rgb(key.len() as u32 - 1)
        };
        let first_road = layout.cities.len() as u8;
        let monastery = first_road + layout.roads.len() as u8;
        let first_field = monastery + u8::from(layout.yard().is_some());
        let mut body = String::new();
        body.extend(
            layout.river.iter().map(|river| stroke(river, code(Paint::Other), RIVER_WIDTH)),
        );
        body.extend(
            layout.lanes.iter().map(|lane| stroke(&lane.path, code(Paint::Other), ROAD_WIDTH)),
        );
        body.extend(
            (first_road..)
                .zip(&layout.roads)
                .map(|(i, road)| stroke(&road.path, code(Paint::Road(i)), ROAD_WIDTH)),
        );
        for (i, city) in (0..).zip(&layout.cities) {
            body.push_str(&fill(&city.path, code(Paint::City(i))));
            body.push_str(&stroke(&city.wall(), code(Paint::Wall(i)), WALL_WIDTH));
        }
        if let Some((Point { x, y }, radius)) = layout.yard() {
            let yard = code(Paint::Monastery(monastery));
            body.push_str(&format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{yard}"/>"#));
        }
        let pixels = render(
            &tile_document(&format!(r#"<g shape-rendering="crispEdges">{body}</g>"#)),
            CELLS as u32,
        );
        let mut plan =
            Self(pixels.data().chunks_exact(4).map(|pixel| key[usize::from(pixel[2])]).collect());
        for (i, anchor) in (first_field..).zip(&layout.fields) {
            plan.flood(anchor.x as usize, anchor.y as usize, Paint::Field(i));
        }
        plan
    }

    /// The paint at a point of the unrotated tile, or `None` off the tile.
    pub fn at(&self, point: Point) -> Option<Paint> {
        let inside = |value: f64| (0.0..CELLS as f64).contains(&value);
        (inside(point.x) && inside(point.y))
            .then(|| self.0[point.y as usize * CELLS + point.x as usize])
    }

    fn flood(&mut self, x: usize, y: usize, paint: Paint) {
        let mut pending = vec![(x, y)];
        while let Some((x, y)) = pending.pop() {
            if x < CELLS && y < CELLS && self.0[y * CELLS + x] == Paint::Waste {
                self.0[y * CELLS + x] = paint;
                pending.extend([
                    (x + 1, y),
                    (x.wrapping_sub(1), y),
                    (x, y + 1),
                    (x, y.wrapping_sub(1)),
                ]);
            }
        }
    }
}

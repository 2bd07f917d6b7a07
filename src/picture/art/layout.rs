//! Where things lie on each tile, read from `tiles.toml` and `shapes.toml`.

use std::collections::HashMap;
use std::sync::LazyLock;

use kurbo::{Affine, BezPath, ParamCurve, ParamCurveNearest, PathSeg, Point};
use serde::Deserialize;

use crate::game::Tile;

/// The side of a tile, in the art's units.
pub const SIDE: f64 = 100.0;

#[derive(Clone)]
pub struct Layout {
    pub cities: Vec<Shape>,
    pub roads: Vec<Shape>,
    pub lanes: Vec<Shape>,
    pub fields: Vec<Point>,
    pub river: Option<BezPath>,
    /// Takes the bridge symbol to its place.
    pub bridge: Option<Affine>,
    /// The same for the viaduct, which joins the two ends of the first city.
    pub viaduct: Option<Affine>,
    pub landmarks: Vec<(String, Point)>,
}

/// A city or a road.
#[derive(Clone)]
pub struct Shape {
    pub path: BezPath,
    pub anchor: Point,
    pub badge: Option<Point>,
    pub towers: Vec<Point>,
}

impl Layout {
    /// The layout of a tile, unrotated.
    pub fn of(tile: Tile) -> &'static Self {
        static LAYOUTS: LazyLock<HashMap<String, Layout>> = LazyLock::new(read);
        &LAYOUTS[tile.id()]
    }

    pub fn turned(&self, turn: Affine) -> Self {
        let shapes = |shapes: &[Shape]| shapes.iter().map(|shape| shape.turned(turn)).collect();
        Self {
            cities: shapes(&self.cities),
            roads: shapes(&self.roads),
            lanes: shapes(&self.lanes),
            fields: self.fields.iter().map(|&anchor| turn * anchor).collect(),
            river: self.river.as_ref().map(|river| turn * river),
            bridge: self.bridge.map(|bridge| turn * bridge),
            viaduct: self.viaduct.map(|viaduct| turn * viaduct),
            landmarks: self.landmarks.iter().map(|(name, at)| (name.clone(), turn * *at)).collect(),
        }
    }

    /// Where a follower stands, for each position in order.
    pub fn anchors(&self) -> impl Iterator<Item = Point> {
        let shapes = self.cities.iter().chain(&self.roads).map(|shape| shape.anchor);
        shapes.chain(self.yard().map(|(at, _)| at)).chain(self.fields.iter().copied())
    }

    /// The centre and the radius of the monastery's yard, or of the garden.
    pub fn yard(&self) -> Option<(Point, u8)> {
        self.landmarks.iter().find_map(|(name, at)| match name.as_str() {
            "monastery" => Some((*at, 24)),
            "garden" => Some((*at, 12)),
            _ => None,
        })
    }

    /// Where roads end on the wall of this city.
    pub fn gates(&self, city: &Shape) -> Vec<Point> {
        let ends =
            self.roads.iter().chain(&self.lanes).filter_map(|road| road.path.segments().last());
        let wall = city.wall();
        let on_wall = |&end: &Point| {
            wall.segments().any(|stretch| stretch.nearest(end, 1e-3).distance_sq < 16.0)
        };
        ends.map(|stretch| stretch.end()).filter(on_wall).collect()
    }
}

impl Shape {
    /// The part of a city's outline that does not run along the tile's sides.
    pub fn wall(&self) -> BezPath {
        BezPath::from_path_segments(
            self.path.segments().filter(|stretch| !matches!(stretch, PathSeg::Line(_))),
        )
    }

    fn turned(&self, turn: Affine) -> Self {
        Self {
            path: turn * &self.path,
            anchor: turn * self.anchor,
            badge: self.badge.map(|badge| turn * badge),
            towers: self.towers.iter().map(|&tower| turn * tower).collect(),
        }
    }
}

/// A clockwise turn about the tile's centre, exact so that coordinates stay whole.
pub fn turn(degrees: u16) -> Affine {
    let quarter = Affine::new([0.0, 1.0, -1.0, 0.0, SIDE, 0.0]);
    (0..degrees / 90).fold(Affine::IDENTITY, |turn, _| quarter * turn)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Shapes {
    cities: HashMap<String, ShapeSource>,
    roads: HashMap<String, ShapeSource>,
    rivers: HashMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShapeSource {
    path: String,
    anchor: (f64, f64),
    badge: Option<(f64, f64)>,
    #[serde(default)]
    towers: Vec<(f64, f64)>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct TileSource {
    like: Option<String>,
    cities: Vec<String>,
    roads: Vec<String>,
    lanes: Vec<String>,
    fields: Vec<(f64, f64)>,
    river: Option<String>,
    bridge: Option<(f64, f64, u16)>,
    viaduct: Option<(f64, f64, u16)>,
    landmarks: Vec<(String, f64, f64)>,
}

impl TileSource {
    /// With what it takes from the tile that it is like.
    fn completed(&self, tiles: &HashMap<String, Self>) -> Self {
        let Some(like) = &self.like else { return self.clone() };
        let mut tile = tiles[like].completed(tiles);
        tile.landmarks.extend_from_slice(&self.landmarks);
        if !self.fields.is_empty() {
            tile.fields.clone_from(&self.fields);
        }
        tile
    }
}

fn read() -> HashMap<String, Layout> {
    let shapes: Shapes =
        toml::from_str(include_str!("../../../assets/art/shapes.toml")).expect("valid shapes.toml");
    let tiles: HashMap<String, TileSource> =
        toml::from_str(include_str!("../../../assets/art/tiles.toml")).expect("valid tiles.toml");
    let placed = |(x, y, degrees)| turn(degrees).with_translation((x, y).into());
    let layout = |tile: TileSource| Layout {
        cities: tile.cities.iter().map(|name| shape(&shapes.cities, name)).collect(),
        roads: tile.roads.iter().map(|name| shape(&shapes.roads, name)).collect(),
        lanes: tile.lanes.iter().map(|name| shape(&shapes.roads, name)).collect(),
        fields: tile.fields.into_iter().map(Point::from).collect(),
        river: tile
            .river
            .as_deref()
            .map(name_and_turn)
            .map(|(name, turn)| turn * path(&shapes.rivers[name])),
        bridge: tile.bridge.map(placed),
        viaduct: tile.viaduct.map(placed),
        landmarks: tile
            .landmarks
            .into_iter()
            .map(|(name, x, y)| (name, Point::new(x, y)))
            .collect(),
    };
    tiles.iter().map(|(id, tile)| (id.clone(), layout(tile.completed(&tiles)))).collect()
}

fn shape(library: &HashMap<String, ShapeSource>, reference: &str) -> Shape {
    let (name, turn) = name_and_turn(reference);
    let source = &library[name];
    let unturned = Shape {
        path: path(&source.path),
        anchor: source.anchor.into(),
        badge: source.badge.map(Point::from),
        towers: source.towers.iter().copied().map(Point::from).collect(),
    };
    unturned.turned(turn)
}

fn name_and_turn(reference: &str) -> (&str, Affine) {
    let (name, degrees) = reference.split_once(' ').unwrap_or((reference, "0"));
    (name, turn(degrees.parse().expect("a shape's turn is in degrees")))
}

fn path(data: &str) -> BezPath {
    BezPath::from_svg(data).expect("a shape's path is SVG path data")
}

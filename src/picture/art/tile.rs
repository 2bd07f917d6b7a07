//! Composes a tile: the ground turns, and what stands on it stays upright.

use kurbo::Point;

use super::ground;
use super::layout::{Layout, Shape, turn};
use super::markup::tile_document;
use super::piece::Figure;
use super::plan::Plan;
use super::scenery::{Planter, Prop};
use crate::game::{Position, Rotation, Segment, Tile};
use crate::picture::colours::{GRASS, SLATE_ROOFS, TILED_ROOFS};

/// A tower gives way to a gate or a landmark that is nearer than this.
const TOWER_ROOM: f64 = 19.0;

/// All that decides how a tile is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    pub tile: Tile,
    pub rotation: Rotation,
    /// By position. A tile's cities come first, and it has at most four.
    finished: [bool; 4],
}

impl Look {
    /// `finished` is asked about each of the tile's cities.
    pub fn new(tile: Tile, rotation: Rotation, finished: impl Fn(Position) -> bool) -> Self {
        let mut look = Self::in_hand(tile, rotation);
        for (position, _) in tile.positions().take(Layout::of(tile).cities.len()) {
            look.finished[position.index()] = finished(position);
        }
        look
    }

    pub fn in_hand(tile: Tile, rotation: Rotation) -> Self {
        Self { tile, rotation, finished: [false; 4] }
    }

    pub fn svg(self) -> String {
        let layout = self.layout();
        let badges: Vec<Prop> =
            layout.cities.iter().zip(self.tile.segments()).filter_map(badge).collect();
        let mut standing = self.buildings(&layout);

        let seed = self
            .tile
            .id()
            .bytes()
            .fold(self.rotation as u64, |seed, byte| seed.rotate_left(7) ^ u64::from(byte));
        let mut planter = Planter::new(Plan::of(self.tile), turn(self.rotation.degrees()), seed);
        standing
            .iter()
            .chain(&badges)
            .for_each(|prop| planter.keep_clear(prop.at, room(prop.name)));
        layout.fields.iter().for_each(|&anchor| planter.keep_clear(anchor, 3.0));
        let crops = planter.crops();
        standing.extend(planter.trees());
        standing.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
        let roofs =
            |city: u8| if self.finished[usize::from(city)] { &SLATE_ROOFS } else { &TILED_ROOFS };
        let houses: Vec<Prop> =
            (0..layout.cities.len() as u8).flat_map(|i| planter.houses(i, roofs(i))).collect();

        let mut body = self.ground(&layout, &crops, &houses);
        body.extend(standing.iter().chain(&badges).map(Prop::svg));
        tile_document(&body)
    }

    pub(super) fn layout(self) -> Layout {
        Layout::of(self.tile).turned(turn(self.rotation.degrees()))
    }

    /// Everything up to the walls.
    pub(super) fn ground(self, layout: &Layout, crops: &[Prop], houses: &[Prop]) -> String {
        let walls: Vec<_> = layout.cities.iter().map(Shape::wall).collect();
        let mut svg = format!(r#"<path d="M0 0H100V100H0Z" fill="{GRASS}"/>"#);
        svg.extend(crops.iter().rev().map(Prop::svg));
        svg.extend(walls.iter().map(ground::wall_shadow));
        svg.extend(layout.river.iter().map(ground::river));
        svg.push_str(&ground::roads(layout));
        svg.extend(
            layout
                .cities
                .iter()
                .zip(self.finished)
                .map(|(city, finished)| ground::city(&city.path, finished)),
        );
        svg.extend(houses.iter().map(Prop::svg));
        svg.extend(walls.iter().map(ground::wall));
        svg.extend(layout.viaduct.map(|place| ground::viaduct(place, self.finished[0])));
        svg
    }

    /// Landmarks, gates and towers. Those of a finished city have their roofs and pennants.
    fn buildings(self, layout: &Layout) -> Vec<Prop> {
        let mut props: Vec<Prop> = (Layout::of(self.tile).landmarks.iter().zip(&layout.landmarks))
            .map(|((name, _), &(_, at))| Prop::new(name, at))
            .collect();
        for (city, finished) in layout.cities.iter().zip(self.finished) {
            let (gate, tower) =
                if finished { ("gate", "tower") } else { ("open-gate", "open-tower") };
            let gates = layout.gates(city);
            let in_the_way = || gates.iter().chain(layout.landmarks.iter().map(|(_, at)| at));
            let towers = city
                .towers
                .iter()
                .filter(|at| in_the_way().all(|&it| at.distance(it) > TOWER_ROOM));
            props.extend(towers.map(|&at| Prop::new(tower, at)));
            props.extend(gates.iter().map(|&at| Prop::new(gate, at)));
        }
        props
    }

    /// The tile's shield or goods, and its centre.
    pub fn badge(self) -> Option<(Figure, Point)> {
        let cities = Layout::of(self.tile).cities.iter();
        let prop = cities.zip(self.tile.segments()).find_map(badge)?;
        Some((Figure::Badge(prop.name), turn(self.rotation.degrees()) * prop.at))
    }
}

fn badge((city, segment): (&Shape, &Segment)) -> Option<Prop> {
    let name = if segment.shield { "shield" } else { segment.goods?.name() };
    Some(Prop::new(name, city.badge?))
}

/// The radius that scenery keeps clear of.
fn room(symbol: &str) -> f64 {
    match symbol {
        "cathedral" => 29.0,
        "monastery" | "spring" | "volcano" => 22.0,
        "garden" => 14.0,
        "dragon-sign" | "portal" | "princess" => 11.0,
        "inn" | "hamlet" => 16.0,
        "tower" | "open-tower" => 3.0,
        _ => 8.0,
    }
}

/// A tile as an SVG document of 100 by 100 units. `finished` is asked about each of its cities.
pub fn tile_svg(tile: Tile, rotation: Rotation, finished: impl Fn(Position) -> bool) -> String {
    Look::new(tile, rotation, finished).svg()
}

/// Where the centre of a piece goes on a rotated tile, in the units of [`tile_svg`].
pub fn anchor(tile: Tile, rotation: Rotation, position: Position) -> (f64, f64) {
    let unturned =
        Layout::of(tile).anchors().nth(position.index()).unwrap_or(Point::new(50.0, 50.0));
    (turn(rotation.degrees()) * unturned).into()
}

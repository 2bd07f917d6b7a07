//! Scatters houses over cities, and crops and trees over fields, wherever there is room.

use kurbo::{Affine, Point, Vec2};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::plan::{Paint, Plan};
use super::symbols::symbol;
use crate::picture::colours::Rgb;

const HOUSES: [&str; 7] =
    ["cottage", "farmhouse", "townhouse", "arcade", "gable", "farmhouse", "gable"];
const CROPS: [&str; 5] = ["lavender", "wheat", "vineyard", "lavender", "wheat"];
const TREES: [&str; 7] = ["cypress", "cypresses", "cypresses", "oak", "oak", "olive", "pine"];
const TRIFLES: [&str; 5] = ["tuft", "tuft", "poppies", "poppies", "sheep"];

/// A symbol in its place. It stays upright however the tile is turned.
pub struct Prop {
    pub name: &'static str,
    pub at: Point,
    pub roof: Option<Rgb>,
}

impl Prop {
    pub fn new(name: &'static str, at: Point) -> Self {
        Self { name, at, roof: None }
    }

    pub fn svg(&self) -> String {
        let roof = self.roof.map(|roof| format!(r#" color="{roof}""#)).unwrap_or_default();
        format!(
            r#"<g transform="translate({} {})"{roof}>{}</g>"#,
            self.at.x,
            self.at.y,
            symbol(self.name)
        )
    }
}

/// Plants one turned tile. The same seed always gives the same scenery.
pub struct Planter<'a> {
    plan: &'a Plan,
    unturn: Affine,
    /// Discs that are in use: centres and radii.
    taken: Vec<(Point, f64)>,
    random: StdRng,
}

impl<'a> Planter<'a> {
    pub fn new(plan: &'a Plan, turn: Affine, seed: u64) -> Self {
        Self {
            plan,
            unturn: turn.inverse(),
            taken: Vec::new(),
            random: StdRng::seed_from_u64(seed),
        }
    }

    pub fn keep_clear(&mut self, at: Point, radius: f64) {
        self.taken.push((at, radius));
    }

    /// Fills a city, back to front.
    pub fn houses(&mut self, city: u8, roofs: &[Rgb]) -> Vec<Prop> {
        let mut houses = Vec::new();
        for (x, y) in (10..=90).step_by(2).flat_map(|y| (10..=90).step_by(2).map(move |x| (x, y))) {
            let at = Point::new(x.into(), y.into());
            let inside = |dx, dy| self.paint(at + Vec2::new(dx, dy)) == Some(Paint::City(city));
            // The foot of a house may be hidden behind the wall.
            let fits =
                inside(-5.0, -5.0) && inside(5.0, -5.0) && inside(-5.0, 2.0) && inside(5.0, 2.0);
            if fits && self.is_free(at, 9.5) && self.random.random_bool(0.35) {
                self.keep_clear(at, 9.5);
                houses.push(Prop { name: self.pick(&HOUSES), at, roof: Some(self.pick(roofs)) });
            }
        }
        houses
    }

    /// What lies flat on the grass.
    pub fn crops(&mut self) -> Vec<Prop> {
        let mut crops = self.scatter(&CROPS, 14.0, 1, 5);
        // Trees may stand on a meadow.
        let taken = self.taken.len();
        crops.extend(self.scatter(&["meadow"], 15.0, 2, 20));
        self.taken.truncate(taken);
        crops
    }

    pub fn trees(&mut self) -> Vec<Prop> {
        let mut trees = self.scatter(&TREES, 9.0, 2, 30);
        trees.extend(self.scatter(&TRIFLES, 5.0, 2, 12));
        trees
    }

    fn scatter(
        &mut self,
        names: &[&'static str],
        radius: f64,
        most: usize,
        tries: usize,
    ) -> Vec<Prop> {
        let mut props = Vec::new();
        for _ in 0..tries {
            let at = Point::new(
                self.random.random_range(6..95).into(),
                self.random.random_range(6..95).into(),
            );
            if props.len() < most && self.is_grass(at, radius) && self.is_free(at, radius) {
                self.keep_clear(at, radius);
                props.push(Prop::new(self.pick(names), at));
            }
        }
        props
    }

    fn is_grass(&self, at: Point, radius: f64) -> bool {
        let field = self.paint(at);
        let mut rim =
            (0..12).map(|hour| at + radius * Vec2::from_angle(f64::from(hour * 30).to_radians()));
        matches!(field, Some(Paint::Field(_))) && rim.all(|point| self.paint(point) == field)
    }

    fn is_free(&self, at: Point, radius: f64) -> bool {
        self.taken
            .iter()
            .all(|&(other, room)| at.distance_squared(other) >= (radius + room).powi(2))
    }

    fn paint(&self, at: Point) -> Option<Paint> {
        self.plan.at(self.unturn * at)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.random_range(0..choices.len())]
    }
}

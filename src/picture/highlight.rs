//! Picks a feature out on the map: by light, by its holders' colours, or by a tag.

use kurbo::Point;

use super::art::{Figure, Paint, Plan, SIDE, turn};
use super::board::Board;
use super::colours::{
    CARD, GLOW, GOLD, PAVING, ROAD, Rgb, TABLE, held_grass, lettering, seat_colour,
};
use super::raster::{Area, Canvas, Text};
use crate::game::{FeatureId, Seats};

impl Board<'_> {
    /// Turns the ground of a feature to gold, and rings it with light.
    pub fn light(self, canvas: &mut Canvas, feature: FeatureId) {
        let (pixels, width) = (self.pixels(feature), canvas.width);
        let mut inside = vec![false; (width * canvas.height) as usize];
        // The page's margin keeps every pixel of the map, and its ring, on the canvas.
        let offset = |x: i32, y: i32| (y * width + x) as usize;
        pixels.iter().for_each(|&(x, y, _)| inside[offset(x, y)] = true);
        let reach = (self.grid.side / 24).clamp(2, 4);
        for &(x, y, paint) in &pixels {
            let ground = if matches!(paint, Paint::Road(_)) { ROAD } else { PAVING };
            if canvas.colour_at(x, y) == Some(ground) {
                canvas.blend(x, y, GOLD, u8::MAX);
            }
            if [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
                .iter()
                .any(|&(x, y)| !inside[offset(x, y)])
            {
                for (dx, dy) in
                    (-reach..=reach).flat_map(|dx| (-reach..=reach).map(move |dy| (dx, dy)))
                {
                    if dx * dx + dy * dy <= reach * reach + 1 && !inside[offset(x + dx, y + dy)] {
                        canvas.blend(x + dx, y + dy, GLOW, u8::MAX);
                    }
                }
            }
        }
    }

    /// Paints a field in its holder's colour, or in stripes if it has several.
    pub fn tint(self, canvas: &mut Canvas, field: FeatureId, holders: Seats) {
        let colours: Vec<_> =
            holders.iter().map(|seat| held_grass(seat_colour(self.players.colour(seat)))).collect();
        let stripe = (self.grid.side / 5).max(2);
        for (x, y, _) in self.pixels(field) {
            // Trees and buildings show through.
            let alpha = if canvas.colour_at(x, y).is_some_and(is_grass) { u8::MAX } else { 110 };
            canvas.blend(x, y, colours[((x + y) / stripe) as usize % colours.len()], alpha);
        }
    }

    /// Pins a label, in the colours of some players, to a feature's edge where it hides least.
    pub fn tag(self, canvas: &mut Canvas, feature: FeatureId, seats: Seats, label: &str) {
        let colours: Vec<_> = seats.iter().map(|seat| self.players.colour(seat)).collect();
        let Some((&first, others)) = colours.split_first() else { return };
        let height = (self.grid.side * 2 / 5).clamp(28, 40);
        let text = Text::new(label, height * 9 / 10, lettering(first));
        // Those who share the points follow as tokens.
        let width = text.width() + height / 2 + others.len() as i32 * height;
        let Some(area) = self.clearing(canvas, feature, width, height) else { return };
        canvas.rounded(area.inset(-3), 11, GLOW);
        canvas.rounded(area, 8, seat_colour(first));
        let y = area.centre().1;
        let end = text.draw(canvas, area.x + height / 4, y) + height / 8;
        for (index, &colour) in (0..).zip(others) {
            canvas.figure(Figure::Token(colour), (end + index * height + height / 2, y), height);
        }
    }

    /// Puts players' tokens in a row, on the part of a feature that is nearest its middle.
    pub fn mark(self, canvas: &mut Canvas, feature: FeatureId, seats: Seats) {
        let pixels = self.pixels(feature);
        let middle = middle(&pixels);
        let inner = pixels.iter().filter(|(_, _, paint)| !matches!(paint, Paint::Wall(_)));
        let Some(&(x, y, _)) = inner.min_by_key(|&&(x, y, _)| apart((x, y), middle)) else {
            return;
        };
        let side = (self.grid.side * 2 / 5).clamp(22, 36);
        let step = side * 3 / 4;
        let first = x - step * (seats.len() as i32 - 1) / 2;
        for (index, seat) in (0..).zip(seats.iter()) {
            canvas.figure(
                Figure::Token(self.players.colour(seat)),
                (first + index * step, y),
                side,
            );
        }
    }

    /// The area of this size that touches a feature and covers most bare grass or table.
    fn clearing(
        self,
        canvas: &Canvas,
        feature: FeatureId,
        width: i32,
        height: i32,
    ) -> Option<Area> {
        let pixels = self.pixels(feature);
        let middle = middle(&pixels);
        let shifts = [(width / 2, 0), (-width / 2, 0), (0, height / 2), (0, -height / 2)];
        let areas = pixels.iter().step_by(pixels.len() / 100 + 1).flat_map(|&(x, y, _)| {
            shifts.map(|(dx, dy)| Area::around((x + dx, y + dy), width, height))
        });
        let hidden = |area: Area| {
            let probes = (0..8).flat_map(|x| (0..5).map(move |y| (x, y)));
            let colours = probes
                .map(|(x, y)| canvas.colour_at(area.x + x * width / 7, area.y + y * height / 4));
            let cost = |colour: Option<Rgb>| match colour {
                // A spot must stay in sight.
                None | Some(CARD) => 20,
                Some(colour) => i32::from(colour != TABLE && !is_grass(colour)),
            };
            colours.map(cost).sum::<i32>()
        };
        areas.min_by_key(|&area| hidden(area) * self.grid.side / 6 + apart(area.centre(), middle))
    }

    /// The pixels that a feature covers, each with its paint.
    fn pixels(self, feature: FeatureId) -> Vec<(i32, i32, Paint)> {
        let (side, mut pixels) = (self.grid.side, Vec::new());
        let unit = |pixel: i32| (f64::from(pixel) + 0.5) * SIDE / f64::from(side);
        for (laid, position) in self.parts(feature) {
            let (area, plan) = (self.grid.area(laid.cell), Plan::of(laid.tile));
            let unturn = turn(laid.rotation.degrees()).inverse();
            for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
                if let Some(paint) = plan.at(unturn * Point::new(unit(x), unit(y)))
                    && paint.position() == Some(position.index())
                {
                    pixels.push((area.x + x, area.y + y, paint));
                }
            }
        }
        pixels
    }
}

fn is_grass(colour: Rgb) -> bool {
    let [red, green, blue] = colour.channels();
    green >= 150 && green > red && red > blue
}

fn middle(pixels: &[(i32, i32, Paint)]) -> (i32, i32) {
    let (x, y) =
        pixels.iter().fold((0, 0), |sum, &(x, y, _)| (sum.0 + i64::from(x), sum.1 + i64::from(y)));
    let count = pixels.len().max(1) as i64;
    ((x / count) as i32, (y / count) as i32)
}

fn apart(a: (i32, i32), b: (i32, i32)) -> i32 {
    ((a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)).isqrt()
}

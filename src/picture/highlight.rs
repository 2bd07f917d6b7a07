//! Picks a feature out on the map: by light, by its holders' colours, or by a tag.

use bastide::game::{FeatureId, Seats};
use kurbo::Point;

use super::art::{Figure, Paint, Plan, SIDE, turn};
use super::board::Board;
use super::colours::{BLACK, GLOW, GOLD, PAVING, ROAD, held_grass, seat_colour};
use super::raster::{Area, Canvas, Text};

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
            canvas.blend(x, y, colours[((x + y) / stripe) as usize % colours.len()], 216);
        }
    }

    /// Pins players' tokens and a label to a feature, on a tile with no piece if there is one.
    pub fn tag(self, canvas: &mut Canvas, feature: FeatureId, seats: Seats, label: &str) {
        let mut parts = self.parts(feature);
        parts.sort_by_key(|(laid, _)| {
            self.state.standing().iter().any(|piece| piece.cell == laid.cell)
        });
        let Some((laid, position)) = parts.first() else { return };
        let height = (self.grid.side / 2).clamp(26, 44);
        let text = Text::new(label, height * 4 / 5, BLACK);
        let (token, padding) = (height - 6, if label.is_empty() { 0 } else { height / 4 });
        let mut area = Area::around(
            self.point(laid, *position),
            seats.len() as i32 * token + text.width() + padding + 6,
            height,
        );
        area.x = area.x.min(canvas.width - area.width - 2).max(2);
        canvas.rounded(area.inset(-2), height / 2 + 2, BLACK);
        canvas.rounded(area, height / 2, GLOW);
        let (mut x, y) = (area.x + 3, area.centre().1);
        for seat in seats.iter() {
            canvas.figure(Figure::Token(self.players.colour(seat)), (x + token / 2, y), token + 2);
            x += token;
        }
        text.draw(canvas, x + 1, y);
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

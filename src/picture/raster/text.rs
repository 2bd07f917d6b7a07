//! One line of text, made to fit.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId};
use unicode_normalization::UnicodeNormalization;

use super::cache::{Cache, Sprite};
use super::canvas::Canvas;
use crate::picture::colours::Rgb;

/// More than any picture has room for.
const MOST_CHARACTERS: usize = 160;
/// The height of a capital, as a share of the size.
const CAP_HEIGHT: f32 = 0.73;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../assets/fonts/Inter-Bold.otf"))
        .expect("the embedded font is valid")
});
static GLYPHS: LazyLock<Cache<(GlyphId, i32), u8>> = LazyLock::new(|| Cache::new(2 << 20));

pub struct Text {
    characters: Vec<char>,
    size: i32,
    colour: Rgb,
}

impl Text {
    /// `size` is the em, in pixels. Characters that the font lacks are left out.
    pub fn new(text: &str, size: i32, colour: Rgb) -> Self {
        Self { characters: drawable(text).chars().collect(), size: size.max(1), colour }
    }

    /// Shrinks by up to a quarter to fit `width`, and is then cut short.
    pub fn within(mut self, width: i32) -> Self {
        self.size =
            (self.size * width / self.width().max(1)).clamp((self.size * 3 + 3) / 4, self.size);
        while self.width() > width && self.characters.len() > 1 {
            self.characters.truncate(self.characters.len() - 2);
            self.characters.push('…');
        }
        self
    }

    pub fn width(&self) -> i32 {
        self.characters.iter().map(|&character| self.advance(character)).sum::<f32>() as i32
    }

    /// Draws rightwards from `x`, with the middle of the capitals at `y`. Returns where the text ends.
    pub fn draw(&self, canvas: &mut Canvas, x: i32, y: i32) -> i32 {
        let top = y + (self.size as f32 * CAP_HEIGHT / 2.0).round() as i32 - self.size;
        let mut pen = x as f32;
        for &character in &self.characters {
            let id = FONT.glyph_id(character);
            let glyph = GLYPHS.get((id, self.size), || rasterise(id, self.size));
            canvas.stamp(&glyph, pen.round() as i32 - overhang(self.size), top, |cover| {
                (self.colour, cover)
            });
            pen += self.advance(character);
        }
        pen as i32
    }

    pub fn draw_centred(&self, canvas: &mut Canvas, (x, y): (i32, i32)) {
        self.draw(canvas, x - self.width() / 2, y);
    }

    /// Draws so as to end at `x`. Returns where the text begins.
    pub fn draw_up_to(&self, canvas: &mut Canvas, x: i32, y: i32) -> i32 {
        self.draw(canvas, x - self.width(), y);
        x - self.width()
    }

    fn advance(&self, character: char) -> f32 {
        FONT.h_advance_unscaled(FONT.glyph_id(character)) * pixels_per_unit(self.size)
    }
}

/// Whether a name keeps all its letters, and so is still itself, in this font.
pub fn can_draw(name: &str) -> bool {
    name.nfc().filter(|character| character.is_alphanumeric()).all(has_glyph)
        && !drawable(name).is_empty()
}

fn drawable(text: &str) -> String {
    let spaced =
        text.nfc().map(|character| if character.is_whitespace() { ' ' } else { character });
    let kept: String =
        spaced.filter(|&character| has_glyph(character)).take(MOST_CHARACTERS).collect();
    kept.trim().to_owned()
}

fn has_glyph(character: char) -> bool {
    FONT.glyph_id(character).0 != 0
}

fn pixels_per_unit(size: i32) -> f32 {
    size as f32 / FONT.units_per_em().unwrap_or(1.0)
}

/// How far a glyph may reach to the left of the pen.
fn overhang(size: i32) -> i32 {
    size / 8
}

/// A glyph's coverage, in a sprite whose baseline is `size` pixels down.
fn rasterise(id: GlyphId, size: i32) -> Sprite<u8> {
    let origin = (overhang(size) as f32, size as f32);
    let glyph = id.with_scale_and_position(FONT.height_unscaled() * pixels_per_unit(size), origin);
    let Some(outline) = FONT.outline_glyph(glyph) else {
        return Sprite { width: 1, pixels: Vec::new() };
    };
    let bounds = outline.px_bounds();
    let (width, height) = ((bounds.max.x as i32).max(1), (bounds.max.y as i32).max(1));
    let mut pixels = vec![0; (width * height) as usize];
    outline.draw(|x, y, cover| {
        let (x, y) = (x as i32 + bounds.min.x as i32, y as i32 + bounds.min.y as i32);
        if (0..width).contains(&x) && (0..height).contains(&y) {
            pixels[(y * width + x) as usize] = (cover * 255.0).round() as u8;
        }
    });
    Sprite { width, pixels }
}

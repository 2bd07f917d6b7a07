//! The colours that the code paints with. Those of the symbols are in the art's own files.

use std::fmt;

use crate::game::Colour;

/// An opaque colour, as `0xRRGGBB`. It displays as CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u32);

impl Rgb {
    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    pub fn from_channels([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// This colour under `alpha` 255ths of `other`.
    pub fn mix(self, other: Self, alpha: u8) -> Self {
        let (under, over, alpha) = (self.channels(), other.channels(), u32::from(alpha));
        let mix = |i: usize| {
            (u32::from(under[i]) * (255 - alpha) + u32::from(over[i]) * alpha + 127) / 255
        };
        Self(mix(0) << 16 | mix(1) << 8 | mix(2))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

pub const TABLE: Rgb = Rgb(0x26303c);
pub const PANEL: Rgb = Rgb(0x181f29);
pub const CARD: Rgb = Rgb(0x3c4a5c);
pub const MUTED: Rgb = Rgb(0x9fadbf);
pub const WHITE: Rgb = Rgb(0xffffff);
pub const BLACK: Rgb = Rgb(0x2b211e);
pub const GOLD: Rgb = Rgb(0xffd257);
pub const GLOW: Rgb = Rgb(0xfff3a0);
/// The dragon's trail, and what it threatens.
pub const FIRE: Rgb = Rgb(0xc42f3a);
/// What a portal's numbers stand on.
pub const CITY_LABEL: Rgb = Rgb(0xb8492f);
pub const FIELD_LABEL: Rgb = Rgb(0x35633c);
pub const MONASTERY_LABEL: Rgb = Rgb(0x6b4c9a);

pub const INK: Rgb = Rgb(0x54382a);
pub const GRASS: Rgb = Rgb(0xa0c060);
pub const SHADE: Rgb = Rgb(0x86a850);
pub const ROAD: Rgb = Rgb(0xf8ecd0);
pub const VERGE: Rgb = Rgb(0x8a6a48);
pub const WATER: Rgb = Rgb(0x58a9d6);
pub const RIPPLE: Rgb = Rgb(0xb4e0f0);
pub const BANK: Rgb = Rgb(0x3c7fae);
pub const EARTH: Rgb = Rgb(0xe9b56c);
pub const PAVING: Rgb = Rgb(0xefd9a6);
pub const WALL_TOP: Rgb = Rgb(0xb7a382);
pub const WALL_FACE: Rgb = Rgb(0x7a5c42);
pub const TILED_ROOFS: [Rgb; 3] = [Rgb(0xd9603b), Rgb(0xe5834a), Rgb(0xc9542f)];
pub const SLATE_ROOFS: [Rgb; 3] = [Rgb(0x4f7db8), Rgb(0x6f9bd0), Rgb(0x41699f)];

/// The seats' colours: red, blue, yellow, green, black and pink.
pub const SEATS: [Rgb; 6] =
    [Rgb(0xe5243b), Rgb(0x1f74f0), Rgb(0xffd21f), Rgb(0x0f9d4f), Rgb(0x111114), Rgb(0xff7ac8)];

/// The grass of a field that a seat of this colour holds.
pub fn held_grass(colour: Rgb) -> Rgb {
    colour.mix(WHITE, 112)
}

pub fn seat_colour(colour: Colour) -> Rgb {
    SEATS[colour as usize]
}

/// What reads well on a player's colour.
pub fn lettering(colour: Colour) -> Rgb {
    if matches!(colour, Colour::Yellow | Colour::Pink) { BLACK } else { WHITE }
}

/// A player's colour, as it can be seen on the dark page without an outline.
pub fn on_page(colour: Colour) -> Rgb {
    if colour == Colour::Black { MUTED } else { seat_colour(colour) }
}

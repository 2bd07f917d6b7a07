//! The 256 colours of every picture. One byte a pixel is what makes drawing and encoding quick.

use std::sync::LazyLock;

use crate::picture::art::sources;
use crate::picture::colours::*;

const SIZE: usize = 256;

pub static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);

pub struct Palette {
    colours: [Rgb; SIZE],
    /// The index of the nearest colour, by the five high bits of each channel.
    nearest: Vec<u8>,
}

impl Palette {
    /// Every colour that the art names, then the blends along edges that these serve worst.
    fn new() -> Self {
        let mut colours = Vec::new();
        for colour in named() {
            if colours.iter().all(|&other| cell(other) != cell(colour)) {
                colours.push(colour);
            }
        }
        let mut blends: Vec<_> =
            blends(&colours).map(|blend| (blend, closest(&colours, blend).1)).collect();
        while colours.len() < SIZE
            && let Some(&(worst, _)) = blends.iter().max_by_key(|(_, error)| *error)
        {
            colours.push(worst);
            blends
                .iter_mut()
                .for_each(|(blend, error)| *error = distance(*blend, worst).min(*error));
        }
        let centre = |cell: u32| {
            Rgb((cell >> 10 << 19 | (cell >> 5 & 31) << 11 | (cell & 31) << 3) + 0x040404)
        };
        let mut nearest: Vec<u8> =
            (0..1 << 15).map(|cell| closest(&colours, centre(cell)).0).collect();
        for (index, &colour) in colours.iter().enumerate().rev() {
            nearest[cell(colour)] = index as u8;
        }
        Self { colours: colours.try_into().expect("the art names at most 256 colours"), nearest }
    }

    pub fn index(&self, colour: Rgb) -> u8 {
        self.nearest[cell(colour)]
    }

    pub fn colour(&self, index: u8) -> Rgb {
        self.colours[usize::from(index)]
    }

    /// As a PNG's palette chunk holds it.
    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| colour.channels()).collect()
    }
}

fn named() -> impl Iterator<Item = Rgb> {
    let page = [TABLE, PANEL, CARD, MUTED, WHITE, BLACK, GOLD, GLOW];
    let land =
        [INK, GRASS, SHADE, ROAD, VERGE, WATER, RIPPLE, BANK, EARTH, PAVING, WALL_TOP, WALL_FACE];
    let in_symbols = sources().flat_map(|source| source.split("\"#").skip(1));
    let in_symbols =
        in_symbols.filter_map(|rest| u32::from_str_radix(rest.get(..6)?, 16).ok()).map(Rgb);
    [&page[..], &land, &TILED_ROOFS, &SLATE_ROOFS, &SEATS, &SEATS.map(held_grass)]
        .concat()
        .into_iter()
        .chain(in_symbols)
}

/// Mixes of each colour with those that it most often borders.
fn blends(colours: &[Rgb]) -> impl Iterator<Item = Rgb> {
    let outlined =
        colours.iter().flat_map(|&colour| [(colour, INK), (colour, GRASS), (colour, ROAD)]);
    let on_page = [TABLE, PANEL, CARD]
        .into_iter()
        .flat_map(|page| [WHITE, GOLD, MUTED].map(|text| (page, text)));
    let pieces = SEATS.into_iter().flat_map(|seat| [(seat, WHITE), (seat, PANEL)]);
    outlined
        .chain(on_page)
        .chain(pieces)
        .flat_map(|(a, b)| (1..8).map(move |eighths| a.mix(b, eighths * 32)))
}

fn cell(Rgb(colour): Rgb) -> usize {
    (colour >> 9 & 0x7c00 | colour >> 6 & 0x3e0 | colour >> 3 & 0x1f) as usize
}

fn closest(colours: &[Rgb], to: Rgb) -> (u8, u32) {
    let ranked =
        colours.iter().enumerate().map(|(index, &colour)| distance(colour, to) << 8 | index as u32);
    let best = ranked.min().unwrap_or(0);
    (best as u8, best >> 8)
}

/// A wrong hue shows more than a wrong brightness, so it counts for more.
fn distance(a: Rgb, b: Rgb) -> u32 {
    let apart = |shift: u32| (a.0 >> shift & 255) as i32 - (b.0 >> shift & 255) as i32;
    let (red, green, blue) = (apart(16), apart(8), apart(0));
    (2 * red * red
        + 4 * green * green
        + blue * blue
        + 4 * (red - green).pow(2)
        + 2 * (blue - green).pow(2)) as u32
}

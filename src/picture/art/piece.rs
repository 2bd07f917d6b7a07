//! The pieces, and the other small figures that are drawn over tiles and panels.

use super::markup::{document, tile_document};
use super::symbols::symbol;
use crate::game::{Colour, Goods, Kind, Piece, Title};
use crate::picture::colours::{BLACK, Rgb, WHITE, lettering, seat_colour};

/// The side of a figure's square, in a tile's units.
pub const PIECE_SIDE: f64 = 56.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Standing(Piece, Colour),
    Lying(Piece, Colour),
    /// The bare shape, for counting a supply.
    Silhouette(Piece, Rgb),
    /// A disc that stands for a player, and cannot be taken for a piece.
    Token(Colour),
    Goods(Goods),
    /// A shield or goods, as large as on a tile.
    Badge(&'static str),
    /// The sign of a tile, large.
    Sign(&'static str),
    Dragon,
    Fairy,
    Title(Title),
}

impl Figure {
    /// A piece on a feature of that kind. Farmers lie down.
    pub fn on(kind: Kind, piece: Piece, colour: Colour) -> Self {
        if kind == Kind::Field && matches!(piece, Piece::Follower | Piece::Big) {
            Self::Lying(piece, colour)
        } else {
            Self::Standing(piece, colour)
        }
    }

    pub fn svg(self) -> String {
        let body = match self {
            Self::Standing(piece, colour) => painted(symbol(piece.name()), colour, piece),
            Self::Lying(piece, colour) => {
                painted(symbol(&format!("lying-{}", piece.name())), colour, piece)
            }
            Self::Silhouette(piece, colour) => {
                format!(r#"<g fill="{colour}">{}</g>"#, symbol(piece.name()))
            }
            Self::Token(colour) => format!(
                r#"<g transform="scale(2)">{}</g>"#,
                painted(r#"<circle r="9.5"/>"#, colour, Piece::Follower)
            ),
            Self::Goods(goods) => enlarged(goods.name(), 2.4),
            Self::Title(title) => enlarged(title.name(), 2.3),
            Self::Sign(name) => enlarged(name, 1.9),
            Self::Dragon => symbol("dragon").to_owned(),
            Self::Fairy => symbol("fairy").to_owned(),
            Self::Badge(name) => symbol(name).to_owned(),
        };
        document("-28 -28 56 56", &body)
    }
}

fn enlarged(name: &str, scale: f64) -> String {
    format!(r#"<g transform="scale({scale})">{}</g>"#, symbol(name))
}

/// A shape in a player's colour with their mark, ringed in light and dark so that it shows on any ground.
fn painted(shape: &str, colour: Colour, piece: Piece) -> String {
    let (fill, ink, mark) =
        (seat_colour(colour), lettering(colour), symbol(&format!("{}-mark", colour.name())));
    // The big follower counts twice, and shows it.
    let places: &[f64] = if piece == Piece::Big { &[-6.6, 6.6] } else { &[0.0] };
    let marks: String = places
        .iter()
        .map(|x| format!(r#"<g transform="scale(.85)translate({x})">{mark}</g>"#))
        .collect();
    format!(
        r#"<g stroke="{BLACK}" stroke-width="5.8">{shape}</g><g stroke="{WHITE}" stroke-width="4">{shape}</g><g fill="{fill}">{shape}</g><g fill="{ink}">{marks}</g>"#
    )
}

/// A piece on a feature of kind `on`, as an SVG document of 56 by 56 of a tile's units.
pub fn piece_svg(piece: Piece, colour: Colour, on: Kind) -> String {
    Figure::on(on, piece, colour).svg()
}

/// The badge of a kind of goods, as a square SVG document.
pub fn goods_svg(goods: Goods) -> String {
    Figure::Goods(goods).svg()
}

/// The colour of a player's pieces, such as `#e5243b`.
pub fn css_colour(colour: Colour) -> String {
    seat_colour(colour).to_string()
}

/// A follower before a city gate.
pub fn avatar_svg() -> String {
    let (backdrop, gate, follower) = (
        symbol("backdrop"),
        symbol("gate"),
        painted(symbol("follower"), Colour::Red, Piece::Follower),
    );
    tile_document(&format!(
        r#"<g transform="translate(50 50)">{backdrop}<g transform="translate(0 3)scale(2.5)">{gate}</g><g transform="translate(0 22)">{follower}</g></g>"#
    ))
}

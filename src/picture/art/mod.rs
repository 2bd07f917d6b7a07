//! The art as vectors, composed from the sources in `assets/art`.

mod ground;
mod layout;
mod markup;
mod outline;
mod piece;
mod plan;
mod scenery;
mod symbols;
#[cfg(test)]
mod tests;
mod tile;

pub use layout::{SIDE, turn};
pub use markup::render;
pub use outline::{position_at, position_svg};
pub use piece::{Figure, PIECE_SIDE, avatar_svg, css_colour, goods_svg, piece_svg};
pub use plan::{Paint, Plan};
pub use symbols::sources;
pub use tile::{Look, anchor, tile_svg};

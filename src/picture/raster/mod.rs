//! Pixels: a canvas of palette indexes, and the cached sprites and glyphs that are copied to it.

mod cache;
mod canvas;
mod encode;
mod palette;
mod sprites;
mod text;

pub use canvas::{Area, Canvas};
pub use sprites::LARGEST_TILE;
pub use text::{Text, can_draw};

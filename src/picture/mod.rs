//! Draws a [`Scene`] as a PNG. It holds no words: a scene's labels come translated.
//!
//! The same art is there as vectors, for the web board. A tile is 100 units square.
//!
//! - [`tile_svg`]: a tile at a rotation, with the cities that are finished.
//! - [`piece_svg`]: a piece in a colour, 56 units square, to be centred on an anchor.
//! - [`goods_svg`]: the badge of wine, grain or cloth.
//! - [`anchor`]: the point of a position on a rotated tile.
//! - [`css_colour`]: a player's colour.
//!
//! The documents have no ids, scripts or styles, so they may be inlined under a strict content
//! security policy. [`avatar`] is the picture for the bot's profile.

mod art;
mod board;
mod colours;
mod figures;
mod header;
mod highlight;
mod layout;
mod page;
mod players;
mod raster;
mod scene;
pub mod sheet;
mod stored;
mod subjects;
#[cfg(test)]
mod tests;

pub use art::{
    Figure, anchor, css_colour, goods_svg, piece_svg, position_at, position_svg, tile_svg,
};
pub use figures::fairys_point;
pub use layout::reads_on_a_phone;
pub use players::shown_name;
use raster::Canvas;
pub use scene::{Mistake, Payment, Player, Scene, Subject};
pub use sheet::Sheet;

use crate::game::{IllegalMove, RecordError};

const AVATAR_SIDE: i32 = 256;

/// A PNG, never taller than wide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub png: Vec<u8>,
    pub width: u32,
    pub height: u32,
}

/// Why a scene cannot be drawn.
#[derive(Debug, thiserror::Error)]
pub enum DrawError {
    #[error("the scene's record cannot be replayed: {0}")]
    Record(#[from] RecordError),
    #[error("the scene names {players} players for {seats} seats")]
    Players { players: usize, seats: usize },
    #[error("the scene shows spot {0} in a way that the tile in hand does not fit")]
    NoSuchSpot(usize),
    #[error("the scene shows move {}, which the record does not have", .0.saturating_add(1))]
    NoSuchMove(usize),
    #[error("the scene shows an illegal move: {0}")]
    Move(#[from] IllegalMove),
    #[error("the picture cannot be encoded: {0}")]
    Png(#[from] png::EncodingError),
}

/// Draws a scene. This is CPU work, so keep it off the async threads.
pub fn draw(scene: &Scene) -> Result<Picture, DrawError> {
    subjects::paint(scene)?.encode()
}

/// The picture for the bot's profile.
pub fn avatar() -> Result<Picture, DrawError> {
    let mut canvas = Canvas::new(AVATAR_SIDE, AVATAR_SIDE, colours::GOLD);
    canvas.svg(&art::avatar_svg());
    canvas.encode()
}

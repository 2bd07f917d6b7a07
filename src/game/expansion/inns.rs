//! Inns & Cathedrals: higher stakes on roads and cities, and a sixth seat.
//!
//! The big follower needs no rule of its own beyond [`Piece::strength`](crate::game::Piece::strength).

pub(crate) const SEATS: usize = 6;

/// What a road with an inn pays a tile.
pub(crate) const fn inn_rate(finished: bool) -> u8 {
    if finished { 2 } else { 0 }
}

/// What a city with a cathedral pays a tile and a shield.
pub(crate) const fn cathedral_rate(finished: bool) -> u8 {
    if finished { 3 } else { 0 }
}

//! Board Game Arena's numbers for the base tiles and their positions.

use crate::game::{Position, Rotation, Tile};

/// By `type`, from 1: our tile, and each `pos` from 1 as a place on it, unrotated.
/// Copies have their `id`s in this order too.
const DESIGNS: [(&str, &str); 24] = [
    ("T", "road:S city:N field:SSW field:SSE"),
    ("S", "road:S city:N field:SSW field:SSE"),
    ("N", "city:N field:ENE"),
    ("M", "city:N field:ENE"),
    ("P", "road:E city:N field:ENE field:ESE"),
    ("O", "road:E city:N field:ENE field:ESE"),
    ("G", "city:E field:NNW field:SSE"),
    ("F", "city:E field:NNW field:SSE"),
    ("I", "city:N city:W field:ENE"),
    ("H", "city:N city:S field:ENE"),
    ("E", "city:N field:ENE"),
    ("K", "road:S city:N field:ENE field:SSW"),
    ("J", "road:E city:N field:ENE field:ESE"),
    ("L", "road:W road:E road:S city:N field:ENE field:SSW field:ESE"),
    ("D", "road:E city:N field:ENE field:ESE"),
    ("U", "road:N - field:NNW field:NNE"),
    ("V", "road:S field:NNW field:SSW"),
    ("W", "road:W road:E road:S field:NNW field:SSW field:ESE"),
    ("X", "road:W road:E road:S road:N field:NNW field:NNE field:ESE field:SSW"),
    ("B", "monastery field:NNW"),
    ("A", "monastery road:S field:NNW"),
    ("C", "city:N"),
    ("R", "city:N field:SSE"),
    ("Q", "city:N field:SSE"),
];

fn index(number: i64) -> Option<usize> {
    usize::try_from(number).ok()?.checked_sub(1)
}

fn tiles() -> impl Iterator<Item = Tile> {
    DESIGNS.iter().filter_map(|(id, _)| Tile::from_id(id))
}

pub fn of_type(design: i64) -> Option<Tile> {
    tiles().nth(index(design)?)
}

pub fn of_copy(id: i64) -> Option<Tile> {
    tiles().flat_map(|tile| (0..tile.count()).map(move |_| tile)).nth(index(id)?)
}

pub fn position(tile: Tile, pos: i64) -> Option<Position> {
    let (_, places) = DESIGNS.iter().find(|(id, _)| *id == tile.id())?;
    tile.position_named(Rotation::R0, places.split(' ').nth(index(pos)?)?)
}

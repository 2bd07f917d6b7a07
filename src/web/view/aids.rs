//! The tiles left and the score if the game ended now, which a table may turn off.

use serde::Serialize;

use super::{Figure, Runs, board, lines};
use crate::chat::Voice;
use crate::game::{Cell, Expansion, Rotation, Seat, Tile};
use crate::table::{Points, Sitting, Table};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Aids {
    tiles: Vec<TilesLeft>,
    holes: Vec<Cell>,
    ranking: Vec<Rank>,
    sums: Vec<Runs>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TilesLeft {
    #[serde(flatten)]
    figure: Figure,
    count: u8,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Rank {
    seat: Seat,
    place: usize,
    total: u32,
    /// From roads, cities, monasteries, fields and, if they are in play, goods.
    parts: Vec<u32>,
}

pub fn aids(table: &Table, sitting: &Sitting) -> Aids {
    let (game, state) = (sitting.game(), sitting.game().state());
    let in_box = |&tile: &Tile| state.rules().copies(tile) > 0;
    let kind = |tile: Tile| TilesLeft {
        figure: board::face(table.language(), tile, Rotation::R0),
        count: state.left(tile).saturating_sub(u8::from(game.hand() == Some(tile))),
    };
    let (awards, sources) = (game.awards(), 4 + usize::from(state.rules().has(Expansion::Traders)));
    let rank = |(seat, place): (Seat, usize)| {
        let points = Points::of(seat, &awards);
        Rank { seat, place, total: points.total(), parts: points.0[..sources].to_vec() }
    };
    Aids {
        tiles: Tile::all().filter(in_box).map(kind).collect(),
        holes: state.dead_cells().filter(|_| !sitting.is_over()).collect(),
        ranking: sitting.ranking().into_iter().map(rank).collect(),
        sums: lines(Voice::new(table).score().into_iter().flatten().skip(1)),
    }
}

//! The tiles left and the score if the game ended now, which a table may turn off.

use serde::Serialize;

use super::{Figure, Moment, Runs, board, lines};
use crate::chat::Voice;
use crate::game::{Cell, Rotation, Seat, Source, Tile};
use crate::table::Points;
use crate::words::{Line, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Aids {
    tiles: Vec<TilesLeft>,
    holes: Vec<Cell>,
    /// Where points can come from. Each has a `ui-` message.
    sources: Vec<&'static str>,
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
    total: u32,
    /// By source.
    parts: Vec<u32>,
}

impl Moment<'_> {
    pub(super) fn aids(&self) -> Option<Aids> {
        if !self.has_aids() {
            return None;
        }
        let (game, state) = (&self.game, self.game.state());
        let in_box = |&tile: &Tile| state.rules().copies(tile) > 0;
        let kind = |tile: Tile| TilesLeft {
            figure: board::face(self.table.language(), tile, Rotation::R0),
            count: state.left(tile).saturating_sub(u8::from(game.hand() == Some(tile))),
        };
        let (awards, order) = (game.awards(), self.table_game.outcome_of(game).order());
        let sources = || Source::of(game).map(|source| source as usize);
        let rank = |&seat: &Seat| {
            let points = Points::of(seat, &awards);
            Rank { seat, total: points.total(), parts: sources().map(|it| points.0[it]).collect() }
        };
        Some(Aids {
            tiles: Tile::all().filter(in_box).map(kind).collect(),
            holes: state.dead_cells().filter(|_| !self.is_end()).collect(),
            sources: sources().map(|it| Points::SOURCES[it]).collect(),
            ranking: order.iter().map(rank).collect(),
            sums: lines(self.sums(&order)),
        })
    }

    /// What the count at the end would add for each player.
    fn sums(&self, order: &[Seat]) -> Vec<Line> {
        let (voice, state) = (Voice::new(self.table), self.game.state());
        let mut awards = Vec::new();
        state.final_awards(|award| awards.push(award));
        let theirs = |&seat: &Seat| {
            let points = state.scores()[seat.index()];
            let in_play = say!(self.table.language(), "score-in-play", points = points);
            [voice.seat(self.table_game, seat), in_play]
                .into_iter()
                .chain(voice.items(seat, &awards))
        };
        order.iter().flat_map(theirs).collect()
    }
}

//! The map and the players' supplies, now or after any move.

use serde::Serialize;

use super::dragon::Dragon;
use super::{Figure, Moment, Point};
use crate::chat::Voice;
use crate::chat::describe::{self, place};
use crate::game::{
    Cell, Event, Expansion, Goods, Kind, Laid, Piece, Rotation, Seat, Standing, Tile, Title,
};
use crate::picture::{self, anchor};
use crate::web::art;
use crate::words::{Language, Line, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Board {
    moves: usize,
    tiles: Vec<LaidTile>,
    pieces: Vec<StandingPiece>,
    seats: Vec<Holdings>,
    /// The cells of what the last move scored.
    scored: Vec<Cell>,
    dragon: Option<Dragon>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LaidTile {
    #[serde(flatten)]
    figure: Figure,
    cell: Cell,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StandingPiece {
    #[serde(flatten)]
    figure: Figure,
    cell: Cell,
    at: Point,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Holdings {
    score: u16,
    supply: Vec<Stock>,
    titles: Vec<Figure>,
    /// Where they laid their last tile.
    last: Option<Cell>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Stock {
    name: &'static str,
    art: String,
    count: u8,
    /// How many of the piece a player owns; none for goods.
    of: Option<u8>,
}

impl Moment<'_> {
    pub(super) fn board(&self) -> Board {
        let (state, turns) = (self.game.state(), self.game.turns());
        let scores = if self.is_end() { &*state.final_scores() } else { state.scores() };
        let holdings = |seat: Seat| Holdings {
            score: scores[seat.index()],
            supply: self.supply(seat),
            titles: self.titles(seat),
            last: turns
                .iter()
                .chain(self.game.turn_under_way())
                .rfind(|turn| turn.seat == seat)
                .map(|it| it.play.placement.cell),
        };
        Board {
            moves: turns.len(),
            tiles: state.laid().iter().map(|laid| self.tile(laid)).collect(),
            pieces: state
                .standing()
                .iter()
                .filter_map(|it| self.piece(it))
                .chain(self.fairy())
                .collect(),
            dragon: self.dragon(),
            seats: state.seats().map(holdings).collect(),
            scored: self.scored(),
        }
    }

    fn tile(&self, &Laid { tile, cell, rotation, .. }: &Laid) -> LaidTile {
        let (language, state) = (self.table.language(), self.game.state());
        let finished =
            |at| state.feature_at(cell, at).is_some_and(|id| state.feature(id).is_finished());
        let label =
            Line::join([place(language, cell), describe::tile(language, tile, rotation)], ": ");
        let figure = Figure { art: art::tile(tile, rotation, finished), label: label.plain() };
        LaidTile { figure, cell }
    }

    fn piece(&self, standing: &Standing) -> Option<StandingPiece> {
        let &Standing { seat, piece, cell, position, .. } = standing;
        let (language, laid) = (self.table.language(), self.game.state().at(cell)?);
        let (player, kind) =
            (self.table_game.player(seat), laid.tile.segments()[position.index()].kind);
        let name = Line::text(&Voice::new(self.table).name(player, self.table_game.players()));
        let label = Line::join([name, role(language, piece, kind), place(language, cell)], ", ");
        Some(StandingPiece {
            figure: Figure { art: art::piece(piece, player.colour, kind), label: label.plain() },
            cell,
            at: anchor(laid.tile, laid.rotation, position).into(),
        })
    }

    fn fairy(&self) -> Option<StandingPiece> {
        let (language, fairy) = (self.table.language(), self.game.state().fairy()?);
        let laid = self.game.state().at(fairy.site.cell)?;
        let label = Line::join([say!(language, "fairy"), place(language, laid.cell)], ", ");
        Some(StandingPiece {
            figure: Figure { art: art::figure("fairy"), label: label.plain() },
            cell: laid.cell,
            at: picture::fairys_point(anchor(laid.tile, laid.rotation, fairy.site.position), fairy)
                .into(),
        })
    }

    fn titles(&self, seat: Seat) -> Vec<Figure> {
        let held = |&title: &Title| {
            let tiles = self.game.state().holder(title).filter(|it| it.seat == seat)?.tiles;
            let label =
                say!(self.table.language(), "page-title", title = title.name(), tiles = tiles);
            Some(Figure { art: art::figure(title.name()), label: label.plain() })
        };
        Title::ALL.iter().filter_map(held).collect()
    }

    fn supply(&self, seat: Seat) -> Vec<Stock> {
        let (state, colour) = (self.game.state(), self.table_game.player(seat).colour);
        let pieces = Piece::ALL.iter().filter(|&&piece| state.rules().pieces(piece) > 0);
        let pieces = pieces.map(|&piece| Stock {
            name: piece.name(),
            art: art::piece(piece, colour, Kind::Road),
            count: state.supply(seat, piece),
            of: Some(state.rules().pieces(piece)),
        });
        let goods = Goods::ALL.iter().filter(|_| state.rules().has(Expansion::Traders));
        let goods = goods.map(|&goods| Stock {
            name: goods.name(),
            art: art::goods(goods),
            count: state.goods(seat, goods),
            of: None,
        });
        pieces.chain(goods).collect()
    }

    fn scored(&self) -> Vec<Cell> {
        let state = self.game.state();
        let events = self.game.turns().last().into_iter().flat_map(|turn| &turn.events);
        let feature =
            |event: &Event| if let Event::Scored(award) = event { award.feature } else { None };
        let features: Vec<_> = events.filter_map(feature).collect();
        let has_part = |laid: &&Laid| {
            let mut parts = laid.tile.positions().flat_map(|it| state.feature_at(laid.cell, it.0));
            parts.any(|id| features.contains(&id))
        };
        state.laid().iter().filter(has_part).map(|laid| laid.cell).collect()
    }
}

/// "knight", "pig".
pub fn role(language: Language, piece: Piece, on: Kind) -> Line {
    say!(language, "page-role", piece = piece.name(), kind = on.name())
}

/// A tile that is not on the map.
pub(super) fn face(language: Language, tile: Tile, rotation: Rotation) -> Figure {
    Figure {
        art: art::unlaid_tile(tile, rotation),
        label: describe::tile(language, tile, rotation).plain(),
    }
}

//! The map and the players' supplies, now or after any move.

use serde_json::{Value, json};

use crate::chat::Voice;
use crate::game::{
    Cell, Event, Expansion, Game, Goods, Kind, Laid, Piece, Rotation, Seat, Side, Standing, Tile,
};
use crate::picture::anchor;
use crate::table::{Sitting, Table};
use crate::web::art;
use crate::words::{Language, Line, say};

pub fn present(table: &Table, sitting: &Sitting) -> Value {
    let (board, state) = (Board { table, sitting, game: sitting.game() }, sitting.game().state());
    if sitting.is_over() { board.json(&state.final_scores()) } else { board.json(state.scores()) }
}

/// None if there were not so many moves.
pub fn past(table: &Table, moves: usize) -> Option<Value> {
    let sitting = table.sitting().filter(|sitting| moves <= sitting.game().turns().len())?;
    let game = &sitting.game().rewound(moves);
    Some(Board { table, sitting, game }.json(game.state().scores()))
}

struct Board<'a> {
    table: &'a Table,
    sitting: &'a Sitting,
    game: &'a Game,
}

impl Board<'_> {
    fn json(&self, scores: &[u16]) -> Value {
        let (state, turns) = (self.game.state(), self.game.turns());
        let seat = |seat: Seat| {
            let last = turns.iter().rfind(|turn| turn.seat == seat);
            json!({
                "score": scores[seat.index()],
                "supply": self.supply(seat),
                "last": last.map(|turn| turn.played.placement.cell),
            })
        };
        json!({
            "moves": turns.len(),
            "tiles": state.laid().iter().map(|laid| self.tile(laid)).collect::<Value>(),
            "pieces": state.standing().iter().filter_map(|it| self.piece(it)).collect::<Value>(),
            "seats": state.seats().map(seat).collect::<Value>(),
            "scored": self.scored(),
        })
    }

    fn tile(&self, &Laid { tile, cell, rotation, .. }: &Laid) -> Value {
        let (language, state) = (self.table.language(), self.game.state());
        let finished =
            |at| state.feature_at(cell, at).is_some_and(|id| state.feature(id).is_finished());
        let label = Line::join([place(language, cell), sides(language, tile, rotation)], ": ");
        json!({"cell": cell, "art": art::tile(tile, rotation, finished), "label": label.plain()})
    }

    fn piece(&self, &Standing { seat, piece, cell, position, .. }: &Standing) -> Option<Value> {
        let (language, laid) = (self.table.language(), self.game.state().at(cell)?);
        let (player, kind) =
            (self.sitting.player(seat), laid.tile.segments()[position.index()].kind);
        let name = Line::text(&Voice::new(self.table).name(player, self.sitting.players()));
        let label = Line::join([name, role(language, piece, kind), place(language, cell)], ", ");
        Some(json!({
            "cell": cell,
            "at": anchor(laid.tile, laid.rotation, position),
            "art": art::piece(piece, player.colour, kind),
            "label": label.plain(),
        }))
    }

    fn supply(&self, seat: Seat) -> Value {
        let (state, colour) = (self.game.state(), self.sitting.player(seat).colour);
        let pieces = Piece::ALL.iter().filter(|&&piece| state.rules().pieces(piece) > 0);
        let pieces = pieces.map(|&piece| {
            let (count, of) = (state.supply(seat, piece), state.rules().pieces(piece));
            let art = art::piece(piece, colour, Kind::Road);
            json!({"name": piece.name(), "art": art, "count": count, "of": of})
        });
        let goods = Goods::ALL.iter().filter(|_| state.rules().has(Expansion::Traders));
        let goods = goods.map(|&goods| {
            json!({"name": goods.name(), "art": art::goods(goods), "count": state.goods(seat, goods)})
        });
        pieces.chain(goods).collect()
    }

    /// The cells of what the last move scored.
    fn scored(&self) -> Vec<Cell> {
        let state = self.game.state();
        let events = self.game.turns().last().into_iter().flat_map(|turn| &turn.events);
        let feature = |event: &Event| match event {
            Event::Scored(award) => award.feature,
            _ => None,
        };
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

pub fn place(language: Language, cell: Cell) -> Line {
    say!(language, "page-place", x = i64::from(cell.x), y = i64::from(cell.y))
}

/// A tile for those who cannot see it.
pub fn sides(language: Language, tile: Tile, rotation: Rotation) -> Line {
    let [north, east, south, west] = Side::ALL.map(|side| {
        say!(language, "page-terrain", terrain = &*tile.terrain(rotation, side).to_string())
    });
    let monastery = tile.segments().iter().any(|segment| segment.kind == Kind::Monastery);
    let shield = tile.segments().iter().any(|segment| segment.shield);
    say!(
        language,
        "page-sides",
        north = north,
        east = east,
        south = south,
        west = west,
        monastery = monastery,
        shield = shield,
    )
}

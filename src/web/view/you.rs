//! The part of a view that is one browser's own: its code, its buttons and its moves.

use serde_json::{Map, Value, json};

use super::{board, line, lines};
use crate::chat::{self, Voice};
use crate::computer;
use crate::game::{Follower, Piece, Placement, Position, Segment, Tile};
use crate::picture::anchor;
use crate::table::{Person, Sitting, Table};
use crate::web::browser::{self, Browser};
use crate::web::{Settings, art};
use crate::words::say;

/// A command that stands for each kind of button. Its first word names the kind.
#[rustfmt::skip]
const BUTTONS: [&str; 13] = [
    "join", "leave", "add", "start", "option aids", "language en", "rematch", "hint", "undo",
    "reset", "accept", "refuse", "unseat",
];

pub fn you(table: &Table, settings: Settings, browser: &Browser) -> Value {
    let person = |command: Option<&_>| browser::person(table, settings, Some(browser), command);
    let Some(me) = person(None) else {
        let code =
            table.code_of(&browser.0).map(|(text, ends)| json!({"text": text, "ends": ends}));
        return json!({"code": code, "can": []});
    };
    let works = |text: &&str| {
        let Some(command) = chat::read(text, true) else { return false };
        person(Some(&command)).is_some_and(|from| table.allows(&from, command))
    };
    let can = BUTTONS.into_iter().filter(works).filter_map(|text| text.split(' ').next());
    json!({
        "name": me.name,
        "shared": settings.shared_screen,
        "movesFor": line(&say!(table.language(), "page-moves-for", name = &*me.name, id = &*me.id)),
        "can": can.collect::<Value>(),
        "seat": table.sitting().and_then(|sitting| sitting.seat_of(&me.id)),
        "lobbySeat": table.lobby().iter().position(|player| player.is(&me.id)),
        "stats": lines(Voice::new(table).stats(&me.id).into_iter().flatten()),
        "turn": table.sitting().and_then(|sitting| turn(table, sitting, &me)),
    })
}

/// Every legal move, if they are on turn.
fn turn(table: &Table, sitting: &Sitting, me: &Person) -> Option<Value> {
    let ((seat, tile), state) = (sitting.turn()?, sitting.game().state());
    let player = Some(sitting.player(seat)).filter(|it| it.is(&me.id) && it.is_present())?;
    let figures = |(_, Segment { kind, .. }): (Position, Segment)| {
        let figure = |&piece: &Piece| {
            let label = board::role(table.language(), piece, kind).plain();
            let figure = json!({"art": art::piece(piece, player.colour, kind), "label": label});
            (piece.name().to_owned(), figure)
        };
        Piece::ALL.iter().map(figure).collect::<Map<_, _>>()
    };
    let anchors =
        |&rotation| tile.positions().map(|(at, _)| anchor(tile, rotation, at)).collect::<Vec<_>>();
    let hint = table.hint().map(|chosen| {
        let why = Voice::new(table).why(computer::explain(state, tile, chosen));
        json!({"chosen": chosen, "why": line(&say!(table.language(), "page-hint", why = why))})
    });
    Some(json!({
        "anchors": tile.rotations().iter().map(anchors).collect::<Vec<_>>(),
        "figures": tile.positions().map(figures).collect::<Value>(),
        "choices": state.placements(tile).map(|at| choice(table, sitting, tile, at)).collect::<Value>(),
        "hint": hint,
    }))
}

fn choice(table: &Table, sitting: &Sitting, tile: Tile, placement: Placement) -> Value {
    let state = sitting.game().state();
    let followers: Vec<Follower> = state.followers(tile, placement).collect();
    let square = |(position, _)| {
        let here = followers.iter().filter(|follower| follower.position == position);
        let pieces: Vec<Piece> = here.map(|follower| follower.piece).collect();
        pieces.first()?;
        let label = Voice::new(table).describe(state, tile, placement, position)?.plain();
        Some(json!({"position": position, "pieces": pieces, "label": label}))
    };
    json!({
        "placement": placement,
        "face": placement.rotation as u8,
        "squares": tile.positions().filter_map(square).collect::<Value>(),
    })
}

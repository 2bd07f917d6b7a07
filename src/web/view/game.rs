//! The game under way, or the last one.

use serde_json::{Value, json};

use super::{aids, board, line, lines};
use crate::chat::Voice;
use crate::game::{Event, Seat, Spot, Tile, Turn};
use crate::picture::css_colour;
use crate::table::{Motion, Player, Sitting, Status, Table};
use crate::web::art;
use crate::words::{Language, Line, say};

pub fn game(table: &Table, sitting: &Sitting) -> Value {
    let (voice, language) = (Voice::new(table), table.language());
    let player = |it: &Player| {
        let note = match it.status {
            Status::Playing => None,
            Status::Away => Some("away"),
            Status::Resigned => Some("resigned"),
        };
        let name = voice.name(it, sitting.players());
        json!({"name": name, "colour": it.colour, "paint": css_colour(it.colour), "note": note})
    };
    let told = |(index, turn): (usize, &Turn)| {
        json!({
            "seat": turn.seat,
            "cell": turn.played.placement.cell,
            "art": art::unlaid_tile(turn.tile, turn.played.placement.rotation),
            "lines": lines(voice.story(sitting, index)),
            "points": points(turn),
        })
    };
    json!({
        "id": sitting.id(),
        "over": sitting.is_over(),
        "status": line(&status(table, sitting)),
        "tilesLeft": voice.tiles_left(sitting).plain(),
        "players": sitting.players().iter().map(player).collect::<Value>(),
        "board": board::present(table, sitting),
        "hand": sitting.turn().map(|(seat, tile)| hand(language, sitting, seat, tile)),
        "clockEnds": table.clock_ends(),
        "log": sitting.game().turns().iter().enumerate().map(told).collect::<Value>(),
        "proposal": proposal(table, sitting),
        "aids": (sitting.is_over() || table.options().aids).then(|| aids::aids(table, sitting)),
    })
}

fn status(table: &Table, sitting: &Sitting) -> Line {
    let (voice, language) = (Voice::new(table), table.language());
    match sitting.turn() {
        _ if sitting.is_paused() => say!(language, "page-paused"),
        Some((seat, _)) => say!(language, "page-turn", name = voice.seat(sitting, seat)),
        None => {
            let winners = sitting.winners();
            say!(language, "page-won", count = winners.len(), names = voice.seats(sitting, winners))
        }
    }
}

fn hand(language: Language, sitting: &Sitting, seat: Seat, tile: Tile) -> Value {
    let face = |&rotation| {
        let label = board::sides(language, tile, rotation).plain();
        json!({"art": art::unlaid_tile(tile, rotation), "label": label})
    };
    let spot = |(number, spot): (usize, Spot)| {
        let place = board::place(language, spot.cell);
        json!({
            "cell": spot.cell,
            "label": say!(language, "page-spot", number = number, place = place).plain(),
            "fits": spot.rotations().iter().map(|&it| it as u8).collect::<Value>(),
        })
    };
    json!({
        "seat": seat,
        "faces": tile.rotations().iter().map(face).collect::<Value>(),
        "spots": (1..).zip(sitting.game().state().spots(tile)).map(spot).collect::<Value>(),
    })
}

/// What each seat got from a move, if anything.
fn points(turn: &Turn) -> Value {
    let gained = |seat| {
        let gains = turn.events.iter().map(|event| match event {
            Event::Scored(award) if award.to.contains(seat) => award.points,
            _ => 0,
        });
        Some(gains.sum::<u16>()).filter(|&sum| sum > 0)
    };
    let entry = |seat| Some(json!({"seat": seat, "points": gained(seat)?}));
    Seat::all(Seat::MAX).filter_map(entry).collect()
}

fn proposal(table: &Table, sitting: &Sitting) -> Option<Value> {
    let (voice, language, proposal) = (Voice::new(table), table.language(), sitting.proposal()?);
    let motion = if proposal.motion == Motion::Reset { "propose-reset" } else { "propose-undo" };
    let words = [
        say!(language, motion, name = voice.seat(sitting, proposal.by)),
        say!(language, "page-awaited", names = voice.seats(sitting, sitting.awaited_votes())),
    ];
    Some(json!({"id": proposal.id, "lines": lines(words)}))
}

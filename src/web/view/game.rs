//! The game under way, or the last one.

use serde::Serialize;

use super::aids::{self, Aids};
use super::board::{self, Board};
use super::{Figure, Runs, lines};
use crate::chat::Voice;
use crate::game::{Cell, Colour, Event, Seat, Spot, Tile, Turn};
use crate::picture::css_colour;
use crate::table::{Motion, Player, Sitting, Status, Table, Time};
use crate::web::art;
use crate::words::{Language, Line, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Game"))]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    id: String,
    over: bool,
    status: Runs,
    tiles_left: String,
    players: Vec<PlayerView>,
    board: Board,
    hand: Option<Hand>,
    clock_ends: Option<Time>,
    log: Vec<Told>,
    proposal: Option<ProposalView>,
    aids: Option<Aids>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Player"))]
struct PlayerView {
    name: String,
    colour: Colour,
    /// The colour, for CSS.
    paint: String,
    note: Option<Note>,
}

/// Why a player is not making their own moves. Each has a `ui-` message.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Note {
    Away,
    Resigned,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Hand {
    seat: Seat,
    /// The tile in each of its distinct rotations.
    faces: Vec<Figure>,
    spots: Vec<SpotView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Spot"))]
struct SpotView {
    cell: Cell,
    label: String,
    /// The faces that fit.
    fits: Vec<u8>,
}

/// A move that was made.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Told {
    seat: Seat,
    cell: Cell,
    art: String,
    lines: Vec<Runs>,
    points: Vec<Gain>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Gain {
    seat: Seat,
    points: u16,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Proposal"))]
struct ProposalView {
    id: u64,
    lines: Vec<Runs>,
}

pub fn game(table: &Table, sitting: &Sitting) -> GameView {
    let (voice, language) = (Voice::new(table), table.language());
    let player = |it: &Player| PlayerView {
        name: voice.name(it, sitting.players()),
        colour: it.colour,
        paint: css_colour(it.colour),
        note: match it.status {
            Status::Playing => None,
            Status::Away => Some(Note::Away),
            Status::Resigned => Some(Note::Resigned),
        },
    };
    let told = |(index, turn): (usize, &Turn)| Told {
        seat: turn.seat,
        cell: turn.played.placement.cell,
        art: art::unlaid_tile(turn.tile, turn.played.placement.rotation),
        lines: lines(voice.story(sitting, index)),
        points: gains(turn),
    };
    GameView {
        id: sitting.id().to_owned(),
        over: sitting.is_over(),
        status: status(table, sitting).into(),
        tiles_left: voice.tiles_left(sitting).plain(),
        players: sitting.players().iter().map(player).collect(),
        board: board::present(table, sitting),
        hand: sitting.turn().map(|(seat, tile)| hand(language, sitting, seat, tile)),
        clock_ends: table.clock_ends(),
        log: sitting.game().turns().iter().enumerate().map(told).collect(),
        proposal: proposal(table, sitting),
        aids: (sitting.is_over() || table.options().aids).then(|| aids::aids(table, sitting)),
    }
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

fn hand(language: Language, sitting: &Sitting, seat: Seat, tile: Tile) -> Hand {
    let spot = |(number, spot): (usize, Spot)| {
        let place = board::place(language, spot.cell);
        SpotView {
            cell: spot.cell,
            label: say!(language, "page-spot", number = number, place = place).plain(),
            fits: spot.rotations().iter().map(|&it| it as u8).collect(),
        }
    };
    Hand {
        seat,
        faces: tile.rotations().iter().map(|&it| board::face(language, tile, it)).collect(),
        spots: (1..).zip(sitting.game().state().spots(tile)).map(spot).collect(),
    }
}

/// What each seat got from a move, if anything.
fn gains(turn: &Turn) -> Vec<Gain> {
    let gain = |seat| {
        let points = turn.events.iter().map(|event| match event {
            Event::Scored(award) if award.to.contains(seat) => award.points,
            Event::Scored(_) | Event::Traded { .. } | Event::ExtraTurn(_) => 0,
        });
        Gain { seat, points: points.sum() }
    };
    Seat::all(Seat::MAX).map(gain).filter(|gain| gain.points > 0).collect()
}

fn proposal(table: &Table, sitting: &Sitting) -> Option<ProposalView> {
    let (voice, language, proposal) = (Voice::new(table), table.language(), sitting.proposal()?);
    let motion = if proposal.motion == Motion::Reset { "propose-reset" } else { "propose-undo" };
    let words = [
        say!(language, motion, name = voice.seat(sitting, proposal.by)),
        say!(language, "page-awaited", names = voice.seats(sitting, sitting.awaited_votes())),
    ];
    Some(ProposalView { id: proposal.id, lines: lines(words) })
}

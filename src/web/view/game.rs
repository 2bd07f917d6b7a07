//! The game under way, or the last one.

use serde::Serialize;

use super::aids::Aids;
use super::board::{self, Board};
use super::dragon::{Walk, walk};
use super::features::{Gain, gains};
use super::{Figure, Moment, Runs, lines};
use crate::chat::Voice;
use crate::game::{Award, Cell, Colour, Event, Rotation, Seat, Spot, Tile, Turn};
use crate::picture::css_colour;
use crate::table::{Mover, Player, Sitting, Status, Table, Time};
use crate::web::art;
use crate::words::{Line, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Game"))]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    id: String,
    over: bool,
    /// Whether a hint now would change what the game counts for.
    hint_costs: bool,
    /// Whether the analysis board would open it.
    studiable: bool,
    status: Runs,
    /// Why the game stands still, if it does.
    halt: Option<Runs>,
    tiles_left: String,
    players: Vec<PlayerView>,
    board: Board,
    /// Who is to lay the tile or to move the dragon.
    seat: Option<Seat>,
    hand: Option<Hand>,
    walk: Option<Walk>,
    clock_ends: Option<Time>,
    /// Each seat's milliseconds on a chess clock. While `clockEnds` is set, it rules the one on turn.
    clocks: Option<Vec<u64>>,
    log: Vec<Told>,
    /// Where the tiles of the last round went and how they lie, for those who cannot see the map.
    placed: Vec<String>,
    proposal: Option<ProposalView>,
    aids: Option<Aids>,
    /// What is unfinished, and the fields that someone holds.
    features: Vec<Runs>,
    /// In a lesson, what to do next.
    lesson: Option<Vec<Runs>>,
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
    Left,
    Resigned,
    OutOfTime,
    Absent,
    RuledOut,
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
    /// What the map does not show, for whoever is next to move.
    notable: Vec<Runs>,
    points: Vec<Gain>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Proposal"))]
struct ProposalView {
    id: u64,
    by: Seat,
    lines: Vec<Runs>,
}

pub fn game(table: &Table, sitting: &Sitting) -> GameView {
    let voice = Voice::new(table);
    let describer = voice.describer(sitting, None);
    let player = |it: &Player| PlayerView {
        name: voice.name(it, sitting.players()),
        colour: it.colour,
        paint: css_colour(it.colour),
        note: match it.status {
            Status::Playing => None,
            Status::Away => Some(Note::Away),
            Status::Left | Status::LeftClub => Some(Note::Left),
            Status::Resigned => Some(Note::Resigned),
            Status::OutOfTime => Some(Note::OutOfTime),
            Status::Absent => Some(Note::Absent),
            Status::RuledOut => Some(Note::RuledOut),
        },
    };
    let told = |(index, turn): (usize, &Turn)| Told {
        seat: turn.seat,
        cell: turn.play.placement.cell,
        art: art::unlaid_tile(turn.tile, turn.play.placement.rotation),
        lines: lines(voice.story(sitting, index)),
        notable: lines(notable(table, sitting, index)),
        points: gains(&awards(turn)),
    };
    let turns = sitting.game().turns();
    let last_round = &turns[turns.len().saturating_sub(sitting.players().len())..];
    let present = Moment::present(table, sitting);
    GameView {
        id: sitting.id().to_owned(),
        over: sitting.is_over(),
        hint_costs: sitting.is_rated() && sitting.decider().is_some_and(|it| !sitting.is_aided(it)),
        studiable: table.allows_study(),
        status: status(table, sitting).into(),
        halt: halt(table, sitting).map(Runs::from),
        tiles_left: present.tiles_left(),
        players: sitting.players().iter().map(player).collect(),
        board: present.board(),
        hand: sitting.turn().map(|(seat, tile)| hand(table, sitting, seat, tile)),
        seat: sitting.decider(),
        walk: walk(table, sitting),
        clock_ends: table.clock_ends(),
        clocks: sitting.clocks(None),
        log: turns.iter().enumerate().map(told).collect(),
        placed: last_round.iter().map(|turn| describer.played(turn).plain()).collect(),
        proposal: proposal(table, sitting),
        aids: present.aids(),
        features: lines(describer.features(sitting.turn().map(|(_, tile)| tile))),
        lesson: sitting.is_lesson().then(|| lines(voice.lesson_on_page(sitting))),
    }
}

fn status(table: &Table, sitting: &Sitting) -> Line {
    let (voice, language) = (Voice::new(table), table.language());
    match sitting.decider() {
        Some(seat) if halt(table, sitting).is_some() && !sitting.player(seat).is_present() => {
            say!(language, "page-paused")
        }
        Some(seat) if sitting.game().state().walk().is_some() => {
            say!(language, "title-step", name = voice.seat(sitting, seat))
        }
        Some(seat) => say!(language, "page-turn", name = voice.seat(sitting, seat)),
        None => voice.headline(sitting),
    }
}

fn halt(table: &Table, sitting: &Sitting) -> Option<Line> {
    let language = table.language();
    if sitting.are_clocks_stopped() {
        return Some(say!(language, "page-clocks-stopped"));
    }
    if sitting.is_paused() {
        return Some(say!(language, "page-nobody-plays"));
    }
    (sitting.is_deserted() && !sitting.is_over()).then(|| {
        let seats = sitting.game().state().seats();
        let gone: Vec<Seat> =
            seats.filter(|&it| sitting.player(it).status == Status::Left).collect();
        let (count, names) = (gone.len(), Voice::new(table).seats(sitting, gone));
        say!(language, "page-deserted", count = count, names = names)
    })
}

fn hand(table: &Table, sitting: &Sitting, seat: Seat, tile: Tile) -> Hand {
    // Only the player on turn is given the spots' names.
    let (language, describer) =
        (table.language(), Voice::new(table).describer(sitting, Some(seat)));
    let spot = |(number, spot): (usize, Spot)| SpotView {
        cell: spot.cell,
        fits: spot.rotations().iter().map(|&it| it as u8).collect(),
        label: describer.spot(tile, number, spot).plain(),
    };
    // The spots' names tell the rotations by their letters.
    let face = |&rotation: &Rotation| {
        let Figure { art, label } = board::face(language, tile, rotation);
        Figure { art, label: format!("{}: {label}", rotation.letter()) }
    };
    Hand {
        seat,
        faces: tile.rotations().iter().map(face).collect(),
        spots: (1..).zip(sitting.game().state().spots(tile)).map(spot).collect(),
    }
}

fn awards(turn: &Turn) -> Vec<Award> {
    let award = |event: &Event| if let Event::Scored(award) = *event { Some(award) } else { None };
    turn.events.iter().filter_map(award).collect()
}

/// A time-out, pieces sent home, goods won and an extra turn, if the move of that index brought any.
fn notable(table: &Table, sitting: &Sitting, index: usize) -> Vec<Line> {
    let (language, turn) = (table.language(), &sitting.game().turns()[index]);
    let name = || Voice::new(table).seat(sitting, turn.seat);
    let (mut won, mut again) = (Vec::new(), None);
    for event in &turn.events {
        match *event {
            Event::Scored(_)
            | Event::Stepped { .. }
            | Event::Eaten(_)
            | Event::Banished(_)
            | Event::Stranded(_)
            | Event::Titled(..) => {}
            Event::Traded { goods, count, .. } => {
                won.push(say!(language, "goods-count", goods = goods.name(), count = count));
            }
            Event::ExtraTurn(_) => again = Some(say!(language, "page-extra-turn", name = name())),
        }
    }
    let late = (sitting.movers()[index] == Mover::Clock)
        .then(|| say!(language, "page-timed-out", name = name()));
    let traded = (!won.is_empty())
        .then(|| say!(language, "traded", name = name(), goods = language.all_of(won)));
    let losses = Voice::new(table).havoc(sitting, &[], &turn.events);
    late.into_iter().chain(losses).chain(traded).chain(again).collect()
}

fn proposal(table: &Table, sitting: &Sitting) -> Option<ProposalView> {
    let (voice, language, proposal) = (Voice::new(table), table.language(), sitting.proposal()?);
    let motion = format!("propose-{}", proposal.motion.name());
    let words = [
        say!(language, motion, name = voice.seat(sitting, proposal.by)),
        say!(language, "page-awaited", names = voice.seats(sitting, sitting.awaited_votes())),
    ];
    Some(ProposalView { id: proposal.id, by: proposal.by, lines: lines(words) })
}

//! The part of a view that is one browser's own: its code, its buttons and its moves.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Figure, Point, Runs, board, lines};
use crate::chat::{self, Voice};
use crate::club::{Career, Links, TableNumber, Untied};
use crate::computer;
use crate::game::{Colour, Follower, Move, Piece, Placement, Position, Seat, Segment, Tile};
use crate::picture::anchor;
use crate::table::{Person, Player, Sitting, Table, Time, Who};
use crate::web::browser::{self, Browser};
use crate::web::button::Button;
use crate::web::{Settings, art};
use crate::words::{Language, say};

/// A browser that moves for nobody has at most a `code`, and the reason why it was `untied`.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct You {
    code: Option<Code>,
    untied: Option<Runs>,
    /// The buttons that would work.
    can: Vec<Button>,
    name: Option<String>,
    guest: bool,
    shared: bool,
    moves_for: Option<Runs>,
    seat: Option<Seat>,
    lobby_seat: Option<usize>,
    stats: Vec<Runs>,
    turn: Option<Turn>,
    /// Those for whom this browser could resign: on a shared screen, everyone.
    resigners: Vec<Resigner>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Resigner {
    name: String,
    colour: Colour,
    label: String,
    question: Runs,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Code {
    text: String,
    ends: Time,
    /// The name of the guest that it asks a seat for.
    guest: Option<String>,
}

/// Every legal move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Turn {
    /// By face, then by position.
    anchors: Vec<Vec<Point>>,
    /// By position, then by piece.
    figures: Vec<BTreeMap<&'static str, Figure>>,
    choices: Vec<Choice>,
    hint: Option<Hint>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Choice {
    placement: Placement,
    face: u8,
    squares: Vec<Square>,
}

/// A position where a piece may stand.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Square {
    position: Position,
    pieces: Vec<Piece>,
    label: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Hint {
    chosen: Move,
    why: Runs,
}

/// A table's club at one moment.
pub struct ClubNow<'a> {
    pub links: &'a Links,
    pub number: TableNumber,
    pub careers: &'a [Career],
}

pub fn you(table: &Table, club: &ClubNow, settings: Settings, browser: &Browser) -> You {
    let ClubNow { links, number, careers } = *club;
    let person = |command: Option<&_>| {
        browser::person(table, settings, links.person(&browser.0, number), command)
    };
    let Some(me) = person(None) else { return watcher(table.language(), links, browser) };
    let works = |button: &Button| {
        let command = button.command();
        person(Some(&command)).is_some_and(|from| table.allows(&from, command))
    };
    let who = Who::from(&me);
    let (name, guest) = (chat::name_of(table.language(), &who), who.is_guest());
    let moves_for = if guest {
        say!(table.language(), "page-moves-for-guest", name = &*name)
    } else {
        say!(table.language(), "page-moves-for", name = &*name, id = &*me.id)
    };
    You {
        code: None,
        untied: None,
        guest,
        can: Button::ALL.into_iter().filter(works).collect(),
        shared: settings.shared_screen,
        moves_for: Some(moves_for.into()),
        seat: table.sitting().and_then(|sitting| sitting.seat_of(&me.id)),
        lobby_seat: table.lobby().iter().position(|player| player.is(&me.id)),
        stats: lines(
            careers
                .iter()
                .filter(|it| it.who.id() == me.id)
                .map(|it| chat::stats(table.language(), it, careers)),
        ),
        turn: table.sitting().and_then(|sitting| turn(table, sitting, &me)),
        resigners: resigners(table, settings, &me),
        name: Some(name),
    }
}

fn watcher(language: Language, links: &Links, Browser(secret): &Browser) -> You {
    let guest = links.name_wished(secret).map(Into::into);
    let code = links.code_of(secret).map(|(text, ends)| Code { text: text.into(), ends, guest });
    let untied = links.why_untied(secret).map(|why| match why {
        Untied::Asked => say!(language, "page-untied-asked"),
        Untied::LeftRoom => say!(language, "page-untied-left"),
        Untied::Replaced => say!(language, "page-untied-replaced"),
    });
    You { code, untied: untied.map(Runs::from), ..You::default() }
}

fn resigners(table: &Table, settings: Settings, me: &Person) -> Vec<Resigner> {
    let Some(sitting) = table.sitting().filter(|_| table.is_playing()) else { return Vec::new() };
    let resigner = |player: &Player| {
        let Who::Person { name, .. } = &player.who else { return None };
        let shown = &*Voice::new(table).name(player, sitting.players());
        Some(Resigner {
            name: name.clone(),
            colour: player.colour,
            label: say!(table.language(), "page-resign", name = shown).plain(),
            question: say!(table.language(), "page-resign-sure", name = shown).into(),
        })
    };
    let is_ours = |it: &&Player| it.is_contender() && (settings.shared_screen || it.is(&me.id));
    sitting.players().iter().filter(is_ours).filter_map(resigner).collect()
}

/// None unless they are on turn.
fn turn(table: &Table, sitting: &Sitting, me: &Person) -> Option<Turn> {
    let ((seat, tile), state) = (sitting.turn()?, sitting.game().state());
    let player = Some(sitting.player(seat)).filter(|it| it.is(&me.id) && it.is_present())?;
    let figures = |(_, Segment { kind, .. }): (Position, Segment)| {
        let figure = |&piece: &Piece| {
            let label = board::role(table.language(), piece, kind).plain();
            (piece.name(), Figure { art: art::piece(piece, player.colour, kind), label })
        };
        Piece::ALL.iter().map(figure).collect()
    };
    let anchors =
        |&rotation| tile.positions().map(|(at, _)| anchor(tile, rotation, at).into()).collect();
    let hint = table.hint().map(|chosen| {
        let why = Voice::new(table).why(computer::explain(state, tile, chosen));
        Hint { chosen, why: say!(table.language(), "page-hint", why = why).into() }
    });
    Some(Turn {
        anchors: tile.rotations().iter().map(anchors).collect(),
        figures: tile.positions().map(figures).collect(),
        choices: state.placements(tile).map(|at| choice(table, sitting, tile, at)).collect(),
        hint,
    })
}

fn choice(table: &Table, sitting: &Sitting, tile: Tile, placement: Placement) -> Choice {
    let state = sitting.game().state();
    let followers: Vec<Follower> = state.followers(tile, placement).collect();
    let square = |(position, _)| {
        let here = followers.iter().filter(|follower| follower.position == position);
        let pieces: Vec<Piece> = here.map(|follower| follower.piece).collect();
        pieces.first()?;
        let label = Voice::new(table).describe(state, tile, placement, position)?.plain();
        Some(Square { position, pieces, label })
    };
    let squares = tile.positions().filter_map(square).collect();
    Choice { placement, face: placement.rotation as u8, squares }
}

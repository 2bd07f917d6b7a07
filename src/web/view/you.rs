//! The part of a view that is one browser's own: its code, its buttons and its moves.

use serde::Serialize;

use super::call::{CallView, call_view};
use super::turn::{Turn, turn};
use super::{Figure, Runs, board, lines};
use crate::chat::{self, Voice};
use crate::club::{Call, Career, Role, Session, TableNumber, Unlinked};
use crate::game::{Colour, Seat};
use crate::table::{Person, Player, Table, Time, Who, has_account};
use crate::web::Settings;
use crate::web::browser;
use crate::words::{Language, Line, say};

/// A browser that moves for nobody has at most a `code`, and the reason why it was `unlinked`.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct You {
    code: Option<Code>,
    unlinked: Option<Runs>,
    /// The buttons that would work.
    #[cfg_attr(test, ts(type = "Button[]"))]
    can: Vec<&'static str>,
    /// The game that this table is kept for.
    call: Option<CallView>,
    /// The other tables at which a game waits for this browser's person.
    waiting: Vec<Waiting>,
    /// The tile that they have drawn ahead, in each of its distinct rotations.
    next: Option<Vec<Figure>>,
    is_member: bool,
    has_account: bool,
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
pub(super) struct Code {
    text: String,
    ends: Time,
    /// The name of the guest that it asks a seat for.
    guest: Option<String>,
    /// Whether it asks for that guest to be a member.
    joins: bool,
}

/// A game that waits for a player: for their move, or for them to be ready.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Waiting {
    table: u32,
    is_call: bool,
    text: String,
}

/// A table's club at one moment.
pub struct ClubNow<'a> {
    pub session: &'a Session,
    pub number: TableNumber,
    pub call: Option<&'a Call>,
    pub careers: &'a [Career],
}

pub fn you(table: &Table, club: &ClubNow, settings: Settings) -> You {
    let ClubNow { session, number, call, careers } = *club;
    let person =
        |command: Option<&_>| browser::person(table, settings, session.person.as_ref(), command);
    let call = call.map(|call| call_view(table, call, session.person.as_ref()));
    let Some(me) = person(None) else {
        return You {
            call,
            code: code(session),
            unlinked: unlinked(table.language(), session),
            ..You::default()
        };
    };
    let role = if settings.shared_screen { Role::Member } else { session.role };
    let works = |(_, command): &&(&str, chat::Command)| {
        let Some(tried) =
            command.for_table().filter(|_| command.check(role).is_ok() && call.is_none())
        else {
            return false;
        };
        person(Some(tried))
            .is_some_and(|from| table.allows(&from, tried.clone(), role == Role::Moderator))
    };
    let next = table
        .table_game()
        .filter(|_| !settings.shared_screen)
        .and_then(|it| it.held_by(it.seat_of(&me.id)?));
    let who = Who::from(&me);
    let (name, guest) = (chat::name_of(table.language(), &who), who.is_guest());
    let moves_for = if guest {
        say!(table.language(), "page-moves-for-guest", name = &*name)
    } else if !has_account(&me.id) {
        say!(table.language(), "page-moves-for-member", name = &*name)
    } else {
        say!(table.language(), "page-moves-for", name = &*name, id = &*me.id)
    };
    You {
        code: None,
        unlinked: None,
        guest,
        can: chat::commands::buttons().iter().filter(works).map(|(name, _)| *name).collect(),
        call,
        waiting: waiting(table.language(), session, Some(number)),
        next: next.map(|tile| {
            tile.rotations().iter().map(|&it| board::face(table.language(), tile, it)).collect()
        }),
        is_member: session.role >= Role::Member,
        has_account: has_account(&me.id),
        shared: settings.shared_screen,
        moves_for: Some(moves_for.into()),
        seat: table.table_game().and_then(|table_game| table_game.seat_of(&me.id)),
        lobby_seat: table.lobby().iter().position(|player| player.is(&me.id)),
        stats: lines(
            careers
                .iter()
                .filter(|it| it.who.id() == me.id)
                .map(|it| chat::stats(table.language(), it, careers)),
        ),
        turn: table.table_game().and_then(|table_game| turn(table, table_game, &me)),
        resigners: resigners(table, settings, &me),
        name: Some(name),
    }
}

/// Calls come first, since they allow only minutes.
pub(super) fn waiting(
    language: Language,
    session: &Session,
    but: Option<TableNumber>,
) -> Vec<Waiting> {
    let calls = session.calls.iter().map(|it| Waiting {
        table: it.0.0,
        is_call: true,
        text: say!(language, "ui-called").plain(),
    });
    let turns = session.on_turn.iter().map(|(table, summary)| {
        let others = summary.players.iter().filter(|it| it.who.user_id() != summary.awaits());
        let names = language.all_of(others.map(|it| Line::text(&chat::name_of(language, &it.who))));
        Waiting {
            table: table.0,
            is_call: false,
            text: say!(language, "page-on-turn", names = names).plain(),
        }
    });
    calls.chain(turns).filter(|it| Some(TableNumber(it.table)) != but).collect()
}

pub(super) fn code(session: &Session) -> Option<Code> {
    session.code.clone().map(|it| Code {
        text: it.text,
        ends: it.expires,
        guest: it.guest,
        joins: it.joins,
    })
}

pub(super) fn unlinked(language: Language, session: &Session) -> Option<Runs> {
    let unlinked = session.unlinked.map(|why| match why {
        Unlinked::Asked => say!(language, "page-unlinked-asked"),
        Unlinked::LeftClub => say!(language, "page-unlinked-left"),
        Unlinked::Replaced => say!(language, "page-unlinked-replaced"),
        Unlinked::SentAway => say!(language, "page-unlinked-sent-away"),
        Unlinked::TableClosed => say!(language, "page-unlinked-closed"),
    });
    unlinked.map(Runs::from)
}

fn resigners(table: &Table, settings: Settings, me: &Person) -> Vec<Resigner> {
    let Some(table_game) = table.table_game().filter(|_| table.is_playing()) else {
        return Vec::new();
    };
    let resigner = |player: &Player| {
        let Who::Person { name, .. } = &player.who else { return None };
        let shown = &*Voice::new(table).name(player, table_game.players());
        Some(Resigner {
            name: name.clone(),
            colour: player.colour,
            label: say!(table.language(), "page-resign", name = shown).plain(),
            question: say!(table.language(), "page-resign-sure", name = shown).into(),
        })
    };
    let is_ours = |it: &&Player| it.is_contender() && (settings.shared_screen || it.is(&me.id));
    table_game.players().iter().filter(is_ours).filter_map(resigner).collect()
}

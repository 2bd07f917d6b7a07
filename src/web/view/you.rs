//! The part of a view that is one browser's own: its code, its buttons and its moves.

use serde::Serialize;

use super::turn::{Turn, turn};
use super::{Runs, lines};
use crate::chat::{self, Voice};
use crate::club::{Career, Links, TableNumber, Untied};
use crate::game::{Colour, Seat};
use crate::table::{Person, Player, Table, Time, Who};
use crate::web::Settings;
use crate::web::browser::{self, Browser};
use crate::web::button::Button;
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

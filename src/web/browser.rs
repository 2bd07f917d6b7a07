//! Which browser asks, and for whom it may move.

use cookie::{Cookie, SameSite};
use std::time::Duration;

use axum::http::{HeaderMap, header};

use super::Settings;
use crate::table::{Command, Person, Table, TableGame, Who};
use crate::words::say;

/// The name of a cookie that holds for one table. A club's has the club's id after it.
const COOKIE: &str = "bastide";
const LIFE: Duration = Duration::from_secs(365 * 24 * 60 * 60);
const DIGITS: usize = 32;

type SetCookie = [(header::HeaderName, String); 1];

/// A secret that only the browser and the club know.
#[derive(Clone)]
pub struct Browser(pub String);

impl Browser {
    pub fn new() -> Self {
        Self(crate::ambient::token())
    }

    fn named(name: &str, headers: &HeaderMap) -> Option<Self> {
        let lines = headers.get_all(header::COOKIE).iter();
        let cookies =
            lines.flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())));
        let ours = cookies.flatten().filter(|cookie| cookie.name() == name);
        ours.map(|cookie| cookie.value().to_owned())
            .find(|it| it.len() == DIGITS && it.bytes().all(|digit| digit.is_ascii_hexdigit()))
            .map(Self)
    }

    /// With no `Path` it goes back to the folder of the route that sets it, wherever a proxy has
    /// put that.
    fn cookie(&self, name: String, settings: Settings) -> SetCookie {
        let cookie = Cookie::build((name, self.0.clone()))
            .max_age(LIFE.try_into().unwrap_or_default())
            .http_only(true)
            .same_site(SameSite::Strict)
            .secure(settings.https);
        [(header::SET_COOKIE, cookie.to_string())]
    }
}

/// The secrets that a request carries. A client that has not asked for its club's has only a table's.
pub struct Cookies {
    club_name: String,
    club: Option<Browser>,
    table: Option<Browser>,
}

impl Cookies {
    pub fn of(headers: &HeaderMap, club_id: i64) -> Self {
        let club_name = format!("{COOKIE}-{club_id}");
        let (club, table) = (Browser::named(&club_name, headers), Browser::named(COOKIE, headers));
        Self { club_name, club, table }
    }

    /// The club's comes first.
    pub fn all(&self) -> impl Iterator<Item = &Browser> {
        self.club.iter().chain(&self.table)
    }

    /// To be set from `/table/KEY`, so that every table gets it.
    pub fn for_club(&self, browser: &Browser, settings: Settings) -> SetCookie {
        browser.cookie(self.club_name.clone(), settings)
    }

    /// To be set from below `/table/KEY`, for a client that has not asked for the club's.
    pub fn for_table(&self, browser: &Browser, settings: Settings) -> Option<SetCookie> {
        self.club.is_none().then(|| browser.cookie(COOKIE.into(), settings))
    }
}

/// The person for whom a browser gives this command, or else moves.
pub fn person(
    table: &Table,
    settings: Settings,
    linked: Option<&Person>,
    command: Option<&Command>,
) -> Option<Person> {
    if !settings.shared_screen {
        return linked.map(|person| as_known(table, person));
    }
    let unnamed = || Person::at_keyboard(&say!(table.language(), "keyboard-player").plain());
    Some(table.likely_sender(command).unwrap_or_else(unnamed))
}

/// A member may have another name in a table's room than in the club's, and a click must keep it.
fn as_known(table: &Table, person: &Person) -> Person {
    let mut seated =
        table.lobby().iter().chain(table.table_game().into_iter().flat_map(TableGame::players));
    match seated.find(|player| player.is(&person.id)).map(|player| &player.who) {
        Some(Who::Person { name, .. }) => Person { name: name.clone(), ..person.clone() },
        Some(Who::Computer(_) | Who::Anonymous(_)) | None => person.clone(),
    }
}

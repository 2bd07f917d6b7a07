//! Which browser asks, and for whom it may move.

use std::time::Duration;

use axum::http::{HeaderMap, header};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};

use super::Settings;
use crate::table::{Command, Person, Table};
use crate::words::say;

const COOKIE: &str = "bastide";
const LIFE: Duration = Duration::from_secs(365 * 24 * 60 * 60);
const DIGITS: usize = 32;

/// A secret that only the browser and the table know.
#[derive(Clone)]
pub struct Browser(pub String);

impl Browser {
    pub fn new() -> Self {
        Self(format!("{:0DIGITS$x}", rand::random::<u128>()))
    }

    pub fn of(headers: &HeaderMap) -> Option<Self> {
        // `CookieJar` would skip the whole line if another program's cookie in it is not ASCII.
        let lines = headers.get_all(header::COOKIE).iter();
        let cookies =
            lines.flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())));
        let ours = cookies.flatten().filter(|cookie| cookie.name() == COOKIE);
        ours.map(|cookie| cookie.value().to_owned())
            .find(|it| it.len() == DIGITS && it.bytes().all(|digit| digit.is_ascii_hexdigit()))
            .map(Self)
    }

    /// With no `Path` it goes back only to this table's address, wherever a proxy has put that.
    pub fn cookie(&self, settings: Settings) -> CookieJar {
        let cookie = Cookie::build((COOKIE, self.0.clone()))
            .max_age(LIFE.try_into().unwrap_or_default())
            .http_only(true)
            .same_site(SameSite::Strict)
            .secure(settings.https);
        CookieJar::new().add(cookie)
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
        return linked.cloned();
    }
    let unnamed = || Person::at_keyboard(&say!(table.language(), "keyboard-player").plain());
    Some(table.likely_sender(command).unwrap_or_else(unnamed))
}

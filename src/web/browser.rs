//! Which browser asks, and for whom it may move.

use axum::http::{HeaderMap, header};

use super::Settings;
use crate::table::{Command, Person, Table};
use crate::words::say;

const COOKIE: &str = "bastide=";
const DIGITS: usize = 32;

/// A secret that only the browser and the table know.
#[derive(Clone)]
pub struct Browser(pub String);

impl Browser {
    pub fn new() -> Self {
        Self(format!("{:0DIGITS$x}", rand::random::<u128>()))
    }

    pub fn of(headers: &HeaderMap) -> Option<Self> {
        // Another program's cookie on the same host may be anything.
        let lines = headers.get_all(header::COOKIE).iter();
        let cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
        let secret = cookies
            .filter_map(|cookie| str::from_utf8(cookie).ok()?.trim().strip_prefix(COOKIE))
            .find(|it| it.len() == DIGITS && it.bytes().all(|digit| digit.is_ascii_hexdigit()))?;
        Some(Self(secret.to_owned()))
    }

    /// With no `Path` it goes back only to this table's address, wherever a proxy has put that.
    pub fn cookie(&self, settings: Settings) -> String {
        let secure = if settings.https { "; Secure" } else { "" };
        format!("{COOKIE}{}; Max-Age=31536000; HttpOnly; SameSite=Strict{secure}", self.0)
    }
}

/// The person for whom a browser gives this command, or else moves.
pub fn person(
    table: &Table,
    settings: Settings,
    browser: Option<&Browser>,
    command: Option<&Command>,
) -> Option<Person> {
    if !settings.shared_screen {
        return table.linked(&browser?.0).cloned();
    }
    let unnamed = || Person::at_keyboard(&say!(table.language(), "keyboard-player").plain());
    Some(table.likely_sender(command).unwrap_or_else(unnamed))
}

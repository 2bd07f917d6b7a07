//! The players of a record, which knows them only by a name or an id.

use super::{GUEST, Person, Table, WEB_MEMBER, Who};
use crate::words::Language;

impl Who {
    /// Reads [`Who::id`] back. Any other text is a person's name.
    pub fn recorded(seat: usize, text: &str) -> Self {
        let by_seat = || format!("P{}", seat + 1);
        let (id, name) = match text.split_once(':') {
            Some(("computer", level)) if let Ok(level) = level.parse() => {
                return Self::Computer(level);
            }
            Some(("anonymous", number)) if let Ok(number) = number.parse() => {
                return Self::Anonymous(number);
            }
            _ if let Some(name) = text.strip_prefix(GUEST) => {
                (format!("{GUEST}{}", by_seat()), name)
            }
            _ if let Some(name) = text.strip_prefix(WEB_MEMBER) => (by_seat(), name),
            Some((user, _)) if let Some(name) = user.strip_prefix('@') => (by_seat(), name),
            _ => (by_seat(), text),
        };
        (&Person { id, name: name.to_owned() }).into()
    }
}

impl Table {
    #[must_use]
    pub fn speaking(self, language: Language) -> Self {
        Self { language, ..self }
    }
}

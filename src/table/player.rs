//! Who sits at a table.

use bastide::computer::Level;
use bastide::game::Colour;
use serde::{Deserialize, Serialize};

use crate::words::fold;

/// The sender of a command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: String,
    /// Their display name, as they wrote it.
    pub name: String,
    pub moderator: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Person { id: String, name: String },
    Computer(Level),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Playing,
    /// A computer stands in until they come back.
    Away,
    Resigned,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub who: Who,
    pub colour: Colour,
    pub status: Status,
}

const LONGEST_NAME: usize = 24;

impl Person {
    /// Their name on one line, of bounded length, with nothing that could reorder the text after it.
    pub fn tidy_name(&self) -> String {
        let hidden = |c: char| {
            matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{61c}' | '\u{feff}')
                || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        };
        let visible = self.name.replace(hidden, "").replace(char::is_control, " ");
        let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        let name = if name.is_empty() { local_part(&self.id) } else { &name };
        match name.char_indices().nth(LONGEST_NAME) {
            Some((end, _)) => format!("{}…", &name[..end]),
            None => name.to_owned(),
        }
    }
}

fn local_part(id: &str) -> &str {
    id.trim_start_matches('@').split(':').next().unwrap_or(id)
}

impl From<&Person> for Who {
    fn from(person: &Person) -> Self {
        Self::Person { id: person.id.clone(), name: person.tidy_name() }
    }
}

impl Who {
    /// Their name in records and ratings.
    pub fn id(&self) -> String {
        match self {
            Self::Person { id, .. } => id.clone(),
            Self::Computer(level) => format!("computer:{}", level.name()),
        }
    }

    pub fn user_id(&self) -> Option<&str> {
        match self {
            Self::Person { id, .. } => Some(id),
            Self::Computer(_) => None,
        }
    }

    pub(super) fn is_called(&self, typed: &str) -> bool {
        let typed = fold(typed.trim_start_matches('@'));
        match self {
            Self::Person { id, name } => [id, local_part(id), name]
                .into_iter()
                .any(|known| fold(known.trim_start_matches('@')) == typed),
            Self::Computer(level) => typed == level.name() || typed == self.id(),
        }
    }
}

impl Player {
    pub fn is(&self, user_id: &str) -> bool {
        self.who.user_id() == Some(user_id)
    }

    pub fn is_person(&self) -> bool {
        self.who.user_id().is_some()
    }

    /// Whether they can still win.
    pub fn is_contender(&self) -> bool {
        self.status != Status::Resigned
    }

    /// Whether a person makes this seat's moves.
    pub fn is_present(&self) -> bool {
        self.is_person() && self.status == Status::Playing
    }

    pub(super) fn is_called(&self, typed: &str) -> bool {
        self.who.is_called(typed) || fold(typed) == self.colour.name()
    }

    pub(super) fn rename(&mut self, person: &Person) {
        if self.is(&person.id) {
            self.who = person.into();
        }
    }
}

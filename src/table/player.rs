//! Who sits at a table.

use crate::computer::Level;
use crate::game::{Colour, ForfeitCause};
use crate::words::fold;

/// Begins the id of someone who plays from a browser, with no account.
pub const GUEST: &str = "guest:";

/// The same, for one whom a moderator has admitted to the club.
pub const WEB_MEMBER: &str = "member:";

/// False for those whom only a page can reach, and who exist in one club alone.
pub fn has_account(id: &str) -> bool {
    !id.starts_with(GUEST) && !id.starts_with(WEB_MEMBER)
}

/// The sender of a command.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Person {
    pub id: String,
    /// Their display name, as they wrote it.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    Person {
        id: String,
        name: String,
    },
    Computer(Level),
    /// Someone whom the host has had forgotten. The number tells one from another.
    Anonymous(u32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Playing,
    /// A computer stands in until they come back.
    Away,
    /// As `Away`, but out of the room: unless they come back, they rank last.
    Left,
    /// As `Left`, but they cannot come back.
    LeftClub,
    Resigned,
    OutOfTime,
    Absent,
    RuledOut,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self.cause() {
            Some(cause) => cause.name(),
            None if self == Self::Away => "away",
            None => "playing",
        }
    }

    /// Why they would rank below the others if the game ended now.
    pub fn cause(self) -> Option<ForfeitCause> {
        match self {
            Self::Playing | Self::Away => None,
            Self::Left | Self::LeftClub => Some(ForfeitCause::Left),
            Self::Resigned => Some(ForfeitCause::Resigned),
            Self::OutOfTime => Some(ForfeitCause::Time),
            Self::Absent => Some(ForfeitCause::Absent),
            Self::RuledOut => Some(ForfeitCause::Ruling),
        }
    }
}

/// For a forfeit that is final.
impl From<ForfeitCause> for Status {
    fn from(cause: ForfeitCause) -> Self {
        match cause {
            ForfeitCause::Left => Self::LeftClub,
            ForfeitCause::Resigned => Self::Resigned,
            ForfeitCause::Time => Self::OutOfTime,
            ForfeitCause::Absent => Self::Absent,
            ForfeitCause::Ruling => Self::RuledOut,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub who: Who,
    pub colour: Colour,
    pub status: Status,
}

/// A player's name as someone typed it, and what else its words may mean.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name {
    pub text: String,
    pub computer: Option<Level>,
    pub colour: Option<Colour>,
}

impl Name {
    fn is_user_id(&self) -> bool {
        self.text.starts_with('@') && self.text.contains(':') && !self.text.contains(' ')
            || !has_account(&self.text)
    }
}

/// The most characters of a name, or of anything else that is quoted back.
const LONGEST: usize = 24;

/// A user's words on one line, of bounded length, with nothing that is invisible or could reorder
/// the text after it.
pub fn tidy(text: &str) -> String {
    let hidden = |c: char| {
        matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}')
            || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
            || matches!(
                c,
                '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}'
            )
    };
    let visible = text.replace(hidden, "").replace(char::is_control, " ");
    let line = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", line[..end].trim_end()),
        None => line,
    }
}

impl Person {
    pub fn tidy_name(&self) -> String {
        let name = tidy(&self.name);
        if name.is_empty() { tidy(local_part(&self.id)) } else { name }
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
            Self::Anonymous(number) => format!("anonymous:{number}"),
        }
    }

    pub fn user_id(&self) -> Option<&str> {
        match self {
            Self::Person { id, .. } => Some(id),
            Self::Computer(_) | Self::Anonymous(_) => None,
        }
    }

    pub fn is_guest(&self) -> bool {
        self.user_id().is_some_and(|id| id.starts_with(GUEST))
    }

    /// The id of a person who is no guest.
    pub fn member_id(&self) -> Option<&str> {
        self.user_id().filter(|_| !self.is_guest())
    }

    pub fn is_called(&self, typed: &Name) -> bool {
        let is = |known: &str, typed: &str| {
            fold(known.trim_start_matches('@')) == fold(typed.trim_start_matches('@'))
        };
        match self {
            // Anyone can take another's id as a display name.
            Self::Person { id, .. } if typed.is_user_id() => is(id, &typed.text),
            Self::Person { id, name } => {
                is(id, &typed.text)
                    || has_account(id) && is(local_part(id), &typed.text)
                    || is(name, &tidy(&typed.text))
            }
            Self::Computer(level) => typed.computer == Some(*level) || is(&self.id(), &typed.text),
            Self::Anonymous(_) => false,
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
        matches!(self.status, Status::Playing | Status::Away | Status::Left)
    }

    pub fn has_forfeited(&self) -> bool {
        self.status.cause().is_some()
    }

    /// Whether a person makes this seat's moves.
    pub fn is_present(&self) -> bool {
        self.is_person() && self.status == Status::Playing
    }

    pub(super) fn is_called(&self, typed: &Name) -> bool {
        self.who.is_called(typed) || typed.colour == Some(self.colour)
    }

    pub(super) fn rename(&mut self, person: &Person) {
        if self.is(&person.id) {
            self.who = person.into();
        }
    }
}

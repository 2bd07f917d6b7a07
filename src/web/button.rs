//! The commands that a page may give.

use std::mem::discriminant;

use serde::Serialize;

use crate::computer::Level;
use crate::table::{Command, Switch};
use crate::words::Language;

/// A kind of button, which a page shows only if it would work.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Button {
    Join,
    Leave,
    Add,
    Start,
    Option,
    Language,
    Rematch,
    Hint,
    Undo,
    Reset,
    Accept,
    Refuse,
    Unseat,
    Pause,
    Resume,
    Learn,
}

impl Button {
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self::Join, Self::Leave, Self::Add, Self::Start, Self::Option, Self::Language,
        Self::Rematch, Self::Hint, Self::Undo, Self::Reset, Self::Accept, Self::Refuse,
        Self::Unseat, Self::Pause, Self::Resume, Self::Learn,
    ];

    /// A command that stands for all those of its kind.
    pub fn command(self) -> Command {
        match self {
            Self::Join => Command::Join(None),
            Self::Leave => Command::Leave,
            Self::Add => Command::Add(Level::Normal),
            Self::Start => Command::Start { switches: Vec::new(), levels: Vec::new() },
            Self::Option => Command::Set(Switch::Aids, true),
            Self::Language => Command::Language(Language::En),
            Self::Rematch => Command::Rematch,
            Self::Hint => Command::Hint,
            Self::Undo => Command::Undo,
            Self::Reset => Command::Reset,
            Self::Accept => Command::Vote(true),
            Self::Refuse => Command::Vote(false),
            Self::Unseat => Command::Unseat(None),
            Self::Pause => Command::Pause,
            Self::Resume => Command::Resume,
            Self::Learn => Command::Learn,
        }
    }

    /// Above all, not for `link`: only the room can tie a browser.
    pub fn exists_for(command: &Command) -> bool {
        let is_alike = |button: Self| discriminant(&button.command()) == discriminant(command);
        Self::ALL.into_iter().any(is_alike)
            || matches!(command, Command::Clock(_) | Command::ChessClock(_))
    }
}

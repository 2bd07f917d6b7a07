//! What people can ask of a table.

use super::{ChessClock, Name, Seconds, Switch, TurnId, TypedMove};
use crate::computer::Level;
use crate::game::{Action, Colour, Kind, Side};
use crate::words::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Join(Option<Colour>),
    /// Gives up a seat; in a game, resigns.
    Leave,
    Add(Level),
    /// With no name, the last computer seated, or in a game the player on turn.
    Unseat(Option<Name>),
    Set(Switch, bool),
    /// The time for each move, or none.
    Clock(Option<Seconds>),
    ChessClock(ChessClock),
    Pause,
    Resume,
    Language(Language),
    Start {
        switches: Vec<Switch>,
        levels: Vec<Level>,
    },
    /// A game against computers, from the position of a record with a setup.
    StartFrom(Box<crate::game::Record>, Level),
    Rematch,
    Learn,
    /// `typed` is none for a near miss. A `bare` move has no prefix, and may be conversation.
    Place {
        typed: Option<TypedMove>,
        bare: bool,
    },
    /// One step of the dragon. It is `bare` as a move is.
    Step {
        side: Side,
        bare: bool,
    },
    /// A move made on the web board, for the turn that the page showed.
    Click {
        turn_id: TurnId,
        chosen: Action,
    },
    Hint,
    Undo,
    Reset,
    /// Accepts or refuses the proposal.
    Vote(bool),
    Show(Request),
    /// Words that are no command, from someone alone with the bot.
    Talk,
    Unknown {
        suggestion: Option<&'static str>,
    },
    /// One of our commands, with a word that it does not take, or (empty) without one it needs.
    Misused {
        command: &'static str,
        word: String,
    },
}

impl Command {
    /// Whether it is typed in answer to a turn's picture, and means nothing for another.
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Place { .. } | Self::Step { .. })
    }

    /// Whether it may be conversation.
    pub fn is_bare(&self) -> bool {
        matches!(self, Self::Place { bare: true, .. } | Self::Step { bare: true, .. })
    }
}

/// Something to look at, which changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// About one command, or about what makes sense now.
    Help(Option<&'static str>),
    Rules(Option<Chapter>),
    Options,
    Clock,
    Language,
    Board,
    Score,
    Tiles,
    Fields,
    Record,
    Spots,
    Features,
    /// Round a spot, or round what has just happened.
    Zoom(Option<usize>),
}

/// A topic of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Feature(Kind),
    End,
    Option(Switch),
}

impl Chapter {
    pub const BASE: [Self; 5] = [
        Self::Feature(Kind::Road),
        Self::Feature(Kind::City),
        Self::Feature(Kind::Monastery),
        Self::Feature(Kind::Field),
        Self::End,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Feature(kind) => {
                ["roads", "cities", "monasteries", "fields", "monasteries"][kind as usize]
            }
            Self::End => "end",
            Self::Option(switch) => switch.name(),
        }
    }
}

//! A game as it stands, or as it stood after some move.

use std::borrow::Cow;

use serde::Serialize;

use super::aids::Aids;
use super::board::Board;
use crate::game::Game;
use crate::table::{Sitting, Table};
use crate::words::say;

pub struct Moment<'a> {
    pub(super) table: &'a Table,
    pub(super) sitting: &'a Sitting,
    pub(super) game: Cow<'a, Game>,
}

/// All that follows the replay.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Past {
    #[serde(flatten)]
    board: Board,
    tiles_left: String,
    aids: Option<Aids>,
}

impl<'a> Moment<'a> {
    pub fn present(table: &'a Table, sitting: &'a Sitting) -> Self {
        Self { table, sitting, game: Cow::Borrowed(sitting.game()) }
    }

    /// None if there were not so many moves.
    pub fn after(table: &'a Table, moves: usize) -> Option<Self> {
        let sitting = table.sitting()?;
        let game = match sitting.game().turns().len().checked_sub(moves)? {
            0 => Cow::Borrowed(sitting.game()),
            _ => Cow::Owned(sitting.game().rewound(moves)),
        };
        Some(Self { table, sitting, game })
    }

    /// While a game without aids runs, its past has none either.
    pub fn has_aids(&self) -> bool {
        self.table.has_aids()
    }

    pub fn past(&self) -> Past {
        Past { board: self.board(), tiles_left: self.tiles_left(), aids: self.aids() }
    }

    pub(super) fn is_present(&self) -> bool {
        self.game.turns().len() == self.sitting.game().turns().len()
    }

    pub(super) fn is_end(&self) -> bool {
        self.is_present() && self.sitting.is_over()
    }

    pub(super) fn tiles_left(&self) -> String {
        let count = self.game.state().tiles_left() - usize::from(self.game.hand().is_some());
        say!(self.table.language(), "tiles-left", count = count).plain()
    }
}

//! A game as it stands, or as it stood after some move.

use std::borrow::Cow;

use serde::Serialize;

use super::aids::Aids;
use super::board::Board;
use crate::game::Game;
use crate::table::{Table, TableGame};
use crate::words::say;

pub struct Moment<'a> {
    pub(super) table: &'a Table,
    pub(super) table_game: &'a TableGame,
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
    pub fn present(table: &'a Table, table_game: &'a TableGame) -> Self {
        Self { table, table_game, game: Cow::Borrowed(table_game.game()) }
    }

    /// None if there were not so many moves.
    pub fn after(table: &'a Table, moves: usize) -> Option<Self> {
        let table_game = table.table_game()?;
        let game = match table_game.game().turns().len().checked_sub(moves)? {
            0 => Cow::Borrowed(table_game.game()),
            _ => Cow::Owned(table_game.game().rewound(moves)),
        };
        Some(Self { table, table_game, game })
    }

    /// While a game without aids runs, its past has none either.
    pub fn has_aids(&self) -> bool {
        self.table.has_aids()
    }

    pub fn past(&self) -> Past {
        Past { board: self.board(), tiles_left: self.tiles_left(), aids: self.aids() }
    }

    pub(super) fn is_present(&self) -> bool {
        self.game.turns().len() == self.table_game.game().turns().len()
    }

    pub(super) fn is_end(&self) -> bool {
        self.is_present() && self.table_game.is_over()
    }

    pub(super) fn tiles_left(&self) -> String {
        let count = self.table_game.tiles_to_come(&self.game);
        say!(self.table.language(), "tiles-left", count = count).plain()
    }
}

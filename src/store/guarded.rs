//! The boards of live games that allow no analysis, by which a copy of one is known.

use std::collections::HashSet;

use rusqlite::{Result, params};

use super::{Db, TableId};
use crate::game::{Game, Laid};
use crate::table::Table;

/// Two games seldom have so many tiles alike by chance.
const TELLTALE_TILES: usize = 4;

/// Each tile after the first, with its cell and its rotation, in the order laid.
pub struct GuardedBoard(String);

impl GuardedBoard {
    /// None if the table has no game that must be kept from analysis.
    pub fn of(table: &Table) -> Option<Self> {
        let table_game = table.table_game().filter(|_| !table.allows_study())?;
        Some(Self(tiles(table_game.game()).collect::<Vec<_>>().join(" ")))
    }

    /// The order of the moves and the followers do not matter, and neither do a few other tiles.
    fn is_copied_by(&self, board: &HashSet<String>) -> bool {
        let is_shared: Vec<bool> = self.0.split(' ').map(|tile| board.contains(tile)).collect();
        let shared = is_shared.iter().filter(|&&it| it).count();
        let is_mostly_alike = 4 * shared >= 3 * is_shared.len().min(board.len());
        shared >= TELLTALE_TILES
            && (is_mostly_alike || !is_shared[..TELLTALE_TILES].contains(&false))
    }
}

fn tiles(game: &Game) -> impl Iterator<Item = String> {
    let name = |laid: &Laid| {
        let rotation = laid.tile.distinct(laid.rotation).letter();
        format!("{}:{},{}{rotation}", laid.tile.id(), laid.cell.x, laid.cell.y)
    };
    game.state().laid().iter().skip(1).map(name)
}

impl Db<'_> {
    pub fn guard(&self, table: TableId, board: Option<&GuardedBoard>) -> Result<()> {
        match board {
            Some(GuardedBoard(tiles)) => self.execute(
                "INSERT INTO guarded_boards VALUES (?1, ?2)
                 ON CONFLICT DO UPDATE SET tiles = ?2 WHERE tiles != ?2",
                params![table.0, tiles],
            ),
            None => self.execute("DELETE FROM guarded_boards WHERE table_id = ?", [table.0]),
        }
        .map(drop)
    }

    /// Whether a table that allows no analysis, in any club, is in the middle of this game.
    pub fn is_being_played(&self, game: &Game) -> Result<bool> {
        let board: HashSet<String> = tiles(game).collect();
        let is_copied = |row: &rusqlite::Row| Ok(GuardedBoard(row.get(0)?).is_copied_by(&board));
        Ok(self.all("SELECT tiles FROM guarded_boards", [], is_copied)?.contains(&true))
    }
}

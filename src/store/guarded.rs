//! The boards of live games that allow no analysis, by which a copy of one is known.

use std::collections::{HashMap, HashSet};

use rusqlite::{Result, params};

use super::{Db, TableId};
use crate::game::{Cell, Game, Laid, Rotation, Tile};
use crate::table::Table;

/// Two games seldom have so many tiles alike by chance.
const TELLTALE_TILES: usize = 4;

/// Each tile after the first, with its cell and its rotation, in the order laid.
pub struct GuardedBoard(String);

impl GuardedBoard {
    /// None if the table has no game that must be kept from analysis.
    pub fn of(table: &Table) -> Option<Self> {
        let table_game =
            table.table_game().filter(|it| !table.allows_study() && !it.game().is_set_up())?;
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

    /// The same for a position that is set up by hand, which may lie anywhere and face any way.
    fn is_copied_anywhere(&self, board: &[Laid]) -> bool {
        let read = |text: &'_ str| {
            let (id, place) = text.split_once(':')?;
            let (x, y) = place.trim_end_matches(char::is_alphabetic).split_once(',')?;
            Some((Tile::from_id(id)?, x.parse::<i16>().ok()?, y.parse::<i16>().ok()?))
        };
        let guarded: Vec<_> = self.0.split(' ').filter_map(read).collect();
        (0..4).any(|quarters| {
            let board: Vec<_> = board.iter().map(|it| turned(it, quarters)).collect();
            let mut shifts = HashMap::<_, usize>::new();
            for &(tile, cell, _) in &board {
                for (_, x, y) in guarded.iter().filter(|it| it.0 == tile) {
                    *shifts.entry((x - cell.x, y - cell.y)).or_default() += 1;
                }
            }
            shifts.into_iter().filter(|it| it.1 >= TELLTALE_TILES).any(|((x, y), _)| {
                let shifted = |&(tile, cell, rotation): &(_, Cell, _)| {
                    name(tile, Cell::new(cell.x + x, cell.y + y), rotation)
                };
                self.is_copied_by(&board.iter().map(shifted).collect())
            })
        })
    }
}

fn name(tile: Tile, cell: Cell, rotation: Rotation) -> String {
    format!("{}:{},{}{}", tile.id(), cell.x, cell.y, tile.distinct(rotation).letter())
}

fn tiles(game: &Game) -> impl Iterator<Item = String> {
    game.state().laid().iter().skip(1).map(|it| name(it.tile, it.cell, it.rotation))
}

/// A tile, when the whole map is given so many quarter turns.
fn turned(laid: &Laid, quarters: usize) -> (Tile, Cell, Rotation) {
    let cell = (0..quarters).fold(laid.cell, |cell, _| Cell::new(-cell.y, cell.x));
    (laid.tile, cell, Rotation::ALL[(laid.rotation as usize + quarters) % 4])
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
        let is_copied = |row: &rusqlite::Row| {
            let guarded = GuardedBoard(row.get(0)?);
            Ok(if game.is_set_up() {
                guarded.is_copied_anywhere(game.state().laid())
            } else {
                guarded.is_copied_by(&board)
            })
        };
        Ok(self.all("SELECT tiles FROM guarded_boards", [], is_copied)?.contains(&true))
    }
}

//! The tiles laid and the frontier round them. There is no grid, so a map of any shape fits.

use super::{FeatureId, list::List};
use crate::game::{Cell, IllegalMove, Placement, Rotation, Side, Terrain, Tile};

/// A tile on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Laid {
    /// Which tile.
    pub tile: Tile,
    /// Where it lies.
    pub cell: Cell,
    /// How it lies.
    pub rotation: Rotation,
    /// The feature of each segment when it was laid, which may have joined another since.
    pub(super) features: [FeatureId; Tile::MOST_SEGMENTS],
}

/// An empty cell beside the map, and what its neighbours ask of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Opening {
    pub cell: Cell,
    /// The terrains asked for, two bits a side.
    wanted: u8,
    /// Both bits set for each side that has a neighbour.
    mask: u8,
    /// The index of the tile on each side.
    pub neighbours: [Option<u8>; 4],
}

impl Opening {
    pub const fn at(cell: Cell) -> Self {
        Self { cell, wanted: 0, mask: 0, neighbours: [None; 4] }
    }

    pub fn fits(&self, sides: u8) -> bool {
        sides & self.mask == self.wanted
    }

    pub fn check(&self, sides: u8) -> Result<(), IllegalMove> {
        if self.fits(sides) {
            return Ok(());
        }
        let side = Side::ALL[(sides & self.mask ^ self.wanted).trailing_zeros() as usize / 2];
        let (ours, theirs) = (Terrain::unpack(sides, side), Terrain::unpack(self.wanted, side));
        Err(IllegalMove::Mismatch { side, ours, theirs })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub laid: List<Laid, { Tile::MOST }>,
    /// Longest when the map is one straight line.
    pub frontier: List<Opening, { 2 * Tile::MOST + 2 }>,
}

impl Board {
    /// No tile yet, and one opening at the origin.
    pub fn new() -> Self {
        let (cell, features) = (Cell::default(), Default::default());
        let filler = Laid { tile: Tile::START, cell, rotation: Rotation::R0, features };
        let mut board = Self { laid: List::new(filler), frontier: List::new(Opening::at(cell)) };
        board.frontier.push(Opening::at(cell));
        board
    }

    pub fn at(&self, cell: Cell) -> Option<&Laid> {
        self.laid.iter().find(|laid| laid.cell == cell)
    }

    /// The index of the opening where the tile would go, if it fits there.
    pub fn opening(&self, tile: Tile, at: Placement) -> Result<usize, IllegalMove> {
        match self.frontier.iter().position(|opening| opening.cell == at.cell) {
            Some(index) => self.frontier[index].check(tile.face(at.rotation).sides).map(|()| index),
            None if self.at(at.cell).is_some() => Err(IllegalMove::CellTaken),
            None => Err(IllegalMove::Detached),
        }
    }

    pub fn fill(&mut self, opening: usize, laid: Laid) {
        let filled = self.frontier.swap_remove(opening);
        for side in Side::ALL.into_iter().filter(|&side| filled.neighbours[side as usize].is_none())
        {
            let cell = laid.cell.beside(side);
            let known = self.frontier.iter().position(|opening| opening.cell == cell);
            let index = known.unwrap_or_else(|| {
                self.frontier.push(Opening::at(cell));
                self.frontier.len() - 1
            });
            let (opening, facing) = (&mut self.frontier[index], side.opposite() as usize);
            opening.wanted |= (laid.tile.terrain(laid.rotation, side) as u8) << (2 * facing);
            opening.mask |= 3 << (2 * facing);
            opening.neighbours[facing] = Some(self.laid.len() as u8);
        }
        self.laid.push(laid);
    }

    /// How many of the eight cells round an empty one are empty too.
    pub fn empty_round(&self, cell: Cell) -> u8 {
        8 - self.laid.iter().filter(|laid| laid.cell.is_near(cell)).count() as u8
    }
}

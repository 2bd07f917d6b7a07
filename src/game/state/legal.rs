//! Which moves are legal, and why the others are not.

use std::iter::once;

use super::{Opening, State};
use crate::game::expansion::{river, traders};
use crate::game::{
    Cell, Follower, IllegalMove, Move, Piece, Placement, Position, Rotation, Spot, Tile, ones,
};

impl State {
    /// Every distinct legal way to lay a tile, in no stated order.
    pub fn placements(&self, tile: Tile) -> impl Iterator<Item = Placement> {
        self.board.frontier.iter().flat_map(move |opening| {
            (tile.rotations().iter())
                .filter(move |&&rotation| self.fits(tile, rotation, opening))
                .map(|&rotation| Placement { cell: opening.cell, rotation })
        })
    }

    /// Every distinct legal move with a tile for the player on turn, in no stated order.
    pub fn moves(&self, tile: Tile) -> impl Iterator<Item = Move> {
        let frontier = if self.can_draw(tile) { self.frontier() } else { &[] };
        frontier.iter().flat_map(move |opening| self.moves_at(tile, opening))
    }

    #[inline]
    pub(crate) fn moves_at(&self, tile: Tile, opening: &Opening) -> impl Iterator<Item = Move> {
        let fitting = tile.rotations().iter().filter(move |&&it| self.fits(tile, it, opening));
        fitting.flat_map(move |&rotation| {
            let placement = Placement { cell: opening.cell, rotation };
            let offered = ones(self.offered(tile, rotation, opening)).map(Follower::from_bit);
            once(None).chain(offered.map(Some)).map(move |follower| Move { placement, follower })
        })
    }

    #[inline]
    pub(crate) fn fits(&self, tile: Tile, rotation: Rotation, opening: &Opening) -> bool {
        let at = Placement { cell: opening.cell, rotation };
        opening.fits(tile.face(rotation).sides)
            && self.river.is_none_or(|river| river.extended(tile, at).is_ok())
    }

    /// The cells where a tile fits, in reading order. Players number them from 1.
    pub fn spots(&self, tile: Tile) -> Vec<Spot> {
        let mut placements: Vec<Placement> = self.placements(tile).collect();
        placements.sort_unstable();
        placements
            .chunk_by(|a, b| a.cell == b.cell)
            .map(|spot| Spot {
                cell: spot[0].cell,
                rotations: spot.iter().map(|placement| placement.rotation).collect(),
            })
            .collect()
    }

    /// Every piece and position open to the player on turn after a legal placement.
    pub fn followers(&self, tile: Tile, at: Placement) -> impl Iterator<Item = Follower> {
        let opening = self.check_placement(tile, at).ok().map(|index| &self.board.frontier[index]);
        let offered = opening.map_or(0, |opening| self.offered(tile, at.rotation, opening));
        ones(offered).map(Follower::from_bit)
    }

    /// The followers open to the player on turn as a set: a byte for each piece, a bit a position.
    #[inline]
    pub(crate) fn offered(&self, tile: Tile, rotation: Rotation, opening: &Opening) -> u32 {
        let supply = self.supply[self.to_move.index()];
        if supply == [0; 4] {
            return 0;
        }
        let free = self.free_positions(tile, rotation, opening);
        let mut offered = [free, free, 0, 0];
        for piece in [Piece::Builder, Piece::Pig] {
            if supply[piece as usize] > 0 {
                let taken = tile.positions().filter(|(position, _)| free & 1 << position.0 == 0);
                for (position, _) in taken {
                    let feature = self.would_be(tile, rotation, opening, position);
                    let allowed = traders::check_helper(piece, self.to_move, &feature).is_ok();
                    offered[piece as usize] |= u8::from(allowed) << position.0;
                }
            }
        }
        u32::from_le_bytes(std::array::from_fn(|piece| offered[piece] * supply[piece].min(1)))
    }

    /// The empty cells beside the map that none of the tiles left would fit, in no stated order.
    pub fn dead_cells(&self) -> impl Iterator<Item = Cell> {
        let fillable = |opening: &Opening| {
            Tile::all().filter(|&tile| self.left(tile) > 0).any(|tile| {
                tile.rotations().iter().any(|&rotation| opening.fits(tile.face(rotation).sides))
            })
        };
        self.board.frontier.iter().filter(move |at| !fillable(at)).map(|opening| opening.cell)
    }

    /// Whether the player on turn may make this move with this tile.
    pub fn check(&self, tile: Tile, chosen: Move) -> Result<(), IllegalMove> {
        self.check_move(tile, chosen).map(|_| ())
    }

    /// Gives the index of the opening.
    #[inline]
    pub(super) fn check_move(&self, tile: Tile, chosen: Move) -> Result<usize, IllegalMove> {
        let index = self.check_placement(tile, chosen.placement)?;
        if let Some(follower) = chosen.follower {
            self.check_follower(tile, chosen.placement, &self.board.frontier[index], follower)?;
        }
        Ok(index)
    }

    #[inline]
    pub(crate) fn check_draw(&self, tile: Tile) -> Result<(), IllegalMove> {
        if self.tiles_left == 0 {
            Err(IllegalMove::NoTile)
        } else if self.left(tile) == 0 {
            Err(IllegalMove::TileNotLeft)
        } else if self.river.is_some_and(|river| river.stage() != river::stage(tile)) {
            Err(IllegalMove::TileOutOfOrder)
        } else {
            Ok(())
        }
    }

    #[inline]
    fn check_placement(&self, tile: Tile, at: Placement) -> Result<usize, IllegalMove> {
        self.check_draw(tile)?;
        let opening = self.board.opening(tile, at)?;
        if let Some(river) = self.river {
            river.extended(tile, at)?;
        }
        Ok(opening)
    }

    fn check_follower(
        &self,
        tile: Tile,
        at: Placement,
        opening: &Opening,
        Follower { position, piece }: Follower,
    ) -> Result<(), IllegalMove> {
        if position.index() >= tile.segments().len() {
            return Err(IllegalMove::NoSuchPosition);
        } else if self.rules.pieces(piece) == 0 {
            return Err(IllegalMove::NotInPlay(piece));
        } else if self.supply(self.to_move, piece) == 0 {
            return Err(IllegalMove::NotInSupply(piece));
        }
        let feature = || self.would_be(tile, at.rotation, opening, position);
        if matches!(piece, Piece::Builder | Piece::Pig) {
            traders::check_helper(piece, self.to_move, &feature())
        } else if self.free_positions(tile, at.rotation, opening) & 1 << position.0 != 0 {
            Ok(())
        } else {
            Err(IllegalMove::Occupied { kind: feature().kind(), by: feature().occupants() })
        }
    }
}

impl Follower {
    /// The follower that a bit of [`State::offered`] stands for.
    #[inline]
    pub(crate) fn from_bit(bit: usize) -> Self {
        Self { position: Position(bit as u8 % 8), piece: Piece::ALL[bit / 8] }
    }
}

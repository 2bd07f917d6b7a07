//! Which moves are legal, and why the others are not.

use std::iter::once;

use super::{Opening, State};
use crate::game::expansion::PlacedTile;
use crate::game::{
    Cell, Follower, IllegalMove, Move, Piece, Placement, Play, Position, Rotation, Spot, Tile,
    TileAction, ones,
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

    /// Every distinct legal plain move with a tile for the player on turn, in no stated order.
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
            && self.extras.river.is_none_or(|river| river.extended(tile, at).is_ok())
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

    /// The number of the spot on a cell, from 1.
    #[cfg(feature = "cli")]
    pub(crate) fn spot_number(&self, tile: Tile, cell: Cell) -> Option<usize> {
        self.spots(tile).iter().position(|spot| spot.cell == cell).map(|index| index + 1)
    }

    /// Every piece and position open to the player on turn after a legal placement.
    pub fn followers(&self, tile: Tile, at: Placement) -> impl Iterator<Item = Follower> {
        let opening = self.check_placement(tile, at).ok().map(|index| &self.board.frontier[index]);
        let offered = opening.map_or(0, |opening| self.offered(tile, at.rotation, opening));
        ones(offered).map(Follower::from_bit)
    }

    /// Everything that the player on turn may do after a legal placement: the pieces on the tile,
    /// the recall, then the fairy, the princess and the portal, each in reading order.
    pub fn tile_actions(&self, tile: Tile, at: Placement) -> impl Iterator<Item = TileAction> {
        self.followers(tile, at).map(TileAction::Place).chain(self.tile_actions_elsewhere(tile, at))
    }

    /// The tile actions that are no plain move.
    pub(crate) fn tile_actions_elsewhere(
        &self,
        tile: Tile,
        at: Placement,
    ) -> impl Iterator<Item = TileAction> {
        let opening = self.check_placement(tile, at).ok().map(|index| &self.board.frontier[index]);
        let fit = opening.map(|opening| PlacedTile { tile, rotation: at.rotation, opening });
        fit.into_iter().flat_map(|fit| self.other_tile_actions(fit))
    }

    /// The followers open to the player on turn as a set: a byte for each piece, a bit a position.
    #[inline(always)]
    pub(crate) fn offered(&self, tile: Tile, rotation: Rotation, opening: &Opening) -> u64 {
        let supply = self.supply[self.to_move.index()];
        if supply == [0; 8] {
            return 0;
        }
        let fit = PlacedTile { tile, rotation, opening };
        let free = self.free_positions(fit);
        if !self.is_expanded() {
            return free.into();
        }
        let mut offered = u64::from(free).to_le_bytes();
        self.offer_pieces(fit, &mut offered);
        u64::from_le_bytes(std::array::from_fn(|piece| offered[piece] * supply[piece].min(1)))
    }

    /// The empty cells beside the map that none of the tiles left would fit, in no stated order.
    pub fn dead_cells(&self) -> impl Iterator<Item = Cell> {
        let fillable = |opening: &Opening| {
            Tile::up_to_last_of(self.rules).filter(|&tile| self.left(tile) > 0).any(|tile| {
                tile.rotations().iter().any(|&rotation| opening.fits(tile.face(rotation).sides))
            })
        };
        self.board.frontier.iter().filter(move |at| !fillable(at)).map(|opening| opening.cell)
    }

    /// Gives the index of the opening.
    #[inline(always)]
    pub(super) fn check_play(
        &self,
        tile: Tile,
        Play { placement, tile_action }: Play,
    ) -> Result<usize, IllegalMove> {
        let index = self.check_placement(tile, placement)?;
        if let Some(tile_action) = tile_action {
            let opening = &self.board.frontier[index];
            self.check_tile_action(
                PlacedTile { tile, rotation: placement.rotation, opening },
                tile_action,
            )?;
        }
        Ok(index)
    }

    #[inline]
    pub(crate) fn check_draw(&self, tile: Tile) -> Result<(), IllegalMove> {
        if self.left(tile) == 0 {
            Err(match self.walk() {
                Some(_) => IllegalMove::DragonIsWalking,
                None if self.tiles_left == 0 => IllegalMove::NoTile,
                None => IllegalMove::TileNotLeft,
            })
        } else if self.is_expanded() {
            self.check_order(tile)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn check_placement(&self, tile: Tile, at: Placement) -> Result<usize, IllegalMove> {
        self.check_draw(tile)?;
        let opening = self.board.opening(tile, at)?;
        if let Some(river) = self.extras.river {
            river.extended(tile, at)?;
        }
        Ok(opening)
    }

    pub(in crate::game) fn check_supply(&self, piece: Piece) -> Result<(), IllegalMove> {
        match self.supply(self.to_move, piece) {
            0 if self.rules.pieces(piece) == 0 => Err(IllegalMove::NotInPlay(piece)),
            0 => Err(IllegalMove::NotInSupply(piece)),
            _ => Ok(()),
        }
    }

    pub(in crate::game) fn check_follower(
        &self,
        fit: PlacedTile,
        follower: Follower,
    ) -> Result<(), IllegalMove> {
        let Follower { position, piece } = follower;
        if position.index() >= fit.tile.segments().len() {
            return Err(IllegalMove::NoSuchPosition);
        }
        self.check_supply(piece)?;
        if self.is_expanded() {
            self.check_piece(fit, follower)?;
        }
        if piece.strength() == 0 || self.free_positions(fit) & 1 << position.0 != 0 {
            return Ok(());
        }
        let feature = self.would_be(fit, position);
        Err(IllegalMove::Occupied { kind: feature.kind(), by: feature.occupants() })
    }
}

impl Follower {
    /// The follower that a bit of [`State::offered`] stands for.
    #[inline]
    pub(crate) fn from_bit(bit: usize) -> Self {
        Self { position: Position(bit as u8 % 8), piece: Piece::ALL[bit / 8] }
    }
}

//! The River: it is laid first, from source to lake, and never doubles back.

use crate::game::{Cell, IllegalMove, Placement, Side, Terrain, Tile};

pub(crate) const SOURCE: Tile = Tile::named("river-source");
const LAKE: Tile = Tile::named("river-lake");
const MIDDLE_TILES: u8 = 10;

/// Tiles are drawn by growing stage, and at random within one.
pub(crate) fn stage(tile: Tile) -> u8 {
    if tile.has_river() { u8::from(tile == LAKE) } else { 2 }
}

/// The open end of a river that has not reached its lake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct River {
    /// Where the next tile must go.
    end: Cell,
    heading: Side,
    /// The heading before the last bend. Bending the same way again would run against it.
    before_bend: Option<Side>,
    middle_left: u8,
}

impl River {
    pub const FROM_SOURCE: Self = Self {
        end: Cell::new(0, 1),
        heading: Side::S,
        before_bend: None,
        middle_left: MIDDLE_TILES,
    };

    /// The stage of the tiles that may be drawn next.
    pub fn stage(self) -> u8 {
        u8::from(self.middle_left == 0)
    }

    /// The river after a tile whose sides match is laid, or none if that is the lake.
    pub fn extended(self, tile: Tile, at: Placement) -> Result<Option<Self>, IllegalMove> {
        if at.cell != self.end {
            return Err(IllegalMove::AwayFromRiver);
        }
        let flows_out = |&side: &Side| {
            side != self.heading.opposite() && tile.terrain(at.rotation, side) == Terrain::River
        };
        let Some(heading) = Side::ALL.into_iter().find(flows_out) else { return Ok(None) };
        if self.before_bend == Some(heading.opposite()) {
            return Err(IllegalMove::RiverDoublesBack);
        }
        Ok(Some(Self {
            end: at.cell.beside(heading),
            heading,
            before_bend: if heading == self.heading {
                self.before_bend
            } else {
                Some(self.heading)
            },
            middle_left: self.middle_left - 1,
        }))
    }
}

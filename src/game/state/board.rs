//! The tiles laid and the frontier round them.

use super::{FeatureId, list::List};
use crate::game::{Cell, IllegalMove, MOST, PORTS, Placement, Rotation, Side, Terrain, Tile, ones};

/// A tile on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laid {
    /// Which tile.
    pub tile: Tile,
    /// Where it lies.
    pub cell: Cell,
    /// How it lies.
    pub rotation: Rotation,
    /// The id of its first segment. The others follow.
    pub(super) first: FeatureId,
}

impl Laid {
    pub(crate) fn segments(self) -> impl Iterator<Item = FeatureId> {
        (0..self.tile.segments().len()).map(move |index| self.segment(index))
    }

    pub(in crate::game) fn segment(&self, index: usize) -> FeatureId {
        FeatureId(self.first.0 + index as u16)
    }
}

/// An empty cell beside the map, and what its neighbours ask of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    pub cell: Cell,
    /// The terrains asked for, two bits a side.
    pub wanted: u8,
    /// Both bits set for each side that has a neighbour.
    pub mask: u8,
    /// One bit for each port where a neighbour's segment waits.
    pub ports: u16,
    /// That segment, for each of those ports.
    pub waiting: [FeatureId; PORTS],
}

impl Opening {
    const fn at(cell: Cell) -> Self {
        Self { cell, wanted: 0, mask: 0, ports: 0, waiting: [FeatureId(0); PORTS] }
    }

    #[inline]
    pub fn fits(&self, sides: u8) -> bool {
        sides & self.mask == self.wanted
    }

    /// How many of its four sides meet a tile.
    #[inline]
    pub fn neighbours(&self) -> u8 {
        (self.mask & 1) + (self.mask >> 2 & 1) + (self.mask >> 4 & 1) + (self.mask >> 6 & 1)
    }

    #[inline]
    fn check(&self, sides: u8) -> Result<(), IllegalMove> {
        if self.fits(sides) {
            return Ok(());
        }
        let side = Side::ALL[(sides & self.mask ^ self.wanted).trailing_zeros() as usize / 2];
        let (ours, theirs) = (Terrain::unpack(sides, side), Terrain::unpack(self.wanted, side));
        Err(IllegalMove::Mismatch { side, ours, theirs })
    }
}

/// The frontier is longest when the map is one straight line.
const MOST_OPENINGS: usize = 2 * MOST.tiles + 2;
/// The width of the square of buckets, which wraps round so that a map of any shape fits.
const WIDTH: usize = 32;
const BUCKETS: usize = WIDTH * WIDTH;
const UNUSED: u16 = u16::MAX;

/// The bucket where the search for a cell begins.
#[inline]
fn home(cell: Cell) -> usize {
    (cell.y as usize).wrapping_mul(WIDTH).wrapping_add(cell.x as usize) % BUCKETS
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub laid: List<Laid, { MOST.tiles }>,
    pub frontier: List<Opening, { MOST_OPENINGS + 1 }>,
    /// A hash table from a cell to its index in the frontier, probed linearly.
    /// The bucket of a filled cell holds 0, so that a search goes on past it.
    buckets: [u16; BUCKETS],
    /// The bucket of each opening.
    bucket_of: [u16; MOST_OPENINGS + 2],
}

impl Board {
    /// No tile yet, and one opening.
    pub fn new(cell: Cell) -> Self {
        let first = FeatureId::default();
        let mut board = Self {
            laid: List::new(Laid { tile: Tile::START, cell, rotation: Rotation::R0, first }),
            frontier: List::new(Opening::at(cell)),
            buckets: [UNUSED; BUCKETS],
            bucket_of: [0; _],
        };
        board.open(cell, &mut 0);
        board.frontier.set_len(1);
        board
    }

    pub fn copy_from(&mut self, other: &Self) {
        let Self { laid, frontier, buckets, bucket_of } = other;
        self.laid.copy_from(laid);
        self.frontier.copy_from(frontier);
        self.buckets = *buckets;
        self.bucket_of[..frontier.len()].copy_from_slice(&bucket_of[..frontier.len()]);
    }

    pub fn at(&self, cell: Cell) -> Option<&Laid> {
        self.laid.iter().find(|laid| laid.cell == cell)
    }

    /// The index of the opening on a cell, or else the bucket that one would take.
    #[inline(always)]
    pub fn find(&self, cell: Cell) -> Result<usize, usize> {
        let mut bucket = home(cell);
        loop {
            let index = usize::from(self.buckets[bucket]);
            match self.frontier.get(index) {
                None => return Err(bucket),
                Some(opening) if opening.cell == cell => return Ok(index),
                Some(_) => bucket = (bucket + 1) % BUCKETS,
            }
        }
    }

    /// The index of the opening where the tile would go, if it fits there.
    #[inline(always)]
    pub fn opening(&self, tile: Tile, at: Placement) -> Result<usize, IllegalMove> {
        match self.find(at.cell) {
            Ok(index) => self.frontier[index].check(tile.face(at.rotation).sides).map(|()| index),
            Err(_) if self.at(at.cell).is_some() => Err(IllegalMove::CellTaken),
            Err(_) => Err(IllegalMove::Detached),
        }
    }

    #[inline(always)]
    pub fn fill(&mut self, opening: usize, laid: Laid) {
        let free_sides = !self.close(opening).mask & 0b0101_0101;
        let (face, mut count) = (laid.tile.face(laid.rotation), self.frontier.len());
        for side in ones(free_sides).map(|bit| bit / 2 % 4) {
            let opening = self.open(laid.cell.beside(Side::ALL[side]), &mut count);
            let border = &face.borders[side];
            opening.wanted |= border.terrain;
            opening.mask |= border.mask;
            opening.ports |= border.ports;
            let waiting = &mut opening.waiting[3 * (side ^ 2)..];
            for (waiting, segment) in waiting.iter_mut().zip(border.segments) {
                *waiting = laid.segment(segment.into());
            }
        }
        self.frontier.set_len(count);
        self.laid.push(laid);
    }

    /// The opening on an empty cell, made if it is new. `count` stands in for the frontier's length.
    #[inline(always)]
    fn open(&mut self, cell: Cell, count: &mut usize) -> &mut Opening {
        // Whether it is new is a toss-up, so both cases take one path: a branch would cost more.
        let (openings, mut bucket) = (self.frontier.room(), home(cell));
        openings[*count] = Opening::at(cell);
        let index = loop {
            let index = usize::from(self.buckets[bucket]).min(*count);
            if openings[index].cell == cell {
                break index;
            }
            bucket = (bucket + 1) % BUCKETS;
        };
        (self.buckets[bucket], self.bucket_of[index]) = (index as u16, bucket as u16);
        *count += usize::from(index == *count);
        &mut openings[index]
    }

    #[inline(always)]
    fn close(&mut self, index: usize) -> Opening {
        let (closed, moved) = (self.bucket_of[index], self.bucket_of[self.frontier.len() - 1]);
        self.bucket_of[index] = moved;
        self.buckets[usize::from(moved)] = index as u16;
        self.buckets[usize::from(closed)] = 0;
        self.frontier.swap_remove(index)
    }

    /// How many of the eight cells round an empty one are empty too.
    pub fn empty_round(&self, cell: Cell) -> u8 {
        8 - self.laid.iter().map(|laid| u8::from(laid.cell.is_near(cell))).sum::<u8>()
    }
}

//! Tables for laying a tile, worked out once from its design.

use std::sync::LazyLock;

use super::{Design, Kind, Position, Segment, Terrain, Tile, catalogue::CATALOGUE};
use crate::game::{Rotation, Side};

/// Features cross from tile to tile at ports: three a side, clockwise from the top left.
/// A side of one terrain uses only its middle port; fields beside a road or river use the outer two.
pub(crate) const PORTS: usize = 12;

/// A tile at one rotation, as its neighbours see it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Face {
    /// The four terrains, two bits a side.
    pub sides: u8,
    /// One bit for each port in use.
    pub ports: u16,
    /// The index of the segment at each port in use.
    pub segments: [u8; PORTS],
    /// The same, side by side, as the cell beyond each sees it.
    pub borders: [Border; 4],
}

/// One side of a face, mirrored: its bits lie where those of the side that it touches would.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Border {
    pub terrain: u8,
    pub mask: u8,
    pub ports: u16,
    pub segments: [u16; 3],
}

pub(super) struct Faces {
    pub by_rotation: [Face; 4],
    /// How many rotations look different: 1, 2 or 4.
    pub distinct: usize,
    pub monastery: Option<Position>,
}

pub(super) static FACES: LazyLock<[Faces; Tile::KINDS]> = LazyLock::new(|| {
    CATALOGUE.each_ref().map(|design| Faces {
        by_rotation: Rotation::ALL.map(|rotation| face(design, rotation)),
        distinct: (1..=2).find(|&turns| looks_the_same(design, Rotation::ALL[turns])).unwrap_or(4),
        monastery: (design.segments.iter().position(|segment| segment.kind.is_cloister()))
            .map(|index| Position(index as u8)),
    })
});

fn face(design: &Design, rotation: Rotation) -> Face {
    let mut face = Face::default();
    for side in Segment::road(design.water).sides(rotation) {
        face.paint(side, Terrain::River);
    }
    // Fields come last among the segments, so their sides are painted by then.
    for (index, segment) in (0..).zip(design.segments) {
        for side in segment.sides(rotation) {
            face.connect(3 * side as usize + 1, index);
            face.paint(
                side,
                if segment.kind == Kind::City { Terrain::City } else { Terrain::Road },
            );
        }
        for half in segment.halves(rotation) {
            let whole = Terrain::unpack(face.sides, half.side()) == Terrain::Field;
            let along = if whole { 1 } else { 2 * (half as usize % 2) };
            face.connect(3 * half.side() as usize + along, index);
        }
    }
    Face { borders: Side::ALL.map(|side| face.border(side)), ..face }
}

impl Face {
    fn paint(&mut self, side: Side, terrain: Terrain) {
        self.sides |= (terrain as u8) << (2 * side as u8);
    }

    fn connect(&mut self, port: usize, segment: u8) {
        self.ports |= 1 << port;
        self.segments[port] = segment;
    }

    fn border(&self, side: Side) -> Border {
        let (first, facing) = (3 * side as usize, side.opposite() as u8);
        Border {
            terrain: (Terrain::unpack(self.sides, side) as u8) << (2 * facing),
            mask: 0b11 << (2 * facing),
            ports: (self.ports >> first & 0b111) << (3 * facing),
            segments: [2, 1, 0].map(|along| self.segments[first + along].into()),
        }
    }
}

fn looks_the_same(design: &Design, rotation: Rotation) -> bool {
    // Which cities a field borders follows from the shapes, and their indexes turn with the tile.
    let shape = |segment: &Segment| Segment { cities: 0, ..*segment };
    let shapes = || design.segments.iter().map(shape);
    face(design, rotation).sides == face(design, Rotation::R0).sides
        && shapes().all(|turned| shapes().any(|other| other == turned.rotated(rotation)))
}

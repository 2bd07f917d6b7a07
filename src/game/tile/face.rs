//! Tables for laying a tile, worked out once from its design.

use std::sync::LazyLock;

use super::{Design, Kind, Position, Segment, Terrain, Tile, designs::DESIGNS};
use crate::game::{Rotation, Side};

/// A tile at one rotation, as its neighbours see it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Face {
    /// The four terrains, two bits a side.
    pub sides: u8,
    /// The road or city on each side.
    pub at_side: [Option<Position>; 4],
    /// The field on each half-side.
    pub at_half: [Option<Position>; 8],
}

pub(super) struct Faces {
    pub by_rotation: [Face; 4],
    /// How many rotations look different: 1, 2 or 4.
    pub distinct: usize,
}

pub(super) static FACES: LazyLock<[Faces; Tile::KINDS]> = LazyLock::new(|| {
    DESIGNS.each_ref().map(|design| Faces {
        by_rotation: Rotation::ALL.map(|rotation| face(design, rotation)),
        distinct: (1..=2).find(|&turns| looks_the_same(design, Rotation::ALL[turns])).unwrap_or(4),
    })
});

fn face(design: &Design, rotation: Rotation) -> Face {
    let mut face = Face::default();
    for side in Segment::road(design.water).sides(rotation) {
        face.paint(side, Terrain::River);
    }
    for (index, segment) in (0..).zip(design.segments) {
        for side in segment.sides(rotation) {
            face.at_side[side as usize] = Some(Position(index));
            face.paint(
                side,
                if segment.kind == Kind::City { Terrain::City } else { Terrain::Road },
            );
        }
        for half in segment.halves(rotation) {
            face.at_half[half as usize] = Some(Position(index));
        }
    }
    face
}

impl Face {
    fn paint(&mut self, side: Side, terrain: Terrain) {
        self.sides |= (terrain as u8) << (2 * side as u8);
    }
}

fn looks_the_same(design: &Design, rotation: Rotation) -> bool {
    // Which cities a field borders follows from the shapes, and their indexes turn with the tile.
    let shape = |segment: &Segment| Segment { cities: 0, ..*segment };
    let shapes = || design.segments.iter().map(shape);
    face(design, rotation).sides == face(design, Rotation::R0).sides
        && shapes().all(|turned| shapes().any(|other| other == turned.rotated(rotation)))
}

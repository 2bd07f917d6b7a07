//! The designs and their twins with a garden as one table, and the room that the largest game needs.

use super::designs::{DESIGNS, GARDENS};
use super::{Design, Kind, Segment, Tile};
use crate::game::Expansion;

// This and `MOST` size types, so they are written out and checked below. Were they computed, an
// optimised build would find a cycle (E0391) through any async closure that holds a game.
pub(super) const KINDS: usize = 125;

pub(super) static CATALOGUE: [Design; KINDS] = {
    let (mut all, mut index) = ([DESIGNS[0]; KINDS], 0);
    while index < KINDS {
        all[index] =
            if index < DESIGNS.len() { DESIGNS[index] } else { twin(index - DESIGNS.len()) };
        index += 1;
    }
    all
};

/// The tile that each twin is a copy of.
pub(super) const ORIGINALS: [Tile; GARDENS.len()] = {
    let (mut all, mut index) = ([Tile::START; _], 0);
    while index < GARDENS.len() {
        let id = GARDENS[index];
        all[index] = Tile::named(id.split_at(id.len() - "-garden".len()).0);
        index += 1;
    }
    all
};

/// Each twin's segments: the garden comes before the fields, as a monastery would.
static PLANTED: [[Segment; Tile::MOST_SEGMENTS]; GARDENS.len()] = {
    let (mut all, mut twin) = ([[Segment::garden(); _]; _], 0);
    while twin < GARDENS.len() {
        let (segments, mut at) = (DESIGNS[ORIGINALS[twin].index()].segments, 0);
        while at < segments.len() {
            all[twin][at + matches!(segments[at].kind, Kind::Field) as usize] = segments[at];
            at += 1;
        }
        twin += 1;
    }
    all
};

const fn twin(index: usize) -> Design {
    let original = DESIGNS[ORIGINALS[index].index()];
    let segments = PLANTED[index].split_at(original.segments.len() + 1).0;
    Design { id: GARDENS[index], count: 1, expansion: Some(Expansion::Abbot), segments, ..original }
}

/// What the box holds with every expansion.
pub(crate) struct Totals {
    pub tiles: usize,
    pub segments: usize,
    /// With the gardens.
    pub monasteries: usize,
    /// Those that border a field.
    pub city_segments: usize,
}

/// Written out, since the types that it sizes could not be laid out while it is computed.
pub(crate) const MOST: Totals =
    Totals { tiles: 161, segments: 608, monasteries: 28, city_segments: 126 };

const _: () = {
    let mut most =
        Totals { tiles: 0, segments: GARDENS.len(), monasteries: GARDENS.len(), city_segments: 0 };
    let (mut road_tiles, mut city_tiles, mut index) = (0, 0, 0);
    while index < DESIGNS.len() {
        let (mut segments, count) = (DESIGNS[index].segments, DESIGNS[index].count as usize);
        let (mut has_road, mut has_city, mut bordered) = (false, false, 0);
        while let [segment, rest @ ..] = segments {
            most.segments += count;
            most.monasteries += count * segment.kind.is_cloister() as usize;
            has_road |= matches!(segment.kind, Kind::Road);
            has_city |= matches!(segment.kind, Kind::City);
            bordered |= segment.cities;
            segments = rest;
        }
        most.tiles += count;
        most.city_segments += count * bordered.count_ones() as usize;
        road_tiles += count * has_road as usize;
        city_tiles += count * has_city as usize;
        index += 1;
    }
    assert!(KINDS == DESIGNS.len() + GARDENS.len() && MOST.tiles == most.tiles);
    assert!(MOST.segments == most.segments && MOST.monasteries == most.monasteries);
    assert!(MOST.city_segments == most.city_segments);
    // A feature holds its members as a set of 128 bits.
    assert!(most.city_segments < 128 && road_tiles < 128 && city_tiles < 128);
};

/// For each set of expansions, as bits: how many of the table's first tiles include all in play.
pub(super) static IN_PLAY: [u8; 1 << Expansion::ALL.len()] = {
    let (mut counts, mut set) = ([0; _], 0);
    while set < 1 << Expansion::ALL.len() {
        let mut count = KINDS;
        while let Some(expansion) = CATALOGUE[count - 1].expansion
            && set & 1 << expansion as u8 == 0
        {
            count -= 1;
        }
        counts[set] = count as u8;
        set += 1;
    }
    counts
};

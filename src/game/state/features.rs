//! Every feature on the map, joined as tiles are laid (union-find, with every path one step long).

use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

use super::{Feature, FeatureId, list::List};
use crate::game::{Kind, MOST, Segment, Tile, wide_ones};

/// Few enough that a field can hold a set of them in 128 bits.
pub(super) const CITY_SEGMENTS: usize = MOST.city_segments;
/// Segments are written this many at a time. Most tiles have no more.
const BATCH: usize = 4;
/// Roots are rewritten this many at a time, by vector instructions.
const LANES: usize = 32;

/// The members that a segment can have alone, shifted by each count: quicker than shifting 128 bits.
static SHIFTED: [[u128; 128]; 16] = {
    let (mut all, mut index) = ([[0; _]; _], 0);
    while index < 16 * 128 {
        all[index / 128][index % 128] = (index as u128 / 128) << (index % 128);
        index += 1;
    }
    all
};

/// The features that a tile's segments make alone.
struct Parts {
    features: [Feature; Tile::MOST_SEGMENTS],
    segments: usize,
    /// A city that fills its tile borders no field and never begins a city, so it needs no number.
    numbered_cities: usize,
    /// Whether it has a road, and whether it has a city.
    crossed: [u8; 2],
}

static PARTS: LazyLock<Vec<Parts>> = LazyLock::new(|| {
    let parts = Tile::all().map(Tile::segments).map(|segments| Parts {
        features: std::array::from_fn(|at| {
            segments.get(at).copied().map_or(Feature::NONE, Feature::of)
        }),
        segments: segments.len(),
        numbered_cities: if count(segments, Kind::Field) == 0 {
            0
        } else {
            count(segments, Kind::City)
        },
        crossed: [Kind::Road, Kind::City].map(|kind| u8::from(count(segments, kind) > 0)),
    });
    parts.collect()
});

fn count(segments: &[Segment], kind: Kind) -> usize {
    segments.iter().filter(|segment| segment.kind == kind).count()
}

/// Each segment laid has an id. A feature goes by that of its oldest segment, its root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Features {
    roots: [FeatureId; FeatureId::COUNT.next_multiple_of(LANES)],
    /// Up to date for roots only.
    features: List<Feature, { FeatureId::COUNT + BATCH }>,
    /// The id of each city segment, by number.
    cities: List<FeatureId, { CITY_SEGMENTS + BATCH }>,
    /// The tiles laid with a road, and those with a city. Counted apart, each fits in 128 bits.
    crossed: [u8; 2],
}

impl Features {
    pub fn new() -> Self {
        Self {
            roots: std::array::from_fn(|id| FeatureId(id as u16)),
            features: List::new(Feature::NONE),
            cities: List::new(FeatureId(0)),
            crossed: [0; 2],
        }
    }

    pub fn copy_from(&mut self, other: &Self) {
        let Self { roots, features, cities, crossed } = other;
        // An id that is not in use is its own root.
        let used = features.len().max(self.features.len());
        self.roots[..used].copy_from_slice(&roots[..used]);
        self.crossed = *crossed;
        self.features.copy_from(features);
        self.cities.copy_from(cities);
    }

    /// Makes a feature of each segment of a tile. Gives the first id.
    #[inline(always)]
    pub fn create(&mut self, tile: Tile) -> FeatureId {
        let parts = &PARTS[tile.index()];
        let (first, first_city) = (self.features.len(), self.cities.len());
        let [roads, cities] = self.crossed;
        self.crossed = [roads + parts.crossed[0], cities + parts.crossed[1]];
        // By kind, the lowest bit of a segment's members.
        let lowest = [roads, cities, 0, first_city as u8, 0];
        for (batch, alone) in parts.features.as_chunks::<BATCH>().0.iter().enumerate() {
            let spare = self.features.spare::<BATCH>();
            for (at, (new, alone)) in spare.iter_mut().zip(alone).enumerate() {
                let lowest = usize::from(lowest[alone.kind() as usize]);
                let members = SHIFTED[alone.members as usize % 16][lowest % 128];
                *new = alone.numbered(members, (first_city + at) as u8);
            }
            let left = parts.segments - BATCH * batch;
            self.features.grow(left.min(BATCH));
            if left <= BATCH {
                break;
            }
        }
        // A tile's cities are its first segments.
        *self.cities.spare::<BATCH>() = std::array::from_fn(|at| FeatureId((first + at) as u16));
        self.cities.grow(parts.numbered_cities);
        FeatureId(first as u16)
    }

    #[inline]
    pub fn root(&self, id: FeatureId) -> FeatureId {
        self.roots[id.index()]
    }

    /// Joins a segment of the newest tile to an older one, and gives their root.
    #[inline(always)]
    pub fn join(&mut self, new: FeatureId, old: FeatureId) -> FeatureId {
        let (ours, theirs) = (self.root(new), self.root(old));
        let (root, child) = (ours.min(theirs), ours.max(theirs));
        if child == new {
            self.roots[new.index()] = root;
        } else if child == root {
            return root;
        } else {
            self.rename(child, root);
        }
        let absorbed = self[child];
        self[root].absorb(&absorbed);
        root
    }

    fn rename(&mut self, child: FeatureId, root: FeatureId) {
        let used = child.index() / LANES..self.features.len().div_ceil(LANES);
        for lanes in &mut self.roots.as_chunks_mut::<LANES>().0[used] {
            for id in lanes {
                *id = if *id == child { root } else { *id };
            }
        }
    }

    /// The cities that a set of numbers names. One with several segments in it comes as often.
    pub fn cities(&self, numbers: u128) -> impl Iterator<Item = FeatureId> {
        wide_ones(numbers).map(|number| self.root(self.cities[number]))
    }

    /// The numbers of the finished cities that a field borders.
    pub fn fed_cities(&self, field: &Feature) -> u128 {
        let bordered = if field.kind() == Kind::Field { field.members } else { 0 };
        let cities = self.cities(bordered).map(|city| &self[city]);
        cities.fold(0, |fed, city| fed | u128::from(city.is_finished()) << city.number)
    }
}

impl Index<FeatureId> for Features {
    type Output = Feature;

    #[inline]
    fn index(&self, id: FeatureId) -> &Feature {
        &self.features[id.index()]
    }
}

impl IndexMut<FeatureId> for Features {
    #[inline]
    fn index_mut(&mut self, id: FeatureId) -> &mut Feature {
        &mut self.features[id.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Expansion, Rules};

    #[test]
    fn there_is_room_for_every_segment_in_the_box() {
        let rules = Expansion::ALL.iter().copied().fold(Rules::default(), Rules::with);
        let total = |each: fn(&Parts) -> usize| -> usize {
            Tile::all()
                .map(|tile| usize::from(rules.copies(tile)) * each(&PARTS[tile.index()]))
                .sum()
        };
        assert_eq!(total(|_| 1), MOST.tiles);
        assert_eq!(total(|parts| parts.segments), FeatureId::COUNT);
        assert_eq!(total(|parts| parts.numbered_cities), CITY_SEGMENTS);
    }
}

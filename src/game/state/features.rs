//! Every feature on the map, joined as tiles are laid (union-find, with every path one step long).

use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

use super::{Feature, FeatureId, list::List};
use crate::game::{Kind, Tile, wide_ones};

/// Few enough that a field can hold a set of them in 128 bits.
pub(super) const CITY_SEGMENTS: usize = 102;
/// Segments are written this many at a time. Most tiles have no more.
const BATCH: usize = 4;
/// Roots are rewritten this many at a time, by vector instructions.
const LANES: usize = 32;

/// The features that a tile's segments make alone.
struct Parts {
    features: [Feature; Tile::MOST_SEGMENTS],
    segments: usize,
    cities: usize,
}

static PARTS: LazyLock<Vec<Parts>> = LazyLock::new(|| {
    let parts = Tile::all().map(Tile::segments).map(|segments| Parts {
        features: std::array::from_fn(|at| {
            segments.get(at).copied().map_or(Feature::NONE, Feature::of)
        }),
        segments: segments.len(),
        cities: segments.iter().filter(|segment| segment.kind == Kind::City).count(),
    });
    parts.collect()
});

/// Each segment laid has an id. A feature goes by that of its oldest segment, its root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Features {
    roots: [FeatureId; FeatureId::COUNT.next_multiple_of(LANES)],
    /// Up to date for roots only.
    features: List<Feature, { FeatureId::COUNT + BATCH }>,
    /// The id of each city segment, by number.
    cities: List<FeatureId, { CITY_SEGMENTS + BATCH }>,
}

impl Features {
    pub fn new() -> Self {
        Self {
            roots: std::array::from_fn(|id| FeatureId(id as u16)),
            features: List::new(Feature::NONE),
            cities: List::new(FeatureId(0)),
        }
    }

    pub fn copy_from(&mut self, other: &Self) {
        let Self { roots, features, cities } = other;
        self.roots = *roots;
        self.features.copy_from(features);
        self.cities.copy_from(cities);
    }

    /// Makes a feature of each segment of the tile laid as number `index`. Gives the first id.
    #[inline]
    pub fn create(&mut self, tile: Tile, index: usize) -> FeatureId {
        let parts = &PARTS[tile.index()];
        let (first, first_city) = (self.features.len(), self.cities.len());
        let (tile_bit, city_bit) = (1u128 << index, 1u128 << first_city);
        for (batch, alone) in parts.features.as_chunks::<BATCH>().0.iter().enumerate() {
            let spare = self.features.spare::<BATCH>();
            for (at, (new, alone)) in spare.iter_mut().zip(alone).enumerate() {
                let lowest = if alone.kind() == Kind::Field { city_bit } else { tile_bit };
                *new = *alone;
                new.members = lowest * u128::from(alone.members as u8);
                new.number = (first_city + at) as u8;
            }
            let left = parts.segments - BATCH * batch;
            self.features.grow(left.min(BATCH));
            if left <= BATCH {
                break;
            }
        }
        // A tile's cities are its first segments.
        *self.cities.spare::<BATCH>() = std::array::from_fn(|at| FeatureId((first + at) as u16));
        self.cities.grow(parts.cities);
        FeatureId(first as u16)
    }

    #[inline]
    pub fn root(&self, id: FeatureId) -> FeatureId {
        self.roots[id.index()]
    }

    /// Joins a segment of the newest tile to an older one, and gives their root.
    #[inline]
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

    #[test]
    fn there_is_room_for_every_segment_in_the_box() {
        let kinds = || {
            Tile::all()
                .flat_map(|tile| std::iter::repeat_n(tile, tile.count().into()))
                .flat_map(|tile| tile.segments().iter().map(|segment| segment.kind))
        };
        assert_eq!(kinds().count(), FeatureId::COUNT);
        assert_eq!(kinds().filter(|&kind| kind == Kind::City).count(), CITY_SEGMENTS);
        assert_eq!(Tile::all().map(|tile| usize::from(tile.count())).sum::<usize>(), Tile::MOST);
    }
}

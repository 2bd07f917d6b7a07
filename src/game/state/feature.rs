//! Roads, cities, fields and monasteries, joined as tiles are laid (union-find).

use crate::game::{Goods, Kind, Piece, Seat, Seats, Segment};

/// Names a feature. Laying a tile may join features, so an id holds only for the state it came
/// from; that of a finished feature holds for good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FeatureId(pub(super) u16);

/// A whole road, city, field or monastery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feature {
    /// For a road or city, one bit for each tile it crosses, so that none counts twice.
    /// For a field, one bit for each city id it borders.
    pub(super) members: u128,
    /// The followers' strength, four bits a seat.
    pub(super) strengths: u32,
    /// The sides of a road or city that meet no tile; the empty cells round a monastery.
    pub(super) open: u8,
    kind: Kind,
    shields: u8,
    goods: [u8; 3],
    inn: bool,
    cathedral: bool,
}

impl Feature {
    const NONE: Self = Self {
        members: 0,
        strengths: 0,
        open: 0,
        kind: Kind::Field,
        shields: 0,
        goods: [0; 3],
        inn: false,
        cathedral: false,
    };

    /// The feature that a segment makes alone, on the tile laid as number `index`.
    pub(super) fn of(segment: Segment, index: usize) -> Self {
        Self {
            members: if segment.kind == Kind::Field { 0 } else { 1 << index },
            open: segment.sides.count_ones() as u8,
            kind: segment.kind,
            shields: u8::from(segment.shield),
            goods: Goods::ALL.map(|goods| u8::from(segment.goods == Some(goods))),
            inn: segment.inn,
            cathedral: segment.cathedral,
            strengths: 0,
        }
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.members |= other.members;
        self.strengths += other.strengths;
        self.open += other.open;
        self.shields += other.shields;
        self.goods = [0, 1, 2].map(|goods| self.goods[goods] + other.goods[goods]);
        self.inn |= other.inn;
        self.cathedral |= other.cathedral;
    }

    pub(super) fn add(&mut self, seat: Seat, piece: Piece) {
        self.strengths += u32::from(piece.strength()) << (4 * seat.index());
    }

    /// Its kind.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether it is complete. A field never is.
    pub fn is_finished(&self) -> bool {
        self.kind != Kind::Field && self.open == 0
    }

    /// The tiles that count for it: none for a field, up to nine for a monastery.
    pub fn tiles(&self) -> u8 {
        match self.kind {
            Kind::Road | Kind::City => self.members.count_ones() as u8,
            Kind::Monastery => 9 - self.open,
            Kind::Field => 0,
        }
    }

    /// The shields in a city.
    pub fn shields(&self) -> u8 {
        self.shields
    }

    /// How many of those goods a city has.
    pub fn goods(&self, goods: Goods) -> u8 {
        self.goods[goods as usize]
    }

    /// Whether a road has an inn.
    pub fn has_inn(&self) -> bool {
        self.inn
    }

    /// Whether a city has a cathedral.
    pub fn has_cathedral(&self) -> bool {
        self.cathedral
    }

    /// What a player's followers on it count for.
    pub fn strength(&self, seat: Seat) -> u8 {
        (self.strengths >> (4 * seat.index()) & 0xf) as u8
    }

    /// The players with a follower on it.
    pub fn occupants(&self) -> Seats {
        Seat::all(Seat::MAX).filter(|&seat| self.strength(seat) > 0).collect()
    }

    /// The players who have or share the majority.
    pub fn holders(&self) -> Seats {
        Seats::with_most(|seat| self.strength(seat))
    }
}

/// Cities take the lowest ids, so that a field can hold a set of them in 128 bits.
const CITY_SEGMENTS: usize = 102;
const SEGMENTS: usize = 463;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Features {
    parents: [FeatureId; SEGMENTS],
    /// Up to date for roots only.
    features: [Feature; SEGMENTS],
    next_city: u16,
    next_other: u16,
}

impl Features {
    pub const EMPTY: Self = Self {
        parents: [FeatureId(0); SEGMENTS],
        features: [Feature::NONE; SEGMENTS],
        next_city: 0,
        next_other: CITY_SEGMENTS as u16,
    };

    pub fn create(&mut self, feature: Feature) -> FeatureId {
        let next = match feature.kind {
            Kind::City => &mut self.next_city,
            _ => &mut self.next_other,
        };
        let id = FeatureId(*next);
        *next += 1;
        self.parents[usize::from(id.0)] = id;
        self[id] = feature;
        id
    }

    pub fn root(&self, mut id: FeatureId) -> FeatureId {
        while self.parents[usize::from(id.0)] != id {
            id = self.parents[usize::from(id.0)];
        }
        id
    }

    /// Joins two roots and returns the one that remains: the older, which keeps chains short.
    pub fn join(&mut self, a: FeatureId, b: FeatureId) -> FeatureId {
        let (root, child) = (a.min(b), a.max(b));
        if root != child {
            let absorbed = self[child];
            self[root].absorb(&absorbed);
            self.parents[usize::from(child.0)] = root;
        }
        root
    }

    /// The finished cities that a field borders, one bit an id.
    pub fn fed_cities(&self, field: &Feature) -> u128 {
        let bordered = if field.kind == Kind::Field { field.members } else { 0 };
        city_ids(bordered)
            .map(|city| self.root(city))
            .filter(|&city| self[city].is_finished())
            .fold(0, |fed, city| fed | 1 << city.0)
    }
}

pub(super) fn city_ids(mut cities: u128) -> impl Iterator<Item = FeatureId> {
    std::iter::from_fn(move || {
        let id = (cities != 0).then(|| FeatureId(cities.trailing_zeros() as u16));
        cities &= cities.wrapping_sub(1);
        id
    })
}

impl std::ops::Index<FeatureId> for Features {
    type Output = Feature;

    fn index(&self, id: FeatureId) -> &Feature {
        &self.features[usize::from(id.0)]
    }
}

impl std::ops::IndexMut<FeatureId> for Features {
    fn index_mut(&mut self, id: FeatureId) -> &mut Feature {
        &mut self.features[usize::from(id.0)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Tile;

    #[test]
    fn there_is_room_for_every_segment_in_the_box() {
        let kinds = || {
            Tile::all()
                .flat_map(|tile| std::iter::repeat_n(tile, tile.count().into()))
                .flat_map(|tile| tile.segments().iter().map(|segment| segment.kind))
        };
        assert_eq!(kinds().count(), SEGMENTS);
        assert_eq!(kinds().filter(|&kind| kind == Kind::City).count(), CITY_SEGMENTS);
        assert_eq!(Tile::all().map(|tile| usize::from(tile.count())).sum::<usize>(), Tile::MOST);
    }
}

//! Every tile in the box, unrotated. Segments are listed cities first, then roads, monastery, fields.

use super::{Design, Mark, Segment};
use crate::game::{Expansion, Goods};

const N: u8 = 1;
const E: u8 = 1 << 1;
const S: u8 = 1 << 2;
const W: u8 = 1 << 3;

const NNW: u8 = 1;
const NNE: u8 = 1 << 1;
const ENE: u8 = 1 << 2;
const ESE: u8 = 1 << 3;
const SSE: u8 = 1 << 4;
const SSW: u8 = 1 << 5;
const WSW: u8 = 1 << 6;
const WNW: u8 = 1 << 7;
const ALL_ROUND: u8 = u8::MAX;
const ENCLOSED: u8 = 0;

const MONASTERY: Segment = Segment::monastery();

const fn city(sides: u8) -> Segment {
    Segment::city(sides)
}

const fn road(sides: u8) -> Segment {
    Segment::road(sides)
}

/// A field, and the indexes of the tile's cities that it borders.
const fn field(halves: u8, cities: &[u8]) -> Segment {
    Segment::field(halves, cities)
}

const fn base(id: &'static str, count: u8, segments: &'static [Segment]) -> Design {
    Design { id, count, expansion: None, water: 0, mark: None, segments }
}

const fn river(id: &'static str, count: u8, water: u8, segments: &'static [Segment]) -> Design {
    Design { expansion: Some(Expansion::River), water, ..base(id, count, segments) }
}

const fn inns(id: &'static str, count: u8, segments: &'static [Segment]) -> Design {
    Design { expansion: Some(Expansion::Inns), ..base(id, count, segments) }
}

const fn traders(id: &'static str, count: u8, segments: &'static [Segment]) -> Design {
    Design { expansion: Some(Expansion::Traders), ..base(id, count, segments) }
}

const fn dragon(id: &'static str, count: u8, segments: &'static [Segment]) -> Design {
    Design { expansion: Some(Expansion::Dragon), ..base(id, count, segments) }
}

const fn king(id: &'static str, count: u8, segments: &'static [Segment]) -> Design {
    Design { expansion: Some(Expansion::King), ..base(id, count, segments) }
}

impl Design {
    const fn marked(self, mark: Mark) -> Self {
        Self { mark: Some(mark), ..self }
    }
}

/// New tiles go last, since a seeded shuffle depends on this order.
#[rustfmt::skip]
pub(super) const DESIGNS: &[Design] = &[
    base("A", 2, &[road(S), MONASTERY, field(ALL_ROUND, &[])]),
    base("B", 4, &[MONASTERY, field(ALL_ROUND, &[])]),
    base("C", 1, &[city(N | E | S | W).with_shield()]),
    base("D", 4, &[city(N), road(E | W), field(ENE | WNW, &[0]), field(ESE | SSE | SSW | WSW, &[])]),
    base("E", 5, &[city(N), field(ENE | ESE | SSE | SSW | WSW | WNW, &[0])]),
    base("F", 2, &[city(E | W).with_shield(), field(NNW | NNE, &[0]), field(SSE | SSW, &[0])]),
    base("G", 1, &[city(E | W), field(NNW | NNE, &[0]), field(SSE | SSW, &[0])]),
    base("H", 3, &[city(N), city(S), field(ENE | ESE | WSW | WNW, &[0, 1])]),
    base("I", 2, &[city(N), city(W), field(ENE | ESE | SSE | SSW, &[0, 1])]),
    base("J", 3, &[city(N), road(E | S), field(ENE | SSW | WSW | WNW, &[0]), field(ESE | SSE, &[])]),
    base("K", 3, &[city(N), road(S | W), field(ENE | ESE | SSE | WNW, &[0]), field(SSW | WSW, &[])]),
    base("L", 3, &[city(N), road(E), road(S), road(W), field(ENE | WNW, &[0]), field(ESE | SSE, &[]), field(SSW | WSW, &[])]),
    base("M", 2, &[city(N | W).with_shield(), field(ENE | ESE | SSE | SSW, &[0])]),
    base("N", 3, &[city(N | W), field(ENE | ESE | SSE | SSW, &[0])]),
    base("O", 2, &[city(N | W).with_shield(), road(E | S), field(ENE | SSW, &[0]), field(ESE | SSE, &[])]),
    base("P", 3, &[city(N | W), road(E | S), field(ENE | SSW, &[0]), field(ESE | SSE, &[])]),
    base("Q", 1, &[city(N | E | W).with_shield(), field(SSE | SSW, &[0])]),
    base("R", 3, &[city(N | E | W), field(SSE | SSW, &[0])]),
    base("S", 2, &[city(N | E | W).with_shield(), road(S), field(SSE, &[0]), field(SSW, &[0])]),
    base("T", 1, &[city(N | E | W), road(S), field(SSE, &[0]), field(SSW, &[0])]),
    base("U", 8, &[road(N | S), field(NNE | ENE | ESE | SSE, &[]), field(NNW | SSW | WSW | WNW, &[])]),
    base("V", 9, &[road(S | W), field(NNW | NNE | ENE | ESE | SSE | WNW, &[]), field(SSW | WSW, &[])]),
    base("W", 4, &[road(E), road(S), road(W), field(NNW | NNE | ENE | WNW, &[]), field(ESE | SSE, &[]), field(SSW | WSW, &[])]),
    base("X", 1, &[road(N), road(E), road(S), road(W), field(NNW | WNW, &[]), field(NNE | ENE, &[]), field(ESE | SSE, &[]), field(SSW | WSW, &[])]),
    river("river-source", 1, S, &[field(ALL_ROUND, &[])]),
    river("river-straight", 2, N | S, &[field(NNE | ENE | ESE | SSE, &[]), field(NNW | SSW | WSW | WNW, &[])]),
    river("river-bend", 2, S | W, &[field(NNW | NNE | ENE | ESE | SSE | WNW, &[]), field(SSW | WSW, &[])]),
    river("river-bridge", 1, N | S, &[road(E | W), field(NNW | WNW, &[]), field(NNE | ENE, &[]), field(ESE | SSE, &[]), field(SSW | WSW, &[])]),
    river("river-road-bend", 1, S | W, &[road(N | E), field(NNW | ESE | SSE | WNW, &[]), field(NNE | ENE, &[]), field(SSW | WSW, &[])]),
    river("river-city-bend", 1, S | W, &[city(N | E), field(SSE | WNW, &[0]), field(SSW | WSW, &[])]),
    river("river-monastery", 1, E | W, &[road(S), MONASTERY, field(NNW | NNE | ENE | WNW, &[]), field(ESE | SSE, &[]), field(SSW | WSW, &[])]),
    river("river-gate", 1, E | W, &[city(N), road(S), field(ENE, &[0]), field(ESE | SSE, &[]), field(SSW | WSW, &[]), field(WNW, &[0])]),
    river("river-two-cities", 1, E | W, &[city(N), city(S), field(ENE | WNW, &[0]), field(ESE | WSW, &[1])]),
    river("river-lake", 1, N, &[field(ALL_ROUND, &[])]),
    inns("inns-a", 2, &[city(N | E | S | W).with_cathedral()]),
    inns("inns-b", 1, &[road(W), road(E), MONASTERY, field(ESE | SSE | SSW | WSW, &[]), field(NNW | NNE | ENE | WNW, &[])]),
    inns("inns-c", 1, &[city(N), city(W), city(E), city(S), field(ENCLOSED, &[0, 1, 2, 3])]),
    inns("inns-d", 1, &[city(N), city(W), city(E), field(SSE | SSW, &[0, 1, 2])]),
    inns("inns-e", 1, &[city(N), city(S), road(W), road(E), field(ESE, &[1]), field(WSW, &[1]), field(ENE, &[0]), field(WNW, &[0])]),
    inns("inns-f", 1, &[city(N | W).with_shield(), city(S), field(ENE | ESE, &[0, 1])]),
    inns("inns-g", 1, &[city(N), field(ENE | ESE, &[0]), field(SSE | SSW | WSW | WNW, &[0])]),
    inns("inns-h", 1, &[city(N), road(S), field(SSW | WSW | WNW, &[0]), field(ENE | ESE | SSE, &[0])]),
    inns("inns-i", 1, &[city(N | W), road(E), field(ENE, &[0]), field(ESE | SSE | SSW, &[0])]),
    inns("inns-j", 1, &[city(E | W).with_shield(), road(N), road(S), field(NNW, &[0]), field(NNE, &[0]), field(SSE, &[0]), field(SSW, &[0])]),
    inns("inns-k", 1, &[city(N | W), road(S).with_inn(), field(SSW, &[0]), field(ENE | ESE | SSE, &[0])]),
    inns("inns-l", 1, &[city(N), road(S | W).with_inn(), field(SSW | WSW, &[]), field(ENE | ESE | SSE | WNW, &[0])]),
    inns("inns-m", 1, &[city(N | W).with_shield(), road(E | S).with_inn(), field(ESE | SSE, &[]), field(ENE | SSW, &[0])]),
    inns("inns-n", 1, &[road(E).with_inn(), road(W), road(S), field(NNW | NNE | ENE | WNW, &[]), field(SSW | WSW, &[]), field(ESE | SSE, &[])]),
    inns("inns-o", 1, &[road(E | W).with_inn(), field(NNW | NNE | ENE | WNW, &[]), field(ESE | SSE | SSW | WSW, &[])]),
    inns("inns-p", 1, &[road(S | W).with_inn(), field(NNW | NNE | ENE | ESE | SSE | WNW, &[]), field(SSW | WSW, &[])]),
    inns("inns-q", 1, &[road(N | W), road(E | S), field(NNW | WNW, &[]), field(ESE | SSE, &[]), field(NNE | ENE | SSW | WSW, &[])]),
    traders("traders-a", 1, &[city(N | W).with_goods(Goods::Grain), field(ENE | ESE | SSE | SSW, &[0])]),
    traders("traders-b", 1, &[city(N | W).with_goods(Goods::Wine), field(ENE | ESE | SSE | SSW, &[0])]),
    traders("traders-c", 1, &[city(E | W).with_goods(Goods::Cloth), city(S), field(NNW | NNE, &[0]), field(ENCLOSED, &[0, 1])]),
    traders("traders-d", 1, &[city(E | W).with_goods(Goods::Wine), city(S), field(NNW | NNE, &[0]), field(ENCLOSED, &[0, 1])]),
    traders("traders-e", 1, &[city(N | E | W).with_goods(Goods::Grain), field(SSE | SSW, &[0])]),
    traders("traders-f", 1, &[city(N | W).with_goods(Goods::Cloth), city(S), city(E), field(ENCLOSED, &[0, 1, 2])]),
    traders("traders-g", 1, &[city(N | W).with_goods(Goods::Cloth), road(S), road(E), field(SSW, &[0]), field(SSE, &[0]), field(ESE, &[0]), field(ENE, &[0])]),
    traders("traders-h", 1, &[city(N | W).with_goods(Goods::Wine), road(S), road(E), field(SSW, &[0]), field(ESE | SSE, &[0]), field(ENE, &[0])]),
    traders("traders-i", 1, &[city(N | W).with_goods(Goods::Cloth), city(S), road(E), field(ENE, &[0]), field(ESE, &[0, 1])]),
    traders("traders-j", 1, &[city(N | W).with_goods(Goods::Grain), city(S), road(E), field(ENE, &[0]), field(ESE, &[0, 1])]),
    traders("traders-k", 1, &[city(N | W).with_goods(Goods::Cloth), road(E), field(ENE, &[0]), field(ESE | SSE | SSW, &[0])]),
    traders("traders-l", 1, &[city(N | W).with_goods(Goods::Wine), road(E), field(ENE, &[0]), field(ESE, &[0]), field(SSE | SSW, &[0])]),
    traders("traders-m", 1, &[city(N | E | W).with_goods(Goods::Wine), road(S), field(SSW, &[0]), field(SSE, &[0])]),
    traders("traders-n", 1, &[city(N | W).with_goods(Goods::Wine), city(E | S), field(ENCLOSED, &[0, 1])]),
    traders("traders-o", 1, &[city(E | W).with_goods(Goods::Wine), field(NNW | NNE, &[0]), field(SSE | SSW, &[0])]),
    traders("traders-p", 1, &[city(N), road(E), field(ENE, &[0]), field(ESE | SSE | SSW | WSW | WNW, &[0])]),
    traders("traders-q", 1, &[city(E | W).with_goods(Goods::Grain), road(S), field(NNW | NNE, &[0]), field(SSW, &[0]), field(SSE, &[0])]),
    traders("traders-r", 1, &[city(E | W).with_goods(Goods::Wine), road(S), field(NNW | NNE, &[0]), field(SSW, &[0]), field(SSE, &[0])]),
    traders("traders-s", 1, &[city(E | W).with_goods(Goods::Wine), road(N), road(S), field(NNW, &[0]), field(NNE, &[0]), field(SSE, &[0]), field(SSW, &[0])]),
    traders("traders-t", 1, &[road(E), road(S), road(W), MONASTERY, field(NNW | NNE | ENE | WNW, &[]), field(ESE | SSE, &[]), field(SSW | WSW, &[])]),
    traders("traders-u", 1, &[city(N | W).with_goods(Goods::Grain), road(S), field(SSW, &[0]), field(ENE | ESE | SSE, &[0])]),
    traders("traders-v", 1, &[city(N | W).with_goods(Goods::Grain), road(S), field(SSW, &[0]), field(SSE, &[0]), field(ENE | ESE, &[0])]),
    traders("traders-w", 1, &[city(N), road(W), road(S), field(WNW, &[0]), field(SSW | WSW, &[]), field(ENE | ESE | SSE, &[0])]),
    traders("traders-x", 1, &[road(N | S), road(E | W), field(NNW | WNW, &[]), field(NNE | ENE, &[]), field(ESE | SSE, &[]), field(SSW | WSW, &[])]),
    dragon("dragon-a", 1, &[field(ALL_ROUND, &[])]).marked(Mark::Volcano),
    dragon("dragon-b", 1, &[road(S), field(ALL_ROUND, &[])]).marked(Mark::Volcano),
    dragon("dragon-c", 1, &[city(N), field(ENE | ESE | SSE | SSW | WSW | WNW, &[0])]).marked(Mark::Volcano),
    dragon("dragon-d", 1, &[road(S | W), field(NNW | NNE | ENE | ESE | SSE | WNW, &[]), field(SSW | WSW, &[])]).marked(Mark::Volcano),
    dragon("dragon-e", 1, &[road(E | W), field(NNW | NNE | ENE | WNW, &[]), field(ESE | SSE | SSW | WSW, &[])]).marked(Mark::Volcano),
    dragon("dragon-f", 1, &[city(E), city(N), field(SSE | SSW | WSW | WNW, &[0, 1])]).marked(Mark::Volcano),
    dragon("dragon-g", 1, &[city(N), field(ENE | ESE | SSE | SSW | WSW | WNW, &[0])]).marked(Mark::Dragon),
    dragon("dragon-h", 1, &[road(E), road(S), road(W), MONASTERY, field(NNW | NNE | ENE | WNW, &[]), field(ESE | SSE, &[]), field(SSW | WSW, &[])]).marked(Mark::Dragon),
    dragon("dragon-i", 1, &[road(E), road(S), road(W), field(NNW | NNE | ENE | WNW, &[]), field(ESE | SSE, &[]), field(SSW | WSW, &[])]).marked(Mark::Dragon),
    dragon("dragon-j", 1, &[city(N | E | W), MONASTERY, field(SSE | SSW, &[0])]).marked(Mark::Dragon),
    dragon("dragon-k", 2, &[road(S | W), field(NNW | NNE | ENE | ESE | SSE | WNW, &[]), field(SSW | WSW, &[])]).marked(Mark::Dragon),
    dragon("dragon-l", 1, &[road(E | W), field(NNW | NNE | ENE | WNW, &[]), field(ESE | SSE | SSW | WSW, &[])]).marked(Mark::Dragon),
    dragon("dragon-m", 1, &[city(N | W), field(ENE | ESE | SSE | SSW, &[0])]).marked(Mark::Dragon),
    dragon("dragon-n", 1, &[city(E | W).with_shield(), field(NNW | NNE, &[0]), field(SSE | SSW, &[0])]).marked(Mark::Dragon),
    dragon("dragon-o", 1, &[city(E | W), road(N | S), field(NNW | NNE, &[0]), field(SSE | SSW, &[0])]).marked(Mark::Dragon),
    dragon("dragon-p", 1, &[city(N), road(S | W), field(ENE | ESE | SSE | WNW, &[0]), field(SSW | WSW, &[])]).marked(Mark::Dragon),
    dragon("dragon-q", 1, &[city(N), road(E | S), field(ENE | SSW | WSW | WNW, &[0]), field(ESE | SSE, &[])]).marked(Mark::Dragon),
    dragon("dragon-r", 1, &[road(N | W), road(E | S), field(NNW | WNW, &[]), field(ESE | SSE, &[]), field(NNE | ENE | SSW | WSW, &[])]).marked(Mark::Portal),
    dragon("dragon-s", 1, &[road(E), road(S), road(W), field(NNW | NNE | ENE | WNW, &[]), field(ESE | SSE, &[]), field(SSW | WSW, &[])]).marked(Mark::Portal),
    dragon("dragon-t", 1, &[city(N | E | W).with_shield(), field(SSE | SSW, &[0])]).marked(Mark::Portal),
    dragon("dragon-u", 1, &[city(N | W), road(E | S), field(ENE | SSW, &[0]), field(ESE | SSE, &[])]).marked(Mark::Portal),
    dragon("dragon-v", 1, &[city(N), road(S | W), field(ENE | ESE | SSE | WNW, &[0]), field(SSW | WSW, &[])]).marked(Mark::Portal),
    dragon("dragon-w", 1, &[city(N), road(E | S), field(ENE | SSW | WSW | WNW, &[0]), field(ESE | SSE, &[])]).marked(Mark::Portal),
    dragon("dragon-x", 1, &[city(N).with_princess(), road(E), road(S), road(W), field(ENE | WNW, &[0]), field(SSW | WSW, &[]), field(ESE | SSE, &[])]),
    dragon("dragon-y", 1, &[city(N).with_princess(), city(E | S).with_shield(), field(WSW | WNW, &[0]), field(ENCLOSED, &[0, 1])]),
    dragon("dragon-z", 1, &[city(N | E | W).with_princess(), field(SSE | SSW, &[0])]),
    dragon("dragon-aa", 1, &[city(N | W).with_princess(), field(ENE | ESE, &[0]), field(SSE | SSW, &[0])]),
    dragon("dragon-ab", 1, &[city(N | W).with_princess(), field(ENE | ESE | SSE | SSW, &[0])]),
    dragon("dragon-ac", 1, &[city(N | W).with_princess(), road(E | S), field(ENE | SSW, &[0]), field(ESE | SSE, &[])]),
    king("king-a", 1, &[city(N), MONASTERY, field(ENE | ESE | SSE | SSW | WSW | WNW, &[0])]),
    king("king-b", 1, &[city(N), road(W), field(WNW, &[0]), field(ENE | ESE | SSE | SSW | WSW, &[0])]),
    king("king-c", 1, &[city(N), road(W), road(E | S), field(WNW, &[0]), field(ENE | SSW | WSW, &[0]), field(ESE | SSE, &[])]),
    king("king-d", 1, &[city(N | W), road(S), road(E), field(SSW, &[0]), field(SSE, &[0]), field(ESE, &[0]), field(ENE, &[0])]),
    king("king-e", 1, &[city(E | W), city(N | S), field(ENCLOSED, &[0, 1]), field(ENCLOSED, &[0, 1])]),
];

/// With the Abbot, each of these takes the place of one copy of the tile that it is named after.
#[rustfmt::skip]
pub(super) const GARDENS: &[&str] = &[
    "E-garden", "H-garden", "I-garden", "M-garden", "N-garden", "R-garden", "U-garden", "V-garden",
    "river-bend-garden", "inns-c-garden", "inns-o-garden", "traders-h-garden",
    "traders-k-garden", "dragon-g-garden", "dragon-ab-garden", "king-b-garden",
];

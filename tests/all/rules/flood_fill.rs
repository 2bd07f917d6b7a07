//! A plain scorer that shares only the tile table with the engine, and is slow enough to be obvious.

use std::collections::{BTreeMap, BTreeSet};

use bastide::game::{Edge, Goods, Kind, Record, Rotation, Segment, Side, Terrain, Tile};

type At = (i16, i16);
/// A cell, and the index of a segment of its tile.
type Part = (At, usize);
type Feature = BTreeSet<Part>;

/// Each player's total if the recorded game ended after its last move.
pub fn final_scores(record: &Record) -> Vec<u16> {
    let mut scorer = Scorer::new(record);
    for index in 0..record.moves.len() {
        scorer.play(record, index);
    }
    scorer.final_scores()
}

struct Man {
    seat: usize,
    piece: String,
    part: Part,
}

pub struct Scorer {
    rules: String,
    map: BTreeMap<At, (Tile, Rotation)>,
    men: Vec<Man>,
    goods: Vec<[u16; 3]>,
    on_extra_turn: bool,
    pub seat: usize,
    pub scores: Vec<u16>,
}

fn beside((x, y): At, side: Side) -> At {
    match side {
        Side::N => (x, y - 1),
        Side::E => (x + 1, y),
        Side::S => (x, y + 1),
        Side::W => (x - 1, y),
    }
}

fn block((x, y): At) -> impl Iterator<Item = At> {
    (-1..=1).flat_map(move |dx| (-1..=1).map(move |dy| (x + dx, y + dy)))
}

/// The side to cross from an edge, and the edge met there.
fn across(edge: Edge) -> Option<(Side, Edge)> {
    const PAIRS: [(&str, &str); 6] =
        [("N", "S"), ("E", "W"), ("NNW", "SSW"), ("NNE", "SSE"), ("ENE", "WNW"), ("ESE", "WSW")];
    let name = edge.name();
    let (a, b) = PAIRS.into_iter().find(|&(a, b)| a == name || b == name)?;
    let side = Side::ALL.into_iter().find(|side| name.starts_with(side.name()))?;
    Some((side, Edge::from_name(if a == name { b } else { a })?))
}

fn leaders(counts: &[u16]) -> Vec<usize> {
    let most = *counts.iter().max().unwrap();
    (0..counts.len()).filter(|&seat| most > 0 && counts[seat] == most).collect()
}

impl Scorer {
    pub fn new(record: &Record) -> Self {
        let river = record.expansions.iter().any(|name| name == "river");
        let first = Tile::from_id(if river { "river-source" } else { "D" }).unwrap();
        Self {
            rules: record.rules.clone(),
            map: BTreeMap::from([((0, 0), (first, Rotation::R0))]),
            men: Vec::new(),
            goods: vec![[0; 3]; record.players.len()],
            on_extra_turn: false,
            seat: 0,
            scores: vec![0; record.players.len()],
        }
    }

    /// The cells where a land tile fits, as `(y, x)`.
    pub fn spots(&self, tile: Tile) -> BTreeSet<(i16, i16)> {
        let terrain = |at, side: Side| -> Option<Terrain> {
            let (tile, rotation) = self.map.get(&beside(at, side))?;
            Some(tile.terrain(*rotation, side.opposite()))
        };
        let fits = |at, rotation| {
            (Side::ALL.into_iter())
                .all(|side| terrain(at, side).is_none_or(|it| it == tile.terrain(rotation, side)))
        };
        (self.map.keys().flat_map(|&at| Side::ALL.map(|side| beside(at, side))))
            .filter(|at| !self.map.contains_key(at))
            .filter(|&at| Rotation::ALL.into_iter().any(|rotation| fits(at, rotation)))
            .map(|(x, y)| (y, x))
            .collect()
    }

    /// Plays a move, and gives the segments of its tile where a follower could have stood.
    pub fn play(&mut self, record: &Record, index: usize) -> Vec<usize> {
        let played = &record.moves[index];
        let (at, tile) = ((played.x, played.y), Tile::from_id(&played.tile).unwrap());
        self.map.insert(at, (tile, Rotation::from_degrees(played.rotation).unwrap()));
        let own: Vec<Feature> = (0..tile.segments().len()).map(|i| self.fill((at, i))).collect();
        let free = (0..own.len()).filter(|&i| leaders(&self.strengths(&own[i])).is_empty());
        let free = free.collect();
        let builder = own.iter().any(|feature| self.has(feature, self.seat, "builder"));
        if let Some(place) = &played.follower {
            let (kind, edge) = place.split_once(':').unwrap_or((place, "C"));
            let kind = Kind::ALL.into_iter().find(|it| it.name() == kind).unwrap();
            let part = self.part(at, kind, Edge::from_name(edge).unwrap()).unwrap();
            let piece = played.piece.clone().unwrap_or_else(|| "follower".to_owned());
            self.men.push(Man { seat: self.seat, piece, part });
        }
        let monasteries = block(at).filter_map(|at| self.part(at, Kind::Monastery, Edge::Centre));
        let touched: BTreeSet<Feature> =
            monasteries.map(|part| self.fill(part)).chain(own).collect();
        for feature in &touched {
            if self.is_finished(feature) {
                self.pay(feature);
            }
        }
        self.on_extra_turn = builder && !self.on_extra_turn;
        if !self.on_extra_turn {
            self.seat = (self.seat + 1) % self.scores.len();
        }
        free
    }

    pub fn on_board(&self, seat: usize, piece: &str) -> u8 {
        self.men.iter().filter(|man| man.seat == seat && man.piece == piece).count() as u8
    }

    pub fn final_scores(&self) -> Vec<u16> {
        let mut totals = self.scores.clone();
        let held: BTreeSet<Feature> = self.men.iter().map(|man| self.fill(man.part)).collect();
        let mut fields_round: BTreeMap<Feature, BTreeSet<&Feature>> = BTreeMap::new();
        for feature in &held {
            for seat in leaders(&self.strengths(feature)) {
                totals[seat] += self.worth(feature);
            }
            for &part in feature {
                for city in self.segment(part).cities().map(|it| self.fill((part.0, it.index()))) {
                    if self.is_finished(&city) {
                        fields_round.entry(city).or_default().insert(feature);
                    }
                }
            }
        }
        for (seat, total) in totals.iter_mut().enumerate() {
            *total += fields_round.values().map(|it| self.city_pays(seat, it)).sum::<u16>();
            for goods in 0..3 {
                let held: Vec<u16> = self.goods.iter().map(|held| held[goods]).collect();
                *total += 10 * u16::from(leaders(&held).contains(&seat));
            }
        }
        totals
    }

    fn city_pays(&self, seat: usize, fields: &BTreeSet<&Feature>) -> u16 {
        let rate = |field: &Feature, plain: u16| {
            let holds = leaders(&self.strengths(field)).contains(&seat);
            if holds { plain + u16::from(self.has(field, seat, "pig")) } else { 0 }
        };
        match self.rules.as_str() {
            "old" => rate(&fields.iter().copied().flatten().copied().collect(), 4),
            "modern" => fields.iter().map(|field| rate(field, 3)).sum(),
            _ => fields.iter().map(|field| rate(field, 3)).max().unwrap(),
        }
    }

    fn pay(&mut self, feature: &Feature) {
        for seat in leaders(&self.strengths(feature)) {
            self.scores[seat] += self.worth(feature);
        }
        for (index, goods) in Goods::ALL.into_iter().enumerate() {
            self.goods[self.seat][index] += self.count(feature, |it| it.goods == Some(goods));
        }
        self.men.retain(|man| !feature.contains(&man.part));
    }

    fn worth(&self, feature: &Feature) -> u16 {
        let first = *feature.first().unwrap();
        let tiles = feature.iter().map(|part| part.0).collect::<BTreeSet<_>>().len() as u16;
        let size = tiles + self.count(feature, |it| it.shield);
        let raised = self.count(feature, |it| it.inn || it.cathedral) > 0;
        match (self.segment(first).kind, self.is_finished(feature), raised) {
            (Kind::Field, ..) | (_, false, true) => 0,
            (Kind::Monastery, ..) => {
                block(first.0).filter(|at| self.map.contains_key(at)).count() as u16
            }
            (Kind::Road, true, true) => 2 * size,
            (Kind::City, true, true) => 3 * size,
            (Kind::City, true, false) if tiles > 2 || self.rules == "modern" => 2 * size,
            _ => size,
        }
    }

    fn is_finished(&self, feature: &Feature) -> bool {
        feature.iter().all(|&part| match self.segment(part) {
            segment if segment.kind == Kind::Field => false,
            segment if segment.kind == Kind::Monastery => {
                block(part.0).all(|at| self.map.contains_key(&at))
            }
            segment => (segment.sides(self.map[&part.0].1))
                .all(|side| self.map.contains_key(&beside(part.0, side))),
        })
    }

    fn fill(&self, start: Part) -> Feature {
        let (mut found, mut queue) = (Feature::from([start]), vec![start]);
        while let Some(part) = queue.pop() {
            let segment = self.segment(part);
            for (side, edge) in segment.edges(self.map[&part.0].1).filter_map(across) {
                let next = self.part(beside(part.0, side), segment.kind, edge);
                queue.extend(next.filter(|&next| found.insert(next)));
            }
        }
        found
    }

    fn part(&self, at: At, kind: Kind, edge: Edge) -> Option<Part> {
        let (tile, rotation) = self.map.get(&at)?;
        Some((at, tile.position(*rotation, kind, edge)?.index()))
    }

    fn segment(&self, (at, index): Part) -> Segment {
        self.map[&at].0.segments()[index]
    }

    fn count(&self, feature: &Feature, wanted: impl Fn(Segment) -> bool) -> u16 {
        feature.iter().filter(|&&part| wanted(self.segment(part))).count() as u16
    }

    fn has(&self, feature: &Feature, seat: usize, piece: &str) -> bool {
        (self.men.iter())
            .any(|man| man.seat == seat && man.piece == piece && feature.contains(&man.part))
    }

    fn strengths(&self, feature: &Feature) -> Vec<u16> {
        let mut strengths = vec![0; self.scores.len()];
        for man in self.men.iter().filter(|man| feature.contains(&man.part)) {
            strengths[man.seat] += match man.piece.as_str() {
                "follower" => 1,
                "big" => 2,
                _ => 0,
            };
        }
        strengths
    }
}

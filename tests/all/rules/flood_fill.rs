//! A plain scorer that shares only the tile table with the engine, and is slow enough to be obvious.

use std::collections::{BTreeMap, BTreeSet};

use bastide::game::{
    Edge, Goods, Kind, Mark, Record, RecordedMove, RecordedSite, Rotation, Segment, Side, Terrain,
    Tile,
};

type At = (i16, i16);
/// A cell, and the index of a segment of its tile.
type Part = (At, usize);
type Feature = BTreeSet<Part>;

/// Each player's total if the recorded game ended after its last move.
#[cfg(feature = "matrix")]
pub fn final_scores(record: &Record) -> Vec<u16> {
    let mut scorer = Scorer::new(record);
    for index in 0..record.moves.len() {
        scorer.play(record, index);
    }
    // A last turn that had only discards has begun too.
    let last = record.deck.last().and_then(|id| Tile::from_id(id));
    let laid = record.moves.last().and_then(|it| Tile::from_id(&it.tile));
    if last.is_some_and(|tile| last != laid && scorer.spots(tile).is_empty()) {
        scorer.begin_turn();
    }
    scorer.final_scores()
}

struct Man {
    seat: usize,
    piece: String,
    part: Part,
    has_fairy: bool,
}

/// What a player could have done once their tile was laid, whatever their supply.
#[derive(Debug, Default, PartialEq)]
pub struct Choices {
    /// The tile's segments that an ordinary follower could take.
    pub free: Vec<usize>,
    pub recall: bool,
    pub fairy: BTreeSet<Part>,
    pub princess: BTreeSet<Part>,
    /// For an ordinary follower.
    pub portal: BTreeSet<Part>,
    /// Before each step of the dragon: who chose it, and from which sides.
    pub steps: Vec<(usize, Vec<Side>)>,
}

pub struct Scorer {
    rules: String,
    map: BTreeMap<At, (Tile, Rotation)>,
    men: Vec<Man>,
    goods: Vec<[u16; 3]>,
    on_extra_turn: bool,
    dragon: Option<At>,
    fairy: Option<At>,
    /// For cities and for roads: who finished the largest, and its tiles.
    largest: BTreeMap<Kind, (usize, u16)>,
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

fn tiles(feature: &Feature) -> u16 {
    feature.iter().map(|part| part.0).collect::<BTreeSet<_>>().len() as u16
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
            dragon: None,
            fairy: None,
            largest: BTreeMap::new(),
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

    /// Plays a move, and gives the choices that its player had.
    pub fn play(&mut self, record: &Record, index: usize) -> Choices {
        let played = &record.moves[index];
        let (at, tile) = ((played.x, played.y), Tile::from_id(&played.tile).unwrap());
        self.begin_turn();
        self.map.insert(at, (tile, Rotation::from_degrees(played.rotation).unwrap()));
        if tile.mark() == Some(Mark::Volcano) {
            self.dragon = Some(at);
        }
        let own: Vec<Feature> = (0..tile.segments().len()).map(|i| self.fill((at, i))).collect();
        let builder = own.iter().any(|feature| self.has(feature, self.seat, "builder"));
        let mut choices = self.choices(at, record.expansions.iter().any(|it| it == "dragon"));
        self.act(at, played);
        if tile.mark() == Some(Mark::Dragon) {
            choices.steps = self.walk(&played.dragon);
        }
        let monasteries = block(at).filter_map(|at| {
            [Kind::Monastery, Kind::Garden]
                .into_iter()
                .find_map(|kind| self.part(at, kind, Edge::Centre))
        });
        let touched: BTreeSet<Feature> =
            monasteries.map(|part| self.fill(part)).chain(own).collect();
        for feature in &touched {
            if self.is_finished(feature) {
                self.pay(feature);
                let kind = self.segment(*feature.first().unwrap()).kind;
                let larger = self.largest.get(&kind).is_none_or(|it| tiles(feature) > it.1);
                if larger && !kind.is_cloister() && record.expansions.iter().any(|it| it == "king")
                {
                    self.largest.insert(kind, (self.seat, tiles(feature)));
                }
            }
        }
        self.on_extra_turn = builder && !self.on_extra_turn;
        if !self.on_extra_turn {
            self.seat = (self.seat + 1) % self.scores.len();
        }
        choices
    }

    pub fn begin_turn(&mut self) {
        let favoured = self.men.iter().any(|man| man.has_fairy && man.seat == self.seat);
        self.scores[self.seat] += u16::from(favoured && !self.on_extra_turn);
    }

    fn choices(&self, at: At, has_fairy: bool) -> Choices {
        let is_free = |&part: &Part| {
            Some(part.0) != self.dragon
                && self.segment(part).kind != Kind::Garden
                && leaders(&self.strengths(&self.fill(part))).is_empty()
        };
        let here = || self.parts().filter(move |part| part.0 == at);
        let followers = || self.men.iter().filter(|man| !["builder", "pig"].contains(&&*man.piece));
        let own = || followers().filter(|man| man.seat == self.seat);
        let city = here().find(|&part| self.segment(part).princess).map(|part| self.fill(part));
        let far = self
            .parts()
            .filter(|part| part.0 != at && self.map[&at].0.mark() == Some(Mark::Portal));
        Choices {
            free: here().filter(is_free).map(|part| part.1).collect(),
            recall: own()
                .any(|man| man.piece == "abbot" && !self.is_finished(&self.fill(man.part))),
            fairy: own().filter(|man| has_fairy && !man.has_fairy).map(|man| man.part).collect(),
            princess: followers()
                .map(|man| man.part)
                .filter(|part| city.as_ref().is_some_and(|it| it.contains(part)))
                .collect(),
            portal: far
                .filter(is_free)
                .filter(|&part| !self.is_finished(&self.fill(part)))
                .collect(),
            steps: Vec::new(),
        }
    }

    fn act(&mut self, at: At, played: &RecordedMove) {
        let site = |it: &RecordedSite| self.named((it.x, it.y), &it.follower);
        if let Some(place) = &played.follower {
            let part = self.named(played.portal.map_or(at, |cell| (cell.x, cell.y)), place);
            let piece = played.piece.clone().unwrap_or_else(|| "follower".to_owned());
            self.men.push(Man { seat: self.seat, piece, part, has_fairy: false });
        } else if let Some(part) = played.fairy.as_ref().map(site) {
            self.fairy = Some(part.0);
            self.men.iter_mut().for_each(|man| man.has_fairy = man.part == part);
        } else if let Some(part) = played.princess.as_ref().map(site) {
            self.remove(|it| it == part);
        } else if played.recall {
            let abbot = self.men.iter().find(|man| man.seat == self.seat && man.piece == "abbot");
            let part = abbot.unwrap().part;
            self.scores[self.seat] += self.worth(&self.fill(part));
            self.remove(|it| it == part);
        }
    }

    fn walk(&mut self, steps: &[String]) -> Vec<(usize, Vec<Side>)> {
        let (mut path, mut choices) = (Vec::from_iter(self.dragon), Vec::new());
        while let Some(from) = self.dragon.filter(|_| choices.len() < 6) {
            let is_open = |to: At| {
                self.map.contains_key(&to) && !path.contains(&to) && self.fairy != Some(to)
            };
            let open: Vec<Side> =
                Side::ALL.into_iter().filter(|&it| is_open(beside(from, it))).collect();
            if open.is_empty() {
                break;
            }
            let to =
                beside(from, *open.iter().find(|it| it.name() == steps[choices.len()]).unwrap());
            choices.push(((self.seat + choices.len()) % self.scores.len(), open));
            path.push(to);
            self.dragon = Some(to);
            self.remove(|part| part.0 == to);
        }
        choices
    }

    /// Takes pieces off the map, and then the builders and pigs that are left alone.
    fn remove(&mut self, goes: impl Fn(Part) -> bool) {
        self.men.retain(|man| !goes(man.part));
        let alone =
            self.men.iter().filter(|man| self.strengths(&self.fill(man.part))[man.seat] == 0);
        let alone: Vec<Part> = alone.map(|man| man.part).collect();
        self.men.retain(|man| !alone.contains(&man.part));
    }

    pub fn on_board(&self, seat: usize, piece: &str) -> u8 {
        self.men.iter().filter(|man| man.seat == seat && man.piece == piece).count() as u8
    }

    pub fn final_scores(&self) -> Vec<u16> {
        let mut totals = self.scores.clone();
        for man in self.men.iter().filter(|man| man.has_fairy) {
            totals[man.seat] += 3;
        }
        for (&kind, &(seat, _)) in &self.largest {
            let mut seen = Feature::new();
            for part in self.parts().filter(|&part| self.segment(part).kind == kind) {
                if !seen.contains(&part) {
                    let feature = self.fill(part);
                    totals[seat] += u16::from(self.is_finished(&feature));
                    seen.extend(feature);
                }
            }
        }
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
        for man in self.men.iter().filter(|man| man.has_fairy && feature.contains(&man.part)) {
            self.scores[man.seat] += 3;
        }
        self.men.retain(|man| !feature.contains(&man.part));
    }

    fn worth(&self, feature: &Feature) -> u16 {
        let first = *feature.first().unwrap();
        let tiles = tiles(feature);
        let size = tiles + self.count(feature, |it| it.shield);
        let raised = self.count(feature, |it| it.inn || it.cathedral) > 0;
        match (self.segment(first).kind, self.is_finished(feature), raised) {
            (Kind::Field, ..) | (_, false, true) => 0,
            (Kind::Monastery | Kind::Garden, ..) => {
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
            segment if segment.kind.is_cloister() => {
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

    fn parts(&self) -> impl Iterator<Item = Part> {
        self.map
            .iter()
            .flat_map(|(&at, (tile, _))| (0..tile.segments().len()).map(move |i| (at, i)))
    }

    fn named(&self, at: At, place: &str) -> Part {
        let (kind, edge) = place.split_once(':').unwrap_or((place, "C"));
        let kind = Kind::ALL.into_iter().find(|it| it.name() == kind).unwrap();
        let (_, first) =
            self.part(at, kind, Edge::from_name(edge.trim_end_matches('2')).unwrap()).unwrap();
        (at, first + usize::from(edge == "C2"))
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
                "follower" | "abbot" => 1,
                "big" => 2,
                _ => 0,
            };
        }
        strengths
    }
}

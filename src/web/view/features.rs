//! Features picked out on the map: their extent, their holders and their worth.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Moment, Point, Runs, lines};
use crate::chat::Voice;
use crate::game::{
    Award, Cell, FeatureId, Kind, Laid, Position, Reason, Seat, Seats, Site, Standing, State,
};
use crate::picture::{anchor, position_at};
use crate::web::art;
use crate::words::{Line, say};

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Overlay {
    areas: Vec<Area>,
    tags: Vec<Tag>,
    lines: Vec<Runs>,
}

/// The part of a feature that lies on one tile.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Area {
    cell: Cell,
    /// Its shape, as a mask.
    art: String,
    holders: Vec<Seat>,
}

/// What a feature pays, and where to say so.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Tag {
    cell: Cell,
    at: Point,
    gains: Vec<Gain>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Gain {
    seat: Seat,
    points: u16,
}

/// What each seat gets from some awards, for those that have a part in one.
pub(super) fn gains(awards: &[Award]) -> Vec<Gain> {
    let gain = |seat| {
        let theirs = awards.iter().filter(|award| award.to.contains(seat));
        Some(Gain { seat, points: theirs.map(|award| award.points).reduce(|a, b| a + b)? })
    };
    Seat::all(Seat::MAX).filter_map(gain).collect()
}

/// What lies at a point of the map, given in hundredths of a tile.
pub(super) fn site_at(state: &State, x: i16, y: i16) -> Option<Site> {
    let laid = state.at(Cell { x: x.div_euclid(100), y: y.div_euclid(100) })?;
    let within = |at: i16| f64::from(at.rem_euclid(100)) + 0.5;
    Some(Site {
        cell: laid.cell,
        position: position_at(laid.tile, laid.rotation, (within(x), within(y)))?,
    })
}

impl Moment<'_> {
    /// Every field that is held, and what the farmers would be paid.
    pub fn fields(&self) -> Overlay {
        let state = self.game.state();
        let mut awards = self.game.awards();
        awards.retain(|award| award.reason.kind() == Some(Kind::Field));
        let under = |piece: &Standing| state.feature_at(piece.cell, piece.position);
        let mut held: BTreeSet<FeatureId> = state.standing().iter().filter_map(under).collect();
        held.retain(|&id| state.feature(id).kind() == Kind::Field);
        let heading = say!(self.table.language(), "page-fields", any = !held.is_empty());
        Overlay {
            areas: held
                .iter()
                .flat_map(|&id| self.areas(id, state.feature(id).holders()))
                .collect(),
            tags: self.tags(&awards),
            lines: lines([heading]),
        }
    }

    /// The feature at a point of the map, given in hundredths of a tile. Nothing if there is none.
    pub fn feature_at(&self, x: i16, y: i16) -> Overlay {
        let state = self.game.state();
        let found =
            site_at(state, x, y).and_then(|site| state.feature_at(site.cell, site.position));
        found.map(|id| self.feature(id)).unwrap_or_default()
    }

    fn feature(&self, id: FeatureId) -> Overlay {
        let (state, language) = (self.game.state(), self.table.language());
        let (feature, voice) = (state.feature(id), Voice::new(self.table));
        let (kind, finished) = (feature.kind(), feature.is_finished());
        let (about, worth, fed) = match kind {
            Kind::Field => {
                let fed: Vec<FeatureId> = state.fed_cities(id).collect();
                let worth = fed.len() as u16 * u16::from(state.field_rate());
                (say!(language, "about-field", cities = fed.len()), worth, fed)
            }
            Kind::Road | Kind::City | Kind::Monastery | Kind::Garden => {
                let (kind, tiles) = (kind.name(), feature.tiles());
                let about = say!(
                    language,
                    "about-feature",
                    kind = kind,
                    tiles = tiles,
                    finished = finished
                );
                (about, state.points_with(&feature, 0, finished), Vec::new())
            }
        };
        // Under the old rules it is the cities that pay a field's farmers.
        let is_own = |award: &Award| {
            let has_farmer = award.to.iter().any(|seat| feature.strength(seat) > 0);
            award.feature.is_some_and(|it| it == id || fed.contains(&it) && has_farmer)
        };
        let mut awards = self.game.awards();
        // An abbot who was recalled has been paid, and holds nothing.
        awards.retain(|award| {
            award.reason.kind() == Some(kind)
                && is_own(award)
                && !matches!(award.reason, Reason::Recalled { .. })
        });
        let paid = awards.iter().flat_map(|award| award.to.iter());
        let holders: Seats = if finished { paid.collect() } else { feature.holders() };

        let mut words = vec![if holders.is_empty() {
            say!(language, "page-unheld", about = about, points = worth)
        } else {
            let names = voice.seats(self.table_game, holders.iter());
            say!(language, "page-held", about = about, names = names)
        }];
        words.extend(self.arithmetic(&awards));
        let cities = fed.iter().flat_map(|&city| self.areas(city, Seats::default()));
        Overlay {
            areas: self.areas(id, holders).chain(cities).collect(),
            tags: self.tags(&awards),
            lines: lines(words),
        }
    }

    /// How the awards add up, with no sum twice where several seats are paid alike.
    fn arithmetic(&self, awards: &[Award]) -> Vec<Line> {
        let voice = Voice::new(self.table);
        let mut items: Vec<Line> =
            self.game.state().seats().flat_map(|seat| voice.items(seat, awards)).collect();
        items.dedup();
        items
    }

    fn parts(&self, id: FeatureId) -> impl Iterator<Item = (&Laid, Position)> {
        let state = self.game.state();
        let all = state.laid().iter().flat_map(|it| it.tile.positions().map(move |at| (it, at.0)));
        all.filter(move |(laid, at)| state.feature_at(laid.cell, *at) == Some(id))
    }

    fn areas(&self, id: FeatureId, holders: Seats) -> impl Iterator<Item = Area> {
        self.parts(id).map(move |(laid, position)| Area {
            cell: laid.cell,
            art: art::position(laid.tile, laid.rotation, position),
            holders: holders.iter().collect(),
        })
    }

    /// One for each feature that pays: over a holder's piece, or else on its first tile.
    fn tags(&self, awards: &[Award]) -> Vec<Tag> {
        let standing = self.game.state().standing();
        let tag = |id: FeatureId| {
            let own: Vec<Award> =
                awards.iter().filter(|it| it.feature == Some(id)).copied().collect();
            let is_bare = |&(laid, position): &(&Laid, Position)| {
                let mut here = standing.iter().filter(|it| it.cell == laid.cell);
                !here.any(|it| it.position == position && own[0].to.contains(it.seat))
            };
            let (laid, position) = self.parts(id).min_by_key(is_bare)?;
            let at = anchor(laid.tile, laid.rotation, position).into();
            Some(Tag { cell: laid.cell, at, gains: gains(&own) })
        };
        let paying: BTreeSet<FeatureId> = awards.iter().filter_map(|it| it.feature).collect();
        paying.into_iter().filter_map(tag).collect()
    }
}

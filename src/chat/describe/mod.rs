//! The board in words, for those who cannot see its picture.
//!
//! A cell is counted from the first tile. A part of a tile is named as it would be typed.

mod features;
mod prospect;
mod spots;
mod squares;
mod tiles;
mod turn;

pub use squares::Squares;
pub use tiles::{direction, place, tile};

use super::Voice;
use crate::game::{Feature, FeatureId, Kind, Laid, Seat, Seats, State};
use crate::table::TableGame;
use crate::words::{Language, Line, say};

pub struct Describer<'a> {
    language: Language,
    state: &'a State,
    /// By seat, and without the colours, which a screen reader would spell out each time.
    names: Vec<String>,
    /// Who is called "you".
    listener: Option<Seat>,
    fields: FieldMeasure,
}

impl<'a> Voice<'a> {
    pub fn describer(&self, table_game: &'a TableGame, listener: Option<Seat>) -> Describer<'a> {
        let names =
            table_game.players().iter().map(|it| self.name(it, table_game.players())).collect();
        let fields = FieldMeasure::with_aids(self.table.has_aids());
        Describer {
            language: self.language,
            state: table_game.game().state(),
            names,
            listener,
            fields,
        }
    }
}

impl<'a> Describer<'a> {
    /// For whoever is to decide.
    pub fn new(language: Language, state: &'a State, names: Vec<String>, has_aids: bool) -> Self {
        let fields = FieldMeasure::with_aids(has_aids);
        Self { language, state, names, listener: Some(state.decider()), fields }
    }

    /// With the same players, in another state.
    pub fn of(self, state: &'a State) -> Self {
        Self { state, ..self }
    }

    fn name(&self, seat: Seat) -> Line {
        match self.names.get(seat.index()) {
            Some(name) if self.listener != Some(seat) => Line::text(name),
            _ => say!(self.language, "said-you"),
        }
    }

    /// "free", "held by you and Bo", "held by Bo over you".
    fn claim(&self, Claim { holders, outnumbered }: Claim) -> Line {
        let language = self.language;
        let names = |seats: Seats| language.all_of(seats.iter().map(|seat| self.name(seat)));
        match (holders.len(), outnumbered.len()) {
            (0, _) => say!(language, "said-free"),
            (_, 0) => say!(language, "said-held", names = names(holders)),
            _ => say!(
                language,
                "said-held-over",
                names = names(holders),
                others = names(outnumbered)
            ),
        }
    }

    /// "4 tiles, 1 shield", or for a field its `measure`.
    fn size(&self, feature: &Feature, measure: usize) -> Line {
        let language = self.language;
        match (feature.kind(), self.fields) {
            (Kind::Field, FieldMeasure::Cities) => {
                return say!(language, "said-cities", count = measure);
            }
            (Kind::Field, FieldMeasure::Tiles) => {
                return say!(language, "said-tiles", count = measure);
            }
            _ => {}
        }
        let extras = [
            (feature.shields() > 0)
                .then(|| say!(language, "said-shields", count = feature.shields())),
            feature.has_inn().then(|| say!(language, "said-mark", mark = "inn")),
            feature.has_cathedral().then(|| say!(language, "said-mark", mark = "cathedral")),
        ];
        let tiles = say!(language, "said-tiles", count = feature.tiles());
        Line::join([tiles].into_iter().chain(extras.into_iter().flatten()), ", ")
    }
}

/// What a field is measured in.
#[derive(Clone, Copy)]
pub enum FieldMeasure {
    /// The finished ones that it borders.
    Cities,
    /// Without aids, the cities are for the players to count.
    Tiles,
}

impl FieldMeasure {
    fn with_aids(has_aids: bool) -> Self {
        if has_aids { Self::Cities } else { Self::Tiles }
    }

    /// 0 for any other feature.
    fn of(self, state: &State, id: FeatureId) -> usize {
        let has_part = |laid: &&Laid| {
            laid.tile.positions().any(|(at, _)| state.feature_at(laid.cell, at) == Some(id))
        };
        match self {
            _ if state.feature(id).kind() != Kind::Field => 0,
            Self::Cities => state.fed_cities(id).count(),
            Self::Tiles => state.laid().iter().filter(has_part).count(),
        }
    }
}

/// Whose followers are on a feature.
#[derive(Clone, Copy)]
struct Claim {
    holders: Seats,
    outnumbered: Seats,
}

impl Claim {
    fn of(state: &State, strength: impl Fn(Seat) -> u8) -> Self {
        let holders = Seats::with_most(&strength);
        let others = state.seats().filter(|&seat| strength(seat) > 0 && !holders.contains(seat));
        Self { holders, outnumbered: others.collect() }
    }

    fn is_free(self) -> bool {
        self.holders.is_empty()
    }

    fn involves(self, seat: Seat) -> bool {
        self.holders.contains(seat) || self.outnumbered.contains(seat)
    }
}

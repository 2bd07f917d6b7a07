//! The tile in hand and its spots, those that matter most first.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::prospect::Prospect;
use super::tiles::{self, lying, part, place};
use super::{Describer, FieldMeasure};
use crate::game::{FeatureId, Kind, Piece, Placement, Rotation, Side, Spot, Terrain, Tile};
use crate::words::{Line, say};

/// In bytes. The spots that come after so much keep only their place and letters, so that a
/// caption fits an encrypted event.
const LONGEST_LIST: usize = 5_000;

/// Why a spot is worth hearing of, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stake {
    Field,
    Rivals,
    Free,
    Own,
    Points,
}

/// A spot with what is worth saying of each of its rotations.
struct Outlook {
    number: usize,
    spot: Spot,
    rotations: Vec<(Rotation, Vec<Prospect>)>,
}

impl Describer<'_> {
    /// A line for each rotation that fits, then one for each spot, which starts with its number.
    pub fn spots(&self, tile: Tile) -> Vec<Line> {
        let language = self.language;
        let mut outlooks: Vec<Outlook> = (1..)
            .zip(self.state.spots(tile))
            .map(|(number, it)| self.outlook(tile, number, it))
            .collect();
        outlooks.sort_by_key(|outlook| {
            let prospects = outlook.rotations.iter().flat_map(|(_, prospects)| prospects);
            Reverse(prospects.map(|it| self.weight(it)).max())
        });
        let fits = |it: &&Rotation| outlooks.iter().any(|at| at.spot.rotations().contains(it));
        let face = |&rotation: &Rotation| {
            let what = tiles::tile(language, tile, rotation);
            say!(language, "said-rotations", letters = letters([rotation]), what = what)
        };
        let mut lines = vec![say!(language, "said-hand")];
        lines.extend(tile.rotations().iter().filter(fits).map(face));
        lines.push(say!(language, "said-spots", count = outlooks.len()));
        let (mut length, mut fields_named) = (0, BTreeSet::new());
        for mut outlook in outlooks {
            if length > LONGEST_LIST {
                lines.push(self.bare_line(&outlook));
                continue;
            }
            outlook.drop_free_fields_in(&mut fields_named);
            lines.push(self.line(tile, &outlook));
            length += lines.last().map_or(0, |line| line.html().len());
        }
        lines
    }

    /// One spot's line, by itself.
    pub fn spot(&self, tile: Tile, number: usize, spot: Spot) -> Line {
        self.line(tile, &self.outlook(tile, number, spot))
    }

    fn outlook(&self, tile: Tile, number: usize, spot: Spot) -> Outlook {
        let worth_saying = |&rotation: &Rotation| {
            let mut all = Prospect::all(
                self.state,
                tile,
                Placement { cell: spot.cell, rotation },
                self.fields,
            );
            let mut seen = BTreeSet::new();
            all.retain(|it| self.is_worth_saying(it) && seen.insert(it.id));
            all.sort_by_key(|it| Reverse(self.weight(it)));
            (rotation, all)
        };
        Outlook { number, rotations: spot.rotations().iter().map(worth_saying).collect(), spot }
    }

    /// Nearly every tile joins a field, so one is named only if it could pay or change hands.
    fn is_worth_saying(&self, prospect: &Prospect) -> bool {
        let can_farm = || self.state.supply(self.state.to_move(), Piece::Follower) > 0;
        match prospect.kind() {
            Kind::Road | Kind::City => !prospect.joined.is_empty(),
            Kind::Monastery | Kind::Garden => true,
            Kind::Field if prospect.claim.is_free() => {
                matches!(self.fields, FieldMeasure::Cities) && prospect.field > 0 && can_farm()
            }
            Kind::Field => prospect.joined.len() > 1,
        }
    }

    fn weight(&self, prospect: &Prospect) -> (Stake, usize) {
        let (claim, is_field) = (prospect.claim, prospect.kind() == Kind::Field);
        let is_own = claim.involves(self.state.to_move());
        let stake = match prospect.points {
            Some(_) if is_own || claim.is_free() => Stake::Points,
            _ if is_own => Stake::Own,
            _ if is_field => Stake::Field,
            _ if claim.is_free() => Stake::Free,
            _ => Stake::Rivals,
        };
        let size = usize::from(prospect.feature.tiles() + prospect.feature.shields());
        (stake, prospect.points.map_or(size + prospect.field, usize::from))
    }

    fn line(&self, tile: Tile, Outlook { number, spot, rotations }: &Outlook) -> Line {
        let language = self.language;
        let effects = |(rotation, prospects): &(Rotation, Vec<Prospect>), are_monasteries: bool| {
            let chosen = prospects.iter().filter(|it| it.kind().is_cloister() == are_monasteries);
            Line::join(chosen.map(|it| self.effect(tile, *rotation, it)), "; ")
        };
        let mut alike: Vec<(Vec<Rotation>, Line)> = Vec::new();
        for rotation in rotations {
            let what = effects(rotation, false);
            match alike.iter_mut().find(|(_, other)| *other == what) {
                Some((group, _)) => group.push(rotation.0),
                None => alike.push((vec![rotation.0], what)),
            }
        }
        alike.sort_by_key(|(_, what)| *what == Line::default());
        let sentences = alike.into_iter().map(|(group, what)| match letters(group) {
            letters if what == Line::default() => say!(language, "said-fits", letters = letters),
            letters => say!(language, "said-rotations", letters = letters, what = what),
        });
        // No rotation changes what a tile does for a monastery.
        let monasteries = rotations.first().map(|it| effects(it, true));
        let about =
            [self.touches(spot)].into_iter().chain(monasteries.filter(|it| *it != Line::default()));
        let (place, about) = (place(language, spot.cell), Line::join(about, "; "));
        let head = say!(language, "said-spot", number = *number, place = place, about = about);
        Line::join([head].into_iter().chain(sentences), " ")
    }

    fn bare_line(&self, Outlook { number, spot, .. }: &Outlook) -> Line {
        let (place, letters) =
            (place(self.language, spot.cell), letters(spot.rotations().to_vec()));
        say!(self.language, "said-bare-spot", number = *number, place = place, letters = letters)
    }

    /// "touches city south, field north and west".
    fn touches(&self, spot: &Spot) -> Line {
        let faced = |side: Side| {
            let laid = self.state.at(spot.cell.beside(side))?;
            Some(laid.tile.terrain(laid.rotation, side.opposite()))
        };
        let touched = |terrain: Terrain| {
            let sides = Side::ALL.into_iter().filter(|&side| faced(side) == Some(terrain));
            sides.clone().next().map(|_| lying(self.language, &terrain.to_string(), sides))
        };
        let terrains = [Terrain::River, Terrain::City, Terrain::Road, Terrain::Field];
        let what = Line::join(terrains.into_iter().filter_map(touched), ", ");
        say!(self.language, "said-touches", what = what)
    }

    /// "finishes city north, 4 tiles, held by you, 8 points".
    pub(super) fn effect(&self, tile: Tile, rotation: Rotation, prospect: &Prospect) -> Line {
        let language = self.language;
        let nearby = prospect.feature.kind().name();
        let name = prospect.position.map_or_else(
            || say!(language, "said-nearby", kind = nearby),
            |position| part(language, tile, rotation, position),
        );
        let verb = match (prospect.points, prospect.position, prospect.kind()) {
            (Some(_), ..) => "finishes",
            (None, None, _) => "adds",
            (None, Some(_), Kind::Monastery | Kind::Garden) => "starts",
            (None, Some(_), Kind::Road | Kind::City | Kind::Field) => "joins",
        };
        let facts = [
            say!(language, "said-effect", verb = verb, name = name),
            self.size(&prospect.feature, prospect.field),
            self.claim(prospect.claim),
        ];
        let points = prospect.points.map(|count| say!(language, "said-points", count = count));
        Line::join(facts.into_iter().chain(points), ", ")
    }
}

impl Outlook {
    /// A free field may lie along a dozen spots, and is named at the first.
    fn drop_free_fields_in(&mut self, named: &mut BTreeSet<FeatureId>) {
        let is_free_field = |it: &Prospect| it.kind() == Kind::Field && it.claim.is_free();
        let earlier = named.clone();
        for (_, prospects) in &mut self.rotations {
            let is_known = |it: &Prospect| it.joined.len() == 1 && it.joined.is_subset(&earlier);
            prospects.retain(|it| !(is_free_field(it) && is_known(it)));
            named.extend(prospects.iter().filter(|it| is_free_field(it)).flat_map(|it| &it.joined));
        }
    }
}

fn letters(rotations: impl IntoIterator<Item = Rotation>) -> Line {
    Line::join(rotations.into_iter().map(|it| Line::text(&it.letter().to_string())), ", ")
}

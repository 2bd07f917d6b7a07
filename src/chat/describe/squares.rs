//! The positions of a tile as it would lie, for a close-up and for the page.

use super::Describer;
use super::prospect::Prospect;
use super::tiles::{lying, part};
use crate::game::{Kind, Placement, Position, Tile};
use crate::words::{Line, say};

pub struct Squares {
    /// By position: where it lies, what it joins, and who is there.
    pub names: Vec<Line>,
    /// What the tile finishes for the followers that are already there.
    pub pays: Vec<Line>,
}

impl Describer<'_> {
    pub fn squares(&self, tile: Tile, at: Placement) -> Squares {
        let prospects = Prospect::all(self.state, tile, at, self.fields);
        let name = |it: &Prospect| Some(self.square(tile, at, it.position?, it));
        let mut paid: Vec<&Prospect> =
            prospects.iter().filter(|it| it.points.is_some() && !it.claim.is_free()).collect();
        paid.sort_by_key(|it| it.id);
        paid.dedup_by_key(|it| it.id);
        Squares {
            names: prospects.iter().filter_map(name).collect(),
            pays: paid.into_iter().map(|it| self.effect(tile, at.rotation, it)).collect(),
        }
    }

    fn square(&self, tile: Tile, at: Placement, position: Position, prospect: &Prospect) -> Line {
        let (language, segment) = (self.language, tile.segments()[position.index()]);
        let name = match segment.kind {
            Kind::Road | Kind::City => {
                lying(language, segment.kind.name(), segment.sides(at.rotation))
            }
            Kind::Monastery | Kind::Garden | Kind::Field => {
                part(language, tile, at.rotation, position)
            }
        };
        let size = self.size(&prospect.feature, prospect.field);
        let becomes = match (prospect.points, segment.kind) {
            (Some(points), _) => {
                let points = say!(language, "said-points", count = points);
                say!(language, "said-square-finishes", size = size, points = points)
            }
            (None, Kind::Monastery | Kind::Garden | Kind::Field) => size,
            (None, Kind::Road | Kind::City) if prospect.joined.is_empty() => {
                say!(language, "said-square-new")
            }
            (None, Kind::Road | Kind::City) => {
                say!(language, "said-square-joins", size = size, gaps = prospect.gaps)
            }
        };
        let claim = (!prospect.claim.is_free()).then(|| self.claim(prospect.claim));
        Line::join([name, becomes].into_iter().chain(claim), ", ")
    }
}

//! What a tile would become part of, if it were laid so.

use std::collections::BTreeSet;

use super::{Claim, FieldMeasure};
use crate::game::{
    Cell, Feature, FeatureId, Kind, Move, Placement, Position, Seat, Side, Site, State, Tile,
};

/// A feature as it would be with the tile laid, before any follower goes home.
pub struct Prospect {
    /// Where the tile has it. None for a monastery or garden nearby.
    pub position: Option<Position>,
    pub id: FeatureId,
    pub feature: Feature,
    /// The features of the board that become this one.
    pub joined: BTreeSet<FeatureId>,
    pub claim: Claim,
    /// For a field, its measure.
    pub field: usize,
    /// What it pays, if it is finished.
    pub points: Option<u16>,
    /// The empty cells that it must still fill, if it joins anything.
    pub gaps: usize,
}

impl Prospect {
    /// One for each position, and then one for each monastery nearby that someone holds.
    pub fn all(before: &State, tile: Tile, at: Placement, fields: FieldMeasure) -> Vec<Self> {
        let mut after = *before;
        if after.play(Some(tile), Move { placement: at, follower: None }, |_| {}).is_err() {
            return Vec::new();
        }
        let id_at = |site: Site| after.feature_at(site.cell, site.position);
        let neighbours = Side::ALL.into_iter().filter_map(|side| before.at(at.cell.beside(side)));
        let touched: Vec<Site> = neighbours
            .flat_map(|laid| {
                laid.tile.positions().map(|(position, _)| Site { cell: laid.cell, position })
            })
            .collect();
        let prospect = |site: Site| {
            let id = id_at(site)?;
            let (feature, is_part) = (after.feature(id), |site| id_at(site) == Some(id));
            let strength = |seat: Seat| {
                let pieces =
                    before.standing().iter().filter(|it| it.seat == seat && is_part(it.site()));
                pieces.map(|it| it.piece.strength()).sum()
            };
            let joined = touched.iter().filter(|&&it| is_part(it));
            let is_joined = joined.clone().next().is_some();
            Some(Self {
                position: (site.cell == at.cell).then_some(site.position),
                id,
                feature,
                joined: joined.filter_map(|it| before.feature_at(it.cell, it.position)).collect(),
                claim: Claim::of(before, strength),
                field: fields.of(&after, id),
                points: feature.is_finished().then(|| after.points_with(&feature, 0, true)),
                gaps: if is_joined { gaps(&after, id).len() } else { 0 },
            })
        };
        let is_monastery =
            |site: &Site| id_at(*site).is_some_and(|id| after.feature(id).kind().is_cloister());
        let near = before.standing().iter().filter(|it| it.cell.is_near(at.cell));
        let near: BTreeSet<Site> = near.map(|it| it.site()).filter(is_monastery).collect();
        let own = tile.positions().map(|(position, _)| Site { cell: at.cell, position });
        own.chain(near).filter_map(prospect).collect()
    }

    pub fn kind(&self) -> Kind {
        self.feature.kind()
    }
}

/// The empty cells that keep a feature from being finished, in reading order.
pub fn gaps(state: &State, id: FeatureId) -> BTreeSet<Cell> {
    let mut cells = BTreeSet::new();
    if state.feature(id).kind() == Kind::Field {
        return cells;
    }
    for laid in state.laid() {
        let parts =
            laid.tile.positions().filter(|it| state.feature_at(laid.cell, it.0) == Some(id));
        for (_, segment) in parts {
            cells.extend(segment.sides(laid.rotation).map(|side| laid.cell.beside(side)));
            if segment.kind.is_cloister() {
                let Cell { x, y } = laid.cell;
                cells.extend(
                    (x - 1..=x + 1).flat_map(|x| (y - 1..=y + 1).map(move |y| Cell::new(x, y))),
                );
            }
        }
    }
    cells.retain(|&cell| state.at(cell).is_none());
    cells
}

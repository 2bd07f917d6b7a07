//! A move as it was typed, and what it means on this board.

use std::collections::BTreeSet;

use super::{Direction, Refusal};
use crate::game::{
    Action, Cell, Edge, Expansion, Follower, IllegalMove, Kind, Mark, Piece, Placement, Play,
    Position, Reach, Rotation, Segment, Site, State, Tile, TileAction,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TypedMove {
    /// From 1. None means the spot of the last close-up.
    pub spot: Option<usize>,
    pub rotation: Option<Rotation>,
    /// None, with no piece or special action either, asks for the close-up.
    pub target: Option<Target>,
    pub piece: Option<Piece>,
    pub special: Option<SpecialAction>,
}

/// Where on a tile the follower goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Nowhere,
    /// From 1.
    Square(usize),
    Feature(Kind, Option<Direction>),
    /// A record's `field:C2`.
    SecondInnerField,
}

/// What is done in place of putting a piece on the tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpecialAction {
    Recall,
    /// With no choice, it asks to see them.
    Far(Reach, Option<FarTarget>),
}

impl SpecialAction {
    pub fn name(self) -> &'static str {
        match self {
            Self::Recall => "recall",
            Self::Far(reach, _) => reach.name(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FarTarget {
    /// From 1.
    Choice(usize),
    /// The move's target is on the tile of this cell.
    Cell(Cell),
}

pub(super) enum Meaning {
    Play(Play),
    Look { rotation: Option<Rotation>, unclear: bool },
    Choose { at: Placement, reach: Reach },
}

impl TypedMove {
    /// Its number, if it has nothing else but perhaps a piece, as a list of far choices has them.
    pub(super) fn lone_number(self) -> Option<usize> {
        self.spot.filter(|_| (self.rotation, self.target, self.special) == (None, None, None))
    }

    pub(super) fn meaning(
        self,
        state: &State,
        tile: Tile,
        spot: usize,
    ) -> Result<Meaning, Refusal> {
        let spots = state.spots(tile);
        let found = spots.get(spot.wrapping_sub(1)).ok_or(Refusal::NoSuchSpot { spot })?;
        let rotations = match self.rotation {
            Some(rotation) if !found.rotations().contains(&rotation) => {
                return Err(Refusal::WrongRotation { spot, rotation });
            }
            Some(rotation) => vec![rotation],
            None => found.rotations().to_vec(),
        };
        if self.target.is_none() && self.piece.is_none() && self.special.is_none() {
            let rotation = if let [only] = rotations[..] { Some(only) } else { None };
            return Ok(Meaning::Look { rotation, unclear: false });
        }
        let laid = |rotation| self.laid(state, tile, Placement { cell: found.cell, rotation });
        let (mut possible, mut impossible): (Vec<_>, Vec<_>) =
            rotations.into_iter().map(laid).partition(|meaning| match meaning {
                Ok(Meaning::Play(play)) => state.check(Some(tile), Action::Tile(*play)).is_ok(),
                other => other.is_ok(),
            });
        if possible.len() > 1 {
            return Ok(Meaning::Look { rotation: None, unclear: true });
        }
        // The rules' reason says more than that the words fit nothing.
        impossible.sort_by_key(Result::is_err);
        possible.extend(impossible);
        possible.into_iter().next().unwrap_or(Err(Refusal::NoSuchSpot { spot }))
    }

    fn laid(self, state: &State, tile: Tile, at: Placement) -> Result<Meaning, Refusal> {
        let plain = |tile_action| Ok(Meaning::Play(Play { placement: at, tile_action }));
        match (self.special, self.target) {
            (Some(SpecialAction::Far(reach, far_target)), _) => {
                self.far(state, tile, at, reach, far_target)
            }
            (Some(SpecialAction::Recall), _) => plain(Some(TileAction::Recall)),
            (None, Some(Target::Nowhere)) => plain(None),
            (None, _) => self.near(state, tile, at),
        }
    }

    fn near(self, state: &State, tile: Tile, at: Placement) -> Result<Meaning, Refusal> {
        let place = |(position, segment)| {
            TileAction::Place(Follower { position, piece: self.piece_on(segment) })
        };
        // Two parts of the tile that the board joins are one place for a follower.
        let (mut after, mut features) = (*state, BTreeSet::new());
        _ = after.play(Some(tile), Action::Tile(Play { placement: at, tile_action: None }), |_| {});
        let named = self.positions(tile, at.rotation);
        let tile_actions =
            named.filter(|it| features.insert(after.feature_at(at.cell, it.0))).map(place);
        let unclear = Meaning::Look { rotation: Some(at.rotation), unclear: true };
        the_one(state, tile, at, tile_actions, unclear).ok_or(match self.target {
            Some(Target::Square(square)) => Refusal::NoSuchSquare { at, square },
            Some(Target::Feature(kind, direction)) => {
                Refusal::NoSuchSegment { at, kind, direction }
            }
            Some(Target::SecondInnerField) => Refusal::NoSuchSegment {
                at,
                kind: Kind::Field,
                direction: Some(Direction::Edge(Edge::Centre)),
            },
            Some(Target::Nowhere) | None => Refusal::UnreadableMove,
        })
    }

    fn far(
        self,
        state: &State,
        tile: Tile,
        at: Placement,
        reach: Reach,
        far_target: Option<FarTarget>,
    ) -> Result<Meaning, Refusal> {
        let illegal = |why| Refusal::Illegal { at: Some(at), why };
        can_reach(state, tile, reach).map_err(illegal)?;
        let choices = state.choices(tile, at, reach);
        let missing = Refusal::NoSuchChoice { at, reach, count: choices.len() };
        let sites = match far_target {
            None if choices.is_empty() => return Err(missing),
            None => return Ok(Meaning::Choose { at, reach }),
            Some(FarTarget::Choice(number)) => {
                Vec::from_iter(choices.get(number.wrapping_sub(1)).copied())
            }
            Some(FarTarget::Cell(cell)) => {
                let named = state.at(cell).map(|it| self.positions(it.tile, it.rotation));
                named.into_iter().flatten().map(|(position, _)| Site { cell, position }).collect()
            }
        };
        let tile_action = |site: Site| {
            let segment = state.at(site.cell)?.tile.segments()[site.position.index()];
            Some(reach.tile_action(site, self.piece_on(segment)))
        };
        let tile_actions = sites.into_iter().filter_map(tile_action);
        the_one(state, tile, at, tile_actions, Meaning::Choose { at, reach }).ok_or(missing)
    }

    fn piece_on(self, segment: Segment) -> Piece {
        let is_garden_meant = segment.kind == Kind::Garden
            && !matches!(self.target, Some(Target::Feature(Kind::Monastery, _)));
        self.piece.unwrap_or(if is_garden_meant { Piece::Abbot } else { Piece::Follower })
    }

    /// Those of a tile that the target fits.
    fn positions(
        self,
        tile: Tile,
        rotation: Rotation,
    ) -> impl Iterator<Item = (Position, Segment)> {
        tile.positions().filter(move |&(position, segment)| match self.target {
            None => true,
            Some(Target::Nowhere) => false,
            Some(Target::Square(square)) => position.index() + 1 == square,
            Some(Target::SecondInnerField) => {
                tile.position_named(rotation, "field:C2") == Some(position)
            }
            Some(Target::Feature(kind, Some(Direction::Edge(Edge::Centre)))) => {
                tile.position(rotation, kind, Edge::Centre) == Some(position)
            }
            Some(Target::Feature(kind, typed)) => {
                // People call a garden a monastery too.
                let is_meant =
                    segment.kind == kind || kind == Kind::Monastery && segment.kind.is_cloister();
                is_meant && typed.is_none_or(|it| it.means(segment, rotation))
            }
        })
    }
}

/// The legal one of the tile actions that the words fit, or `unclear` if there are several. An illegal
/// one goes on to be refused by the rules, with their reason.
fn the_one(
    state: &State,
    tile: Tile,
    placement: Placement,
    tile_actions: impl Iterator<Item = TileAction>,
    unclear: Meaning,
) -> Option<Meaning> {
    let plays: Vec<Play> = tile_actions
        .map(|tile_action| Play { placement, tile_action: Some(tile_action) })
        .collect();
    let check = |&&play: &&Play| state.check(Some(tile), Action::Tile(play));
    let mut legal = plays.iter().filter(|play| check(play).is_ok());
    let nearest = plays
        .iter()
        .min_by_key(|play| matches!(check(play), Err(IllegalMove::WrongFeature { .. })));
    match (legal.next(), legal.next()) {
        (Some(_), Some(_)) => Some(unclear),
        (only, _) => only.or(nearest).copied().map(Meaning::Play),
    }
}

fn can_reach(state: &State, tile: Tile, reach: Reach) -> Result<(), IllegalMove> {
    match reach {
        _ if !state.rules().has(Expansion::Dragon) => {
            Err(IllegalMove::NeedsExpansion(Expansion::Dragon))
        }
        Reach::Princess if tile.princess().is_none() => Err(IllegalMove::NoPrincess),
        Reach::Portal if tile.mark() != Some(Mark::Portal) => Err(IllegalMove::NoPortal),
        Reach::Fairy | Reach::Princess | Reach::Portal => Ok(()),
    }
}

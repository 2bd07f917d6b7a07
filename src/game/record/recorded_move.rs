//! A move as a record writes it, and as it is read back.

use serde::{Deserialize, Serialize};

use super::RecordError;
use super::replay::{named, tile};
use crate::game::{
    Cell, Follower, IllegalMove, Kind, Move, Piece, Placement, Play, Position, Rotation, Side,
    Site, State, Tile, TileAction, Turn,
};

/// A move as a record writes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordedMove {
    /// The tile's id.
    pub tile: String,
    /// The column.
    pub x: i16,
    /// The row.
    pub y: i16,
    /// Clockwise degrees.
    pub rotation: i64,
    /// `monastery`, `garden`, or a kind of feature and an edge, such as `city:S`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follower: Option<String>,
    /// An expansion's piece: `big`, `builder`, `pig` or `abbot`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piece: Option<String>,
    /// The cell where the follower goes, through the tile's portal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portal: Option<Cell>,
    /// Whether the abbot comes home.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub recall: bool,
    /// The follower that the fairy is moved to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fairy: Option<RecordedSite>,
    /// The follower that the princess sends home.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub princess: Option<RecordedSite>,
    /// The dragon's steps: `N`, `E`, `S` or `W`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dragon: Vec<String>,
}

/// A follower on the map, as a record names it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordedSite {
    /// The column.
    pub x: i16,
    /// The row.
    pub y: i16,
    /// Where on that tile, such as `city:N`.
    pub follower: String,
}

impl RecordedSite {
    fn new(state: &State, Site { cell, position }: Site) -> Option<Self> {
        let laid = state.at(cell)?;
        Some(Self {
            x: cell.x,
            y: cell.y,
            follower: laid.tile.position_name(laid.rotation, position)?,
        })
    }

    fn read(&self, state: &State) -> Result<Site, RecordError> {
        let cell = Cell::new(self.x, self.y);
        let laid = state.at(cell).ok_or(IllegalMove::NoFollowerThere)?;
        Ok(Site { cell, position: position(laid.tile, laid.rotation, &self.follower)? })
    }
}

impl RecordedMove {
    /// Writes down a plain move made with `tile`.
    pub fn new(tile: Tile, Move { placement, follower }: Move) -> Self {
        Self {
            tile: tile.id().to_owned(),
            x: placement.cell.x,
            y: placement.cell.y,
            rotation: placement.rotation.degrees().into(),
            follower: follower.and_then(|it| tile.position_name(placement.rotation, it.position)),
            piece: follower.and_then(piece_name),
            portal: None,
            recall: false,
            fairy: None,
            princess: None,
            dragon: Vec::new(),
        }
    }

    /// Writes down a play made with `tile`, in that state or in an earlier one of the same game.
    pub fn of_play(state: &State, tile: Tile, play: Play) -> Self {
        let mut written =
            Self::new(tile, Move { placement: play.placement, follower: play.follower() });
        let site = play
            .tile_action
            .and_then(TileAction::reach)
            .and_then(|(_, site)| RecordedSite::new(state, site));
        match play.tile_action {
            None | Some(TileAction::Place(_)) => (),
            Some(TileAction::Recall) => written.recall = true,
            Some(TileAction::Fairy(_)) => written.fairy = site,
            Some(TileAction::Princess(_)) => written.princess = site,
            Some(TileAction::Portal(cell, follower)) => {
                (written.portal, written.piece) = (Some(cell), piece_name(follower));
                written.follower = site.map(|site| site.follower);
            }
        }
        written
    }

    pub(super) fn of_turn(state: &State, turn: &Turn) -> Self {
        let dragon = turn.dragon.iter().map(|side| side.name().to_owned()).collect();
        Self { dragon, ..Self::of_play(state, turn.tile, turn.play) }
    }

    pub(super) fn read_play(&self, state: &State, drawn: Tile) -> Result<Play, RecordError> {
        let laid = tile(&self.tile)?;
        if laid != drawn {
            return Err(RecordError::WrongTile { laid, drawn });
        }
        let rotation = rotation(laid, self.rotation)?;
        let tile_actions = [
            self.read_piece(state, laid, rotation)?,
            self.recall.then_some(TileAction::Recall),
            self.fairy.as_ref().map(|site| site.read(state)).transpose()?.map(TileAction::Fairy),
            self.princess
                .as_ref()
                .map(|site| site.read(state))
                .transpose()?
                .map(TileAction::Princess),
        ];
        let mut tile_actions = tile_actions.into_iter().flatten();
        let (tile_action, None) = (tile_actions.next(), tile_actions.next()) else {
            return Err(RecordError::TwoDeeds);
        };
        Ok(Play { placement: Placement { cell: Cell::new(self.x, self.y), rotation }, tile_action })
    }

    fn read_piece(
        &self,
        state: &State,
        tile: Tile,
        rotation: Rotation,
    ) -> Result<Option<TileAction>, RecordError> {
        let piece = self.piece.as_ref().map(|name| named("piece", Piece::ALL, Piece::name, name));
        let (place, piece) = match (&self.follower, piece.transpose()?, self.portal) {
            (None, None, None) => return Ok(None),
            (None, ..) => return Err(RecordError::PieceWithoutPlace),
            (Some(place), piece, _) => (place, piece.unwrap_or_default()),
        };
        let on = |tile, rotation| {
            position(tile, rotation, place).map(|position| Follower { position, piece })
        };
        Ok(Some(match self.portal {
            None => TileAction::Place(on(tile, rotation)?),
            Some(cell) => {
                let exit = state.at(cell).ok_or(IllegalMove::PortalToNowhere)?;
                TileAction::Portal(cell, on(exit.tile, exit.rotation)?)
            }
        }))
    }

    pub(super) fn read_steps(&self) -> impl Iterator<Item = Result<Side, RecordError>> {
        self.dragon.iter().map(|name| named("step of the dragon", &Side::ALL, Side::name, name))
    }
}

fn piece_name(Follower { piece, .. }: Follower) -> Option<String> {
    (piece != Piece::Follower).then(|| piece.name().to_owned())
}

pub(super) fn rotation(tile: Tile, degrees: i64) -> Result<Rotation, RecordError> {
    Rotation::from_degrees(degrees)
        .map(|it| tile.distinct(it))
        .ok_or(RecordError::Rotation(degrees))
}

pub(super) fn position(
    tile: Tile,
    rotation: Rotation,
    place: &str,
) -> Result<Position, RecordError> {
    named("feature", &Kind::ALL, Kind::name, place.split(':').next().unwrap_or(place))?;
    tile.position_named(rotation, place).ok_or_else(|| RecordError::NoSuchSegment(place.to_owned()))
}

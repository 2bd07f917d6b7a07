//! A setup as a record writes it, and as it is read back.

use serde::{Deserialize, Serialize};

use super::RecordError;
use super::recorded_move::{position, rotation};
use super::replay::tile;
use crate::game::{Cell, Seat, SetTile, Setup};

/// A [`Setup`] as a record writes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordedSetup {
    /// The seat on turn.
    #[serde(default)]
    pub to_move: Seat,
    /// The points paid so far, by seat.
    pub scores: Vec<u16>,
    /// The ids of the tiles that are out of the game.
    #[serde(default)]
    pub discarded: Vec<String>,
    /// The tiles on the map, in any order.
    pub tiles: Vec<RecordedTile>,
}

/// A tile of a [`RecordedSetup`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordedTile {
    /// The tile's id.
    pub tile: String,
    /// The column.
    pub x: i16,
    /// The row.
    pub y: i16,
    /// Clockwise degrees.
    pub rotation: i64,
    /// Where a follower stands, as in a move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follower: Option<String>,
    /// Whose it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
}

impl RecordedSetup {
    /// Writes a setup down.
    pub fn new(setup: &Setup) -> Self {
        let written =
            |&SetTile { tile, cell: Cell { x, y }, rotation, follower }: &SetTile| RecordedTile {
                tile: tile.id().into(),
                x,
                y,
                rotation: rotation.degrees().into(),
                follower: follower.and_then(|(_, position)| tile.position_name(rotation, position)),
                seat: follower.map(|(seat, _)| seat),
            };
        Self {
            to_move: setup.to_move,
            scores: setup.scores.clone(),
            discarded: setup.discarded.iter().map(|it| it.id().into()).collect(),
            tiles: setup.tiles.iter().map(written).collect(),
        }
    }

    /// Checks its names. [`Setup::state`] checks the rest.
    pub fn read(&self) -> Result<Setup, RecordError> {
        let numbered = |(number, it): (usize, &RecordedTile)| {
            it.read().map_err(|cause| RecordError::SetTile { number, cause: Box::new(cause) })
        };
        Ok(Setup {
            to_move: self.to_move,
            scores: self.scores.clone(),
            discarded: self.discarded.iter().map(|id| tile(id)).collect::<Result<_, _>>()?,
            tiles: (1..).zip(&self.tiles).map(numbered).collect::<Result<_, _>>()?,
        })
    }
}

impl RecordedTile {
    fn read(&self) -> Result<SetTile, RecordError> {
        let tile = tile(&self.tile)?;
        let rotation = rotation(tile, self.rotation)?;
        let follower = match (&self.follower, self.seat) {
            (Some(place), Some(seat)) => Some((seat, position(tile, rotation, place)?)),
            (None, None) => None,
            _ => return Err(RecordError::FollowerWithoutSeat),
        };
        Ok(SetTile { tile, cell: Cell::new(self.x, self.y), rotation, follower })
    }
}

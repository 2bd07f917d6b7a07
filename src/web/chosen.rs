//! An action, as it passes between the page and the server.

use serde::{Deserialize, Serialize};

use crate::game::{Action, Follower, Placement, Play, Side, TileAction};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Chosen {
    Tile {
        placement: Placement,
        follower: Option<Follower>,
        /// In place of a follower.
        #[serde(rename = "tileAction", default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        tile_action: Option<TileAction>,
    },
    Step {
        dragon: Side,
    },
}

impl From<Chosen> for Action {
    fn from(chosen: Chosen) -> Self {
        match chosen {
            Chosen::Tile { placement, follower, tile_action } => Self::Tile(Play {
                placement,
                tile_action: tile_action.or(follower.map(TileAction::Place)),
            }),
            Chosen::Step { dragon } => Self::Dragon(dragon),
        }
    }
}

impl From<Action> for Chosen {
    fn from(action: Action) -> Self {
        match action {
            Action::Tile(play) => {
                let follower = play.follower();
                let tile_action = play.tile_action.filter(|_| follower.is_none());
                Self::Tile { placement: play.placement, follower, tile_action }
            }
            Action::Dragon(dragon) => Self::Step { dragon },
        }
    }
}

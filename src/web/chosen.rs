//! An action, as it passes between the page and the server.

use serde::{Deserialize, Serialize};

use crate::game::{Action, Deed, Follower, Placement, Play, Side};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Chosen {
    Tile {
        placement: Placement,
        follower: Option<Follower>,
        /// In place of a follower.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        deed: Option<Deed>,
    },
    Step {
        dragon: Side,
    },
}

impl From<Chosen> for Action {
    fn from(chosen: Chosen) -> Self {
        match chosen {
            Chosen::Tile { placement, follower, deed } => {
                Self::Tile(Play { placement, deed: deed.or(follower.map(Deed::Place)) })
            }
            Chosen::Step { dragon } => Self::Dragon(dragon),
        }
    }
}

impl From<Action> for Chosen {
    fn from(action: Action) -> Self {
        match action {
            Action::Tile(play) => {
                let follower = play.follower();
                let deed = play.deed.filter(|_| follower.is_none());
                Self::Tile { placement: play.placement, follower, deed }
            }
            Action::Dragon(dragon) => Self::Step { dragon },
        }
    }
}

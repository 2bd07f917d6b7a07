//! A turn as a run of decisions: the tile, and then any steps of the dragon.

use serde::{Deserialize, Serialize};

use super::{Cell, Follower, Move, Piece, Placement, Position, Side, Tile};

/// What a game waits for. [`State::decider`](super::State::decider) says from whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Decision {
    /// Where the tile in hand goes, and what is done with it.
    Tile,
    /// The dragon's next step.
    Dragon,
}

/// An answer to a [`Decision`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Lays the tile in hand.
    Tile(Play),
    /// Moves the dragon across that side of its tile.
    Dragon(Side),
}

/// A tile laid, and the one thing done with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Play {
    /// Where the tile goes.
    pub placement: Placement,
    /// What the player then does, if anything.
    pub tile_action: Option<TileAction>,
}

/// What a player may do once the tile is laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TileAction {
    /// Puts a piece on that tile.
    Place(Follower),
    /// Brings their abbot home, for his points so far.
    Recall,
    /// Moves the fairy beside their follower there.
    Fairy(Site),
    /// Has the princess send home the follower there.
    Princess(Site),
    /// Puts a follower on the tile of another cell.
    Portal(Cell, Follower),
}

/// A position on the map. Sites sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Site {
    /// The cell of a tile.
    pub cell: Cell,
    /// Where on that tile.
    pub position: Position,
}

/// A kind of tile action that reaches a tile laid before, and so needs a choice of [`Site`].
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "as the deeds of these names")]
#[strum(serialize_all = "lowercase")]
pub enum Reach {
    Fairy,
    Princess,
    Portal,
}

impl Reach {
    /// Every kind.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// `fairy`, `princess` or `portal`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The tile action at a site. Only a portal has a use for the `piece`.
    pub const fn tile_action(self, site: Site, piece: Piece) -> TileAction {
        match self {
            Self::Fairy => TileAction::Fairy(site),
            Self::Princess => TileAction::Princess(site),
            Self::Portal => {
                TileAction::Portal(site.cell, Follower { position: site.position, piece })
            }
        }
    }
}

impl From<Move> for Play {
    #[inline]
    fn from(Move { placement, follower }: Move) -> Self {
        Self { placement, tile_action: follower.map(TileAction::Place) }
    }
}

impl From<Move> for Action {
    #[inline]
    fn from(chosen: Move) -> Self {
        Self::Tile(chosen.into())
    }
}

impl From<Play> for Action {
    #[inline]
    fn from(play: Play) -> Self {
        Self::Tile(play)
    }
}

impl Play {
    /// The piece put on the tile itself, if any.
    #[inline]
    pub fn follower(self) -> Option<Follower> {
        if let Some(TileAction::Place(follower)) = self.tile_action { Some(follower) } else { None }
    }

    /// The same play at the one of [`Tile::rotations`] that looks alike.
    pub(crate) fn canonical(mut self, tile: Tile) -> Self {
        let rotation = self.placement.rotation;
        if let Some(TileAction::Place(Follower { position, .. })) = &mut self.tile_action {
            *position = tile.distinct_position(rotation, *position);
        }
        self.placement.rotation = tile.distinct(rotation);
        self
    }
}

impl TileAction {
    /// Its kind and its site, if it reaches a tile laid before.
    pub fn reach(self) -> Option<(Reach, Site)> {
        match self {
            Self::Place(_) | Self::Recall => None,
            Self::Fairy(site) => Some((Reach::Fairy, site)),
            Self::Princess(site) => Some((Reach::Princess, site)),
            Self::Portal(cell, Follower { position, .. }) => {
                Some((Reach::Portal, Site { cell, position }))
            }
        }
    }
}

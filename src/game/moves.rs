//! What a player does in a turn, and why it may be refused.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Cell, Expansion, Kind, Position, Rotation, Seats, Side, Terrain};

/// Where and how a tile is laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Placement {
    /// The cell.
    pub cell: Cell,
    /// The rotation.
    pub rotation: Rotation,
}

/// A cell where a tile fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    /// The cell.
    pub cell: Cell,
    pub(crate) rotations: ArrayVec<Rotation, 4>,
}

impl Spot {
    /// The distinct rotations that fit there.
    pub fn rotations(&self) -> &[Rotation] {
        &self.rotations
    }
}

/// A kind of wooden piece.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Piece {
    /// An ordinary follower.
    #[default]
    Follower,
    /// The big follower, who counts twice for majorities.
    Big,
    /// The builder, who earns extra turns.
    Builder,
    /// The pig, which makes a field pay more.
    Pig,
    /// The abbot, who keeps to monasteries and gardens, and may be recalled.
    Abbot,
}

impl Piece {
    /// Every kind of piece.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// `follower`, `big`, `builder`, `pig` or `abbot`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The expansion that brings it.
    pub const fn expansion(self) -> Option<Expansion> {
        match self {
            Self::Follower => None,
            Self::Big => Some(Expansion::Inns),
            Self::Builder | Self::Pig => Some(Expansion::Traders),
            Self::Abbot => Some(Expansion::Abbot),
        }
    }

    /// What it counts for in a majority.
    pub const fn strength(self) -> u8 {
        match self {
            Self::Follower | Self::Abbot => 1,
            Self::Big => 2,
            Self::Builder | Self::Pig => 0,
        }
    }
}

/// A piece put on the tile just laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Follower {
    /// Where on the tile.
    pub position: Position,
    /// Which piece.
    pub piece: Piece,
}

/// The usual [`Action`](super::Action), and the short way to write it: a tile, and perhaps a piece on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    /// Where the tile goes.
    pub placement: Placement,
    /// The piece put on it, if any.
    pub follower: Option<Follower>,
}

/// Why a move was refused. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message is the documentation")]
pub enum IllegalMove {
    #[error("there is no tile left to play")]
    NoTile,
    #[error("the box holds no more of that tile")]
    TileNotLeft,
    #[error("the river's ten middle tiles are drawn first, then the lake, then the land")]
    TileOutOfOrder,
    #[error("that tile fits on the map, so it cannot be discarded")]
    TileFits,
    #[error("that cell already has a tile")]
    CellTaken,
    #[error("the tile must touch a side of the map")]
    Detached,
    #[error("the tile's {} side has a {ours} where its neighbour has a {theirs}", side.name())]
    Mismatch { side: Side, ours: Terrain, theirs: Terrain },
    #[error("a river tile must continue the river")]
    AwayFromRiver,
    #[error("the river may not bend the same way twice running")]
    RiverDoublesBack,
    #[error("the tile has no such position")]
    NoSuchPosition,
    #[error("the piece \"{}\" is not in this game", .0.name())]
    NotInPlay(Piece),
    #[error("the player has no \"{}\" left in supply", .0.name())]
    NotInSupply(Piece),
    #[error("that {} already has a follower", kind.name())]
    Occupied { kind: Kind, by: Seats },
    #[error("{} {} cannot go on a {}", if *piece == Piece::Abbot { "an" } else { "a" }, piece.name(), kind.name())]
    WrongFeature { piece: Piece, kind: Kind },
    #[error("a {} needs one of the player's followers on that {}", piece.name(), kind.name())]
    NeedsOwnFollower { piece: Piece, kind: Kind },
    #[error("a builder cannot go on a {} that the tile finishes", .0.name())]
    BuilderOnFinished(Kind),
    #[error("that needs the expansion \"{}\", which is not in this game", .0.name())]
    NeedsExpansion(Expansion),
    #[error("only an abbot may stand in a garden")]
    GardenNeedsAbbot,
    #[error("the player's abbot is not on the board")]
    NoAbbotToRecall,
    #[error("the tile surrounds the abbot, who is scored and cannot be recalled")]
    AbbotSurrounded,
    #[error("a tile with a dragon cannot be drawn before a volcano is laid")]
    DragonBeforeVolcano,
    #[error("no piece may be placed on the dragon's tile, nor on a volcano as it is laid")]
    DragonsTile,
    #[error("the tile has no portal")]
    NoPortal,
    #[error("a portal leads to a tile that was laid before it")]
    PortalToNowhere,
    #[error("a {} cannot go through a portal", .0.name())]
    CannotTravel(Piece),
    #[error("a portal cannot lead to a {} that is finished", .0.name())]
    PortalToFinished(Kind),
    #[error("no follower stands there")]
    NoFollowerThere,
    #[error("the fairy goes beside one of the player's own followers")]
    NotOwnFollower,
    #[error("the fairy is already beside that follower")]
    FairyAlreadyThere,
    #[error("the tile has no princess")]
    NoPrincess,
    #[error("that follower is not in the princess's city")]
    NotInPrincessCity,
    #[error("the dragon must finish its walk first")]
    DragonIsWalking,
    #[error("the dragon has no step to take")]
    DragonIsNotWalking,
    #[error("the dragon cannot step {}: there is no tile", .0.name())]
    StepOffMap(Side),
    #[error("the dragon cannot step {}: it has stood there in this walk", .0.name())]
    StepRetraced(Side),
    #[error("the dragon cannot step {}: the fairy is there", .0.name())]
    StepOntoFairy(Side),
}

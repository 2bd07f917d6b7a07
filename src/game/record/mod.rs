//! The JSON form of a game.

mod error;
mod outcome;
mod read;
mod replay;

pub use error::RecordError;
pub use outcome::{Forfeit, ForfeitCause};
use serde::{Deserialize, Serialize};

use super::{Colour, Game, Kind, Move, Piece, Tile};

const FORMAT: u32 = 1;

/// A game as it is saved and exchanged. Its names are checked by [`Record::replay`].
///
/// ```
/// use bastide::game::Record;
///
/// let record = Record::from_bytes(br#"{"format": 1, "players": ["Ada", "Bo"], "deck": ["E"],
///     "moves": [{"tile": "E", "x": 0, "y": -1, "rotation": 180, "follower": "city:S"}]}"#)?;
/// assert_eq!(record.replay()?.state().scores(), [2, 0]);
/// # Ok::<(), bastide::game::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The version of the format: 1.
    pub format: u32,
    /// The players' names, in order of play.
    pub players: Vec<String>,
    /// The name of the rule set.
    #[serde(default = "classic")]
    pub rules: String,
    /// The names of the expansions.
    #[serde(default)]
    pub expansions: Vec<String>,
    /// The tiles in the order drawn, without the first. It may stop early.
    pub deck: Vec<String>,
    /// The moves, in order.
    #[serde(deserialize_with = "read::numbered_moves")]
    pub moves: Vec<RecordedMove>,
    /// The players' colours, by seat. Empty for the usual order.
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "outcome::colours")]
    pub colours: Vec<Colour>,
    /// When the game ended, in RFC 3339.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ended: Option<String>,
    /// The players who dropped out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub forfeits: Vec<Forfeit>,
}

fn classic() -> String {
    super::RuleSet::Classic.name().to_owned()
}

/// A move as a record writes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RecordedMove {
    /// The tile's id.
    pub tile: String,
    /// The column.
    pub x: i16,
    /// The row.
    pub y: i16,
    /// Clockwise degrees.
    pub rotation: i64,
    /// `monastery`, or a kind of feature and an edge, such as `city:S`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follower: Option<String>,
    /// An expansion's piece: `big`, `builder` or `pig`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piece: Option<String>,
}

impl RecordedMove {
    /// Writes down a move made with `tile`.
    pub fn new(tile: Tile, Move { placement, follower }: Move) -> Self {
        let segment = follower.and_then(|it| tile.segments().get(it.position.index()));
        let place = segment.map(|segment| match segment.edges(placement.rotation).next() {
            Some(edge) if segment.kind != Kind::Monastery => {
                format!("{}:{}", segment.kind.name(), edge.name())
            }
            _ => segment.kind.name().to_owned(),
        });
        let piece = follower.map(|it| it.piece).filter(|&piece| piece != Piece::Follower);
        Self {
            tile: tile.id().to_owned(),
            x: placement.cell.x,
            y: placement.cell.y,
            rotation: placement.rotation.degrees().into(),
            follower: place,
            piece: piece.map(|piece| piece.name().to_owned()),
        }
    }
}

impl Game {
    /// The record that players may see: its deck stops at the tile in hand.
    pub fn record(&self, players: Vec<String>) -> Record {
        let mut record = self.record_with_deck(players);
        record.deck.truncate(self.used + 1);
        record
    }

    /// The record with the tiles not yet drawn, from which the game can go on.
    pub fn record_with_deck(&self, players: Vec<String>) -> Record {
        let rules = self.state().rules();
        Record {
            format: FORMAT,
            players,
            rules: rules.set.name().to_owned(),
            expansions: rules.expansions().map(|it| it.name().to_owned()).collect(),
            deck: self.deck.iter().map(|tile| tile.id().to_owned()).collect(),
            moves: self.turns().iter().map(|it| RecordedMove::new(it.tile, it.played)).collect(),
            colours: Vec::new(),
            ended: None,
            forfeits: Vec::new(),
        }
    }
}

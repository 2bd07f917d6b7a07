//! The rules: tiles, board, features, scoring and records. No I/O, no clock, no words.

mod award;
mod bits;
mod expansion;
mod geometry;
mod history;
mod moves;
mod record;
mod rules;
mod seat;
mod state;
mod tile;

pub use award::{Award, Event, Reason};
pub(crate) use bits::{ones, wide_ones};
pub use expansion::{Expansion, Goods};
pub use geometry::{Cell, Half, Rotation, Side};
pub use history::{Game, Turn};
pub use moves::{Follower, IllegalMove, Move, Piece, Placement, Spot};
pub use record::{Forfeit, ForfeitCause, Record, RecordError, RecordedMove};
pub use rules::{RuleSet, Rules, SeatsError};
pub use seat::{Colour, Seat, Seats};
pub(crate) use state::Opening;
pub use state::{Feature, FeatureId, Laid, Standing, State};
pub(crate) use tile::PORTS;
pub use tile::{Edge, Kind, Position, Segment, Terrain, Tile};

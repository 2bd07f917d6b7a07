//! A game as every player sees it.

mod board;
mod feature;
mod features;
mod fields;
mod laying;
mod legal;
mod list;
mod pieces;
mod play;
mod scoring;
mod search;
mod setup;

use arrayvec::ArrayVec;
use board::Board;
pub use board::Laid;
pub(crate) use board::Opening;
pub use feature::{Feature, FeatureId};
use features::Features;
use list::List;
pub use setup::{Impossible, SetTile, Setup};

use super::expansion::{Extras, river};
use super::{Cell, MOST, Piece, Position, Rotation, Rules, Seat, SeatsError, Site, Ties, Tile};

/// Each seat's seven followers, and one of every other piece.
const MOST_STANDING: usize = (7 + Piece::ALL.len() - 1) * Seat::MAX;

/// A piece on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Whose it is.
    pub seat: Seat,
    /// Which piece.
    pub piece: Piece,
    /// The cell of its tile.
    pub cell: Cell,
    /// Where on that tile.
    pub position: Position,
    /// The feature it was put on, which may have joined another since.
    pub(crate) feature: FeatureId,
}

impl Standing {
    /// Where it stands.
    pub fn site(&self) -> Site {
        Site { cell: self.cell, position: self.position }
    }
}

/// The map, the pieces, the scores, and how many of each tile are left, but not in which order.
///
/// The tile in hand counts as left until it is played or discarded.
/// Playing never allocates, nor does listing the plain [`State::moves`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    rules: Rules,
    ties: Ties,
    seats: u8,
    to_move: Seat,
    board: Board,
    features: Features,
    monasteries: List<(Cell, FeatureId), { MOST.monasteries }>,
    standing: List<Standing, MOST_STANDING>,
    /// By seat and piece. A row is eight bytes, so that it is compared at once.
    supply: [[u8; 8]; Seat::MAX],
    scores: [u16; Seat::MAX],
    left: [u8; Tile::KINDS],
    tiles_left: u8,
    pub(super) extras: Extras,
}

impl State {
    /// The start of a game: the first tile at the origin, and seat 0 to move.
    pub fn new(rules: Rules, seats: usize) -> Result<Self, SeatsError> {
        let mut state = Self::empty(rules, seats, Cell::default())?;
        let first = if state.extras.river.is_some() { river::SOURCE } else { Tile::START };
        state.lay(first, Rotation::R0, 0);
        Ok(state)
    }

    /// With no tile laid, and one opening.
    fn empty(rules: Rules, seats: usize, cell: Cell) -> Result<Self, SeatsError> {
        if !(2..=rules.most_seats()).contains(&seats) {
            return Err(SeatsError { seats, most: rules.most_seats() });
        }
        let feature = FeatureId::default();
        let nobody = Standing {
            seat: Seat(0),
            piece: Piece::Follower,
            cell,
            position: Position(0),
            feature,
        };
        let mut left = [0; Tile::KINDS];
        Tile::up_to_last_of(rules).for_each(|tile| left[tile.index()] = rules.copies(tile));
        Ok(Self {
            rules,
            ties: Ties::Shared,
            seats: seats as u8,
            to_move: Seat(0),
            board: Board::new(cell),
            features: Features::new(),
            monasteries: List::new((cell, feature)),
            standing: List::new(nobody),
            supply: [std::array::from_fn(|at| Piece::ALL.get(at).map_or(0, |&it| rules.pieces(it)));
                Seat::MAX],
            scores: [0; Seat::MAX],
            left,
            tiles_left: left.iter().sum(),
            extras: Extras::new(rules),
        })
    }

    /// What equal totals come to.
    pub fn ties(&self) -> Ties {
        self.ties
    }

    /// Changes that. Equal totals share the win unless it is called.
    pub fn set_ties(&mut self, ties: Ties) {
        self.ties = ties;
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seats, in order of play.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.seats.into())
    }

    /// The player on turn.
    pub fn to_move(&self) -> Seat {
        self.to_move
    }

    /// The points paid so far, by seat.
    pub fn scores(&self) -> &[u16] {
        &self.scores[..self.seats.into()]
    }

    /// How many of a piece a player has in supply.
    pub fn supply(&self, seat: Seat, piece: Piece) -> u8 {
        self.supply[seat.index()][piece as usize]
    }

    /// How many tiles are neither laid nor discarded. At zero only a walk of the dragon can be left.
    pub fn tiles_left(&self) -> usize {
        self.tiles_left.into()
    }

    /// How many of one tile are neither laid nor discarded.
    pub fn left(&self, tile: Tile) -> u8 {
        self.left[tile.index()]
    }

    /// Whether `tile` could be the next one drawn: the river comes before the land, and a volcano
    /// before any dragon.
    #[inline]
    pub fn can_draw(&self, tile: Tile) -> bool {
        self.check_draw(tile).is_ok()
    }

    /// The tiles on the map, in the order they were laid.
    pub fn laid(&self) -> &[Laid] {
        &self.board.laid
    }

    /// The tile on a cell.
    pub fn at(&self, cell: Cell) -> Option<&Laid> {
        self.board.at(cell)
    }

    /// The pieces on the map.
    pub fn standing(&self) -> &[Standing] {
        &self.standing
    }

    /// The feature that a position on the map is part of.
    pub fn feature_at(&self, cell: Cell, position: Position) -> Option<FeatureId> {
        let laid = self.at(cell)?;
        let exists = position.index() < laid.tile.segments().len();
        exists.then(|| self.features.root(laid.segment(position.index())))
    }

    /// A feature of this state. Once finished, it has no followers.
    pub fn feature(&self, id: FeatureId) -> Feature {
        self.features[self.features.root(id)]
    }

    /// The finished cities that a field borders.
    pub fn fed_cities(&self, field: FeatureId) -> impl Iterator<Item = FeatureId> + use<> {
        let fed = self.features.cities(self.features.fed_cities(&self.feature(field)));
        fed.collect::<ArrayVec<_, { features::CITY_SEGMENTS }>>().into_iter()
    }

    #[inline]
    fn take_from_box(&mut self, tile: Tile) {
        self.left[tile.index()] -= 1;
        self.tiles_left -= 1;
    }
}

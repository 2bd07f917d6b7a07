//! A position of the base game that is set up by hand, and what can be impossible about one.

use super::State;
use crate::game::{
    Cell, Follower, IllegalMove, Kind, Piece, Placement, Position, Rotation, RuleSet, Rules, Seat,
    SeatsError, Side, Tile,
};

/// A position of the base game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The player on turn.
    pub to_move: Seat,
    /// The points paid so far: one figure for each seat.
    pub scores: Vec<u16>,
    /// The tiles that are out of the game.
    pub discarded: Vec<Tile>,
    /// The tiles on the map, in any order.
    pub tiles: Vec<SetTile>,
}

/// A tile of a [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetTile {
    /// Which tile.
    pub tile: Tile,
    /// Where it lies.
    pub cell: Cell,
    /// One of its [`Tile::rotations`].
    pub rotation: Rotation,
    /// Whose follower stands on it, and where.
    pub follower: Option<(Seat, Position)>,
}

/// Why no game could come to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message is the documentation")]
pub enum Impossible {
    #[error(transparent)]
    Seats(#[from] SeatsError),
    #[error("there is no seat {}: the seats count from 0, and each has a score", .0.index())]
    NoSuchSeat(Seat),
    #[error("a score is at most {}", Setup::MOST_POINTS)]
    Score,
    #[error("x and y are between -{0} and {0}", Setup::FARTHEST)]
    TooFar,
    #[error("the first tile, D, is not on the map")]
    NoFirstTile,
    #[error("the base game has {copies} of tile {}, and the position uses more", tile.id())]
    TooMany { tile: Tile, copies: u8 },
    #[error("two tiles lie at x {}, y {}", .0.x, .0.y)]
    CellTwice(Cell),
    #[error("the {} side of the tile at x {}, y {} does not match its neighbour", side.name(), cell.x, cell.y)]
    Mismatch { cell: Cell, side: Side },
    #[error("the tile at x {}, y {} is not joined to the first tile", .0.x, .0.y)]
    Detached(Cell),
    #[error("seat {} has more than 7 followers on the map", .0.index())]
    Followers(Seat),
    #[error("the tile at x {}, y {} has no such place for a follower", .0.x, .0.y)]
    NoSuchPosition(Cell),
    #[error("the follower at x {}, y {} stands on a finished {}, so it would have gone home", cell.x, cell.y, kind.name())]
    Finished { cell: Cell, kind: Kind },
    #[error(
        "the follower at x {}, y {} and one on the next tile share a {}, so neither could have come second",
        cell.x, cell.y, kind.name()
    )]
    Neighbours { cell: Cell, kind: Kind },
}

impl Impossible {
    /// The tile that is at fault, if one is.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::CellTwice(cell)
            | Self::Detached(cell)
            | Self::NoSuchPosition(cell)
            | Self::Mismatch { cell, .. }
            | Self::Finished { cell, .. }
            | Self::Neighbours { cell, .. } => Some(cell),
            _ => None,
        }
    }
}

impl Setup {
    /// The highest score that a player may have.
    pub const MOST_POINTS: u16 = 999;
    /// How far a tile may lie from the origin, along either axis.
    pub const FARTHEST: u16 = 999;

    /// The position of a base game. None if it has an expansion.
    pub fn of(state: &State) -> Option<Self> {
        if state.is_expanded() {
            return None;
        }
        let set = |laid: &super::Laid| {
            let follower = state
                .standing
                .iter()
                .find(|it| it.cell == laid.cell)
                .map(|it| (it.seat, it.position));
            SetTile { tile: laid.tile, cell: laid.cell, rotation: laid.rotation, follower }
        };
        let discarded = Tile::up_to_last_of(state.rules).flat_map(|tile| {
            let laid = state.laid().iter().filter(|it| it.tile == tile).count();
            std::iter::repeat_n(
                tile,
                usize::from(state.rules.copies(tile) - state.left(tile)) - laid,
            )
        });
        let (scores, tiles) = (state.scores().into(), state.laid().iter().map(set).collect());
        Some(Self { to_move: state.to_move, scores, discarded: discarded.collect(), tiles })
    }

    /// The state in which this position is to be played, or else the first thing that is wrong with it.
    pub fn state(&self, set: RuleSet) -> Result<State, Impossible> {
        let rules = Rules::new(set);
        self.check_counts(rules)?;
        let first = self
            .tiles
            .iter()
            .position(|it| it.tile == Tile::START)
            .ok_or(Impossible::NoFirstTile)?;
        let mut state = State::empty(rules, self.scores.len(), self.tiles[first].cell)?;
        let mut waiting = self.tiles.clone();
        while let Some(&SetTile { cell: far, .. }) = waiting.first() {
            let is_next = |it: &SetTile| {
                state.opening_at(it.cell).is_some()
                    && (it.tile == Tile::START || !state.laid().is_empty())
            };
            let SetTile { tile, cell, rotation, .. } =
                waiting.remove(waiting.iter().position(is_next).ok_or(Impossible::Detached(far))?);
            match state.board.opening(tile, Placement { cell, rotation }) {
                Ok(opening) => _ = state.lay(tile, rotation, opening),
                Err(IllegalMove::Mismatch { side, .. }) => {
                    return Err(Impossible::Mismatch { cell, side });
                }
                Err(_) => return Err(Impossible::Detached(cell)),
            }
        }
        for laid in state.laid().to_vec() {
            let Some((seat, position)) = self.at(laid.cell).and_then(|it| it.follower) else {
                continue;
            };
            self.check_follower(&state, laid.cell, seat, position)?;
            state.to_move = seat;
            state.place(laid, Follower { position, piece: Piece::Follower });
        }
        self.discarded.iter().for_each(|&tile| state.take_from_box(tile));
        state.scores[..self.scores.len()].copy_from_slice(&self.scores);
        state.to_move = self.to_move;
        Ok(state)
    }

    fn at(&self, cell: Cell) -> Option<&SetTile> {
        self.tiles.iter().find(|it| it.cell == cell)
    }

    fn check_counts(&self, rules: Rules) -> Result<(), Impossible> {
        let used = self.tiles.iter().map(|it| it.tile).chain(self.discarded.iter().copied());
        let is_spent = |&tile: &Tile| {
            used.clone().filter(|&it| it == tile).count() > rules.copies(tile).into()
        };
        let owners = self.tiles.iter().filter_map(|it| Some(it.follower?.0));
        let is_far =
            |it: &SetTile| it.cell.x.unsigned_abs().max(it.cell.y.unsigned_abs()) > Self::FARTHEST;
        let is_twice =
            |it: &&SetTile| self.tiles.iter().filter(|other| other.cell == it.cell).count() > 1;
        if let Some(tile) = Tile::all().find(is_spent) {
            Err(Impossible::TooMany { tile, copies: rules.copies(tile) })
        } else if let Some(seat) =
            owners.chain([self.to_move]).find(|it| it.index() >= self.scores.len())
        {
            Err(Impossible::NoSuchSeat(seat))
        } else if self.scores.iter().any(|&it| it > Self::MOST_POINTS) {
            Err(Impossible::Score)
        } else if self.tiles.iter().any(is_far) {
            Err(Impossible::TooFar)
        } else {
            self.tiles
                .iter()
                .find(is_twice)
                .map_or(Ok(()), |it| Err(Impossible::CellTwice(it.cell)))
        }
    }

    fn check_follower(
        &self,
        state: &State,
        cell: Cell,
        seat: Seat,
        position: Position,
    ) -> Result<(), Impossible> {
        let feature = state
            .feature(state.feature_at(cell, position).ok_or(Impossible::NoSuchPosition(cell))?);
        let kind = feature.kind();
        let touches_another = |side: Side| {
            let [ours, theirs] = [cell, cell.beside(side)].map(|it| self.at(it));
            let (ours, theirs, (_, other)) = (ours?, theirs?, theirs?.follower?);
            let (face, border) = (
                ours.tile.face(ours.rotation),
                theirs.tile.face(theirs.rotation).borders[side.opposite() as usize],
            );
            let meets = |along: usize| {
                let port = 3 * side as usize + along;
                face.ports >> port & 1 == 1
                    && face.segments[port] == position.0
                    && border.segments[along] == u16::from(other.0)
            };
            Some((0..3).any(meets))
        };
        if state.supply(seat, Piece::Follower) == 0 {
            Err(Impossible::Followers(seat))
        } else if feature.is_finished() {
            Err(Impossible::Finished { cell, kind })
        } else if Side::ALL.into_iter().any(|side| touches_another(side) == Some(true)) {
            Err(Impossible::Neighbours { cell, kind })
        } else {
            Ok(())
        }
    }
}

//! The turn event, read as anyone's program would read it.

use std::collections::BTreeMap;

use bastide::game::{Cell, Move, Placement, Record, RecordedMove, Rotation};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde::Deserialize;

use super::Event;

#[derive(Clone, Debug)]
pub struct Turn {
    pub event: Event,
    field: Field,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Field {
    pub game: String,
    pub record: Record,
    pub finished: bool,
    pub seat: Option<usize>,
    pub tile: Option<String>,
    pub tiles_left: usize,
    pub spots: Vec<Spot>,
    pub scores: Vec<u16>,
    pub supply: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Spot {
    pub spot: usize,
    pub x: i16,
    pub y: i16,
    pub rotations: BTreeMap<char, i64>,
}

/// A legal move.
pub struct Choice {
    /// Such as `9b road e`.
    pub typed: String,
    pub recorded: RecordedMove,
    pub spot: usize,
    pub chosen: Move,
}

impl std::ops::Deref for Turn {
    type Target = Field;

    fn deref(&self) -> &Field {
        &self.field
    }
}

/// Two pictures are equal if they show the same turn.
impl PartialEq for Turn {
    fn eq(&self, other: &Self) -> bool {
        self.field == other.field
    }
}

impl Turn {
    pub const FIELD: &str = "bastide.turn";

    /// Reads a turn event, and checks what holds for them all.
    pub fn new(event: Event) -> Self {
        let field: Field = serde_json::from_value(event.content[Self::FIELD].clone()).unwrap();
        let game = field.record.replay().unwrap();
        assert!(event.is_picture());
        assert_eq!(field.finished, field.seat.is_none());
        assert_eq!(field.finished || field.record.pending.is_some(), field.spots.is_empty());
        if !field.finished {
            let mut drawn = game.record(field.record.players.clone());
            drawn.ties = field.record.ties;
            assert_eq!(drawn, field.record, "a tile is shown");
            let tile = game.hand().or(game.turn_under_way().map(|turn| turn.tile));
            assert_eq!(field.tile.as_deref(), tile.map(|tile| tile.id()));
            assert_eq!(field.seat, Some(game.state().decider().index()));
            assert_eq!(field.scores, game.state().scores());
        }
        Self { event, field }
    }

    pub fn moves(&self) -> usize {
        self.record.moves.len()
    }

    /// The name of the player on turn, as the record has it.
    pub fn player(&self) -> &str {
        &self.record.players[self.seat.expect("the game is over")]
    }

    /// A move at random, but always the same one for this turn.
    pub fn choice(&self) -> Choice {
        let rng = &mut StdRng::seed_from_u64(self.moves() as u64);
        let game = self.record.replay().unwrap();
        let (tile, spot) = (game.hand().unwrap(), self.spots.choose(rng).unwrap());
        let (letter, &degrees) = spot.rotations.iter().choose(rng).unwrap();
        let rotation = Rotation::from_degrees(degrees).unwrap();
        let placement = Placement { cell: Cell::new(spot.x, spot.y), rotation };
        let follower = game.state().followers(tile, placement).choose(rng);
        let follower = follower.filter(|_| rng.random_bool(0.6));
        let recorded = RecordedMove::new(tile, Move { placement, follower });
        let place = recorded.follower.as_deref().unwrap_or("none").replace(':', " ");
        let piece = recorded.piece.as_deref().unwrap_or_default();
        let typed = format!("{}{letter} {place} {piece}", spot.spot).trim().to_lowercase();
        Choice { typed, recorded, spot: spot.spot, chosen: Move { placement, follower } }
    }

    /// Checks that this turn comes of `before` and its [`choice`](Self::choice).
    pub fn assert_follows(&self, before: &Self) {
        assert_eq!(self.game, before.game);
        assert!(self.moves() > before.moves(), "{} was not played", before.choice().typed);
        assert_eq!(self.record.moves[..before.moves()], before.record.moves);
        assert_eq!(self.record.moves[before.moves()], before.choice().recorded);
        assert!(self.record.deck.starts_with(&before.record.deck));
    }
}

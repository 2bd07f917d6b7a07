//! The main reason for a move.

use crate::game::{Event, Kind, Move, Piece, State, Tile};

/// The main thing that a move does for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Why {
    /// It finishes a feature that pays them.
    Finishes {
        /// The kind of the feature that pays most.
        kind: Kind,
        /// All that the move pays them.
        points: u16,
    },
    /// It finishes a city and takes its goods.
    Trades {
        /// How many.
        goods: u8,
    },
    /// Their builder earns them another turn.
    ExtraTurn,
    /// It moves in on another player's feature.
    Joins(Kind),
    /// It makes another player's feature harder to finish.
    Blocks(Kind),
    /// It puts a follower on a road, city or monastery.
    Claims(Kind),
    /// It puts a farmer on a field.
    Farms {
        /// The finished cities that the field borders.
        cities: u8,
    },
    /// It adds to a feature that they hold.
    Grows(Kind),
    /// It puts their builder or pig to work.
    Helper(Piece),
    /// It does none of these.
    Quiet,
}

/// The main reason for a move by the player on turn. An illegal move is [`Why::Quiet`].
pub fn explain(state: &State, tile: Tile, chosen: Move) -> Why {
    let (seat, mut after) = (state.to_move(), *state);
    let mut paid = Vec::new();
    let played = after.play(tile, chosen, |event| match event {
        Event::Scored(award) if award.to.contains(seat) => paid.push(award),
        _ => (),
    });
    if played.is_err() {
        return Why::Quiet;
    }
    if let Some(kind) = paid.iter().max_by_key(|it| it.points).and_then(|it| it.reason.kind()) {
        return Why::Finishes { kind, points: paid.iter().map(|it| it.points).sum() };
    }
    let Some(follower) = chosen.follower else { return Why::Quiet };
    let feature = after.feature_at(chosen.placement.cell, follower.position);
    match (follower.piece, tile.segments()[follower.position.index()].kind, feature) {
        (Piece::Builder | Piece::Pig, ..) => Why::Helper(follower.piece),
        (_, Kind::Field, Some(field)) => {
            Why::Farms { cities: after.fed_cities(field).count() as u8 }
        }
        (_, kind, _) => Why::Claims(kind),
    }
}

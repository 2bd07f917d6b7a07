//! What a record says of a game beyond its moves: the colours, the end, and who dropped out.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::replay::named;
use super::{Record, RecordError};
use crate::game::{Colour, Forfeit, ForfeitCause, Ties};

pub(crate) fn cause<'de, D: Deserializer<'de>>(from: D) -> Result<ForfeitCause, D::Error> {
    let name = String::deserialize(from)?;
    named("cause", ForfeitCause::ALL, ForfeitCause::name, &name).map_err(Error::custom)
}

pub(super) fn ties<'de, D: Deserializer<'de>>(from: D) -> Result<Ties, D::Error> {
    let name = |ties: Ties| if ties.is_shared() { "shared" } else { "starter_loses" };
    let typed = String::deserialize(from)?.trim().replace(['-', ' '], "_");
    named("rule for ties", &[Ties::StarterLoses, Ties::Shared], name, &typed).map_err(Error::custom)
}

pub(super) fn colours<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Colour>, D::Error> {
    let colour = |name: &String| named("colour", Colour::ALL, Colour::name, name);
    let names = Vec::<String>::deserialize(from)?;
    names.iter().map(colour).collect::<Result<_, _>>().map_err(Error::custom)
}

impl Record {
    /// The game as it stood after its first `moves` moves, before it ended or anyone dropped out later.
    pub fn truncate(&mut self, moves: usize) {
        self.pending = None;
        if moves < self.moves.len() {
            self.moves.truncate(moves);
            self.times.truncate(moves);
            self.forfeits.retain(|forfeit| forfeit.after <= moves);
            self.ended = None;
        }
    }

    pub(super) fn check_outcome(&self) -> Result<(), RecordError> {
        let (players, moves) = (self.players.len(), self.moves.len());
        if !self.colours.is_empty() && self.colours.len() != players {
            return Err(RecordError::Colours { colours: self.colours.len(), players });
        } else if let Some(colour) = repeated(self.colours.iter().copied()) {
            return Err(RecordError::ColourTwice(colour));
        } else if let Some(seat) = repeated(self.forfeits.iter().map(|it| it.seat)) {
            return Err(RecordError::ForfeitTwice(seat));
        }
        for &Forfeit { seat, after, .. } in &self.forfeits {
            if seat.index() >= players {
                return Err(RecordError::ForfeitSeat { seat, players });
            } else if after > moves {
                return Err(RecordError::ForfeitLate { after, moves });
            }
        }
        match &self.ended {
            Some(time) if time.trim().parse::<jiff::Timestamp>().is_err() => {
                Err(RecordError::Ended(time.clone()))
            }
            _ => Ok(()),
        }
    }
}

fn repeated<T: Copy + Ord>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let mut seen = std::collections::BTreeSet::new();
    items.find(|&item| !seen.insert(item))
}

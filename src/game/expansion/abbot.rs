//! The Abbot: a piece for monasteries and gardens alone, which its owner may call home early.

use super::PlacedTile;
use crate::game::{Award, Event, IllegalMove, Kind, Piece, Reason, Segment, State, Tile};

/// How many of a tile the box holds once each twin with a garden has taken its place.
pub(crate) fn copies(tile: Tile, printed: impl Fn(Tile) -> u8) -> u8 {
    match tile.twin_of() {
        Some(original) => printed(original).min(1),
        None => {
            printed(tile).saturating_sub(Tile::all().any(|it| it.twin_of() == Some(tile)).into())
        }
    }
}

pub(super) fn check_place(piece: Piece, segment: Segment) -> Result<(), IllegalMove> {
    match (piece == Piece::Abbot, segment.kind) {
        (false, Kind::Garden) => Err(IllegalMove::GardenNeedsAbbot),
        (false, _) | (true, Kind::Monastery | Kind::Garden) => Ok(()),
        (true, kind) => Err(IllegalMove::WrongFeature { piece, kind }),
    }
}

/// Opens the tile's monastery to the abbot, and closes it to the others if it is a garden.
pub(super) fn offer(tile: Tile, offered: &mut [u8; 8]) {
    if let Some(position) = tile.monastery() {
        if tile.segments()[position.index()].kind == Kind::Garden {
            *offered = offered.map(|positions| positions & !(1 << position.0));
        }
        offered[Piece::Abbot as usize] = 1 << position.0;
    }
}

impl State {
    pub(super) fn check_recall(&self, fit: PlacedTile) -> Result<(), IllegalMove> {
        if self.rules().pieces(Piece::Abbot) == 0 {
            return Err(IllegalMove::NotInPlay(Piece::Abbot));
        }
        let abbot = self.find(self.to_move(), Piece::Abbot).ok_or(IllegalMove::NoAbbotToRecall)?;
        if self.would_become(fit, abbot.cell, abbot.feature).is_finished() {
            return Err(IllegalMove::AbbotSurrounded);
        }
        Ok(())
    }

    pub(super) fn recall(&mut self, sink: &mut impl FnMut(Event)) {
        let abbot = self.find(self.to_move(), Piece::Abbot).expect("the recall was checked");
        let (id, feature) = self.whole(abbot.feature);
        let reason =
            Reason::Recalled { tiles: feature.tiles(), garden: feature.kind() == Kind::Garden };
        self.pay(Award::new(abbot.seat.into(), reason, Some(id)), sink);
        self.send_home(|_, piece| *piece == abbot, |_| ());
    }
}

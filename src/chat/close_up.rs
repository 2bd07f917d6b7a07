//! The close-up of a spot, and the caption that names its squares.

use super::errands::errands;
use super::{Voice, answer, vocabulary};
use crate::game::{
    Follower, IllegalMove, Kind, Move, Piece, Placement, Position, Rotation, Site, State, Tile,
};
use crate::picture::Subject;
use crate::post::Post;
use crate::table::{Sitting, Topic};
use crate::words::{Line, say};

impl Voice<'_> {
    pub(super) fn close_up(
        &self,
        spot: usize,
        rotation: Option<Rotation>,
        unclear: bool,
    ) -> Option<Post> {
        let (language, sitting) = (self.language, self.table.sitting()?);
        let (state, (seat, tile)) = (sitting.game().state(), sitting.turn()?);
        let found = state.spots(tile).into_iter().nth(spot - 1)?;
        let shown = found.rotations().iter().filter(|&&it| rotation.is_none_or(|only| only == it));
        let mut lines = vec![say!(language, "close-up", spot = spot, unclear = unclear)];
        let mut pieces = Vec::new();
        for &rotation in shown {
            let at = Placement { cell: found.cell, rotation };
            let squares = tile.positions().filter_map(|(it, _)| self.square(sitting, tile, at, it));
            let nobody = say!(language, "square-none", square = label(rotation, 0));
            let offer = |errand| self.offer(state, tile, at, errand);
            let errands = errands(state, tile, at).into_iter().filter_map(offer);
            lines.push(Line::join(squares.chain([nobody]).chain(errands), " · "));
            pieces.extend(state.followers(tile, at).map(|follower| follower.piece));
        }
        if pieces.contains(&Piece::Follower) {
            lines.extend(pieces.contains(&Piece::Big).then(|| say!(language, "close-up-big")));
            lines.extend(pieces.contains(&Piece::Abbot).then(|| say!(language, "close-up-abbot")));
        } else if [Piece::Follower, Piece::Big].iter().all(|&it| state.supply(seat, it) == 0) {
            lines.push(say!(language, "close-up-spent"));
        }
        let no_follower = say!(language, "no-follower").plain();
        let scene = self.scene(
            sitting,
            say!(language, "title-close-up", spot = spot),
            self.tiles_left(sitting),
            Subject::CloseUp { spot, rotation, no_follower },
        );
        let topic = Some(Topic::CloseUp(self.table.stamp()));
        Some(Post { attachment: Some(scene.into()), topic, answers_a_move: true, ..answer(lines) })
    }

    fn square(
        &self,
        sitting: &Sitting,
        tile: Tile,
        at: Placement,
        position: Position,
    ) -> Option<Line> {
        let state = sitting.game().state();
        let check = |piece| {
            state.check(tile, Move { placement: at, follower: Some(Follower { position, piece }) })
        };
        let feature = self.describe(state, tile, at, position)?;
        let square = label(at.rotation, position.index() + 1);
        match (Piece::ALL.iter().find(|&&piece| check(piece).is_ok()), check(Piece::Follower)) {
            (Some(&piece), _) => {
                let word = vocabulary::first_word(self.language, piece.name());
                let word = (piece != Piece::Follower).then(|| Line::text(&word));
                let square = Line::join([square].into_iter().chain(word), " ");
                Some(say!(self.language, "square-free", square = square, feature = feature))
            }
            (None, Err(IllegalMove::Occupied { kind, by })) => {
                let names = self.seats(sitting, by.iter());
                Some(say!(self.language, "square-taken", kind = kind.name(), names = names))
            }
            (None, _) => None,
        }
    }

    /// The feature that a position would be part of: "field, 2 finished cities".
    pub fn describe(
        &self,
        state: &State,
        tile: Tile,
        at: Placement,
        position: Position,
    ) -> Option<Line> {
        self.describe_site(state, tile, at, Site { cell: at.cell, position })
    }

    /// The same for a position of any tile, once this one is laid.
    pub(super) fn describe_site(
        &self,
        state: &State,
        tile: Tile,
        at: Placement,
        site: Site,
    ) -> Option<Line> {
        let mut after = *state;
        after.act(Some(tile), Move { placement: at, follower: None }.into(), |_| {}).ok()?;
        let id = after.feature_at(site.cell, site.position)?;
        let feature = after.feature(id);
        let (kind, tiles, finished) = (feature.kind(), feature.tiles(), feature.is_finished());
        Some(if kind == Kind::Field {
            say!(self.language, "about-field", cities = after.fed_cities(id).count())
        } else {
            say!(
                self.language,
                "about-feature",
                kind = if feature.is_garden() { "garden" } else { kind.name() },
                tiles = tiles,
                finished = finished
            )
        })
    }
}

fn label(rotation: Rotation, square: usize) -> Line {
    Line::text(&format!("{}{square}", rotation.letter()))
}

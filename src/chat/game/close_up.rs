//! The close-up of a spot, and the caption that names its squares.

use super::special_actions::specials;
use crate::chat::describe::Squares;
use crate::chat::parse::vocabulary;
use crate::chat::{Voice, answer};
use crate::game::{
    Follower, IllegalMove, Kind, Move, Piece, Placement, Position, Rotation, Site, State, Tile,
};
use crate::picture::Subject;
use crate::post::Post;
use crate::table::Topic;
use crate::words::{Line, say};

impl Voice<'_> {
    pub(in crate::chat) fn close_up(
        &self,
        spot: usize,
        rotation: Option<Rotation>,
        unclear: bool,
    ) -> Option<Post> {
        let (language, table_game) = (self.language, self.table.table_game()?);
        let (state, (seat, tile)) = (table_game.game().state(), table_game.turn()?);
        let found = state.spots(tile).into_iter().nth(spot - 1)?;
        let shown = found.rotations().iter().filter(|&&it| rotation.is_none_or(|only| only == it));
        let mut lines = vec![say!(language, "close-up", spot = spot, unclear = unclear)];
        let mut pieces = Vec::new();
        for &rotation in shown {
            let at = Placement { cell: found.cell, rotation };
            let Squares { names, pays } = self.describer(table_game, Some(seat)).squares(tile, at);
            let letter = Line::text(&rotation.letter().to_string());
            let what = (!pays.is_empty()).then(|| Line::join(pays, "; "));
            lines.extend(
                what.map(|what| say!(language, "close-up-pays", letter = letter, what = what)),
            );
            let squares = tile.positions().zip(names);
            let squares =
                squares.filter_map(|((it, _), name)| self.square(state, tile, at, it, name));
            let nobody = say!(language, "square-none", square = label(rotation, 0));
            let offer = |special| self.offer(state, tile, at, special);
            let specials = specials(state, tile, at).into_iter().filter_map(offer);
            lines.extend(squares.chain([nobody]).chain(specials));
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
            table_game,
            say!(language, "title-close-up", spot = spot),
            // Some clients show no caption.
            if unclear { say!(language, "subtitle-unclear") } else { self.tiles_left(table_game) },
            Subject::CloseUp { spot, rotation, no_follower },
        );
        let topic = Some(Topic::CloseUp(self.table.turn_id()));
        Some(Post { attachment: Some(scene.into()), topic, answers_a_move: true, ..answer(lines) })
    }

    /// None if no piece may stand there, and nobody else does.
    fn square(
        &self,
        state: &State,
        tile: Tile,
        at: Placement,
        position: Position,
        feature: Line,
    ) -> Option<Line> {
        let check = |piece| {
            state.check(tile, Move { placement: at, follower: Some(Follower { position, piece }) })
        };
        let square = label(at.rotation, position.index() + 1);
        match (Piece::ALL.iter().find(|&&piece| check(piece).is_ok()), check(Piece::Follower)) {
            (Some(&piece), _) => {
                let word = vocabulary::first_word(self.language, piece.name());
                let word = (piece != Piece::Follower).then(|| Line::text(&word));
                let square = Line::join([square].into_iter().chain(word), " ");
                Some(say!(self.language, "square-free", square = square, feature = feature))
            }
            (None, Err(IllegalMove::Occupied { .. })) => {
                Some(say!(self.language, "square-taken", feature = feature))
            }
            (None, _) => None,
        }
    }

    /// The feature of a position of any tile, once this one is laid: "field, 2 finished cities".
    pub(in crate::chat) fn describe_site(
        &self,
        state: &State,
        tile: Tile,
        at: Placement,
        site: Site,
    ) -> Option<Line> {
        let mut after = *state;
        after.play(Some(tile), Move { placement: at, follower: None }, |_| {}).ok()?;
        let id = after.feature_at(site.cell, site.position)?;
        let feature = after.feature(id);
        let (kind, tiles, finished) = (feature.kind(), feature.tiles(), feature.is_finished());
        Some(if kind == Kind::Field && !self.table.has_aids() {
            say!(self.language, "said-kind", kind = kind.name())
        } else if kind == Kind::Field {
            say!(self.language, "about-field", cities = after.fed_cities(id).count())
        } else {
            say!(
                self.language,
                "about-feature",
                kind = kind.name(),
                tiles = tiles,
                finished = finished
            )
        })
    }
}

fn label(rotation: Rotation, square: usize) -> Line {
    Line::text(&format!("{}{square}", rotation.letter()))
}

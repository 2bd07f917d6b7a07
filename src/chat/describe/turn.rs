//! All that a turn's picture shows: what was played, the score, and the decision to make.

use super::Describer;
use super::tiles::{self, part, place};
use crate::game::{Game, Piece, Placement, Seat, Site, Standing, TileAction, Turn, Walk};
use crate::words::{Line, say};

impl Describer<'_> {
    /// For whoever is to decide. `game` is the one whose state this describes.
    pub fn turn(&self, game: &Game, tiles_to_come: usize) -> Vec<Line> {
        let (turns, seat) = (game.turns(), self.state.decider());
        let since = turns.iter().rposition(|turn| turn.seat == seat).map_or(0, |last| last + 1);
        let others =
            turns[since..].iter().chain(game.turn_under_way().filter(|it| it.seat != seat));
        let mut lines: Vec<Line> = others.map(|turn| self.played(turn)).collect();
        if let [first] = self.state.laid() {
            let tile = tiles::tile(self.language, first.tile, first.rotation);
            lines.push(say!(self.language, "said-first-tile", tile = tile));
        }
        lines.push(self.standing(tiles_to_come));
        lines.extend(self.decision(game));
        lines
    }

    /// The spots of the tile in hand, or the pieces that the dragon could reach.
    pub fn decision(&self, game: &Game) -> Vec<Line> {
        let mut lines = self.figures();
        lines.extend(self.state.walk().into_iter().flat_map(|walk| self.within_reach(walk)));
        lines.extend(game.hand().into_iter().flat_map(|tile| self.spots(tile)));
        lines
    }

    /// Where a move's tile went, how it lies, and where its piece stands.
    pub fn played(&self, turn: &Turn) -> Line {
        let (language, Placement { cell, rotation }) = (self.language, turn.play.placement);
        let tile = tiles::tile(language, turn.tile, rotation);
        let (name, at) = (self.name(turn.seat), place(language, cell));
        let site = turn.play.tile_action.and_then(|tile_action| match tile_action {
            TileAction::Place(it) => Some(part(language, turn.tile, rotation, it.position)),
            TileAction::Portal(cell, it) => self.site(Site { cell, position: it.position }),
            TileAction::Recall | TileAction::Fairy(_) | TileAction::Princess(_) => None,
        });
        let piece = site.map(|site| say!(language, "said-piece-on", site = site));
        let laid = say!(language, "said-played", name = name, place = at, tile = tile);
        Line::join([laid].into_iter().chain(piece), " ")
    }

    /// "city north, 2 north 1 east".
    fn site(&self, Site { cell, position }: Site) -> Option<Line> {
        let (language, laid) = (self.language, self.state.at(cell)?);
        Some(Line::join(
            [part(language, laid.tile, laid.rotation, position), place(language, cell)],
            ", ",
        ))
    }

    fn standing(&self, tiles_to_come: usize) -> Line {
        let (language, state, decider) = (self.language, self.state, self.state.decider());
        let score = |seat: Seat| {
            let points = Line::text(&state.scores()[seat.index()].to_string());
            Line::join([Line::text(&self.names[seat.index()]), points], " ")
        };
        let others =
            Piece::ALL.iter().filter(|&&it| it != Piece::Follower && state.supply(decider, it) > 0);
        let followers =
            say!(language, "said-followers", count = state.supply(decider, Piece::Follower));
        let others = others.map(|piece| say!(language, "a-piece", piece = piece.name()));
        say!(
            language,
            "said-standing",
            scores = Line::join(state.seats().map(score), ", "),
            pieces = language.all_of([followers].into_iter().chain(others)),
            left = say!(language, "tiles-left", count = tiles_to_come),
        )
    }

    /// Where the dragon and the fairy are.
    pub(super) fn figures(&self) -> Vec<Line> {
        let figures =
            [("dragon", self.state.dragon()), ("fairy", self.state.fairy().map(|it| it.site.cell))];
        let line = |(figure, cell): (&str, _)| {
            Some(say!(
                self.language,
                "said-figure",
                figure = figure,
                place = place(self.language, cell?)
            ))
        };
        figures.into_iter().filter_map(line).collect()
    }

    /// The call for a step says what the next would eat. These are for the steps after it.
    fn within_reach(&self, walk: &Walk) -> Vec<Line> {
        let language = self.language;
        let is_near = |it: &&Standing| it.cell.distance(walk.head()) <= walk.steps_left();
        let line = |it: &Standing| {
            let (piece, name) =
                (say!(language, "a-piece", piece = it.piece.name()), self.name(it.seat));
            say!(
                language,
                "said-in-reach",
                piece = piece,
                name = name,
                place = place(language, it.cell)
            )
        };
        self.state.standing().iter().filter(is_near).map(line).collect()
    }
}

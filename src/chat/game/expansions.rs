//! What a turn's story says of the abbot, the dragon, the fairy, the princess and portals.

use crate::chat::Voice;
use crate::game::{Event, Mark, Piece, Side, Site, Standing, TileAction, Turn};
use crate::table::TableGame;
use crate::words::{Line, say};

impl Voice<'_> {
    /// What `name` played, unless it was one of the older pieces on the tile, or nothing.
    pub(in crate::chat) fn tile_action(
        &self,
        table_game: &TableGame,
        turn: &Turn,
        name: Line,
    ) -> Option<Line> {
        let language = self.language;
        let on = |Site { cell, position }| {
            let segment =
                table_game.game().state().at(cell)?.tile.segments().get(position.index())?;
            Some(say!(language, "on-feature", kind = segment.kind.name()))
        };
        let (id, site, piece) = match turn.play.tile_action? {
            TileAction::Place(follower) if follower.piece != Piece::Abbot => return None,
            TileAction::Recall => return Some(say!(language, "played-recall", name = name)),
            TileAction::Princess(_) => return Some(say!(language, "played-princess", name = name)),
            TileAction::Place(it) => (
                "played-abbot",
                Site { cell: turn.play.placement.cell, position: it.position },
                it.piece,
            ),
            TileAction::Fairy(site) => ("played-fairy", site, Piece::Follower),
            TileAction::Portal(cell, it) => {
                ("played-portal", Site { cell, position: it.position }, it.piece)
            }
        };
        Some(say!(language, id, name = name, place = on(site)?, piece = self.a_piece(piece)))
    }

    pub(in crate::chat) fn volcano(&self, turn: &Turn) -> Option<Line> {
        (turn.tile.mark() == Some(Mark::Volcano)).then(|| say!(self.language, "volcano"))
    }

    /// Where the dragon went, and whom it or the princess sent home.
    pub fn havoc(&self, table_game: &TableGame, steps: &[Side], events: &[Event]) -> Vec<Line> {
        let language = self.language;
        let lost = |id: &str, event: fn(Standing) -> Event| {
            let lost = |it: &Event| it.sent_home().filter(|&piece| event(piece) == *it);
            let pieces: Vec<Standing> = events.iter().filter_map(lost).collect();
            (!pieces.is_empty())
                .then(|| say!(language, id, pieces = self.pieces(table_game, &pieces)))
        };
        let walked = steps.iter().map(|side| say!(language, "dragon-step", side = side.name()));
        let lines = [
            lost("banished", Event::Banished),
            (!steps.is_empty())
                .then(|| say!(language, "dragon-walked", steps = Line::join(walked, ", "))),
            lost("eaten", Event::Eaten),
            lost("stranded", Event::Stranded),
        ];
        lines.into_iter().flatten().collect()
    }

    /// "a follower of Ada and the pig of Bo".
    pub fn pieces(&self, table_game: &TableGame, pieces: &[Standing]) -> Line {
        self.language.all_of(pieces.iter().map(|it| {
            let (piece, name) = (self.a_piece(it.piece), self.seat(table_game, it.seat));
            say!(self.language, "piece-of", piece = piece, name = name)
        }))
    }

    fn a_piece(&self, piece: Piece) -> Line {
        say!(self.language, "a-piece", piece = piece.name())
    }
}

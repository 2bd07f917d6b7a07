//! The computer's advice during a game, and its reasons.

use crate::chat::Voice;
use crate::computer::{self, Why};
use crate::game::Action;
use crate::post::Post;
use crate::words::{Line, say};

impl Voice<'_> {
    pub(in crate::chat) fn hint(&self, chosen: Action) -> Option<Post> {
        let table_game = self.table.table_game()?;
        let (seat, game) = (table_game.decider()?, table_game.game());
        let why = self.why(computer::explain(game.state(), game.hand(), chosen));
        let (name, words) = (self.seat(table_game, seat), self.spell(table_game, chosen)?);
        let lines = vec![say!(self.language, "hint", name = name, words = words, why = why)];
        Some(Post { lines, ..Post::default() })
    }

    pub fn why(&self, why: Why) -> Line {
        let language = self.language;
        match why {
            Why::Finishes { kind, points } => {
                say!(language, "why-finishes", kind = kind.name(), points = points)
            }
            Why::Trades { goods } => say!(language, "why-trades", count = goods),
            Why::ExtraTurn => say!(language, "why-extra-turn"),
            Why::Joins(kind) => say!(language, "why-joins", kind = kind.name()),
            Why::Blocks(kind) => say!(language, "why-blocks", kind = kind.name()),
            Why::Claims(kind) => say!(language, "why-claims", kind = kind.name()),
            Why::Grows(kind) => say!(language, "why-grows", kind = kind.name()),
            Why::Farms { cities } => say!(language, "why-farms", cities = cities),
            Why::Helper(piece) => say!(language, "why-helper", piece = piece.name()),
            Why::Recalls { points } => say!(language, "why-recalls", points = points),
            Why::Fairy => say!(language, "why-fairy"),
            Why::Banishes { own } => say!(language, "why-banishes", own = own),
            Why::Takes(title) => say!(language, "why-takes", title = title.name()),
            Why::Eats { own } => say!(language, "why-eats", own = own),
            Why::Steers { at_rival } => say!(language, "why-steers", rival = at_rival),
            Why::Quiet => say!(language, "why-quiet"),
        }
    }
}

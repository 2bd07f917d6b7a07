//! What people may look up: the score, the tiles, the fields, and the record.

use super::scoring::final_awards;
use crate::chat::{Voice, answer};
use crate::game::Kind;
use crate::picture::Subject;
use crate::post::{Attachment, Post};
use crate::words::{Line, say};

impl Voice<'_> {
    pub fn score(&self) -> Option<Vec<Line>> {
        let table_game = self.table.table_game()?;
        let heading = say!(self.language, "score-heading", over = table_game.is_over());
        let reason = self.unseen_reason(table_game).filter(|_| table_game.is_over());
        Some([heading].into_iter().chain(self.count(table_game, true)).chain(reason).collect())
    }

    pub(in crate::chat) fn tiles(&self) -> Option<Post> {
        let (language, table_game) = (self.language, self.table.table_game()?);
        let (state, left) = (table_game.game().state(), self.tiles_left(table_game));
        let holes = if table_game.is_over() { 0 } else { state.dead_cells().count() };
        let lines = vec![say!(language, "tiles", left = left.clone(), holes = holes)];
        let scene = self.scene(table_game, say!(language, "title-tiles"), left, Subject::Tiles);
        Some(Post { attachment: Some(scene.into()), ..answer(lines) })
    }

    pub(in crate::chat) fn fields(&self) -> Option<Post> {
        let (language, table_game) = (self.language, self.table.table_game()?);
        let state = table_game.game().state();
        let mut awards = final_awards(table_game);
        awards.retain(|award| award.reason.kind() == Some(Kind::Field));
        let mut lines = vec![say!(language, "fields-heading", any = !awards.is_empty())];
        for seat in state.seats() {
            let items = self.items(seat, &awards);
            if !items.is_empty() {
                lines.push(self.seat(table_game, seat));
                lines.extend(items);
            }
        }
        let (title, rules) = (say!(language, "title-fields"), self.rules_name(state.rules()));
        Some(Post {
            attachment: Some(self.scene(table_game, title, rules, Subject::Fields).into()),
            ..answer(lines)
        })
    }

    pub(in crate::chat) fn record(&self) -> Option<Post> {
        let table_game = self.table.table_game()?;
        let name = format!("bastide-{}.json", table_game.id().chars().take(8).collect::<String>());
        let text = serde_json::to_string(&table_game.whole_record()).ok()?;
        let lines = vec![say!(self.language, "record", moves = table_game.game().turns().len())];
        Some(Post { attachment: Some(Attachment::File { name, text }), ..answer(lines) })
    }
}

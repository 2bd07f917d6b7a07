//! What people may look up: the score, the tiles, the fields, and the record.

use super::scoring::final_awards;
use super::{Voice, answer};
use crate::game::Kind;
use crate::picture::Subject;
use crate::post::{Attachment, Post};
use crate::words::{Line, say};

impl Voice<'_> {
    pub fn score(&self) -> Option<Vec<Line>> {
        let sitting = self.table.sitting()?;
        let heading = say!(self.language, "score-heading", over = sitting.is_over());
        let reason = self.unseen_reason(sitting).filter(|_| sitting.is_over());
        Some([heading].into_iter().chain(self.count(sitting, true)).chain(reason).collect())
    }

    pub(super) fn tiles(&self) -> Option<Post> {
        let (language, sitting) = (self.language, self.table.sitting()?);
        let (state, left) = (sitting.game().state(), self.tiles_left(sitting));
        let holes = if sitting.is_over() { 0 } else { state.dead_cells().count() };
        let lines = vec![say!(language, "tiles", left = left.clone(), holes = holes)];
        let scene = self.scene(sitting, say!(language, "title-tiles"), left, Subject::Tiles);
        Some(Post { attachment: Some(scene.into()), ..answer(lines) })
    }

    pub(super) fn fields(&self) -> Option<Post> {
        let (language, sitting) = (self.language, self.table.sitting()?);
        let state = sitting.game().state();
        let mut awards = final_awards(sitting);
        awards.retain(|award| award.reason.kind() == Some(Kind::Field));
        let mut lines = vec![say!(language, "fields-heading", any = !awards.is_empty())];
        for seat in state.seats() {
            let items = self.items(seat, &awards);
            if !items.is_empty() {
                lines.push(self.seat(sitting, seat));
                lines.extend(items);
            }
        }
        let (title, rules) = (say!(language, "title-fields"), self.rules_name(state.rules()));
        Some(Post {
            attachment: Some(self.scene(sitting, title, rules, Subject::Fields).into()),
            ..answer(lines)
        })
    }

    pub(super) fn record(&self) -> Option<Post> {
        let sitting = self.table.sitting()?;
        let name = format!("bastide-{}.json", sitting.id().chars().take(8).collect::<String>());
        let text = serde_json::to_string(&sitting.whole_record()).ok()?;
        let lines = vec![say!(self.language, "record", moves = sitting.game().turns().len())];
        Some(Post { attachment: Some(Attachment::File { name, text }), ..answer(lines) })
    }
}

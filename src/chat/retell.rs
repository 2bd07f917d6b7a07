//! A whole game told at once, for `bastide replay`.

use super::Voice;
use crate::picture::Scene;
use crate::words::Line;

impl Voice<'_> {
    /// The rules, every move by its number, and the score; and the board as it then stands.
    pub fn retell(&self) -> Option<(String, Scene)> {
        let sitting = self.table.sitting()?;
        let moves = sitting.movers().len();
        let mut lines: Vec<String> = self.in_force().iter().map(Line::plain).collect();
        for index in 0..moves {
            let story: Vec<String> = self.story(sitting, index).iter().map(Line::plain).collect();
            lines.push(format!("{:3}. {}", index + 1, story.join("\n       ")));
        }
        lines.push(String::new());
        lines.extend(self.score()?.iter().map(Line::plain));
        let scene = if sitting.is_over() {
            self.last_scene(sitting)
        } else {
            self.turn_scene(sitting, moves.saturating_sub(1), true)
        };
        Some((lines.join("\n"), scene))
    }
}

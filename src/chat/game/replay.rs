//! A whole game told at once, for `bastide replay`.

use crate::chat::{Voice, study};
use crate::game::Game;
use crate::picture::Scene;
use crate::words::{Line, say};

impl Voice<'_> {
    /// The rules, every move by its number, and the score; and the board as it then stands.
    pub fn retell(&self) -> Option<(String, Scene)> {
        let table_game = self.table.table_game()?;
        let moves = table_game.movers().len();
        let mut lines: Vec<String> = self.in_force().iter().map(Line::plain).collect();
        for index in 0..moves {
            let mut story: Vec<String> =
                self.story(table_game, index).iter().map(Line::plain).collect();
            story.insert(1, self.tile_and_spot(table_game.game(), index)?.plain());
            lines.push(format!("{:3}. {}", index + 1, story.join("\n       ")));
        }
        lines.push(String::new());
        lines.extend(self.score()?.iter().map(Line::plain));
        let scene = if table_game.is_over() {
            self.last_scene(table_game)
        } else {
            self.turn_scene(table_game, moves.saturating_sub(1), true)
        };
        Some((lines.join("\n"), scene))
    }

    fn tile_and_spot(&self, game: &Game, index: usize) -> Option<Line> {
        let turn = game.turns().get(index).or(game.turn_under_way())?;
        let (tile, at) = (turn.tile, turn.play.placement);
        Some(say!(
            self.language,
            "laid-at",
            tile = study::tile_name(self.language, tile),
            spot = &*study::spot_name(game.rewound(index).state(), tile, at)?,
            x = i64::from(at.cell.x),
            y = i64::from(at.cell.y),
        ))
    }
}

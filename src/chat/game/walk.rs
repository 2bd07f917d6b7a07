//! Asks for the dragon's next step.

use super::spelling::spell_step;
use crate::chat::Voice;
use crate::game::{Step, Walk};
use crate::table::TableGame;
use crate::words::{Line, say};

impl Voice<'_> {
    pub(in crate::chat) fn call_to_step(
        &self,
        table_game: &TableGame,
        name: Line,
        walk: &Walk,
    ) -> Vec<Line> {
        let language = self.language;
        let mut call =
            vec![say!(language, "your-step", name = name, count = self.step_count(walk))];
        let limit = self.table.options().clock.map(|limit| self.duration(limit));
        call.extend(limit.map(|time| say!(language, "step-clock", time = time)));
        let choice = |step: &Step| {
            let (typed, what) = (spell_step(step.side), self.step(table_game, step));
            say!(language, "typed-means", typed = typed, what = what)
        };
        let steps = table_game.game().state().steps();
        [Line::join(call, " ")].into_iter().chain(steps.iter().map(choice)).collect()
    }

    /// "step 2 of 6".
    pub fn step_count(&self, walk: &Walk) -> Line {
        let number = walk.path().len();
        say!(self.language, "step-count", number = number, of = number - 1 + walk.steps_left())
    }

    /// "north, eats a follower of Ada".
    pub fn step(&self, table_game: &TableGame, step: &Step) -> Line {
        let side = say!(self.language, "dragon-step", side = step.side.name());
        let prey = [&step.eats[..], &step.strands].concat();
        if prey.is_empty() {
            return say!(self.language, "step-harmless", side = side);
        }
        say!(self.language, "step-eats", side = side, pieces = self.pieces(table_game, &prey))
    }

    /// The letters that would move the dragon, if it walks.
    pub(in crate::chat) fn open_steps(&self, table_game: &TableGame) -> Vec<Line> {
        table_game.game().state().steps().iter().map(|step| spell_step(step.side)).collect()
    }
}

//! The words of `!learn`.

use super::Voice;
use crate::game::{Action, Kind};
use crate::post::Post;
use crate::table::{Exercise, Sitting};
use crate::words::{Line, say};

impl Voice<'_> {
    /// Some clients show no caption, so the teaching is a message of its own before the picture.
    pub(super) fn teach(&self, sitting: &Sitting, mut turn: Post) -> Vec<Post> {
        let mut lines = Vec::from_iter(self.set_aside(sitting));
        lines.append(&mut turn.story);
        lines.extend(self.exercise(sitting));
        lines.extend(self.move_to_type(sitting));
        if sitting.is_over() {
            lines.push(say!(self.language, "lesson-next"));
        }
        vec![Post { lines, answers_a_move: turn.answers_a_move, ..Post::default() }, turn]
    }

    pub(super) fn move_to_type(&self, sitting: &Sitting) -> Option<Line> {
        let (exercise, action) = sitting.exercise()?;
        let (typed, first) = (self.spell(sitting, action)?, exercise == Exercise::Lay);
        Some(say!(self.language, "lesson-type", typed = typed, first = first))
    }

    /// The lesson as a page shows it, where a move is clicked.
    pub fn lesson_on_page(&self, sitting: &Sitting) -> Vec<Line> {
        let click = sitting.exercise().and_then(|(_, action)| {
            let (Action::Tile(play), (_, tile)) = (action, sitting.turn()?) else { return None };
            let spot = sitting.game().state().spot_number(tile, play.placement.cell)?;
            let follower = play.follower().map(|it| tile.segments()[it.position.index()]);
            let kind = follower.map_or("none", |segment| segment.kind.name());
            Some(say!(self.language, "lesson-click", spot = spot, kind = kind))
        });
        self.set_aside(sitting).into_iter().chain(self.exercise(sitting)).chain(click).collect()
    }

    fn set_aside(&self, sitting: &Sitting) -> Option<Line> {
        sitting.set_aside().map(|points| say!(self.language, "lesson-set-aside", points = points))
    }

    /// What to do next and why, or at the end how the count went.
    fn exercise(&self, sitting: &Sitting) -> Vec<Line> {
        let (language, state) = (self.language, sitting.game().state());
        let Some((exercise, _)) = sitting.exercise() else {
            let (awards, learner) = (super::scoring::final_awards(sitting), state.seats().next());
            let fields = awards.iter().filter(|it| it.reason.kind() == Some(Kind::Field));
            let own = fields.filter(|it| learner.is_some_and(|seat| it.to.contains(seat)));
            let (points, rate) = (own.map(|it| it.points).sum::<u16>(), state.field_rate());
            return vec![say!(language, "lesson-end", points = points, rate = rate)];
        };
        let (number, of) = (exercise as usize + 1, Exercise::ALL.len());
        let text =
            say!(language, format!("lesson-{}", exercise.name()), set = state.rules().set.name());
        let step = say!(language, "lesson-step", number = number, of = of, text = text);
        let welcome = (exercise == Exercise::Lay).then(|| say!(language, "lesson-welcome"));
        welcome.into_iter().chain([step]).collect()
    }
}

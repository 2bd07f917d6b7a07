//! The words of `!learn`.

use crate::chat::Voice;
use crate::game::{Action, Kind};
use crate::post::Post;
use crate::table::{Exercise, TableGame};
use crate::words::{Line, say};

impl Voice<'_> {
    /// Some clients show no caption, so the teaching is a message of its own before the picture.
    pub(in crate::chat) fn teach(&self, table_game: &TableGame, mut turn: Post) -> Vec<Post> {
        let mut lines = Vec::from_iter(self.set_aside(table_game));
        lines.append(&mut turn.story);
        lines.extend(self.exercise(table_game));
        lines.extend(self.move_to_type(table_game));
        if table_game.is_over() {
            lines.push(say!(self.language, "lesson-next"));
        }
        vec![Post { lines, answers_a_move: turn.answers_a_move, ..Post::default() }, turn]
    }

    pub(in crate::chat) fn move_to_type(&self, table_game: &TableGame) -> Option<Line> {
        let (exercise, action) = table_game.exercise()?;
        let (typed, first) = (self.spell(table_game, action)?, exercise == Exercise::Lay);
        Some(say!(self.language, "lesson-type", typed = typed, first = first))
    }

    pub fn move_to_click(&self, table_game: &TableGame) -> Option<Line> {
        table_game.exercise().and_then(|(_, action)| {
            let (Action::Tile(play), (_, tile)) = (action, table_game.turn()?) else { return None };
            let spot = table_game.game().state().spot_number(tile, play.placement.cell)?;
            let follower = play.follower().map(|it| tile.segments()[it.position.index()]);
            let kind = follower.map_or("none", |segment| segment.kind.name());
            Some(say!(self.language, "lesson-click", spot = spot, kind = kind))
        })
    }

    /// The step comes first, as a phone may have room for no more.
    pub fn lesson_on_page(&self, table_game: &TableGame) -> Vec<Line> {
        self.exercise(table_game).into_iter().rev().chain(self.set_aside(table_game)).collect()
    }

    fn set_aside(&self, table_game: &TableGame) -> Option<Line> {
        table_game
            .set_aside()
            .map(|points| say!(self.language, "lesson-set-aside", points = points))
    }

    /// What to do next and why, or at the end how the count went.
    fn exercise(&self, table_game: &TableGame) -> Vec<Line> {
        let (language, state) = (self.language, table_game.game().state());
        let Some((exercise, _)) = table_game.exercise() else {
            let (awards, learner) =
                (super::scoring::final_awards(table_game), state.seats().next());
            let fields = awards.iter().filter(|it| it.reason.kind() == Some(Kind::Field));
            let own = fields.filter(|it| learner.is_some_and(|seat| it.to.contains(seat)));
            let (points, rate) = (own.map(|it| it.points).sum::<u16>(), state.field_rate());
            return vec![say!(
                language,
                "lesson-end",
                points = points,
                cities = points / u16::from(rate),
                rate = rate
            )];
        };
        let (number, of) = (exercise as usize + 1, Exercise::ALL.len());
        let text =
            say!(language, format!("lesson-{}", exercise.name()), set = state.rules().set.name());
        let step = say!(language, "lesson-step", number = number, of = of, text = text);
        let welcome = (exercise == Exercise::Lay).then(|| say!(language, "lesson-welcome"));
        welcome.into_iter().chain([step]).collect()
    }
}

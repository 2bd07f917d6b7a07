//! The day's problem in words: the question, what an answer came to, and the solution.

use super::Voice;
use super::study::{percent, points};
use crate::club::study::{Marked, Posed};
use crate::game::Placement;
use crate::post::Post;
use crate::table::{Answer, Topic};
use crate::words::{Language, Line, say};

impl Voice<'_> {
    pub(super) fn problem(&self, posed: &Posed) -> Option<Post> {
        let (language, sitting) = (self.language, self.table.sitting()?);
        let example = self.spell(sitting, self.example(sitting)?.into())?.plain();
        let example = Line::code(&format!("!answer {}", example.trim_matches('`')));
        let lines = vec![self.question(posed)?, say!(language, "problem-how", example = example)];
        let scene = self.turn_scene(sitting, sitting.movers().len().saturating_sub(1), true);
        let topic = Some(Topic::Problem(posed.day.0));
        Some(Post { lines, attachment: Some(scene.into()), topic, ..Post::default() })
    }

    pub fn question(&self, posed: &Posed) -> Option<Line> {
        let sitting = self.table.sitting()?;
        let name = self.seat(sitting, sitting.game().state().to_move());
        let (date, count) = (posed.day.date(), posed.answers);
        Some(say!(self.language, "problem", date = &*date, name = name, count = count))
    }

    pub(super) fn solution(&self, posed: &Posed) -> Option<Post> {
        let (language, sitting, problem) = (self.language, self.table.sitting()?, &posed.problem);
        let obvious = problem.ranking.iter().find(|it| it.action == problem.obvious)?;
        let shown = [("move-best", problem.ranking.first()?), ("move-obvious", obvious)];
        let moves = shown.map(|(id, it)| (it.action, self.valued(say!(language, id), it).plain()));
        let title = say!(language, "title-solution", date = &*posed.day.date());
        let scene = self.moves_scene(sitting, sitting.movers().len(), title, moves.into());
        let lines = vec![self.solution_in_words(posed)?, solvers(language, posed)];
        let topic = Some(Topic::Problem(posed.day.0));
        Some(Post { lines, attachment: Some(scene.into()), topic, ..Post::default() })
    }

    pub fn solution_in_words(&self, posed: &Posed) -> Option<Line> {
        let (sitting, problem) = (self.table.sitting()?, &posed.problem);
        let (game, actions) = (sitting.game(), [problem.ranking.first()?.action, problem.obvious]);
        let [best, obvious] = actions.map(|action| self.spell(sitting, action));
        Some(say!(
            self.language,
            "solution",
            date = &*posed.day.date(),
            best = best?,
            why = self.merits(game.state(), game.hand(), actions),
            obvious = obvious?,
            loss = points(self.language, -problem.rank(problem.obvious)?.loss),
        ))
    }

    /// Where a game would show a close-up, the whole moves at that spot are listed.
    pub(super) fn misanswer(&self, answer: &Answer) -> Option<Line> {
        let (language, sitting) = (self.language, self.table.sitting()?);
        match *answer {
            Answer::Refused(ref refusal) => Some(self.refusal(refusal)),
            Answer::CloseUp { spot, rotation, .. } => {
                let spots = sitting.game().state().spots(sitting.game().hand()?);
                let spot = spots.get(spot.checked_sub(1)?)?;
                let meant =
                    spot.rotations().iter().filter(|&&it| rotation.is_none_or(|only| only == it));
                let choices = meant.flat_map(|&rotation| {
                    self.choices(sitting, Placement { cell: spot.cell, rotation })
                });
                Some(say!(language, "answer-unclear", choices = language.one_of(choices)))
            }
            _ => Some(say!(language, "study-failed")),
        }
    }
}

/// An answer's rank and cost, which name no other move.
pub fn marks(language: Language, &Marked { rank, streak, .. }: &Marked) -> Line {
    if rank.place == 1 {
        return say!(language, "answer-best", of = rank.of, streak = streak);
    }
    let (cost, loss) = (percent(language, rank.cost), points(language, -rank.loss));
    say!(language, "answer-rank", rank = rank.place, of = rank.of, cost = cost, loss = loss)
}

pub fn solvers(language: Language, posed: &Posed) -> Line {
    let solver =
        |(name, streak): &(String, u32)| say!(language, "solver", name = &**name, streak = *streak);
    let (names, any) =
        (language.all_of(posed.solvers.iter().map(solver)), !posed.solvers.is_empty());
    say!(language, "solvers", any = any, names = names, count = posed.answers)
}

//! The day's problem in words: the question, what an answer came to, and the solution.

use super::{percent, points};
use crate::chat::Voice;
use crate::club::study::{DailyProblem, GradedAnswer};
use crate::game::Placement;
use crate::post::Post;
use crate::table::{Answer, Topic};
use crate::words::{Language, Line, say};

impl Voice<'_> {
    pub(in crate::chat) fn problem(&self, daily_problem: &DailyProblem) -> Option<Post> {
        let (language, table_game) = (self.language, self.table.table_game()?);
        let example = self.spell(table_game, self.example(table_game)?.into())?.plain();
        let example = Line::code(&format!("!answer {}", example.trim_matches('`')));
        let lines =
            vec![self.question(daily_problem)?, say!(language, "problem-how", example = example)];
        let scene = self.turn_scene(table_game, table_game.movers().len().saturating_sub(1), true);
        let topic = Some(Topic::Problem(daily_problem.day.0));
        Some(Post { lines, attachment: Some(scene.into()), topic, ..Post::default() })
    }

    pub fn question(&self, daily_problem: &DailyProblem) -> Option<Line> {
        let table_game = self.table.table_game()?;
        let name = self.seat(table_game, table_game.game().state().to_move());
        let (date, count) = (daily_problem.day.date(), daily_problem.answers);
        Some(say!(self.language, "problem", date = &*date, name = name, count = count))
    }

    pub(in crate::chat) fn solution(&self, daily_problem: &DailyProblem) -> Option<Post> {
        let (language, table_game, problem) =
            (self.language, self.table.table_game()?, &daily_problem.problem);
        let obvious = problem.ranking.iter().find(|it| it.action == problem.obvious)?;
        let shown = [("move-best", problem.ranking.first()?), ("move-obvious", obvious)];
        let moves = shown.map(|(id, it)| (it.action, self.valued(say!(language, id), it).plain()));
        let title = say!(language, "title-solution", date = &*daily_problem.day.date());
        let scene = self.moves_scene(table_game, table_game.movers().len(), title, moves.into());
        let lines = vec![self.solution_in_words(daily_problem)?, solvers(language, daily_problem)];
        let topic = Some(Topic::Problem(daily_problem.day.0));
        Some(Post { lines, attachment: Some(scene.into()), topic, ..Post::default() })
    }

    fn solution_in_words(&self, daily_problem: &DailyProblem) -> Option<Line> {
        let (table_game, problem) = (self.table.table_game()?, &daily_problem.problem);
        let (game, actions) =
            (table_game.game(), [problem.ranking.first()?.action, problem.obvious]);
        let [best, obvious] = actions.map(|action| self.spell(table_game, action));
        Some(say!(
            self.language,
            "solution",
            date = &*daily_problem.day.date(),
            best = best?,
            why = self.merits(game.state(), game.hand(), actions),
            obvious = obvious?,
            loss = points(self.language, -problem.rank(problem.obvious)?.loss),
        ))
    }

    /// The same for a page, which draws both moves and numbers no spot.
    pub fn solution_on_page(&self, daily_problem: &DailyProblem) -> Option<Line> {
        let (game, problem) = (self.table.table_game()?.game(), &daily_problem.problem);
        Some(say!(
            self.language,
            "page-solution",
            date = &*daily_problem.day.date(),
            why = self.merits(
                game.state(),
                game.hand(),
                [problem.ranking.first()?.action, problem.obvious]
            ),
            loss = points(self.language, -problem.rank(problem.obvious)?.loss),
        ))
    }

    /// Where a game would show a close-up, the whole moves at that spot are listed.
    pub(in crate::chat) fn misanswer(&self, answer: &Answer, command: &str) -> Option<Line> {
        let (language, table_game) = (self.language, self.table.table_game()?);
        match *answer {
            Answer::Refused(ref refusal) => Some(self.refusal(refusal)),
            Answer::CloseUp { spot, rotation, .. } => {
                let spots = table_game.game().state().spots(table_game.game().hand()?);
                let spot = spots.get(spot.checked_sub(1)?)?;
                let meant =
                    spot.rotations().iter().filter(|&&it| rotation.is_none_or(|only| only == it));
                let choices = meant.flat_map(|&rotation| {
                    self.choices(table_game, Placement { cell: spot.cell, rotation })
                });
                Some(say!(
                    language,
                    "answer-unclear",
                    command = Line::code(command),
                    choices = language.one_of(choices)
                ))
            }
            _ => Some(say!(language, "study-failed")),
        }
    }
}

/// An answer's rank and cost, which name no other move.
pub fn marks(language: Language, &GradedAnswer { rank, streak, .. }: &GradedAnswer) -> Line {
    if rank.place == 1 {
        return say!(language, "answer-best", of = rank.of, streak = streak);
    }
    let (cost, loss) = (percent(language, rank.cost), points(language, -rank.loss));
    say!(language, "answer-rank", rank = rank.place, of = rank.of, cost = cost, loss = loss)
}

pub fn solvers(language: Language, daily_problem: &DailyProblem) -> Line {
    let solver =
        |(name, streak): &(String, u32)| say!(language, "solver", name = &**name, streak = *streak);
    let (names, any) = (
        language.all_of(daily_problem.solvers.iter().map(solver)),
        !daily_problem.solvers.is_empty(),
    );
    say!(language, "solvers", any = any, names = names, count = daily_problem.answers)
}

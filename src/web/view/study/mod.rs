//! What the analysis board is told of a game as a whole: its players, and its review or its problem.

pub mod editor;
mod position_view;
mod trials;

use crate::club::coach::Exercise;
use crate::web::study::step;
pub use position_view::{PositionView, position_view};
use serde::Serialize;
#[cfg(test)]
pub use trials::Candidates;
pub use trials::{Marked, RANKED, Trials, candidates, trials};

use super::{Runs, Words, lines, words};
use crate::chat::{Voice, study};
use crate::club::study::{DailyProblem, Day, GradedAnswer, Progress};
use crate::computer::study::{Report, ReviewedMove, Verdict};
use crate::game::{Colour, Game, Seat};
use crate::picture::css_colour;
use crate::table::{Player, Table};
use crate::words::{Language, Line, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Study {
    words: Words,
    /// What names the game in an address. None while there is no game to show.
    query: Option<String>,
    players: Vec<Contender>,
    moves: usize,
    /// Whether it is still being played.
    live: bool,
    pending: Option<Pending>,
    review: Option<Review>,
    problem: Option<Problem>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Contender {
    name: String,
    colour: Colour,
    /// The colour, for CSS.
    paint: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Pending {
    text: String,
    /// From 0 to 1, where that can be told.
    share: Option<f32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Review {
    /// Each seat's chance, by moves made.
    chart: Vec<Vec<f32>>,
    /// The same, in words.
    percents: Vec<Vec<String>>,
    turning_points: Vec<TurningPoint>,
    /// A heading, then each player's luck and losses.
    accounts: Vec<Runs>,
    /// By move.
    luck: Vec<Runs>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TurningPoint {
    /// The moves made before it.
    made: usize,
    /// Those of its move that lead to it, if it is a step of the dragon.
    steps: Vec<String>,
    seat: Seat,
    line: Runs,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Problem {
    lines: Vec<Runs>,
    /// Whether this browser may see the solution.
    is_open: bool,
    may_answer: bool,
    /// The day of the problem before it.
    earlier: Option<u32>,
    /// Whether it is one of the reader's own mistakes.
    is_exercise: bool,
}

impl Study {
    pub fn empty(language: Language, version: &'static str) -> Self {
        let (words, players) = (words(language, version), Vec::new());
        Self {
            words,
            query: None,
            players,
            moves: 0,
            live: false,
            pending: None,
            review: None,
            problem: None,
        }
    }

    pub fn of(self, table: &Table, game: &Game, query: String, live: bool) -> Self {
        let Some(table_game) = table.table_game() else { return self };
        let side = |it: &Player| Contender {
            name: Voice::new(table).name(it, table_game.players()),
            colour: it.colour,
            paint: css_colour(it.colour),
        };
        let players = table_game.players().iter().map(side).collect();
        Self { query: Some(query), players, moves: game.turns().len(), live, ..self }
    }

    pub fn pending(self, language: Language, progress: Progress) -> Self {
        let (text, share) = match progress {
            _ if self.query.is_none() => (say!(language, "page-composing"), None),
            Progress::Working { done, of } => {
                (study::progress(language, progress), Some(done as f32 / of.max(1) as f32))
            }
            Progress::Waiting { .. } => (study::progress(language, progress), None),
        };
        Self { pending: Some(Pending { text: text.plain(), share }), ..self }
    }

    pub fn reviewed(self, table: &Table, report: Report) -> Self {
        let Some(table_game) = table.table_game() else { return self };
        let report = &table_game.with_result(report);
        let (voice, language, chart) = (Voice::new(table), table.language(), report.chart());
        let point = |it: &Verdict| {
            let (steps, line) = (
                step::leading_to(table_game.game(), it.turn, it.action)?,
                voice.verdict(report.turns.get(it.turn)?, it)?,
            );
            Some(TurningPoint { made: it.turn, steps, seat: it.seat, line: line.into() })
        };
        let percents =
            |row: &Vec<f32>| row.iter().map(|&it| study::percent(language, it).plain()).collect();
        let luck = |it: &ReviewedMove| {
            say!(language, "page-luck", luck = study::points(language, it.luck))
        };
        let review = Review {
            percents: chart.iter().map(percents).collect(),
            chart,
            turning_points: report.turning_points.iter().filter_map(point).collect(),
            accounts: lines(voice.accounts(report).unwrap_or_default()),
            luck: lines(report.turns.iter().map(luck)),
        };
        Self { review: Some(review), ..self }
    }

    pub fn posing(
        self,
        table: &Table,
        daily_problem: &DailyProblem,
        marked: Option<GradedAnswer>,
        (is_open, may_answer): (bool, bool),
        earlier: Option<Day>,
    ) -> Self {
        let (voice, language) = (Voice::new(table), table.language());
        let mut told: Vec<Line> = voice.question(daily_problem).into_iter().collect();
        told.extend(marked.map(|it| study::marks(language, &it)));
        if is_open {
            told.extend(voice.solution_on_page(daily_problem));
            told.push(study::solvers(language, daily_problem));
        } else if !may_answer {
            told.push(say!(language, "page-link-to-answer"));
        }
        let earlier = earlier.map(|day| day.0);
        Self {
            problem: Some(Problem {
                lines: lines(told),
                is_open,
                may_answer,
                earlier,
                is_exercise: false,
            }),
            ..self
        }
    }

    pub fn training(self, table: &Table, exercise: &Exercise) -> Self {
        let (question, is_open) = (Voice::new(table).exercise_question(exercise), !exercise.is_set);
        let told = question
            .into_iter()
            .chain(study::coach::marks(table.language(), exercise).filter(|_| is_open));
        Self {
            problem: Some(Problem {
                lines: lines(told),
                is_open,
                may_answer: !is_open,
                earlier: None,
                is_exercise: true,
            }),
            ..self
        }
    }
}

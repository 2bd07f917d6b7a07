//! What a club may ask of the computer beside a game: reviews, and the day's problem.

use crate::ambient;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use super::coach::{Evidence, Exercise, Summary, Uploaded};
use crate::computer::study::{Problem, Rank, Report, ReviewedMove};
use crate::game::{Action, Record, Ties};
use crate::import::ImportError;
use crate::table::{self, Answer, Input, Name, Person, Table, Time, TypedMove};
use crate::words::{Language, say};

/// Those that one room may wait for.
pub const MOST_REQUESTS: usize = 5;

/// From 1970, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Of a past game or of the table's last; whole, or only the move with this `number`, from 1.
    Review {
        game: Option<u32>,
        number: Option<usize>,
        /// For a file, in place of its own rule.
        ties: Option<Ties>,
    },
    /// With no name, the sender's own.
    Insights(Option<Name>),
    Train,
    /// To the exercise that is set. None for words that are no move.
    Attempt(Option<TypedMove>),
    /// The games in a file are the sender's, who has this name in them.
    Upload {
        name: String,
        ties: Option<Ties>,
    },
    FairPlay(Name),
    Editor,
    Problem,
    /// That of the last problem whose day is over.
    Solution,
    /// Whether the problem is to be posted unasked.
    Daily(bool),
    /// None for words that are no move.
    Answer(Option<TypedMove>),
}

/// Work that a room waits for. It is saved, so it outlives a restart.
#[derive(Clone, Debug, PartialEq)]
pub struct AnalysisRequest {
    pub task: Task,
    pub thread: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// Of the file in the message with this id; if that has none, of the club's `game`.
    Review {
        file: Option<String>,
        game: Option<u32>,
        number: Option<usize>,
        /// Whether what the room last had reviewed goes before that `game`.
        follows_review: bool,
        ties: Option<Ties>,
    },
    Insights(Person),
    Train(Person),
    Attempt {
        from: Person,
        exercise: u32,
        action: Action,
    },
    Upload {
        file: String,
        from: Person,
        name: String,
        ties: Option<Ties>,
    },
    Problem(Day),
    Solution(Day),
    /// To open a tournament from the file in the message with this id.
    Plan {
        file: String,
        from: Person,
    },
}

/// A game that can be studied, by its number in its club.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Game(u32),
    Upload(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Waiting { ahead: usize },
    Working { done: usize, of: usize },
}

/// A problem, and how the club has done at it.
#[derive(Clone, Debug)]
pub struct DailyProblem {
    pub day: Day,
    pub problem: Problem,
    pub answers: usize,
    /// The names of those who found the best move, each with their streak, the longest first.
    pub solvers: Vec<(String, u32)>,
}

/// What a person's answer came to.
#[derive(Clone, Copy, Debug)]
pub struct GradedAnswer {
    pub action: Action,
    pub rank: Rank,
    /// The days running on which they have found the best move.
    pub streak: u32,
}

#[derive(Clone, Debug)]
pub enum StudyReply {
    Review(Table, Source, Report),
    Move(Table, Source, ReviewedMove),
    Insights(Person, Summary),
    /// With the table of its position.
    Exercise(Person, Table, Exercise),
    /// The same once it is answered, with the table of its whole game.
    Attempted(Person, Table, Exercise, ReviewedMove),
    Uploaded(Person, Uploaded),
    FairPlay(Evidence),
    /// Where a referee finds the figures of the player with this id.
    FairPlayPage(Person, String),
    Editor,
    Progress(Progress),
    Problem(DailyProblem),
    Solution(DailyProblem),
    /// `is_repeat` if an earlier answer of theirs stands.
    GradedAnswer {
        to: Person,
        marked: GradedAnswer,
        is_repeat: bool,
    },
    /// What the problem's table made of words that are no whole, legal move, and the command to try again with.
    Misanswered(Person, Table, Answer, &'static str),
    Daily(bool),
    /// What was read of the plan that this person has sent.
    Plan(Person, Result<Box<crate::competition::Plan>, super::Refusal>),
    Refused(Option<Person>, Refusal),
}

#[derive(Clone, Debug)]
pub enum Refusal {
    NothingToReview,
    /// With how many games have ended.
    NoSuchGame(u32),
    /// With how many the game has.
    NoSuchMove(usize),
    TooManyRequests,
    BeingPlayed,
    Unreadable(Arc<ImportError>),
    NotDownloaded,
    NoProblem,
    DayIsOver(Day),
    NoSolution,
    NoFile,
    /// With the names that the file gives its players.
    WhichSide(Vec<String>),
    NoSuchPlayer(String),
    /// With the day on which the next comes back, and how many games are yet to be reviewed.
    NoExercise(Option<Day>, usize),
    NoneSet,
    NotReferee,
    Failed,
}

impl Day {
    pub fn today() -> Self {
        Self((ambient::now().as_second() / 86_400).try_into().unwrap_or(0))
    }

    /// `2026-01-31`.
    pub fn date(self) -> String {
        let midnight = Timestamp::from_second(i64::from(self.0) * 86_400);
        midnight.map(|it| Offset::UTC.to_datetime(it).date().to_string()).unwrap_or_default()
    }
}

impl Task {
    /// Whether it can take the engine many seconds.
    pub fn is_slow(&self) -> bool {
        matches!(self, Self::Review { number: None, .. } | Self::Problem(_))
    }
}

impl Source {
    /// What names it in the analysis board's address.
    pub fn query(self) -> String {
        match self {
            Self::Game(number) => format!("game={number}"),
            Self::Upload(number) => format!("upload={number}"),
        }
    }
}

/// A table at which a record is shown. None if its moves are not legal.
pub fn table_of(record: &Record, language: Language) -> Option<Table> {
    Some(Table::showing(record.replay().ok()?, record).speaking(language))
}

/// The same for a position that nobody has played, whose players go by their colours.
pub fn nameless_table(mut record: Record, language: Language) -> Option<Table> {
    for (seat, name) in record.players.iter_mut().enumerate() {
        *name = say!(language, "problem-player", seat = seat).plain();
    }
    table_of(&record, language)
}

impl DailyProblem {
    pub fn table(&self, language: Language) -> Option<Table> {
        nameless_table(self.problem.record.clone(), language)
    }
}

/// The move that typed words make at a problem's table, or what the table answers instead.
pub fn meaning(table: &Table, typed: Option<TypedMove>) -> Result<Action, Answer> {
    let unreadable = || Answer::Refused(table::Refusal::UnreadableMove);
    let (mut table, now, rng) = (table.clone(), Time::default(), &mut ambient::rng());
    let from = table.likely_sender(None).ok_or_else(unreadable)?;
    let made = table.table_game().map_or(0, |it| it.game().turns().len());
    table.handle(Input::Shown(table.turn_id()), now, rng);
    let command = table::Command::Place { typed, bare: false };
    for reply in table.handle(Input::command(from, command), now, rng) {
        if let table::Reply::Answer { answer, .. } = reply {
            return Err(answer);
        }
    }
    let turn = table.table_game().and_then(|it| it.game().turns().get(made));
    turn.map(|turn| Action::Tile(turn.play)).ok_or_else(unreadable)
}

//! Study's commands, as far as the store can answer them at once.

use rusqlite::Result;

use super::Study;
use super::coaching::evidence;
use crate::club::study::{self, AnalysisRequest, Command, Day, Refusal, StudyReply, Task};
use crate::game::Ties;
use crate::network::Message;
use crate::room::questions::Question;
use crate::store::TableId;
use crate::table::{Name, Person, Topic, TypedMove, Who};

impl Question<'_> {
    pub(in crate::room) fn study(&self, command: Command) -> Result<Study> {
        let (db, club, today) = (self.db, self.table_ref.club, Day::today());
        let tell = |told| Study::Tell(vec![told]);
        Ok(match command {
            Command::Review { game, number, ties } => self.review(game, number, ties)?,
            Command::Insights(None) => self.analysis_request(Task::Insights(self.from.clone())),
            Command::Insights(Some(name)) => match self.student(club, &name)? {
                Some(of) => self.analysis_request(Task::Insights(of)),
                None => self.refuse(Refusal::NoSuchPlayer(name.text)),
            },
            Command::Train => self.analysis_request(Task::Train(self.from.clone())),
            Command::Attempt(typed) => self.attempt(typed)?,
            Command::Upload { name, ties } => match self.replied_to() {
                Some(file) => self.analysis_request(Task::Upload {
                    file: file.clone(),
                    from: self.from.clone(),
                    name,
                    ties,
                }),
                None => self.refuse(Refusal::NoFile),
            },
            Command::FairPlay(name) => self.fair_play(name)?,
            Command::Editor => tell(StudyReply::Editor),
            Command::Problem => match db.problem(club, today)? {
                Some(daily_problem) => tell(StudyReply::Problem(daily_problem)),
                None => self.analysis_request(Task::Problem(today)),
            },
            Command::Solution => {
                let last = db.last_problem_before(club, today)?.map(|day| db.problem(club, day));
                let last = last.transpose()?.flatten();
                last.map_or_else(
                    || self.refuse(Refusal::NoSolution),
                    |it| tell(StudyReply::Solution(it)),
                )
            }
            Command::Daily(on) => {
                db.post_problems(club, on.then_some(today))?;
                tell(StudyReply::Daily(on))
            }
            Command::Answer(typed) => self.answer(typed, today)?,
        })
    }

    pub(in crate::room) fn analysis_request(&self, task: Task) -> Study {
        Study::AnalysisRequest(
            self.from.clone(),
            AnalysisRequest { task, thread: self.message.thread.clone() },
        )
    }

    fn refuse(&self, refusal: Refusal) -> Study {
        Study::Tell(vec![StudyReply::Refused(Some(self.from.clone()), refusal)])
    }

    fn review(
        &self,
        game: Option<u32>,
        number: Option<usize>,
        ties: Option<Ties>,
    ) -> Result<Study> {
        let replied = self.replied_to();
        let file = replied.filter(|_| game.is_none()).cloned();
        let follows_review = game.is_none() && number.is_some();
        let ended = self.db.games_ended(self.table_ref.club)?;
        let game = if game.is_some() { game } else { self.db.last_game(self.table_ref.table)? };
        Ok(match game {
            Some(game) if !(1..=ended).contains(&game) => self.refuse(Refusal::NoSuchGame(ended)),
            None if file.is_none() && !follows_review => self.refuse(Refusal::NothingToReview),
            _ => self.analysis_request(Task::Review { file, game, number, follows_review, ties }),
        })
    }

    fn student(&self, club: TableId, name: &Name) -> Result<Option<Person>> {
        let people = self.db.students(club)?.into_iter().map(|(id, name)| Person { id, name });
        let mut called = people.filter(|it| Who::from(it).is_called(name));
        Ok(called.next().filter(|_| called.next().is_none()))
    }

    /// The figures are for the referee's eyes alone, so a room gets only the way to them.
    fn fair_play(&self, name: Name) -> Result<Study> {
        let is_alone = self.message.is_private && self.table_ref.is_club();
        let others = if is_alone { self.db.clubs_of(&self.from.id)? } else { Vec::new() };
        let mut refusal = Refusal::NoSuchPlayer(name.text.clone());
        for club in std::iter::once(self.table_ref.club).chain(others.into_iter().map(|it| it.0)) {
            let Some(player) = self.student(club, &name)? else { continue };
            refusal = Refusal::NotReferee;
            if let Some(evidence) = evidence(self.db, club, &self.from.id, &player)? {
                let told = if is_alone {
                    StudyReply::FairPlay(evidence)
                } else {
                    StudyReply::FairPlayPage(self.from.clone(), player.id)
                };
                return Ok(Study::Tell(vec![told]));
            }
        }
        Ok(self.refuse(refusal))
    }

    fn attempt(&self, typed: Option<TypedMove>) -> Result<Study> {
        let (club, from) = (self.table_ref.club, self.from.clone());
        let Some(exercise) = self.db.exercise(club, &from.id, None)? else {
            return Ok(self.refuse(Refusal::NoneSet));
        };
        let whole = self.db.studied(club, exercise.source, self.table.language)?;
        let Some(table) = whole.and_then(|it| it.earlier(exercise.turn)) else {
            return Ok(self.refuse(Refusal::Failed));
        };
        Ok(match study::meaning(&table, typed) {
            Ok(action) => {
                self.analysis_request(Task::Attempt { from, exercise: exercise.id, action })
            }
            Err(answer) => {
                Study::Tell(vec![StudyReply::Misanswered(from, table, answer, "!train")])
            }
        })
    }

    /// That of the problem that the message replies to, or else of the latest one in its thread.
    fn day_replied_to(&self) -> Result<Option<Day>> {
        let (db, table, Message { reply_to, thread, .. }) =
            (self.db, self.table_ref.table, self.message);
        let replied = reply_to.as_ref().map(|event| db.sent(table, event)).transpose()?.flatten();
        let threaded = thread.as_ref().map(|root| db.topics_of_thread(table, root)).transpose()?;
        let mut topics =
            replied.map(|sent| sent.topic).into_iter().chain(threaded.unwrap_or_default());
        Ok(topics
            .find_map(|topic| if let Topic::Problem(day) = topic { Some(Day(day)) } else { None }))
    }

    fn answer(&self, typed: Option<TypedMove>, today: Day) -> Result<Study> {
        let (db, club, to) = (self.db, self.table_ref.club, self.from.clone());
        if let Some(day) = self.day_replied_to()?.filter(|&day| day != today) {
            return Ok(self.refuse(Refusal::DayIsOver(day)));
        }
        let daily_problem = db.problem(club, today)?;
        let marked = daily_problem.as_ref().map(|it| db.marked(club, it, &to.id)).transpose()?;
        // With no problem left to answer, it can only be meant for their exercise.
        if !matches!(marked, Some(None)) && db.exercise(club, &to.id, None)?.is_some() {
            return self.attempt(typed);
        }
        let Some((table, daily_problem)) =
            daily_problem.and_then(|it| Some((it.table(self.table.language)?, it)))
        else {
            return Ok(self.refuse(Refusal::NoProblem));
        };
        let is_repeat = match study::meaning(&table, typed) {
            Ok(action) => !db.answer(club, &daily_problem, &to, action)?,
            Err(answer) => {
                return Ok(Study::Tell(vec![StudyReply::Misanswered(
                    to, table, answer, "!answer",
                )]));
            }
        };
        let Some(marked) = db.marked(club, &daily_problem, &to.id)? else {
            return Ok(self.refuse(Refusal::Failed));
        };
        let mut told = vec![StudyReply::GradedAnswer { to, marked, is_repeat }];
        // Alone with the bot, there is nobody to spoil it for.
        if self.message.is_private && self.table_ref.table == club {
            told.extend(db.problem(club, today)?.map(StudyReply::Solution));
        }
        Ok(Study::Tell(told))
    }
}

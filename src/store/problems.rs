//! Each club's problems, its answers, and what the calendar owes it.

use crate::stored::Stored;
use rusqlite::{Result, params};

use super::tables::table_id;
use super::{Db, TableId, json};
use crate::club::ActorMessage;
use crate::club::study::{AnalysisRequest, DailyProblem, Day, GradedAnswer, Task};
use crate::computer::study::Problem;
use crate::game::Action;
use crate::table::Person;

/// A club keeps so many of its latest problems. Answers stay, for the streaks.
const PROBLEMS_KEPT: u32 = 30;
const PROBLEMS_AHEAD: u32 = 14;
const MOST_SOLVERS: usize = 20;

impl Db<'_> {
    pub fn problem(&self, club: TableId, day: Day) -> Result<Option<DailyProblem>> {
        let sql = "SELECT problem FROM problems WHERE club_id = ? AND day = ?";
        let found = self.first(sql, params![club.0, day.0], |row| json(row, 0))?;
        let Some(problem) = found.flatten() else { return Ok(None) };
        let sql = "SELECT player, name, is_best FROM answers WHERE club_id = ? AND day = ?";
        let answers: Vec<(String, String, bool)> =
            self.all(sql, params![club.0, day.0], |row| row.try_into())?;
        let mut solvers = Vec::new();
        for (player, name, _) in answers.iter().filter(|it| it.2) {
            solvers.push((name.clone(), self.streak(club, player, day)?));
        }
        solvers.sort_by_key(|&(_, streak)| std::cmp::Reverse(streak));
        solvers.truncate(MOST_SOLVERS);
        Ok(Some(DailyProblem { day, problem, answers: answers.len(), solvers }))
    }

    pub fn last_problem_before(&self, club: TableId, day: Day) -> Result<Option<Day>> {
        let sql = "SELECT day FROM problems WHERE club_id = ? AND day < ? ORDER BY day DESC";
        self.first(sql, params![club.0, day.0], |row| row.get(0).map(Day))
    }

    /// A day keeps its first problem, unless that cannot be read.
    pub fn keep_problem(&self, club: TableId, day: Day, problem: &Problem) -> Result<()> {
        if self.problem(club, day)?.is_none() {
            let sql = "REPLACE INTO problems (club_id, day, problem) VALUES (?, ?, ?)";
            self.execute(sql, params![club.0, day.0, problem.to_json()])?;
        }
        let sql = "DELETE FROM problems WHERE club_id = ?1 AND closed AND day <
                   (SELECT day FROM problems WHERE club_id = ?1 AND closed ORDER BY day DESC LIMIT 1 OFFSET ?2 - 1)";
        self.execute(sql, params![club.0, PROBLEMS_KEPT]).map(drop)
    }

    /// Keeps a problem for the first day from `today` on that has none, unless that is too far off.
    pub fn queue_problem(
        &self,
        club: TableId,
        today: Day,
        problem: &Problem,
    ) -> Result<Option<Day>> {
        for day in (today.0..today.0 + PROBLEMS_AHEAD).map(Day) {
            if self.problem(club, day)?.is_none_or(|it| it.problem.record == problem.record) {
                return self.keep_problem(club, day, problem).map(|()| Some(day));
            }
        }
        Ok(None)
    }

    /// Only a person's first legal answer is kept, so this is safe to repeat. True if it is this one.
    pub fn answer(
        &self,
        club: TableId,
        to: &DailyProblem,
        from: &Person,
        action: Action,
    ) -> Result<bool> {
        let Some(rank) = to.problem.rank(action) else { return Ok(false) };
        let sql = "INSERT OR IGNORE INTO answers (club_id, player, day, name, action, is_best)
                   VALUES (?, ?, ?, ?, ?, ?)";
        let (name, action) = (from.tidy_name(), action.to_json());
        let row = params![club.0, from.id, to.day.0, name, action, rank.place == 1];
        self.execute(sql, row).map(|added| added > 0)
    }

    pub fn marked(
        &self,
        club: TableId,
        daily_problem: &DailyProblem,
        player: &str,
    ) -> Result<Option<GradedAnswer>> {
        let sql = "SELECT action FROM answers WHERE club_id = ? AND player = ? AND day = ?";
        let found =
            self.first(sql, params![club.0, player, daily_problem.day.0], |row| json(row, 0))?;
        let streak = self.streak(club, player, daily_problem.day)?;
        let marked = |action| {
            Some(GradedAnswer { action, rank: daily_problem.problem.rank(action)?, streak })
        };
        Ok(found.flatten().and_then(marked))
    }

    /// The days running, up to this one, on which a player found the best move.
    fn streak(&self, club: TableId, player: &str, day: Day) -> Result<u32> {
        let sql = "SELECT count(*) FROM (
                       SELECT day, row_number() OVER (ORDER BY day DESC) AS back FROM answers
                       WHERE club_id = ?1 AND player = ?2 AND day <= ?3 AND is_best
                   ) WHERE day + back = ?3 + 1";
        self.0.prepare_cached(sql)?.query_row(params![club.0, player, day.0], |row| row.get(0))
    }

    /// The first to be posted unasked is tomorrow's.
    pub fn post_problems(&self, club: TableId, after: Option<Day>) -> Result<()> {
        let sql = "UPDATE tables SET problem_posted = ? WHERE id = ?";
        self.execute(sql, params![after.map(|day| day.0), club.0]).map(drop)
    }

    /// Sends each club the actor messages that a new day brings: the solution of a problem that somebody
    /// answered, and the next problem if the club wants it.
    pub fn turn_calendar(&self, today: Day) -> Result<()> {
        let send = |club, task| {
            self.send_actor_message(
                club,
                &ActorMessage::Study(AnalysisRequest { task, thread: None }),
            )
        };
        // A date that was wrong, and has been put right, must not pass for the latest.
        let sql = "UPDATE tables SET problem_posted = ?1 - 1 + EXISTS
                   (SELECT 1 FROM problems WHERE problems.club_id = tables.id AND day = ?1)
                   WHERE problem_posted > ?1";
        self.execute(sql, [today.0])?;
        let sql =
            "UPDATE problems SET closed = TRUE WHERE day < ? AND NOT closed RETURNING club_id, day";
        for (club, day) in self.all(sql, [today.0], |row| Ok((table_id(row)?, Day(row.get(1)?))))? {
            if self.problem(club, day)?.is_some_and(|daily_problem| daily_problem.answers > 0) {
                send(club, Task::Solution(day))?;
            }
        }
        let sql = "UPDATE tables SET problem_posted = ?1 WHERE problem_posted < ?1 AND present RETURNING id";
        let clubs = self.all(sql, [today.0], table_id)?;
        clubs.into_iter().try_for_each(|club| send(club, Task::Problem(today)))
    }
}

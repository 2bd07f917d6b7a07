//! The mistakes that each player is to practise, and when.

use rusqlite::{Result, Row, params};

use super::sides::source;
use super::{Db, TableId, json};
use crate::club::coach::{Attempt, Exercise};
use crate::club::study::Day;
use crate::stored::Stored;

const THEIRS: &str =
    "FROM exercises JOIN sides ON sides.id = side_id WHERE club_id = ?1 AND player = ?2";

impl Db<'_> {
    /// The one with this `id`, or else the one that is set, if it is this player's.
    pub fn exercise(
        &self,
        club: TableId,
        player: &str,
        id: Option<u32>,
    ) -> Result<Option<Exercise>> {
        let sql = format!(
            "SELECT exercises.id, is_upload, number, turn, owed, is_set, attempt {THEIRS} AND iif(?3 IS NULL, is_set, exercises.id = ?3)"
        );
        let read = |row: &Row| {
            Ok(Exercise {
                id: row.get(0)?,
                source: source(row, 1)?,
                turn: row.get(3)?,
                owed: row.get(4)?,
                is_set: row.get(5)?,
                attempt: json(row, 6)?,
            })
        };
        self.first(&sql, params![club.0, player, id], read)
    }

    /// An exercise stays set until it is answered. Then come those that are due again, the new
    /// ones with the costliest first, and last those that were missed and are not yet due.
    pub fn set_exercise(
        &self,
        club: TableId,
        player: &str,
        today: Day,
    ) -> Result<Option<Exercise>> {
        let sql = format!(
            "UPDATE exercises SET is_set = TRUE WHERE id = (
                 SELECT exercises.id {THEIRS} AND owed > 0 AND (is_set OR coalesce(due, 0) <= ?3 OR owed > 1)
                 ORDER BY is_set DESC, due <= ?3 IS TRUE DESC, due IS NULL DESC, attempt_number, cost DESC LIMIT 1)"
        );
        self.execute(&sql, params![club.0, player, today.0])?;
        self.exercise(club, player, None)
    }

    /// Only the first attempt at an exercise that is set counts, so this is safe to repeat.
    pub fn keep_attempt(
        &self,
        club: TableId,
        player: &str,
        at: &Exercise,
        attempt: Attempt,
        today: Day,
    ) -> Result<()> {
        let (owed, due) = at.after(attempt, today);
        let sql = format!(
            "UPDATE exercises SET is_set = FALSE, owed = ?4, due = ?5, attempt = ?6,
             attempt_number = (SELECT max(attempt_number) + 1 {THEIRS}) WHERE id = ?3 AND is_set"
        );
        self.execute(&sql, params![club.0, player, at.id, owed, due.0, attempt.to_json()]).map(drop)
    }

    /// The day on which the next of a player's exercises comes back.
    pub fn next_exercise_day(&self, club: TableId, player: &str) -> Result<Option<Day>> {
        let sql = format!("SELECT min(due) {THEIRS} AND owed > 0");
        Ok(self
            .first(&sql, params![club.0, player], |row| row.get::<_, Option<u32>>(0))?
            .flatten()
            .map(Day))
    }
}

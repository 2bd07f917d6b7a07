//! A club's finished games, and the careers that they add up to.

use crate::stored::Stored;
use std::collections::BTreeMap;

use rusqlite::{Result, Row, params};

use super::{Db, TableId, json};
use crate::club::{self, Career, GameResult};
use crate::game::Record;
use crate::table::{Person, Table, Who};
use crate::words::Language;

impl Db<'_> {
    /// Gives a game its number. If it `counts`, it is added to its players' careers.
    pub fn keep_result(&self, club: TableId, result: &GameResult, counts: bool) -> Result<u32> {
        let number = self.games_ended(club)? + 1;
        let mut careers = BTreeMap::new();
        for id in result.seats.iter().map(|finish| finish.player.who.id()) {
            careers.extend(self.career(club, &id)?.map(|career| (id, career)));
        }
        let sql =
            "INSERT INTO results (club_id, number, game, result, counts) VALUES (?, ?, ?, ?, ?)";
        self.execute(sql, params![club.0, number, result.game, result.to_json(), counts])?;
        if counts {
            club::count(&mut careers, result);
            careers.values().try_for_each(|career| self.save_career(club, career))?;
        }
        for finish in result.ranked() {
            let id = finish.player.who.id();
            let rating = careers.get(&id).filter(|_| result.rated).map(Career::rating);
            let sql = "INSERT OR IGNORE INTO finishes (club_id, player, number, place, rating) VALUES (?, ?, ?, ?, ?)";
            self.execute(sql, params![club.0, id, number, finish.place, rating])?;
        }
        Ok(number)
    }

    pub fn games_ended(&self, club: TableId) -> Result<u32> {
        let last =
            self.first("SELECT max(number) FROM results WHERE club_id = ?", [club.0], |row| {
                row.get(0)
            })?;
        Ok(last.flatten().unwrap_or(0))
    }

    /// The latest games with a number below `before`, of one player or of all.
    pub fn results(
        &self,
        club: TableId,
        player: Option<&str>,
        before: u32,
        most: usize,
    ) -> Result<Vec<(u32, GameResult)>> {
        let numbered = |row: &Row| Ok(Some(row.get(0)?).zip(json(row, 1)?));
        let found = match player {
            None => {
                let sql = "SELECT number, result FROM results WHERE club_id = ? AND number < ? ORDER BY number DESC LIMIT ?";
                self.all(sql, params![club.0, before, most], numbered)
            }
            Some(player) => {
                let sql = "SELECT number, result FROM finishes JOIN results USING (club_id, number)
                           WHERE club_id = ? AND player = ? AND number < ? ORDER BY number DESC LIMIT ?";
                self.all(sql, params![club.0, player, before, most], numbered)
            }
        };
        Ok(found?.into_iter().flatten().collect())
    }

    /// When a game ended, in RFC 3339, unless that was before records said so.
    pub fn ended(&self, result: &GameResult) -> Result<Option<String>> {
        let sql =
            "SELECT iif(json_valid(record), record ->> 'ended', NULL) FROM games WHERE id = ?";
        Ok(self.first(sql, [&result.game], |row| super::text(row, 0))?.flatten())
    }

    /// A finished game at a table of its own, with no tile that was not drawn.
    pub fn past_game(
        &self,
        club: TableId,
        number: u32,
        language: Language,
    ) -> Result<Option<Table>> {
        let sql = "SELECT results.result, record FROM results JOIN games ON games.id = game
                   WHERE club_id = ? AND number = ?";
        let read = |row: &Row| Ok(json::<GameResult>(row, 0)?.zip(json::<Record>(row, 1)?));
        let found = self.first(sql, params![club.0, number], read)?.flatten();
        let whole = found.filter(|(result, record)| result.seats.len() == record.players.len());
        Ok(whole.and_then(|(result, record)| {
            Some(
                Table::after(
                    result.game.clone(),
                    result.players(),
                    record.replay().ok()?,
                    &record,
                    language,
                )
                .without_deck(),
            )
        }))
    }

    /// Without those who were forgotten.
    pub fn careers(&self, club: TableId) -> Result<Vec<Career>> {
        let sql = "SELECT player, career FROM careers WHERE club_id = ? ORDER BY player";
        let stored =
            self.all(sql, [club.0], |row| Ok((row.get::<_, String>(0)?, json(row, 1)?)))?;
        let is_damaged = stored.iter().any(|(_, career)| career.is_none());
        let mut recounted = if is_damaged { self.recount(club)? } else { BTreeMap::new() };
        let careers =
            stored.into_iter().filter_map(|(id, it)| it.or_else(|| recounted.remove(&id)));
        Ok(careers.filter(|career| !matches!(career.who, Who::Anonymous(_))).collect())
    }

    /// A player's rating after each of their latest rated games, the oldest first.
    pub fn ratings_over_time(&self, club: TableId, player: &str, most: usize) -> Result<Vec<i64>> {
        let sql = "SELECT rating FROM (SELECT number, rating FROM finishes
                   WHERE club_id = ? AND player = ? AND rating IS NOT NULL ORDER BY number DESC LIMIT ?)
                   ORDER BY number";
        self.all(sql, params![club.0, player, most], |row| row.get(0))
    }

    /// How often each has ranked above the other, and how often they have met.
    pub fn head_to_head(&self, club: TableId, [one, other]: [&str; 2]) -> Result<([u32; 2], u32)> {
        let sql = "SELECT count(*) FILTER (WHERE a.place < b.place), count(*) FILTER (WHERE b.place < a.place), count(*)
                   FROM finishes a JOIN finishes b USING (club_id, number)
                   WHERE club_id = ? AND a.player = ? AND b.player = ?";
        let counts = |row: &Row| Ok(([row.get(0)?, row.get(1)?], row.get(2)?));
        self.0.prepare_cached(sql)?.query_row(params![club.0, one, other], counts)
    }

    pub fn rename(&self, club: TableId, person: &Person) -> Result<()> {
        let who = Who::from(person);
        let outdated = self.career(club, &person.id)?.filter(|career| career.who != who);
        outdated.map_or(Ok(()), |mut career| {
            career.who = who;
            self.save_career(club, &career)
        })
    }

    /// A club's careers, worked out anew from their opening balances and its results.
    pub fn recount(&self, club: TableId) -> Result<BTreeMap<String, Career>> {
        let sql = "SELECT player, opening FROM careers WHERE club_id = ?";
        let openings = self.all(sql, [club.0], |row| Ok(Some(row.get(0)?).zip(json(row, 1)?)))?;
        let mut careers: BTreeMap<String, Career> = openings.into_iter().flatten().collect();
        let sql = "SELECT result FROM results WHERE club_id = ? AND counts ORDER BY number";
        for result in self.all(sql, [club.0], |row| json(row, 0))?.into_iter().flatten() {
            club::count(&mut careers, &result);
        }
        Ok(careers)
    }

    fn career(&self, club: TableId, player: &str) -> Result<Option<Career>> {
        match self.stored_career(club, player)? {
            Some(None) => Ok(self.recount(club)?.remove(player)),
            stored => Ok(stored.flatten()),
        }
    }

    /// Its row, if it has one, and what can be read of that.
    fn stored_career(&self, club: TableId, player: &str) -> Result<Option<Option<Career>>> {
        let sql = "SELECT career FROM careers WHERE club_id = ? AND player = ?";
        self.first(sql, params![club.0, player], |row| json(row, 0))
    }

    /// A row that cannot be read is left as it is.
    fn save_career(&self, club: TableId, career: &Career) -> Result<()> {
        let player = career.who.id();
        if self.stored_career(club, &player)? == Some(None) {
            return Ok(());
        }
        let sql = "INSERT INTO careers (club_id, player, career) VALUES (?, ?, ?)
                   ON CONFLICT DO UPDATE SET career = excluded.career";
        self.execute(sql, params![club.0, player, career.to_json()]).map(drop)
    }
}

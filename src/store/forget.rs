//! Removing a user from all that is kept. The others' games and ratings stay as they were.

use std::collections::BTreeSet;

use rusqlite::{Result, params};

use super::tables::table_id;
use super::{Db, Snapshot, Store, TableId, Unsaved, json, to_json};
use crate::club::{ActorMessage, Career, GameResult};
use crate::game::Record;
use crate::table::Who;

impl Store {
    /// Returns how many games they had a seat in. No actor may be running.
    pub async fn forget(&self, user: String) -> std::result::Result<usize, Unsaved> {
        let games = self.run(move |db| db.forget(&user)).await?;
        // Or the old rows could still be read in the files.
        self.on_thread(|it| it.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")).await?;
        Ok(games)
    }
}

impl Db<'_> {
    fn forget(&self, user: &str) -> Result<usize> {
        let (stranger, quoted) = (Who::Anonymous(rand::random()), to_json(&user)?);
        let mut clubs = self.forget_results(user, &stranger)?;
        let sql = "SELECT id FROM tables WHERE instr(document, ?1) OR instr(venue, ?1)";
        for id in self.all(sql, [&quoted], table_id)? {
            self.forget_at(id, user, &stranger)?;
            clubs.insert(self.table_ref(id)?.club);
        }
        let sql = "SELECT id, record FROM games WHERE instr(record, ?)";
        let games = self
            .all(sql, [&quoted], |row| Ok((row.get::<_, String>(0)?, json::<Record>(row, 1)?)))?;
        for (id, record) in &games {
            let record = record.clone().map(|mut record| {
                record
                    .players
                    .iter_mut()
                    .filter(|it| *it == user)
                    .for_each(|it| *it = stranger.id());
                record
            });
            self.execute(
                "UPDATE games SET record = ? WHERE id = ?",
                params![to_json(&record)?, id],
            )?;
        }
        for &club in &clubs {
            // Their name may stand in any message that waits.
            let sql = "DELETE FROM outbox WHERE table_id IN (SELECT id FROM tables WHERE club_id = ?) AND asker = ?";
            self.execute(sql, params![club.0, user])?;
        }
        for list in ["outbox", "inbox", "memos", "chores"] {
            self.execute(&format!("DELETE FROM {list} WHERE instr(body, ?)"), [&quoted])?;
        }
        self.execute("UPDATE outbox SET asker = NULL WHERE asker = ?", [user])?;
        self.execute("DELETE FROM uploads WHERE instr(record, ?)", [&quoted])?;
        self.execute("DELETE FROM reactions WHERE user = ?", [user])?;
        self.execute("DELETE FROM answers WHERE player = ?", [user])?;
        self.execute("DELETE FROM damaged WHERE instr(document, ?)", [&quoted])?;
        let sql = "SELECT count(*) FROM games WHERE instr(record, ?)";
        self.0.query_row(sql, [to_json(&stranger.id())?], |row| row.get(0))
    }

    fn forget_at(&self, id: TableId, user: &str, stranger: &Who) -> Result<()> {
        let saved = self.load_table(id)?;
        let (mut room_state, _) = saved.room_state();
        room_state.forget(user, stranger);
        self.save_room_state(id, &room_state)?;
        self.send_actor_message(id, &ActorMessage::Resume)?;
        let mut table = match saved.table() {
            None => return Ok(()),
            Some(Ok(table)) => table,
            Some(Err(damage)) if damage.is_newer() => {
                return Err(rusqlite::Error::ToSqlConversionFailure(damage.into()));
            }
            Some(Err(damage)) => damage.salvaged.map(|table| *table).unwrap_or_default(),
        };
        if table.people().any(|it| it == user) {
            self.execute("DELETE FROM outbox WHERE table_id = ?", [id.0])?;
        }
        table.anonymise(user, stranger, self.saved_time()?);
        self.save_table(id, &Snapshot::of(&table))
    }

    /// Returns the clubs in which they had a career or a game.
    fn forget_results(&self, user: &str, stranger: &Who) -> Result<BTreeSet<TableId>> {
        let sql = "SELECT club_id, number, result FROM finishes JOIN results USING (club_id, number) WHERE player = ?";
        let games = self.all(sql, [user], |row| {
            Ok((table_id(row)?, row.get::<_, u32>(1)?, json::<GameResult>(row, 2)?))
        })?;
        let mut clubs = BTreeSet::new();
        for (club, number, mut result) in games {
            let seats = result.iter_mut().flat_map(|result| &mut result.seats);
            seats.filter(|it| it.player.is(user)).for_each(|it| it.player.who = stranger.clone());
            let sql = "UPDATE results SET result = ? WHERE club_id = ? AND number = ?";
            self.execute(sql, params![to_json(&result)?, club.0, number])?;
            clubs.insert(club);
        }
        self.execute("UPDATE finishes SET player = ? WHERE player = ?", [&stranger.id(), user])?;
        let sql = "DELETE FROM careers WHERE player = ? RETURNING club_id, opening, career";
        let read = |row: &rusqlite::Row| Ok((table_id(row)?, [json(row, 1)?, json(row, 2)?]));
        for (club, careers) in self.all(sql, [user], read)? {
            let [opening, career] = careers.map(|career: Option<Career>| {
                let mut career = career?;
                career.who = stranger.clone();
                to_json(&career).ok()
            });
            if let Some(career) = career.or(opening.clone()) {
                let sql =
                    "INSERT INTO careers (club_id, player, opening, career) VALUES (?, ?, ?, ?)";
                self.execute(sql, params![club.0, stranger.id(), opening, career])?;
            }
            clubs.insert(club);
        }
        Ok(clubs)
    }
}

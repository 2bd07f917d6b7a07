//! Removing a person from all that is kept. The others' games and ratings stay as they were.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::RngExt;
use rusqlite::{Result, Row, named_params, params};

use super::tables::table_id;
use super::{Body, Db, Snapshot, Store, TableId, Unsaved, json};
use crate::ambient;
use crate::club::{ActorMessage, Career, GameResult, Unlinked};
use crate::game::Record;
use crate::stored::Stored;
use crate::table::{Person, Who, has_account};

/// Why nothing was changed.
#[derive(Debug, PartialEq, Eq)]
pub enum NotForgotten {
    Unknown,
    /// With the room of each club that has a guest of that name.
    Several(Vec<String>),
}

/// Someone to be forgotten in one club.
struct Forgetting<'a> {
    db: &'a Db<'a>,
    club: TableId,
    user: &'a str,
    /// Their id, as it stands in JSON.
    quoted: String,
    stranger: &'a Who,
}

const IN_CLUB: &str = "table_id IN (SELECT id FROM tables WHERE club_id = :club)";

impl Store {
    /// Returns how many games they had a seat in. `room` says which club's guest is meant. No actor
    /// may be running.
    pub async fn forget(
        &self,
        user: String,
        room: Option<String>,
    ) -> std::result::Result<std::result::Result<usize, NotForgotten>, Unsaved> {
        self.run(move |db| db.forget(&user, room.as_deref())).await
    }

    /// Until then, deleted rows can still be read in the files.
    pub async fn compact(&self) -> std::result::Result<(), Unsaved> {
        self.on_thread(|it| it.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")).await
    }
}

impl Db<'_> {
    fn forget(
        &self,
        user: &str,
        room: Option<&str>,
    ) -> Result<std::result::Result<usize, NotForgotten>> {
        let (stranger, quoted) =
            (Who::Anonymous(ambient::rng().random()), user.to_owned().to_json());
        let sql = "SELECT id, room FROM tables WHERE coalesce(?3, room) = room AND id IN (
                   SELECT club_id FROM club_people WHERE handle = ?1
                   UNION SELECT club_id FROM finishes WHERE player = ?1
                   UNION SELECT club_id FROM careers WHERE player = ?1
                   UNION SELECT club_id FROM answers WHERE player = ?1
                   UNION SELECT club_id FROM sides WHERE player = ?1
                   UNION SELECT club_id FROM uploads WHERE instr(record, ?2)
                   UNION SELECT club_id FROM competitions WHERE instr(document, ?2)
                   UNION SELECT club_id FROM tables WHERE instr(document, ?2) OR instr(room_state, ?2)
                   OR id IN (
                       SELECT table_id FROM games WHERE instr(record, ?2)
                       UNION SELECT table_id FROM damaged WHERE instr(document, ?2)
                       UNION SELECT table_id FROM outbox WHERE instr(body, ?2) OR asker = ?1
                       UNION SELECT table_id FROM actor_messages WHERE instr(body, ?2)
                       UNION SELECT table_id FROM reactions WHERE user = ?1
                   )) ORDER BY id";
        let clubs =
            self.all(sql, params![user, quoted, room], |row| Ok((table_id(row)?, row.get(1)?)))?;
        let is_guest = !has_account(user);
        if is_guest && clubs.len() > 1 {
            return Ok(Err(NotForgotten::Several(clubs.into_iter().map(|it| it.1).collect())));
        }
        let mut games = 0;
        for &(club, _) in &clubs {
            games +=
                Forgetting { db: self, club, user, quoted: quoted.clone(), stranger: &stranger }
                    .run()?;
        }
        let unread = self.execute(
            "DELETE FROM inbox WHERE instr(body, ?) AND NOT ?",
            params![quoted, is_guest],
        )?;
        Ok(if clubs.is_empty() && unread == 0 { Err(NotForgotten::Unknown) } else { Ok(games) })
    }
}

impl Forgetting<'_> {
    fn run(&self) -> Result<usize> {
        let Self { db, club, user, ref quoted, .. } = *self;
        let names = self.names()?;
        self.results()?;
        let sql = "SELECT id FROM tables WHERE club_id = ?1 AND (instr(document, ?2) OR instr(room_state, ?2))";
        let games = self.records()?;
        db.all(sql, params![club.0, quoted], table_id)?
            .into_iter()
            .try_for_each(|id| self.table(id))?;
        let both = named_params! {":club": club.0, ":quoted": quoted};
        for (list, column) in [
            ("outbox", "body"),
            ("actor_messages", "body"),
            ("room_tasks", "body"),
            ("damaged", "document"),
        ] {
            db.execute(
                &format!("DELETE FROM {list} WHERE {IN_CLUB} AND instr({column}, :quoted)"),
                both,
            )?;
        }
        db.execute("DELETE FROM uploads WHERE club_id = :club AND instr(record, :quoted)", both)?;
        let theirs = named_params! {":club": club.0, ":user": user};
        db.execute(
            "DELETE FROM uploads WHERE club_id = :club AND number IN
             (SELECT number FROM sides WHERE club_id = :club AND player = :user AND is_upload)",
            theirs,
        )?;
        db.execute(
            "DELETE FROM sides WHERE club_id = :club AND (player = :user
             OR is_upload AND number NOT IN (SELECT number FROM uploads WHERE club_id = :club))",
            theirs,
        )?;
        db.execute(
            &format!("UPDATE outbox SET asker = NULL WHERE {IN_CLUB} AND asker = :user"),
            theirs,
        )?;
        db.execute(&format!("DELETE FROM reactions WHERE {IN_CLUB} AND user = :user"), theirs)?;
        db.execute("DELETE FROM answers WHERE club_id = :club AND player = :user", theirs)?;
        self.competitions()?;
        db.remove_person(club, user, Unlinked::SentAway)?;
        self.redact(&names).map(|()| games)
    }

    /// They lose what they are playing. The club goes on from there at its next start.
    fn competitions(&self) -> Result<()> {
        let Self { db, club, user, .. } = *self;
        for competition in db.competitions_where(
            "club_id = ? AND instr(document, ?)",
            params![club.0, self.quoted],
        )? {
            let mut competition = Arc::unwrap_or_clone(competition);
            competition.forget(user);
            db.save_competition(club, &competition)
                .and(db.send_actor_message(club, &ActorMessage::Resume))?;
        }
        Ok(())
    }

    /// Every name that the club has for them.
    fn names(&self) -> Result<BTreeSet<String>> {
        let sql = "WITH documents (json) AS (
                       SELECT document FROM tables WHERE club_id = ?1
                       UNION ALL SELECT room_state FROM tables WHERE club_id = ?1
                       UNION ALL SELECT result FROM results WHERE club_id = ?1
                       UNION ALL SELECT career FROM careers WHERE club_id = ?1
                       UNION ALL SELECT document FROM competitions WHERE club_id = ?1
                   ) SELECT it.value ->> 'name'
                   FROM documents, json_tree(iif(instr(documents.json, ?3) AND json_valid(documents.json), documents.json, NULL)) it
                   WHERE iif(it.type = 'object', it.value ->> 'id', NULL) = ?2
                   UNION SELECT name FROM club_people WHERE club_id = ?1 AND handle = ?2
                   UNION SELECT name FROM answers WHERE club_id = ?1 AND player = ?2";
        let names = self.db.all(sql, params![self.club.0, self.user, self.quoted], |row| {
            row.get::<_, Option<String>>(0)
        })?;
        let shown = |name| Person { id: self.user.into(), name }.tidy_name();
        Ok(names.into_iter().flatten().map(shown).chain([self.user.into()]).collect())
    }

    /// What is left of the club's unsent messages is also for others, so only the names go.
    fn redact(&self, names: &BTreeSet<String>) -> Result<()> {
        let club = named_params! {":club": self.club.0};
        let read = |row: &Row| Ok((row.get::<_, i64>(0)?, json(row, 1)?));
        for (id, body) in
            self.db.all(&format!("SELECT id, body FROM outbox WHERE {IN_CLUB}"), club, read)?
        {
            if let Some(Body::Post(mut post)) = body {
                names.iter().for_each(|name| post.redact(name));
                self.db.execute(
                    "UPDATE outbox SET body = ? WHERE id = ?",
                    params![Body::Post(post).to_json(), id],
                )?;
            }
        }
        Ok(())
    }

    /// Returns how many there were.
    fn records(&self) -> Result<usize> {
        let sql =
            format!("SELECT id, record FROM games WHERE {IN_CLUB} AND instr(record, :quoted)");
        let both = named_params! {":club": self.club.0, ":quoted": self.quoted};
        let games = self
            .db
            .all(&sql, both, |row| Ok((row.get::<_, String>(0)?, json::<Record>(row, 1)?)))?;
        // A table's own game is saved with it, or the two would no longer match.
        let sql = "UPDATE games SET record = ?1 WHERE id = ?2 AND id NOT IN
                   (SELECT game FROM tables WHERE game = ?2 AND instr(document, ?3))";
        for (id, record) in &games {
            let record = record.clone().map(|mut record| {
                let theirs = record.players.iter_mut().filter(|it| *it == self.user);
                theirs.for_each(|it| *it = self.stranger.id());
                record
            });
            self.db.execute(sql, params![record.to_json(), id, self.quoted])?;
        }
        Ok(games.len())
    }

    fn table(&self, id: TableId) -> Result<()> {
        let Self { db, user, stranger, .. } = *self;
        let saved = db.load_table(id)?;
        let (mut room_state, _) = saved.room_state();
        room_state.forget(user);
        db.save_room_state(id, &room_state)?;
        db.send_actor_message(id, &ActorMessage::Resume)?;
        let mut table = match saved.table() {
            None => return Ok(()),
            Some(Ok(table)) => table,
            Some(Err(damage)) if damage.is_newer() => {
                return Err(rusqlite::Error::ToSqlConversionFailure(damage.into()));
            }
            Some(Err(damage)) => damage.salvaged.map(|table| *table).unwrap_or_default(),
        };
        table.anonymise(user, stranger, db.saved_time()?);
        db.save_table(id, &Snapshot::of(&table))
    }

    fn results(&self) -> Result<()> {
        let Self { db, club, user, stranger, .. } = *self;
        let sql = "SELECT number, result FROM finishes JOIN results USING (club_id, number) WHERE club_id = ? AND player = ?";
        let read = |row: &Row| Ok((row.get::<_, u32>(0)?, json::<GameResult>(row, 1)?));
        for (number, mut result) in db.all(sql, params![club.0, user], read)? {
            let seats = result.iter_mut().flat_map(|result| &mut result.seats);
            seats.filter(|it| it.player.is(user)).for_each(|it| it.player.who = stranger.clone());
            let sql = "UPDATE results SET result = ? WHERE club_id = ? AND number = ?";
            db.execute(sql, params![result.to_json(), club.0, number])?;
        }
        let sql = "UPDATE finishes SET player = ? WHERE club_id = ? AND player = ?";
        db.execute(sql, params![stranger.id(), club.0, user])?;
        let sql = "DELETE FROM careers WHERE club_id = ? AND player = ? RETURNING opening, career";
        for careers in
            db.all(sql, params![club.0, user], |row| Ok([json(row, 0)?, json(row, 1)?]))?
        {
            let [opening, career] = careers.map(|career: Option<Career>| {
                let mut career = career?;
                career.who = stranger.clone();
                Some(career.to_json())
            });
            if let Some(career) = career.or(opening.clone()) {
                let sql =
                    "INSERT INTO careers (club_id, player, opening, career) VALUES (?, ?, ?, ?)";
                db.execute(sql, params![club.0, stranger.id(), opening, career])?;
            }
        }
        Ok(())
    }
}

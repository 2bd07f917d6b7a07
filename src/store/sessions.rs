//! The browsers that move for people, and the codes that link them.

use rusqlite::{Result, Row, ToSql, params};

use super::people::person;
use super::{Db, TableId, TableRef, json, text};
use crate::club::{ActorMessage, Code, Guest, Session, SignIn, TableNumber, Unlinked};
use crate::stored::Stored;
use crate::table::{Person, Time};

/// Past each of these, the oldest gives way.
pub(super) const MOST_CODES: usize = 256;
const MOST_BROWSERS_EACH: usize = 4;
const MOST_GUESTS: usize = 256;
const MOST_ENDED: usize = 64;

impl Db<'_> {
    /// A guest's seat at this table goes before a member's link.
    pub fn session(&self, at: TableRef, browser: &str) -> Result<Session> {
        let sql = "SELECT handle, name FROM sessions JOIN club_people USING (club_id, person_id)
                   WHERE club_id = ?1 AND secret = ?2 AND coalesce(table_number, ?3) = ?3
                   ORDER BY table_number IS NULL";
        if let Some(person) = self.first(sql, params![at.club.0, browser, at.number.0], person)? {
            let (role, calls) = (self.role(at, &person.id)?, self.calls(at.club, &person.id)?);
            let tables = self.tables_awaiting(at.club, &person.id)?;
            return Ok(Session {
                person: Some(person),
                role,
                calls,
                on_turn: tables,
                ..Session::default()
            });
        }
        let sql =
            "SELECT unlinked FROM sessions WHERE club_id = ? AND secret = ? AND person_id IS NULL
                   ORDER BY id DESC";
        let unlinked = self.first(sql, params![at.club.0, browser], |row| json(row, 0))?.flatten();
        Ok(Session {
            code: self.codes_where("secret", at, &browser)?.pop(),
            unlinked,
            ..Session::default()
        })
    }

    /// Whether a browser moves for someone at any table of the club.
    pub fn knows_browser(&self, club: TableId, browser: &str) -> Result<bool> {
        let sql =
            "SELECT 1 FROM sessions WHERE club_id = ? AND secret = ? AND person_id IS NOT NULL";
        Ok(self.first(sql, params![club.0, browser], |_| Ok(()))?.is_some())
    }

    pub fn browsers(&self, club: TableId, user: &str) -> Result<usize> {
        let sql = "SELECT count(*) FROM sessions WHERE club_id = ? AND person_id = ?";
        let count =
            self.first(sql, params![club.0, self.person_id(club, user)?], |row| row.get(0))?;
        Ok(count.unwrap_or(0))
    }

    /// It may have expired.
    pub fn code(&self, at: TableRef, typed: &str) -> Result<Option<Code>> {
        Ok(self.codes_where("code", at, &typed)?.pop())
    }

    /// Those who have asked to be members, the oldest first. Some may have expired.
    pub fn applications(&self, at: TableRef) -> Result<Vec<Code>> {
        self.codes_where("joins", at, &true)
    }

    fn codes_where(&self, column: &str, at: TableRef, value: &dyn ToSql) -> Result<Vec<Code>> {
        let sql = format!(
            "SELECT code, secret, coalesce(table_number, ?), guest, expires, joins FROM codes
             WHERE club_id = ? AND {column} = ? ORDER BY id"
        );
        self.all(&sql, params![at.number.0, at.club.0, value], |row| {
            let (table, expires) = (TableNumber(row.get(2)?), Time(row.get(4)?));
            Ok(Code {
                text: row.get(0)?,
                browser: row.get(1)?,
                table,
                guest: text(row, 3)?,
                joins: row.get(5)?,
                expires,
            })
        })
    }

    /// The oldest first.
    pub fn guests(&self, club: TableId) -> Result<Vec<Guest>> {
        let sql = "SELECT handle, name, table_number, secret, (SELECT handle FROM people WHERE id = host_id)
                   FROM club_people JOIN sessions USING (club_id, person_id)
                   WHERE club_id = ? AND role = 'guest' ORDER BY sessions.id";
        let guest = |row: &Row| {
            let table = TableNumber(row.get(2)?);
            Ok(Guest { person: person(row)?, table, browser: row.get(3)?, host: text(row, 4)? })
        };
        self.all(sql, [club.0], guest)
    }

    pub(super) fn offer(&self, club: TableId, code: &Code) -> Result<()> {
        let sql = "REPLACE INTO codes (club_id, code, secret, table_number, guest, expires, joins) VALUES (?, ?, ?, ?, ?, ?, ?)";
        self.execute(
            sql,
            params![
                club.0,
                code.text,
                code.browser,
                code.table.0,
                code.guest,
                code.expires.0,
                code.joins
            ],
        )?;
        let sql = "DELETE FROM codes WHERE id IN
                   (SELECT id FROM codes WHERE club_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
        self.execute(sql, params![club.0, MOST_CODES]).map(drop)
    }

    pub fn drop_expired_codes(&self, now: Time) -> Result<()> {
        self.execute("DELETE FROM sign_ins WHERE expires <= ?", [now.0])?;
        self.execute("DELETE FROM codes WHERE expires <= ?", [now.0]).map(drop)
    }

    /// Fails if another room has just used the code. The command is then looked at again.
    pub(super) fn use_code(&self, club: TableId, code: &Code) -> Result<()> {
        let sql = "DELETE FROM codes WHERE club_id = ? AND code = ? RETURNING id";
        self.0.prepare_cached(sql)?.query_row(params![club.0, code.text], |_| Ok(()))?;
        self.forget_browser(club, &code.browser)
    }

    fn forget_browser(&self, club: TableId, browser: &str) -> Result<()> {
        let sql = "DELETE FROM sessions WHERE club_id = ? AND secret = ? AND table_number IS NULL";
        self.execute(sql, params![club.0, browser]).map(drop)
    }

    /// It may have expired.
    pub fn sign_in_by(&self, token: &str) -> Result<Option<SignIn>> {
        let sql = "SELECT club_id, expires, handle, name FROM sign_ins JOIN club_people USING (club_id, person_id) WHERE token = ?";
        self.first(sql, [token], |row| {
            Ok(SignIn {
                club: row.get(0)?,
                expires: Time(row.get(1)?),
                person: person(row)?,
                token: token.into(),
            })
        })
    }

    pub(super) fn offer_sign_in(
        &self,
        SignIn { club, person, token, expires }: &SignIn,
    ) -> Result<()> {
        let id = self.know(TableId(*club), person, "member")?;
        self.execute(
            "REPLACE INTO sign_ins VALUES (?, ?, ?, ?)",
            params![club, id, token, expires.0],
        )
        .map(drop)
    }

    /// Fails if the link has just been used.
    pub(super) fn sign_in(&self, sign_in: &SignIn, browser: &str) -> Result<()> {
        let sql = "DELETE FROM sign_ins WHERE token = ? RETURNING token";
        self.0.prepare_cached(sql)?.query_row([&sign_in.token], |_| Ok(()))?;
        self.link_browser(TableId(sign_in.club), browser, &sign_in.person)
    }

    pub(super) fn link(&self, club: TableId, code: &Code, person: &Person) -> Result<()> {
        self.use_code(club, code)?;
        self.link_browser(club, &code.browser, person)
    }

    pub(super) fn link_browser(&self, club: TableId, browser: &str, person: &Person) -> Result<()> {
        self.dismiss_all(club, |guest| guest.browser == browser, Unlinked::Replaced)?;
        self.forget_browser(club, browser)?;
        self.execute(
            "DELETE FROM codes WHERE club_id = ? AND secret = ?",
            params![club.0, browser],
        )?;
        let id = self.add_session(club, browser, person)?;
        let oldest = "id IN (SELECT id FROM sessions WHERE person_id = ? AND club_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
        self.end_sessions(club, oldest, params![id, club.0, MOST_BROWSERS_EACH], Unlinked::Replaced)
    }

    /// Gives the member's row in `people`.
    pub(super) fn add_session(&self, club: TableId, browser: &str, member: &Person) -> Result<i64> {
        let (sql, id) = (
            "INSERT INTO sessions (club_id, secret, person_id) VALUES (?, ?, ?)",
            self.know(club, member, "member")?,
        );
        self.execute(sql, params![club.0, browser, id]).map(|_| id)
    }

    pub(super) fn unlink(&self, club: TableId, user: &str, why: Unlinked) -> Result<()> {
        self.end_sessions(club, "person_id = ?", params![self.person_id(club, user)?], why)
    }

    pub(super) fn admit(&self, club: TableId, code: &Code, guest: &Guest) -> Result<()> {
        self.use_code(club, code)?;
        let is_displaced = |it: &Guest| {
            it.table == guest.table && it.browser == guest.browser && it.person != guest.person
        };
        self.dismiss_all(club, is_displaced, Unlinked::Replaced)?;
        let earlier = params![self.person_id(club, &guest.person.id)?, guest.table.0];
        let is_new = self
            .guests(club)?
            .iter()
            .all(|it| it.person != guest.person || it.table != guest.table);
        self.end_sessions(club, "person_id = ? AND table_number = ?", earlier, Unlinked::Replaced)?;
        self.add_guest(club, guest)?;
        if let Some(table) = self.table_numbered(club, guest.table)?.filter(|_| is_new) {
            self.send_actor_message(table, &ActorMessage::Seat(guest.person.clone()))?;
        }
        let guests = self.guests(club)?;
        let oldest = &guests[..guests.len().saturating_sub(MOST_GUESTS)];
        oldest.iter().try_for_each(|guest| self.dismiss(club, guest, Unlinked::Replaced))
    }

    pub(super) fn add_guest(&self, club: TableId, guest: &Guest) -> Result<()> {
        let host =
            guest.host.as_ref().map(|host| self.person_id(club, host)).transpose()?.flatten();
        let sql = "INSERT INTO sessions (club_id, secret, person_id, table_number, host_id) VALUES (?, ?, ?, ?, ?)";
        let id = self.know(club, &guest.person, "guest")?;
        self.execute(sql, params![club.0, guest.browser, id, guest.table.0, host]).map(drop)
    }

    pub(super) fn dismiss_all(
        &self,
        club: TableId,
        is_meant: impl Fn(&Guest) -> bool,
        why: Unlinked,
    ) -> Result<()> {
        self.guests(club)?
            .iter()
            .filter(|it| is_meant(it))
            .try_for_each(|it| self.dismiss(club, it, why))
    }

    /// A guest has no other way to move, so they leave their table too.
    pub(super) fn dismiss(&self, club: TableId, guest: &Guest, why: Unlinked) -> Result<()> {
        let id = &guest.person.id;
        let theirs = params![self.person_id(club, id)?, guest.table.0];
        self.end_sessions(club, "person_id = ? AND table_number = ?", theirs, why)?;
        if self.browsers(club, id)? == 0 {
            self.remove_person(club, id, why)?;
        }
        let table = self.table_numbered(club, guest.table)?;
        let message = if why == Unlinked::SentAway {
            ActorMessage::LeftClub
        } else {
            ActorMessage::GuestGone
        };
        table.map_or(Ok(()), |table| self.send_actor_message(table, &message(id.clone())))
    }

    /// The latest that have ended are kept, so that their pages can say why.
    pub(super) fn end_sessions(
        &self,
        club: TableId,
        condition: &str,
        values: &[&dyn ToSql],
        why: Unlinked,
    ) -> Result<()> {
        let sql =
            format!("DELETE FROM sessions WHERE {condition} AND club_id = ? RETURNING secret");
        for secret in
            self.all(&sql, &*[values, params![club.0]].concat(), |row| row.get::<_, String>(0))?
        {
            self.add_ended_session(club, &secret, why)?;
        }
        Ok(())
    }

    pub(super) fn add_ended_session(
        &self,
        club: TableId,
        browser: &str,
        why: Unlinked,
    ) -> Result<()> {
        let sql = "INSERT INTO sessions (club_id, secret, unlinked) VALUES (?, ?, ?)";
        self.execute(sql, params![club.0, browser, why.to_json()])?;
        let sql = "DELETE FROM sessions WHERE id IN (SELECT id FROM sessions
                   WHERE person_id IS NULL AND club_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
        self.execute(sql, params![club.0, MOST_ENDED]).map(drop)
    }
}

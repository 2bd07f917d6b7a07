//! What the database holds between two transactions.

use crate::club::competition::Status;
use std::collections::BTreeMap;
use std::rc::Rc;

use rusqlite::Row;

use super::homeserver::Homeserver;
use crate::club::{ActorMessage, Competition, GameResult, RoomState, TableNumber};
use crate::game::Record;
use crate::store::Scratch;
use crate::stored::Stored;
use crate::table::{Table, TableGame, Time};

#[derive(Default)]
pub struct Snapshot {
    /// By id.
    pub tables: BTreeMap<i64, Rc<Saved>>,
    /// Those that were sent in the last step, each with its club.
    pub messages: Vec<(usize, ActorMessage)>,
    /// The calls that were made in it: the club, the fixture, the table's id and the player.
    pub calls: Vec<(usize, u32, i64, String)>,
    /// The results that were written in it, each with its club and its record.
    pub results: Vec<(usize, GameResult, Record)>,
    /// The rows of the inbox, the actor messages, the room tasks and what can be sent.
    pub owed: [usize; 4],
    pub cursor: usize,
    pub deadline: Option<Time>,
    /// In milliseconds from 1970.
    pub calendar: Option<i64>,
    /// By club and id.
    pub competitions: BTreeMap<(usize, u32), Rc<Competition>>,
}

pub struct Saved {
    pub club: usize,
    pub number: TableNumber,
    pub room: String,
    pub is_live: bool,
    pub table: Table,
    pub state: RoomState,
}

/// Notes what comes and goes within a step. The clubs are the first rows of `tables`.
pub fn install_spy(store: &Scratch) {
    let sql = "
        CREATE TABLE changed (id INTEGER PRIMARY KEY);
        CREATE TABLE spied (kind, table_id, body, fixture);
        CREATE TRIGGER spy_tables AFTER UPDATE ON tables BEGIN
            INSERT INTO changed SELECT new.id WHERE new.id NOT IN changed; END;
        CREATE TRIGGER spy_messages AFTER INSERT ON actor_messages BEGIN
            INSERT INTO spied VALUES ('message', new.table_id, new.body, 0); END;
        CREATE TRIGGER spy_calls AFTER INSERT ON calls BEGIN
            INSERT INTO spied VALUES ('call', new.table_id, new.user, new.fixture); END;
        CREATE TRIGGER spy_competitions AFTER INSERT ON competitions BEGIN
            INSERT INTO spied VALUES ('competition', new.club_id, new.document, new.id); END;
        CREATE TRIGGER spy_results AFTER INSERT ON results BEGIN
            INSERT INTO spied SELECT 'result', new.club_id, new.result, record FROM games WHERE id = new.game; END;
        CREATE TRIGGER results_last BEFORE UPDATE ON results BEGIN SELECT raise(ABORT, 'a result changes'); END;";
    store.connection().execute_batch(sql).unwrap();
}

pub fn rows<T>(store: &Scratch, sql: &str, mut read: impl FnMut(&Row) -> T) -> Vec<T> {
    let mut statement = store.connection().prepare_cached(sql).unwrap();
    statement.query_map([], |row| Ok(read(row))).unwrap().map(Result::unwrap).collect()
}

fn parsed<T: Stored>(row: &Row, column: usize) -> Option<T> {
    row.get_unwrap::<_, Option<String>>(column).map(|json| T::from_json(json).unwrap())
}

impl Snapshot {
    pub fn take(store: &Scratch, before: &Self) -> Self {
        let mut now = Self {
            tables: before.tables.clone(),
            competitions: before.competitions.clone(),
            ..Self::default()
        };
        let sql = "SELECT tables.id, club_id - 1, number, room, live, document, record, room_state
                   FROM changed CROSS JOIN tables USING (id) LEFT JOIN games ON games.id = game";
        now.tables.extend(rows(store, sql, |row| {
            let document: Option<String> = row.get_unwrap(5);
            let table = document.map(|it| Table::load(&it, parsed(row, 6).as_ref()).unwrap());
            let saved = Saved {
                club: row.get_unwrap(1),
                number: TableNumber(row.get_unwrap(2)),
                room: row.get_unwrap(3),
                is_live: row.get_unwrap(4),
                table: table.unwrap_or_default(),
                state: parsed(row, 7).unwrap_or_default(),
            };
            (row.get_unwrap(0), Rc::new(saved))
        }));
        let sql = "SELECT kind, club_id - 1, body, fixture, table_id FROM spied CROSS JOIN tables ON tables.id = table_id";
        rows(store, sql, |row| match (&*row.get_unwrap::<_, String>(0), row.get_unwrap(1)) {
            ("message", club) => now.messages.push((club, parsed(row, 2).unwrap())),
            ("call", club) => {
                now.calls.push((club, row.get_unwrap(3), row.get_unwrap(4), row.get_unwrap(2)))
            }
            ("competition", club) => {
                _ = now
                    .competitions
                    .insert((club, row.get_unwrap(3)), Rc::new(parsed(row, 2).unwrap()))
            }
            (_, club) => now.results.push((club, parsed(row, 2).unwrap(), parsed(row, 3).unwrap())),
        });
        rows(store, "DELETE FROM spied", |_| ());
        rows(store, "DELETE FROM changed", |_| ());
        let sql = "SELECT (SELECT count(*) FROM inbox), (SELECT count(*) FROM actor_messages),
                   (SELECT count(*) FROM room_tasks),
                   (SELECT count(*) FROM outbox JOIN tables ON tables.id = table_id WHERE present),
                   CAST(coalesce(cursor, 0) AS INTEGER),
                   (SELECT min(deadline) FROM tables WHERE deadline IS NOT NULL AND live),
                   (SELECT min(calendar) FROM tables WHERE calendar IS NOT NULL AND live) FROM progress";
        rows(store, sql, |row| {
            now.calendar = row.get_unwrap(6);
            now.owed = [0, 1, 2, 3].map(|column| row.get_unwrap(column));
            (now.cursor, now.deadline) =
                (row.get_unwrap(4), row.get_unwrap::<_, Option<u64>>(5).map(Time));
        });
        now
    }

    pub fn active(&self, club: usize) -> impl Iterator<Item = &Rc<Competition>> {
        self.competitions
            .iter()
            .filter(move |(key, it)| key.0 == club && it.is_active())
            .map(|it| it.1)
    }

    /// Whether the bot has acted on all that has happened.
    pub fn has_caught_up(&self, server: &Homeserver) -> bool {
        self.cursor == server.events.len() && self.owed[..2] == [0, 0]
    }

    pub fn is_busy(&self, server: &Homeserver) -> bool {
        let is_thinking = self.tables.values().any(|it| it.is_live && it.table.job().is_some());
        !self.has_caught_up(server) || self.owed != [0; 4] || is_thinking
    }

    pub fn games(&self) -> impl Iterator<Item = (&Saved, &TableGame)> {
        self.tables.values().filter_map(|saved| Some((&**saved, saved.table.table_game()?)))
    }

    /// Something that has yet to end.
    pub fn under_way(&self) -> Option<String> {
        self.tables.values().filter(|saved| saved.is_live).find_map(|saved| {
            let what = match saved.state.club() {
                _ if saved.table.is_playing() => "a game",
                _ if saved.state.call().is_some() => "a call",
                Some(club) if !club.proposals.is_empty() => "a proposal",
                Some(_) if self.active(saved.club).any(|it| it.status == Status::Running) => {
                    "a competition"
                }
                None => "an open table",
                Some(_) => return None,
            };
            Some(format!("{what} in {}", saved.room))
        })
    }
}

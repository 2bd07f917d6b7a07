//! Tables and their games.

use crate::stored::Stored;
use rusqlite::{Result, Row, params};

use super::{Db, GuardedBoard, json, text};
use crate::club::{RoomKind, RoomState, Stage, Summary, TableNumber, Unlinked};
use crate::game::Record;
use crate::table::{Damage, SavedGame, Table, Time, VERSION};

/// A table keeps its id when it moves to another room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableId(pub(super) i64);

impl From<i64> for TableId {
    fn from(id: i64) -> Self {
        Self(id)
    }
}

impl From<TableId> for i64 {
    fn from(id: TableId) -> Self {
        id.0
    }
}

/// A table's place in its club.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableRef {
    pub table: TableId,
    /// The club's own table.
    pub club: TableId,
    pub number: TableNumber,
}

impl TableRef {
    /// Whether it is the club's own table.
    pub fn is_club(self) -> bool {
        self.table == self.club
    }
}

/// A table as it was saved.
pub struct Saved {
    pub room: String,
    pub table_ref: TableRef,
    room_state: Option<String>,
    document: Option<String>,
    record: Option<Record>,
}

impl Saved {
    /// With the cause, if an empty one has to stand in for it.
    pub fn room_state(&self) -> (RoomState, Option<String>) {
        let is_club = self.table_ref.number == TableNumber::CLUB;
        let kind = if is_club { RoomKind::default() } else { RoomKind::Table(Default::default()) };
        match self.room_state.as_deref().map(RoomState::from_json) {
            Some(Ok(room_state)) => (room_state, None),
            unread => (
                RoomState { kind, ..RoomState::default() },
                unread.and_then(|it| Some(it.err()?.to_string())),
            ),
        }
    }

    /// None if nobody has used the table yet.
    pub fn table(&self) -> Option<std::result::Result<Table, Damage>> {
        Some(Table::load(self.document.as_ref()?, self.record.as_ref()))
    }
}

/// A table ready to be saved.
pub struct Snapshot {
    document: String,
    game: Option<SavedGame>,
    summary: Summary,
    thinking: bool,
    pub guarded: Option<GuardedBoard>,
}

impl Snapshot {
    pub fn of(table: &Table) -> Self {
        Self {
            document: table.document(),
            game: table.saved_game(),
            summary: Summary::of(table),
            thinking: table.job().is_some(),
            guarded: GuardedBoard::of(table),
        }
    }
}

pub(super) fn table_id(row: &Row) -> Result<TableId> {
    row.get(0).map(TableId)
}

impl Db<'_> {
    pub fn table_in(&self, room: &str) -> Result<Option<TableId>> {
        self.first("SELECT id FROM tables WHERE room = ?", [room], table_id)
    }

    pub fn table_in_or_new(&self, room: &str) -> Result<TableId> {
        if let Some(id) = self.table_in(room)? {
            return Ok(id);
        }
        self.execute("INSERT INTO tables (room) VALUES (?)", [room])?;
        let id = self.0.last_insert_rowid();
        self.execute("UPDATE tables SET club_id = id WHERE id = ?", [id]).map(|_| TableId(id))
    }

    pub fn has_web_key(&self, id: TableId) -> Result<bool> {
        Ok(self
            .first("SELECT 1 FROM tables WHERE id = ? AND web_key IS NOT NULL", [id.0], |_| Ok(()))?
            .is_some())
    }

    pub fn table_by_web_key(&self, key: &str) -> Result<Option<TableId>> {
        self.first("SELECT id FROM tables WHERE web_key = ? AND live", [key], table_id)
    }

    /// A deadline waits for what its room said before it: that may be a move that was made in time.
    pub fn due_tables(&self, now: Time) -> Result<Vec<TableId>> {
        let sql = "SELECT id FROM tables WHERE deadline <= ? AND live AND NOT replaced
                   AND NOT EXISTS (SELECT 1 FROM inbox WHERE inbox.room = tables.room AND received <= deadline)
                   AND iif(json_valid(document), document ->> 'version' > ?, FALSE) IS NOT TRUE";
        self.all(sql, params![now.0, VERSION], table_id)
    }

    pub fn thinking_tables(&self) -> Result<Vec<TableId>> {
        self.all("SELECT id FROM tables WHERE (thinking OR reviewing) AND live", [], table_id)
    }

    /// Those whose game is not known to be over.
    pub fn playing_tables(&self) -> Result<Vec<TableId>> {
        let sql = "SELECT tables.id FROM tables LEFT JOIN games ON games.id = game
                   WHERE game IS NOT NULL AND result IS NULL AND live";
        self.all(sql, [], table_id)
    }

    pub fn is_playing(&self, id: TableId) -> Result<bool> {
        let sql = "SELECT 1 FROM tables JOIN games ON games.id = game WHERE tables.id = ? AND result IS NULL";
        Ok(self.first(sql, [id.0], |_| Ok(()))?.is_some())
    }

    pub fn load_table(&self, id: TableId) -> Result<Saved> {
        let sql = "SELECT room, document, record, room_state
                   FROM tables LEFT JOIN games ON games.id = game WHERE tables.id = ?";
        let table_ref = self.table_ref(id)?;
        self.0.prepare_cached(sql)?.query_row([id.0], |row| {
            let (document, record, room_state) = (text(row, 1)?, json(row, 2)?, text(row, 3)?);
            Ok(Saved { room: row.get(0)?, table_ref, room_state, document, record })
        })
    }

    pub fn table_ref(&self, table: TableId) -> Result<TableRef> {
        let sql = "SELECT coalesce(club_id, id), number FROM tables WHERE id = ?";
        let table_ref = |row: &Row| {
            Ok(TableRef { table, club: table_id(row)?, number: TableNumber(row.get(1)?) })
        };
        self.0.prepare_cached(sql)?.query_row([table.0], table_ref)
    }

    pub fn room_of(&self, id: TableId) -> Result<String> {
        self.0
            .prepare_cached("SELECT room FROM tables WHERE id = ?")?
            .query_row([id.0], |row| row.get(0))
    }

    pub fn save_room_state(&self, id: TableId, room_state: &RoomState) -> Result<()> {
        let is_closed =
            room_state.side_table().is_some_and(|side_table| side_table.stage == Stage::Closed);
        self.execute(
            "UPDATE tables SET room_state = ?, web_key = ?, closed = ?, reviewing = ? WHERE id = ?",
            params![
                room_state.to_json(),
                room_state.web_key,
                is_closed,
                !room_state.studies.is_empty(),
                id.0
            ],
        )?;
        self.execute("DELETE FROM calls WHERE table_id = ?", [id.0])?;
        for (call, (player, it)) in
            room_state.call().into_iter().flat_map(|call| call.players().map(move |it| (call, it)))
        {
            let row = params![id.0, player.id, call.fixture.contest.fixture, it.is_ready()];
            self.execute("INSERT OR IGNORE INTO calls VALUES (?, ?, ?, ?)", row)?;
        }
        Ok(())
    }

    /// Deletes what only an open table reads. Its last words wait until the bot is out of its room.
    pub fn purge_if_closed(&self, at: TableRef) -> Result<()> {
        let sql = "SELECT present FROM tables WHERE id = ? AND closed";
        let Some(is_present) = self.first(sql, [at.table.0], |row| row.get::<_, bool>(0))? else {
            return Ok(());
        };
        for list in
            ["sent", "asked", "reactions"].into_iter().chain((!is_present).then_some("outbox"))
        {
            self.execute(&format!("DELETE FROM {list} WHERE table_id = ?"), [at.table.0])?;
        }
        self.dismiss_all(at.club, |guest| guest.table == at.number, Unlinked::TableClosed)?;
        self.end_visits(at, None)
    }

    /// Whether the bot is in its room, or has yet to make that.
    pub fn is_live(&self, id: TableId) -> Result<bool> {
        Ok(self.first("SELECT 1 FROM tables WHERE id = ? AND live", [id.0], |_| Ok(()))?.is_some())
    }

    pub fn is_replaced(&self, id: TableId) -> Result<bool> {
        Ok(self
            .first("SELECT 1 FROM tables WHERE id = ? AND replaced", [id.0], |_| Ok(()))?
            .is_some())
    }

    pub fn save_table(&self, id: TableId, snapshot: &Snapshot) -> Result<()> {
        let Snapshot { document, game, summary, thinking, .. } = snapshot;
        let game_id = game.as_ref().map(|game| &game.id);
        // A game that it takes the place of is kept only with a result, or for repair.
        self.execute(
            "DELETE FROM games WHERE id = (SELECT game FROM tables WHERE id = ?) AND id IS NOT ?
             AND NOT EXISTS (SELECT 1 FROM results WHERE game = games.id)
             AND NOT EXISTS (SELECT 1 FROM damaged WHERE game = games.id)",
            params![id.0, game_id],
        )?;
        self.execute(
            "UPDATE tables SET document = ?, game = ?, summary = ?, awaits = ?, thinking = ? WHERE id = ?",
            params![document, game_id, summary.to_json(), summary.awaits(), thinking, id.0],
        )?;
        let Some(game) = game else { return Ok(()) };
        let result = game.result.as_ref().map(Stored::to_json);
        self.execute(
            "INSERT INTO games (id, table_id, record, result) VALUES (?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET record = excluded.record, result = excluded.result",
            params![game.id, id.0, game.record.to_json(), result],
        )
        .map(drop)
    }

    pub fn set_deadline(&self, id: TableId, deadline: Option<Time>) -> Result<()> {
        let deadline = deadline.map(|time| time.0.min(i64::MAX as u64));
        self.execute("UPDATE tables SET deadline = ? WHERE id = ?", params![deadline, id.0])
            .map(drop)
    }

    /// The thread that the table's own messages go to.
    pub fn thread(&self, id: TableId) -> Result<Option<String>> {
        Ok(self
            .first("SELECT thread FROM tables WHERE id = ?", [id.0], |row| text(row, 0))?
            .flatten())
    }

    pub fn set_replaced(&self, id: TableId, replaced: bool) -> Result<()> {
        self.execute("UPDATE tables SET replaced = ? WHERE id = ?", params![replaced, id.0])
            .map(drop)
    }

    pub fn set_thread(&self, id: TableId, thread: Option<&str>) -> Result<()> {
        self.execute("UPDATE tables SET thread = ? WHERE id = ?", params![thread, id.0]).map(drop)
    }

    pub fn set_present(&self, id: TableId, present: bool) -> Result<()> {
        self.execute("UPDATE tables SET present = ? WHERE id = ?", params![present, id.0]).map(drop)
    }

    /// `room` must have no table yet.
    pub fn move_table(&self, id: TableId, room: &str) -> Result<()> {
        self.execute("UPDATE tables SET room = ? WHERE id = ?", params![room, id.0])?;
        self.readdress_messages(id)
    }

    pub fn keep_damaged_room_state(&self, id: TableId, reason: &str) -> Result<()> {
        let sql = "INSERT INTO damaged (table_id, document, reason) SELECT id, room_state, ? FROM tables WHERE id = ?";
        self.execute(sql, params![reason, id.0]).map(drop)
    }

    /// Copies the table's document before it is overwritten. The game's row is never touched again.
    pub fn keep_damaged(&self, id: TableId, reason: &str) -> Result<()> {
        let sql = "INSERT INTO damaged (table_id, document, game, reason)
                   SELECT id, document, game, ? FROM tables WHERE id = ?";
        self.execute(sql, params![reason, id.0]).map(drop)
    }
}

//! What is owed to a table's room beside messages.

use rusqlite::{Result, params};

use super::{Db, TableId, json, to_json};
use crate::club::{ActorMessage, RoomTask, RoomTaskError};
use crate::table::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomTaskId(i64);

pub struct PendingRoomTask {
    pub room_task: RoomTask,
    /// The table's room, or the mark of the one to be made.
    pub room: String,
    pub club: String,
    /// The time of an attempt that may have worked.
    pub tried: Option<Time>,
}

impl Db<'_> {
    pub fn add_room_task(
        &self,
        table: TableId,
        room_task: &RoomTask,
    ) -> Result<Option<RoomTaskId>> {
        let sql = "INSERT INTO chores (table_id, body) SELECT ?1, ?2
                   WHERE NOT EXISTS (SELECT 1 FROM chores WHERE table_id = ?1 AND body = ?2)";
        let added = self.execute(sql, params![table.0, to_json(room_task)?])?;
        Ok((added > 0).then(|| RoomTaskId(self.0.last_insert_rowid())))
    }

    pub fn room_tasks(&self) -> Result<Vec<RoomTaskId>> {
        self.all("SELECT id FROM chores ORDER BY id", [], |row| row.get(0).map(RoomTaskId))
    }

    /// None if it is no longer owed.
    pub fn room_task(&self, id: RoomTaskId) -> Result<Option<PendingRoomTask>> {
        let sql = "SELECT body, own.room, club.room, tried
                   FROM chores JOIN tables own ON own.id = table_id JOIN tables club ON club.id = own.club_id
                   WHERE chores.id = ?";
        let found = self.first(sql, [id.0], |row| {
            let (room, club, tried) =
                (row.get(1)?, row.get(2)?, row.get::<_, Option<u64>>(3)?.map(Time));
            Ok(json(row, 0)?.map(|room_task| PendingRoomTask { room_task, room, club, tried }))
        })?;
        Ok(found.flatten())
    }

    pub fn set_tried(&self, id: RoomTaskId, time: Option<Time>) -> Result<()> {
        self.execute("UPDATE chores SET tried = ? WHERE id = ?", params![time.map(|it| it.0), id.0])
            .map(drop)
    }

    /// Has the room task's table tell its people. They hear of a wait only once, and a refusal ends it.
    pub fn report_room_task(
        &self,
        id: RoomTaskId,
        task_error: Option<RoomTaskError>,
        is_refused: bool,
    ) -> Result<()> {
        let sql = if is_refused {
            "DELETE FROM chores WHERE id = ? RETURNING table_id"
        } else {
            "UPDATE chores SET told = TRUE WHERE id = ? AND NOT told RETURNING table_id"
        };
        let report = self.first(sql, [id.0], super::tables::table_id)?.zip(task_error);
        report.map_or(Ok(()), |(table, task_error)| {
            self.send_actor_message(table, &ActorMessage::Hindered(task_error))
        })
    }

    pub fn remove_room_task(&self, id: RoomTaskId) -> Result<()> {
        self.execute("DELETE FROM chores WHERE id = ?", [id.0]).map(drop)
    }

    pub fn cancel_room_tasks(&self, table: TableId) -> Result<()> {
        self.execute("DELETE FROM chores WHERE table_id = ?", [table.0]).map(drop)
    }
}

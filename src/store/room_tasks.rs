//! What is owed to a table's room beside messages.

use rusqlite::{Result, params};

use super::{Db, TableId, TableRef, json};
use crate::club::{ActorMessage, RoomTask, RoomTaskError};
use crate::stored::Stored;
use crate::table::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomTaskId(i64);

pub struct PendingRoomTask {
    pub room_task: RoomTask,
    pub table_ref: TableRef,
    /// The time of an attempt that may have worked.
    pub tried: Option<Time>,
}

impl Db<'_> {
    pub fn add_room_task(
        &self,
        table: TableId,
        room_task: &RoomTask,
    ) -> Result<Option<RoomTaskId>> {
        let (body, table) = (room_task.to_json(), table.0);
        // One that is under way may have read the state before the change that asks for it again.
        if matches!(room_task, RoomTask::Tie | RoomTask::Rename | RoomTask::SetPowers) {
            self.execute(
                "DELETE FROM room_tasks WHERE table_id = ? AND body = ?",
                params![table, body],
            )?;
        }
        let sql = "INSERT INTO room_tasks (table_id, body) SELECT ?1, ?2
                   WHERE NOT EXISTS (SELECT 1 FROM room_tasks WHERE table_id = ?1 AND body = ?2)";
        let added = self.execute(sql, params![table, body])?;
        Ok((added > 0).then(|| RoomTaskId(self.0.last_insert_rowid())))
    }

    pub fn room_tasks(&self) -> Result<Vec<RoomTaskId>> {
        self.all("SELECT id FROM room_tasks ORDER BY id", [], |row| row.get(0).map(RoomTaskId))
    }

    /// None if it is no longer owed.
    pub fn room_task(&self, id: RoomTaskId) -> Result<Option<PendingRoomTask>> {
        let sql = "SELECT table_id, body, tried FROM room_tasks WHERE id = ?";
        let found = self.first(sql, [id.0], |row| {
            let (table_ref, tried) =
                (self.table_ref(TableId(row.get(0)?))?, row.get::<_, Option<u64>>(2)?.map(Time));
            Ok(json(row, 1)?.map(|room_task| PendingRoomTask { room_task, table_ref, tried }))
        })?;
        Ok(found.flatten())
    }

    pub fn set_tried(&self, id: RoomTaskId, time: Option<Time>) -> Result<()> {
        self.execute(
            "UPDATE room_tasks SET tried = ? WHERE id = ?",
            params![time.map(|it| it.0), id.0],
        )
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
            "DELETE FROM room_tasks WHERE id = ? RETURNING table_id"
        } else {
            "UPDATE room_tasks SET told = TRUE WHERE id = ? AND NOT told RETURNING table_id"
        };
        let report = self.first(sql, [id.0], super::tables::table_id)?.zip(task_error);
        report.map_or(Ok(()), |(table, task_error)| {
            self.send_actor_message(table, &ActorMessage::Hindered(task_error))
        })
    }

    /// A table is told that its invite has gone out, or was not needed.
    pub fn finish_room_task(&self, id: RoomTaskId, was_needed: bool) -> Result<()> {
        if let Some(PendingRoomTask { room_task: RoomTask::Invite(person), table_ref, .. }) =
            self.room_task(id)?
        {
            let message = if was_needed {
                ActorMessage::Invited(person.id)
            } else {
                ActorMessage::AlreadyInvited(person)
            };
            self.send_actor_message(table_ref.table, &message)?;
        }
        self.remove_room_task(id)
    }

    pub fn remove_room_task(&self, id: RoomTaskId) -> Result<()> {
        self.execute("DELETE FROM room_tasks WHERE id = ?", [id.0]).map(drop)
    }

    pub fn cancel_room_tasks(&self, table: TableId) -> Result<()> {
        self.execute("DELETE FROM room_tasks WHERE table_id = ?", [table.0]).map(drop)
    }
}

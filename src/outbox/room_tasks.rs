//! One attempt at one room task.

use crate::chat;
use crate::club::Role;
use crate::network::TableRoom;
use crate::store::{Db, TableRef};
use std::time::Duration;

use super::turns::{Outcome, SLOT};
use crate::club::{RoomTask, RoomTaskError};
use crate::health::Part;
use crate::network::{Failure, Network};
use crate::store::{PendingRoomTask, RoomTaskId, Store, Unsaved};
use crate::table::Seconds;

/// Making a room has no transaction id, and may work although it seems to fail. The bot hears of
/// such a room at once, which ends the room task; so it listens for this long before it asks again.
const TO_HEAR_OF_A_ROOM: Seconds = Seconds(15);
/// A room is left no sooner, so that its last message goes out.
const FOR_LAST_WORDS: Duration = Duration::from_secs(TO_HEAR_OF_A_ROOM.0);

pub async fn attempt(
    store: &Store,
    network: &impl Network,
    id: RoomTaskId,
) -> Result<Outcome, Unsaved> {
    let look_up = move |db: &Db| {
        let Some(pending) = db.room_task(id)? else {
            return db.remove_room_task(id).map(|()| None);
        };
        if is_outdated(db, &pending)? {
            return db
                .report_room_task(id, task_error(&pending.room_task, None), true)
                .map(|()| None);
        }
        Ok(Some((table_room(db, pending.table_ref)?, pending)))
    };
    let Some((table_room, PendingRoomTask { room_task, tried, .. })) = store.run(look_up).await?
    else {
        return Ok(Outcome::Done(None));
    };
    let room = &table_room.address;
    let now = store.clock().now();
    if let Some(until) = tried.map(|at| at + TO_HEAR_OF_A_ROOM).filter(|&until| now < until) {
        return Ok(Outcome::Postponed(Duration::from_secs(now.until(until).0)));
    } else if room_task == RoomTask::Leave && tried.is_none() {
        store.run(move |db| db.set_tried(id, Some(now))).await?;
        return Ok(Outcome::Postponed(FOR_LAST_WORDS));
    }
    let makes = room_task == RoomTask::Make;
    let note_try =
        async |time| if makes { store.run(move |db| db.set_tried(id, time)).await } else { Ok(()) };
    note_try(Some(now)).await.and(store.flush().await)?;
    let ended = network.room_task(&room_task, &table_room).await;
    let is_futile = matches!(ended, Err(Failure::Throttled(_) | Failure::Barred(_)));
    note_try((!is_futile).then(|| store.clock().now())).await?;
    let report = async |wait: Option<Duration>| {
        let task_error = task_error(&room_task, wait.map(|wait| Seconds(wait.as_secs() + 1)));
        store.run(move |db| db.report_room_task(id, task_error, wait.is_none())).await
    };
    match ended {
        Ok(was_needed) => store
            .run(move |db| db.finish_room_task(id, was_needed))
            .await
            .map(|()| Outcome::Done(None)),
        Err(Failure::Throttled(pause)) => {
            if pause > SLOT {
                report(Some(pause)).await?;
            }
            Ok(Outcome::Deferred(pause))
        }
        Err(Failure::Barred(cause)) => {
            store.health().fail(Part::Speaking, cause);
            Ok(Outcome::Failed)
        }
        Err(Failure::Unreachable(error)) if !matches!(room_task, RoomTask::Invite(_)) => {
            tracing::warn!(room, error, "cannot see to a table's room, and will try again");
            Ok(Outcome::Failed)
        }
        // The fault may lie with the other server, for a long time. Meanwhile they can walk in.
        Err(Failure::Unreachable(_)) => {
            report(Some(Duration::ZERO)).await.map(|()| Outcome::Failed)
        }
        Err(Failure::Muted(error) | Failure::Forbidden(error) | Failure::Refused(error)) => {
            tracing::warn!(room, error, "the homeserver refuses what a table's room needs");
            report(None).await.map(|()| Outcome::Done(None))
        }
    }
}

/// The person may have left the club, or come back to it, while the task waited.
fn is_outdated(db: &Db, pending: &PendingRoomTask) -> rusqlite::Result<bool> {
    Ok(match &pending.room_task {
        RoomTask::Invite(person) => db.role(pending.table_ref, &person.id)? == Role::Outsider,
        RoomTask::Remove(user) => db.role(pending.table_ref, user)? != Role::Outsider,
        _ => false,
    })
}

/// It is worded only now, so that it has the names of the moment.
fn table_room(db: &Db, at: TableRef) -> rusqlite::Result<TableRoom> {
    let (saved, club_name) =
        (db.load_table(at.table)?, db.club_room(at.club)?.and_then(|it| it.name));
    let language = saved.table().and_then(|table| Some(table.ok()?.language())).unwrap_or_default();
    let side_table = saved.room_state().0.side_table().cloned().unwrap_or_default();
    Ok(TableRoom {
        address: saved.room,
        club: db.room_of(at.club)?,
        name: chat::room_name(language, &side_table),
        topic: chat::room_topic(language, club_name.as_deref()),
        moderators: db.moderators(at.club)?,
    })
}

fn task_error(room_task: &RoomTask, wait: Option<Seconds>) -> Option<RoomTaskError> {
    match room_task {
        RoomTask::Make => Some(RoomTaskError::Room(wait)),
        RoomTask::Invite(person) => Some(RoomTaskError::Invite(person.clone(), wait)),
        _ => None,
    }
}

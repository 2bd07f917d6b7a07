//! Following a table's room through its upgrades.

use std::time::Duration;

use matrix_sdk::Room;
use matrix_sdk::ruma::events::StateEventType;
use matrix_sdk::ruma::{OwnedRoomOrAliasId, OwnedUserId, RoomId};
use serde_json::Value;
use tokio::time::{sleep, timeout};

use super::membership::{join_patiently, leave};
use crate::matrix::failure::failure;
use crate::matrix::{Link, Matrix};
use crate::network::Failure;
use crate::room::{Inbox, Rooms};

const JOIN_ATTEMPTS: u32 = 3;
const CATCHING_UP: Duration = Duration::from_secs(60);

/// An upgrade counts as an invite from whoever made it. A private room needs a real one too.
pub async fn follow(matrix: &Matrix, link: &Link, rooms: &Rooms, room: &str, by: &str) {
    let (Ok(room), Ok(by)) = (OwnedRoomOrAliasId::try_from(room), OwnedUserId::try_from(by)) else {
        return;
    };
    let via = [by.server_name().to_owned()];
    let join = || async {
        let joined = link.client.join_room_by_id_or_alias(&room, &via).await.map_err(failure)?;
        let _ = link.entered.send(joined.room_id().to_owned());
        Ok(())
    };
    if !matrix.account.allow.admits(&by)
        || join_patiently(rooms, JOIN_ATTEMPTS, join).await.is_err()
    {
        tracing::info!(%room, "the room was upgraded: its table moves when the bot is invited there");
    }
}

/// The room that replaces this one, and who said so.
pub async fn successor(room: &Room) -> Result<Option<(String, String)>, Failure> {
    use matrix_sdk::deserialized_responses::RawAnySyncOrStrippedState::Sync;
    let Some(next) = room.successor_room() else { return Ok(None) };
    let tombstone =
        room.get_state_event(StateEventType::RoomTombstone, "").await.map_err(failure)?;
    let sender = if let Some(Sync(event)) = tombstone {
        event.get_field("sender").ok().flatten()
    } else {
        None
    };
    Ok(Some((next.room_id.into(), sender.unwrap_or_default())))
}

/// The room whose table should move to this one. Anyone can name any room as a predecessor, so that
/// one must name this one back. The bot may never have been in it: then an older room must name
/// it, and this one's maker must be someone who could have upgraded that.
pub async fn predecessor(
    link: &Link,
    inbox: &Inbox,
    room: &Room,
    creation: &Value,
) -> Option<Room> {
    let named = RoomId::parse(creation["content"]["predecessor"]["room_id"].as_str()?).ok()?;
    let leads_to = |old: &Room, next| old.successor_room().is_some_and(|it| it.room_id == next);
    let old = match link.client.get_room(&named).filter(|old| leads_to(old, room.room_id())) {
        Some(old) => old,
        None => {
            let maker = OwnedUserId::try_from(creation["sender"].as_str()?).ok()?;
            let old = link.client.rooms().into_iter().find(|old| leads_to(old, &named))?;
            let powers = old.power_levels().await.ok()?;
            powers.user_can_send_state(&maker, StateEventType::RoomTombstone).then_some(old)?
        }
    };
    // What was typed in the old room comes first, and so does a move of the table into it.
    let caught_up = async {
        while inbox.is_behind(old.room_id().as_str()).await {
            sleep(Duration::from_millis(100)).await;
        }
    };
    let _ = timeout(CATCHING_UP, caught_up).await;
    let is_free = !inbox.has_table(room.room_id().as_str()).await;
    (is_free && inbox.has_table(old.room_id().as_str()).await).then_some(old)
}

/// Tried once: staying in a room where nobody may speak does no harm.
pub async fn leave_replaced(old: Room, rooms: Rooms) {
    if let Err(error) = rooms.outbox().in_turn(|| leave(&old, None)).await {
        tracing::warn!(room = %old.room_id(), %error, "cannot leave the room that was replaced");
    }
}

//! Coming into rooms and leaving them.

use std::time::Duration;

use matrix_sdk::ruma::api::client::membership::leave_room;
use matrix_sdk::ruma::{OwnedRoomOrAliasId, OwnedUserId};
use matrix_sdk::{Room, RoomMemberships, RoomState};
use tokio::time::sleep;

use super::failure::{Patience, failure};
use super::{Link, Matrix};
use crate::chat;
use crate::outbox::Failure;
use crate::room::{Heard, Inbox, Rooms};

/// An invite from another server can arrive before that server would let the bot in. These
/// attempts span about a minute and a half.
const JOIN_ATTEMPTS: u32 = 12;

pub async fn answer_invite(
    matrix: &Matrix,
    link: &Link,
    rooms: &Rooms,
    id: &str,
    was_present: bool,
) -> Result<(), Failure> {
    let room = link.room(id)?;
    if room.state() != RoomState::Invited {
        return Ok(());
    }
    if was_present {
        rooms.at(id).await?.hear(Heard::Removed, None).await?;
    }
    let inviter = room.invite_details().await.map_err(|error| match error {
        matrix_sdk::Error::UnknownError(_) => Failure::Refused(error.to_string()),
        error => failure(error),
    })?;
    let (inviter, allow) = (inviter.inviter_id, &matrix.account.allow);
    if !allow.admits(&inviter) {
        let line = allow.line_admitting(&inviter);
        tracing::warn!(
            "declined an invite from {inviter}. To admit them, set under [matrix]: {line}"
        );
        return leave(&room, Some(chat::declined_invite(matrix.language))).await;
    }
    let mut patience = Patience::up_to_seconds(20);
    while room.state() == RoomState::Invited {
        match room.join().await.map_err(failure) {
            Ok(()) => tracing::info!(%inviter, "joined the room"),
            Err(error) if patience.failures == JOIN_ATTEMPTS => {
                tracing::warn!(%inviter, %error, "cannot join the room: invite the bot again");
                return leave(&room, None).await;
            }
            Err(error) => {
                patience.wait(&error).await;
                rooms.clock().running().await;
            }
        }
    }
    Ok(())
}

/// An upgrade counts as an invite from whoever made it. A private room needs a real one too.
pub async fn follow(matrix: &Matrix, link: &Link, room: &str, by: &str) -> Result<(), Failure> {
    let (Ok(room), Ok(by)) = (OwnedRoomOrAliasId::try_from(room), OwnedUserId::try_from(by)) else {
        return Ok(());
    };
    let mut patience = Patience::up_to_seconds(2);
    while matrix.account.allow.admits(&by) && patience.failures < 5 {
        let via = [by.server_name().to_owned()];
        match link.client.join_room_by_id_or_alias(&room, &via).await.map_err(failure) {
            Ok(_) => return Ok(()),
            Err(Failure::Forbidden(_) | Failure::Refused(_)) => break,
            Err(error) => patience.wait(&error).await,
        }
    }
    tracing::info!(%room, "the room was upgraded: its table moves when the bot is invited there");
    Ok(())
}

/// The room whose table should move to this one. Each room must name the other, or anyone could
/// claim a stranger's table.
pub async fn predecessor(link: &Link, inbox: &Inbox, id: &str) -> Option<String> {
    let old = link.client.get_room(&link.room(id).ok()?.predecessor_room()?.room_id)?;
    let address = old.room_id().to_string();
    if old.successor_room()?.room_id != id
        || inbox.has_table(id).await
        || !inbox.has_table(&address).await
    {
        return None;
    }
    // What was typed in the old room comes first.
    while inbox.is_behind(&address).await {
        sleep(Duration::from_millis(100)).await;
    }
    Some(address)
}

/// Tried once: staying in a room where nobody may speak does no harm.
pub async fn leave_replaced(link: &Link, id: &str) {
    if let Err(error) = async { leave(&link.room(id)?, None).await }.await {
        tracing::warn!(room = id, %error, "cannot leave the room that was replaced");
    }
}

pub async fn leave_if_empty(room: &Room) -> Result<(), Failure> {
    // The count spares a large room its list of members, and may lag by the one who has just left.
    if room.state() != RoomState::Joined || room.active_members_count() > 2 {
        return Ok(());
    }
    let left = async {
        let members = room.members(RoomMemberships::ACTIVE).await.map_err(failure)?;
        if members.iter().any(|member| !member.is_account_user()) {
            return Ok(());
        }
        tracing::info!("leaving an empty room");
        leave(room, None).await
    };
    match left.await {
        Err(Failure::Forbidden(_) | Failure::Refused(_)) => Ok(()),
        left => left,
    }
}

async fn leave(room: &Room, reason: Option<String>) -> Result<(), Failure> {
    let mut request = leave_room::v3::Request::new(room.room_id().to_owned());
    request.reason = reason;
    room.client().send(request).await.map(drop).map_err(failure)
}

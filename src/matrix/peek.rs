//! A sync that the SDK does not see.
//!
//! The SDK loads and saves its whole account at each sync, which costs more than a turn's picture.
//! Most syncs bring only messages, and it has no use for those.

use std::time::Duration;

use matrix_sdk::deserialized_responses::TimelineEvent;
use matrix_sdk::ruma::api::client::sync::sync_events::v3::{Filter, JoinedRoom, Request, Response};
use matrix_sdk::ruma::events::AnySyncTimelineEvent;
use matrix_sdk::ruma::serde::Raw;
use matrix_sdk::store::{StateStoreDataKey, StateStoreDataValue};
use matrix_sdk::{Result, Room, RoomState};
use serde::Deserialize;

use super::Link;
use super::event::{Item, arrivals};
use super::login::TIMEOUT;
use crate::room::Arrival;

const ENCRYPTED: &str = "m.room.encrypted";

#[derive(Deserialize)]
struct Head {
    r#type: String,
    state_key: Option<String>,
}

/// What was heard, and the next cursor. None if the SDK must hear it too, by asking again.
pub async fn peek(
    link: &Link,
    since: &str,
    filter: Filter,
    poll: Duration,
) -> Result<Option<(Vec<Arrival<Item>>, String)>> {
    let (client, mut request) = (&link.client, Request::new());
    (request.since, request.filter, request.timeout) =
        (Some(since.into()), Some(filter), Some(poll));
    let config = client.request_config().timeout(TIMEOUT + poll);
    let response = client.send(request).with_request_config(config).await?;
    if !has_only_messages(&response) {
        return Ok(None);
    }
    let mut heard = Vec::new();
    for (id, update) in response.rooms.join {
        let room = client.get_room(&id).filter(|room| room.state() == RoomState::Joined);
        let Some(room) = room else { return Ok(None) };
        let mut events = Vec::new();
        for event in update.timeline.events {
            events.push(decrypted(&room, event).await);
        }
        heard.extend(arrivals(id.as_str(), &events, &link.me));
    }
    // As after a sync of its own: its token is never behind the inbox's.
    let token = StateStoreDataValue::SyncToken(response.next_batch.clone());
    client.state_store().set_kv_data(StateStoreDataKey::SyncToken, token).await?;
    Ok(Some((heard, response.next_batch)))
}

fn has_only_messages(response: &Response) -> bool {
    let Response { rooms, account_data, to_device, device_lists, .. } = response;
    let is_message = |event| {
        head(event).is_some_and(|head| {
            let kind = head.r#type.as_str();
            head.state_key.is_none() && matches!(kind, "m.room.message" | "m.reaction" | ENCRYPTED)
        })
    };
    let is_plain = |room: &'_ JoinedRoom| room.state.is_empty() && !room.timeline.limited;
    rooms.leave.is_empty()
        && rooms.invite.is_empty()
        && account_data.is_empty()
        && to_device.is_empty()
        && device_lists.is_empty()
        && rooms.join.values().all(is_plain)
        && rooms.join.values().flat_map(|room| &room.timeline.events).all(is_message)
}

fn head(event: &Raw<AnySyncTimelineEvent>) -> Option<Head> {
    event.deserialize_as_unchecked().ok()
}

/// One that cannot be decrypted stays as it is, for its room's reader to try again.
async fn decrypted(room: &Room, event: Raw<AnySyncTimelineEvent>) -> TimelineEvent {
    if head(&event).is_some_and(|head| head.r#type == ENCRYPTED)
        && let Ok(decrypted) = room.decrypt_event(event.cast_ref_unchecked(), None).await
    {
        return decrypted;
    }
    TimelineEvent::from_plaintext(event)
}

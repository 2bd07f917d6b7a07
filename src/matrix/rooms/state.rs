//! What a room's state says of how it was made. A room may be entered before any sync has brought
//! that, so the homeserver is asked for what the SDK lacks.

use std::time::Duration;

use matrix_sdk::Room;
use matrix_sdk::deserialized_responses::RawAnySyncOrStrippedState;
use matrix_sdk::ruma::api::client::state::get_state_events;
use matrix_sdk::ruma::events::StateEventType;
use serde_json::Value;
use tokio::time::{Instant, sleep};

use crate::matrix::failure::failure;
use crate::network::Failure;

/// Nearly always enough for the sync that brings a new room.
const SYNC_TIME: Duration = Duration::from_secs(2);

/// The room's whole state, as the homeserver has it now. Empty if it will not say.
pub async fn fetch(room: &Room) -> Result<Vec<Value>, Failure> {
    let request = get_state_events::v3::Request::new(room.room_id().to_owned());
    match room.client().send(request).await.map_err(failure) {
        Ok(answer) => Ok(answer
            .room_state
            .iter()
            .filter_map(|it| it.deserialize_as_unchecked().ok())
            .collect()),
        Err(error) if error.is_final() => Ok(Vec::new()),
        Err(error) => Err(error),
    }
}

/// The event of this type, or null.
pub fn find<'a>(state: &'a [Value], kind: &str) -> &'a Value {
    state.iter().find(|it| it["type"] == kind && it["state_key"] == "").unwrap_or(&Value::Null)
}

/// An event that a new room is about to have, or null if it has none.
pub async fn awaited(room: &Room, kind: StateEventType) -> Result<Value, Failure> {
    let until = Instant::now() + SYNC_TIME;
    while Instant::now() < until {
        let synced = room.get_state_event(kind.clone(), "").await.map_err(failure)?;
        if let Some(RawAnySyncOrStrippedState::Sync(event)) = synced {
            return Ok(event.deserialize_as_unchecked().unwrap_or_default());
        }
        sleep(Duration::from_millis(20)).await;
    }
    Ok(find(&fetch(room).await?, &kind.to_string()).clone())
}

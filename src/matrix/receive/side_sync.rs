//! Asking the homeserver about a stretch of sync that the SDK hears too.
//!
//! A side sync never starts from a token that the SDK has not reached, since that would tell the
//! homeserver to delete the keys sent before it, and it moves no token.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use matrix_sdk::ruma::api::client::filter::{EventFormat, FilterDefinition};
use matrix_sdk::ruma::api::client::sync::sync_events::v3::{Filter, Request, Rooms};
use matrix_sdk::ruma::{OwnedRoomId, RoomId};
use serde_json::json;

use crate::matrix::Link;

/// Members are always loaded lazily: Synapse leaves a room that it has just joined over federation
/// out of any other sync.
pub fn filter(timeline: u32) -> FilterDefinition {
    let nothing = json!({ "not_types": ["*"] });
    let filter = json!({
        "presence": nothing,
        "room": {
            "ephemeral": nothing,
            "account_data": nothing,
            // Even one that the homeserver has sent before: that answer may never have reached the SDK.
            "state": { "lazy_load_members": true, "include_redundant_members": true },
            "timeline": { "limit": timeline },
        },
    });
    serde_json::from_value(filter).expect("the filter is well formed")
}

/// For one room's events as servers pass them on, with the events that each comes after.
pub fn ancestry_filter(room: &RoomId) -> FilterDefinition {
    let mut filter = filter(100);
    filter.event_format = EventFormat::Federation;
    filter.room.rooms = Some(vec![OwnedRoomId::from(room)]);
    filter
}

pub async fn side_sync(
    link: &Link,
    since: &str,
    filter: FilterDefinition,
) -> matrix_sdk::Result<Rooms> {
    // Synapse answers a request that it has seen before from its cache.
    static SIDE_SYNCS: AtomicU64 = AtomicU64::new(0);
    let unseen = Duration::from_millis(1 + SIDE_SYNCS.fetch_add(1, Ordering::Relaxed) % 500);
    let mut request = Request::new();
    (request.since, request.timeout) = (Some(since.to_owned()), Some(unseen));
    request.filter = Some(Filter::FilterDefinition(filter));
    Ok(link.client.send(request).await?.rooms)
}

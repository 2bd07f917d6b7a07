//! Whether someone had received one of the bot's messages when they sent their own.
//!
//! The timeline's order does not tell: an event from another server can arrive long after messages
//! that its server had not yet got. Each event names those that it comes after, and that does tell.
//! Where the homeserver will not show this, the times at which the two were sent stand in.

use crate::stored::Stored;
use serde::Deserialize;
use std::collections::{HashMap, HashSet};

use matrix_sdk::ruma::RoomId;
use serde_json::Value;

use super::event::Typed;
use super::paging::PAGE_TIME;
use super::side_sync::{ancestry_filter, side_sync};
use crate::matrix::Link;
use crate::matrix::failure::{describe, failure};
use crate::network::Failure;
use crate::retry::Backoff;
use crate::room::Sent;

/// How far behind another server's clock may be, in milliseconds.
const SKEW: u64 = 2_000;
const ATTEMPTS: u32 = 4;
/// Of 100 events.
const MOST_PAGES: usize = 20;

/// Where an echo stood.
#[derive(Clone, Debug, PartialEq)]
pub struct SendMark {
    pub time: u64,
    /// A token from before it.
    pub since: String,
}

pub async fn sent_before_prompt(
    link: &Link,
    room: &str,
    typed: &Typed,
    ours: &Sent,
) -> Result<bool, Failure> {
    let mark = ours.mark.as_deref().and_then(|mark| SendMark::from_json(mark).ok());
    let (Some(mark), Some(event), Some(time)) = (mark, &typed.event, typed.time) else {
        return Ok(false);
    };
    if link.me.shares_server_with(&typed.sender) {
        return Ok(time < mark.time);
    }
    let room = link.room(room)?;
    let (room, mut backoff, mut events) = (room.room_id(), Backoff::default(), Vec::new());
    let is_settled = |events: &[Value]| {
        events.iter().any(|it| it["depth"].is_null())
            || follows(events, event, &ours.event).is_some()
    };
    loop {
        let fetched = async {
            events.extend(latest(link, room, &mark.since).await?);
            let mut from = None;
            for _ in 0..MOST_PAGES {
                if is_settled(&events) {
                    break;
                }
                let Page { chunk, end } = page(link, room, from.take()).await?;
                from = end.filter(|_| chunk.iter().all(|it| it["event_id"] != *ours.event));
                events.extend(chunk);
                if from.is_none() {
                    break;
                }
            }
            Ok::<_, Failure>(())
        };
        let failure = fetched.await.err();
        let is_final = failure.as_ref().is_some_and(Failure::is_final);
        if is_final || is_settled(&events) || backoff.failures() == ATTEMPTS {
            break;
        }
        backoff.wait(failure.and_then(|it| it.pause())).await;
    }
    let is_shown = |id: &str| events.iter().any(|it| it["event_id"] == id && it["depth"].is_u64());
    Ok(match follows(&events, event, &ours.event) {
        Some(follows) => !follows,
        // Events between the two are missing, as after an outage. Sent again, it will be clear.
        None if is_shown(event) && is_shown(&ours.event) => true,
        None => time.saturating_add(SKEW) < mark.time,
    })
}

/// Enough, unless there was much talk or an outage.
async fn latest(link: &Link, room: &RoomId, since: &str) -> Result<Vec<Value>, Failure> {
    let mut rooms = side_sync(link, since, ancestry_filter(room)).await.map_err(failure)?;
    let events = rooms.join.remove(room).into_iter().flat_map(|it| it.timeline.events);
    Ok(events.filter_map(|it| it.deserialize_as_unchecked().ok()).collect())
}

#[derive(Deserialize)]
struct Page {
    chunk: Vec<Value>,
    end: Option<String>,
}

/// Going backward makes Synapse fetch what it lacks, though not always before it answers. The SDK's
/// own request cannot ask for this format.
async fn page(link: &Link, room: &RoomId, from: Option<String>) -> Result<Page, Failure> {
    let mut url = link.client.homeserver();
    if let Ok(mut path) = url.path_segments_mut() {
        path.pop_if_empty().extend(["_matrix", "client", "v3", "rooms", room.as_str(), "messages"]);
    }
    url.query_pairs_mut()
        .extend_pairs([("dir", "b"), ("limit", "100")])
        .append_pair("filter", r#"{"event_format":"federation"}"#)
        .extend_pairs(from.map(|from| ("from", from)));
    let token = link.client.access_token().unwrap_or_default();
    let request = link.client.http_client().get(url).bearer_auth(token).timeout(PAGE_TIME);
    let answer = async { request.send().await?.error_for_status()?.bytes().await };
    let body = answer.await.map_err(|error| Failure::Unreachable(describe(&error)))?;
    serde_json::from_slice(&body).map_err(|error| Failure::Refused(error.to_string()))
}

/// Whether `earlier` is among the ancestors of `later`, if these events show it.
fn follows(events: &[Value], later: &str, earlier: &str) -> Option<bool> {
    let by_id = events.iter().filter_map(|event| Some((event["event_id"].as_str()?, event)));
    let mut unvisited: HashMap<&str, &Value> = by_id.collect();
    let known: HashSet<&str> = unvisited.keys().copied().collect();
    let floor = unvisited.get(earlier)?["depth"].as_u64()?;
    let (mut open, mut is_sure) = (vec![unvisited.remove(later)?], true);
    while let Some(event) = open.pop() {
        let depth = event["depth"].as_u64()?;
        for parent in event["prev_events"].as_array()? {
            // The first room versions pair each id with its hashes.
            let parent = parent.as_str().or(parent[0].as_str())?;
            if parent == earlier {
                return Some(true);
            }
            // An event lies deeper than all that it comes after.
            is_sure &= depth <= floor.saturating_add(1) || known.contains(parent);
            open.extend(unvisited.remove(parent));
        }
    }
    is_sure.then_some(false)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_an_event_that_descends_from_the_picture_has_seen_it() {
        let events = [
            ("picture", 11, json!(["old"])),
            ("answer", 12, json!([["picture", {}]])),
            ("cut off", 11, json!(["old"])),
            ("talk", 12, json!(["cut off"])),
            ("more talk", 13, json!(["talk"])),
            ("healed", 14, json!(["more talk", "answer"])),
            ("after a hidden one", 14, json!(["hidden"])),
        ];
        let events = events.map(
            |(id, depth, parents)| json!({"event_id": id, "depth": depth, "prev_events": parents}),
        );
        let seen = |event| follows(&events, event, "picture");
        assert_eq!(["answer", "healed"].map(seen), [Some(true); 2]);
        assert_eq!(["cut off", "more talk"].map(seen), [Some(false); 2]);
        assert_eq!(["after a hidden one", "unknown"].map(seen), [None; 2]);
    }
}

//! Whether someone had received one of the bot's messages when they sent their own.
//!
//! The timeline's order does not tell: an event from another server can arrive long after messages
//! that its server had not yet got. Each event names those that it comes after, and that does tell.
//! Where the homeserver will not show this, the times at which the two were sent stand in.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Link;
use super::event::Typed;
use super::failure::failure;
use super::glance::{ancestry_filter, glance};
use crate::network::Failure;
use crate::retry::Patience;
use crate::room::Sent;

/// How far behind another server's clock may be, in milliseconds.
const SKEW: u64 = 2_000;
const ATTEMPTS: u32 = 4;

/// Where an echo stood.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub time: u64,
    /// A token from before it.
    pub since: String,
}

pub async fn is_blind(
    link: &Link,
    room: &str,
    typed: &Typed,
    ours: &Sent,
) -> Result<bool, Failure> {
    let mark = ours.mark.as_deref().and_then(|mark| serde_json::from_str::<Mark>(mark).ok());
    let (Some(mark), Some(event), Some(time)) = (mark, &typed.event, typed.time) else {
        return Ok(false);
    };
    if link.me.shares_server_with(&typed.sender) {
        return Ok(time < mark.time);
    }
    let (room, mut patience) = (link.room(room)?, Patience::default());
    let events = loop {
        match glance(link, &mark.since, ancestry_filter(room.room_id())).await.map_err(failure) {
            Ok(mut rooms) => break rooms.join.remove(room.room_id()).map(|it| it.timeline.events),
            Err(error) if error.is_final() || patience.failures() == ATTEMPTS => break None,
            Err(error) => patience.wait(error.pause()).await,
        }
    };
    let events = events.into_iter().flatten().filter_map(|it| it.deserialize_as_unchecked().ok());
    let follows = follows(&events.collect::<Vec<_>>(), event, &ours.event);
    Ok(!follows.unwrap_or(time.saturating_add(SKEW) >= mark.time))
}

/// Whether `earlier` is among the ancestors of `later`, if these events show it.
fn follows(events: &[Value], later: &str, earlier: &str) -> Option<bool> {
    let by_id = events.iter().filter_map(|event| Some((event["event_id"].as_str()?, event)));
    let mut unvisited: HashMap<&str, &Value> = by_id.collect();
    let known: Vec<&str> = unvisited.keys().copied().collect();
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
            is_sure &= depth <= floor.saturating_add(1) || known.contains(&parent);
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

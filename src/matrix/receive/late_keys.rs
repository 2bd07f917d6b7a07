//! Messages whose key comes late, or never. The SDK does not try them again by itself.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::atomic::Ordering;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::StreamExt;
use matrix_sdk::Room;
use matrix_sdk::deserialized_responses::TimelineEvent;
use matrix_sdk::ruma::serde::Raw;
use serde_json::Value;

use super::event::Item;
use crate::matrix::Link;
use crate::matrix::failure::failure;
use crate::network::Failure;
use crate::room::Clock;
use crate::table::{Seconds, Time};

/// How long a room is held for keys, on the running clock: none can come while the bot is cut off.
const PATIENCE: Seconds = Seconds(8);
/// Keeps a bot that answers everything from an endless exchange.
const BETWEEN_NOTICES: Seconds = Seconds(20);

pub enum Unlocked {
    /// None for conversation.
    Open(Option<Item>),
    Shut {
        tell: bool,
    },
}

pub struct LateKeys {
    clock: Clock,
    /// By room and sender.
    lost: Mutex<HashMap<(String, String), Lost>>,
}

/// A key that never came. It is not waited for again.
struct Lost {
    session: Value,
    told: Time,
}

impl LateKeys {
    pub fn new(clock: Clock) -> Self {
        Self { clock, lost: Mutex::default() }
    }

    /// `since` is when the room began to wait, so that many such messages hold it no longer than one.
    pub async fn open(
        &self,
        link: &Link,
        room: &str,
        event: &Value,
        mut since: Time,
    ) -> Result<Unlocked, Failure> {
        let sender = (room.to_owned(), event["sender"].as_str().unwrap_or_default().to_owned());
        let session = &event["content"]["session_id"];
        let is_lost = self.lost().get(&sender).is_some_and(|lost| lost.session == *session);
        let keys = link.client.encryption().room_keys_received_stream().await;
        let mut keys = pin!(keys.ok_or_else(|| Failure::Unreachable("no key store".into()))?);
        let room = link.room(room)?;
        loop {
            let opened = [decrypt(&room, event).await?];
            let item = link.arrivals(room.room_id().as_str(), &opened, "").pop().map(|it| it.body);
            if !matches!(item, Some(Item::Locked(_))) {
                return Ok(Unlocked::Open(item));
            }
            if link.is_held_up.load(Ordering::Relaxed) {
                since = self.clock.now();
            }
            if is_lost || self.clock.now() >= since + PATIENCE {
                tracing::warn!(sender = sender.1, event = %event["event_id"], "a message's key never came");
                return Ok(Unlocked::Shut { tell: self.give_up(sender, session.clone()) });
            }
            let _ = tokio::time::timeout(Duration::from_millis(500), keys.next()).await;
        }
    }

    /// Returns whether to tell the sender.
    fn give_up(&self, sender: (String, String), session: Value) -> bool {
        let (now, mut lost) = (self.clock.now(), self.lost());
        lost.retain(|_, lost| now < lost.told + Seconds::HOUR);
        let lately =
            lost.get(&sender).map(|lost| lost.told).filter(|&told| now < told + BETWEEN_NOTICES);
        lost.insert(sender, Lost { session, told: lately.unwrap_or(now) });
        lately.is_none()
    }

    fn lost(&self) -> MutexGuard<'_, HashMap<(String, String), Lost>> {
        self.lost.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The event as it was, if its key is still missing.
async fn decrypt(room: &Room, event: &Value) -> Result<TimelineEvent, Failure> {
    let raw = Raw::new(event).map_err(|error| Failure::Refused(error.to_string()))?;
    room.decrypt_event(raw.cast_ref_unchecked(), None).await.map_err(failure)
}

//! Hearing the homeserver, with no event lost or heard twice.
//!
//! The SDK saves its sync token before it hands over the events, so the inbox keeps a token of its
//! own, saved with them. Where a crash has left the two apart, what lies between is a gap.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use matrix_sdk::config::{SyncSettings, SyncToken};
use matrix_sdk::ruma::RoomId;
use matrix_sdk::ruma::api::client::sync::sync_events::v3::{Filter, Request};
use matrix_sdk::store::StateStoreDataKey;
use matrix_sdk::sync::Timeline;
use matrix_sdk::{Result, RoomState};
use serde_json::json;

use super::Link;
use super::event::{Item, Me, arrivals};
use super::failure::{Patience, failure};
use super::peek::peek;
use super::reader::Readers;
use crate::metrics::METRICS;
use crate::room::{Arrival, Inbox, Rooms};

const POLL: Duration = Duration::from_secs(10);
/// With no answer for this long, the bot counts as cut off.
const LEASE: Duration = Duration::from_secs(15);
const TIMELINE: u32 = 50;
/// The SDK tops up and backs up its keys only when it syncs.
const CHORES: Duration = Duration::from_secs(60);

pub async fn until_revoked(link: &Link, rooms: &Rooms, readers: &Readers) {
    let mut sync = Sync { link, inbox: Inbox(rooms.clone()), readers, chores: Instant::now() };
    let mut patience = Patience::up_to_seconds(10);
    let (mut cursor, mut is_ready) = (None, false);
    loop {
        match sync.once(cursor.take()).await {
            Ok(next) => {
                cursor = Some(next);
                rooms.clock().run_for(LEASE);
                if !std::mem::replace(&mut is_ready, true) {
                    sync.inbox.rooms_behind().await.into_iter().for_each(|room| readers.wake(room));
                    tracing::info!(rooms = link.client.joined_rooms().len(), "ready");
                } else if patience.failures > 0 {
                    tracing::info!("in touch with the homeserver again");
                }
                patience.failures = 0;
            }
            Err(error) => {
                rooms.clock().stop();
                METRICS.sync_failures.inc();
                if error.as_client_api_error().is_some_and(|answer| {
                    answer.status_code == 401 && answer.error_kind().is_some()
                }) {
                    // Keeps a homeserver that revokes every token from being asked without pause.
                    return tokio::time::sleep(Duration::from_secs(1)).await;
                }
                let failure = failure(error);
                if patience.is_worth_logging() {
                    tracing::warn!("cannot sync: {failure}. Games pause until it works again");
                }
                patience.wait(&failure).await;
            }
        }
    }
}

struct Sync<'a> {
    link: &'a Link,
    inbox: Inbox,
    readers: &'a Readers,
    /// When the SDK last synced.
    chores: Instant,
}

impl Sync<'_> {
    /// Returns the next cursor. There is none at the start, or after a failure.
    async fn once(&mut self, cursor: Option<String>) -> Result<String> {
        let since = match cursor {
            None => self.reconcile().await?,
            Some(since) if self.chores.elapsed() > CHORES => since,
            Some(since) => {
                match peek(self.link, &since, filter(TIMELINE, Members::Changed), POLL).await? {
                    None => since,
                    Some((heard, next)) => {
                        self.keep(heard, &next).await;
                        return Ok(next);
                    }
                }
            }
        };
        let settings = SyncSettings::new().filter(filter(TIMELINE, Members::Senders)).token(&since);
        let response = self.link.client.sync_once(settings.timeout(Duration::ZERO)).await?;
        self.chores = Instant::now();
        let (updates, me) = (&response.rooms, &*self.link.me);
        let mut heard = Vec::new();
        for (room, update) in &updates.left {
            heard.extend(timeline(room, &update.timeline, &since, me, false));
            heard.push(Item::Removed.arrives_in(room));
        }
        heard.extend(updates.invited.keys().map(|room| Item::Invited.arrives_in(room)));
        for (room, update) in &updates.joined {
            heard.extend(timeline(room, &update.timeline, &since, me, true));
        }
        self.keep(heard, &response.next_batch).await;
        Ok(response.next_batch)
    }

    /// Brings the inbox's token up to the SDK's, and returns it.
    async fn reconcile(&self) -> Result<String> {
        let client = &self.link.client;
        let saved = client.state_store().get_kv_data(StateStoreDataKey::SyncToken).await?;
        let theirs = match saved.and_then(|saved| saved.into_sync_token()) {
            Some(token) => token,
            None => {
                let first = SyncSettings::new()
                    .filter(filter(1, Members::Senders))
                    .token(SyncToken::NoToken);
                client.sync_once(first.timeout(Duration::ZERO)).await?.next_batch
            }
        };
        let mut heard = match self.inbox.cursor().await {
            Some(ours) if ours == theirs => return Ok(theirs),
            Some(ours) => self.gaps(ours, &theirs).await?,
            // A new data folder: whatever was said before now is history.
            None => {
                let joined = client.joined_rooms().into_iter();
                self.inbox.settle_in(joined.map(|room| room.room_id().to_string()).collect()).await;
                Vec::new()
            }
        };
        let invites = client.invited_rooms().into_iter();
        heard.extend(invites.map(|room| Item::Invited.arrives_in(&room.room_id())));
        self.keep(heard, &theirs).await;
        Ok(theirs)
    }

    /// Asks which rooms have spoken since `from`, behind the SDK's back.
    async fn gaps(&self, from: String, to: &str) -> Result<Vec<Arrival<Item>>> {
        let mut request = Request::new();
        (request.since, request.filter) = (Some(from.clone()), Some(filter(1, Members::Senders)));
        let rooms = self.link.client.send(request).await?.rooms;
        let mut heard = Vec::new();
        for room in rooms.join.keys().chain(rooms.leave.keys()).chain(rooms.invite.keys()) {
            let gap = Item::Gap { from: from.clone(), to: to.to_owned() };
            let items = match self.link.client.get_room(room).map(|room| room.state()) {
                Some(RoomState::Joined) => vec![gap, Item::Joined],
                Some(RoomState::Left | RoomState::Banned) => vec![gap, Item::Removed],
                _ => vec![Item::Removed],
            };
            heard.extend(items.into_iter().map(|item| item.arrives_in(room)));
        }
        Ok(heard)
    }

    async fn keep(&self, heard: Vec<Arrival<Item>>, cursor: &str) {
        let rooms: BTreeSet<_> = heard.iter().map(|arrival| arrival.room.clone()).collect();
        self.inbox.receive(heard, cursor.to_owned()).await;
        rooms.into_iter().for_each(|room| self.readers.wake(room));
    }
}

fn timeline(
    room: &RoomId,
    timeline: &Timeline,
    since: &str,
    me: &Me,
    is_joined: bool,
) -> Vec<Arrival<Item>> {
    let mut heard = arrivals(room.as_str(), &timeline.events, me);
    // A new member's timeline reaches back before `since`, to what was never meant for it.
    if let Some(join) = heard.iter().rposition(|arrival| arrival.body == Item::Joined) {
        return heard.split_off(join);
    }
    if let Some(to) = timeline.prev_batch.clone().filter(|_| timeline.limited) {
        let gap = Item::Gap { from: since.to_owned(), to };
        // Should the gap hold the bot's join and prove unreadable, the bot is in the room all the same.
        let items = [gap].into_iter().chain(is_joined.then_some(Item::Joined));
        heard.splice(..0, items.map(|item| item.arrives_in(&room)));
    }
    heard
}

/// Whose membership a sync's state holds.
enum Members {
    Changed,
    /// Even one that the homeserver has sent before: that answer may never have reached the SDK.
    Senders,
}

fn filter(timeline: u32, members: Members) -> Filter {
    let lazy = matches!(members, Members::Senders);
    let nothing = json!({ "not_types": ["*"] });
    let filter = json!({
        "presence": nothing,
        "room": {
            "ephemeral": nothing,
            "account_data": nothing,
            "state": { "lazy_load_members": lazy, "include_redundant_members": lazy },
            "timeline": { "limit": timeline },
        },
    });
    Filter::FilterDefinition(serde_json::from_value(filter).expect("the filter is well formed"))
}

//! Hearing the homeserver, with no event lost or heard twice.
//!
//! The SDK saves its sync token before it hands over the events, so the inbox keeps a token of its
//! own, saved with them. Where a crash has left the two apart, what lies between is a gap.

use std::collections::{BTreeSet, HashSet};
use std::convert::Infallible;
use std::sync::atomic::Ordering;
use std::time::Duration;

use matrix_sdk::config::{SyncSettings, SyncToken};
use matrix_sdk::deserialized_responses::TimelineEvent;
use matrix_sdk::ruma::RoomId;
use matrix_sdk::ruma::api::client::sync::sync_events::v3::Filter;
use matrix_sdk::ruma::serde::Raw;
use matrix_sdk::store::StateStoreDataKey;
use matrix_sdk::sync::{SyncResponse, Timeline};
use matrix_sdk::{Error, RoomState};
use serde_json::json;
use tokio::time::{sleep, timeout};

use super::Link;
use super::event::{Item, arrive_at_invite};
use super::failure::{code, failure};
use super::glance::{filter, glance};
use super::reader::Readers;
use crate::health::Part;
use crate::metrics::METRICS;
use crate::network::Failure;
use crate::retry::Patience;
use crate::room::{Arrival, Inbox, Rooms};

const POLL: Duration = Duration::from_secs(10);
/// With no answer for this long, the bot counts as cut off.
const LEASE: Duration = Duration::from_secs(15);
const TIMELINE: u32 = 50;
/// The SDK counts as held up when its requests about keys take longer.
const BRISK: Duration = Duration::from_secs(1);

enum Fault {
    Revoked,
    Other(Failure),
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        match code(&error).as_deref() {
            Some("M_UNKNOWN_TOKEN" | "M_MISSING_TOKEN") => Self::Revoked,
            _ => Self::Other(failure(error)),
        }
    }
}

pub async fn until_revoked(link: &Link, rooms: &Rooms, readers: &Readers) {
    let sync = Sync { link, rooms, inbox: Inbox(rooms.clone()), readers };
    let (mut cursor, mut is_ready, mut patience) = (None, false, Patience::default());
    loop {
        match sync.once(cursor.take()).await {
            Ok(next) => {
                (cursor, patience) = (Some(next), Patience::default());
                rooms.clock().run_for(LEASE);
                rooms.health().mend(Part::Hearing);
                if !std::mem::replace(&mut is_ready, true) {
                    sync.inbox.rooms_behind().await.into_iter().for_each(|room| readers.wake(room));
                    tracing::info!(rooms = link.client.joined_rooms().len(), "ready");
                }
            }
            Err(fault) => {
                rooms.clock().stop();
                METRICS.sync_failures.inc();
                let Fault::Other(failure) = fault else {
                    // Keeps a homeserver that revokes every token from being asked without pause.
                    return sleep(Duration::from_secs(1)).await;
                };
                // The SDK's stores share a disk with ours, whose error names the cause better.
                let _ = rooms.flush().await;
                rooms.health().fail(Part::Hearing, &failure);
                patience.wait(failure.pause()).await;
            }
        }
    }
}

struct Sync<'a> {
    link: &'a Link,
    rooms: &'a Rooms,
    inbox: Inbox,
    readers: &'a Readers,
}

impl Sync<'_> {
    /// Returns the next cursor. There is none at the start, or after a failure.
    async fn once(&self, cursor: Option<String>) -> Result<String, Fault> {
        let was_held_up = self.link.is_held_up.load(Ordering::Relaxed);
        let poll = if cursor.is_none() || was_held_up { Duration::ZERO } else { POLL };
        let (since, deaf) = match cursor {
            Some(since) => (since, Vec::new()),
            None => (self.reconcile().await?, self.deaf_rooms().await),
        };
        if !deaf.is_empty() {
            self.move_token_on().await;
        }
        let settings = settings(TIMELINE, poll).token(&since).full_state(!deaf.is_empty());
        let response = self.sync(settings, &since, poll).await?;
        let (updates, mut heard) = (&response.rooms, Vec::new());
        for (room, update) in &updates.left {
            heard.extend(self.timeline(room, &update.timeline, &since, None));
            heard.push(Item::Removed.arrives_in(room));
        }
        heard.extend(updates.invited.keys().map(|room| Item::Invited.arrives_in(room)));
        for (room, update) in &updates.joined {
            if deaf.iter().any(|it| it == room.as_str()) {
                tracing::info!(%room, "found a room whose join was never heard");
                heard.push(Item::Joined.arrives_in(room));
            }
            heard.extend(self.timeline(room, &update.timeline, &since, Some(&response.next_batch)));
        }
        self.keep(heard, &response.next_batch).await;
        Ok(response.next_batch)
    }

    /// The SDK makes its requests about keys before and after each sync, and one room's can take
    /// half a minute. Meanwhile the others' messages are taken ahead of it. It still hears them all.
    async fn sync(
        &self,
        settings: SyncSettings,
        since: &str,
        poll: Duration,
    ) -> Result<SyncResponse, Error> {
        let mut processed = self.link.client.subscribe_to_all_room_updates();
        let mut is_held_up = false;
        let meanwhile = async {
            let _ = timeout(poll, processed.recv()).await;
            sleep(BRISK).await;
            is_held_up = true;
            self.link.is_held_up.store(true, Ordering::Relaxed);
            self.look_ahead(since).await
        };
        let response = tokio::select! {
            response = Box::pin(self.link.client.sync_once(settings)) => response,
            never = meanwhile => match never {},
        };
        self.link.is_held_up.store(is_held_up, Ordering::Relaxed);
        response
    }

    async fn look_ahead(&self, since: &str) -> Infallible {
        loop {
            if let Ok(rooms) = glance(self.link, since, filter(TIMELINE)).await {
                let mut heard = Vec::new();
                for (id, update) in rooms.join.into_iter().filter(|(_, it)| !it.timeline.limited) {
                    let Ok(room) = self.link.room(id.as_str()) else { continue };
                    let mut events = Vec::new();
                    for raw in update.timeline.events {
                        let opened = room.decrypt_event(raw.cast_ref_unchecked(), None).await;
                        events.push(opened.unwrap_or_else(|_| TimelineEvent::from_plaintext(raw)));
                    }
                    let arrivals = self.link.arrivals(id.as_str(), &events, since);
                    // Where the bot comes or goes, the SDK must know first.
                    let is_news = |it: &Arrival<Item>| {
                        matches!(it.body, Item::Joined | Item::Removed | Item::Replaced { .. })
                    };
                    heard.extend(
                        Some(arrivals).filter(|it| !it.iter().any(is_news)).unwrap_or_default(),
                    );
                }
                self.keep(heard, since).await;
                self.rooms.clock().run_for(LEASE);
            }
            sleep(BRISK / 4).await;
        }
    }

    /// Brings the inbox's token up to the SDK's, and returns it.
    async fn reconcile(&self) -> Result<String, Fault> {
        let client = &self.link.client;
        let saved = client.state_store().get_kv_data(StateStoreDataKey::SyncToken).await;
        let theirs = match saved.map_err(Error::from)?.and_then(|saved| saved.into_sync_token()) {
            Some(token) => token,
            None => {
                client
                    .sync_once(settings(1, Duration::ZERO).token(SyncToken::NoToken))
                    .await?
                    .next_batch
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

    /// Rooms that the bot is in without knowing it, since no sync brought its join.
    async fn deaf_rooms(&self) -> Vec<String> {
        let heard: HashSet<String> = self.inbox.rooms_heard().await.into_iter().collect();
        let joined = self.link.client.joined_rooms().into_iter();
        let current = joined.filter(|room| room.successor_room().is_none());
        current.map(|room| room.room_id().to_string()).filter(|id| !heard.contains(id)).collect()
    }

    /// The SDK drops an answer that ends at the token it has, as any does on a quiet homeserver.
    async fn move_token_on(&self) {
        let content = Raw::new(&json!({ "nonce": rand::random::<u32>() })).expect("it is JSON");
        let account = self.link.client.account();
        let set = account.set_account_data_raw("bastide.resync".into(), content.cast_unchecked());
        if let Err(error) = set.await {
            tracing::warn!(%error, "a room whose join was never heard may stay silent");
        }
    }

    /// Asks which rooms have spoken since `from`.
    async fn gaps(&self, from: String, to: &str) -> Result<Vec<Arrival<Item>>, Fault> {
        let rooms = glance(self.link, &from, filter(1)).await?;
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

    /// `next` is the token after it, if the bot is still in the room.
    fn timeline(
        &self,
        room: &RoomId,
        timeline: &Timeline,
        since: &str,
        next: Option<&str>,
    ) -> Vec<Arrival<Item>> {
        let mut heard = self.link.arrivals(room.as_str(), &timeline.events, since);
        // A new member's timeline reaches back before `since`, to what was never meant for it.
        if let Some(invite) = arrive_at_invite(&mut heard) {
            return heard.split_off(invite);
        } else if let Some(join) = heard.iter().rposition(|arrival| arrival.body == Item::Joined) {
            let prelude =
                next.map(|next| Item::Prelude { before: next.to_owned() }.arrives_in(&room));
            heard.splice(join + 1..join + 1, prelude);
            return heard.split_off(join);
        }
        if let Some(to) = timeline.prev_batch.clone().filter(|_| timeline.limited) {
            let gap = Item::Gap { from: since.to_owned(), to };
            // Should the gap hold the bot's join and prove unreadable, the bot is in the room all the same.
            let items = [gap].into_iter().chain(next.map(|_| Item::Joined));
            heard.splice(..0, items.map(|item| item.arrives_in(&room)));
        }
        heard
    }

    async fn keep(&self, heard: Vec<Arrival<Item>>, cursor: &str) {
        let rooms: BTreeSet<_> = heard.iter().map(|arrival| arrival.room.clone()).collect();
        self.inbox.receive(heard, cursor.to_owned()).await;
        rooms.into_iter().for_each(|room| self.readers.wake(room));
    }
}

fn settings(timeline: u32, poll: Duration) -> SyncSettings {
    SyncSettings::new().filter(Filter::FilterDefinition(filter(timeline))).timeout(poll)
}

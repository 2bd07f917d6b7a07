//! Hearing the homeserver, with no event lost or heard twice.
//!
//! The SDK saves its sync token before it hands over the events, so the inbox keeps a token of its
//! own, saved with them. Where a crash has left the two apart, what lies between is a gap.

use std::collections::{BTreeSet, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use matrix_sdk::config::{SyncSettings, SyncToken};
use matrix_sdk::deserialized_responses::TimelineEvent;
use matrix_sdk::ruma::RoomId;
use matrix_sdk::ruma::api::client::sync::sync_events::v3::Filter;
use matrix_sdk::store::StateStoreDataKey;
use matrix_sdk::sync::{SyncResponse, Timeline};
use matrix_sdk::{Error, RoomState};
use tokio::time::{sleep, timeout};

use super::event::{Item, arrive_at_invite};
use super::reader::Readers;
use super::side_sync::{filter, side_sync};
use crate::health::Part;
use crate::matrix::Link;
use crate::matrix::failure::{code, failure};
use crate::metrics::METRICS;
use crate::network::Failure;
use crate::retry::Backoff;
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
    let mut sync = Sync {
        link,
        rooms,
        inbox: Inbox(rooms.clone()),
        readers,
        joined: HashSet::new(),
        earlier: None,
    };
    let (mut cursor, mut is_ready, mut backoff) = (None, false, Backoff::default());
    loop {
        match sync.once(cursor.take()).await {
            Ok(next) => {
                (cursor, backoff) = (Some(next), Backoff::default());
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
                backoff.wait(failure.pause()).await;
            }
        }
    }
}

struct Sync<'a> {
    link: &'a Link,
    rooms: &'a Rooms,
    inbox: Inbox,
    readers: &'a Readers,
    /// The rooms that the inbox knows the bot to be in.
    joined: HashSet<String>,
    /// The token before the current one.
    earlier: Option<String>,
}

impl Sync<'_> {
    /// Returns the next cursor. There is none at the start, or after a failure.
    async fn once(&mut self, cursor: Option<String>) -> Result<String, Fault> {
        let was_held_up = self.link.is_held_up.load(Ordering::Relaxed);
        let poll = if cursor.is_none() || was_held_up { Duration::ZERO } else { POLL };
        let since = match cursor {
            Some(since) => since,
            None => {
                let since = self.reconcile().await?;
                self.enter_unknown_rooms().await;
                since
            }
        };
        let response = self.sync(settings(TIMELINE, poll).token(&since), &since, poll).await?;
        let (updates, mut heard) = (&response.rooms, Vec::new());
        for (room, update) in &updates.left {
            heard.extend(self.timeline(room, &update.timeline, &since, false));
            heard.push(Item::Removed.arrives_in(room));
        }
        heard.extend(updates.invited.keys().map(|room| Item::Invited.arrives_in(room)));
        for room in updates.left.keys().chain(updates.invited.keys()) {
            self.joined.remove(room.as_str());
        }
        for (room, update) in &updates.joined {
            let is_new = self.joined.insert(room.to_string());
            heard.extend(self.timeline(room, &update.timeline, &since, is_new));
        }
        self.keep(heard, Some(&response.next_batch)).await;
        if response.next_batch != since {
            self.earlier = Some(since);
        }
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
        let is_held_up = AtomicBool::new(false);
        let hold_up = || {
            is_held_up.store(true, Ordering::Relaxed);
            self.link.is_held_up.store(true, Ordering::Relaxed);
        };
        let meanwhile = async {
            let is_answered = timeout(poll, processed.recv()).await.is_ok();
            sleep(BRISK).await;
            if is_answered {
                hold_up();
            }
            loop {
                let is_heard = self.look_ahead(since).await;
                sleep(BRISK / 4).await;
                // A server may take its time over a quiet sync, but then over this later one too.
                if is_heard {
                    hold_up();
                }
                // Conduit repeats its answer to a token until it is asked with another. A later
                // one would let it drop the keys that the SDK has yet to fetch.
                if let Some(earlier) = &self.earlier {
                    let _ = side_sync(self.link, earlier, filter(1)).await;
                }
            }
        };
        let response = tokio::select! {
            response = Box::pin(self.link.client.sync_once(settings)) => response,
            never = meanwhile => never,
        };
        self.link.is_held_up.store(is_held_up.into_inner(), Ordering::Relaxed);
        response
    }

    /// Returns whether the homeserver answered.
    async fn look_ahead(&self, since: &str) -> bool {
        let Ok(rooms) = side_sync(self.link, since, filter(TIMELINE)).await else { return false };
        let mut heard = Vec::new();
        // Where the bot comes or goes, the SDK must know first.
        let is_news = |it: &Arrival<Item>| {
            matches!(it.body, Item::Joined | Item::Removed | Item::Replaced { .. })
        };
        for (id, update) in rooms.join.into_iter().filter(|(_, it)| !it.timeline.limited) {
            let is_known = self.joined.contains(id.as_str());
            let Some(room) = self.link.room(id.as_str()).ok().filter(|_| is_known) else {
                continue;
            };
            let mut events = Vec::new();
            for raw in update.timeline.events {
                let opened = room.decrypt_event(raw.cast_ref_unchecked(), None).await;
                events.push(opened.unwrap_or_else(|_| TimelineEvent::from_plaintext(raw)));
            }
            let arrivals = self.link.arrivals(id.as_str(), &events, since);
            heard.extend(Some(arrivals).filter(|it| !it.iter().any(is_news)).unwrap_or_default());
        }
        self.keep(heard, None).await;
        self.rooms.clock().run_for(LEASE);
        true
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
            Some(ours) => self.gaps(ours).await?,
            // A new data folder: whatever was said before now is history.
            None => {
                let joined = client.joined_rooms().into_iter();
                self.inbox.settle_in(joined.map(|room| room.room_id().to_string()).collect()).await;
                Vec::new()
            }
        };
        let invites = client.invited_rooms().into_iter();
        heard.extend(invites.map(|room| Item::Invited.arrives_in(&room.room_id())));
        self.keep(heard, Some(&theirs)).await;
        Ok(theirs)
    }

    /// Finds the rooms that the bot is in without knowing it, as after a crash just behind a join,
    /// and the clubs whose members it has yet to read.
    async fn enter_unknown_rooms(&mut self) {
        self.joined = self.inbox.rooms_present().await.into_iter().collect();
        let current = self.link.client.joined_rooms().into_iter();
        let current = current.filter(|room| room.successor_room().is_none());
        let unknown = current.filter(|room| !self.joined.contains(room.room_id().as_str()));
        let mut heard: Vec<_> =
            unknown.map(|room| Item::Joined.arrives_in(&room.room_id())).collect();
        heard.extend(
            self.inbox.stale_clubs().await.iter().map(|room| Item::Roster.arrives_in(room)),
        );
        self.keep(heard, None).await;
    }

    /// Asks which rooms have spoken since `from`. Their gaps have no end, since a server may leave
    /// out the event that lies exactly at a sync token.
    async fn gaps(&self, from: String) -> Result<Vec<Arrival<Item>>, Fault> {
        let rooms = side_sync(self.link, &from, filter(1)).await?;
        let mut heard = Vec::new();
        for room in rooms.join.keys().chain(rooms.leave.keys()).chain(rooms.invite.keys()) {
            let gap = Item::Gap { from: from.clone(), to: None };
            let items = match self.link.client.get_room(room).map(|room| room.state()) {
                Some(RoomState::Joined) => vec![gap, Item::Joined],
                Some(RoomState::Left | RoomState::Banned) => vec![gap, Item::Removed],
                _ => vec![Item::Removed],
            };
            heard.extend(items.into_iter().map(|item| item.arrives_in(room)));
        }
        Ok(heard)
    }

    /// `is_new` if this is the first sync to list the room as joined. That is proof enough: its
    /// timeline need not have the join itself.
    fn timeline(
        &self,
        room: &RoomId,
        timeline: &Timeline,
        since: &str,
        is_new: bool,
    ) -> Vec<Arrival<Item>> {
        let mut heard = self.link.arrivals(room.as_str(), &timeline.events, since);
        // A new member's timeline reaches back before `since`, to what was never meant for it.
        let last = |item: Item| heard.iter().rposition(|arrival| arrival.body == item);
        let (join, invite) = (last(Item::Joined), last(Item::Invited).filter(|_| is_new));
        let gap = match arrive_at_invite(&mut heard).or(join).or(invite) {
            Some(start) => {
                heard.drain(..start);
                None
            }
            None if timeline.limited => {
                Some(Item::Gap { from: since.to_owned(), to: timeline.prev_batch.clone() })
            }
            None => None,
        };
        let first = gap.into_iter().chain(is_new.then_some(Item::Joined));
        first.map(|item| item.arrives_in(&room)).chain(heard).collect()
    }

    async fn keep(&self, heard: Vec<Arrival<Item>>, cursor: Option<&str>) {
        let rooms: BTreeSet<_> = heard.iter().map(|arrival| arrival.room.clone()).collect();
        self.inbox.receive(heard, cursor.map(str::to_owned)).await;
        rooms.into_iter().for_each(|room| self.readers.wake(room));
    }
}

fn settings(timeline: u32, poll: Duration) -> SyncSettings {
    SyncSettings::new().filter(Filter::FilterDefinition(filter(timeline))).timeout(poll)
}

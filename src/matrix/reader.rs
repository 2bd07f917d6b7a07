//! Hands each room's inbox to its actor, in order. A room has a reader only while it has entries.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures_util::FutureExt;
use matrix_sdk::room::MessagesOptions;
use matrix_sdk::ruma::{OwnedUserId, uint};
use tokio::sync::Semaphore;
use tracing::Instrument;

use super::event::{Item, arrivals, thread_of};
use super::failure::{Patience, failure};
use super::unlock::{Locksmith, Unlocked};
use super::{Link, Matrix, membership};
use crate::chat;
use crate::outbox::Failure;
use crate::room::{Entry, Heard, Inbox, Receipt, Rooms};
use crate::table::{Person, Time};

/// After a long stop every room has a gap, and the homeserver should not get them all at once.
const GAPS_AT_ONCE: usize = 8;

#[derive(Clone)]
pub struct Readers(Arc<Shared>);

struct Shared {
    matrix: Arc<Matrix>,
    rooms: Rooms,
    inbox: Inbox,
    /// The rooms being read, and whether each has got more since its reader last looked.
    reading: Mutex<HashMap<String, bool>>,
    paging: Semaphore,
    locksmith: Locksmith,
}

struct Reader<'a> {
    shared: &'a Shared,
    room: &'a str,
    /// When this reader first had to wait for a key.
    waiting_since: Option<Time>,
}

impl Readers {
    pub fn new(matrix: Arc<Matrix>, rooms: Rooms) -> Self {
        Self(Arc::new(Shared {
            matrix,
            inbox: Inbox(rooms.clone()),
            reading: Mutex::default(),
            paging: Semaphore::new(GAPS_AT_ONCE),
            locksmith: Locksmith::new(rooms.clock().clone()),
            rooms,
        }))
    }

    pub fn wake(&self, room: String) {
        if self.reading().insert(room.clone(), true).is_none() {
            let span = tracing::info_span!("read", room);
            self.0.rooms.spawn(self.clone().read(room).instrument(span));
        }
    }

    async fn read(self, room: String) {
        let mut reader = Reader { shared: &self.0, room: &room, waiting_since: None };
        let mut patience = Patience::up_to_seconds(10);
        while self.has_more(&room) {
            while let Some(entry) = self.0.inbox.next(&room).await {
                let receipt = entry.receipt;
                let taken = AssertUnwindSafe(Box::pin(reader.take(entry))).catch_unwind().await;
                match taken.unwrap_or_else(|_| Err(Failure::Refused("it caused a panic".into()))) {
                    Ok(()) => patience.failures = 0,
                    Err(Failure::Refused(error) | Failure::Forbidden(error)) => {
                        tracing::warn!(error, "passed over something that cannot be read");
                        self.0.inbox.skip(receipt).await;
                    }
                    Err(error) => {
                        if patience.is_worth_logging() {
                            tracing::warn!(%error, "cannot read on, and will try again");
                        }
                        patience.wait(&error).await;
                        self.0.rooms.clock().running().await;
                    }
                }
            }
        }
    }

    /// Ends the room's reading if it has not.
    fn has_more(&self, room: &str) -> bool {
        let mut reading = self.reading();
        let has_more = reading.get_mut(room).is_some_and(std::mem::take);
        if !has_more {
            reading.remove(room);
        }
        has_more
    }

    fn reading(&self) -> MutexGuard<'_, HashMap<String, bool>> {
        self.0.reading.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Reader<'_> {
    /// Safe to repeat until the entry has left the inbox.
    async fn take(&mut self, entry: Entry<Item>) -> Result<(), Failure> {
        let Entry { receipt, body, present } = entry;
        let Shared { matrix, rooms, inbox, .. } = self.shared;
        let link = matrix.link()?;
        let heard = match body {
            Item::Gap { from, to } => return Box::pin(self.page(&link, receipt, from, to)).await,
            Item::Invited => {
                Box::pin(membership::answer_invite(matrix, &link, rooms, self.room, present))
                    .await?;
                None
            }
            Item::Joined if !present => {
                match membership::predecessor(&link, inbox, self.room).await {
                    Some(old) => {
                        let moved = Heard::Moved(self.room.to_owned());
                        rooms.at(&old).await?.hear(moved, Some(receipt)).await?;
                        tracing::info!(from = old, "moved a table to its upgraded room");
                        Box::pin(membership::leave_replaced(&link, &old)).await;
                        return Ok(());
                    }
                    None => Some(Heard::Joined),
                }
            }
            // Said before the bot came, or after it went.
            _ if !present => None,
            Item::Locked(event) => return Box::pin(self.unlock(&link, receipt, event)).await,
            item => self.understand(&link, item).await?,
        };
        self.hand_over(heard, receipt).await
    }

    async fn hand_over(&self, heard: Option<Heard>, receipt: Receipt) -> Result<(), Failure> {
        match heard {
            Some(heard) => {
                self.shared.rooms.at(self.room).await?.hear(heard, Some(receipt)).await?
            }
            None => self.shared.inbox.skip(receipt).await,
        }
        Ok(())
    }

    async fn understand(&self, link: &Link, item: Item) -> Result<Option<Heard>, Failure> {
        Ok(match item {
            Item::Command { sender, text, addressed, reply_to, thread } => {
                let from = self.person(link, &sender).await?;
                let command = chat::read(&text, addressed);
                command.map(|command| Heard::Command { from, command, reply_to, thread })
            }
            Item::Reaction { sender, emoji, target } => {
                Some(Heard::Reaction { from: self.person(link, &sender).await?, emoji, target })
            }
            Item::Echo { event, key, turn } => Some(Heard::Echo { event, key, turn }),
            Item::Removed => {
                tracing::info!("no longer in the room: its table is kept");
                Some(Heard::Removed)
            }
            Item::Left(user) => {
                let room = link.room(self.room)?;
                Box::pin(membership::leave_if_empty(&room)).await?;
                // Whoever leaves an upgraded room is on their way to the new one.
                room.successor_room().is_none().then_some(Heard::Left(user))
            }
            Item::Replaced { by, sender } => {
                Box::pin(membership::follow(&self.shared.matrix, link, &by, &sender)).await?;
                None
            }
            _ => None,
        })
    }

    /// Puts one page of a gap, and what is left of the gap, in its place.
    async fn page(
        &self,
        link: &Link,
        receipt: Receipt,
        from: String,
        to: String,
    ) -> Result<(), Failure> {
        let mut options = MessagesOptions::forward().from(from.as_str());
        (options.to, options.limit) = (Some(to.clone()), uint!(100));
        let _paging = self.shared.paging.acquire().await;
        let page = link.room(self.room)?.messages(options).await.map_err(failure)?;
        let mut heard = arrivals(self.room, &page.chunk, &link.me);
        let rest = page.end.filter(|end| *end != from).map(|from| Item::Gap { from, to });
        heard.extend(rest.map(|gap| gap.arrives_in(&self.room)));
        self.shared.inbox.replace(receipt, heard).await;
        Ok(())
    }

    async fn unlock(
        &mut self,
        link: &Link,
        receipt: Receipt,
        event: serde_json::Value,
    ) -> Result<(), Failure> {
        let since = *self.waiting_since.get_or_insert(self.shared.rooms.clock().now());
        let heard = match self.shared.locksmith.open(link, self.room, &event, since).await? {
            Unlocked::Open(Some(item)) => self.understand(link, item).await?,
            Unlocked::Open(None) | Unlocked::Shut { tell: false } => None,
            Unlocked::Shut { tell: true } => {
                let from = self.person(link, event["sender"].as_str().unwrap_or_default()).await?;
                Some(Heard::Unreadable { from, thread: thread_of(&event["content"]) })
            }
        };
        self.hand_over(heard, receipt).await
    }

    async fn person(&self, link: &Link, id: &str) -> Result<Person, Failure> {
        let user =
            OwnedUserId::try_from(id).map_err(|error| Failure::Refused(error.to_string()))?;
        let room = link.room(self.room)?;
        let member = match room.get_member_no_sync(&user).await.map_err(failure)? {
            Some(member) => Some(member),
            None => match Box::pin(room.get_member(&user)).await.map_err(failure) {
                Err(Failure::Refused(_) | Failure::Forbidden(_)) => None,
                fetched => fetched?,
            },
        };
        let name = member.as_ref().and_then(|member| member.display_name());
        Ok(Person {
            id: id.to_owned(),
            name: name.unwrap_or(user.localpart()).to_owned(),
            moderator: member.is_some_and(|member| member.can_kick()),
        })
    }
}

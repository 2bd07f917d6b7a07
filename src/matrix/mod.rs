//! The Matrix adapter: the only folder that knows the SDK.
//!
//! Sync puts what it hears in the inbox, in one transaction with its token. A reader for each room
//! hands that to the room's actor, and the outbox sends through [`Matrix`].

mod account;
mod content;
mod download;
mod failure;
mod receive;
mod rooms;
mod send;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, PoisonError, RwLock};

pub use account::allow::Allow;
pub use account::files::{back_up, examine_keys};
pub use account::login::{Login, Secret, check};
use matrix_sdk::deserialized_responses::TimelineEvent;
pub use matrix_sdk::ruma::OwnedUserId;
use matrix_sdk::ruma::{OwnedRoomId, RoomId};
use matrix_sdk::{Client, Room};
use receive::event::{Item, Listener, Me};
use receive::reader::Readers;
use tokio::sync::mpsc;
use tokio_util::task::AbortOnDropHandle;

use crate::network::Failure;
use crate::room::{Arrival, Rooms};
use crate::words::Language;

/// The bot's account.
#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    /// An address with its scheme, and no closing slash.
    pub homeserver: String,
    pub user: OwnedUserId,
    pub login: Login,
    /// For an account that was cross-signed in a client.
    pub recovery_key: Option<Secret>,
    pub allow: Allow,
}

pub struct Matrix {
    account: Account,
    data_dir: PathBuf,
    language: Language,
    link: RwLock<Option<Link>>,
}

/// A logged-in device. Another takes its place if its token is revoked.
#[derive(Clone)]
struct Link {
    client: Client,
    me: Arc<Me>,
    /// Whether the SDK is waiting for a request about keys, and so takes in no new ones.
    is_held_up: Arc<AtomicBool>,
    /// Takes the rooms that the bot has just joined or made. No sync need ever carry that event.
    entered: mpsc::UnboundedSender<OwnedRoomId>,
}

impl Matrix {
    pub fn new(account: Account, data_dir: PathBuf, language: Language) -> Self {
        Self { account, data_dir, language, link: RwLock::default() }
    }

    /// Listens for ever. It waits for a homeserver that is down, and ends only on a fault that the
    /// host must mend.
    pub async fn listen(self: &Arc<Self>, rooms: &Rooms) -> anyhow::Error {
        let readers = Readers::new(self.clone(), rooms.clone());
        loop {
            let client = match account::login::connect(
                &self.account,
                &self.data_dir,
                rooms.health(),
            )
            .await
            {
                Ok(client) => client,
                Err(error) => return error,
            };
            let me = Arc::new(account::profile::introduce(&client).await);
            let (entered, rooms_entered) = mpsc::unbounded_channel();
            let link = Link { client, me, is_held_up: Arc::default(), entered };
            *self.link.write().unwrap_or_else(PoisonError::into_inner) = Some(link.clone());
            let (account, data_dir) = (self.account.clone(), self.data_dir.clone());
            let secure =
                account::identity::secure(link.client.clone(), account, data_dir, rooms.clone());
            let _securing = AbortOnDropHandle::new(tokio::spawn(secure));
            let _entering =
                AbortOnDropHandle::new(tokio::spawn(readers.clone().enter(rooms_entered)));
            receive::sync::until_revoked(&link, rooms, &readers).await;
            tracing::warn!("the homeserver has revoked the bot's access token");
        }
    }

    /// The SDK's stores must be closed while the runtime still runs.
    pub fn close(&self) {
        self.link.write().unwrap_or_else(PoisonError::into_inner).take();
    }

    fn link(&self) -> Result<Link, Failure> {
        let link = self.link.read().unwrap_or_else(PoisonError::into_inner).clone();
        link.ok_or_else(|| Failure::Unreachable("not logged in".into()))
    }
}

impl Link {
    fn room(&self, id: &str) -> Result<Room, Failure> {
        let room = <&RoomId>::try_from(id).ok().and_then(|id| self.client.get_room(id));
        room.ok_or_else(|| Failure::Muted("the bot is not in the room".into()))
    }

    /// The inbox's entries for events of one room that came after the token `since`.
    fn arrivals(&self, room: &str, events: &[TimelineEvent], since: &str) -> Vec<Arrival<Item>> {
        let is_alone = self.room(room).is_ok_and(|room| room.active_members_count() == 2);
        let listener = Listener { me: &self.me, is_alone, since };
        events.iter().filter_map(|event| listener.arrival(room, event.raw().json().get())).collect()
    }
}

//! The Matrix adapter: the only folder that knows the SDK.
//!
//! Sync puts what it hears in the inbox, in one transaction with its token. A reader for each room
//! hands that to the room's actor, and the outbox sends through [`Matrix`].

mod allow;
mod content;
mod event;
mod failure;
mod files;
mod identity;
mod login;
mod membership;
mod peek;
mod profile;
mod reader;
mod send;
mod sync;
#[cfg(test)]
mod tests;
mod text;
mod unlock;

use std::path::PathBuf;
use std::sync::{Arc, PoisonError, RwLock};

pub use allow::Allow;
use event::Me;
pub use files::{back_up, examine_keys};
pub use login::{Login, Secret, check};
use matrix_sdk::ruma::{OwnedUserId, RoomId};
use matrix_sdk::{Client, Room};
use reader::Readers;
use tokio_util::task::AbortOnDropHandle;

use crate::outbox::Failure;
use crate::room::Rooms;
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
            let client = match login::connect(&self.account, &self.data_dir).await {
                Ok(client) => client,
                Err(error) => return error,
            };
            let link = Link { me: Arc::new(profile::introduce(&client).await), client };
            *self.link.write().unwrap_or_else(PoisonError::into_inner) = Some(link.clone());
            let (account, data_dir) = (self.account.clone(), self.data_dir.clone());
            let secure = identity::secure(link.client.clone(), account, data_dir, rooms.clone());
            let _securing = AbortOnDropHandle::new(tokio::spawn(secure));
            sync::until_revoked(&link, rooms, &readers).await;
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
        room.ok_or_else(|| Failure::Forbidden("the bot is not in the room".into()))
    }
}

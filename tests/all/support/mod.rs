//! The real binary, a real Synapse, and people with real accounts.
//!
//! ```ignore
//! let bot = Bot::running().await;
//! let (mut room, [ada, bo]) = Room::plain(&bot).await;
//! let first = room.begin("!start river").await;
//! let last = room.play_to_end(first).await;
//! ```

mod account;
mod bot;
mod browser;
mod device;
mod event;
mod federation;
mod game;
mod homeserver;
mod proxy;
mod room;
mod tables;
mod turn;
mod web;

use std::net::TcpListener;
use std::sync::atomic::{AtomicU16, Ordering};
use std::time::Duration;

pub use account::Account;
pub use bot::Bot;
pub use browser::Browser;
pub use event::Event;
pub use federation::Federation;
pub use homeserver::Homeserver;
use matrix_sdk::reqwest;
pub use proxy::{Fault, Proxy, Request};
pub use room::Room;
pub use tables::{come, enter, linked, meet, open_table, pairs_in, take_invite};
pub use turn::Turn;
pub use web::WebClient;

/// A number from the environment.
pub fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|it| it.parse().unwrap_or_else(|_| panic!("{name} is no number")))
}

/// Awaits `work`, for so long that only a fault can exhaust the wait.
pub async fn patiently<T>(what: &str, work: impl Future<Output = T>) -> T {
    let patience = Duration::from_secs(setting("BASTIDE_PATIENCE").unwrap_or(300));
    let outcome = tokio::time::timeout(patience, work).await;
    outcome.unwrap_or_else(|_| panic!("waited {patience:?} in vain for {what}"))
}

/// Polls for what sends no event.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    patiently(what, async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    })
    .await;
}

/// A loopback port that stays free across a restart: it lies below those of outgoing connections.
pub fn free_port() -> u16 {
    static TAKEN: AtomicU16 = AtomicU16::new(0);
    let first = 20_000 + u16::try_from(std::process::id() % 100).unwrap() * 100;
    std::iter::repeat_with(|| first + TAKEN.fetch_add(1, Ordering::Relaxed))
        .find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok())
        .unwrap()
}

/// A client for loopback.
pub fn http() -> reqwest::Client {
    let builder = reqwest::Client::builder().no_proxy().tls_certs_only([]);
    builder.pool_idle_timeout(Duration::from_secs(5)).build().unwrap()
}

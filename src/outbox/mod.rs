//! Sends what tables owe their rooms: in order, once each, as fast as the homeserver allows.

mod courier;
#[cfg(test)]
mod tests;
mod transport;
mod turns;

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use courier::Courier;
use futures_util::FutureExt;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::{CancellationToken, DropGuard};
pub use transport::{Envelope, Failure, File, Transport};
use turns::{Outcome, Turns};

use crate::metrics::METRICS;
use crate::store::{Store, TableId, Urgency};

/// Quicker thinking shows no sign.
const TYPING_DELAY: Duration = Duration::from_millis(250);
const TYPING_REFRESH: Duration = Duration::from_secs(3);

enum Call {
    Wake(TableId, Urgency),
    Typing { room: String, until: CancellationToken },
}

#[derive(Clone)]
pub struct Outbox(mpsc::UnboundedSender<Call>);

impl Outbox {
    /// The future does the sending, while the store's clock runs. After `stop` it ends as soon as
    /// the sends under way have.
    pub fn new<T: Transport>(
        store: Store,
        transport: Arc<T>,
        stop: CancellationToken,
    ) -> (Self, impl Future<Output = ()> + Send + use<T>) {
        let (calls, called) = mpsc::unbounded_channel();
        (Self(calls), serve(store, transport, called, stop))
    }

    /// Call it after committing a letter, or anything that lets a table's letters go.
    pub fn wake(&self, table: TableId, urgency: Urgency) {
        let _ = self.0.send(Call::Wake(table, urgency));
    }

    /// Shows the bot as typing until the guard is dropped.
    pub fn typing(&self, room: &str) -> DropGuard {
        let until = CancellationToken::new();
        let _ = self.0.send(Call::Typing { room: room.to_owned(), until: until.clone() });
        until.drop_guard()
    }
}

async fn serve<T: Transport>(
    store: Store,
    transport: Arc<T>,
    mut calls: mpsc::UnboundedReceiver<Call>,
    stop: CancellationToken,
) {
    let courier = Arc::new(Courier::new(store.clone(), transport.clone()));
    let (mut turns, mut attempts, mut uploads) = (Turns::new(), JoinSet::new(), HashMap::new());
    loop {
        let (now, connected) = (Instant::now(), store.clock().is_running());
        while connected && let Some(table) = turns.begin(now) {
            let (courier, by_urgency) = (courier.clone(), turns.is_throttled(now));
            let mut prepared = uploads.remove(&table);
            attempts.spawn(async move {
                let attempt = AssertUnwindSafe(courier.attempt(table, by_urgency, &mut prepared));
                let outcome = attempt.catch_unwind().await.ok().and_then(Result::ok);
                (table, outcome.unwrap_or(Outcome::Failed), prepared)
            });
        }
        METRICS.rooms_waiting.set(turns.owed() as i64);
        let change = turns.next_change(now).filter(|_| connected);
        tokio::select! {
            Some(call) = calls.recv() => match call {
                Call::Wake(table, urgency) => turns.wake(table, urgency, Instant::now()),
                Call::Typing { room, until } => {
                    tokio::spawn(show_typing(transport.clone(), room, until));
                }
            },
            Some(Ok((table, outcome, prepared))) = attempts.join_next() => {
                if !matches!(outcome, Outcome::Done(_)) {
                    uploads.extend(prepared.map(|prepared| (table, prepared)));
                }
                turns.end(table, outcome, Instant::now());
            }
            () = sleep_until(change.unwrap_or(now)), if change.is_some() => {}
            () = store.clock().running(), if !connected => {}
            () = stop.cancelled() => break,
        }
    }
    attempts.join_all().await;
}

async fn show_typing(transport: Arc<impl Transport>, room: String, until: CancellationToken) {
    let mut shown = false;
    let pause = |shown| sleep(if shown { TYPING_REFRESH } else { TYPING_DELAY });
    while until.run_until_cancelled(pause(shown)).await.is_some() {
        transport.typing(&room, true).await;
        shown = true;
    }
    if shown {
        transport.typing(&room, false).await;
    }
}

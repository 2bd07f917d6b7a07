//! Sends what tables owe their rooms: in order, once each, as fast as the homeserver allows.

mod forms;
mod message_sender;
mod render_pool;
mod room_tasks;
#[cfg(test)]
mod tests;
mod turns;

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use message_sender::MessageSender;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::{CancellationToken, DropGuard};
use turns::{Outcome, Turns};

use crate::metrics::METRICS;
use crate::network::{Failure, Network};
use crate::store::{Claim, RoomTaskId, Store, TableId, Urgency};

/// Quicker thinking shows no sign.
const TYPING_DELAY: Duration = Duration::from_millis(250);
const TYPING_REFRESH: Duration = Duration::from_secs(3);

const REQUEST: Claim = Claim { urgency: Urgency::Game, asker: None };

/// Whoever takes turns under the rate limit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Sender {
    Table(TableId),
    RoomTask(RoomTaskId),
    Request(u64),
}

/// Gets, each time that a request's turn comes, the means to say how it went.
type TurnSignal = mpsc::Sender<oneshot::Sender<Outcome>>;

enum Call {
    Wake(Sender, Claim),
    Request(TurnSignal),
    Typing { room: String, until: CancellationToken },
}

#[derive(Clone)]
pub struct Outbox(mpsc::UnboundedSender<Call>);

impl Outbox {
    /// The future does the sending, while the store's clock runs. After `stop` it ends as soon as
    /// the sends under way have.
    pub fn new<N: Network>(
        store: Store,
        network: Arc<N>,
        stop: CancellationToken,
    ) -> (Self, impl Future<Output = ()> + Send + use<N>) {
        let (calls, called) = mpsc::unbounded_channel();
        (Self(calls), serve(store, network, called, stop))
    }

    /// Call it after committing a message, or anything that lets a table's messages go.
    pub fn wake(&self, table: TableId, claim: Claim) {
        let _ = self.0.send(Call::Wake(Sender::Table(table), claim));
    }

    /// Call it after committing a room task.
    pub fn add(&self, room_task: RoomTaskId) {
        // As if for an asker of their own, so that they take turns with the club's news.
        let claim = Claim { asker: Some(String::new()), ..REQUEST };
        let _ = self.0.send(Call::Wake(Sender::RoomTask(room_task), claim));
    }

    /// Does something else that draws on the rate limit, such as a join, when its turn comes.
    pub async fn in_turn<T, F>(&self, mut request: impl FnMut() -> F) -> Result<T, Failure>
    where
        F: Future<Output = Result<T, Failure>>,
    {
        let (turn_signal, mut turns) = mpsc::channel(1);
        let _ = self.0.send(Call::Request(turn_signal));
        while let Some(report) = turns.recv().await {
            match request().await {
                Err(Failure::Throttled(pause)) => drop(report.send(Outcome::Deferred(pause))),
                ended => return ended,
            }
        }
        Err(Failure::Unreachable("the bot is stopping".into()))
    }

    /// Shows the bot as typing until the guard is dropped.
    pub fn typing(&self, room: &str) -> DropGuard {
        let until = CancellationToken::new();
        let _ = self.0.send(Call::Typing { room: room.to_owned(), until: until.clone() });
        until.drop_guard()
    }
}

async fn serve<N: Network>(
    store: Store,
    network: Arc<N>,
    mut calls: mpsc::UnboundedReceiver<Call>,
    stop: CancellationToken,
) {
    let message_sender = Arc::new(MessageSender::new(store.clone(), network.clone()));
    let (mut turns, mut attempts, mut uploads) = (Turns::new(), JoinSet::new(), HashMap::new());
    let (mut requests, mut requests_made) = (HashMap::<u64, TurnSignal>::new(), 0);
    loop {
        let (now, connected) = (Instant::now(), store.clock().is_running());
        while connected && let Some(sender) = turns.begin(now) {
            let (message_sender, by_urgency) = (message_sender.clone(), turns.is_throttled(now));
            let (store, network) = (store.clone(), network.clone());
            let mut prepared = uploads.remove(&sender);
            let turn_signal =
                if let Sender::Request(id) = sender { requests.get(&id).cloned() } else { None };
            attempts.spawn(async move {
                let attempt = async {
                    match sender {
                        Sender::Table(table) => {
                            message_sender.attempt(table, by_urgency, &mut prepared).await
                        }
                        Sender::RoomTask(id) => room_tasks::attempt(&store, &*network, id).await,
                        Sender::Request(_) => {
                            Ok(signal_turn(turn_signal).await.unwrap_or(Outcome::Done(None)))
                        }
                    }
                };
                let outcome =
                    AssertUnwindSafe(attempt).catch_unwind().await.ok().and_then(Result::ok);
                (sender, outcome.unwrap_or(Outcome::Failed), prepared)
            });
        }
        METRICS.rooms_waiting.set(turns.owed() as i64);
        let change = turns.next_change(now).filter(|_| connected);
        tokio::select! {
        biased;
        () = stop.cancelled() => break,
                    Some(call) = calls.recv() => match call {
                        Call::Wake(sender, claim) => turns.wake(sender, claim, Instant::now()),
                        Call::Request(turn_signal) => {
                            requests_made += 1;
                            requests.insert(requests_made, turn_signal);
                            turns.wake(Sender::Request(requests_made), REQUEST, Instant::now());
                        }
                        Call::Typing { room, until } => {
                            tokio::spawn(show_typing(network.clone(), room, until));
                        }
                    },
                    Some(Ok((sender, outcome, prepared))) = attempts.join_next() => {
                        match (&outcome, sender) {
                            (Outcome::Done(_), Sender::Request(id)) => drop(requests.remove(&id)),
                            (Outcome::Done(_), _) => {}
                            _ => uploads.extend(prepared.map(|prepared| (sender, prepared))),
                        }
                        turns.end(sender, outcome, Instant::now());
                    }
                    () = sleep_until(change.unwrap_or(now)), if change.is_some() => {}
                    () = store.clock().running(), if !connected => {}
                }
    }
    attempts.join_all().await;
}

/// None if the request is over.
async fn signal_turn(turn_signal: Option<TurnSignal>) -> Option<Outcome> {
    let (report, outcome) = oneshot::channel();
    turn_signal?.send(report).await.ok()?;
    outcome.await.ok()
}

async fn show_typing(network: Arc<impl Network>, room: String, until: CancellationToken) {
    let mut shown = false;
    let pause = |shown| sleep(if shown { TYPING_REFRESH } else { TYPING_DELAY });
    while until.run_until_cancelled(pause(shown)).await.is_some() {
        network.typing(&room, true).await;
        shown = true;
    }
    if shown {
        network.typing(&room, false).await;
    }
}

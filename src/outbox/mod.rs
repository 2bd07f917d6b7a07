//! Sends what tables owe their rooms: in order, once each, as fast as the homeserver allows.

mod chores;
mod courier;
mod easels;
mod forms;
#[cfg(test)]
mod tests;
mod turns;

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use courier::Courier;
use futures_util::FutureExt;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::{CancellationToken, DropGuard};
use turns::{Outcome, Turns};

use crate::metrics::METRICS;
use crate::network::{Failure, Network};
use crate::store::{ChoreId, Claim, Store, TableId, Urgency};

/// Quicker thinking shows no sign.
const TYPING_DELAY: Duration = Duration::from_millis(250);
const TYPING_REFRESH: Duration = Duration::from_secs(3);

const ERRAND: Claim = Claim { urgency: Urgency::Game, asker: None };

/// Whoever takes turns under the rate limit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Sender {
    Table(TableId),
    Chore(ChoreId),
    Errand(u64),
}

/// Gets, each time that an errand's turn comes, the means to say how it went.
type Summons = mpsc::Sender<oneshot::Sender<Outcome>>;

enum Call {
    Wake(Sender, Claim),
    Errand(Summons),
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

    /// Call it after committing a letter, or anything that lets a table's letters go.
    pub fn wake(&self, table: TableId, claim: Claim) {
        let _ = self.0.send(Call::Wake(Sender::Table(table), claim));
    }

    /// Call it after committing a chore.
    pub fn add(&self, chore: ChoreId) {
        let _ = self.0.send(Call::Wake(Sender::Chore(chore), ERRAND));
    }

    /// Does something else that draws on the rate limit, such as a join, when its turn comes.
    pub async fn in_turn<T, F>(&self, mut errand: impl FnMut() -> F) -> Result<T, Failure>
    where
        F: Future<Output = Result<T, Failure>>,
    {
        let (summons, mut turns) = mpsc::channel(1);
        let _ = self.0.send(Call::Errand(summons));
        while let Some(report) = turns.recv().await {
            match errand().await {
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
    let courier = Arc::new(Courier::new(store.clone(), network.clone()));
    let (mut turns, mut attempts, mut uploads) = (Turns::new(), JoinSet::new(), HashMap::new());
    let (mut errands, mut errands_made) = (HashMap::<u64, Summons>::new(), 0);
    loop {
        let (now, connected) = (Instant::now(), store.clock().is_running());
        while connected && let Some(sender) = turns.begin(now) {
            let (courier, by_urgency) = (courier.clone(), turns.is_throttled(now));
            let (store, network) = (store.clone(), network.clone());
            let mut prepared = uploads.remove(&sender);
            let summons =
                if let Sender::Errand(id) = sender { errands.get(&id).cloned() } else { None };
            attempts.spawn(async move {
                let attempt = async {
                    match sender {
                        Sender::Table(table) => {
                            courier.attempt(table, by_urgency, &mut prepared).await
                        }
                        Sender::Chore(id) => chores::attempt(&store, &*network, id).await,
                        Sender::Errand(_) => {
                            Ok(summon(summons).await.unwrap_or(Outcome::Done(None)))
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
            Some(call) = calls.recv() => match call {
                Call::Wake(sender, claim) => turns.wake(sender, claim, Instant::now()),
                Call::Errand(summons) => {
                    errands_made += 1;
                    errands.insert(errands_made, summons);
                    turns.wake(Sender::Errand(errands_made), ERRAND, Instant::now());
                }
                Call::Typing { room, until } => {
                    tokio::spawn(show_typing(network.clone(), room, until));
                }
            },
            Some(Ok((sender, outcome, prepared))) = attempts.join_next() => {
                match (&outcome, sender) {
                    (Outcome::Done(_), Sender::Errand(id)) => drop(errands.remove(&id)),
                    (Outcome::Done(_), _) => {}
                    _ => uploads.extend(prepared.map(|prepared| (sender, prepared))),
                }
                turns.end(sender, outcome, Instant::now());
            }
            () = sleep_until(change.unwrap_or(now)), if change.is_some() => {}
            () = store.clock().running(), if !connected => {}
            () = stop.cancelled() => break,
        }
    }
    attempts.join_all().await;
}

/// None if the errand is over.
async fn summon(summons: Option<Summons>) -> Option<Outcome> {
    let (report, outcome) = oneshot::channel();
    summons?.send(report).await.ok()?;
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

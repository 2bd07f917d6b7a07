//! What wakes a table when nobody speaks: its deadline, an actor message, or the start of the bot.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::{Rooms, Trigger, actor, until_saved};
use crate::metrics::METRICS;
use crate::store::{BEAT, Db, GuardedBoard};

const TICK: Duration = Duration::from_millis(500);
/// A crash sets the clock back by at most this many ticks, and never to before a table's last change.
const TICKS_A_SAVE: u32 = 20;
/// The same, while a deadline is near.
const TICKS_A_SAVE_WHEN_NEAR: u32 = 2;
const AT_ONCE: usize = 8;

pub async fn ring(rooms: Rooms) {
    for tick in (0..TICKS_A_SAVE).cycle() {
        rooms.clock().running().await;
        let (now, date) = (rooms.clock().now(), crate::ambient::now());
        let due = rooms.0.store.run(move |db| {
            if tick == 0
                || tick % TICKS_A_SAVE_WHEN_NEAR == 0 && db.has_deadline_within_an_hour(now)?
            {
                db.save_time(now)?;
            }
            let mut due = [db.due_tables(now)?, db.due_clubs(date)?].concat();
            due.sort_unstable();
            due.dedup();
            Ok(due)
        });
        // One that cannot be saved is still due at the next tick.
        let ring = |id| {
            let room = rooms.wake(id);
            async move { drop(room.step(Trigger::Deadline, None).await) }
        };
        stream::iter(due.await.unwrap_or_default()).for_each_concurrent(AT_ONCE, ring).await;
        // Most are read at once. These were left by the outbox, a crash or a full disk.
        for id in rooms.0.store.run(|db| db.actor_message_readers(0)).await.unwrap_or_default() {
            let _ = rooms.wake(id).step(Trigger::ActorMessage, None).await;
        }
        METRICS.tables_awake.set(rooms.awake().len() as i64);
        sleep(TICK).await;
    }
}

/// Shows the clock that the process is not frozen.
pub async fn beat(rooms: Rooms) {
    loop {
        rooms.clock().beat();
        sleep(BEAT).await;
    }
}

/// Takes up the sending and the thinking, guards each game from analysis, and finds damaged games
/// before their players do.
pub async fn resume(rooms: Rooms) {
    let store = &rooms.0.store;
    for (id, claim) in until_saved(|| store.run(|db| db.owing_tables())).await {
        rooms.0.outbox.wake(id, claim);
    }
    for room_task in until_saved(|| store.run(|db| db.room_tasks())).await {
        rooms.0.outbox.add(room_task);
    }
    // Loading a table is what starts its thinking, and what reports its damage.
    for id in until_saved(|| store.run(|db| db.thinking_tables())).await {
        let room = rooms.wake(id);
        until_saved(|| room.watch()).await;
    }
    for id in until_saved(|| store.run(|db| db.playing_tables())).await {
        let inspect = move |db: &Db| {
            let (table, fault) = actor::restore(&db.load_table(id)?);
            let guarded = table.as_ref().and_then(GuardedBoard::of);
            db.guard(id, guarded.as_ref()).map(|()| fault.is_some())
        };
        if until_saved(|| store.run(inspect)).await {
            let room = rooms.wake(id);
            until_saved(|| room.watch()).await;
        }
    }
}

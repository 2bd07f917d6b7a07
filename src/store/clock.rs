//! The running clock, which stands still while the bot is down or cut off.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::Instant;

use super::Db;
use crate::table::Time;

/// It runs on a lease, so a connection that hangs without failing stops it too.
#[derive(Clone)]
pub struct Clock(watch::Sender<Lease>);

struct Lease {
    before: Duration,
    since: Instant,
    length: Duration,
}

impl Lease {
    fn total(&self, now: Instant) -> Duration {
        self.before.saturating_add((now - self.since).min(self.length))
    }

    fn is_running(&self) -> bool {
        self.since.elapsed() < self.length
    }
}

impl Clock {
    pub(super) fn stopped_at(time: Time) -> Self {
        let before = Duration::from_millis(time.0);
        Self(watch::Sender::new(Lease { before, since: Instant::now(), length: Duration::ZERO }))
    }

    pub fn now(&self) -> Time {
        Time(self.0.borrow().total(Instant::now()).as_millis() as u64)
    }

    /// When something that is heard now counts as received. If the lease has run out, the bot was
    /// deaf for part of it, and the sender may not be charged for that.
    pub fn receipt_time(&self) -> Time {
        if self.is_running() { self.now() } else { Time(self.0.borrow().before.as_millis() as u64) }
    }

    pub fn run_for(&self, length: Duration) {
        self.0.send_modify(|lease| {
            let since = Instant::now();
            *lease = Lease { before: lease.total(since), since, length };
        });
    }

    /// From now on it counts as running, and only this moves it.
    #[cfg(test)]
    pub fn advance(&self, time: Duration) {
        self.0.send_modify(|lease| {
            let (now, length) = (Instant::now(), Duration::from_hours(24));
            *lease = Lease { before: lease.total(now) + time, since: now + length, length };
        });
    }

    pub fn stop(&self) {
        self.run_for(Duration::ZERO);
    }

    pub fn is_running(&self) -> bool {
        self.0.borrow().is_running()
    }

    pub async fn running(&self) {
        let _ = self.0.subscribe().wait_for(Lease::is_running).await;
    }
}

impl Db<'_> {
    pub(super) fn saved_time(&self) -> rusqlite::Result<Time> {
        self.0.query_row("SELECT clock FROM progress", [], |row| row.get(0).map(Time))
    }

    pub fn save_time(&self, now: Time) -> rusqlite::Result<()> {
        self.execute("UPDATE progress SET clock = ?1 WHERE clock < ?1", [now.0]).map(drop)
    }
}

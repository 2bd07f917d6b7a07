//! The running clock, which stands still while the bot is down or cut off.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::Instant;

use super::Db;
use crate::table::{Seconds, Time};

/// How often [`Clock::beat`] is called. A process that misses two was frozen.
pub const BEAT: Duration = Duration::from_millis(500);

/// It runs on a lease, so a connection that hangs without failing stops it too.
#[derive(Clone)]
pub struct Clock(Arc<(Mutex<Lease>, Notify)>);

struct Lease {
    before: Duration,
    since: Instant,
    length: Duration,
    /// When the process last showed that it runs.
    beat: Option<Instant>,
}

impl Lease {
    fn total(&self, now: Instant) -> Duration {
        self.before.saturating_add(self.elapsed(now).min(self.length))
    }

    fn beat(&mut self, now: Instant) {
        if self.since <= now {
            self.since = now - self.elapsed(now);
        }
        self.beat = Some(now);
    }

    /// Without the time for which the process has been frozen.
    fn elapsed(&self, now: Instant) -> Duration {
        self.beat.map_or(now, |beat| now.min(beat + 2 * BEAT)) - self.since
    }

    fn is_running(&self) -> bool {
        self.elapsed(Instant::now()) < self.length
    }
}

impl Clock {
    pub(super) fn stopped_at(time: Time) -> Self {
        let before = Duration::from_millis(time.0);
        let (since, length) = (Instant::now(), Duration::ZERO);
        Self(Arc::new((Lease { before, since, length, beat: None }.into(), Notify::new())))
    }

    fn lease(&self) -> MutexGuard<'_, Lease> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut Lease)) {
        change(&mut self.lease());
        self.0.1.notify_waiters();
    }

    pub fn now(&self) -> Time {
        Time(self.lease().total(Instant::now()).as_millis() as u64)
    }

    /// When something that is heard now counts as received. If the lease has run out, the bot was
    /// deaf for part of it, and the sender may not be charged for that.
    pub fn receipt_time(&self) -> Time {
        if self.is_running() { self.now() } else { Time(self.lease().before.as_millis() as u64) }
    }

    pub fn run_for(&self, length: Duration) {
        self.change(|lease| {
            let since = Instant::now();
            *lease = Lease {
                before: lease.total(since),
                since,
                length,
                beat: lease.beat.and(Some(since)),
            };
        });
    }

    pub fn beat(&self) {
        self.lease().beat(Instant::now());
    }

    /// Passes over a time in which nothing is due.
    #[cfg(test)]
    pub fn skip(&self, time: Duration) {
        self.lease().before += time;
    }

    /// From now on it counts as running, and only this moves it.
    #[cfg(test)]
    pub fn advance(&self, time: Duration) {
        self.change(|lease| {
            let (now, length) = (Instant::now(), Duration::from_hours(24));
            *lease =
                Lease { before: lease.total(now) + time, since: now + length, length, beat: None };
        });
    }

    pub fn stop(&self) {
        self.run_for(Duration::ZERO);
    }

    pub fn is_running(&self) -> bool {
        self.lease().is_running()
    }

    pub async fn running(&self) {
        loop {
            let changed = self.0.1.notified();
            if self.is_running() {
                return;
            }
            changed.await;
        }
    }
}

impl Db<'_> {
    pub(super) fn saved_time(&self) -> rusqlite::Result<Time> {
        self.0.query_row("SELECT clock FROM progress", [], |row| row.get(0).map(Time))
    }

    /// Whether some clock may be short enough for seconds to matter.
    pub fn has_deadline_within_an_hour(&self, now: Time) -> rusqlite::Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM tables WHERE deadline <= ? AND live)";
        self.0.query_row(sql, [(now + Seconds::HOUR).0], |row| row.get(0))
    }

    pub fn save_time(&self, now: Time) -> rusqlite::Result<()> {
        self.execute("UPDATE progress SET clock = ?1 WHERE clock < ?1", [now.0]).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frozen_process_counts_a_second_at_most() {
        let (since, length) = (Instant::now(), Duration::from_secs(15));
        let mut lease = Lease { before: Duration::ZERO, since, length, beat: None };
        (0..=6).for_each(|beats| lease.beat(since + beats * BEAT));
        let thawed = since + Duration::from_secs(23);
        assert_eq!(lease.total(thawed), Duration::from_secs(4));
        lease.beat(thawed);
        assert_eq!(lease.total(thawed + BEAT), Duration::from_secs(4) + BEAT);
    }
}

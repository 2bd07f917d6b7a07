//! The one policy for trying again.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};

const LONGEST_PAUSE: Duration = Duration::from_secs(10);

/// Pauses that double, and never run out.
pub const POLICY: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(200))
    .with_max_delay(LONGEST_PAUSE)
    .without_max_times();

/// The policy's pauses, for a loop that counts its own failures.
pub struct Backoff {
    pauses: ExponentialBackoff,
    failures: u32,
}

impl Default for Backoff {
    fn default() -> Self {
        Self { pauses: POLICY.build(), failures: 0 }
    }
}

impl Backoff {
    pub fn failures(&self) -> u32 {
        self.failures
    }

    /// Counts a failure.
    pub fn next_pause(&mut self) -> Duration {
        self.failures += 1;
        self.pauses.next().unwrap_or(LONGEST_PAUSE)
    }

    /// A pause that the server has `asked` for counts as no failure.
    pub async fn wait(&mut self, asked: Option<Duration>) {
        tokio::time::sleep(asked.unwrap_or_else(|| self.next_pause())).await;
    }

    /// True for the first few failures and then ever more rarely, so that an outage fills no log.
    pub fn is_worth_logging(&self) -> bool {
        (self.failures + 1).is_power_of_two()
    }
}

//! Keeps one person from spending the messages that the games need. It is never saved.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::FakeRelativeClock;
use governor::middleware::NoOpMiddleware;
use governor::nanos::Nanos;
use governor::state::{InMemoryState, NotKeyed};
use governor::{Quota, RateLimiter};

use crate::table::{Seconds, Time};

/// Ten answers, or twenty changes: setting a table up takes many commands in a row.
const ALLOWANCE: Quota = Quota::per_minute(NonZeroU32::new(20).unwrap());

/// Each has its own allowance, so that no flood of questions disables a page or hides a move's refusal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Budget {
    Chat,
    Moves,
    Page,
}

#[derive(Clone, Copy)]
pub enum Cost {
    Change = 1,
    Answer = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloodVerdict {
    Answer,
    Warn,
    Ignore,
}

#[derive(Default)]
pub struct Flood(HashMap<(String, Budget), Allowance>);

struct Allowance {
    /// On the bot's running clock.
    limiter: RateLimiter<NotKeyed, InMemoryState, FakeRelativeClock, NoOpMiddleware<Nanos>>,
    last: Time,
    is_silenced: bool,
}

impl Flood {
    pub fn count(&mut self, user_id: &str, budget: Budget, cost: Cost, now: Time) -> FloodVerdict {
        // A silence lasts until they have been quiet for a minute.
        self.0.retain(|_, allowance| now < allowance.last + Seconds::MINUTE);
        let allowance = self.0.entry((user_id.to_owned(), budget)).or_insert_with(|| {
            let limiter = RateLimiter::direct_with_clock(ALLOWANCE, FakeRelativeClock::default());
            Allowance { limiter, last: now, is_silenced: false }
        });
        let before = std::mem::replace(&mut allowance.last, now);
        allowance.limiter.clock().advance(Duration::from_millis(now.0.saturating_sub(before.0)));
        if allowance.is_silenced {
            return FloodVerdict::Ignore;
        }
        allowance.is_silenced = !(0..cost as u32).all(|_| allowance.limiter.check().is_ok());
        if allowance.is_silenced { FloodVerdict::Warn } else { FloodVerdict::Answer }
    }

    pub fn is_silenced(&self, user_id: &str, budget: Budget, now: Time) -> bool {
        self.0
            .get(&(user_id.to_owned(), budget))
            .is_some_and(|it| it.is_silenced && now < it.last + Seconds::MINUTE)
    }

    /// Someone who makes moves is playing, however many close-ups they need.
    pub fn forgive(&mut self, user_id: &str) {
        self.0.retain(|(user, _), _| user != user_id);
    }
}

//! What the process takes from its machine: chance, the date and threads.
//!
//! The application asks for these here and nowhere else, so that the simulator can replace them.

use jiff::Timestamp;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// A generator that is fit for secrets.
pub fn rng() -> StdRng {
    #[cfg(test)]
    if let Some(rng) = simulated::with(|it| StdRng::from_rng(&mut it.rng)) {
        return rng;
    }
    StdRng::from_rng(&mut rand::rng())
}

/// 128 random bits, in hexadecimal.
pub fn token() -> String {
    format!("{:032x}", rng().random::<u128>())
}

/// The calendar's time. Games have a clock of their own, which stops with the bot.
pub fn now() -> Timestamp {
    #[cfg(test)]
    if let Some(now) = simulated::with(|it| it.now) {
        return now;
    }
    Timestamp::now()
}

pub fn cores() -> usize {
    #[cfg(test)]
    if simulated::with(|_| ()).is_some() {
        return 2;
    }
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Runs long work beside the async threads. None if it panics.
pub async fn compute<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    #[cfg(test)]
    if simulated::with(|_| ()).is_some() {
        return Some(work());
    }
    let done = tokio::task::spawn_blocking(work).await;
    done.inspect_err(|error| tracing::error!(%error, "a computation failed")).ok()
}

/// The machine of a thread that runs a simulation.
#[cfg(test)]
pub mod simulated {
    use std::cell::RefCell;

    use super::*;

    pub struct Machine {
        pub rng: StdRng,
        pub now: Timestamp,
    }

    thread_local! {
        pub static MACHINE: RefCell<Option<Machine>> = const { RefCell::new(None) };
    }

    /// None on any other thread.
    pub fn with<T>(read: impl FnOnce(&mut Machine) -> T) -> Option<T> {
        MACHINE.with_borrow_mut(|machine| machine.as_mut().map(read))
    }
}

//! The threads that draw, one for each core.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use tokio::runtime::{Builder, Runtime};
use tokio::task::JoinHandle;

use crate::metrics::METRICS;

/// Only its blocking threads are used. The allocator keeps what a thread has freed for that thread,
/// so drawing on the dozens that the SDK's stores share would cost megabytes on each.
static EASELS: LazyLock<Runtime> = LazyLock::new(|| {
    Builder::new_current_thread()
        .thread_name("easel")
        .max_blocking_threads(std::thread::available_parallelism().map_or(1, usize::from))
        .thread_keep_alive(Duration::MAX)
        .build()
        .expect("a runtime with no drivers opens nothing")
});

/// Runs `drawing` as soon as an easel is free.
pub fn draw<T: Send + 'static>(drawing: impl FnOnce() -> T + Send + 'static) -> JoinHandle<T> {
    EASELS.spawn_blocking(move || {
        let began = Instant::now();
        let drawn = drawing();
        METRICS.draw_seconds.observe(began.elapsed().as_secs_f64());
        drawn
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::thread;

    use futures_util::future::try_join_all;

    use super::*;

    #[tokio::test]
    async fn a_crowd_of_pictures_is_drawn_on_no_more_threads_than_cores() {
        let cores = thread::available_parallelism().unwrap().get();
        let slow = || {
            thread::sleep(Duration::from_millis(5));
            thread::current().id()
        };
        let threads = try_join_all((0..8 * cores).map(|_| draw(slow))).await.unwrap();
        assert!(HashSet::<_>::from_iter(threads).len() <= cores);
    }
}

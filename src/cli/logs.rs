//! The log, on standard error.

use std::io::{IsTerminal, stderr};

use tracing_subscriber::EnvFilter;

/// The SDK is left out: it logs as errors many answers that are expected, and the bot logs the rest.
const DEFAULT_FILTER: &str = "bastide=info";

/// A failure that the log has reported.
#[derive(Debug, thiserror::Error)]
#[error("see the log")]
pub struct Logged;

pub fn start(json: bool) {
    let filter = std::env::var("RUST_LOG").ok().filter(|filter| !filter.is_empty());
    let logs = tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::new(filter.as_deref().unwrap_or(DEFAULT_FILTER)))
        .with_writer(stderr)
        // Its own complaint about a log on a full disk would go to that log, and panic.
        .log_internal_errors(false);
    if json {
        logs.json().flatten_event(true).with_span_list(false).init();
    } else {
        logs.with_ansi(stderr().is_terminal()).with_target(filter.is_some()).init();
    }
    std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
}

//! The real binary on a real Synapse.

mod config;
mod crashes;
mod encryption;
mod example;
mod faults;
mod games;
mod hosting;
mod limits;
mod messages;
mod restarts;
mod rooms;
mod storage;
mod table_life;

/// The command must have failed, and named the cause.
fn assert_fails(output: &std::process::Output, cause: &str) {
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{stderr}");
    assert!(stderr.contains(cause), "{cause:?} is not in: {stderr}");
}

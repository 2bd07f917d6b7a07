//! The real binary on a real Synapse.

mod config;
mod crashes;
mod damage;
mod encryption;
mod example;
mod faults;
mod games;
mod hosting;
mod limits;
mod login;
mod messages;
mod restarts;
mod rooms;
mod storage;
mod table_life;
mod two_servers;

/// The command must have failed, and named the cause.
fn assert_fails(output: &std::process::Output, cause: &str) {
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{stderr}");
    assert!(stderr.contains(cause), "{cause:?} is not in: {stderr}");
}

/// `bastide check` must pass. Gives what it printed.
async fn checked(bot: &crate::support::Bot) -> String {
    let output = bot.command(&["check"]).await;
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

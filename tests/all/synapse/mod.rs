//! The real binary on a real Synapse.

mod calls;
mod clubs;
mod competition;
mod config;
mod crashes;
mod damage;
mod encryption;
mod example;
mod faults;
mod federation;
mod games;
mod hosting;
mod learning;
mod limits;
mod login;
mod membership;
mod messages;
mod other_servers;
mod pages;
mod people;
mod refusals;
mod released;
mod restarts;
mod rooms;
mod storage;
mod study;
mod table_life;
mod two_servers;
mod upgrades;
mod wording;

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

/// From the refusal of a move that was meant for another board.
const STALE: &str = "that move was for an earlier picture";

fn assert_says(event: &crate::support::Event, words: &str) {
    assert!(event.body().contains(words), "{words:?} is not in: {}", event.body());
}

/// `/healthz` must come to fail, and name the cause.
async fn await_bad_health(web: &str, cause: &str) {
    crate::support::eventually(&format!("{cause:?} in /healthz"), async || {
        let answer = crate::support::http().get(format!("{web}/healthz")).send().await.unwrap();
        answer.status() == 503 && answer.text().await.unwrap().contains(cause)
    })
    .await;
}

/// A picture must download whole. `BASTIDE_PICTURES` may name a folder to keep it in, to look at.
pub async fn keep_picture(room: &crate::support::Room, event: &crate::support::Event, name: &str) {
    let png = room.download(event).await;
    assert_eq!(event.content["info"]["size"], png.len());
    if let Some(folder) = std::env::var_os("BASTIDE_PICTURES") {
        std::fs::write(std::path::Path::new(&folder).join(name).with_extension("png"), png)
            .unwrap();
    }
}

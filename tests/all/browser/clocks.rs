//! Chess clocks on the page.

use super::Screen;

#[tokio::test]
async fn only_the_chess_clock_of_the_player_on_turn_ticks_and_a_pause_stops_it() {
    let screen = Screen::new(&["Ada"], &["add easy", "clock 15m+10s", "start"]).await;
    let phone = screen.on_phone().await;
    phone.emulate(320, 568, "light").await;
    phone.find("button.spot").await;
    let running = "$$('#players time:not(.stopped)')";
    phone.until(&format!("{running}[0]?.textContent.startsWith('14:')")).await;
    assert_eq!(phone.value(&format!("{running}.length")).await, 1);
    phone.await_text("#players time.stopped", "15:").await;
    phone.keep_picture("clocks").await;
    phone.assert_accessible().await;
    assert_eq!(phone.value("document.documentElement.scrollWidth <= innerWidth").await, true);

    phone.tap("#do-table").await;
    phone.tap("#do-pause").await;
    phone.await_text("#halt", "The clocks are stopped").await;
    phone.until(&format!("{running}.length === 0")).await;
    phone.tap("#do-resume").await;
    phone.until(&format!("{running}.length === 1")).await;
    assert_eq!(phone.complaints().await, [""; 0]);
}

#[tokio::test]
async fn an_accepted_pause_says_so_and_a_change_of_language_takes_that_away() {
    let screen = Screen::new(&["Ada", "Bo"], &[]).await;
    let phone = screen.on_phone().await;
    for button in ["[id=\"clock-900s+0s\"]", "#do-start", "#do-table", "#do-pause", "#do-accept"] {
        phone.tap(button).await;
    }
    assert_eq!(phone.text("#toast").await, "Paused.");
    screen.say("language de").await;
    phone.await_text("#halt", "Uhren").await;
    assert!(phone.has("#toast:empty").await);
}

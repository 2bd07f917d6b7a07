//! Chess clocks and standings on the page.

use super::Screen;
use super::room::table_address;
use crate::support::{Bot, Browser, Room};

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
async fn the_clubs_page_follows_a_tournament() {
    let mut bot = Bot::new().await;
    let site = bot.start_with_web().await;
    let (mut room, [ada, bo]) = Room::plain(&bot).await;
    let address = table_address(&mut room, &ada, &site).await;
    let browser = Browser::new().await;
    browser.open(&address).await;
    browser.follow("#to-club-link").await;
    room.ask(&ada, "!tournament league").await;
    browser.await_text("#standings h2", "Not yet begun").await;
    for player in [&ada, &bo] {
        room.ask(player, "!enter").await;
    }
    room.ask(&ada, "!tournament start").await;
    browser.await_text("#standings h2", "Round 1 of 1").await;
    browser.await_text("#standings p", "Won").await;
    browser.find("#to-club-watch-1").await;
    browser.keep_picture("standings").await;
    browser.assert_accessible().await;
}

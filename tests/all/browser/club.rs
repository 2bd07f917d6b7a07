//! The club's page.

use serde_json::json;

use super::Screen;
use super::room::table_address;
use crate::support::{Bot, Browser, Room};

/// Links a browser as a program may, with a cookie for one table. Gives the code.
const ASK_BY_TABLE: &str = "new Promise(done => {
    new EventSource('events').addEventListener('view', ({data}) => {
        const {code} = JSON.parse(data).you;
        if (code) done(code.text);
        else fetch('code', {method: 'POST', headers: {'Content-Type': 'application/json'}, body: '{}'});
    });
})";

#[tokio::test]
async fn the_clubs_page_follows_the_table_replays_a_game_fits_a_phone_and_is_accessible() {
    let names = ["Wolfgang-Amadeus Wimmer", "WWWWWWWWWWWWWWWWWWWWWWWW"];
    let commands = ["option inns", "add easy", "add easy", "add easy", "add easy", "start"];
    let screen = Screen::new(&names, &commands).await;
    let phone = screen.on_phone().await;
    phone.emulate(320, 568, "dark").await;
    phone.play_until(usize::from(u8::MAX)).await;
    let points = phone.value("$$('.points').map(it => it.textContent)").await;
    let tiles = phone.value("$$('#tiles img').length").await.as_u64().unwrap() as usize;
    phone.tap("#do-table").await;
    phone.follow("#to-club-link").await;
    phone.await_text("#games li", names[0]).await;
    phone.await_text("#ratings", names[1]).await;
    assert!(phone.has("#games time").await);
    let scrolled = phone.value("(scrollTo(0, 200), scrollY)").await;
    for command in ["rematch", "start"] {
        screen.say(command).await;
    }
    phone.await_text("#tables li", "to play").await;
    assert!(scrolled == 200 && phone.value("scrollY >= 200").await == true);
    for (language, scheme) in [("fr", "light"), ("de", "dark"), ("en", "light")] {
        screen.say(&format!("language {language}")).await;
        phone.until(&format!("document.documentElement.lang === '{language}'")).await;
        phone.emulate(320, 568, scheme).await;
        phone.assert_accessible().await;
        assert_eq!(phone.value("document.documentElement.scrollWidth <= innerWidth").await, true);
    }

    phone.follow("#to-club-replay-1").await;
    phone.await_moves(tiles - 1).await;
    assert_eq!(phone.value("$$('.points').map(it => it.textContent)").await, points);
    phone.assert_accessible().await;
    phone.tap("#do-first").await;
    phone.await_moves(0).await;
    phone.tap("#do-next").await;
    phone.await_moves(1).await;
    phone.tap("#do-live").await;
    phone.follow("#to-club").await;
    phone.follow("#to-table-0").await;
    phone.find("button.spot").await;
    assert_eq!(phone.complaints().await, [""; 0]);
}

#[tokio::test]
async fn a_browser_that_was_linked_for_one_table_plays_at_the_clubs_others() {
    let mut bot = Bot::new().await;
    let site = bot.start_with_web().await;
    let (mut room, [ada]) = Room::plain(&bot).await;
    let address = table_address(&mut room, &ada, &site).await;
    let browser = Browser::new().await;
    browser.call("url", json!({"url": format!("{address}/none")})).await;
    let code = browser.value(ASK_BY_TABLE).await;
    room.ask(&ada, &format!("!link {}", code.as_str().unwrap())).await;
    room.ask(&ada, "!table").await;

    browser.open(&address).await;
    browser.await_text("#prompt", &ada.id).await;
    browser.follow("#to-club-link").await;
    browser.follow("#to-table-1").await;
    assert_ne!(browser.get("url").await, address);
    browser.click("#do-join").await;
    browser.find("#lobby li").await;
    browser.follow("#to-club-link").await;
    browser.await_text("#tables li", "Table 1").await;
    browser.await_text("#tables li", "seated").await;
}

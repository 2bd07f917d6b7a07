//! A link can always be undone, and the page says what became of it.

use std::time::Duration;

use serde_json::json;

use super::room::{link, table_address};
use crate::support::{Account, Bot, Browser, Room, http};

/// A room of two, its page's address, and a browser that shows it.
async fn opened() -> (Bot, Room, [Account; 2], String, Browser) {
    let mut bot = Bot::new().await;
    let site = bot.start_with_web().await;
    let (mut room, people) = Room::plain(&bot).await;
    let address = table_address(&mut room, &people[0], &site).await;
    let browser = Browser::new().await;
    browser.open(&address).await;
    (bot, room, people, address, browser)
}

#[tokio::test]
async fn untying_works_after_a_flood_and_changing_the_language_is_none() {
    let (_bot, mut room, [ada, _], _, browser) = opened().await;
    let say = async |text: &str| {
        let sent = format!(
            "import(new URL('../common/server.js', $('script').src)).then(it => it.command({text:?}))"
        );
        browser.value(&format!("{sent}.then(Boolean)")).await == true
    };
    link(&browser, &mut room, &ada).await;
    for language in ["fr", "de", "en"].repeat(8) {
        assert!(say(&format!("language {language}")).await);
    }
    assert!(say("join").await);
    for state in ["on", "off"].repeat(25) {
        say(&format!("option river {state}")).await;
    }
    assert!(!say("add easy").await);
    browser.await_text("#toast", "a lot of requests").await;
    browser.click("#do-unlink").await;
    browser.await_text("#unlinked", "on request").await;

    // The same, typed in the room.
    browser.click("#do-take-seat").await;
    let typed = browser.text("#code").await;
    let bo = room.people[1].clone();
    room.say(&bo, &typed).await;
    browser.await_text("#prompt", &bo.id).await;
    assert!(say("join").await);
    for state in ["on", "off"].repeat(25) {
        say(&format!("option inns {state}")).await;
    }
    assert!(!say("add easy").await);
    room.say(&bo, "!link off").await;
    browser.await_text("#unlinked", "on request").await;
}

#[tokio::test]
async fn a_page_whose_player_left_the_room_says_so_and_that_the_game_waits_and_is_accessible() {
    let (_bot, mut room, [_, bo], _, browser) = opened().await;
    link(&browser, &mut room, &bo).await;
    browser.emulate(320, 568, "light").await;
    let turn = room.begin("!start").await;
    if turn.player() != bo.id {
        room.play(&turn).await;
    }
    browser.click("button.spot").await;
    browser.find(".laid").await;
    bo.post(&format!("rooms/{}/leave", room.id), json!({})).await;
    browser.await_text("#unlinked", "has left the club").await;
    browser.await_text("#halt", "The game waits for").await;
    assert_eq!(browser.text("#players .left small").await, "left");
    assert_eq!(browser.text("#status span").await, "The game is paused");
    assert!(!browser.has(".laid").await);
    browser.assert_accessible().await;
    browser.click("#do-as-guest").await;
    browser.assert_accessible().await;
}

#[tokio::test]
async fn a_game_that_everyone_is_away_from_says_so() {
    let (mut bot, mut room, [ada, _], _, browser) = opened().await;
    room.say(&ada, "!start easy").await;
    room.next_turn().await;
    room.ask(&ada, "!unseat").await;
    bot.restart_after(Duration::from_secs(11 * 60)).await;
    browser.await_text("#halt", "Everyone is away").await;
    assert_eq!(browser.text("#status span").await, "The game is paused");
}

#[tokio::test]
async fn the_browser_that_a_fifth_replaces_says_so() {
    let (_bot, mut room, [ada, _], address, browser) = opened().await;
    link(&browser, &mut room, &ada).await;
    let first = browser.get("cookie").await[0].clone();
    // With another secret, it is another browser.
    for _ in 0..4 {
        let mut other = first.clone();
        other["value"] = json!(format!("{:032x}", rand::random::<u128>()));
        browser.call("cookie", json!({"cookie": other})).await;
        browser.open(&address).await;
        link(&browser, &mut room, &ada).await;
    }
    browser.call("cookie", json!({"cookie": first})).await;
    browser.open(&address).await;
    browser.await_text("#unlinked", "a newer one has taken its place").await;
}

#[tokio::test]
async fn the_page_always_shows_a_code_that_works_however_many_watch() {
    let (mut bot, mut room, [ada, _], address, browser) = opened().await;
    browser.click("#do-take-seat").await;
    let first = browser.text("#code").await;
    assert!(room.ask(&ada, "!link CCCCCC").await.body().contains("the page shows now"));
    assert_eq!(browser.text("#code").await, first);

    bot.restart_after(Duration::from_secs(11 * 60)).await;
    let fresh = format!("$('#code') && $('#code').textContent !== {first:?}");
    browser.until(&fresh).await;
    let second = browser.text("#code").await;
    assert!(room.ask(&ada, &first).await.body().contains("the page shows now"));
    let (client, mut watchers) = (http(), Vec::new());
    for _ in 0..100 {
        watchers.push(client.get(format!("{address}/events")).send().await.unwrap());
    }
    assert!(watchers.iter().all(|it| it.status() == 200));
    room.ask(&ada, &second).await;
    browser.await_text("#prompt", &ada.id).await;
}

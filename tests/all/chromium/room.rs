//! The page beside a room on Synapse.

use serde_json::json;

use crate::rules::flood_fill;
use crate::support::{Bot, Browser, Room, Turn};

/// Makes the turn's choice by clicks.
async fn click_move(browser: &Browser, turn: &Turn) {
    let choice = turn.choice();
    browser.await_moves(turn.moves()).await;
    assert_eq!(browser.value("document.title").await, "▶ Your turn · Bastide");
    browser.click(&format!("#spot-{}", choice.spot)).await;
    let degrees = format!("/{}/0", choice.chosen.placement.rotation.degrees());
    for _ in 0..3 {
        if browser.value(&format!("$('.laid').src.endsWith({degrees:?})")).await == false {
            browser.click("#do-rotate").await;
        }
    }
    if let Some(follower) = choice.chosen.follower {
        browser.click(&format!("#square-{}", follower.position.index())).await;
    }
    browser.click("#do-confirm").await;
}

#[tokio::test]
async fn one_clicks_and_one_types_a_whole_game_through_a_reload_and_a_restart() {
    let mut bot = Bot::new().await;
    let site = bot.start_with_web().await;
    let (mut room, [ada, bo]) = Room::plain(&bot).await;
    let answer = room.ask(&bo, "!web").await;
    let address = answer.body().split_whitespace().find(|it| it.starts_with(&site)).unwrap();
    let (player, watcher) = (Browser::new().await, Browser::new().await);
    player.open(address).await;
    watcher.open(address).await;

    let link = player.text("#code").await;
    player.assert_accessible().await;
    assert!(room.ask(&ada, &link).await.body().contains("!link off"));
    player.until(&format!("$('#prompt').textContent.includes({:?})", ada.id)).await;
    player.click("#do-join").await;
    room.say(&bo, "!join").await;
    player.click("#do-start").await;

    let (mut turn, mut restarted) = (room.next_turn().await, false);
    while !turn.finished {
        if turn.moves() == 20 {
            player.reload().await;
        } else if turn.moves() == 40 {
            bot.kill().await;
            player.until("$('#notices').textContent.includes('No connection')").await;
            bot.start();
            player.until("!$('#notices').textContent").await;
            restarted = true;
        }
        if turn.player() == ada.id {
            click_move(&player, &turn).await;
        } else {
            room.type_move(&turn).await;
        }
        turn = room.turn_after(&turn).await;
    }
    assert!(restarted);
    assert_eq!(turn.scores, flood_fill::final_scores(&turn.record));

    for browser in [&player, &watcher] {
        browser.await_moves(turn.moves()).await;
        let points = browser.value("$$('.points').map(it => parseInt(it.textContent))").await;
        assert_eq!(points, json!(turn.scores));
        let complaints = browser.complaints().await;
        assert!(complaints.iter().all(|it| it.contains("net::ERR_")), "{complaints:?}");
    }
    assert_eq!(watcher.value("$$('#actions button').length").await, 0);
    player.assert_accessible().await;
    player.click("#do-rematch").await;
    watcher.until("$$('#lobby:not([hidden]) li').length === 2").await;
}

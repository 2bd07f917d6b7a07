//! The page beside a room on Synapse.

use serde_json::json;

use super::hands::CONTROL;
use super::wire::Wire;
use crate::rules::flood_fill;
use crate::support::{Account, Bot, Browser, Room, Turn, eventually};

pub async fn table_address(room: &mut Room, person: &Account, site: &str) -> String {
    let answer = room.ask(person, "!web").await;
    answer.body().split_whitespace().find(|it| it.starts_with(site)).unwrap().to_owned()
}

pub async fn link(browser: &Browser, room: &mut Room, person: &Account) {
    browser.click("#do-take-seat").await;
    let typed = browser.text("#code").await;
    assert!(room.ask(person, &typed).await.body().contains("!link off"));
    browser.find("#notices:empty").await;
}

/// Makes the turn's choice by clicks.
pub async fn click_move(browser: &Browser, turn: &Turn) {
    let choice = turn.choice();
    browser.await_moves(turn.moves()).await;
    assert_eq!(browser.value("document.title").await, "▶ Your turn · Bastide");
    browser.press("0").await;
    browser.click(&format!("#spot-{}", choice.spot)).await;
    let degrees = format!("/{}/0", choice.chosen.placement.rotation.degrees());
    for _ in 0..3 {
        if browser.value(&format!("$('.laid').src.endsWith({degrees:?})")).await == false {
            browser.press("r").await;
        }
    }
    if let Some(follower) = choice.chosen.follower {
        browser.click(&format!("#square-{}", follower.position.index())).await;
    }
    browser.click("#do-confirm").await;
}

#[tokio::test]
async fn one_clicks_and_one_types_a_whole_game_through_a_reload_and_a_restart_in_firefox() {
    let mut bot = Bot::new().await;
    let site = bot.start_with_web().await;
    let (mut room, [ada, bo]) = Room::plain(&bot).await;
    let address = table_address(&mut room, &bo, &site).await;
    let player = Browser::firefox().await;
    player.open(&address).await;
    link(&player, &mut room, &ada).await;
    player.await_text("#prompt", &ada.id).await;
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

    player.await_moves(turn.moves()).await;
    let points = player.value("$$('.points').map(it => parseInt(it.textContent))").await;
    assert_eq!(points, json!(turn.scores));
    let complaints = player.complaints().await;
    assert!(complaints.iter().all(|it| it.contains("connection")), "{complaints:?}");
    player.click("#do-rematch").await;
    player.until("$$('#lobby:not([hidden]) li').length === 2").await;
}

/// The first notification of a hidden page tells of the turn that `play` brings.
pub async fn assert_notifies(browser: &Browser, wire: &Wire, play: impl Future<Output = ()>) {
    let granted = json!({"descriptor": {"name": "notifications"}, "state": "granted"});
    browser.call("permissions", granted).await;
    // Asking a headless browser for its notifications can remove one that is on its way.
    let listen =
        "const all = window.ServiceWorkerRegistration.prototype, show = all.showNotification;
        all.showNotification = function (title, options) {
            return show.call(this, title, options).then(() => window.shown = title);
        }";
    browser.run(listen).await;
    let fetches = wire.count("worker.js");
    browser
        .while_hidden(async {
            play.await;
            eventually("the worker", async || wire.count("worker.js") > fetches).await;
        })
        .await;
    assert_eq!(browser.until("window.shown").await, "Your turn · Bastide");
}

/// Ends a proposal, and is not then told that it has ended.
async fn turn_down(browser: &Browser, button: &str) {
    browser.run("document.getElementById('toast').replaceChildren()").await;
    browser.tap(button).await;
    browser.find("#notices:empty").await;
    assert!(browser.has("#toast:empty").await);
}

#[tokio::test]
async fn watching_linking_and_proposals_say_what_happens_and_are_accessible() {
    let mut bot = Bot::new().await;
    let site = bot.start_with_web().await;
    let (mut room, [ada, bo]) = Room::plain(&bot).await;
    let wire = Wire::to(&table_address(&mut room, &ada, &site).await).await;
    let browser = Browser::new().await;
    browser.open(&wire.address).await;
    browser.emulate_phone().await;
    browser.tap("#do-only-watch").await;
    browser.reload().await;
    assert!(browser.has("#notices:empty").await);
    assert_eq!(wire.count("/code "), 0);
    let first = room.begin("!start").await;
    browser.await_moves(0).await;
    assert!(!browser.has("#actions button, #steps:not([hidden])").await);

    let (mover, other) = if first.player() == ada.id { (&ada, &bo) } else { (&bo, &ada) };
    browser.tap("#do-table").await;
    browser.tap("#do-code").await;
    browser.tap("#do-copy").await;
    browser.await_text("#toast", "Copied").await;
    browser.assert_accessible().await;
    let paste = "document.addEventListener('paste', it => window.pasted = it.clipboardData.getData('text'))";
    browser.value(paste).await;
    browser.press_with(CONTROL, "v").await;
    room.ask(mover, browser.until("window.pasted").await.as_str().unwrap()).await;
    browser.await_text("#status", "Your turn").await;
    browser.tap("#do-table").await;
    click_move(&browser, &first).await;

    browser.tap("#do-undo").await;
    browser.find("#do-withdraw").await;
    assert!(!browser.has("#do-refuse").await);
    turn_down(&browser, "#do-withdraw").await;
    browser.tap("#do-undo").await;
    browser.find("#do-withdraw").await;
    room.say(other, "!refuse").await;
    browser.await_text("#toast", "refused").await;

    let second = room.turn_after(&first).await;
    assert_notifies(&browser, &wire, async { drop(room.type_move(&second).await) }).await;

    room.say(other, "!undo").await;
    turn_down(&browser, "#do-refuse").await;
}

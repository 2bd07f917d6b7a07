//! Rooms that are upgraded, once or twice.

use std::time::Duration;

use serde_json::json;

use crate::support::{Account, Bot, Room};

async fn upgrade(bot: &Bot, old: &Room) -> Room {
    let path = format!("rooms/{}/upgrade", old.id);
    let answer = old.people[0].post(&path, json!({"new_version": "12"})).await;
    Room::gather(bot, &old.people, answer["replacement_room"].as_str().unwrap()).await
}

#[tokio::test]
async fn a_game_goes_on_in_the_room_that_replaces_its_own() {
    let bot = Bot::running().await;
    let (mut old, _) = Room::plain::<2>(&bot).await;
    let first = old.begin("!start").await;
    let turn = old.play(&first).await;

    let mut new = upgrade(&bot, &old).await;
    new.act("invite", &bot.account.id).await;
    assert_eq!(new.next_turn().await, turn);
    new.play(&turn).await;
    old.next_membership("leave").await;
}

#[tokio::test]
async fn a_room_that_only_claims_to_replace_another_gets_no_game() {
    let bot = Bot::running().await;
    let (mut room, people) = Room::plain::<2>(&bot).await;
    let turn = room.begin("!start").await;

    let claim = json!({"creation_content": {"predecessor": {"room_id": room.id}}});
    let mut other = Room::without(&bot, &people, claim).await;
    other.welcome_bot().await;
    assert_ne!(other.begin("!start").await.game, turn.game);
    room.play(&turn).await;
}

#[tokio::test]
async fn no_clock_runs_until_the_bot_is_invited_to_the_new_room() {
    let mut bot = Bot::running().await;
    let (mut old, _) = Room::plain::<2>(&bot).await;
    let turn = old.begin_with_clock("1h", "!start").await;
    let mut new = upgrade(&bot, &old).await;
    bot.await_log("the room was upgraded").await;
    bot.restart_after(Duration::from_mins(84)).await;
    // By the time it has greeted another room, a deadline that was due has been met.
    Room::plain::<1>(&bot).await;
    new.act("invite", &bot.account.id).await;
    assert_eq!(new.next_turn().await, turn);
    new.play(&turn).await;
}

#[tokio::test]
async fn a_game_skips_a_room_that_the_bot_was_never_in_but_not_to_a_strangers() {
    let bot = Bot::running().await;
    let (mut old, _) = Room::plain::<2>(&bot).await;
    let turn = old.begin("!start").await;
    let middle = upgrade(&bot, &old).await;
    let mut newest = upgrade(&bot, &middle).await;

    let claim = json!({"creation_content": {"predecessor": {"room_id": middle.id}}});
    let mut strangers = Room::without(&bot, &Account::several::<2>().await, claim).await;
    strangers.welcome_bot().await;
    assert_ne!(strangers.begin("!start").await.game, turn.game);

    newest.act("invite", &bot.account.id).await;
    assert_eq!(newest.next_turn().await, turn);
    newest.play(&turn).await;
}

#[tokio::test]
async fn a_public_room_upgraded_twice_while_the_bot_is_down_is_followed() {
    let mut bot = Bot::running().await;
    let (mut old, [ada, _]) = Room::plain(&bot).await;
    let rules = format!("rooms/{}/state/m.room.join_rules", old.id);
    ada.put(&rules, json!({"join_rule": "public"})).await;
    let turn = old.begin("!start").await;
    bot.stop().await;
    let mut middle = upgrade(&bot, &old).await;
    let mut newest = upgrade(&bot, &middle).await;
    bot.start();

    assert_eq!(newest.next_turn().await, turn);
    newest.play(&turn).await;
    assert_eq!(newest.sent_by_bot().filter(|it| it.body().contains("has moved")).count(), 1);
    middle.next_membership("leave").await;
    assert_eq!(middle.sent_by_bot().count(), 0);
}

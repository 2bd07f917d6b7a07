//! What was typed while the bot was away.

use serde_json::json;

use crate::support::{Account, Bot, Fault, Room};

#[tokio::test]
async fn a_move_delivered_again_after_a_restart_is_played_once() {
    let (mut bot, proxy) = Bot::behind_proxy().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let first = room.begin("!start").await;
    let text = format!("!place {}", first.choice().typed);
    let played = room.say(&room.on_turn(&first), &text).await;
    let second = room.turn_after(&first).await;
    let turn = room.play(&second).await;
    bot.kill().await;

    let (_, old) = proxy.answers("/sync").into_iter().find(|it| it.1.contains(&played)).unwrap();
    proxy.fail_once([("/sync", Fault::Answer(200, old.parse().unwrap()))]);
    bot.start();
    let turn = room.assert_quiet_since(&turn).await;
    room.play(&turn).await;
}

async fn a_move_under_much_talk_is_played(mut bot: Bot, mut room: Room) {
    let turn = room.begin("!start").await;
    bot.stop().await;
    room.type_move(&turn).await;
    for line in 0..120 {
        room.say(&room.people[0], &format!("line {line} of our talk")).await;
    }
    bot.start();
    let turn = room.turn_after(&turn).await;
    room.assert_quiet_since(&turn).await;
}

#[tokio::test]
async fn a_move_and_120_lines_typed_while_the_bot_is_down_are_read() {
    let bot = Bot::running().await;
    let (room, _) = Room::plain::<2>(&bot).await;
    a_move_under_much_talk_is_played(bot, room).await;
}

#[tokio::test]
async fn so_they_are_in_an_encrypted_room() {
    let bot = Bot::running().await;
    let (room, _) = Room::encrypted::<2>(&bot).await;
    a_move_under_much_talk_is_played(bot, room).await;
}

#[tokio::test]
async fn commands_typed_while_the_bot_is_down_are_played_in_order() {
    let mut bot = Bot::running().await;
    let (mut room, [ada, bo, cy]) = Room::plain(&bot).await;
    bot.kill().await;
    room.seat_everyone().await;
    room.say(&cy, "!leave").await;
    room.say(&bo, "!option river").await;
    room.say(&ada, "!start").await;
    bot.start();
    let turn = room.next_turn().await;
    assert_eq!(turn.record.expansions, ["river"]);
    assert_eq!(turn.record.players.len(), 2);
    assert!(!turn.record.players.contains(&cy.id));
}

/// Asks for a game of the river, which only an empty table can give.
async fn assert_no_game_was_started(room: &mut Room) {
    assert_eq!(room.begin("!start river").await.record.expansions, ["river"]);
}

#[tokio::test]
async fn commands_from_before_the_invite_do_nothing() {
    let bot = Bot::running().await;
    let people = Account::several::<2>().await;
    let mut room = Room::without(&bot, &people, json!({})).await;
    room.seat_everyone().await;
    room.say(&people[0], "!start").await;
    room.welcome_bot().await;
    assert_no_game_was_started(&mut room).await;
}

#[tokio::test]
async fn a_first_start_with_an_empty_data_folder_plays_no_history() {
    let mut bot = Bot::running().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    room.begin("!start").await;
    bot.stop().await;
    std::fs::remove_dir_all(bot.path("data")).unwrap();
    bot.start();
    // Once it has greeted another room, the bot is past its first sync.
    Room::plain::<1>(&bot).await;
    assert_no_game_was_started(&mut room).await;
}

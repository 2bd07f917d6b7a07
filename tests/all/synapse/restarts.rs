//! What was typed while the bot was away.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use crate::support::{Account, Bot, Fault, Room, eventually};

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
    room.talk(&room.people[0], 120).await;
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

/// The move is at one end of a gap, and `lose` takes that end off each page that goes forward.
async fn a_move_left_out_going_forward_is_played(
    (before, after): (usize, usize),
    lose: fn(&mut Vec<Value>) -> Option<Value>,
) {
    /// What the bot asks of one sync.
    const TIMELINE: usize = 50;
    let (mut bot, proxy) = Bot::behind_proxy().await;
    let (mut room, [ada, _]) = Room::plain(&bot).await;
    let turn = room.begin("!start").await;
    // A line that gets no answer, so that the gap begins with none of the bot's own events.
    let last = room.say(&ada, "back in a minute").await;
    eventually("the bot to hear all", async || {
        proxy.answers("/sync").iter().any(|(_, body)| body.contains(&last))
    })
    .await;
    Room::plain::<1>(&bot).await;
    bot.stop().await;
    room.talk(&ada, before).await;
    let typed = room.type_move(&turn).await;
    room.talk(&ada, after + TIMELINE).await;

    let lost = Arc::new(Mutex::new(Vec::new()));
    let record = lost.clone();
    proxy.set_request_rule(move |request| {
        let lost = record.clone();
        (request.parameter("dir") == Some("f")).then(|| {
            Fault::rewrite(move |page| {
                lost.lock().unwrap().extend(lose(page["chunk"].as_array_mut().unwrap()))
            })
        })
    });
    bot.start();
    let next = room.turn_after(&turn).await;
    room.assert_quiet_since(&next).await;
    assert!(lost.lock().unwrap().iter().any(|event| event["event_id"] == typed));
}

/// As continuwuity does.
#[tokio::test]
async fn a_gap_is_whole_on_a_server_that_stops_short_of_its_end() {
    a_move_left_out_going_forward_is_played((3, 0), Vec::pop).await;
}

/// As Dendrite does.
#[tokio::test]
async fn a_gap_is_whole_on_a_server_that_skips_its_first_event() {
    a_move_left_out_going_forward_is_played((0, 6), |page| {
        (!page.is_empty()).then(|| page.remove(0))
    })
    .await;
}

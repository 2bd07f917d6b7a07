//! Invites, kicks, and rooms where the bot may not speak.

use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::support::{Account, Bot, Fault, Room, Turn, eventually, setting};

#[tokio::test]
async fn a_refused_join_is_tried_again_and_the_room_is_greeted_once() {
    let (bot, proxy) = Bot::behind_proxy().await;
    proxy.fail_once([(); 5].map(|()| ("/join", Fault::error(403, "M_FORBIDDEN"))));
    let (mut room, _) = Room::plain::<2>(&bot).await;
    assert_eq!(proxy.count("/join"), 6);
    let greeting = room.sent_by_bot().next().unwrap().body().to_owned();
    room.begin("!start").await;
    assert_eq!(room.sent_by_bot().filter(|event| event.body() == greeting).count(), 1);
}

#[tokio::test]
async fn a_game_outlasts_a_kick_and_a_new_invite() {
    let bot = Bot::running().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let turn = room.begin("!start").await;
    room.act("kick", &bot.account.id).await;
    room.type_move(&turn).await;
    let back = Turn::new(room.welcome_bot().await);
    assert_eq!(back, turn);
    room.assert_quiet_since(&back).await;
    room.play(&turn).await;
}

#[tokio::test]
async fn a_room_where_the_bot_may_not_speak_keeps_its_game_and_holds_up_no_other() {
    let (bot, proxy) = Bot::behind_proxy().await;
    let (mut room, [ada, bo]) = Room::plain(&bot).await;
    let turn = room.begin("!start").await;
    let path = format!("rooms/{}/state/m.room.power_levels", room.id);
    let open = ada.get(&path).await;
    let mut muted = open.clone();
    muted["events_default"] = json!(10);
    muted["users"][&bo.id] = json!(10);
    ada.put(&path, muted).await;

    room.type_move(&turn).await;
    eventually("a refused send", async || {
        proxy.answers("/send/").iter().any(|(status, _)| *status == 403)
    })
    .await;
    let (mut other, _) = Room::plain::<2>(&bot).await;
    other.begin("!start").await;

    ada.put(&path, open).await;
    let turn = room.turn_after(&turn).await;
    room.play(&turn).await;
}

#[tokio::test]
async fn a_lone_person_plays_in_an_encrypted_direct_chat() {
    let bot = Bot::running().await;
    let mut ada = Account::new("ada").await;
    ada.set_up_keys(Bot::homeserver()).await;
    let mut room = Room::without(&bot, &[ada.clone()], json!({"is_direct": true})).await;
    room.welcome_bot().await;
    room.say(&ada, "!start easy").await;
    let first = room.next_turn().await;
    assert_eq!(room.play_moves(first.clone(), 2).await.moves(), first.moves() + 4);
}

#[tokio::test]
async fn the_bot_leaves_a_room_that_everyone_else_has_left() {
    let bot = Bot::running().await;
    let (room, [ada]) = Room::plain(&bot).await;
    ada.post(&format!("rooms/{}/leave", room.id), json!({})).await;
    eventually("the bot to leave", async || {
        bot.account.get("joined_rooms").await["joined_rooms"] == json!([])
    })
    .await;
}

/// A direct chat as a client opens it, while the bot is stopped: its first message follows the invite.
pub async fn direct_chat_opened_with_a_start(
    bot: &Bot,
    mut person: Account,
    encrypted: bool,
) -> Room {
    if encrypted {
        person.set_up_keys(&person.server.url).await;
    }
    let room = Room::without(bot, &[person.clone()], json!({"is_direct": true})).await;
    room.say(&person, "!start river easy").await;
    room.act("invite", &bot.account.id).await;
    room.sync_devices().await;
    room.say(&person, "!start easy").await;
    room
}

pub async fn assert_only_the_second_start_counted(room: &mut Room) {
    let first = room.next_turn().await;
    assert!(first.record.expansions.is_empty());
    room.play(&first).await;
}

#[tokio::test]
async fn a_command_typed_between_the_invite_and_the_join_is_obeyed() {
    let mut bot = Bot::running().await;
    Room::plain::<1>(&bot).await;
    bot.stop().await;
    let mut rooms = Vec::new();
    for encrypted in [false, true] {
        let ada = Account::new("ada").await;
        rooms.push(direct_chat_opened_with_a_start(&bot, ada, encrypted).await);
    }
    bot.start();
    for room in &mut rooms {
        assert_only_the_second_start_counted(room).await;
    }
}

#[tokio::test]
async fn an_invite_to_a_room_that_everyone_has_left_is_soon_declined() {
    let mut bot = Bot::new().await;
    let proxy = bot.put_behind_proxy().await;
    let people = Account::several::<1>().await;
    let room = Room::without(&bot, &people, json!({})).await;
    room.act("invite", &bot.account.id).await;
    room.leave(&people[0]).await;
    bot.start();
    eventually("the invite to be declined", async || {
        proxy.answers("/leave").iter().any(|(status, _)| *status == 200)
    })
    .await;
    let joins = proxy.answers("/join");
    assert!((1..=5).contains(&joins.len()) && joins.iter().all(|it| it.0 == 404), "{joins:?}");
}

#[tokio::test]
async fn an_invite_to_a_space_is_declined_with_the_reason() {
    let bot = Bot::running().await;
    let settings = json!({"creation_content": {"type": "m.space"}});
    let mut space = Room::without(&bot, &Account::several::<1>().await, settings).await;
    space.act("invite", &bot.account.id).await;
    let reason = space.next_membership("leave").await.content["reason"].take();
    assert!(reason.as_str().unwrap().contains("This is a space"), "{reason}");
}

/// `BASTIDE_ROOMS` gives a longer run.
#[tokio::test]
async fn every_room_that_invites_the_bot_is_answered() {
    let bot = Bot::running().await;
    let answered = async |_| {
        // Synapse's `/events` can miss one of several rooms that a user makes at once.
        let people = Account::several::<1>().await;
        let mut room = Room::without(&bot, &people, json!({})).await;
        room.act("invite", &bot.account.id).await;
        room.say(&people[0], "!join").await;
        room.next_saying("At the table").await;
        room.say(&people[0], "!leave").await;
        room.next_saying("The table is empty").await;
    };
    let rooms = stream::iter(0..setting("BASTIDE_ROOMS").unwrap_or(4));
    rooms.for_each_concurrent(4, answered).await;
}

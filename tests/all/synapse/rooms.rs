//! Invites, kicks, upgrades, and people who come and go.

use serde_json::json;

use crate::support::{Account, Bot, Fault, Room, Turn, eventually};

#[tokio::test]
async fn a_refused_join_is_tried_again_and_the_room_is_greeted_once() {
    let (bot, proxy) = Bot::behind_proxy().await;
    proxy.fail_once([("/join", Fault::error(403, "M_FORBIDDEN"))]);
    let (mut room, _) = Room::plain::<2>(&bot).await;
    assert_eq!(proxy.count("/join"), 2);
    let greeting = room.sent_by_bot().next().unwrap().body().to_owned();
    room.begin("!start").await;
    assert_eq!(room.sent_by_bot().filter(|event| event.body() == greeting).count(), 1);
}

#[tokio::test]
async fn a_game_goes_on_in_the_room_that_replaces_its_own() {
    let bot = Bot::running().await;
    let (mut old, people) = Room::plain::<2>(&bot).await;
    let first = old.begin("!start").await;
    let turn = old.play(&first).await;

    let upgrade = json!({"new_version": "12"});
    let answer = people[0].post(&format!("rooms/{}/upgrade", old.id), upgrade).await;
    let mut new = Room::gather(&bot, &people, answer["replacement_room"].as_str().unwrap()).await;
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
async fn a_player_who_leaves_the_room_has_resigned() {
    let bot = Bot::running().await;
    let (mut room, [_, bo, cy]) = Room::plain(&bot).await;
    let mut turn = room.begin("!start").await;
    while turn.player() != cy.id {
        turn = room.play(&turn).await;
    }
    cy.post(&format!("rooms/{}/leave", room.id), json!({})).await;
    let after = room.next_turn().await;
    assert_eq!((after.moves(), after.finished), (turn.moves() + 1, false), "a computer moves");

    bo.post(&format!("rooms/{}/leave", room.id), json!({})).await;
    assert!(room.next_turn().await.finished, "one contender is left");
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

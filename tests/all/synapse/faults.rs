//! A homeserver that refuses, fails or goes away.

use serde_json::json;

use crate::support::{Bot, Fault, Room};

#[tokio::test]
async fn a_429_on_the_upload_and_on_the_send_gives_one_picture() {
    let (bot, proxy) = Bot::behind_proxy().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let first = room.begin("!start").await;
    let (uploads, sends) = (proxy.count("/media/v3/upload"), proxy.count("/send/"));
    let limited = || Fault::error(429, "M_LIMIT_EXCEEDED");
    proxy.fail_once([("/media/v3/upload", limited()), ("/send/", limited())]);
    let turn = room.play(&first).await;
    assert_eq!(proxy.count("/media/v3/upload") - uploads, 2, "a refused send needs no new upload");
    assert_eq!(proxy.count("/send/") - sends, 2);
    assert_eq!(room.sent_after(&first.event).len(), 1);
    room.assert_quiet_since(&turn).await;
}

#[tokio::test]
async fn a_send_whose_answer_is_lost_is_not_doubled() {
    let (bot, proxy) = Bot::behind_proxy().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let mut turn = room.begin("!start").await;
    for fault in [Fault::DropAnswer, Fault::FailAnswer] {
        proxy.fail_once([("/send/", fault)]);
        turn = room.play(&turn).await;
        turn = room.assert_quiet_since(&turn).await;
    }
}

#[tokio::test]
async fn the_bot_waits_for_a_server_that_is_down_even_at_its_start() {
    let (mut bot, proxy) = Bot::behind_proxy().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let turn = room.begin("!start").await;
    proxy.set_rule(|_| Some(Fault::Drop));
    room.type_move(&turn).await;
    proxy.await_count("/", proxy.count("/") + 3).await;
    bot.restart().await;
    proxy.await_count("/", proxy.count("/") + 2).await;
    proxy.heal();
    let turn = room.turn_after(&turn).await;
    room.assert_quiet_since(&turn).await;
}

#[tokio::test]
async fn a_bot_with_a_password_outlasts_a_revoked_token() {
    let bot = Bot::running().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let turn = room.begin("!start").await;
    bot.account.post("logout/all", json!({})).await;
    room.play_moves(turn, 2).await;
}

#[tokio::test]
async fn a_bot_with_only_a_revoked_token_names_the_key_to_change_and_keeps_its_games() {
    let mut bot = Bot::new().await;
    let token = bot.account.token.clone();
    let password = bot.matrix().remove("password").unwrap();
    bot.matrix().insert("access_token".into(), token.into());
    bot.start();
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let turn = room.begin("!start").await;

    bot.account.post("logout/all", json!({})).await;
    room.type_move(&turn).await;
    assert_eq!(bot.exit().await.code(), Some(1));
    bot.await_log("access_token").await;

    bot.matrix().remove("access_token");
    bot.matrix().insert("password".into(), password);
    bot.start();
    room.turn_after(&turn).await;
}

//! A strict homeserver: spam checkers, quotas, and accounts that are barred.

use std::time::Duration;

use serde_json::json;

use super::{assert_fails, assert_says, await_bad_health, checked};
use crate::support::{Bot, Fault, Room};

#[tokio::test]
async fn a_plainer_message_stands_in_for_a_caption_that_is_taken_for_spam() {
    let (bot, proxy) = Bot::behind_proxy().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    proxy.set_request_rule(|request| {
        let is_spam = request.json()["body"].to_string().contains("The game begins");
        is_spam.then(|| Fault::error(403, "M_FORBIDDEN"))
    });
    let first = room.begin("!start").await;
    assert_says(&first.event, "refused this turn's caption");
    assert_eq!(first.event.mentions(), [first.player()]);
    assert_says(&room.play(&first).await.event, "your turn");
}

#[tokio::test]
async fn pictures_are_sent_where_the_media_config_is_empty() {
    let mut bot = Bot::new().await;
    let proxy = bot.put_behind_proxy().await;
    proxy.set_rule(|path| path.ends_with("/config").then(|| Fault::Answer(200, json!({}))));
    bot.start();
    for mut room in [Room::plain::<2>(&bot).await.0, Room::encrypted::<2>(&bot).await.0] {
        let first = room.begin("!start").await;
        assert!(room.download(&first.event).await.starts_with(b"\x89PNG"));
    }
}

#[tokio::test]
async fn a_turn_whose_upload_is_refused_is_told_in_words_and_no_clock_runs() {
    let mut bot = Bot::new().await;
    let proxy = bot.put_behind_proxy().await;
    let web = bot.start_monitored().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let mut turn = room.begin_with_clock("1h", "!start").await;
    let (quota, link) = ("M_USER_LIMIT_EXCEEDED", "https://example.org/limits");
    for (status, answer) in [
        (403, json!({"errcode": quota, "error": "no", "info_uri": link})),
        (403, json!({"errcode": quota, "error": "no"})),
        (
            403,
            json!({"errcode": "M_RESOURCE_LIMIT_EXCEEDED", "error": "no", "admin_contact": link}),
        ),
        (413, json!("Request Entity Too Large")),
    ] {
        let cause = answer["errcode"].as_str().unwrap_or("413").to_owned();
        proxy.set_rule(move |path| {
            path.contains("/media/v3/upload").then(|| Fault::Answer(status, answer.clone()))
        });
        room.type_move(&turn).await;
        let words = room.next_message().await;
        assert!(!words.is_picture());
        assert_says(&words, "refused the upload");
        assert_says(&words, "The tile in hand, by letter");
        assert_says(&words, "\n1: ");
        bot.await_log(&cause).await;
        await_bad_health(&web, &cause).await;
        assert_fails(&bot.command(&["check"]).await, &cause);

        bot.restart_after(Duration::from_hours(2)).await;
        assert_says(&room.ask(&room.people[0].clone(), "!board").await, "refused the upload");
        proxy.heal();
        let board = room.board().await;
        board.assert_follows(&turn);
        assert_eq!(board.moves(), turn.moves() + 1, "the clock has made no move");
        turn = board;
    }
    checked(&bot).await;
    room.board().await;
    bot.restart_after(Duration::from_hours(1)).await;
    assert_eq!(room.next_turn().await.moves(), turn.moves() + 1, "a picture starts the clock");
}

#[tokio::test]
async fn a_move_typed_while_the_account_is_locked_or_suspended_is_played_afterwards() {
    let mut bot = Bot::new().await;
    let web = bot.start_monitored().await;
    let (mut room, _) = Room::encrypted::<2>(&bot).await;
    let mut turn = room.begin("!start").await;
    let devices = bot.account.other_devices().await;
    for code in ["M_USER_LOCKED", "M_USER_SUSPENDED"] {
        let bar = async |is_barred| match code {
            "M_USER_LOCKED" => bot.account.set_locked(is_barred).await,
            _ => bot.account.set_suspended(is_barred).await,
        };
        bar(true).await;
        room.type_move(&turn).await;
        bot.await_log(code).await;
        await_bad_health(&web, code).await;
        bar(false).await;
        turn = room.turn_after(&turn).await;
        assert_says(&turn.event, "your turn");
    }
    assert_eq!(bot.account.other_devices().await, devices);
}

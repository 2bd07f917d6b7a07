//! Text as real clients write it, and as they show ours.

use serde_json::{Value, json};

use super::assert_says;
use crate::support::{Bot, Room};

pub fn html(body: &str, formatted: &str) -> Value {
    json!({
        "msgtype": "m.text", "body": body,
        "format": "org.matrix.custom.html", "formatted_body": formatted,
    })
}

pub fn pill(user: &str, words: &str) -> String {
    format!(r#"<a href="https://matrix.to/#/{user}">{words}</a>"#)
}

fn plain(body: &str) -> Value {
    json!({"msgtype": "m.text", "body": body})
}

#[tokio::test]
async fn a_message_means_what_its_readers_see() {
    let bot = Bot::running().await;
    let (mut room, [ada, _]) = Room::plain(&bot).await;
    let me = &bot.account.id;
    let linked = format!("[Bastide](<https://matrix.to/#/{me}>) clock");
    for content in [
        html(&linked, &format!("{} clock", pill(me, "Bastide"))),
        html("\\!clock", "!clock"),
        html("**!clock**", "<strong>!clock</strong>"),
        plain("！clock"),
        plain("／clock"),
        plain("\u{200b}!clock"),
    ] {
        room.send(&ada, "m.room.message", content).await;
        assert_says(&room.next_message().await, "There is no clock");
    }

    let mut turn = room.begin("!start").await;
    let moves: [fn(&str) -> Value; 3] = [
        |it| html(&format!("!place `{it}`"), &format!("!place <code>{it}</code>")),
        |it| plain(&format!("{it}。")),
        |it| plain(&format!("\u{200e}{it}\u{200f}")),
    ];
    for written in moves {
        room.send(&room.on_turn(&turn), "m.room.message", written(&turn.choice().typed)).await;
        turn = room.turn_after(&turn).await;
    }

    let (player, typed) = (room.on_turn(&turn), turn.choice().typed);
    let mut reply = plain("Bastide is slow today");
    reply["m.mentions"] = json!({"user_ids": [me]});
    reply["m.relates_to"] = json!({"m.in_reply_to": {"event_id": turn.event.id}});
    for content in [
        reply,
        html(&typed, &format!("<del>{typed}</del>")),
        html(&typed, &format!("<blockquote>{typed}</blockquote>")),
        plain("!coin flip"),
        plain("!block @spam:example.org"),
    ] {
        room.send(&player, "m.room.message", content).await;
    }
    room.assert_quiet_since(&turn).await;
    assert_says(&room.ask(&player, "!baord").await, "!board");

    let unseat = format!("!unseat {}", pill(&player.id, "@[Mary Ann]"));
    room.send(&room.waiting(&turn), "m.room.message", html("!unseat @[Mary Ann]", &unseat)).await;
    assert_eq!(room.next_message().await.mentions(), [&player.id]);
}

#[tokio::test]
async fn someone_alone_with_the_bot_needs_no_prefix() {
    let bot = Bot::running().await;
    let (mut room, [ada]) = Room::plain(&bot).await;
    let help = room.ask(&ada, "!help").await;
    for text in ["hi", "help"] {
        assert_eq!(room.ask(&ada, text).await.body(), help.body());
    }
    room.say(&ada, "start easy").await;
    assert_eq!(room.next_turn().await.player(), ada.id);
}

#[tokio::test]
async fn lines_stay_apart_in_a_notification_that_strips_the_markup() {
    let bot = Bot::running().await;
    let (mut room, [ada, _]) = Room::plain(&bot).await;
    room.begin("!start").await;
    room.ask(&ada, "!help").await;
    let all: String =
        room.sent_by_bot().filter_map(|it| it.content["formatted_body"].as_str()).collect();
    assert!(all.contains("<br"));
    assert_eq!(all.matches("<br").count(), all.matches(" <br").count(), "{all}");
}

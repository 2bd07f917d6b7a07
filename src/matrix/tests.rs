//! Events as clients and bridges really write them.

use serde_json::{Value, json};

use super::event::{Item, Me, read};

const BOT: &str = "@bastide:example.org";

fn item(event: &Value) -> Option<Item> {
    read(event, &Me { id: BOT.into(), names: [BOT, "bastide", "Bastide"].map(Into::into).into() })
}

/// The text that a message gives to the table, and whether it was addressed to the bot.
fn command(mut content: Value) -> Option<(String, bool)> {
    content["msgtype"] = json!("m.text");
    let event = json!({"type": "m.room.message", "sender": "@ada:example.org", "content": content});
    match item(&event)? {
        Item::Command { text, addressed, .. } => Some((text, addressed)),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_mention_is_a_prefix_in_every_form_that_clients_send() {
    let pill = format!(r#"<a href="https://matrix.to/#/{BOT}">Game master</a> join"#);
    for content in [
        json!({"body": "Bastide: join"}),
        json!({"body": "bastide, join"}),
        json!({"body": "@bastide join"}),
        json!({"body": format!("{BOT} join")}),
        json!({"body": format!("[Bastide](https://matrix.to/#/{BOT}): join")}),
        json!({"body": "Bastide join", "m.mentions": {"user_ids": [BOT]}}),
        json!({"body": "Game master join", "formatted_body": pill}),
    ] {
        assert_eq!(command(content.clone()), Some(("join".into(), true)), "{content}");
    }
}

#[test]
fn talk_about_the_bot_or_to_its_namesake_is_conversation() {
    for body in ["Bastide is slow today", "@bastide:example.net join", "Bastides: join", "é"] {
        assert_eq!(command(json!({ "body": body })), None, "{body}");
    }
}

#[test]
fn a_quote_is_dropped_only_from_a_reply() {
    let body = "> <@bo:example.org> !resign\n\n!board";
    let reply = json!({"m.in_reply_to": {"event_id": "$quoted"}});
    let expected = Some(("!board".into(), false));
    assert_eq!(command(json!({"body": body, "m.relates_to": reply})), expected);
    assert_eq!(command(json!({ "body": body })), None);
}

#[test]
fn a_new_name_is_not_a_join() {
    let member = |before: &str| {
        item(&json!({
            "type": "m.room.member", "sender": BOT, "state_key": BOT,
            "content": {"membership": "join"}, "unsigned": {"prev_content": {"membership": before}},
        }))
    };
    assert_eq!((member("invite"), member("join")), (Some(Item::Joined), None));
}

#[test]
fn a_field_of_any_wrong_type_is_passed_over() {
    let sound = json!({
        "type": "m.room.message", "sender": "@ada:example.org",
        "content": {"msgtype": "m.text", "body": "!join"},
    });
    assert!(item(&sound).is_some());
    for field in ["/type", "/sender", "/content", "/content/msgtype", "/content/body"] {
        for wrong in [json!(null), json!(7), json!([]), json!({})] {
            let mut event = sound.clone();
            *event.pointer_mut(field).unwrap() = wrong;
            assert_eq!(item(&event), None, "{event}");
        }
    }
}

#[test]
fn every_kind_of_entry_that_an_inbox_may_hold_is_still_read() {
    for entry in include_str!("../../tests/fixtures/inbox-1.jsonl").lines() {
        assert!(serde_json::from_str::<Item>(entry).is_ok(), "{entry}");
    }
}

//! Events as clients and bridges really write them.

use crate::stored::Stored;
use serde_json::{Value, json};

use super::receive::event::{Item, Listener, Me};
use crate::chat::{self, Intent};
use crate::club::Command::Look;
use crate::club::Query;
use crate::table::{Command, Name};

const BOT: &str = "@bastide:example.org";

const ADA: &str = "@ada:example.org";

fn heard(event: &Value, is_alone: bool) -> Option<Item> {
    let me = Me { id: BOT.into(), names: [BOT, "bastide", "Bastide"].map(Into::into).into() };
    Listener { me: &me, is_alone, since: "s1" }.read(event)
}

fn item(event: &Value) -> Option<Item> {
    heard(event, false)
}

fn message(mut content: Value) -> Value {
    content["msgtype"] = json!("m.text");
    json!({"type": "m.room.message", "sender": ADA, "content": content})
}

/// The text that a message gives to the table, and whether it was addressed to the bot.
fn command(content: Value) -> Option<(String, bool)> {
    match item(&message(content))? {
        Item::Command(typed) => Some((typed.text, typed.addressed)),
        other => panic!("{other:?}"),
    }
}

fn meaning(content: Value) -> Option<Intent> {
    command(content).map(|(text, addressed)| chat::read(&text, addressed).unwrap().intent)
}

fn typed(text: &str) -> Option<Intent> {
    Some(chat::read(text, false).unwrap().intent)
}

/// With a body that is no command, so that only the HTML can give one.
fn formatted(html: &str) -> Value {
    json!({"body": "other words", "format": "org.matrix.custom.html", "formatted_body": html})
}

fn pill(user: &str, words: &str) -> String {
    format!(r#"<a href="https://matrix.to/#/{user}">{words}</a>"#)
}

#[test]
fn a_mention_is_a_prefix_in_every_form_that_clients_send() {
    for content in [
        json!({"body": "Bastide: join"}),
        json!({"body": "bastide, join"}),
        json!({"body": "\u{2068}Bastide\u{2069}： join"}),
        json!({"body": "@bastide join"}),
        json!({"body": format!("{BOT} join")}),
        json!({"body": format!("[Bastide](https://matrix.to/#/{BOT}): join")}),
        json!({"body": "Bastide join", "m.mentions": {"user_ids": [BOT]}}),
        formatted(&format!("{} join", pill(BOT, "Game master"))),
        formatted(&format!("<p><b>{}</b>:join</p>", pill(BOT, "@[Bastide]"))),
    ] {
        assert_eq!(command(content.clone()), Some(("join".into(), true)), "{content}");
    }
}

#[test]
fn a_pill_is_the_user_that_it_links_to_in_any_form_of_link() {
    let ada = || Some(Name { text: ADA.into(), ..Name::default() });
    for link in [
        "https://matrix.to/#/@ada:example.org",
        "https://matrix.to/#/%40ada%3Aexample.org",
        "https://matrix.to/#/@ada%3aexample.org?via=example.org&amp;via=example.net",
        "matrix:u/ada:example.org",
        "matrix:u/ada:example.org?action=chat",
    ] {
        for words in [ADA, "@[Mary Ann]", "Countess", "<b>hard</b>", "@bo:example.org"] {
            let pill = format!("<a rel=noopener href='{link}'>{words}</a>");
            assert_eq!(
                meaning(formatted(&format!("!stats {pill}"))),
                Some(Intent::Club(Look(Query::Stats(ada()))))
            );
            assert_eq!(
                meaning(formatted(&format!("!unseat {pill}: "))),
                Some(Command::Unseat(ada()).into())
            );
        }
    }
    assert_eq!(
        meaning(json!({"body": format!("!stats https://matrix.to/#/{ADA}")})),
        Some(Intent::Club(Look(Query::Stats(ada()))))
    );
    for link in
        ["https://example.net/#/@ada:example.org", "https://matrix.to/#///$", "matrix:u//e/"]
    {
        assert_eq!(
            meaning(formatted(&format!("!stats <a href='{link}'>Bo</a>"))),
            typed("!stats Bo")
        );
    }
}

#[test]
fn a_message_means_what_its_readers_see() {
    for (html, text) in [
        ("!clock", "!clock"),
        ("<strong>!clock</strong>", "!clock"),
        ("&#33;cl<em>ock</em>&nbsp;2m", "!clock 2m"),
        ("!place <code>9b city</code>", "!place 9b city"),
        ("<pre><code>9b city\n</code></pre>", "9b city"),
        ("9b<br>city", "9b city"),
        ("9b <del>road</del> city", "9b city"),
        ("<blockquote>!resign</blockquote><p>!board</p>", "!board"),
        ("<mx-reply><blockquote>!resign</blockquote></mx-reply>9b city", "9b city"),
        ("<ol start=\"9\">\n<li></li>\n</ol>", "9"),
    ] {
        assert_eq!(meaning(formatted(html)), typed(text), "{html}");
    }
    let nested = format!("{}!resign", "<b>".repeat(20_000));
    for html in [
        "<del>!resign</del>",
        "<s>9b city</s>",
        "<strike>9</strike>",
        "<blockquote><p>!resign</p></blockquote>",
        "<!-- !resign -->",
        &nested,
    ] {
        let mut content = formatted(html);
        content["body"] = json!(if html == nested { "talk" } else { "!resign" });
        assert_eq!(meaning(content), None, "{html:.40}");
    }
    assert_eq!(meaning(json!({"body": "!board", "formatted_body": "!resign"})), typed("!board"));
}

#[test]
fn neither_width_nor_an_invisible_character_matters() {
    for (sent, text) in [
        ("！clock", "!clock"),
        ("／clock　２ｍ", "!clock 2m"),
        ("9b city。", "9b city"),
        ("９ｂ、ｃｉｔｙ｡", "9b city"),
        ("\u{200b}!clock", "!clock"),
        ("\u{200e}9b city\u{200f}", "9b city"),
        ("\u{feff}!\u{fe0f}cl\u{ad}o\u{200d}ck\u{e0001}", "!clock"),
    ] {
        assert_eq!(meaning(json!({ "body": sent })), typed(text), "{sent:?}");
        assert_eq!(chat::read(sent, false).map(|it| it.intent), typed(text), "{sent:?}");
    }
}

#[test]
fn the_mention_that_a_client_adds_to_a_reply_addresses_nobody() {
    let reply = |mut content: Value| {
        content["m.mentions"] = json!({"user_ids": [BOT]});
        content["m.relates_to"] = json!({"m.in_reply_to": {"event_id": "$picture"}});
        meaning(content)
    };
    assert_eq!(reply(json!({"body": "Bastide is slow today"})), None);
    assert_eq!(reply(json!({"body": "9b city"})), typed("9b city"));
    let by_pill = formatted(&format!("{} board", pill(BOT, "Bastide")));
    for content in [by_pill, json!({"body": "!board"}), json!({"body": "Bastide: board"})] {
        assert_eq!(reply(content), typed("!board"));
    }
}

#[test]
fn someone_alone_with_the_bot_needs_no_prefix_and_their_talk_is_not_kept() {
    let alone = |body: &str| match heard(&message(json!({ "body": body })), true)? {
        Item::Command(typed) => Some((typed.command().unwrap().intent, typed.text)),
        other => panic!("{other:?}"),
    };
    assert_eq!(alone("start easy").map(|it| it.0), typed("!start easy"));
    assert_eq!(alone("Help").map(|it| it.0), typed("!help"));
    assert_eq!(alone("hi, my secret"), Some((Command::Talk.into(), "?".into())));
    assert_eq!([alone("!coin flip"), alone("\u{200b}")], [None, None]);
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
        let mut entry: Value = entry.parse().unwrap();
        crate::store::upgrade_entry(&mut entry);
        assert!(Item::from_json(entry.to_string()).is_ok(), "{entry}");
    }
}

//! What is kept in the database. The fixtures were written by the first release, and never change.

use crate::stored::Stored;
use serde::Deserialize;
use serde_json::{Value, json};

use super::conversation::Conversation;
use crate::game::{Action, Record};
use crate::picture;
use crate::post::{Attachment, Post};
use crate::table::{Input, Table};

#[derive(Deserialize)]
struct Saved {
    document: Value,
    record: Option<Record>,
}

/// A lobby after a game; a game with a stand-in and a proposal; one with a clock and a hint.
fn tables() -> [Saved; 3] {
    serde_json::from_str(include_str!("../../../tests/fixtures/tables-1.json")).unwrap()
}

fn posts() -> Vec<Value> {
    serde_json::from_str(include_str!("../../../tests/fixtures/posts-1.json")).unwrap()
}

impl Saved {
    fn load(&self) -> Result<Table, crate::table::Damage> {
        Table::load(&self.document.to_string(), self.record.as_ref())
    }
}

/// `new` may have more keys.
fn assert_keeps(old: &Value, new: &Value) {
    match (old, new) {
        (Value::Object(old), _) => old.iter().for_each(|(key, old)| assert_keeps(old, &new[key])),
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_keeps(old, new));
        }
        _ => assert_eq!(old, new),
    }
}

#[test]
fn tables_of_the_first_version_open_whole_and_play_on() {
    for (saved, next) in tables().into_iter().zip(["!start", "!refuse", "!board"]) {
        let mut room =
            Conversation { table: saved.load().unwrap(), draws: false, ..Conversation::new() };
        let mut kept: Value = room.table.document().parse().unwrap();
        kept["version"] = json!(1);
        // The store moves these out.
        for key in ["careers", "links"] {
            kept["table"][key] = saved.document["table"][key].clone();
        }
        kept["play"]["review_wanted"] = saved.document["play"]["review_wanted"].clone();
        let hint = &saved.document["play"]["waiting"]["hint"];
        if hint.is_object() {
            let Some(Action::Tile(play)) = room.table.hint() else { panic!("the hint is lost") };
            assert_eq!(json!({"placement": play.placement, "follower": play.follower()}), *hint);
            kept["play"]["waiting"]["hint"] = hint.clone();
        }
        assert_keeps(&saved.document, &kept);
        room.say("Ada", next);
        room.input(Input::Shown(room.table.turn_id()));
        room.play_to_end();
        assert!(room.game().is_finished());
    }
}

#[test]
fn posts_of_the_first_version_open_whole_and_are_drawn() {
    let mut pictures = 0;
    for mut stored in posts() {
        crate::store::upgrade_post(&mut stored);
        let post = Post::from_json(stored.to_string()).unwrap();
        stored["version"].take();
        assert_keeps(&stored, &post.to_json().parse().unwrap());
        if let Some(Attachment::Picture(scene)) = &post.attachment {
            pictures += usize::from(picture::draw(scene).is_ok());
        }
    }
    assert_eq!(pictures, 6, "one of each subject");
}

#[test]
fn a_later_version_is_refused_by_its_number() {
    let table = Table::load(r#"{"version": 4, "tables": []}"#, None).unwrap_err();
    assert!(table.is_newer() && table.to_string().contains("has version 4"), "{table}");
}

#[test]
fn a_damaged_game_costs_the_table_nothing_else() {
    let damages: [fn(&mut Saved); 7] = [
        |saved| saved.record = None,
        |saved| saved.record.as_mut().unwrap().moves[0].x = 50,
        |saved| saved.record.as_mut().unwrap().deck.truncate(20),
        |saved| saved.record.as_mut().unwrap().players.reverse(),
        |saved| saved.document["play"]["movers"] = json!([]),
        |saved| saved.document["play"]["told"] = json!(99),
        |saved| saved.document["play"] = json!("junk"),
    ];
    for damage in damages {
        let [_, mut saved, _] = tables();
        let whole = saved.load().unwrap();
        damage(&mut saved);
        let mut room = Conversation {
            table: *saved.load().unwrap_err().salvaged.unwrap(),
            ..Conversation::new()
        };
        room.input(Input::Damaged);
        assert!(room.last().plain().contains("endommagée") && room.table.table_game().is_none());
        assert_eq!(room.table.options(), whole.options());
    }
}

#[test]
fn a_newer_turn_takes_the_place_of_an_unsent_one_and_keeps_its_story() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &["E"]);
    room.script("Ada> 1c city\nBo> 1");
    room.play();
    let [.., scored, close_up, newest] = &mut room.posts[..] else { unreachable!() };
    assert!(!scored.clone().absorb(newest));
    assert!(newest.absorb(close_up) && newest.absorb(scored));
    let text = newest.plain();
    assert!(text.starts_with("🔴 Ada laid") && text.contains("+2"), "{text}");
    assert!(!text.contains("Bo, your turn") && text.ends_with("Ada, your turn."), "{text}");

    let dropped = room.last().clone();
    room.script("Mod> !reset\nAda> !join\nBo> !join\nAda> !start");
    let mut first = room.last().clone();
    assert!(first.absorb(&dropped) && first == *room.last(), "a dropped game's story goes with it");

    room.script("Bo> !resign\nBo> !resign");
    let result = room.last().clone();
    room.script("Ada> !start easy");
    assert!(!room.last().clone().absorb(&result), "a game's last picture is always sent");
}

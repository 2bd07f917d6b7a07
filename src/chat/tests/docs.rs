//! Holds the manual to the code.

use super::intent;
use std::collections::BTreeSet;

use serde_json::Value;

use super::conversation::Conversation;
use crate::chat::{Intent, Voice};
use crate::game::Record;
use crate::table::{Command, Switch, Table};

const PLAYING: &str = concat!(
    include_str!("../../../docs/playing.md"),
    include_str!("../../../docs/commands.md"),
    include_str!("../../../docs/absence.md"),
    include_str!("../../../docs/study.md"),
    include_str!("../../../docs/coach.md"),
);
const RECORDS: &str = include_str!("../../../docs/records.md");

fn code_in(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// The code in the first column of the tables of a section.
fn listed(heading: &str) -> impl Iterator<Item = &'static str> {
    let section = PLAYING.split("\n## ").find(|it| it.starts_with(heading)).unwrap();
    section.lines().filter_map(|line| line.split('|').nth(1)).flat_map(code_in)
}

fn blocks(language: &str) -> Vec<&'static str> {
    RECORDS.split("```").filter_map(|block| block.strip_prefix(language)).collect()
}

#[test]
fn the_manual_lists_every_command_and_option_and_no_other() {
    let names = listed("Commands").map(|text| text[1..].split(' ').next().unwrap());
    assert_eq!(names.collect::<BTreeSet<_>>(), BTreeSet::from_iter(super::command_names()));
    assert!(listed("Options").eq(Switch::all().map(Switch::name)));
}

#[test]
fn every_command_and_move_in_the_manual_is_understood() {
    for text in code_in(PLAYING).filter(|text| text.len() > 1 && text.starts_with('!')) {
        let command = intent(text, false).unwrap();
        assert!(
            !matches!(command, Intent::Table(Command::Misused { .. } | Command::Unknown { .. })),
            "{text}"
        );
    }
    let moves: Vec<_> = listed("Moving").chain(["3b road:E", "1c city:S big"]).collect();
    assert!(moves.len() > 10);
    for text in moves {
        assert!(
            matches!(
                intent(text, false),
                Some(Intent::Table(Command::Place { typed: Some(_), .. } | Command::Step { .. }))
            ),
            "{text}"
        );
    }
}

#[test]
fn the_example_record_is_retold_as_shown() {
    let record = Record::from_bytes(blocks("json")[0].as_bytes()).unwrap();
    let table = Table::showing(record.replay().unwrap(), &record);
    let (told, _) = Voice::new(&table).retell().unwrap();
    assert_eq!(blocks("console"), [format!("\n$ bastide replay game.json\n{told}\n")]);
}

#[test]
fn the_example_setup_is_a_possible_position() {
    let text = format!(
        r#"{{"format": 2, "players": ["", ""], "deck": [], "moves": [], {}}}"#,
        blocks("json")[1]
    );
    assert_eq!(
        Record::from_bytes(text.as_bytes()).unwrap().replay().unwrap().state().scores(),
        [12, 7]
    );
}

#[test]
fn the_example_turn_event_is_what_the_bot_sends() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &["U", "P"]);
    room.say("Ada", "2b none");
    let mut shown: Value = blocks("json")[2].parse().unwrap();
    shown["game"] = room.table_game().id().into();
    assert_eq!(room.turn_field(), shown);
}

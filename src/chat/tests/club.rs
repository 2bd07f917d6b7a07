//! A club's history, and what it keeps of its players.

use super::assert_transcript;
use super::conversation::{Conversation, person};
use crate::club::{Refusal, members_named};
use crate::table::{Person, Seconds};
use crate::words::Language;

#[test]
fn a_clubs_history() {
    let mut room = Conversation { draws: false, ..Conversation::new() };
    room.script("Ada> !games\nAda> !record 1\n# two games are played");
    room.quietly(|room| {
        room.script(
            "Ada> !join\nBo> !join\nAda> !start\nBo> !resign\nBo> !resign\nAda> !start easy easy",
        );
        room.play_to_end();
    });
    for language in Language::ALL {
        room.quietly(|room| room.say("Ada", &format!("!language {}", language.code())));
        room.script(
            "Cy> !games\nCy> !games bo\nCy> !record 1\nCy> !record 3\nCy> !stats easy\nCy> !tables",
        );
    }
    assert_transcript!(room);
}

#[test]
fn a_game_counts_once_for_a_level_and_careers_are_a_fold_over_the_results() {
    let mut room = Conversation { draws: false, ..Conversation::new() };
    for start in ["!start easy easy easy", "!start hard easy"] {
        room.say("Ada", start);
        room.play_to_end();
    }
    let careers = room.careers();
    let games: Vec<_> = careers.iter().map(|it| (it.who.id(), it.games, it.rated_games)).collect();
    let expected = [("@ada:example.org", 2), ("computer:easy", 2), ("computer:hard", 1)];
    assert_eq!(games, expected.map(|(id, games)| (id.to_owned(), games, games)));
    assert_eq!(room.recount(), careers);
}

#[test]
fn a_command_that_changes_nothing_rewrites_no_document() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &[]);
    let saved = room.saves;
    room.pause = Seconds(0);
    for _ in 0..4 {
        room.script("Ada> !help\nAda> !board\nBo> !place 1a none\nCy> !join\nAda> !ratings\nAda> !link nonsense");
    }
    assert_eq!(room.saves, saved);
}

#[test]
fn names_with_spaces_are_told_apart() {
    let named = |id: &str, name: &str| Person { name: name.into(), ..person(id) };
    let members =
        [named("a", "Mary"), named("b", "Mary Ann"), named("c", "Sam"), named("d", "Sam")];
    let ids = |text| {
        members_named(text, &members)
            .map(|all| all.iter().map(|it| it.id[1..2].to_owned()).collect::<String>())
    };
    assert_eq!(ids("mary ann Mary"), Ok("ba".into()));
    assert_eq!(ids("Mary: @d:example.org , Mary Ann, Mary"), Ok("adb".into()));
    assert_eq!(ids("Mary Zed"), Err(Refusal::NoSuchMember("Zed".into())));
    assert!(matches!(ids("Sam"), Err(Refusal::AmbiguousName(_, ids)) if ids.len() == 2));
    assert_eq!(ids(&"Mary, ".repeat(1000)), Err(Refusal::TooManyNames(12)));
}

#[test]
fn one_person_can_open_only_so_many_tables() {
    let mut room = Conversation::new();
    for number in 0..=crate::club::MOST_TABLES_EACH {
        room.admit(&format!("Friend{number}"), false);
        assert!(room.posts.is_empty());
        room.say("Ada", &format!("!table Friend{number}"));
    }
    assert!(room.last().plain().contains("which is the limit"));
}

//! `bastide import`, `analyse` and `review`, run as a user would.

use std::path::Path;

use bastide::computer::Level;
use bastide::game::{Expansion, Game, Record, Rules};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

use super::commands::printed;
use super::{decide, played};
use crate::rules::command::{assert_refused, run};
use crate::rules::corner_cases::record;

fn study(command: &str, record: &Record) -> String {
    printed(run(command.split_whitespace().chain(["-"]), record))
}

fn listed(command: &str, record: &Record, key: &str) -> Vec<Value> {
    let mut all: Value = study(&format!("{command} --json"), record).parse().unwrap();
    serde_json::from_value(all[key].take()).unwrap()
}

fn named(game: &Game) -> Record {
    game.record(["@ada:example.org", "computer:easy"].map(String::from).into())
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// Whether a move, as a record writes it, may follow the first `made`.
fn assert_legal(record: &Record, made: usize, next: &Value) {
    let mut record = record.clone();
    record.moves.truncate(made);
    record.moves.push(serde_json::from_value(next.clone()).unwrap());
    assert_eq!(record.replay().unwrap().turns().len(), made + 1);
}

#[test]
fn an_analysis_lists_legal_moves_with_the_best_first() {
    let record = named(&played(&[Level::Normal; 2], 1, 0));
    for made in [0, 30, 69] {
        let moves =
            listed(&format!("analyse --moves {made} --top 3 --effort 300"), &record, "moves");
        assert_eq!(moves.len(), 3);
        assert!(moves.is_sorted_by(|a, b| number(&a["chance"]) >= number(&b["chance"])));
        assert!(moves.iter().all(|it| (0.0..=1.0).contains(&number(&it["chance"]))));
        moves.iter().for_each(|it| assert_legal(&record, made, &it["move"]));
    }
    assert_refused(&run(["analyse", "-"], &record), "the game is over");
    assert_refused(&run(["analyse", "-", "--moves", "72"], &record), "only 71");
    let table = study("analyse --moves 0 --effort 0", &record);
    assert!(table.starts_with("Move 1: 🔴 ada is to lay "), "{table}");
}

#[test]
fn a_review_names_the_move_that_threw_a_city_away_and_says_why() {
    let moves =
        ["F 0 -1 90 city:S", "B 0 1 0 monastery", "G 0 -2 90", "U 1 0 90 road:E", "E 0 2 180"];
    let record = record("modern", &moves);
    let words = study("review --effort 300", &record);
    let first = words.lines().find(|line| line.starts_with("Move ") && line.contains("to win"));
    assert!(first.unwrap().starts_with("Move 5, "), "{words}");
    assert!(first.unwrap().contains("finishes your city for 10 and frees a follower"), "{words}");
}

#[test]
fn a_review_is_the_same_each_time_and_ends_in_the_result() {
    let game = played(&[Level::Normal, Level::Greedy], 2, 0);
    let (record, command) = (named(&game), "review --effort 30");
    let turns = listed(command, &record, "turns");
    assert_eq!(turns, listed(command, &record, "turns"));
    assert_eq!(turns[70]["chances"], json!([1.0, 0.0]));
    let mut losses = [0.0; 2];
    for (made, turn) in turns.iter().enumerate() {
        assert_legal(&record, made, &turn["best"]);
        assert!(turn["player"] == made % 2 && number(&turn["loss"]) >= 0.0);
        assert!((number(&turn["chances"][0]) + number(&turn["chances"][1]) - 1.0).abs() < 1e-3);
        losses[made % 2] += number(&turn["loss"]);
    }
    assert!(2.0 * losses[0] < losses[1], "{losses:?}");
    assert_eq!(number(&turns[70]["luck"]), 0.0, "the last tile is no surprise");
    // A move in a game that is already lost is no turning point.
    for made in listed(command, &record, "turning_points") {
        assert!(number(&turns[number(&made) as usize]["cost"]) >= 0.05);
    }
}

#[test]
fn a_review_knows_the_expansions_and_draws_its_picture() {
    let rules = Expansion::ALL.iter().fold(Rules::default(), |rules, &it| rules.with(it));
    let mut game = Game::shuffled(rules, 2, &mut StdRng::seed_from_u64(1)).unwrap();
    while game.turns().iter().filter(|it| !it.dragon.is_empty()).count() < 2 {
        game.play(decide(&game, Level::Easy, 0, 1)).unwrap();
    }
    let (record, folder) = (named(&game), tempfile::tempdir().unwrap());
    let picture = folder.path().join("review.png");
    let command = format!("review --effort 0 --picture {}", picture.display());
    let turns = listed(&command, &record, "turns");
    assert_eq!(turns.len(), record.moves.len());
    (0..).zip(&turns).for_each(|(made, turn)| assert_legal(&record, made, &turn["best"]));
    assert!(std::fs::read(picture).unwrap().starts_with(b"\x89PNG"));
}

/// `expect.json` has each file's `moves`, `players`, `rules` and `scores`.
#[test]
#[ignore = "needs a folder of saved games in BASTIDE_IMPORTS"]
fn games_from_board_game_arena_give_the_scores_that_they_state() {
    let folder = std::env::var("BASTIDE_IMPORTS").unwrap();
    let expected = std::fs::read(Path::new(&folder).join("expect.json")).unwrap();
    let expected: serde_json::Map<String, Value> = serde_json::from_slice(&expected).unwrap();
    assert!(!expected.is_empty());
    for (name, stated) in expected {
        let record = printed(run(["import", &format!("{folder}/{name}")], &()));
        let record = Record::from_bytes(record.as_bytes()).unwrap();
        let game = record.replay().unwrap();
        let (totals, in_play) = (game.state().final_scores(), game.state().scores());
        let found = json!({
            "moves": record.moves.len(), "players": record.players.len(), "rules": record.rules,
            "scores": if game.is_finished() { &totals[..] } else { in_play },
        });
        assert_eq!(found, stated, "{name}");
    }
}

//! `bastide hint` and `bastide match`, run as a user would.

use std::process::Output;

use bastide::computer::Level;
use bastide::game::Record;
use serde_json::{Value, json};

use super::played;
use crate::rules::command::{assert_refused, run};
use crate::rules::corner_cases::record;

fn hint(record: &Record, flags: &str) -> Output {
    run(["hint", "-"].into_iter().chain(flags.split_whitespace()), record)
}

fn contest(args: &str) -> Output {
    run(["match"].into_iter().chain(args.split_whitespace()), &())
}

pub fn printed(output: Output) -> String {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn result(args: &str) -> Value {
    let mut result: Value = printed(contest(&format!("{args} --json"))).parse().unwrap();
    assert!(result["seconds"].take().is_number());
    result
}

fn at(left: usize) -> Record {
    played(&[Level::Greedy; 2], 2, left).record(vec!["A".to_owned(), "B".to_owned()])
}

#[test]
fn a_hint_can_be_added_to_its_record() {
    for flags in ["--think 5", "--effort 0", "--level EASY", "--level normal", "--level random"] {
        let mut record = at(40);
        let hint = printed(hint(&record, &format!("--json {flags}")));
        record.moves.push(serde_json::from_str(&hint).unwrap());
        assert_eq!(record.replay().unwrap().turns().len(), record.moves.len());
    }
}

#[test]
fn a_hint_is_given_in_words_too() {
    let record = record("classic", &["F 0 -1 90 city:S", "B 0 1 0", "E"]);
    let words = printed(hint(&record, "--effort 500"));
    assert!(words.starts_with("E at x 0, y -2, rotation 180, "), "{words}");
}

#[test]
fn a_hint_is_repeatable_with_a_seed() {
    let record = at(50);
    let with = |flags: &str| printed(hint(&record, flags));
    assert_eq!(with("--effort 1000 --seed 5"), with("--effort 1000 --seed 5"));
    assert_eq!(with("--level random --seed 5"), with("--level random --seed 5"));
    assert_ne!(with("--level random --seed 5"), with("--level random --seed 6"));
}

#[test]
fn a_hint_needs_a_sound_record_with_a_tile_in_hand() {
    assert_refused(&hint(&at(0), ""), "the game is over");
    assert_refused(&hint(&record("classic", &["U 1 0 90"]), ""), "no tile is in hand");
    assert_refused(&hint(&record("classic", &["U 5 5 0", "V"]), ""), "move 1");
    assert_refused(&run(["hint", "no-such-record.json"], &()), "no-such-record.json");
}

#[test]
fn random_games_have_the_known_mean_score() {
    let result = result("random random --games 4001 --seed 1");
    let count = |value: &Value| value.as_u64().unwrap();
    let decided = count(&result["wins"][0]) + count(&result["wins"][1]);
    assert_eq!((decided + count(&result["draws"]), &result["games"]), (4001, &json!(4001)));
    for mean in result["mean_scores"].as_array().unwrap() {
        assert!((mean.as_f64().unwrap() - 18.6).abs() < 0.5, "{result}");
    }
}

#[test]
fn a_match_is_repeatable_with_a_seed_on_any_number_of_threads() {
    let with = |flags| result(&format!("hard greedy --games 4 --effort 100 {flags}"));
    let alone = with("--seed 1 --threads 1");
    assert_eq!(alone["wins"], json!([4, 0]));
    assert_eq!(alone, with("--seed 1 --threads 2"));
    assert_ne!(alone["mean_scores"], with("--seed 2")["mean_scores"]);
}

#[test]
fn a_match_may_have_expansions_and_reports_an_interval() {
    let args = "greedy random --games 2 --seed 1";
    let all = result(&format!("{args} --rules modern --expansions river,inns,traders"));
    assert!(all["mean_scores"][0].as_f64() > result(args)["mean_scores"][0].as_f64());
    let report = printed(contest(args));
    assert!(report.contains("Share for greedy: 100.0% (95% interval: 34.2 to 100.0)"), "{report}");
}

#[test]
fn wrong_usage_is_named() {
    for (args, cause) in [
        ("hard", "<B>"),
        ("hard expert", "random, greedy, easy, normal, hard"),
        ("easy easy --games 0", "--games"),
        ("easy easy --threads 0", "--threads"),
        ("easy easy --think soon", "--think"),
        ("easy easy --think 5 --effort 5", "cannot be used with"),
        ("easy easy --expansions tower", "river, inns, traders"),
    ] {
        let output = contest(args);
        assert_eq!(output.status.code(), Some(2), "{args}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

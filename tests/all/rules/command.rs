//! `bastide replay`, run as a user would.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

use super::corner_cases::record;

fn replay(record: &impl serde::Serialize, flags: &[&str]) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_bastide"))
        .args(["replay", "-"])
        .args(flags)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(&serde_json::to_vec(record).unwrap()).unwrap();
    child.wait_with_output().unwrap()
}

fn assert_refused(output: &Output, cause: &str) {
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{cause}");
    assert!(stderr.contains(cause), "{stderr}");
    assert!(output.stdout.is_empty());
}

#[test]
fn it_reports_each_turn_up_to_the_move_asked_for() {
    let record = record("classic", &["F 0 -1 90 city:S", "E 0 -2 180", "U 5 5 0"]);
    assert_refused(&replay(&record, &[]), "move 3: the tile must touch");
    assert_refused(&replay(&record, &["--moves", "4"]), "only 3");
    let output = replay(&record, &["--json", "--moves", "1"]);
    let expected = json!({
        "turns": [{"player": 0, "spots": 2, "positions": 3, "scores": [0, 0], "supply": [6, 7]}],
        "discarded": [], "finished": false, "final": [3, 0],
    });
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap(), expected);
}

/// Each line of each `.jsonl` file has a `record`, and `expect` or `illegal_move`.
#[test]
#[ignore = "needs a folder of scored games in BASTIDE_CASES"]
fn it_agrees_with_games_scored_elsewhere() {
    let mut checked = 0;
    for file in std::fs::read_dir(std::env::var("BASTIDE_CASES").unwrap()).unwrap() {
        for line in std::fs::read_to_string(file.unwrap().path()).unwrap().lines() {
            let case: Value = line.parse().unwrap();
            let output = replay(&case["record"], &["--json"]);
            if let Some(number) = case.get("illegal_move") {
                assert_refused(&output, &format!("move {number}:"));
            } else {
                assert!(output.status.success(), "{}: {output:?}", case["name"]);
                let report: Value = serde_json::from_slice(&output.stdout).unwrap();
                assert_eq!(report, case["expect"], "{}", case["name"]);
            }
            checked += 1;
        }
    }
    assert_ne!(checked, 0);
}

//! `bastide replay`, run as a user would.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use bastide::game::{Colour, Forfeit, ForfeitCause, Game, Move, Record, Rules};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

use super::corner_cases::record;

fn replay(record: &impl serde::Serialize, flags: &[&str]) -> Output {
    run(["replay", "-"].iter().chain(flags).copied(), record)
}

/// Runs the binary with JSON on its standard input.
pub fn run<'a>(args: impl IntoIterator<Item = &'a str>, input: &impl serde::Serialize) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_bastide"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that reads no input may be gone before it is written.
    _ = child.stdin.take().unwrap().write_all(&serde_json::to_vec(input).unwrap());
    child.wait_with_output().unwrap()
}

pub fn assert_refused(output: &Output, cause: &str) {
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

#[test]
fn without_json_it_tells_the_game_in_words() {
    let mut record = record("modern", &["F 0 -1 90 city:S", "E 0 -2 180", "U 1 0 90 road:E"]);
    record.players = vec!["Ada".into(), "\u{1b}[2JBo\n".into()];
    let expected = "\
Rules: modern.
  1. 🔴 Ada laid a tile and placed a knight.
       Tile F (city), spot 1b at x 0, y -1.
  2. 🔵 [2JBo laid a tile.
       Tile E (city), spot 1c at x 0, y -2.
       🔴 Ada +8: city, (3 tiles + 1 shield) × 2
  3. 🔴 Ada laid a tile and placed a thief.
       Tile U (road), spot 7b at x 1, y 0.

If the game ended now:
1. 🔴 Ada: 10 = roads 2 + cities 8 + monasteries 0 + fields 0
↳ 8 during play
↳ +2: unfinished road, 2 tiles × 1
2. 🔵 [2JBo: 0 = roads 0 + cities 0 + monasteries 0 + fields 0
";
    assert_eq!(String::from_utf8(replay(&record, &[]).stdout).unwrap(), expected);
}

#[test]
fn who_forfeits_ranks_last_in_the_colour_recorded() {
    let mut record = record("modern", &["E 0 -1 180 city:S", "U 1 0 90"]);
    record.colours = vec![Colour::Green, Colour::Red];
    record.forfeits = vec![Forfeit::new(0.try_into().unwrap(), 2, ForfeitCause::Resigned)];
    let told = |flags| String::from_utf8(replay(&record, flags).stdout).unwrap();
    let (whole, earlier) = (told(&[]), told(&["--moves", "1"]));
    assert!(whole.contains("final score:\n1. 🔴 B: 0") && whole.contains("2. 🟢 A"), "{whole}");
    assert!(earlier.contains("ended now:\n1. 🟢 A: 4"), "{earlier}");
    assert_eq!(told(&["--json"]).parse::<Value>().unwrap()["places"], json!([2, 1]));
}

#[test]
fn it_draws_the_board_after_any_move() {
    let mut game = Game::shuffled(Rules::default(), 2, &mut StdRng::seed_from_u64(0)).unwrap();
    while let Some(tile) = game.hand() {
        let placement = game.state().placements(tile).min().unwrap();
        game.play(Move { placement, follower: None }).unwrap();
    }
    let whole = game.record(vec!["Ada".into(), "Bo".into()]);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.png");
    let draw = |record: &Record, flags: &[&str]| {
        let output = replay(record, &[flags, &["--picture", path.to_str().unwrap()]].concat());
        assert!(output.status.success() && !output.stdout.is_empty(), "{output:?}");
        let png = std::fs::read(&path).unwrap();
        assert!(png.starts_with(b"\x89PNG") && png.len() <= 150_000);
        png
    };
    let mut begun = game.rewound(30).record(whole.players.clone());
    assert!(draw(&whole, &["--moves", "30"]) == draw(&begun, &["--json"]));
    begun.deck.pop();
    let pictures = [draw(&whole, &[]), draw(&whole, &["--moves", "0"]), draw(&begun, &[])];
    assert_eq!(BTreeSet::from(pictures).len(), 3);

    let nowhere = folder.path().join("missing/board.png");
    assert_refused(&replay(&whole, &["--picture", nowhere.to_str().unwrap()]), "cannot write");
}

/// Each line of each `.jsonl` file has a `record`, and `expect` or `illegal_move`.
#[test]
#[ignore = "needs folders of scored games in BASTIDE_CASES"]
fn it_agrees_with_games_scored_elsewhere() {
    let mut checked = 0;
    let folders = std::env::var("BASTIDE_CASES").unwrap();
    for file in std::env::split_paths(&folders).flat_map(|it| std::fs::read_dir(it).unwrap()) {
        for line in std::fs::read_to_string(file.unwrap().path()).unwrap().lines() {
            let case: Value = line.parse().unwrap();
            let output = replay(&case["record"], &["--json"]);
            if let Some(number) = case.get("illegal_move") {
                assert_refused(&output, &format!("move {number}:"));
            } else {
                assert!(output.status.success(), "{}: {output:?}", case["name"]);
                let mut report: Value = serde_json::from_slice(&output.stdout).unwrap();
                // Games with the dragon were scored without a count of positions.
                if case["record"]["expansions"]
                    .as_array()
                    .is_some_and(|it| it.contains(&json!("dragon")))
                {
                    for turn in report["turns"].as_array_mut().unwrap() {
                        turn.as_object_mut().unwrap().remove("positions");
                    }
                }
                assert_eq!(report, case["expect"], "{}", case["name"]);
            }
            checked += 1;
        }
    }
    assert_ne!(checked, 0);
}

#[test]
fn it_tells_of_the_dragon_the_fairy_the_abbot_and_the_king() {
    let record = json!({
        "format": 1, "players": ["Ada", "Bo"], "expansions": ["abbot", "dragon", "king"],
        "deck": ["U", "E-garden", "dragon-a", "U", "dragon-l", "dragon-i"],
        "moves": [
            {"tile": "U", "x": 1, "y": 0, "rotation": 90, "follower": "road:E"},
            {"tile": "E-garden", "x": 0, "y": -1, "rotation": 180, "follower": "garden", "piece": "abbot"},
            {"tile": "dragon-a", "x": 0, "y": 1, "rotation": 0, "fairy": {"x": 1, "y": 0, "follower": "road:W"}},
            {"tile": "U", "x": 2, "y": 0, "rotation": 90, "recall": true},
            {"tile": "dragon-l", "x": -1, "y": 0, "rotation": 0, "follower": "field:NNW", "dragon": ["N", "W"]},
        ],
    });
    let expected = "\
Rules: classic + The Abbot + The Princess & the Dragon + King & Robber.
  1. 🔴 Ada laid a tile and placed a thief.
       Tile U (road), spot 2b at x 1, y 0.
  2. 🔵 Bo laid a tile and placed the abbot in a garden.
       Tile E-garden (city), spot 1c at x 0, y -1.
       🔵 Bo holds the king, for the largest city: 2 tiles.
  3. 🔴 Ada laid a tile and moved the fairy to a follower on a road.
       Tile dragon-a, spot 4a at x 0, y 1.
       The dragon flies to the volcano.
  4. 🔵 Bo laid a tile and recalled the abbot.
       Tile U (road), spot 4b at x 2, y 0.
       🔵 Bo +3: abbot recalled from a garden, 1 + 2 neighbours
  5. 🔴 Ada laid a tile and placed a farmer.
       Tile dragon-l (road), spot 4a at x -1, y 0.
       The dragon walked north, west.
       The dragon ate a follower of 🔴 Ada.
       🔴 Ada +1: the fairy, at the start of the turn

If the game ended now:
1. 🔴 Ada: 8 = roads 4 + cities 0 + monasteries 0 + fields 0 + fairy 4 + titles 0
↳ 1 during play
↳ +4: unfinished road, 4 tiles × 1
↳ +3: the fairy, beside a follower who is scored
2. 🔵 Bo: 4 = roads 0 + cities 0 + monasteries 3 + fields 0 + fairy 0 + titles 1
↳ 3 during play
↳ +1: the king, 1 finished city × 1
";
    assert_eq!(String::from_utf8(replay(&record, &[]).stdout).unwrap(), expected);

    // A hint is a whole move, with its walk, so the record takes it as it is.
    let mut record = record;
    let hint = run(["hint", "-", "--json", "--effort", "100", "--seed", "1"], &record);
    let hint: Value = serde_json::from_slice(&hint.stdout).unwrap();
    assert_eq!(hint["dragon"][0], "E");
    record["moves"].as_array_mut().unwrap().push(hint);
    assert!(replay(&record, &[]).status.success());
}

#[test]
fn it_gives_the_places_and_their_reasons_where_points_alone_do_not() {
    let report = |change: Value| {
        let mut record = json!(record("classic", &["U 1 0 90"]));
        record.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        let report: Value = serde_json::from_slice(&replay(&record, &["--json"]).stdout).unwrap();
        json!([report["places"], report["reasons"]])
    };
    let out = |seat, cause| json!({"seat": seat, "after": 1, "cause": cause});
    assert_eq!(
        report(json!({"ties": "starter_loses"})),
        json!([[2, 1], ["starter_loses", "starter_loses"]])
    );
    assert_eq!(
        report(json!({"forfeits": [out(1, "ruling")]})),
        json!([[1, 2], ["outlasted", "ruling"]])
    );
    let both = json!({"forfeits": [out(0, "absent"), out(1, "left")]});
    assert_eq!(report(both), json!([[2, 1], ["absent", "outlasted"]]));
}

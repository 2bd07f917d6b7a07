//! `bastide standings`, run as an organiser would.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::{Value, json};

use crate::rules::command::assert_refused;

const MANUAL: &str = include_str!("../../docs/plans.md");

fn standings(file: &Path, flags: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_bastide"))
        .arg("standings")
        .arg(file)
        .args(flags)
        .output()
        .unwrap()
}

fn of_text(plan: &str, flags: &[&str]) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, plan).unwrap();
    standings(file.path(), flags)
}

fn printed(output: Output) -> String {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn blocks(language: &str) -> Vec<&'static str> {
    MANUAL.split("```").filter_map(|block| block.strip_prefix(language)).collect()
}

#[test]
fn the_manuals_plans_give_what_it_shows() {
    let plans = blocks("toml");
    let shown = format!("\n$ bastide standings cup.toml\n{}", printed(of_text(plans[0], &[])));
    assert_eq!(blocks("console"), [shown]);
    plans.iter().for_each(|plan| _ = printed(of_text(plan, &["--json"])));
    let report: Value = printed(of_text(plans[0], &["--json"])).parse().unwrap();
    assert_eq!((&report["finished"], &report["podium"]), (&json!(false), &json!([])));
    assert_eq!(report["stages"][0]["pairings"][0]["round"], 2);
    assert!(
        printed(of_text(plans[0], &["--csv"]))
            .starts_with(r#""stage","player","group","rank","wins""#)
    );
}

#[test]
fn a_plan_that_contradicts_itself_is_refused_with_the_result_and_the_cause() {
    let plan = blocks("toml")[0];
    assert_refused(
        &of_text(&plan.replace("[2, 1]", "[3, 1]"), &["--json"]),
        "in the result of Ada and Cy, that score",
    );
    assert_refused(&of_text(plan, &["--next"]), "only a finished season");
    assert_refused(&of_text("", &[]), "`[[stage]]`");
    assert_refused(&standings(Path::new("no-such.toml"), &[]), "cannot read no-such.toml");
}

#[test]
#[ignore = "needs BASTIDE_COMPETITIONS, a folder of plans with what was published of them"]
fn real_competitions_give_their_published_tables_and_podiums() {
    let folder = PathBuf::from(std::env::var_os("BASTIDE_COMPETITIONS").unwrap());
    let expected: Value =
        std::fs::read_to_string(folder.join("expect.json")).unwrap().parse().unwrap();
    assert!(expected.as_object().is_some_and(|it| !it.is_empty()));
    for (file, expected) in expected.as_object().unwrap() {
        let report: Value = printed(standings(&folder.join(file), &["--json"])).parse().unwrap();
        assert_eq!(report["finished"], true, "{file}");
        assert!(
            expected["podium"].is_null() || report["podium"] == expected["podium"],
            "{file}: {}",
            report["podium"]
        );
        let rows = report["stages"][0]["rows"].as_array().unwrap();
        for (player, figures) in expected["table"].as_object().into_iter().flatten() {
            let row = rows.iter().find(|row| row["player"] == **player).unwrap();
            for (key, figure) in figures.as_object().unwrap() {
                assert_eq!(row[key], *figure, "{key} of {player} in {file}");
            }
        }
    }
}

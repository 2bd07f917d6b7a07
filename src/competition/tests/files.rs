//! Plans as people save them, and the files that a competition gives.

use super::read;
use crate::chat::competition::plan_error;
use crate::competition::{export, file};
use crate::words::Language;

const PLAN: &str = r#"name = "Coupe d'hiver"
rules = "modern"
clock = "15m+0"
entrants = ["Ada", "Zoé", "Cy", "Dee"]

[[stage]]
format = "swiss"
rounds = 2
best_of = 3
advance = 2
results = [
  { round = 1, sides = ["Ada", "Cy"], score = [2, 1] },
  { round = 1, sides = ["Zoé", "Dee"], score = [2, 0] },
]

[[stage]]
format = "knockout"
"#;

#[test]
fn a_plan_is_the_same_however_it_is_saved() {
    let utf16 = format!("\u{feff}{PLAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let retyped = [
        ("\n", "\r\n"),
        ("name", "\u{feff}name"),
        ("swiss", " Swiss"),
        ("[\"Zoé\", \"Dee\"]", "[\"zoe\u{301} \", \"DEE\"]"),
        ("15m+0", "15 min + 0"),
    ];
    for bytes in
        retyped.map(|(old, new)| PLAN.replace(old, new).into_bytes()).into_iter().chain([utf16])
    {
        assert_eq!(file::read(&bytes), Ok(read(PLAN)));
    }
}

#[test]
fn a_mistake_gets_its_line_and_its_cause() {
    for (old, new, told) in [
        ("\"Ada\", \"Cy\"]", "\"Ada\", \"Cyd\"]", "line 12: Cyd is not among the entrants"),
        (
            "[2, 1]",
            "[2, 2]",
            "line 12: in the result of Ada and Cy, that score does not fit the best of 3",
        ),
        ("[2, 1]", "[1, 0]", "one side wins 2"),
        ("[2, 1]", "[2, 1, 0]", "line 12: write a score as two numbers"),
        ("[2, 1]", "\"2-1\"", "line 12: write a score as two numbers"),
        (
            "\"Zoé\", \"Dee\"]",
            "\"Zoé\", \"Ada\"]",
            "line 13: in the result of Zoé and Ada, Ada has two pairings in round 1",
        ),
        (
            "round = 1, sides = [\"Z",
            "round = 3, sides = [\"Z",
            "line 13: in the result of Zoé and Dee, this stage has no round 3",
        ),
        (
            "round = 1, sides = [\"Z",
            "sides = [\"Z",
            "line 13: in the result of Zoé and Dee, a `round` is a number",
        ),
        ("best_of = 3", "best_of = 4", "line 9: a duel is the best of an odd number"),
        ("best_of", "bestof", "line 9: this is no plan in TOML: unknown field `bestof`"),
        (
            "\"swiss\"",
            "\"swis\"",
            "line 7: I cannot use this value: swis (league, swiss, knockout, double)",
        ),
        ("\"swiss\"", "“swiss”", "line 7: a word processor has curled these quotes"),
        ("\"swiss\"", "\"league\"", "line 8: only a Swiss tournament takes a number of rounds"),
        ("\"Cy\", \"Dee\"]\n\n", "\"Cy\", \"Dee\", \"ada\"]\n\n", "line 4: ada is listed twice"),
        ("15m+0", "15", "line 3: I cannot use this value: 15"),
        (
            "advance = 2",
            "groups = [[\"Ada\", \"Cy\"], [\"Zoé\"]]",
            "line 10: Dee is in none of the groups",
        ),
        (
            "advance = 2",
            "groups = [[\"Ada\", \"Dee\"], [\"Zoé\", \"Cy\"]]",
            "they are in different groups",
        ),
        (
            "\"knockout\"",
            "\"knockout\"\nresults = [{ round = 1, sides = [\"Ada\", \"Cy\"], score = [1, 0] }]",
            "line 18: in the result of Ada and Cy, the stage before it is not finished",
        ),
    ] {
        let error = file::read(PLAN.replace(old, new).as_bytes()).unwrap_err();
        let words = plan_error(Language::En, &error).plain();
        assert!(words.contains(told), "{words}");
    }
    let error = file::read(&PLAN.chars().map(|it| it as u8).collect::<Vec<u8>>()).unwrap_err();
    assert!(plan_error(Language::En, &error).plain().starts_with("line 4: this is not UTF-8"));
}

#[test]
fn a_knockout_has_no_place_for_someone_who_is_out() {
    let text = r#"entrants = ["A", "B", "C", "D"]
        [[stage]]
        format = "knockout"
        results = [
          { round = 1, sides = ["A", "D"], score = [0, 1] },
          { round = 1, sides = ["B", "C"], score = [1, 0] },
          { round = 2, sides = ["A", "B"], score = [1, 0] },
        ]"#;
    let words = plan_error(Language::En, &file::read(text.as_bytes()).unwrap_err()).plain();
    assert!(
        words.starts_with("line 7: in the result of A and B, A has no place in round 2"),
        "{words}"
    );
    let ruled = read(&text.replace("[0, 1]", r#"[0, 1], advances = "A""#));
    assert_eq!(ruled.progress().unwrap().podium, [0, 1]);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let plan = read(
        r#"entrants = ["=1+1", "@Ada", "007", "Bo; -2, \"x\""]
        [[stage]]
        format = "league""#,
    );
    let progress = plan.progress().unwrap();
    for text in [export::standings_csv(&plan, &progress), export::results_csv(&plan, &progress)] {
        for cell in [r#","'=1+1","#, r#","'@Ada","#, r#","'007","#, r#","Bo; -2, ""x""","#] {
            assert!(text.contains(cell), "{cell} is not in {text}");
        }
    }
}

use serde_json::{Value, json};

use super::*;
use crate::game::ForfeitCause;

fn event(kind: &str, args: Value) -> Value {
    json!({"type": kind, "log": "translated", "args": args})
}

fn lays(player: u32, design: u32, [x, y, ori]: [i32; 3]) -> Value {
    let name = ["", "Ada", "Bo </script>"][player as usize];
    // The site writes some numbers as text.
    let args = json!({
        "player_id": player.to_string(), "player_name": name, "type": design.to_string(),
        "x": x, "y": y.to_string(), "ori": ori,
    });
    event("playTile", args)
}

fn places(pos: u32, piece: &str) -> Value {
    event("playPartisan", json!({"pos": pos, "ptype": piece}))
}

fn scores(player: u32, total: u32) -> Value {
    event("winPoints", json!({"player_id": player, "score": total}))
}

/// Ada closes the first city, a tile is discarded, Bo takes a road, and Ada draws a monastery.
fn events() -> Vec<Value> {
    vec![
        lays(1, 11, [0, -1, 3]),
        places(1, "normal"),
        scores(1, 4),
        event("pickTile", Value::Null),
        event("cantPlay", json!({"tile_id": "68"})),
        lays(2, 16, [1, 0, 2]),
        places(1, "normal"),
        event("gameStateChange", json!({"id": 2, "args": {"tile_type": "20"}})),
    ]
}

fn packets(events: &[Value]) -> Value {
    events.chunks(3).map(|events| json!({"channel": "/table/t1", "data": events})).collect()
}

fn log(events: &[Value]) -> String {
    json!({"status": 1, "data": {"valid": 1, "data": packets(events)}}).to_string()
}

fn page(variable: &str) -> String {
    let log = log(&events());
    format!("<html><script>var g_gamelogs = {{}};\n{variable} = {log};\nrun();</script></html>")
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    read(file.as_ref()).unwrap_err().to_string()
}

#[test]
fn every_envelope_and_every_way_to_save_it_gives_the_same_record() {
    let expected = json!({
        "format": 1, "players": ["Ada", "Bo </script>"], "rules": "modern", "expansions": [],
        "deck": ["E", "C", "U", "B"],
        "moves": [
            {"tile": "E", "x": 0, "y": -1, "rotation": 180, "follower": "city:S"},
            {"tile": "U", "x": 1, "y": 0, "rotation": 90, "follower": "road:E"},
        ],
    });
    let players = json!([{"id": "2", "name": "Bo"}, {"id": "1", "name": "Ada"}]);
    let archive = json!({"data": {"logs": packets(&events()), "players": players}});
    let Value::Array(mut list) = packets(&events()) else { unreachable!() };
    (1..).zip(&mut list).for_each(|(id, packet)| packet["packet_id"] = json!(id));
    // Keys sort as text, which is not the packets' order.
    let numbered: serde_json::Map<_, _> =
        (9..).map(|key| format!("{key}")).zip(list.clone()).collect();
    let texts = [
        json!([list[0], list[1], list[1], list[2]]).to_string(),
        json!([list[0], {"packet_id": 9}, list[1], list[2]]).to_string(),
        json!(numbered).to_string(),
        log(&events()),
        format!("{archive:#}").replace('\n', "\r\n"),
        packets(&events()).to_string().replace(r#""ori":3"#, r#""ori":3.0"#),
        page("g_gamelogs"),
        page("globalThis.g_gamelogs"),
        expected.to_string(),
    ];
    for text in texts {
        let marked = format!("\u{feff}{text}");
        let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &wide] {
            assert_eq!(json!(read(bytes).unwrap()), expected, "{text}");
        }
    }
}

#[test]
fn a_log_that_ends_before_a_follower_is_chosen_leaves_that_tile_in_hand() {
    let mut events = events();
    events.extend([lays(1, 20, [0, 1, 1]), event("gameStateChange", json!({"id": "3"}))]);
    let game = read(log(&events).as_bytes()).unwrap().replay().unwrap();
    assert_eq!((game.turns().len(), game.hand().map(|it| it.id())), (2, Some("B")));
}

#[test]
fn a_concession_is_a_resignation() {
    let mut events = events();
    events.push(event("playerConcedeGame", json!({"player_name": "Ada"})));
    let [forfeit] = read(log(&events).as_bytes()).unwrap().forfeits[..] else { panic!() };
    assert_eq!(
        (forfeit.seat.index(), forfeit.after, forfeit.cause),
        (0, 2, ForfeitCause::Resigned)
    );
}

#[test]
fn an_expulsion_is_a_forfeit_on_time() {
    let skipped = event("skipTurnOfPlayer", json!({"player_id": "1", "player_name": "Ada"}));
    let neutralized = event("gameResultNeutralized", json!({"player_id": "1"}));
    for ending in [[skipped.clone(), neutralized.clone()], [neutralized, skipped]] {
        let record = read(log(&[events(), ending.into()].concat()).as_bytes()).unwrap();
        assert_eq!(json!(record.forfeits), json!([{"seat": 0, "after": 2, "cause": "time"}]));
    }
}

#[test]
fn json_that_is_no_record_and_a_record_that_is_too_large_each_get_their_own_sentence() {
    for other in
        [r#"{"appVersion": "5.9", "setup": {}, "replay": []}"#, r#"{"players": [{}]}"#, "[1]"]
    {
        let refusal = refusal(other);
        assert!(
            refusal.contains("holds no game") && refusal.contains("Board Game Arena"),
            "{refusal}"
        );
    }
    let record = json!(read(log(&events()).as_bytes()).unwrap()).to_string();
    assert!(refusal([record, " ".repeat(Record::MAX_BYTES)].concat()).contains("1 MiB"));
}

#[test]
fn a_log_that_cannot_be_trusted_is_refused_with_its_cause() {
    for (index, wrong, cause) in [
        (2, scores(1, 2), "gives \"Ada\" 2 points, but its moves score 4"),
        (5, lays(2, 25, [1, 0, 2]), "an expansion (tile type 25)"),
        (6, places(1, "big"), "an expansion (the piece \"big\")"),
        (6, places(2, "normal"), "\"pos\" is missing or wrong near move 3"),
        (5, lays(2, 16, [1, 0, 5]), "\"ori\" is missing or wrong near move 2"),
        (5, lays(2, 16, [1, 0, 1]), "move 2:"),
        (5, lays(2, 16, [i32::MAX, 0, 2]), "\"x\" is missing or wrong"),
        (7, lays(2, 20, [0, 1, 1]), "move 3 is out of turn"),
    ] {
        let mut events = events();
        events[index] = wrong;
        let refusal = refusal(log(&events));
        assert!(refusal.contains(cause), "{cause:?} is not in: {refusal}");
    }
}

#[test]
fn a_file_with_no_whole_game_is_refused_with_its_cause() {
    let other_game = log(&[event("playDisc", json!({"x": 1}))]);
    let denied = r#"{"status": "0", "error": "You must be logged in"}"#;
    for empty in ["", "<html>Sign in</html>", "[]", &other_game, denied] {
        assert!(refusal(empty).contains("holds no game"), "{empty}");
    }
    for whole in [log(&events()), page("g_gamelogs")] {
        let (start, end) = (whole.find("\"data\"").unwrap(), whole.find("status").unwrap());
        for length in start..end {
            assert!(refusal(&whole[..length]).contains("cut short"), "{}", &whole[..length]);
        }
    }
    assert!(refusal(vec![b' '; MAX_BYTES + 1]).contains("at most 8 MiB"));
    assert!(refusal("[".repeat(MAX_BYTES)).contains("cut short"));
    assert!(matches!(read(b"\x89PNG\r\n"), Err(ImportError::NotText(_))));
}

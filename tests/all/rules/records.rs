//! Records as people save them, and wrong ones.

use bastide::game::{
    Cell, Edge, Follower, Game, IllegalMove, Kind, Move, Piece, Placement, Record, Rotation, Rules,
    Side, Tile,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{SeedableRng, rngs::StdRng};

use super::corner_cases::record;

const CLEAN: &str = r#"{"format": 1, "players": ["Zoë", "B"], "rules": "old", "expansions": ["inns"],
 "deck": ["E", "B"], "moves": [{"tile": "E", "x": 0, "y": -1, "rotation": 180, "follower": "city:S", "piece": "big"}]}"#;

fn replay(bytes: &[u8]) -> Result<Game, String> {
    Record::from_bytes(bytes).and_then(|record| record.replay()).map_err(|error| error.to_string())
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{CLEAN}");
    let variants: [Vec<u8>; 9] = [
        marked.clone().into(),
        CLEAN.replace('\n', "\r\n").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        CLEAN.to_uppercase().into(),
        CLEAN.to_lowercase().into(),
        CLEAN.replace("180", "180.0").into(),
        CLEAN.replace("{", r#"{"note": {"by": [null]}, "#).into(),
        CLEAN.parse::<serde_json::Value>().unwrap().to_string().into(),
    ];
    let expected = replay(CLEAN.as_bytes()).unwrap();
    assert_eq!(expected.state().scores(), [2, 0]);
    for variant in variants {
        assert_eq!(replay(&variant).as_ref(), Ok(&expected));
    }
    let unmarked: Vec<u8> = utf16(CLEAN, u16::to_le_bytes);
    assert!(replay(&unmarked).unwrap_err().contains("save it again as UTF-8"));
}

#[test]
fn a_wrong_record_is_refused_with_its_cause() {
    for (from, to, cause) in [
        (r#""format": 1"#, r#""format": 3"#, "format 3"),
        (r#""Zoë", "#, "", "2 to 6 players, not 1"),
        ("old", "older", r#"unknown rules "older": use classic, old, modern"#),
        ("inns", "dragons", r#"unknown expansion "dragons""#),
        (r#""B"], "m"#, r#""Z"], "m"#, r#"tile 2 of the deck: unknown tile "Z""#),
        (r#""B"], "m"#, r#""C", "C"], "m"#, "tile 3 of the deck: the box holds no more"),
        (r#"["E", "B"]"#, r#"["traders-a"]"#, "move 1: tile 1 of the deck: tile traders-a belongs"),
        (r#"["E", "B"]"#, r#"["B"]"#, "move 1: the move lays E, but the tile drawn is B"),
        (r#"["E", "B"]"#, "[]", "move 1: there is no tile left"),
        ("180", "45", "move 1: rotation 45"),
        (r#"0, "y": -1"#, r#"1, "y": 0"#, "W side has a field where its neighbour has a road"),
        ("-1", "-5", "move 1: the tile must touch"),
        ("-1", "-99999", r#"move 1: "y": invalid value"#),
        (r#"["inns"]"#, r#""inns""#, r#""expansions": invalid type: string "inns""#),
        (r#""x": 0, "#, "", "move 1: missing field `x`"),
        ("city:S", "city:N", r#"move 1: the tile has no "city:N""#),
        (r#""follower": "city:S", "#, "", "move 1: a piece needs"),
        ("big", "pig", r#"move 1: the piece "pig" is not in this game"#),
    ] {
        let error = replay(CLEAN.replace(from, to).as_bytes()).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    assert!(replay(&vec![b' '; Record::MAX_BYTES + 1]).unwrap_err().contains("1 MiB"));
    assert!(replay(&vec![b'['; 500_000]).unwrap_err().contains("recursion limit"));
    assert!(replay(b"{\"Zo\xeb\": 1}").unwrap_err().contains("UTF-8"));
    let early_land = record("classic river", &["B 1 0 0"]).replay().unwrap_err().to_string();
    assert!(early_land.contains("move 1: tile 1 of the deck: the river's ten"), "{early_land}");
}

#[test]
fn moves_that_look_the_same_are_stored_the_same() {
    let [upright, turned] = [Rotation::R0, Rotation::R180].map(|rotation| {
        let mut game = record("classic", &["H"]).replay().unwrap();
        let position = game.hand().unwrap().position(rotation, Kind::City, Edge::Side(Side::N));
        let follower = position.map(|position| Follower { position, piece: Piece::Follower });
        game.play(Move { placement: Placement { cell: Cell::new(0, -1), rotation }, follower })
            .unwrap();
        game
    });
    assert_eq!(upright, turned);
    let written = &turned.record(vec!["A".into(), "B".into()]).moves[0];
    assert_eq!((written.rotation, written.follower.as_deref()), (0, Some("city:N")));
}

#[test]
fn the_colours_the_end_and_the_forfeits_are_read_checked_and_written() {
    let keys = r#""colours": ["pink", "red"], "ended": "2026-02-28T20:15:00+01:00",
        "forfeits": [{"seat": 0, "after": 1, "cause": "time"}], "rules""#;
    let whole = CLEAN.replace(r#""rules""#, keys);
    let record = Record::from_bytes(whole.as_bytes()).unwrap();
    assert_eq!(serde_json::to_value(&record).unwrap(), whole.parse::<serde_json::Value>().unwrap());
    let shouted = Record::from_bytes(whole.to_uppercase().as_bytes()).unwrap();
    assert_eq!((shouted.colours, shouted.forfeits), (record.colours, record.forfeits));
    for (from, to, cause) in [
        (r#""pink", "#, "", r#""colours" has 1 for 2 players"#),
        ("pink", "red", r#""colours" has red twice"#),
        ("pink", "mauve", r#"unknown colour "mauve": use red, blue"#),
        ("02-28", "02-30", "not an RFC 3339 time"),
        ("+01:00", "", "not an RFC 3339 time"),
        (r#""seat": 0"#, r#""seat": 2"#, "seat 2, but the 2 seats count from 0"),
        (r#""after": 1"#, r#""after": 2"#, "after move 2, but the record has only 1"),
        (r#""time"}"#, r#""time"}, {"seat": 0, "after": 0, "cause": "left"}"#, "seat 0 twice"),
        ("time", "tired", r#"unknown cause "tired": use resigned, time, left"#),
    ] {
        let error = replay(whole.replace(from, to).as_bytes()).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_move_after_the_last_tile_is_refused() {
    let mut game = Game::shuffled(Rules::default(), 2, &mut StdRng::seed_from_u64(0)).unwrap();
    while let Some(tile) = game.hand() {
        let placement = game.state().placements(tile).next().unwrap();
        let follower = game.state().followers(tile, placement).next();
        game.play(Move { placement, follower }).unwrap();
    }
    let (ended, last) = (game.clone(), game.turns().last().unwrap().play);
    assert_eq!(game.play(last).err(), Some(IllegalMove::NoTile));
    assert_eq!(game, ended);

    let mut record = game.record(vec!["A".into(), "B".into()]);
    record.moves.push(record.moves[0].clone());
    let error = record.replay().unwrap_err().to_string();
    assert_eq!(error, format!("move {}: there is no tile left to play", record.moves.len()));
}

#[test]
fn the_game_ends_when_the_last_tile_fits_nowhere() {
    let last = Tile::from_id("C").unwrap();
    let dealt = Game::shuffled(Rules::default(), 2, &mut StdRng::seed_from_u64(0)).unwrap();
    let mut record = dealt.record_with_deck(vec!["A".into(), "B".into()]);
    record.deck.sort_by_key(|id| id == last.id());
    let mut game = record.replay().unwrap();
    while let Some(tile) = game.hand() {
        let moves = game.state().placements(tile).map(|it| Move { placement: it, follower: None });
        let room_left_for_last = |&chosen: &Move| {
            let mut state = *game.state();
            state.play(tile, chosen, |_| {}).unwrap();
            state.placements(last).count()
        };
        game.play(moves.min_by_key(room_left_for_last).unwrap()).unwrap();
    }
    assert_eq!(game.turns().last().unwrap().discarded.last(), Some(&last));
    assert!(game.is_finished());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_record_is_refused_or_plays_as_written(at in 0..CLEAN.len(), junk in "[ -~]{0,3}") {
        let mut bytes = CLEAN.as_bytes().to_vec();
        bytes.splice(at..=at, junk.bytes());
        match replay(&bytes) {
            Ok(game) => prop_assert_eq!(game.turns().len(), 1),
            Err(cause) => prop_assert!(!cause.is_empty()),
        }
    }
}

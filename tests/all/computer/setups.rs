//! Records that begin in a position.

use bastide::computer::Level;
use bastide::game::{Game, Record, RecordedSetup, Setup};
use rand::seq::SliceRandom;
use rand::{SeedableRng, rngs::StdRng};
use serde_json::json;

use super::played;
use crate::rules::command::{assert_refused, run};

/// The rest of a game, from its position after so many moves.
fn cut(whole: &Game, made: usize, rng: &mut StdRng) -> Record {
    let (before, mut record) = (
        whole.rewound(made),
        whole.record_with_deck(vec![String::new(); whole.state().scores().len()]),
    );
    let mut setup = Setup::of(before.state()).unwrap();
    setup.tiles.shuffle(rng);
    record.moves.drain(..made);
    record.deck.drain(..record.deck.len() - before.state().tiles_left());
    Record { format: 2, setup: Some(RecordedSetup::new(&setup)), ..record }
}

#[test]
fn a_game_that_is_cut_at_any_move_plays_on_to_the_same_scores() {
    for seed in 0..24 {
        let level = [Level::Random, Level::Greedy, Level::Normal][seed as usize % 3];
        let (whole, rng) = (
            played(&vec![level; 2 + seed as usize % 4], seed, 0),
            &mut StdRng::seed_from_u64(seed),
        );
        for made in 0..=whole.turns().len() {
            let written = json!(cut(&whole, made, rng)).to_string();
            let rest = Record::from_bytes(written.as_bytes())
                .and_then(|it| it.replay())
                .unwrap_or_else(|it| panic!("{it}: {written}"));
            assert_eq!(
                *rest.state().final_scores(),
                *whole.state().final_scores(),
                "seed {seed}, move {made}"
            );
            assert!(rest.is_finished());
        }
    }
}

#[test]
fn an_impossible_setup_is_refused_with_its_cause() {
    let tile = |tile: &str, x: i32, y: i32, rotation: u16| json!({"tile": tile, "x": x, "y": y, "rotation": rotation});
    let knight =
        json!({"tile": "E", "x": 0, "y": -1, "rotation": 180, "follower": "city:S", "seat": 0});
    let first = tile("D", 0, 0, 0);
    for (tiles, cause) in [
        (json!([tile("U", 0, 0, 0)]), "the first tile"),
        (json!([first, tile("U", 1, 0, 0)]), "does not match"),
        (json!([first, tile("U", 3, 0, 0)]), "not joined"),
        (json!([first, tile("U", 0, 0, 0)]), "two tiles"),
        (json!([first, tile("C", 0, -1, 0), tile("C", 0, -2, 0)]), "1 of tile C"),
        (json!([first, knight]), "finished city"),
    ] {
        let record = json!({"format": 2, "players": ["a", "b"], "deck": [], "moves": [], "setup": {"scores": [0, 0], "tiles": tiles}});
        assert_refused(&run(["replay", "-"], &record), cause);
    }
}

//! The Abbot, The Princess & the Dragon, and King & Robber: rare cases, on tiny boards.

use bastide::game::{
    Action, Expansion, Game, IllegalMove, Mark, Move, Play, Reason, Record, Rotation, Rules, Side,
    State, Tile, TileAction,
};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

/// A two-player game from moves such as `("E 0 -1 180", json!({"recall": true}))`; a lone id is only drawn.
pub fn game(expansion: &str, moves: &[(&str, Value)]) -> Result<Game, String> {
    let (mut deck, mut played) = (Vec::new(), Vec::new());
    for (words, keys) in moves {
        let (words, mut keys): (Vec<&str>, _) = (words.split(' ').collect(), keys.clone());
        deck.push(words[0]);
        if words.len() > 1 {
            keys["tile"] = words[0].into();
            for (key, number) in ["x", "y", "rotation"].into_iter().zip(&words[1..]) {
                keys[key] = number.parse().unwrap();
            }
            played.push(keys);
        }
    }
    let record = json!({"format": 1, "players": ["A", "B"], "expansions": [expansion], "deck": deck, "moves": played});
    let record = Record::from_bytes(record.to_string().as_bytes());
    record.and_then(|record| record.replay()).map_err(|error| error.to_string())
}

#[test]
fn a_wrong_move_is_refused_with_its_cause() {
    let thief = ("U 1 0 90", json!({"follower": "road:E"}));
    let volcano = ("dragon-a 0 1 0", json!({}));
    let at_thief = json!({"x": 1, "y": 0, "follower": "road:W"});
    for (last, keys, cause) in [
        ("dragon-l -1 0 0", json!({}), "the dragon must walk on after the 0 steps"),
        ("dragon-l -1 0 0", json!({"dragon": ["N"]}), "must walk on after the 1 steps"),
        ("dragon-l -1 0 0", json!({"dragon": ["E"]}), "cannot step E: there is no tile"),
        ("dragon-l -1 0 0", json!({"dragon": ["N", "S"]}), "it has stood there"),
        ("dragon-l -1 0 0", json!({"dragon": ["N", "W", "E"]}), "has no step to take"),
        ("dragon-l -1 0 0", json!({"dragon": ["up"]}), "unknown step of the dragon"),
        ("dragon-l -1 0 0", json!({"fairy": at_thief, "dragon": ["N", "E"]}), "the fairy is there"),
        ("dragon-e -1 0 0", json!({"follower": "field:NNW"}), "nor on a volcano"),
        ("U -1 0 90", json!({"fairy": at_thief, "recall": true}), "at most one of"),
        ("U -1 0 90", json!({"princess": at_thief}), "no princess"),
        ("U -1 0 90", json!({"recall": true}), "\"abbot\" is not in this game"),
        ("U -1 0 90", json!({"portal": {"x": 0, "y": 0}, "follower": "city:N"}), "no portal"),
        (
            "dragon-s -1 0 0",
            json!({"portal": {"x": -1, "y": 0}, "follower": "road:S"}),
            "laid before",
        ),
        ("dragon-s -1 0 0", json!({"portal": {"x": 0, "y": 0}}), "needs a \"follower\""),
    ] {
        let error = game("dragon", &[thief.clone(), volcano.clone(), (last, keys)]).unwrap_err();
        assert!(error.starts_with("move 3: ") && error.contains(cause), "{error}");
    }
    let early = game("dragon", &[("dragon-l", json!({}))]).unwrap_err();
    assert!(early.contains("before a volcano"), "{early}");
    let twice = game("abbot", &[("I", json!({})), ("I", json!({}))]).unwrap_err();
    assert!(twice.contains("one copy is I-garden"), "{twice}");
}

#[test]
fn forced_steps_are_taken_and_the_others_go_round_the_table() {
    let moves = [
        ("U 1 0 90", json!({"follower": "road:E"})),
        ("dragon-a 0 1 0", json!({})),
        ("dragon-l", json!({})),
    ];
    let mut game = game("dragon", &moves).unwrap();
    let placement = game
        .state()
        .placements(game.hand().unwrap())
        .find(|it| it.cell.x == -1 && it.cell.y == 0)
        .unwrap();
    let chosen = Move { placement, follower: None };
    assert_eq!(game.play(chosen).unwrap().dragon, [Side::N]);
    let state = game.state();
    assert_eq!(
        (state.to_move().index(), state.decider().index(), state.walk().unwrap().steps_left()),
        (0, 1, 5)
    );
    let steps: Vec<_> = state.steps().iter().map(|it| (it.side, it.eats.len())).collect();
    assert_eq!(steps, [(Side::E, 1), (Side::W, 0)]);
    assert_eq!(game.play(chosen).err(), Some(IllegalMove::DragonIsWalking));
    game.play(Action::Dragon(Side::E)).unwrap();
    assert!(game.state().standing().is_empty() && game.turn_under_way().is_none());
    assert_eq!(game.play(Action::Dragon(Side::N)).err(), Some(IllegalMove::DragonIsNotWalking));
}

#[test]
fn a_volcano_that_is_discarded_keeps_the_dragons_out_of_the_draw() {
    let drawn = ["dragon-a", "dragon-l", "U", "dragon-e"].map(|id| (id, json!({})));
    let game = game("dragon", &[&[("K 0 1 270", json!({}))], &drawn[..]].concat()).unwrap();
    assert_eq!(game.turns()[0].discarded, [Tile::from_id("dragon-a").unwrap()]);
    let deck = game.record_with_deck(vec![String::new(); 2]).deck;
    assert_eq!(deck, ["K", "dragon-a", "U", "dragon-e", "dragon-l"]);
}

#[test]
fn the_dragon_tiles_join_the_draw_anywhere_after_the_first_volcano() {
    let state = State::new(Rules::default().with(Expansion::Dragon), 2).unwrap();
    let (mut rng, mut straight_after) = (StdRng::seed_from_u64(0), 0);
    for _ in 0..500 {
        let deck = state.shuffled_deck(&mut rng);
        let first = |mark| deck.iter().position(|tile| tile.mark() == Some(mark)).unwrap();
        assert!(first(Mark::Volcano) < first(Mark::Dragon));
        straight_after += usize::from(first(Mark::Dragon) == first(Mark::Volcano) + 1);
    }
    // Twelve of the ninety or so tiles left.
    assert!((45..95).contains(&straight_after), "{straight_after}");
}

#[test]
fn the_fairys_point_is_paid_for_a_last_turn_that_has_only_discards() {
    let rules = Rules::default().with(Expansion::Dragon);
    let last = Tile::from_id("C").unwrap();
    let dealt = Game::shuffled(rules, 2, &mut StdRng::seed_from_u64(0)).unwrap();
    let mut record = dealt.record_with_deck(vec![String::new(); 2]);
    record.deck.sort_by_key(|id| id == last.id());
    let mut game = record.replay().unwrap();
    while let Some(tile) = game.hand() {
        let room_for_last = |&placement: &_| {
            let mut state = *game.state();
            state.play(tile, Move { placement, follower: None }, |_| ()).unwrap();
            state.placements(last).count()
        };
        let placement = game.state().placements(tile).min_by_key(room_for_last).unwrap();
        // Only the seat that would draw the last tile takes part, and calls the fairy when it can.
        let (state, takes_part) = (game.state(), game.state().tiles_left() % 2 == 1);
        let tile_action = state
            .tile_actions(tile, placement)
            .filter(|it| matches!(it, TileAction::Place(_) | TileAction::Fairy(_)))
            .last();
        game.play(Action::Tile(Play {
            placement,
            tile_action: tile_action.filter(|_| takes_part),
        }))
        .unwrap();
        while game.turn_under_way().is_some() {
            let step = game.actions().next().unwrap();
            game.play(step).unwrap();
        }
    }
    assert_eq!(game.turns().last().unwrap().discarded, [last]);
    let mut awards = Vec::new();
    game.state().final_awards(|award| awards.push((award.reason, award.to)));
    assert!(awards.contains(&(Reason::FairyTurn, game.state().to_move().into())));
}

#[test]
fn the_two_inner_fields_of_the_crossing_cities_have_names_of_their_own() {
    let tile = Tile::from_id("king-e").unwrap();
    for rotation in Rotation::ALL {
        let names: Vec<_> = tile
            .positions()
            .skip(2)
            .map(|it| tile.position_name(rotation, it.0).unwrap())
            .collect();
        assert_eq!(names, ["field:C", "field:C2"]);
        assert_eq!(tile.position_named(rotation, "Field: c2").map(|it| it.index()), Some(3));
    }
}

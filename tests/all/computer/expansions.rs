//! The abbot, the dragon, the fairy, the princess, portals and titles in the computers' hands.

use std::collections::HashSet;
use std::mem::discriminant;

use bastide::computer::{self, Level, Why};
use bastide::game::{
    Action, Cell, Expansion, Game, Move, Placement, Play, Rotation, Rules, Side, TileAction, Title,
};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::json;

use super::{decide, lead};
use crate::rules::expansions::game;

/// The second seat may send the dragon east, onto the first seat's long road, or west.
fn dragon_at_a_fork() -> Game {
    let moves = [
        ("U 1 0 90", json!({"follower": "road:E"})),
        ("U 2 0 90", json!({})),
        ("U 3 0 90", json!({})),
        ("U 4 0 90", json!({})),
        ("U 5 0 90", json!({})),
        ("dragon-a 0 1 0", json!({})),
        ("dragon-l", json!({})),
    ];
    let mut game = game("dragon", &moves).unwrap();
    let placement = Placement { cell: Cell::new(-1, 0), rotation: Rotation::R0 };
    game.play(Move { placement, follower: None }).unwrap();
    game
}

fn why(game: &Game, action: Action) -> Why {
    computer::explain(game.state(), game.hand(), action)
}

#[test]
fn the_dragon_is_sent_to_eat_a_rival_and_a_review_names_the_step_that_spared_him() {
    let mut game = dragon_at_a_fork();
    let eat = Action::Dragon(Side::E);
    for level in [Level::Greedy, Level::Normal, Level::Hard] {
        assert_eq!(decide(&game, level, 100, 0), eat, "{level:?}");
    }
    assert_eq!(why(&game, eat), Why::Eats { own: false });

    game.play(Action::Dragon(Side::W)).unwrap();
    let mistake = super::advice::review(&game).turns[6].missteps[0];
    assert_eq!((mistake.seat.index(), mistake.action, mistake.best), (1, 2, eat));
}

#[test]
fn the_princess_takes_the_knight_out_of_a_rivals_large_city() {
    let moves = [
        ("G 0 -1 90", json!({"follower": "city:S"})),
        ("F 0 -2 90", json!({})),
        ("F 0 -3 90", json!({})),
        ("dragon-ab", json!({})),
    ];
    let game = game("dragon", &moves).unwrap();
    // The other levels overlook a spot now and then, on purpose.
    for level in [Level::Greedy, Level::Hard] {
        assert_eq!(
            why(&game, decide(&game, level, 100, 0)),
            Why::Banishes { own: false },
            "{level:?}"
        );
    }
}

#[test]
fn a_reason_names_the_recall_the_princess_the_fairy_and_the_king() {
    let reasons = |game: Game, wanted: fn(Option<TileAction>) -> bool| -> Vec<Why> {
        let chosen = game.actions().filter(
            |it| matches!(it, Action::Tile(Play { tile_action, .. }) if wanted(*tile_action)),
        );
        chosen.map(|action| why(&game, action)).collect()
    };
    let abbot = ("B 0 1 0", json!({"follower": "monastery", "piece": "abbot"}));
    let abbot = game("abbot", &[abbot, ("U 1 0 90", json!({})), ("U", json!({}))]).unwrap();
    assert!(
        reasons(abbot, |it| it == Some(TileAction::Recall)).contains(&Why::Recalls { points: 4 })
    );

    let knight = ("G 0 -1 90", json!({"follower": "city:S"}));
    let princess = game("dragon", &[knight.clone(), ("dragon-z", json!({}))]).unwrap();
    assert_eq!(
        reasons(princess, |it| matches!(it, Some(TileAction::Princess(_)))),
        [Why::Banishes { own: false }; 3]
    );
    let fairy = game("dragon", &[knight, ("B 0 1 0", json!({})), ("U", json!({}))]).unwrap();
    assert!(reasons(fairy, |it| matches!(it, Some(TileAction::Fairy(_)))).contains(&Why::Fairy));
    let king = game("king", &[("E", json!({}))]).unwrap();
    assert!(reasons(king, |it| it.is_none()).contains(&Why::Takes(Title::King)));
}

fn played_by(levels: [Level; 2], seed: u64) -> Game {
    let added = [Expansion::Abbot, Expansion::Dragon, Expansion::King];
    let rules = added.into_iter().fold(Rules::default(), Rules::with);
    let mut game = Game::shuffled(rules, 2, &mut StdRng::seed_from_u64(seed)).unwrap();
    while game.decision().is_some() {
        let level = levels[game.state().decider().index()];
        game.play(decide(&game, level, 100, seed + game.turns().len() as u64)).unwrap();
    }
    game
}

#[test]
fn every_level_uses_every_tile_action() {
    for &level in Level::ALL {
        let mut tile_actions = HashSet::new();
        let uses_all = (0..40).any(|seed| {
            let game = played_by([level; 2], seed);
            tile_actions.extend(
                game.turns()
                    .iter()
                    .filter_map(|turn| turn.play.tile_action.as_ref().map(discriminant)),
            );
            tile_actions.len() == 5
        });
        assert!(uses_all, "{level:?}");
    }
}

#[test]
fn hard_beats_greedy_with_all_three() {
    assert!(lead(&played_by([Level::Hard, Level::Greedy], 0)) > 0);
}

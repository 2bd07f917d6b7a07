//! The abbot, the dragon, the fairy, the princess, portals and titles in the computers' hands.

use std::collections::HashSet;
use std::mem::discriminant;

use bastide::computer::{self, Budget, Level, Why};
use bastide::game::{
    Action, Cell, Deed, Expansion, Game, Move, Placement, Play, Rotation, Rules, Side, Title,
};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::json;

use super::decide;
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
    game.act(Move { placement, follower: None }.into()).unwrap();
    game
}

fn why(game: &Game, action: Action) -> Why {
    computer::explain_action(game.state(), game.hand(), action)
}

#[test]
fn the_dragon_is_sent_to_eat_a_rival_and_a_review_names_the_step_that_spared_him() {
    let mut game = dragon_at_a_fork();
    let eat = Action::Dragon(Side::E);
    for level in [Level::Greedy, Level::Normal, Level::Hard] {
        assert_eq!(decide(&game, level, 100, 0), eat, "{level:?}");
    }
    assert_eq!(why(&game, eat), Why::Eats { own: false });

    game.act(Action::Dragon(Side::W)).unwrap();
    let review = computer::review(&game, Budget::Effort(0), &mut StdRng::seed_from_u64(0));
    let mistake = review.mistakes.iter().find(|it| it.seat.index() == 1).unwrap();
    assert_eq!((mistake.turn, mistake.instead), (6, Some((2, eat))));
}

#[test]
fn a_reason_names_the_recall_the_princess_the_fairy_and_the_king() {
    let reasons = |game: Game, wanted: fn(Option<Deed>) -> bool| -> Vec<Why> {
        let chosen = game
            .actions()
            .filter(|it| matches!(it, Action::Tile(Play { deed, .. }) if wanted(*deed)));
        chosen.map(|action| why(&game, action)).collect()
    };
    let abbot = ("B 0 1 0", json!({"follower": "monastery", "piece": "abbot"}));
    let abbot = game("abbot", &[abbot, ("U 1 0 90", json!({})), ("U", json!({}))]).unwrap();
    assert!(reasons(abbot, |it| it == Some(Deed::Recall)).contains(&Why::Recalls { points: 4 }));

    let knight = ("G 0 -1 90", json!({"follower": "city:S"}));
    let princess = game("dragon", &[knight.clone(), ("dragon-z", json!({}))]).unwrap();
    assert_eq!(
        reasons(princess, |it| matches!(it, Some(Deed::Princess(_)))),
        [Why::Banishes { own: false }; 3]
    );
    let fairy = game("dragon", &[knight, ("B 0 1 0", json!({})), ("U", json!({}))]).unwrap();
    assert!(reasons(fairy, |it| matches!(it, Some(Deed::Fairy(_)))).contains(&Why::Fairy));
    let king = game("king", &[("E", json!({}))]).unwrap();
    assert!(reasons(king, |it| it.is_none()).contains(&Why::Takes(Title::King)));
}

#[test]
fn every_level_uses_every_deed_and_hard_beats_greedy() {
    let rules = [Expansion::Abbot, Expansion::Dragon, Expansion::King]
        .into_iter()
        .fold(Rules::default(), Rules::with);
    for &level in Level::ALL {
        let (mut deeds, mut lead) = (HashSet::new(), 0);
        for seed in 0..20 {
            let mut game = Game::shuffled(rules, 2, &mut StdRng::seed_from_u64(seed)).unwrap();
            while game.decision().is_some() {
                let level = [level, Level::Greedy][game.state().decider().index()];
                game.act(decide(&game, level, 100, seed + game.turns().len() as u64)).unwrap();
            }
            let own = game.turns().iter().filter(|turn| turn.seat.index() == 0);
            deeds.extend(own.filter_map(|turn| turn.deed.as_ref().map(discriminant)));
            let scores = game.state().final_scores();
            lead += i32::from(scores[0]) - i32::from(scores[1]);
            if deeds.len() == 5 && seed > 0 {
                break;
            }
        }
        assert_eq!(deeds.len(), 5, "{level:?}");
        assert!(level != Level::Hard || lead > 0, "{lead}");
    }
}

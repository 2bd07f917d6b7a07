//! The reason for a move, and the review of a game.

use bastide::computer::study::{Depth, Report};
use bastide::computer::{self, Budget, Engine, Level, Why};
use bastide::game::Action;
use bastide::game::{Cell, Game, Kind, Move, Piece, Placement, Rotation};

use super::{lead, played};
use crate::rules::corner_cases::play;

fn why_last(options: &str, moves: &[&str]) -> Why {
    let game = play(options, moves);
    let last = game.turns().last().unwrap();
    computer::explain(game.rewound(moves.len() - 1).state(), last.tile, last.play)
}

pub fn review(game: &Game) -> Report {
    let depth = Depth { budget: Budget::Effort(100), seed: 0 };
    computer::review(game, &Engine::new(depth), drop).unwrap()
}

#[test]
fn a_move_is_explained_by_the_main_thing_it_does() {
    let (knight, thief) = ("F 0 -1 90 city:S", "U 1 0 90 road:E");
    let cases: &[(&[&str], Why)] = &[
        (&[knight, "B 0 1 0", "E 0 -2 180"], Why::Finishes { kind: Kind::City, points: 8 }),
        (&[knight], Why::Claims(Kind::City)),
        (&[knight, "B 0 1 0", "G 0 -2 90"], Why::Grows(Kind::City)),
        (&["B 0 1 0 monastery", "U 1 0 90", "B 1 1 0"], Why::Grows(Kind::Monastery)),
        (&["E 0 -1 180 field:NNW"], Why::Farms { cities: 1 }),
        (&["B 0 1 0"], Why::Quiet),
        // Finishing a rival's city is nothing to boast of.
        (&[knight, "E 0 -2 180"], Why::Quiet),
        // A second knight, one corner tile away from the first one's city; then that tile.
        (&[knight, "B 1 -1 0", "U -1 0 90", "E 1 -2 270 city:W"], Why::Joins(Kind::City)),
        (
            &[knight, "B 1 -1 0", "U -1 0 90", "E 1 -2 270 city:W", "U 1 0 90", "R 0 -2 90"],
            Why::Joins(Kind::City),
        ),
        // No tile has a city, a road and two fields with the road beside the city.
        (
            &[
                knight,
                "B 1 -1 0",
                "B -1 -1 0",
                "B -1 -2 0",
                "B -1 -3 0",
                "A 0 -3 180",
                "U 1 0 90",
                "V 1 -2 90",
            ],
            Why::Blocks(Kind::City),
        ),
        (&["traders-o 0 -1 90 city:S", "E 0 -2 180"], Why::Trades { goods: 1 }),
        (&[thief, "B 0 1 0", "U 2 0 90 road:E builder"], Why::Helper(Piece::Builder)),
        (&[thief, "B 0 1 0", "U 2 0 90 road:E builder", "B 0 2 0", "U 3 0 90"], Why::ExtraTurn),
    ];
    for (moves, why) in cases {
        let traders = moves.iter().any(|it| it.contains("builder") || it.contains("traders"));
        let options = if traders { "classic traders" } else { "classic" };
        assert_eq!(why_last(options, moves), *why, "{moves:?}");
    }
}

#[test]
fn an_illegal_move_has_no_reason() {
    let game = play("classic", &["U"]);
    let placement = Placement { cell: Cell::new(9, 9), rotation: Rotation::R0 };
    let chosen = Move { placement, follower: None };
    assert_eq!(computer::explain(game.state(), game.hand().unwrap(), chosen), Why::Quiet);
}

#[test]
fn a_review_runs_from_even_chances_to_the_result() {
    let game = played(&[Level::Random, Level::Normal, Level::Random], 3, 0);
    let Report { start, turns, turning_points } = review(&game);
    assert_eq!(turns.len(), game.turns().len());
    assert!(turns.iter().all(|it| (it.chances.iter().sum::<f32>() - 1.0).abs() < 1e-4));
    assert!(start.iter().all(|chance| (0.2..0.5).contains(chance)), "{start:?}");
    assert!(turns[49].chances[1] > 0.7, "{:?}", turns[49]);
    assert_eq!(turns.last().unwrap().chances, [0.0, 1.0, 0.0]);

    assert!(!turning_points.is_empty());
    for mistake in turning_points {
        assert_ne!(mistake.best, game.turns()[mistake.turn].play.into());
        game.rewound(mistake.turn).play(mistake.best).unwrap();
    }
}

#[test]
fn a_review_finds_the_move_that_threw_a_city_away() {
    // The first player draws the tile that ends a large city, and lays it elsewhere.
    let city = ["F 0 -1 90 city:S", "B 0 1 0 monastery", "F 0 -2 90", "B 0 2 0 monastery"];
    let game = play("classic", &[&city[..], &["E -1 -1 270 field:ENE"]].concat());
    let mistake = review(&game).turns[4].tile;
    assert!(matches!(mistake.best, Action::Tile(play) if play.placement.cell == Cell::new(0, -3)));
    assert!(mistake.loss > 2.0, "{mistake:?}");
}

#[test]
fn a_drawn_game_is_shared() {
    let mut games = (0..).map(|seed| played(&[Level::Random; 2], seed, 0));
    let drawn = games.find(|game| lead(game) == 0).unwrap();
    assert_eq!(review(&drawn).turns.last().unwrap().chances, [0.5, 0.5]);
}

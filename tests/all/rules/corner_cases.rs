//! Positions that other programs get wrong, on tiny boards.

use bastide::game::{
    Cell, Event, Game, Goods, IllegalMove, Kind, Piece, Reason, Record, RecordError, Seat, Tile,
};
use serde_json::json;

/// A two-player record from moves such as `E 0 -1 180 city:S big`; a lone id is only drawn.
pub fn record(options: &str, moves: &[&str]) -> Record {
    let words: Vec<Vec<&str>> = moves.iter().map(|it| it.split(' ').collect()).collect();
    let number = |word: &str| word.parse::<i32>().unwrap();
    let played = words.iter().filter(|words| words.len() > 1).map(|it| {
        json!({"tile": it[0], "x": number(it[1]), "y": number(it[2]), "rotation": number(it[3]),
               "follower": it.get(4), "piece": it.get(5)})
    });
    let options: Vec<&str> = options.split(' ').collect();
    let record = json!({
        "format": 1, "players": ["A", "B"], "rules": options[0], "expansions": options[1..],
        "deck": words.iter().map(|it| it[0]).collect::<Vec<_>>(), "moves": played.collect::<Vec<_>>(),
    });
    serde_json::from_value(record).unwrap()
}

pub fn play(options: &str, moves: &[&str]) -> Game {
    record(options, moves).replay().unwrap()
}

fn refusal(options: &str, moves: &[&str]) -> IllegalMove {
    match record(options, moves).replay().unwrap_err() {
        RecordError::Move { number, cause } if number == moves.len() => match *cause {
            RecordError::Illegal(why) => why,
            other => panic!("{other}"),
        },
        other => panic!("{other}"),
    }
}

fn seat(index: usize) -> Seat {
    Seat::try_from(index).unwrap()
}

fn last_scored(game: &Game) -> Vec<(Option<Kind>, u16)> {
    let events = game.turns().last().unwrap().events.iter();
    let mut scored: Vec<_> = events
        .filter_map(|event| match event {
            Event::Scored(award) => Some((award.reason.kind(), award.points)),
            _ => None,
        })
        .collect();
    scored.sort();
    scored
}

#[test]
fn a_ring_road_is_finished_by_its_fourth_tile_with_or_without_a_crossing() {
    for corner in ["V 0 1 270 road:E", "W 0 1 0 road:E"] {
        let moves = [corner, "V 1 1 0", "V 0 2 180", "V 1 2 90"];
        assert_eq!(play("classic", &moves[..3]).state().scores(), [0, 0]);
        let game = play("classic", &moves);
        assert_eq!(game.state().scores(), [4, 0]);
        assert_eq!(game.state().supply(seat(0), Piece::Follower), 7);
    }
}

#[test]
fn a_tile_that_closes_a_city_on_two_sides_counts_once_and_pays_once() {
    let game = play("classic", &["N 0 1 180 city:E", "N 1 1 270", "N 0 2 90", "I 1 2 0"]);
    assert_eq!(last_scored(&game), [(Some(Kind::City), 8)]);
}

#[test]
fn a_knight_alone_on_a_shield_tile_earns_two_at_the_end() {
    for laid in ["C", "F", "M", "O", "Q", "S"] {
        // `E` turns a city side south, and the knight joins it: one more tile, one more point.
        let rotation = if laid == "F" { 90 } else { 0 };
        let game = play("classic", &["E 0 1 180", &format!("{laid} 0 2 {rotation} city:N")]);
        assert_eq!(*game.state().final_scores(), [0, 3], "{laid}");
    }
    for laid in ["F 0 1 0 city:E", "M 0 1 180 city:S", "O 1 0 90 city:N", "Q 0 1 180 city:S"] {
        assert_eq!(*play("classic", &[laid]).state().final_scores(), [2, 0], "{laid}");
    }
    assert_eq!(*play("classic", &["S 1 0 90 city:N"]).state().final_scores(), [2, 0]);
}

#[test]
fn every_segment_of_every_tile_has_names_of_its_own() {
    for tile in Tile::all() {
        for (&rotation, (position, segment)) in
            tile.rotations().iter().flat_map(|r| tile.positions().map(move |p| (r, p)))
        {
            let name = tile.position_name(rotation, position).unwrap();
            assert_eq!(tile.position_named(rotation, &name), Some(position), "{tile:?}");
            for edge in segment.edges(rotation).filter(|_| name != "field:C2") {
                assert_eq!(tile.position(rotation, segment.kind, edge), Some(position), "{tile:?}");
            }
        }
    }
}

#[test]
fn a_hole_is_legal_and_its_tile_may_finish_a_city_a_road_and_a_monastery() {
    let mut moves = vec![
        "W 1 0 0",
        "B 1 -1 0 monastery",
        "V 2 0 0",
        "B 2 -1 0",
        "E 2 -2 0",
        "E 1 -2 0",
        "A 0 -2 0 road:S",
        "E -1 -2 0",
        "A -1 -1 270",
        "U -1 0 90",
    ];
    let game = play("classic", &moves);
    assert!(game.state().at(Cell::new(0, -1)).is_none());
    moves.push("J 0 -1 180 city:S");
    let scored = [(Some(Kind::Road), 3), (Some(Kind::City), 2), (Some(Kind::Monastery), 9)];
    assert_eq!(last_scored(&play("classic", &moves)), scored);
}

#[test]
fn a_tile_that_fits_nowhere_is_discarded_and_the_same_player_draws() {
    let game = play("classic", &["E 0 -1 180", "C", "B"]);
    assert_eq!(game.turns()[0].discarded, [Tile::from_id("C").unwrap()]);
    assert_eq!((game.state().to_move(), game.hand()), (seat(1), Tile::from_id("B")));
    assert_eq!(game.state().tiles_left(), 69);
}

#[test]
fn the_river_goes_on_from_its_end_and_never_doubles_back() {
    let river = "classic river";
    assert_eq!(refusal(river, &["river-straight 1 0 0"]), IllegalMove::AwayFromRiver);
    let bends = ["river-bend 0 1 90", "river-straight -1 1 90", "river-bend -2 1 180"];
    assert_eq!(refusal(river, &bends), IllegalMove::RiverDoublesBack);
    let game = play(river, &[bends[0], bends[1], "river-bend"]);
    let offered = game.state().placements(game.hand().unwrap());
    let offered: Vec<_> = offered.map(|it| (it.cell, it.rotation.degrees())).collect();
    assert_eq!(offered, [(Cell::new(-2, 1), 270)]);
}

#[test]
fn a_two_tile_city_pays_by_rule_set() {
    for (rules, points) in [("classic", 2), ("old", 2), ("modern", 4)] {
        assert_eq!(play(rules, &["E 0 -1 180 city:S"]).state().scores(), [points, 0]);
    }
}

#[test]
fn a_builder_earns_a_second_tile_but_never_a_third() {
    let moves = [
        "U 1 0 90 road:E",
        "B 0 1 0",
        "U 2 0 90 road:E builder",
        "B 0 2 0",
        "D 3 0 0 city:N",
        "U 4 0 90 field:SSW",
    ];
    assert_eq!(play("classic traders", &moves[..3]).state().to_move(), seat(1));
    assert_eq!(play("classic traders", &moves[..5]).state().to_move(), seat(0));
    let game = play("classic traders", &moves);
    assert_eq!(game.state().to_move(), seat(1));
    assert_eq!(game.state().supply(seat(0), Piece::Follower), 4);
}

#[test]
fn tied_farmers_with_pigs_both_get_four_a_city() {
    let moves = [
        "E 0 -1 180 field:NNW",
        "U 1 0 90 field:SSW",
        "B 0 -2 0 field:NNW pig",
        "B 1 1 0 field:NNW pig",
        "B 1 -1 0",
        "A 2 0 90",
    ];
    assert_eq!(*play("classic traders", &moves).state().final_scores(), [4, 4]);
}

#[test]
fn an_inn_doubles_a_finished_road_and_voids_an_unfinished_one() {
    let orders = [["W 0 1 0 road:E", "inns-o 1 1 0"], ["inns-o 0 1 0 road:E", "W -1 1 0"]];
    for ([first, second], last) in orders.into_iter().zip(["A 2 1 90", "A 1 1 90"]) {
        assert_eq!(*play("classic inns", &[first, second]).state().final_scores(), [0, 0]);
        assert_eq!(play("classic inns", &[first, second, last]).state().scores(), [6, 0]);
    }
}

#[test]
fn goods_go_to_whoever_finishes_the_city() {
    let game = play("classic traders", &["traders-o 0 -1 90 city:S", "E 0 -2 180"]);
    assert_eq!(game.state().goods(seat(1), Goods::Wine), 1);
    assert_eq!(*game.state().final_scores(), [6, 10]);
    assert_eq!(game.awards()[1].reason, Reason::Goods { goods: Goods::Wine, count: 1 });
}

#[test]
fn a_piece_is_refused_with_its_reason() {
    use IllegalMove::*;
    let (all, thief) = ("classic inns traders", "A 1 0 90 road:W");
    assert_eq!(refusal("classic", &["U 1 0 90 road:E big"]), NotInPlay(Piece::Big));
    let twice = ["B 0 1 0 monastery big", "U 1 0 90", "B 0 2 0 monastery big"];
    assert_eq!(refusal(all, &twice), NotInSupply(Piece::Big));
    let (piece, kind) = (Piece::Pig, Kind::Road);
    assert_eq!(refusal(all, &["U 1 0 90 road:E pig"]), WrongFeature { piece, kind });
    let piece = Piece::Builder;
    assert_eq!(
        refusal(all, &[thief, "U -1 0 90 road:E builder"]),
        NeedsOwnFollower { piece, kind }
    );
    let closing = [thief, "B 0 1 0", "A -1 0 270 road:E builder"];
    assert_eq!(refusal(all, &closing), BuilderOnFinished(kind));
}

#[test]
fn a_city_finished_again_after_an_undo_is_paid_once() {
    let game = play("classic", &["F 0 -1 90 city:S", "E 0 -2 180"]);
    let mut undone = game.rewound(1);
    assert_eq!(undone.state().scores(), [0, 0]);
    undone.play(game.turns()[1].play).unwrap();
    assert_eq!(undone.state().scores(), [8, 0]);
}

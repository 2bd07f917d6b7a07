use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use serde_json::{Value, json};

use super::{first_move, site};
use crate::game::{Expansion, Game, Kind, Move, RuleSet, Rules};
use crate::picture::anchor;
use crate::table::{Points, Table};
use crate::web::view::{self, Moment};

/// A finished game of random moves.
fn played(rules: Rules, seed: u64) -> Table {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut game = Game::shuffled(rules, 3, rng).unwrap();
    while let Some(tile) = game.hand() {
        let moves = game.state().moves(tile);
        let builds = |it: &Move| it.follower.is_some_and(|it| it.piece.strength() == 0);
        let (special, plain): (Vec<_>, Vec<_>) = moves.partition(builds);
        game.play(special.into_iter().choose(rng).or(plain.into_iter().choose(rng)).unwrap())
            .unwrap();
    }
    let record = game.record(["Ada", "Bo", "Cy"].map(String::from).into());
    Table::showing(game, &record)
}

fn all(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn text(lines: &Value) -> String {
    all(lines).flat_map(all).map(|run| run[0].as_str().unwrap()).collect()
}

#[test]
fn the_tags_on_the_fields_add_up_to_what_the_farmers_get_under_every_rule_set() {
    for &set in RuleSet::ALL {
        let mut rules = Rules::default().with(Expansion::Traders);
        rules.set = set;
        let table = played(rules, 1);
        let game = table.table_game().unwrap().game();
        let fields = json!(Moment::after(&table, game.turns().len()).unwrap().fields());
        let mut total = 0;
        for seat in game.state().seats() {
            let gains = all(&fields["tags"]).flat_map(|tag| all(&tag["gains"]));
            let theirs = gains.filter(|gain| gain["seat"] == seat.index());
            let points: u64 = theirs.map(|gain| gain["points"].as_u64().unwrap()).sum();
            assert_eq!(points, u64::from(Points::of(seat, &game.awards()).0[Kind::Field as usize]));
            total += points;
        }
        assert!(total > 0, "{set:?}");
    }
}

#[test]
fn a_tap_on_a_follower_shows_the_extent_holders_and_worth_of_its_feature() {
    let table = played(Rules::default(), 2);
    let game = table.table_game().unwrap().game();
    let (state, moment) = (game.state(), Moment::after(&table, game.turns().len()).unwrap());
    assert!(state.standing().len() > 10);
    for piece in state.standing() {
        let (laid, id) =
            (state.at(piece.cell).unwrap(), state.feature_at(piece.cell, piece.position));
        let (x, y) = anchor(laid.tile, laid.rotation, piece.position);
        let shown =
            json!(moment.feature_at(piece.cell.x * 100 + x as i16, piece.cell.y * 100 + y as i16));
        let feature = state.feature(id.unwrap());
        assert_eq!(
            shown["areas"][0]["holders"],
            json!(feature.holders().iter().collect::<Vec<_>>())
        );
        if matches!(feature.kind(), Kind::Road | Kind::City) {
            let mut cells: Vec<_> = all(&shown["areas"]).map(|area| &area["cell"]).collect();
            cells.dedup();
            assert_eq!(cells.len(), usize::from(feature.tiles()));
        }
        let award = game.awards().into_iter().find(|award| award.feature == id).unwrap();
        let words = text(&shown["lines"]);
        assert!(
            words.contains("held by") && words.contains(&format!("+{}:", award.points)),
            "{words}"
        );
    }
    assert_eq!(json!(moment.feature_at(i16::MIN, i16::MAX))["areas"], json!([]));
}

#[test]
fn goods_and_extra_turns_are_notable() {
    let rules = Rules::default().with(Expansion::Traders);
    let views: Vec<Value> =
        (0..10).map(|seed| json!(view::table(&played(rules, seed), &[]))).collect();
    let moves = views.iter().flat_map(|view| all(&view["game"]["log"]));
    let notable: String = moves.map(|told| text(&told["notable"])).collect();
    assert!(notable.contains(" takes 1 ") && notable.contains("another turn"), "{notable}");
    assert!(!notable.contains("laid a tile"));
}

#[tokio::test]
async fn with_aids_off_no_feature_is_shown_until_the_game_is_over() {
    let (site, place) = site().await;
    for text in ["!join", "!option aids off", "!leave"] {
        place.say("ada", text).await;
    }
    let (page, view, _) = place.begin("start").await;
    page.post("move", &first_move(&view)).await;
    let get = async |route: &str| site.get(&format!("{}/moves/{route}", place.path)).await;
    for route in ["1/fields", "0/fields", "1/at/50/10"] {
        get(route).await.assert_refused(409, "Aids are off").await;
    }
    assert!(get("0").await.text().await.contains(r#""aids":null"#));
    for _ in 0..2 {
        page.press("resign").await;
    }
    assert!(get("0/at/50/10").await.text().await.contains("city, 1 tile. Nobody holds it."));
    assert!(get("0").await.text().await.contains(r#""ranking":"#));
}

#[test]
fn a_garden_is_called_one_and_is_held_by_nobody_once_its_abbot_is_recalled() {
    let moves = json!([
        {"tile": "U-garden", "x": 1, "y": 0, "rotation": 90, "follower": "garden", "piece": "abbot"},
        {"tile": "U", "x": 2, "y": 0, "rotation": 90},
        {"tile": "U", "x": 3, "y": 0, "rotation": 90, "recall": true},
    ]);
    let record = json!({"format": 1, "players": ["Ada", "Bo"], "expansions": ["abbot"], "deck": ["U-garden", "U", "U"], "moves": moves});
    let record = crate::game::Record::from_bytes(record.to_string().as_bytes()).unwrap();
    let game = record.replay().unwrap();
    let (turn, table) = (game.turns()[0].clone(), Table::showing(game, &record));
    let (x, y) =
        anchor(turn.tile, turn.play.placement.rotation, turn.play.follower().unwrap().position);
    let [held, free] = [2, 3].map(|made| text(&json!(Moment::after(&table, made).unwrap().feature_at(100 + x as i16, y as i16))["lines"]));
    assert!(held.contains("arden") && held.contains("Ada"), "{held}");
    assert!(free.contains("arden") && free.contains("Nobody holds it"), "{free}");
}

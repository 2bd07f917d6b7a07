use rand::seq::IteratorRandom;
use rand::{SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

use super::client::{Place, Site};
use super::site;
use crate::computer::Engine;
use crate::computer::study::{Report, review};
use crate::game::{Action, Expansion, Game, Rules};
use crate::post::Attachment;
use crate::table::{Command, Input, Person, plain_action};
use crate::web::study::step;

/// Starts a game of two and makes some moves. Gives them as a line of the analysis board.
pub async fn play(place: &Place, start: &str, moves: usize) -> (Game, String) {
    for (name, text) in [("ada", "!join"), ("bo", "!join"), ("ada", start)] {
        place.say(name, text).await;
    }
    let mut line = Vec::new();
    loop {
        let table = place.table().await;
        let (table_game, turn_id) = (table.table_game().unwrap(), table.turn_id());
        let (state, hand) = (table_game.game().state(), table_game.game().hand());
        if line.len() == moves {
            return (table_game.game().clone(), line.join("_"));
        }
        let chosen: Action = plain_action(state, hand).unwrap();
        line.extend(step::write(state, hand, chosen));
        let id = table_game.player(state.decider()).who.id();
        let from = Person { id, name: String::new() };
        let command = Command::Click { turn_id, chosen };
        place.room.submit(Input::command(from, command)).await.unwrap();
    }
}

pub async fn resign(place: &Place) {
    for _ in 0..2 {
        place.say("bo", "!resign").await;
    }
}

pub async fn study(site: &Site, place: &Place, route: &str) -> Value {
    site.json(&format!("{}/study/{route}", place.path)).await
}

/// Each answer that the board gets for a position's best moves.
pub async fn best(site: &Site, path: &str) -> Vec<Value> {
    let text = site.get(path).await.text().await;
    let answers: Vec<Value> =
        text.lines().filter_map(|it| it.strip_prefix("data: ")?.parse().ok()).collect();
    assert_eq!(answers.last().expect(&text)["isFinal"], true);
    answers
}

/// Puts a game on the board, and gives the query that names it.
pub async fn exhibit(site: &Site, game: &Game, report: Report) -> String {
    let record = game.record(vec!["Ada".into(), "Bo".into()]);
    site.rooms.exhibit("room", (record, game), report).await.unwrap().1.query()
}

pub fn random_game(rules: Rules, seed: u64, moves: usize) -> Game {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut game = Game::shuffled(rules, 2, rng).unwrap();
    while game.turns().len() < moves
        && let Some(action) = game.actions().choose(rng)
    {
        game.play(action).unwrap();
    }
    game
}

fn reviewed(site: &Site, game: &Game) -> Report {
    review(game, &Engine::new(site.rooms.depth()), drop).unwrap()
}

#[tokio::test]
async fn a_game_under_way_is_analysed_only_if_its_table_allows_hints() {
    let (site, place) = site().await;
    let other = site.place("other").await;
    play(&other, "!start hints", 1).await;
    assert_eq!(best(&site, &format!("{}/study/best", other.path)).await[0]["moves"][0]["rank"], 1);
    resign(&other).await;

    let (_, line) = play(&place, "!start", 5).await;
    // Nor can its moves be copied onto the board of another game.
    let copied = format!("{}/study/best?game=1&move=0&line={line}", other.path);
    let own = ["view", "position", "best"].map(|it| format!("{}/study/{it}", place.path));
    for path in own.iter().chain([&copied]) {
        site.get(path).await.assert_refused(409, "still being played").await;
    }
    resign(&place).await;
    assert_eq!(best(&site, &copied).await[0]["moves"][0]["rank"], 1);
}

#[tokio::test]
async fn a_hole_lists_the_tiles_that_fit_and_an_address_names_a_position_or_is_refused() {
    let (site, place) = site().await;
    play(&place, "!start", 1).await;
    resign(&place).await;
    let start = study(&site, &place, "position?game=1&move=0&tile=E").await;
    let above = start["gaps"].as_array().unwrap().iter().find(|it| it["cell"]["y"] == -1).unwrap();
    // 44 tiles have a city: one is laid, and one in hand.
    assert!(above["odds"].to_string().contains("42 of 70"), "{above}");
    assert_eq!(above["fitting"].as_array().unwrap().len(), 18);
    let tried = study(&site, &place, "position?game=1&move=0&line=E.0.-1.2.0").await;
    assert_eq!((&tried["scores"][0], &tried["board"]["moves"]), (&2.into(), &1.into()));

    let huge = "move=99999999999999999999999";
    for wrong in
        ["move=2", huge, "tile=Z", "line=E.0.-1.0", "line=E.32767.-32768.0", "line=N", "line=_"]
    {
        let path = format!("{}/study/position?game=1&{wrong}", place.path);
        site.get(&path).await.assert_refused(404, "names no position").await;
    }
    for wrong in ["game=2", "upload=1", "problem=3", "problem=soon"] {
        assert_eq!(site.get(&format!("{}/study/view?{wrong}", place.path)).await.status, 404);
    }
}

#[tokio::test]
async fn the_room_and_the_page_get_the_same_problem_with_its_best_move_hidden() {
    let (site, place) = site().await;
    place.say("ada", "!problem").await;
    let mut room_state = place.room.watch_room_state().await.unwrap();
    room_state.wait_for(|it| it.studies.is_empty()).await.unwrap();
    let mut posts = site.posts().await;
    let (words, posted) = (posts.pop().unwrap(), posts.pop().unwrap());
    assert!(words.attachment.is_none() && words.plain().contains("!answer"), "{words:?}");
    let Some(Attachment::Picture(scene)) = posted.attachment else { panic!("{posted:?}") };
    let shown = study(&site, &place, "position?problem=today").await;
    assert_eq!(shown["board"]["moves"], scene.record.moves.len());
    assert_eq!(shown["hand"], **scene.record.deck.last().unwrap());
    let best = format!("{}/study/best?problem=today", place.path);
    site.get(&best).await.assert_refused(409, "once you have answered").await;
}

#[tokio::test]
async fn the_board_comes_to_the_reviews_answer_by_itself_and_a_deeper_look_changes_no_review() {
    let (site, place) = site().await;
    play(&place, "!start", 6).await;
    resign(&place).await;
    let answers = async |query: &str| {
        best(&site, &format!("{}/study/best?game=1&move=4{query}", place.path)).await
    };
    let own = answers("").await.pop().unwrap();
    while study(&site, &place, "view?game=1").await["review"].is_null() {
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    assert_eq!(answers("").await, std::slice::from_ref(&own));
    let deeper = answers("&deeper").await.pop().unwrap();
    assert!(deeper["isDeeper"] == true && deeper["moves"] != own["moves"]);
    assert_eq!(answers("").await, [own]);

    let (end, chart) = (
        study(&site, &place, "position?game=1").await,
        study(&site, &place, "view?game=1").await["review"]["chart"].take(),
    );
    assert!(
        end["status"].to_string().contains(" resigned") && end["decider"].is_null(),
        "{}",
        end["status"]
    );
    assert!([json!([0.0, 1.0]), json!([1.0, 0.0])].contains(&chart[6]), "{chart}");
}

#[tokio::test]
async fn the_address_of_a_live_game_keeps_to_that_game() {
    let (site, place) = site().await;
    play(&place, "!start hints", 3).await;
    let query = study(&site, &place, "view").await["query"].as_str().unwrap().to_owned();
    resign(&place).await;
    play(&place, "!start hints", 1).await;
    assert_eq!(study(&site, &place, &format!("position?{query}")).await["board"]["moves"], 3);
    assert_eq!(site.get(&format!("{}/study/view?live=other", place.path)).await.status, 404);
}

#[tokio::test]
async fn while_the_river_is_laid_the_odds_are_over_its_tiles() {
    let (site, place) = site().await;
    play(&place, "!start river hints", 2).await;
    let gaps = study(&site, &place, "position").await["gaps"].take();
    assert!(
        gaps.as_array().unwrap().iter().all(|it| it["odds"].to_string().contains("Of the 7 tiles")),
        "{gaps}"
    );
}

#[tokio::test]
async fn a_turning_point_in_the_dragons_walk_opens_that_step_beside_the_better_one() {
    let (site, place) = site().await;
    let is_step = |it: &crate::computer::study::Verdict| it.action > 1;
    let (game, mut report) = (0..)
        .map(|seed| random_game(Rules::default().with(Expansion::Dragon), seed, 25))
        .map(|game| (game.clone(), reviewed(&site, &game)))
        .find(|it| it.1.turns.iter().flat_map(|it| &it.missteps).any(is_step))
        .unwrap();
    let misstep = report.turns.iter().flat_map(|it| &it.missteps).copied().find(is_step).unwrap();
    report.turning_points = vec![misstep];
    let query = exhibit(&site, &game, report).await;
    let point =
        study(&site, &place, &format!("view?{query}")).await["review"]["turningPoints"][0].take();
    let steps: Vec<String> = serde_json::from_value(point["steps"].clone()).unwrap();
    let position = format!("{query}&move={}&line={}", point["made"], steps.join("_"));
    assert_eq!(
        study(&site, &place, &format!("position?{position}")).await["decider"],
        misstep.seat.index()
    );
    let moves = best(&site, &format!("{}/study/best?{position}", place.path)).await.pop().unwrap()
        ["moves"]
        .take();
    let taken = game.turns()[misstep.turn].dragon[misstep.action - 1];
    assert!(
        matches!(misstep.best, Action::Dragon(side) if moves[0]["trial"]["step"] == side.name())
    );
    assert!(
        moves
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["played"] == true && it["trial"]["step"] == taken.name())
    );
}

#[tokio::test]
async fn a_line_whose_last_tile_fits_nowhere_ends_in_the_final_totals() {
    let (site, place) = site().await;
    // All but the first tile, one that closes its city and the one that is all city are discarded.
    let rules = Rules::default();
    let out = crate::game::Tile::all().flat_map(|it| {
        std::iter::repeat_n(
            it.id(),
            usize::from(rules.copies(it)) - usize::from(["C", "D", "E"].contains(&it.id())),
        )
    });
    let layout =
        format!("setup=D.0.0.0.1.1&scores=0_0&hand=E&out={}", out.collect::<Vec<_>>().join("_"));
    let end = study(&site, &place, &format!("position?{layout}&line=E.0.-1.2")).await;
    assert!(
        end["decider"].is_null() && end["scores"] == json!([0, 1]),
        "{} {}",
        end["status"],
        end["scores"]
    );
}

use serde_json::Value;

use super::client::{Place, Site};
use super::site;
use crate::game::{Action, Game};
use crate::post::Attachment;
use crate::table::{Command, Input, Person, plain_action};
use crate::web::study::step;

/// Starts a game of two and makes some moves. Gives them as a line of the analysis board.
async fn play(place: &Place, start: &str, moves: usize) -> (Game, String) {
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

async fn resign(place: &Place) {
    for _ in 0..2 {
        place.say("bo", "!resign").await;
    }
}

async fn study(site: &Site, place: &Place, route: &str) -> Value {
    site.json(&format!("{}/study/{route}", place.path)).await
}

#[tokio::test]
async fn a_game_under_way_is_analysed_only_if_its_table_allows_hints() {
    let (site, place) = site().await;
    let other = site.place("other").await;
    play(&other, "!start hints", 1).await;
    assert_eq!(study(&site, &other, "best").await[0]["rank"], 1);
    resign(&other).await;

    let (_, line) = play(&place, "!start", 5).await;
    // Nor can its moves be copied onto the board of another game.
    let copied = format!("{}/study/best?game=1&move=0&line={line}", other.path);
    let own = ["view", "position", "best"].map(|it| format!("{}/study/{it}", place.path));
    for path in own.iter().chain([&copied]) {
        site.get(path).await.assert_refused(409, "still being played").await;
    }
    resign(&place).await;
    assert_eq!(site.json(&copied).await[0]["rank"], 1);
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

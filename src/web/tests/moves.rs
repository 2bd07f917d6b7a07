use std::sync::atomic::Ordering;

use serde_json::json;

use super::{Settings, Site, first_move, site};
use crate::game::Record;
use crate::table::{Input, Table};
use crate::web::view;

/// All that a move changes. The clock starts by itself, whenever the turn reaches its player.
fn progress(table: &crate::table::Table) -> (crate::table::TurnId, crate::game::Record) {
    (table.turn_id(), table.saved_game().unwrap().record)
}

#[tokio::test]
async fn a_move_needs_a_linked_seat_on_turn_and_changes_nothing_otherwise() {
    let (_site, place) = site().await;
    let (_, view, waiting) = place.begin("start").await;
    let (watcher, bystander) = (place.open().await, place.linked("cy").await);
    let (before, click) = (progress(&*place.table().await), first_move(&view));
    watcher.post("move", &click).await.assert_refused(403, "moves for nobody").await;
    watcher.press("resign").await.assert_refused(403, "moves for nobody").await;
    bystander.post("move", &click).await.assert_refused(409, "not in this game").await;
    waiting.post("move", &click).await.assert_refused(409, "not your turn").await;
    assert_eq!(progress(&*place.table().await), before);
}

#[tokio::test]
async fn a_move_sent_twice_or_from_a_stale_page_is_played_once() {
    let (_site, place) = site().await;
    let (first, view, mut second) = place.begin("start").await;
    let click = first_move(&view);
    let (one, other) = tokio::join!(first.post("move", &click), first.post("move", &click));
    let mut statuses = [one.status, other.status];
    statuses.sort_unstable();
    assert_eq!(statuses, [204, 409]);
    let view = second.turn().await;
    assert_eq!(second.post("move", &first_move(&view)).await.status, 204);

    // It is their turn again, but not the one that the page showed.
    let before = place.table().await;
    first.post("move", &click).await.assert_refused(409, "earlier turn").await;
    assert_eq!(progress(&*place.table().await), progress(&before));
    assert_eq!(before.table_game().unwrap().movers().len(), 2);
}

#[tokio::test]
async fn the_server_judges_what_the_page_sends() {
    let (_site, place) = site().await;
    let (page, view, _) = place.begin("start").await;
    let before = place.table().await;
    for (pointer, value, reason) in [
        ("/chosen/placement/cell", json!({"x": 0, "y": 0}), "does not fit"),
        ("/chosen/placement/cell", json!({"x": 32767, "y": -32768}), "does not fit"),
        ("/chosen/follower", json!({"position": 255, "piece": "follower"}), "no such square"),
        ("/chosen/follower", json!({"position": 0, "piece": "big"}), "which is off"),
    ] {
        let mut click = first_move(&view);
        *click.pointer_mut(pointer).unwrap() = value;
        page.post("move", &click).await.assert_refused(409, reason).await;
    }
    assert_eq!(progress(&*place.table().await), progress(&before));
}

#[tokio::test]
async fn the_page_goes_on_while_the_bot_is_throttled_and_the_room_hears_of_it_later() {
    let (site, place) = site().await;
    let (first, view, mut second) = place.begin("start").await;
    let told = site.posts().await.len();
    site.chat.is_throttled.store(true, Ordering::Relaxed);
    assert_eq!(first.post("move", &first_move(&view)).await.status, 204);
    let view = second.turn().await;
    assert_eq!(second.post("move", &first_move(&view)).await.status, 204);
    second.view_where(|view| view["table"]["game"]["board"]["moves"] == 2).await;
    assert_eq!(site.chat.posts.lock().unwrap().len(), told);

    site.chat.is_throttled.store(false, Ordering::Relaxed);
    let last = site.posts().await.pop().unwrap();
    assert_eq!(last.turn.unwrap().record.moves.len(), 2);
}

#[tokio::test]
async fn a_vote_counts_only_for_the_proposal_that_the_page_showed() {
    let (_site, place) = site().await;
    let (first, view, mut second) = place.begin("start").await;
    first.post("move", &first_move(&view)).await;
    first.press("undo").await;
    let shown = second.view_where(|view| view["table"]["game"]["proposal"].is_object()).await;
    assert!(shown["you"]["can"].as_array().unwrap().contains(&json!("accept")));
    let vote = json!({"say": "accept", "proposal": shown["table"]["game"]["proposal"]["id"]});
    first.press("refuse").await;
    first.press("reset").await;
    second.post("command", &vote).await.assert_refused(409, "no such proposal").await;
    assert!(place.table().await.is_playing());
}

#[tokio::test]
async fn resigning_is_said_twice_and_ends_with_ratings() {
    let (_site, place) = site().await;
    let (mut page, ..) = place.begin("start").await;
    assert_eq!(page.press("resign").await.status, 202);
    assert_eq!(page.press("resign").await.status, 204);
    let view = page.view_where(|view| view["table"]["ratings"][1].is_array()).await;
    assert_eq!(view["table"]["game"]["aids"]["ranking"][0]["seat"], 1);
    let [_heading, _winner, _loser, note] = &view["table"]["ratings"].as_array().unwrap()[..]
    else {
        panic!("{view}")
    };
    assert!(note.to_string().contains("provisional"));
    assert_eq!(view["you"]["can"], json!(["join", "add", "language", "rematch", "learn"]));
}

#[tokio::test]
async fn a_clock_shows_once_the_room_has_the_picture_and_aids_can_be_off() {
    let (_site, place) = site().await;
    for text in ["!join", "!clock 2m", "!option aids off"] {
        place.say("ada", text).await;
    }
    place.say("bo", "!join").await;
    place.say("bo", "!start").await;
    let mut page = place.open().await;
    let view = page.view_where(|view| view["table"]["game"].is_object()).await;
    assert!(view["table"]["game"]["aids"].is_null());
    assert!(view["table"]["game"]["clockEnds"].is_null());
    place.room.submit(Input::Shown(place.table().await.turn_id())).await.unwrap();
    let later = page.view_where(|view| view["table"]["game"]["clockEnds"].is_u64()).await;
    let shown = later["table"]["game"]["clockEnds"].as_u64().unwrap() - 120_000;
    assert!((view["now"].as_u64().unwrap()..=later["now"].as_u64().unwrap()).contains(&shown));
}

#[tokio::test]
async fn nothing_served_depends_on_the_order_of_the_deck() {
    let (site, place) = site().await;
    let (page, view, _) = place.begin("start inns traders").await;
    page.post("move", &first_move(&view)).await;
    let table = place.table().await;
    let served = site.get(&format!("{}/record", place.path)).await.text().await;
    let record = Record::from_bytes(served.as_bytes()).unwrap();
    let game = record.replay().unwrap();
    assert_eq!(record.deck.len(), 2 + game.turns()[0].discarded.len());
    assert_eq!(site.get(&format!("{}/moves/1", place.path)).await.status, 200);
    assert_eq!(site.get(&format!("{}/moves/2", place.path)).await.status, 404);

    // Even a table that knows its deck gives the same view.
    let mut rest = game.state().shuffled_deck(&mut rand::rng());
    rest.remove(rest.iter().position(|&tile| Some(tile) == game.hand()).unwrap());
    let mut whole = record;
    whole.deck.extend(rest.iter().map(|tile| tile.id().to_owned()));
    let knowing = Table::load(&table.document(), Some(&whole)).unwrap();
    assert_eq!(json!(view::table(&knowing, &[])), json!(view::table(&table, &[])));
}

#[tokio::test]
async fn a_shared_screen_moves_for_whoever_is_on_turn() {
    let site = Site::new(Settings { shared_screen: true, ..Settings::default() }).await;
    let place = site.place("room").await;
    let mut page = place.open().await;
    for name in ["Ada", "Bo"] {
        page.post("command", &json!({"say": "join", "name": name})).await;
    }
    page.press("start").await;
    for seat in [0, 1, 0] {
        let view = page.view_where(|view| view["you"]["seat"] == seat).await;
        assert_eq!(page.post("move", &first_move(&view)).await.status, 204);
    }
    for text in ["undo", "accept"] {
        assert_eq!(page.press(text).await.status, 204);
    }
    assert_eq!(place.table().await.table_game().unwrap().movers().len(), 2);
}

#[tokio::test]
async fn a_flood_is_told_why_it_does_nothing_and_stops_neither_a_language_nor_untying() {
    let (_site, place) = site().await;
    let page = place.linked("ada").await;
    for language in ["fr", "de", "en"].repeat(10) {
        assert_eq!(page.press(&format!("language {language}")).await.status, 204);
    }
    assert_eq!(page.press("join").await.status, 204);
    for state in ["on", "off"].repeat(20) {
        page.press(&format!("option river {state}")).await;
    }
    for _ in 0..3 {
        page.press("add easy").await.assert_refused(429, "a lot of requests").await;
    }
    assert_eq!(place.table().await.lobby().len(), 1);
    for text in ["language en", "link off"] {
        assert_eq!(page.press(text).await.status, 204);
    }
    page.press("leave").await.assert_refused(403, "moves for nobody").await;
}

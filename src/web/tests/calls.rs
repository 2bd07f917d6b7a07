//! The call to a duel, on the page. Here no room is ever made.

use serde_json::Value;

use super::client::{Page, Place};
use super::{first_move, site};

/// Both are linked and at their duel's table.
async fn called(club: &Place) -> [Page; 2] {
    let mut pages = [club.linked("ada").await, club.linked("bo").await];
    club.say("ada", "!duel bo 3").await;
    club.say("bo", "!accept").await;
    let table = club.table_numbered(1).await;
    for page in &mut pages {
        page.view_where(|view| view["you"]["waiting"][0]["table"] == 1).await;
        *page = table.open_with(&club.introduce(&page.cookie).await).await;
    }
    pages
}

fn awaited(view: &Value, seat: usize) -> &Value {
    &view["you"]["call"]["players"][seat]
}

#[tokio::test]
async fn two_who_are_ready_on_the_page_play_before_their_room_is_made() {
    let (_site, club) = site().await;
    let [mut ada, mut bo] = called(&club).await;
    assert_eq!(ada.press("ready").await.status, 204);
    let view = bo
        .view_where(|view| awaited(view, 0)["ready"] == true && awaited(view, 1)["until"].is_u64())
        .await;
    let (call, left) = (
        &view["you"]["call"],
        awaited(&view, 1)["until"].as_u64().unwrap() - view["now"].as_u64().unwrap(),
    );
    assert!(call["awaitsYou"] == true && call["occasion"] == "Duel, game 1 of 3", "{call}");
    assert!((86_000_000..=86_400_000).contains(&left), "{left}");

    assert_eq!(bo.press("ready").await.status, 204);
    let click = first_move(&ada.turn().await);
    assert_eq!(ada.post("move", &click).await.status, 204);
    bo.press("resign").await;
    bo.press("resign").await;
    let view = ada.view_where(|view| view["you"]["call"]["occasion"] == "Duel, game 2 of 3").await;
    assert!(view["table"]["game"]["over"] == true && view["you"]["call"]["awaitsYou"] == true);
    assert_eq!(view["table"]["game"]["contest"]["score"], "Duel: ada 1 – bo 0");
}

#[tokio::test]
async fn ready_in_the_chat_starts_no_game_that_has_no_room() {
    let (_site, club) = site().await;
    let [mut ada, bo] = called(&club).await;
    club.say("ada", "!ready").await;
    assert_eq!(bo.press("ready").await.status, 204);
    let is_ready = |view: &Value| (0..2).all(|seat| awaited(view, seat)["ready"] == true);
    assert_eq!(ada.view_where(is_ready).await["you"]["call"]["awaitsYou"], true);
    assert_eq!(ada.press("ready").await.status, 204);
    ada.turn().await;
    club.linked("cy").await.press("ready").await.assert_refused(409, "no game is waiting").await;
}

use serde_json::json;

use super::{first_move, site};

#[tokio::test]
async fn a_guest_is_seated_at_one_table_under_a_marked_name_and_can_go() {
    let (site, club) = site().await;
    let place = site.further(&club).await;
    let cookie = place.introduce("").await;
    let mut page = place.open_with(&cookie).await;
    page.post("code", &json!({"name": " \u{200b}"})).await.assert_refused(422, "Give a name").await;
    let code = page.code_for(json!({"name": " ada "})).await;
    page.press("join").await.assert_refused(403, "moves for nobody").await;

    place.say("ada", &format!("!guest {code}")).await;
    let view = page.view_where(|view| view["you"]["lobbySeat"] == 0).await;
    assert_eq!(view["table"]["lobby"]["players"][0]["name"], "Guest ada");
    assert_eq!((&view["you"]["name"], &view["you"]["guest"]), (&json!("Guest ada"), &json!(true)));
    assert_eq!(club.open_with(&cookie).await.press("join").await.status, 403);

    assert_eq!(page.press("link off").await.status, 204);
    page.view_where(|view| view["you"]["untied"].is_array()).await;
    assert!(place.table().await.lobby().is_empty());
    page.press("join").await.assert_refused(403, "moves for nobody").await;
}

#[tokio::test]
async fn a_guest_who_was_sent_away_cannot_move() {
    let (_site, place) = site().await;
    let mut page = place.open().await;
    place.say("ada", &format!("!guest {} Sam", page.code().await)).await;
    page.view_where(|view| view["you"]["lobbySeat"] == 0).await;
    page.press("start easy").await;
    let click = first_move(&page.turn().await);
    place.say("ada", "!link off").await;
    page.post("move", &click).await.assert_refused(403, "moves for nobody").await;
}

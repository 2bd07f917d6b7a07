use super::client::{Page, Place, person};

use crate::network::ChatEvent;
use serde_json::json;

use super::{add_moderator, first_move, site};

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
    page.view_where(|view| view["you"]["unlinked"].is_array()).await;
    assert!(place.table().await.lobby().is_empty());
    page.press("join").await.assert_refused(403, "moves for nobody").await;
}

async fn seated_guest(place: &Place, host: &str, name: &str) -> Page {
    let mut page = place.open().await;
    place.say(host, &format!("!guest {}", page.code_for(json!({"name": name})).await)).await;
    page.view_where(|view| view["you"]["lobbySeat"].is_number()).await;
    page
}

#[tokio::test]
async fn a_guest_plays_on_when_their_host_unlinks_or_leaves() {
    let (_site, place) = site().await;
    let mut page = seated_guest(&place, "ada", "Sam").await;
    page.press("start easy").await;
    let click = first_move(&page.turn().await);
    place.say("ada", "!link off").await;
    place.room.hear(ChatEvent::Left(person("ada").id), None).await.unwrap();
    assert_eq!(page.post("move", &click).await.status, 204);
}

#[tokio::test]
async fn only_their_host_or_a_moderator_sends_a_guest_away() {
    let (site, place) = site().await;
    add_moderator(&place).await;
    for (sender, typed) in [("ada", "sam"), ("mod", "Guest Sam")] {
        let mut page = seated_guest(&place, "ada", "Sam").await;
        place.say("bo", "!guest off Sam").await;
        assert!(site.last_words().await.contains("only the member who let that guest in"));
        place.say(sender, &format!("!guest off {typed}")).await;
        page.view_where(|view| view["you"]["unlinked"].to_string().contains("sent you away")).await;
        page.press("join").await.assert_refused(403, "moves for nobody").await;
        site.posts().await;
        assert!(place.table().await.lobby().is_empty());
    }
}

#[tokio::test]
async fn a_code_works_only_with_its_own_command() {
    let (site, place) = site().await;
    let (mut member, mut guest) = (place.open().await, place.open().await);
    place.say("ada", &format!("!guest {} Sam", member.code().await)).await;
    assert!(site.last_words().await.contains("links a member's own browser"));
    place.say("ada", &format!("!link {}", guest.code_for(json!({"name": "Sam"})).await)).await;
    assert!(site.last_words().await.contains("a guest's seat, for Sam"));
    for page in [member, guest] {
        assert_eq!(page.press("join").await.status, 403);
    }
}

#[tokio::test]
async fn a_guest_sits_at_the_table_they_look_at_under_a_name_that_is_unique_in_the_club() {
    let (site, club) = site().await;
    let further = site.further(&club).await;
    let mut sam = further.open().await;
    club.say("ada", &format!("!guest {}", sam.code_for(json!({"name": "Sam"})).await)).await;
    sam.view_where(|view| view["you"]["lobbySeat"] == 0).await;
    assert!(club.table().await.lobby().is_empty());

    let code = club.open().await.code_for(json!({"name": "sam"})).await;
    for typed in [format!("!guest {code}"), format!("!guest {code} Sam")] {
        club.say("bo", &typed).await;
        assert!(site.last_words().await.contains("another guest of this club is called"));
    }

    let mut moved = further.open().await;
    let typed = format!("!guest {} sam", moved.code_for(json!({"name": "x"})).await);
    club.say("bo", &typed).await;
    assert!(site.last_words().await.contains("only the member who let that guest in"));
    club.say("ada", &typed).await;
    moved.view_where(|view| view["you"]["lobbySeat"] == 0).await;
    sam.view_where(|view| view["you"]["unlinked"].to_string().contains("newer one")).await;
    assert_eq!(further.table().await.lobby().len(), 1);
}

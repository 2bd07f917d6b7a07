use serde_json::json;

use super::client::person;
use super::{Settings, Site, site};
use crate::network::ChatEvent;
use crate::table::{Command, Input};

#[tokio::test]
async fn a_code_works_once_and_only_in_its_room() {
    let (site, place) = site().await;
    let other = site.place("other").await;
    let mut page = place.open().await;
    let link = format!("!link {}", page.code().await.to_lowercase());
    other.say("eve", &link).await;
    place.say("ada", &link).await;
    place.say("eve", &link).await;
    assert_eq!(page.press("join").await.status, 204);
    assert_eq!(place.table().await.lobby()[0].who.id(), person("ada").id);

    let secret = page.cookie.split_once('=').unwrap().1.to_owned();
    let posts = format!("{:?}", site.posts().await);
    assert!(!posts.contains(&secret));
    let view = other.open().await.view_where(|view| view["table"].is_object()).await.to_string();
    assert!(!view.contains("ada") && !view.contains(&secret), "{view}");
    page.path = other.path;
    page.press("join").await.assert_refused(403, "moves for nobody").await;
}

#[tokio::test]
async fn a_page_sees_no_code_but_its_own() {
    let (_site, place) = site().await;
    let code = place.open().await.code().await;
    let view = place.open().await.view_where(|view| view["table"].is_object()).await;
    assert!(!view.to_string().contains(&code));
}

#[tokio::test]
async fn link_off_and_leaving_the_room_unlink_a_browser() {
    let (_site, place) = site().await;
    let pages = [place.linked("ada").await, place.linked("bo").await, place.linked("cy").await];
    place.say("ada", "!link off").await;
    place.room.hear(ChatEvent::Left(person("bo").id), None).await.unwrap();
    assert_eq!(pages[2].press("link off").await.status, 204);
    for (mut page, why) in pages.into_iter().zip(["on request", "left the club", "on request"]) {
        page.view_where(|view| view["you"]["unlinked"].to_string().contains(why)).await;
        page.press("join").await.assert_refused(403, "moves for nobody").await;
    }
}

#[tokio::test]
async fn a_page_can_neither_tie_another_browser_nor_choose_its_name() {
    let (_site, place) = site().await;
    let (page, code) = (place.linked("ada").await, place.open().await.code().await);
    page.press(&format!("link {code}")).await.assert_refused(400, "no such command").await;
    page.post("command", &json!({"say": "join", "name": "bo"})).await;
    assert_eq!(place.table().await.lobby()[0].who.id(), person("ada").id);
    let named = json!({"say": "join", "name": "bo"});
    place.open().await.post("command", &named).await.assert_refused(403, "nobody").await;
}

#[tokio::test]
async fn a_click_does_not_bring_back_an_old_name() {
    let (_site, place) = site().await;
    let page = place.linked("ada").await;
    let from = crate::table::Person { name: "Countess".into(), ..person("ada") };
    let join = Input::command(from, Command::Join(None));
    place.room.submit(join).await.unwrap();
    assert_eq!(page.press("add easy").await.status, 204);
    let view = place.open().await.view_where(|view| view["table"].is_object()).await;
    assert_eq!(view["table"]["lobby"]["players"][0]["name"], "Countess");
}

#[tokio::test]
async fn codes_cannot_be_asked_for_without_end() {
    let (site, place) = site().await;
    let (page, mut granted) = (place.open().await, 0);
    while granted < 1000 && page.post("code", &json!({})).await.status == 204 {
        granted += 1;
    }
    assert!((60..1000).contains(&granted), "{granted}");
    site.place("other").await.open().await.code().await;
}

#[tokio::test]
async fn the_cookie_is_hidden_from_scripts_and_other_sites() {
    let site = Site::new(Settings { https: true, ..Settings::default() }).await;
    let place = site.place("room").await;
    let first = place.events("Cookie: bastide=short\r\n").await;
    let (cookie, attributes) = first.header("set-cookie").split_once("; ").unwrap();
    assert_eq!(cookie.len(), "bastide=".len() + 32);
    assert_eq!(attributes, "HttpOnly; SameSite=Strict; Secure; Max-Age=31536000");
    let again = place.events(&format!("Cookie: {cookie}\r\n")).await;
    assert_eq!(again.header("set-cookie"), first.header("set-cookie"));
}

#[tokio::test]
async fn one_link_holds_at_every_table_of_the_club_and_in_no_other_club() {
    let (site, place) = site().await;
    let (further, other) = (site.further(&place).await, site.place("other").await);
    let cookie = further.introduce("").await;
    let mut page = further.open_with(&cookie).await;
    further.say("ada", &format!("!link {}", page.code().await)).await;
    page.view_where(|view| view["you"]["name"] == "ada").await;
    assert_eq!(place.introduce(&cookie).await, cookie);
    assert_eq!(place.open_with(&cookie).await.press("join").await.status, 204);
    assert_eq!(other.open_with(&cookie).await.press("join").await.status, 403);
    let elsewhere = other.introduce(&cookie).await;
    assert_ne!(elsewhere.split('=').next(), cookie.split('=').next());
}

#[tokio::test]
async fn a_link_by_one_tables_cookie_becomes_the_clubs_whichever_table_is_opened_first() {
    let (site, place) = site().await;
    let (further, old) = (site.further(&place).await, place.linked("ada").await.cookie);
    let unlinked = further.introduce("").await;
    for cookies in [old.clone(), format!("{old}; {unlinked}")] {
        let page = further.open_with(&place.introduce(&cookies).await).await;
        assert_eq!(page.press("language de").await.status, 204);
    }
}

#[tokio::test]
async fn a_moderator_replaces_every_address_of_the_club_and_links_stay() {
    let (site, club) = site().await;
    let further = site.further(&club).await;
    let cookie = club.introduce(&club.linked("ada").await.cookie).await;
    let open = further.events("").await;
    further.say("ada", "!web reset").await;
    assert!(site.posts().await.last().unwrap().plain().contains("only a moderator"));
    let moderator = crate::club::Member { person: person("mod"), is_moderator: true };
    club.room.hear(ChatEvent::Came(moderator), None).await.unwrap();

    club.say("mod", "!web reset").await;
    for old in [&club.path, &further.path] {
        assert_eq!(site.get(old).await.status, 404);
    }
    // A page that was open gets nothing more.
    open.text().await;
    let told = site.posts().await.last().unwrap().plain();
    let path =
        told.split_whitespace().find_map(|it| it.strip_prefix("http://site")).unwrap().into();
    let club = super::client::Place { path, ..club };
    assert_eq!(club.open_with(&cookie).await.press("join").await.status, 204);
    assert_eq!(site.get(&format!("{}/tables/1", club.path)).await.status, 307);
}

#[tokio::test]
async fn a_members_fifth_browser_takes_the_place_of_their_first() {
    let (_site, place) = site().await;
    let mut pages = Vec::new();
    for _ in 0..5 {
        pages.push(place.linked("ada").await);
    }
    pages[0].view_where(|view| view["you"]["unlinked"].to_string().contains("newer one")).await;
    assert_eq!(
        (pages[0].press("join").await.status, pages[1].press("join").await.status),
        (403, 204)
    );
}

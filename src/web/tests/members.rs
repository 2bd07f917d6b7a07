//! Signing in by a link, and members who have no account.

use serde_json::{Value, json};

use super::client::{Place, Site, person};
use super::{add_moderator, admitted, applicant, first_move, site};
use crate::club::Roster;
use crate::network::{ChatEvent, Message};

async fn sign_in(site: &Site, token: &str) -> String {
    let answer = site.post("/table/sign-in", &json!({"token": token, "confirms": true})).await;
    answer.header("set-cookie").split(';').next().unwrap().to_owned()
}

async fn member_at(place: &Place, cookie: &str) -> Value {
    place.follow("home", cookie).await.view_where(Value::is_object).await["me"]["member"]["id"]
        .take()
}

#[tokio::test]
async fn a_link_is_given_only_in_private_outlasts_previews_and_works_once() {
    let (site, club) = site().await;
    club.say("ada", "!link").await;
    assert!(site.last_words().await.contains("in a direct chat"));
    let direct = site.place("direct").await;
    for text in ["!link", "!web"] {
        direct.send("ada", text, Message { is_private: true, ..Message::default() }).await;
        let said = site.last_words().await;
        assert_eq!(said.matches("http://site/table/sign-in#").count(), 2, "{said}");
        assert!(said.lines().nth(1).unwrap().contains("this direct chat"), "{said}");
        let token = &said.split('#').nth(1).unwrap()[..32];

        assert_eq!(site.get("/table/sign-in").await.status, 200);
        let peek = json!({"token": token, "confirms": false});
        let preview = site.post("/table/sign-in", &peek).await.text().await;
        assert!(
            preview.contains("Sign in as ada") && !preview.contains(&club.path[7..]),
            "{preview}"
        );

        let cookie = sign_in(&site, token).await;
        assert_eq!(
            [member_at(&club, &cookie).await, member_at(&direct, &cookie).await],
            [json!(person("ada").id), Value::Null]
        );
        site.post("/table/sign-in", &peek).await.assert_refused(404, "has been used").await;
    }
}

#[tokio::test]
async fn a_link_ends_with_its_members_membership() {
    let (site, club) = site().await;
    let token: String = serde_json::from_str(
        &club.linked("bo").await.post("sign-in-link", &json!({})).await.text().await,
    )
    .unwrap();
    club.room.hear(ChatEvent::Left(person("bo").id), None).await.unwrap();
    assert_eq!(
        site.post("/table/sign-in", &json!({"token": token, "confirms": true})).await.status,
        404
    );
    assert_eq!(club.open().await.post("sign-in-link", &json!({})).await.status, 403);
}

#[tokio::test]
async fn an_admitted_member_is_rated_keeps_their_name_and_stays_the_same_in_another_browser() {
    let (site, club) = site().await;
    add_moderator(&club).await;
    let (_, code) = applicant(&club, "Sam Lee").await;
    for (text, answer) in
        [(format!("!admit {code}"), "moderator"), (format!("!guest {code}"), "asks to be a member")]
    {
        club.say("ada", &text).await;
        assert!(site.last_words().await.contains(answer), "{text}");
    }
    club.say("mod", "!admit off sam lee").await;
    let home = admitted(&club, "Sam Lee").await;
    let roster = Roster {
        present: vec![person("ada"), person("mod")],
        moderators: [person("mod").id].into(),
        ..Roster::default()
    };
    club.room.hear(ChatEvent::Roster(roster), None).await.unwrap();

    let mut sam = club.open_with(&home.cookie).await;
    assert_eq!(sam.press("start easy").await.status, 204);
    let click = first_move(&sam.turn().await);
    assert_eq!(sam.post("move", &click).await.status, 204);
    for _ in 0..2 {
        sam.press("resign").await;
    }
    let member = &club.sections("member?id=member:Sam%20Lee").await["member"];
    assert!(member["games"] == 1 && member["rating"].is_string(), "{member}");
    assert!(
        site.posts().await.iter().flat_map(|post| &post.mentions).all(|id| id.starts_with('@'))
    );

    let token: String =
        serde_json::from_str(&home.post("sign-in-link", &json!({})).await.text().await).unwrap();
    assert_eq!(member_at(&club, &sign_in(&site, &token).await).await, "member:Sam Lee");
    assert_eq!(home.post("sign-out", &json!({})).await.status, 204);
    assert_eq!(member_at(&club, &home.cookie).await, Value::Null);

    // Only a name that the moderator types gives a stranger's browser a known member's place.
    for (name, is_theirs) in [("Ada", false), ("sam lee", true)] {
        let (other, code) = applicant(&club, name).await;
        club.say("mod", &format!("!admit {code}")).await;
        assert!(site.last_words().await.contains("already knows someone"));
        club.say("mod", &format!("!admit {code} {name}")).await;
        assert_eq!(
            member_at(&club, &other.cookie).await,
            json!(is_theirs.then_some("member:Sam Lee"))
        );
    }
}

#[tokio::test]
async fn a_guest_is_admitted_between_games_and_only_a_moderator_puts_them_out() {
    let (site, club) = site().await;
    add_moderator(&club).await;
    let cookie = club.introduce("").await;
    let mut sam = club.open_with(&cookie).await;
    club.say("ada", &format!("!guest {}", sam.code_for(json!({"name": "Sam"})).await)).await;
    sam.view_where(|view| view["you"]["lobbySeat"] == 0).await;
    sam.press("start easy").await;
    club.say("mod", "!admit Sam").await;
    assert!(site.posts().await.iter().any(|post| post.plain().contains("is playing as a guest")));
    club.say("mod", "!reset").await;
    club.say("mod", "!admit Sam").await;
    sam.view_where(|view| view["you"]["name"] == "Sam" && view["you"]["isMember"] == true).await;

    assert_eq!(sam.press("duel ada 1").await.status, 204);
    club.say("ada", "!guest off Sam").await;
    assert_eq!(member_at(&club, &cookie).await, "member:Sam");
    club.say("mod", "!guest off Sam").await;
    assert!(site.last_words().await.contains("left the club"));
    assert_eq!(member_at(&club, &cookie).await, Value::Null);
}

//! All of a player's part, from their home page. Here no room is ever made.

use serde_json::{Value, json};

use super::client::Page;
use super::{add_moderator, admitted, first_move, site};

impl Page {
    async fn does(&self, say: &str) {
        let answer = self.press(say).await;
        let (status, text) = (answer.status, answer.text().await);
        assert_eq!(status, 204, "{say}: {text}");
    }

    async fn home_where(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        self.view_where(|it| it["home"].is_object() && wanted(&it["home"])).await["home"].take()
    }

    async fn accepts(&mut self) {
        let home = self.home_where(|it| it["proposals"][0]["answers"][0]["word"] == "accept").await;
        let press = json!({"say": "accept", "challenge": home["proposals"][0]["number"]});
        assert_eq!(self.post("command", &press).await.status, 204);
    }
}

#[tokio::test]
async fn two_with_no_account_duel_and_are_told_what_waits_on_every_page() {
    let (site, club) = site().await;
    add_moderator(&club).await;
    let (mut sam, mut tess) = (admitted(&club, "Sam").await, admitted(&club, "Tess Lee").await);
    sam.press("duel member:Nobody").await.assert_refused(409, "nobody in this club").await;
    sam.does("duel member:Tess Lee bo1 official").await;
    assert!(site.last_words().await.contains("Sam challenges Tess Lee"));
    tess.accepts().await;
    let home = sam.home_where(|it| it["tables"][0]["awaits"] == "called-go").await;
    assert_eq!(home["appointments"][0]["pairing"]["boards"][0]["table"], 1);

    let table = club.table_numbered(1).await;
    let (mut first, second) =
        (table.open_with(&sam.cookie).await, table.open_with(&tess.cookie).await);
    let mut elsewhere = club.open_with(&tess.cookie).await;
    elsewhere.view_where(|view| view["you"]["waiting"][0]["isCall"] == true).await;
    for page in [&first, &second] {
        page.does("ready").await;
    }
    drop(second);
    let click = first_move(&first.turn().await);
    first.post("move", &click).await;
    elsewhere
        .view_where(|view| view["you"]["waiting"][0]["text"] == "It is your turn against Sam.")
        .await;
    tess.home_where(|it| it["tables"][0]["awaits"] == "your-turn").await;
    // No picture has gone out, and no page of hers shows the game.
    first
        .view_where(|view| {
            view["table"]["game"]["seat"] == 1 && view["table"]["game"]["clockEnds"].is_u64()
        })
        .await;
}

#[tokio::test]
async fn captains_enter_teams_agree_a_time_and_give_line_ups_that_nobody_else_sees() {
    let (site, club) = site().await;
    add_moderator(&club).await;
    let (mut sam, mut tess) = (admitted(&club, "Sam").await, admitted(&club, "Tess").await);
    let _others = (admitted(&club, "Uma").await, admitted(&club, "Vic").await);
    club.say("mod", "!tournament league teams 2 weekly").await;
    sam.home_where(|it| it["tournaments"][0]["offers"][0]["say"] == "team #1").await;
    sam.does("team #1 \"Reds\" member:Uma").await;
    tess.does("team #1 \"Blues\" member:Vic").await;
    sam.press("tournament start #1").await.assert_refused(409, "referee").await;
    club.say("mod", "!tournament start").await;

    let appointment =
        sam.home_where(|it| it["appointments"][0].is_object()).await["appointments"][0].take();
    let at = (jiff::Timestamp::now() + jiff::SignedDuration::from_hours(72))
        .round(jiff::Unit::Minute)
        .unwrap();
    sam.does(&format!("{} {at:.3}", appointment["schedule"].as_str().unwrap())).await;
    tess.accepts().await;
    sam.home_where(|it| it["appointments"][0]["pairing"]["time"] == at.to_string()).await;

    sam.press("lineup #1 member:Uma, member:Uma").await.assert_refused(409, "2 different").await;
    sam.does("lineup #1 member:Uma, member:Sam").await;
    sam.home_where(|it| {
        it["appointments"][0]["lineup"]["given"] == json!(["member:Uma", "member:Sam"])
    })
    .await;
    let theirs = club.follow("home", &tess.cookie).await.home_where(|_| true).await;
    let shown = club.sections("tournament?number=1").await;
    assert!(!theirs["appointments"].to_string().contains("Uma"));
    assert!(!shown["tournament"]["stages"].to_string().contains("Uma"));
    assert!(!site.last_words().await.contains("Uma"));
    tess.does("lineup #1 member:Tess, member:Vic").await;
    let home = sam.home_where(|it| it["appointments"][0]["pairing"]["boards"][0].is_object()).await;
    let players = home["appointments"][0]["pairing"]["boards"][0]["players"].to_string();
    assert!(players.contains("Uma") && players.contains("Tess"), "{players}");
}

#[tokio::test]
async fn only_a_moderators_home_has_the_requests_to_join() {
    let (_site, club) = site().await;
    add_moderator(&club).await;
    let (_, code) = super::applicant(&club, "Sam").await;
    for (name, requests) in [("ada", json!([])), ("mod", json!([["Sam", code]]))] {
        let mut home = club.follow("home", &club.linked(name).await.cookie).await;
        assert_eq!(home.home_where(|_| true).await["applications"], requests);
        assert_eq!(
            home.press(&format!("admit {code}")).await.status,
            if name == "mod" { 204 } else { 409 }
        );
    }
    assert_eq!(club.sections("home").await["home"], Value::Null);
}

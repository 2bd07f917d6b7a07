use serde_json::{Value, json};

use super::client::{Place, person};
use super::{first_move, site};
use crate::network::ChatEvent;
use crate::table::Person;
use crate::web::limits::GAMES_LISTED;

/// Bo resigns to Ada.
async fn short_game(place: &Place) {
    for (name, text) in
        [("ada", "!join"), ("bo", "!join"), ("ada", "!start"), ("bo", "!resign"), ("bo", "!resign")]
    {
        place.say(name, text).await;
    }
}

fn numbers(entries: &Value) -> Vec<u64> {
    entries.as_array().unwrap().iter().map(|it| it["number"].as_u64().unwrap()).collect()
}

#[tokio::test]
async fn a_finished_game_is_listed_and_replayed_at_every_table_of_its_club_and_in_no_other() {
    let (site, place) = site().await;
    let (further, other) = (site.further(&place).await, site.place("other").await);
    let (first, view, _) = place.begin("start").await;
    first.post("move", &first_move(&view)).await;
    for _ in 0..2 {
        first.press("resign").await;
    }
    let path = &further.path;
    let club = further.sections("club").await;
    assert_eq!([numbers(&club["tables"]), numbers(&club["club"]["games"])], [vec![0, 1], vec![1]]);
    assert!(club["club"]["games"][0]["ended"].as_str().unwrap().starts_with("20"));
    let moved = site.get(&format!("{path}/club?before=2")).await;
    assert_eq!(moved.header("location"), place.path.replace("/table", "..") + "/club?before=2");
    let finished = site.json(&format!("{path}/games/1")).await;
    assert_eq!(finished["table"]["game"]["board"]["moves"], 1);
    assert_eq!(site.json(&format!("{path}/games/1/moves/0")).await["moves"], 0);
    let record = site.json(&format!("{path}/games/1/record")).await;
    assert_eq!(record["moves"].as_array().unwrap().len(), 1);

    let foreign = other.sections("club").await;
    assert_eq!(
        [numbers(&foreign["tables"]), numbers(&foreign["club"]["games"])],
        [vec![0], vec![]]
    );
    assert_eq!(
        foreign["club"]["players"],
        json!([{"name": "ada", "id": "@ada:example.org", "rating": null, "games": 0, "wins": 0, "titles": 0}])
    );
    assert_eq!(other.sections("member?id=@bo:example.org").await["member"], Value::Null);
    for route in ["games/1", "games/1/record", "games/x", "tables/1"] {
        site.get(&format!("{}/{route}", other.path))
            .await
            .assert_refused(404, "This club has no")
            .await;
    }
}

#[tokio::test]
async fn the_history_comes_a_page_at_a_time() {
    let (_site, place) = site().await;
    for _ in 0..=GAMES_LISTED {
        short_game(&place).await;
    }
    assert_eq!(
        numbers(&place.sections("club").await["club"]["games"]),
        (2..=21).rev().collect::<Vec<_>>()
    );
    assert_eq!(numbers(&place.sections("club?before=2").await["club"]["games"]), [1]);
    let member = &place.sections("member?id=@ada:example.org&before=3").await["member"];
    assert_eq!(
        (numbers(&member["results"]), &member["wins"], &member["rank"]),
        (vec![2, 1], &json!(21), &json!(1))
    );
    assert_eq!(member["ratings"].as_array().unwrap().len(), 21);
}

#[tokio::test]
async fn ratings_and_results_follow_the_rename_of_someone_with_no_seat_and_no_browser() {
    let (site, place) = site().await;
    short_game(&site.further(&place).await).await;
    let (mut page, mut club) = (place.open().await, place.follow("club", "").await);
    club.view_where(|it| it["club"].is_object()).await;
    page.view_where(|view| view["table"]["ratings"].to_string().contains("ada")).await;
    let renamed = Person { name: "Countess".into(), ..person("ada") };
    place.room.hear(ChatEvent::Renamed(renamed), None).await.unwrap();
    page.view_where(|view| view["table"]["ratings"].to_string().contains("Countess")).await;
    let sections = club.view_where(|it| it["club"]["players"][0]["name"] == "Countess").await;
    assert_eq!(sections["club"]["games"][0]["seats"][0]["name"], "Countess");
    assert!(sections.get("words").is_none(), "only what has changed is sent again");
}

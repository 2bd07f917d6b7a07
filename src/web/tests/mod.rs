mod ahead;
mod calls;
mod client;
mod club;
mod coach;
mod features;
mod guests;
mod home;
mod links;
mod members;
mod moves;
mod public;
mod serving;
mod study;
mod types;

use client::{Page, Place, Site};
use serde_json::{Value, json};

use super::Settings;
use crate::club::Member;
use crate::network::ChatEvent;

async fn site() -> (Site, Place) {
    let site = Site::new(Settings::default()).await;
    let place = site.place("room").await;
    (site, place)
}

/// The first move that a view offers, with no follower.
fn first_move(view: &Value) -> Value {
    let placement = &view["you"]["turn"]["choices"][0]["placement"];
    json!({"stamp": view["table"]["stamp"], "chosen": {"placement": placement, "follower": null}})
}

async fn add_moderator(place: &Place) {
    let moderator = Member { person: client::person("mod"), is_moderator: true };
    place.room.hear(ChatEvent::Came(moderator), None).await.unwrap();
}

/// The home page of someone with no account, whom the moderator has admitted.
async fn admitted(place: &Place, name: &str) -> Page {
    let (mut home, code) = applicant(place, name).await;
    place.say("mod", &format!("!admit {code}")).await;
    home.view_where(|it| it["me"]["member"]["name"] == name).await;
    home
}

/// With the code of their request.
async fn applicant(place: &Place, name: &str) -> (Page, String) {
    let mut home = place.follow("home", &place.introduce("").await).await;
    assert_eq!(home.post("code", &json!({"name": name, "joins": true})).await.status, 204);
    let sections = home.view_where(|it| it["me"]["code"].is_object()).await;
    let code = sections["me"]["code"]["text"].as_str().unwrap().to_owned();
    (home, code)
}

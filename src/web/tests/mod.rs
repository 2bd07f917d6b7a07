mod calls;
mod client;
mod club;
mod features;
mod guests;
mod links;
mod moves;
mod serving;
mod study;
mod types;

use client::{Place, Site};
use serde_json::{Value, json};

use super::Settings;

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

//! An event of a room's timeline.

use serde::Deserialize;
use serde_json::Value;

use super::Turn;

#[derive(Clone, Debug, Deserialize)]
pub struct Event {
    #[serde(rename = "event_id")]
    pub id: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub sender: String,
    /// In milliseconds, by the server's clock.
    #[serde(rename = "origin_server_ts")]
    pub time: u64,
    pub content: Value,
}

impl Event {
    pub fn body(&self) -> &str {
        self.content["body"].as_str().unwrap_or_default()
    }

    pub fn is_message(&self) -> bool {
        self.kind == "m.room.message"
    }

    pub fn is_picture(&self) -> bool {
        self.content["msgtype"] == "m.image"
    }

    pub fn is_turn(&self) -> bool {
        self.content.get(Turn::FIELD).is_some()
    }

    pub fn mentions(&self) -> Vec<&str> {
        let users = self.content["m.mentions"]["user_ids"].as_array();
        users.into_iter().flatten().filter_map(Value::as_str).collect()
    }

    /// The root of the thread that holds this event.
    pub fn thread(&self) -> Option<&str> {
        let relation = &self.content["m.relates_to"];
        relation["event_id"].as_str().filter(|_| relation["rel_type"] == "m.thread")
    }
}

//! Which events matter, and what of them the inbox keeps. Conversation is never stored.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::content::TURN_FIELD;
use super::text::{after_mention, without_quote};
use crate::chat;
use crate::room::Arrival;

/// The bot, as others write it.
pub struct Me {
    pub id: String,
    pub names: Vec<String>,
}

/// An entry of the inbox.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Invited,
    Joined,
    Removed,
    /// Events between two tokens that sync left out.
    Gap {
        from: String,
        to: String,
    },
    /// The room was upgraded.
    Replaced {
        by: String,
        sender: String,
    },
    /// The bot may have been allowed to speak again.
    PowersChanged,
    Left(String),
    Command {
        sender: String,
        text: String,
        addressed: bool,
        reply_to: Option<String>,
        thread: Option<String>,
    },
    Reaction {
        sender: String,
        emoji: String,
        target: String,
    },
    /// An event whose key has not come.
    Locked(Value),
    Echo {
        event: String,
        key: Option<String>,
        turn: Option<Value>,
    },
}

impl Item {
    /// For an item that stands for no one event.
    pub fn arrives_in(self, room: &impl ToString) -> Arrival<Self> {
        Arrival { room: room.to_string(), event: None, body: self }
    }
}

pub fn arrivals(
    room: &str,
    events: &[matrix_sdk::deserialized_responses::TimelineEvent],
    me: &Me,
) -> Vec<Arrival<Item>> {
    let arrival = |json: &str| {
        let event: Value = serde_json::from_str(json).ok()?;
        let body = std::panic::catch_unwind(|| read(&event, me)).ok()??;
        Some(Arrival { room: room.to_owned(), event: string(&event["event_id"]), body })
    };
    events.iter().filter_map(|event| arrival(event.raw().json().get())).collect()
}

pub fn read(event: &Value, me: &Me) -> Option<Item> {
    let (sender, content) = (string(&event["sender"])?, &event["content"]);
    let relation = &content["m.relates_to"];
    match (event["type"].as_str()?, event["state_key"].as_str()) {
        ("m.room.member", Some(user)) => membership(event, user, me),
        ("m.room.power_levels", Some("")) => Some(Item::PowersChanged),
        ("m.room.tombstone", Some("")) => {
            Some(Item::Replaced { by: string(&content["replacement_room"])?, sender })
        }
        (_, Some(_)) => None,
        ("m.room.message" | "m.room.encrypted", _) if sender == me.id => Some(Item::Echo {
            event: string(&event["event_id"])?,
            key: string(&event["unsigned"]["transaction_id"]),
            turn: content.get(TURN_FIELD).cloned(),
        }),
        _ if sender == me.id || relation["rel_type"] == "m.replace" => None,
        ("m.room.message", _) if content["msgtype"] == "m.text" => command(sender, content, me),
        ("m.reaction", _) if relation["rel_type"] == "m.annotation" => {
            let (emoji, target) = (string(&relation["key"])?, string(&relation["event_id"])?);
            Some(Item::Reaction { sender, emoji, target })
        }
        // A redacted one has no ciphertext.
        ("m.room.encrypted", _) => content.get("ciphertext").map(|_| Item::Locked(event.clone())),
        _ => None,
    }
}

fn membership(event: &Value, user: &str, me: &Me) -> Option<Item> {
    let was_in = event["unsigned"]["prev_content"]["membership"] == "join";
    match event["content"]["membership"].as_str()? {
        "join" if user == me.id && !was_in => Some(Item::Joined),
        "leave" | "ban" if user == me.id => Some(Item::Removed),
        "leave" | "ban" => Some(Item::Left(user.to_owned())),
        _ => None,
    }
}

fn command(sender: String, content: &Value, me: &Me) -> Option<Item> {
    let (relation, thread) = (&content["m.relates_to"], thread_of(content));
    let quoted = string(&relation["m.in_reply_to"]["event_id"]);
    let body = content["body"].as_str()?;
    let body = if quoted.is_some() { without_quote(body) } else { body };
    // In a thread, this names the message before for the sake of clients that show no threads.
    let reply_to = quoted.filter(|_| thread.is_none() || relation["is_falling_back"] != true);
    let mentioned = after_mention(body, content, me);
    let (text, addressed) = (mentioned.unwrap_or(body.trim()), mentioned.is_some());
    chat::read(text, addressed)?;
    Some(Item::Command { sender, text: text.to_owned(), addressed, reply_to, thread })
}

pub fn thread_of(content: &Value) -> Option<String> {
    let relation = &content["m.relates_to"];
    string(&relation["event_id"]).filter(|_| relation["rel_type"] == "m.thread")
}

fn string(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}

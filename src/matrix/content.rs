//! A post as the content of a Matrix event.

use serde_json::{Value, json};

use crate::post::Post;

pub const TURN_FIELD: &str = "bastide.turn";

/// A file on the homeserver.
pub struct Upload {
    pub name: String,
    pub size: usize,
    pub pixels: Option<(u32, u32)>,
    /// `url` and its address, or in an encrypted room `file` and its keys.
    pub source: (&'static str, Value),
}

pub fn mime_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("csv") => "text/csv",
        Some("toml") => "application/toml",
        _ => "application/json",
    }
}

pub fn message(post: &Post, thread: Option<&str>, upload: Option<&Upload>) -> Value {
    let mut content = json!({
        // A notice never notifies, and other bots never answer one.
        "msgtype": if post.mentions.is_empty() { "m.notice" } else { "m.text" },
        "body": post.plain_unspoiled(),
        // Without this field, even empty, names in the body would ping.
        "m.mentions": { "user_ids": post.mentions },
    });
    if !post.is_unformatted {
        content["format"] = json!("org.matrix.custom.html");
        content["formatted_body"] = json!(post.html());
    }
    if let Some(Upload { name, size, pixels, source: (field, source) }) = upload {
        content["msgtype"] = json!(if pixels.is_some() { "m.image" } else { "m.file" });
        content["filename"] = json!(name);
        content[field] = source.clone();
        content["info"] = json!({ "mimetype": mime_type(name), "size": size });
        if let Some((width, height)) = pixels {
            (content["info"]["w"], content["info"]["h"]) = (json!(width), json!(height));
        }
        if content["body"] == "" {
            content["body"] = json!(name);
        }
    }
    if let Some(turn) = &post.turn {
        content[TURN_FIELD] = json!(turn);
    }
    if let Some(standings) = &post.standings {
        content["bastide.standings"] = json!(standings);
    }
    if let Some(call) = &post.call {
        content["bastide.call"] = json!(call);
    }
    if let Some(root) = thread {
        content["m.relates_to"] = json!({
            "rel_type": "m.thread",
            "event_id": root,
            "is_falling_back": true,
            "m.in_reply_to": { "event_id": root },
        });
    }
    content
}

pub fn reaction(target: &str, emoji: &str) -> Value {
    json!({ "m.relates_to": { "rel_type": "m.annotation", "event_id": target, "key": emoji } })
}

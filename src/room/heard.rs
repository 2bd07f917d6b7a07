//! What can happen in a chat, in words that belong to no protocol.

use crate::table::{Command, Person};

/// Messages and threads are named by the chat's own ids.
#[derive(Clone, Debug)]
pub enum Heard {
    /// The bot came into the room.
    Joined,
    /// The bot came into the room with this address, which replaces the table's.
    Moved(String),
    /// The bot is no longer in the room.
    Removed,
    Command {
        from: Person,
        command: Command,
        reply_to: Option<String>,
        thread: Option<String>,
    },
    Reaction {
        from: Person,
        emoji: String,
        target: String,
    },
    /// A message that could not be decrypted.
    Unreadable {
        from: Person,
        thread: Option<String>,
    },
    /// The user with this id left the room.
    Left(String),
    /// One of the bot's own messages, in its place among the others. `key` is that of its
    /// envelope, and `turn` its turn field.
    Echo {
        event: String,
        key: Option<String>,
        turn: Option<serde_json::Value>,
    },
}

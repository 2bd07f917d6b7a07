//! The one seam between the rooms and a chat: what a network hears, and what it must be able to do.
//!
//! Rooms, messages, threads and users are named by the network's own ids.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::chat::Command;
use crate::club::{Member, RoomTask, Roster};
use crate::post::{Post, TurnField};
use crate::table::Person;

/// What can happen in a room.
#[derive(Clone, Debug)]
pub enum ChatEvent {
    /// The bot came into the room, with its people if they could be read.
    Joined(Option<Roster>),
    /// Its people, or their powers, may have changed in ways that no other event tells.
    Roster(Roster),
    /// The room was upgraded, and nobody will speak in it again.
    Replaced,
    /// The bot came into the room that replaces this one, and that may itself be replaced.
    Moved {
        to: String,
        is_replaced: bool,
    },
    /// The room that was to be made for this table is there, with this address.
    Made(String),
    /// The bot is no longer in the room.
    Removed,
    Command {
        from: Person,
        command: Command,
        message: Message,
    },
    /// A message was edited into a command.
    Edit {
        from: Person,
        of: String,
    },
    Reaction {
        from: Person,
        emoji: String,
        target: String,
        /// The reaction's own.
        id: Option<String>,
    },
    /// The message or reaction with this id was removed.
    Redacted(String),
    /// The room had to wait for the key to a message of the user with this id.
    HeldUp(String),
    /// The bot has found a table of this club that it knows nothing of, by this name.
    TableLost(String),
    /// A message that could not be decrypted.
    Unreadable {
        from: Person,
        thread: Option<String>,
    },
    /// The user with this id left the room.
    Left(String),
    /// The user with this id declined their invite.
    Declined(String),
    /// Someone other than the bot has invited a person.
    Invited {
        person: Person,
        by: String,
    },
    Came(Member),
    Renamed(Person),
    Echo(Echo),
}

/// The message that carried a command.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: Option<String>,
    pub reply_to: Option<String>,
    pub thread: Option<String>,
    /// Whether it was sent before the turn or proposal that it would answer had reached its sender.
    pub sent_before_prompt: bool,
    /// Whether nobody but its sender and the bot is in the room.
    pub is_private: bool,
}

/// One of the bot's own messages, in its place among the others.
#[derive(Clone, Debug, Default)]
pub struct Echo {
    pub id: String,
    /// That of its envelope.
    pub key: Option<String>,
    pub turn: Option<Box<TurnField>>,
    /// Whether the bot can no longer decrypt it.
    pub is_locked: bool,
    /// Whatever the network needs to tell, later on, whether someone had seen it.
    pub mark: Option<String>,
}

/// Why something could not be done, by what that means for the rest.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("the homeserver asks to wait {0:?}")]
    Throttled(Duration),
    /// It may work later. It may even have worked.
    #[error("{0}")]
    Unreachable(String),
    /// The bot's account may do nothing of the kind, in any room, until its host sees to it.
    #[error("{0}")]
    Barred(String),
    /// The bot may say nothing in this room, until someone changes the room.
    #[error("{0}")]
    Muted(String),
    /// This request is not allowed. Another may be, or this one later.
    #[error("{0}")]
    Forbidden(String),
    /// This request will never work.
    #[error("{0}")]
    Refused(String),
}

impl Failure {
    /// The pause that the server has asked for.
    pub fn pause(&self) -> Option<Duration> {
        if let Self::Throttled(pause) = self { Some(*pause) } else { None }
    }

    /// Whether it is the answer to this very request, and asking again soon would not change it.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Muted(_) | Self::Forbidden(_) | Self::Refused(_))
    }
}

/// A post's attachment, drawn if it is a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    /// The width and height of a PNG picture. Any other file is text, of the kind that its name says.
    pub pixels: Option<(u32, u32)>,
}

/// What a message has to download.
pub enum Download {
    File(Vec<u8>),
    TooLarge,
    NoFile,
}

/// Where a message goes.
#[derive(Clone, Copy, Debug)]
pub struct Envelope<'a> {
    pub room: &'a str,
    pub thread: Option<&'a str>,
    /// However often one key is sent, the room must get one message.
    pub key: &'a str,
}

/// A side table's room, as it should be.
#[derive(Clone, Debug)]
pub struct TableRoom {
    /// One that is yet to be made has a mark. The network says [`ChatEvent::Made`] when it finds that.
    pub address: String,
    /// That of the club's own room.
    pub club: String,
    pub name: String,
    pub topic: String,
    /// The ids of the club's moderators.
    pub moderators: BTreeSet<String>,
}

/// No call retries or waits by itself: the outbox does that.
pub trait Network: Send + Sync + 'static {
    /// What stands for an uploaded file in a message.
    type Upload: Send + Sync + 'static;

    /// If not, a picture is uploaded as an empty file, which saves drawing it.
    const SHOWS_PICTURES: bool = true;

    fn upload(
        &self,
        room: &str,
        file: File,
    ) -> impl Future<Output = Result<Self::Upload, Failure>> + Send;

    /// Returns the message's id. A post comes without its upload if that could not be made.
    fn send(
        &self,
        envelope: Envelope,
        post: &Post,
        upload: Option<&Self::Upload>,
    ) -> impl Future<Output = Result<String, Failure>> + Send;

    /// The file that a message carries. No more than `most` bytes of it are ever fetched.
    fn download(
        &self,
        _room: &str,
        _message: &str,
        _most: usize,
    ) -> impl Future<Output = Result<Download, Failure>> + Send {
        async { Ok(Download::NoFile) }
    }

    /// Puts a reaction under the message whose id is `target`.
    fn react(
        &self,
        envelope: Envelope,
        _target: &str,
        _emoji: &str,
    ) -> impl Future<Output = Result<String, Failure>> + Send {
        std::future::ready(Ok(envelope.key.to_owned()))
    }

    /// False if it was an invite, and the person is in the room, or invited, already.
    fn room_task(
        &self,
        _room_task: &RoomTask,
        _room: &TableRoom,
    ) -> impl Future<Output = Result<bool, Failure>> + Send {
        async { Err(Failure::Refused("there are no other rooms here".into())) }
    }

    /// What a reader can follow to get to a room.
    fn link_to(&self, room: &str) -> String {
        room.to_owned()
    }

    /// A sign that is turned on lasts a few seconds.
    fn typing(&self, _room: &str, _on: bool) -> impl Future<Output = ()> + Send {
        async {}
    }
}

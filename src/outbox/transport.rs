//! What a chat must be able to do.

use std::time::Duration;

use crate::post::Post;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// Nothing may be sent, to any room, for this long.
    #[error("the homeserver asks to wait {0:?}")]
    Throttled(Duration),
    /// It may work later. It may even have worked.
    #[error("{0}")]
    Unreachable(String),
    /// The bot may not do that in this room, until someone changes the room.
    #[error("{0}")]
    Forbidden(String),
    /// It will never work.
    #[error("{0}")]
    Refused(String),
}

/// A post's attachment, drawn if it is a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    /// The width and height of a PNG picture. Any other file is JSON.
    pub pixels: Option<(u32, u32)>,
}

/// Where a message goes.
#[derive(Clone, Copy, Debug)]
pub struct Envelope<'a> {
    pub room: &'a str,
    pub thread: Option<&'a str>,
    /// However often one key is sent, the room must get one message.
    pub key: &'a str,
}

/// No call retries or waits by itself: the outbox does that.
pub trait Transport: Send + Sync + 'static {
    /// What stands for an uploaded file in a message.
    type Upload: Send + Sync + 'static;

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

    /// Puts a reaction under the message whose id is `target`.
    fn react(
        &self,
        _envelope: Envelope,
        _target: &str,
        _emoji: &str,
    ) -> impl Future<Output = Result<(), Failure>> + Send {
        async { Ok(()) }
    }

    /// A sign that is turned on lasts a few seconds.
    fn typing(&self, _room: &str, _on: bool) -> impl Future<Output = ()> + Send {
        async {}
    }
}

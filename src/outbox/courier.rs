//! One attempt to send one letter.

use std::sync::Arc;
use std::time::Instant;

use tokio::sync::Semaphore;

use super::turns::Outcome;
use super::{Envelope, Failure, File, Transport};
use crate::metrics::METRICS;
use crate::picture::{self, Scene};
use crate::post::{Attachment, Post};
use crate::store::{Body, Letter, Store, TableId, Unsaved};

pub struct Courier<T> {
    store: Store,
    transport: Arc<T>,
    easels: Semaphore,
}

/// Kept between attempts, so that a letter is drawn and uploaded once.
pub struct Prepared<U> {
    key: String,
    upload: Option<U>,
}

impl From<Unsaved> for Failure {
    fn from(error: Unsaved) -> Self {
        Self::Unreachable(error.to_string())
    }
}

impl<T: Transport> Courier<T> {
    pub fn new(store: Store, transport: Arc<T>) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { store, transport, easels: Semaphore::new(cores) }
    }

    pub async fn attempt(
        &self,
        table: TableId,
        by_urgency: bool,
        prepared: &mut Option<Prepared<T::Upload>>,
    ) -> Result<Outcome, Unsaved> {
        let next = self.store.run(move |db| db.freeze_next(table, by_urgency)).await?;
        let Some(letter) = next else { return Ok(Outcome::Done(None)) };
        let sent = self.deliver(&letter, prepared).await;
        let Letter { room, key, .. } = letter;
        match &sent {
            Ok(_) => METRICS.messages_sent.inc(),
            Err(Failure::Throttled(_)) => METRICS.throttled.inc(),
            Err(_) => METRICS.send_failures.inc(),
        };
        match sent {
            Ok(event) => {
                let settle = self.store.run(move |db| {
                    match event {
                        Some(event) => db.settle(table, &key, &event)?,
                        None => db.remove_letter(table, &key)?,
                    }
                    db.urgency(table)
                });
                settle.await.map(Outcome::Done)
            }
            Err(Failure::Throttled(pause)) => Ok(Outcome::Throttled(pause)),
            Err(Failure::Unreachable(error)) => {
                tracing::warn!(room, error, "cannot send a message, and will try again");
                Ok(Outcome::Failed)
            }
            Err(Failure::Forbidden(_)) if matches!(letter.body, Body::Reaction { .. }) => {
                self.give_up(table, key).await
            }
            Err(Failure::Forbidden(error)) => {
                tracing::warn!(room, error, "may not speak: the game waits for the permission");
                let left = self.store.run(move |db| db.drop_chatter(table).and(db.urgency(table)));
                Ok(if left.await?.is_some() { Outcome::Muted } else { Outcome::Done(None) })
            }
            Err(Failure::Refused(error)) => {
                tracing::error!(room, error, "the homeserver will not take a message");
                self.give_up(table, key).await
            }
        }
    }

    async fn give_up(&self, table: TableId, key: String) -> Result<Outcome, Unsaved> {
        let left = self.store.run(move |db| db.remove_letter(table, &key).and(db.urgency(table)));
        left.await.map(Outcome::Done)
    }

    /// Returns the id of a post's message.
    async fn deliver(
        &self,
        letter: &Letter,
        prepared: &mut Option<Prepared<T::Upload>>,
    ) -> Result<Option<String>, Failure> {
        let Letter { room, thread, key, body } = letter;
        let envelope = Envelope { room, thread: thread.as_deref(), key };
        let post = match body {
            Body::Post(post) => post,
            Body::Reaction { target, emoji } => {
                return self.transport.react(envelope, target, emoji).await.map(|()| None);
            }
        };
        let ready = match prepared.take().filter(|ready| ready.key == *key) {
            Some(ready) => ready,
            None => {
                // Nothing is said that a power cut could take back. The wait hides behind the upload.
                let (flushed, upload) = tokio::join!(self.store.flush(), self.upload(room, post));
                flushed?;
                Prepared { key: key.clone(), upload: upload? }
            }
        };
        let upload = prepared.insert(ready).upload.as_ref();
        self.transport.send(envelope, post, upload).await.map(Some)
    }

    /// None if there is no attachment, or if the words must go without it.
    async fn upload(&self, room: &str, post: &Post) -> Result<Option<T::Upload>, Failure> {
        let file = match &post.attachment {
            None => return Ok(None),
            Some(Attachment::File { name, text }) => {
                Ok(File { name: name.clone(), bytes: text.clone().into(), pixels: None })
            }
            Some(Attachment::Picture(scene)) => self.draw(scene.as_ref().clone()).await,
        };
        match async { self.transport.upload(room, file?).await }.await {
            Err(Failure::Refused(error) | Failure::Forbidden(error)) => {
                tracing::error!(room, error, "a message goes without its attachment");
                Ok(None)
            }
            uploaded => uploaded.map(Some),
        }
    }

    async fn draw(&self, scene: Scene) -> Result<File, Failure> {
        let _easel = self.easels.acquire().await;
        let began = Instant::now();
        let drawn = tokio::task::spawn_blocking(move || picture::draw(&scene)).await;
        METRICS.draw_seconds.observe(began.elapsed().as_secs_f64());
        let picture = drawn
            .map_err(|panic| Failure::Refused(panic.to_string()))?
            .map_err(|error| Failure::Refused(error.to_string()))?;
        let pixels = Some((picture.width, picture.height));
        Ok(File { name: "board.png".into(), bytes: picture.png, pixels })
    }
}

//! One attempt to send one message, in the plainest form that it needs.

use std::sync::Arc;
use std::time::Duration;

use super::forms::{plainer, shaped};
use super::render_pool;
use super::turns::Outcome;
use crate::health::Part;
use crate::metrics::METRICS;
use crate::network::{Envelope, Failure, File, Network};
use crate::picture;
use crate::post::{Attachment, Post};
use crate::store::{Body, Form, OutgoingMessage, Store, TableId, Unsaved, Wording};

/// A change of the room's permissions ends it.
const MUTED_REST: Duration = Duration::from_secs(600);
/// Where even the barest message is forbidden, and nothing will say when that ends.
const FORBIDDEN_REST: Duration = Duration::from_secs(60);
/// After about half a minute of failed uploads, while all else works, the words go alone.
const UPLOAD_ATTEMPTS: u32 = 8;
const LONGEST_UPLOAD_PAUSE: Duration = Duration::from_secs(30);

pub struct MessageSender<N> {
    store: Store,
    network: Arc<N>,
}

/// Kept between attempts, so that a message is drawn and uploaded once.
pub struct Prepared<U> {
    key: String,
    upload: Option<U>,
    failed_uploads: u32,
}

impl From<Unsaved> for Failure {
    fn from(error: Unsaved) -> Self {
        Self::Unreachable(error.to_string())
    }
}

impl<N: Network> MessageSender<N> {
    pub fn new(store: Store, network: Arc<N>) -> Self {
        Self { store, network }
    }

    pub async fn attempt(
        &self,
        table: TableId,
        by_urgency: bool,
        prepared: &mut Option<Prepared<N::Upload>>,
    ) -> Result<Outcome, Unsaved> {
        let next = self.store.run(move |db| db.freeze_next(table, by_urgency)).await?;
        let Some(mut message) = next else { return Ok(Outcome::Done(None)) };
        prepared.take_if(|it| it.key != message.key);
        let fresh = || Prepared { key: message.key.clone(), upload: None, failed_uploads: 0 };
        let prepared = prepared.get_or_insert_with(fresh);
        let sent = self.deliver(table, &mut message, prepared).await;
        let (room, key) = (&*message.room, message.key.clone());
        match &sent {
            Ok(_) => METRICS.messages_sent.inc(),
            Err(Failure::Throttled(_)) => METRICS.throttled.inc(),
            Err(_) => METRICS.send_failures.inc(),
        };
        let (rest, error) = match sent {
            Ok(event) => {
                self.store.health().mend(Part::Speaking);
                let settle =
                    self.store.run(move |db| db.settle(table, &key, &event).and(db.claim(table)));
                return settle.await.map(Outcome::Done);
            }
            Err(Failure::Throttled(pause)) => return Ok(Outcome::Throttled(pause)),
            Err(Failure::Unreachable(error)) => {
                tracing::warn!(room, error, "cannot send a message, and will try again");
                return Ok(Outcome::Failed);
            }
            Err(Failure::Barred(cause)) => {
                self.store.health().fail(Part::Speaking, cause);
                return Ok(Outcome::Failed);
            }
            Err(Failure::Refused(error)) => {
                tracing::error!(room, error, "the homeserver will not take a message");
                let left =
                    self.store.run(move |db| db.remove_message(table, &key).and(db.claim(table)));
                return left.await.map(Outcome::Done);
            }
            Err(Failure::Muted(error)) => (MUTED_REST, error),
            Err(Failure::Forbidden(error)) => (FORBIDDEN_REST, error),
        };
        tracing::warn!(room, error, "may not speak: the game waits for the permission");
        let unattached = message.form.unattached && !message.form.is_attachment_refused;
        let form = Form { unattached, ..Form::default() };
        self.reform(table, &mut message, form, prepared).await?;
        let left = self.store.run(move |db| db.drop_chatter(table).and(db.claim(table)));
        Ok(if left.await?.is_some() { Outcome::Postponed(rest) } else { Outcome::Done(None) })
    }

    /// Returns the id of the message.
    async fn deliver(
        &self,
        table: TableId,
        message: &mut OutgoingMessage,
        prepared: &mut Prepared<N::Upload>,
    ) -> Result<String, Failure> {
        let post = match message.body.clone() {
            Body::Post(post) => post,
            Body::Reaction { target, emoji } => {
                // A room that allows no reactions loses nothing by it.
                let lost =
                    |it: Failure| if it.is_final() { Failure::Refused(it.to_string()) } else { it };
                return self.network.react(envelope(message), &target, &emoji).await.map_err(lost);
            }
        };
        if prepared.upload.is_none() {
            // Nothing is said that a power cut could take back. The wait hides behind the upload.
            let (flushed, upload) =
                tokio::join!(self.store.flush(), self.upload(message, &post, prepared));
            flushed?;
            prepared.upload = upload?;
        }
        if post.attachment.is_some() && prepared.upload.is_none() && !message.form.unattached {
            self.reform(table, message, Form { unattached: true, ..message.form }, prepared)
                .await?;
        }
        loop {
            let upload = prepared.upload.as_ref().filter(|_| !message.form.unattached);
            let upload = upload.filter(|_| message.form.wording != Wording::Bare);
            let sent =
                self.network.send(envelope(message), &shaped(&post, message.form), upload).await;
            let Err(Failure::Refused(error) | Failure::Forbidden(error)) = &sent else {
                return sent;
            };
            let Some(form) = plainer(&post, message) else { return sent };
            tracing::warn!(
                room = message.room,
                error,
                "a message is refused, and a plainer one is tried"
            );
            self.reform(table, message, form, prepared).await?;
        }
    }

    async fn reform(
        &self,
        table: TableId,
        message: &mut OutgoingMessage,
        form: Form,
        prepared: &mut Prepared<N::Upload>,
    ) -> Result<(), Unsaved> {
        if form != message.form {
            let key = message.key.clone();
            message.key = self.store.run(move |db| db.reform(table, &key, form)).await?;
            (message.form, prepared.key) = (form, message.key.clone());
        }
        Ok(())
    }

    /// None if there is no attachment, or if the words must go without it.
    async fn upload(
        &self,
        message: &OutgoingMessage,
        post: &Post,
        prepared: &mut Prepared<N::Upload>,
    ) -> Result<Option<N::Upload>, Failure> {
        let file = match post.attachment.as_ref().filter(|_| !message.form.unattached) {
            None => return Ok(None),
            Some(attachment) => match file::<N>(attachment.clone()).await {
                Ok(file) => file,
                Err(error) => {
                    tracing::error!(room = message.room, %error, "cannot draw a picture");
                    return Ok(None);
                }
            },
        };
        // Uploads have a limit of their own, which must hold up no other room's messages.
        let uploaded = match self.network.upload(&message.room, file).await {
            Err(failure @ Failure::Throttled(pause)) if pause > LONGEST_UPLOAD_PAUSE => {
                Err(Failure::Refused(failure.to_string()))
            }
            Err(failure @ Failure::Throttled(pause)) => {
                tokio::time::sleep(pause).await;
                Err(Failure::Unreachable(failure.to_string()))
            }
            uploaded => uploaded,
        };
        prepared.failed_uploads += u32::from(matches!(uploaded, Err(Failure::Unreachable(_))));
        match uploaded {
            Ok(upload) => {
                self.store.health().mend(Part::Uploading);
                Ok(Some(upload))
            }
            Err(muted @ Failure::Muted(_)) => Err(muted),
            Err(failure) if failure.is_final() || prepared.failed_uploads >= UPLOAD_ATTEMPTS => {
                self.store.health().fail(Part::Uploading, failure);
                Ok(None)
            }
            Err(failure) => Err(failure),
        }
    }
}

async fn file<N: Network>(attachment: Attachment) -> anyhow::Result<File> {
    let picture = match attachment {
        Attachment::File { name, text } => {
            return Ok(File { name, bytes: text.into(), pixels: None });
        }
        _ if !N::SHOWS_PICTURES => {
            return Ok(File { name: String::new(), bytes: Vec::new(), pixels: None });
        }
        Attachment::Picture(scene) => render_pool::draw(move || picture::draw(&scene)).await??,
        Attachment::Sheet(sheet) => render_pool::draw(move || sheet.draw()).await??,
    };
    let pixels = Some((picture.width, picture.height));
    Ok(File { name: "board.png".into(), bytes: picture.png, pixels })
}

fn envelope(message: &OutgoingMessage) -> Envelope<'_> {
    let thread = message.thread.as_deref().filter(|_| !message.form.unthreaded);
    Envelope { room: &message.room, thread, key: &message.key }
}

//! One attempt to send one letter, in the plainest form that it needs.

use std::sync::Arc;
use std::time::Duration;

use super::easels;
use super::forms::{plainer, shaped};
use super::turns::Outcome;
use crate::health::Part;
use crate::metrics::METRICS;
use crate::network::{Envelope, Failure, File, Network};
use crate::picture;
use crate::post::{Attachment, Post};
use crate::store::{Body, Form, Letter, Store, TableId, Unsaved, Wording};

/// A change of the room's permissions ends it.
const MUTED_REST: Duration = Duration::from_secs(600);
/// Where even the barest message is forbidden, and nothing will say when that ends.
const FORBIDDEN_REST: Duration = Duration::from_secs(60);
/// After about half a minute of failed uploads, while all else works, the words go alone.
const UPLOAD_ATTEMPTS: u32 = 8;
const LONGEST_UPLOAD_PAUSE: Duration = Duration::from_secs(30);

pub struct Courier<N> {
    store: Store,
    network: Arc<N>,
}

/// Kept between attempts, so that a letter is drawn and uploaded once.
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

impl<N: Network> Courier<N> {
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
        let Some(mut letter) = next else { return Ok(Outcome::Done(None)) };
        prepared.take_if(|it| it.key != letter.key);
        let fresh = || Prepared { key: letter.key.clone(), upload: None, failed_uploads: 0 };
        let prepared = prepared.get_or_insert_with(fresh);
        let sent = self.deliver(table, &mut letter, prepared).await;
        let (room, key) = (&*letter.room, letter.key.clone());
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
                    self.store.run(move |db| db.remove_letter(table, &key).and(db.claim(table)));
                return left.await.map(Outcome::Done);
            }
            Err(Failure::Muted(error)) => (MUTED_REST, error),
            Err(Failure::Forbidden(error)) => (FORBIDDEN_REST, error),
        };
        tracing::warn!(room, error, "may not speak: the game waits for the permission");
        let unattached = letter.form.unattached && !letter.form.is_attachment_refused;
        let form = Form { unattached, ..Form::default() };
        self.reform(table, &mut letter, form, prepared).await?;
        let left = self.store.run(move |db| db.drop_chatter(table).and(db.claim(table)));
        Ok(if left.await?.is_some() { Outcome::Postponed(rest) } else { Outcome::Done(None) })
    }

    /// Returns the id of the message.
    async fn deliver(
        &self,
        table: TableId,
        letter: &mut Letter,
        prepared: &mut Prepared<N::Upload>,
    ) -> Result<String, Failure> {
        let post = match letter.body.clone() {
            Body::Post(post) => post,
            Body::Reaction { target, emoji } => {
                // A room that allows no reactions loses nothing by it.
                let lost =
                    |it: Failure| if it.is_final() { Failure::Refused(it.to_string()) } else { it };
                return self.network.react(envelope(letter), &target, &emoji).await.map_err(lost);
            }
        };
        if prepared.upload.is_none() {
            // Nothing is said that a power cut could take back. The wait hides behind the upload.
            let (flushed, upload) =
                tokio::join!(self.store.flush(), self.upload(letter, &post, prepared));
            flushed?;
            prepared.upload = upload?;
        }
        if post.attachment.is_some() && prepared.upload.is_none() && !letter.form.unattached {
            self.reform(table, letter, Form { unattached: true, ..letter.form }, prepared).await?;
        }
        loop {
            let upload = prepared.upload.as_ref().filter(|_| !letter.form.unattached);
            let upload = upload.filter(|_| letter.form.wording != Wording::Bare);
            let sent =
                self.network.send(envelope(letter), &shaped(&post, letter.form), upload).await;
            let Err(Failure::Refused(error) | Failure::Forbidden(error)) = &sent else {
                return sent;
            };
            let Some(form) = plainer(&post, letter) else { return sent };
            tracing::warn!(
                room = letter.room,
                error,
                "a message is refused, and a plainer one is tried"
            );
            self.reform(table, letter, form, prepared).await?;
        }
    }

    async fn reform(
        &self,
        table: TableId,
        letter: &mut Letter,
        form: Form,
        prepared: &mut Prepared<N::Upload>,
    ) -> Result<(), Unsaved> {
        if form != letter.form {
            let key = letter.key.clone();
            letter.key = self.store.run(move |db| db.reform(table, &key, form)).await?;
            (letter.form, prepared.key) = (form, letter.key.clone());
        }
        Ok(())
    }

    /// None if there is no attachment, or if the words must go without it.
    async fn upload(
        &self,
        letter: &Letter,
        post: &Post,
        prepared: &mut Prepared<N::Upload>,
    ) -> Result<Option<N::Upload>, Failure> {
        let file = match post.attachment.as_ref().filter(|_| !letter.form.unattached) {
            None => return Ok(None),
            Some(attachment) => match file(attachment.clone()).await {
                Ok(file) => file,
                Err(error) => {
                    tracing::error!(room = letter.room, %error, "cannot draw a picture");
                    return Ok(None);
                }
            },
        };
        // Uploads have a limit of their own, which must hold up no other room's messages.
        let uploaded = match self.network.upload(&letter.room, file).await {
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

async fn file(attachment: Attachment) -> anyhow::Result<File> {
    let picture = match attachment {
        Attachment::File { name, text } => {
            return Ok(File { name, bytes: text.into(), pixels: None });
        }
        Attachment::Picture(scene) => easels::draw(move || picture::draw(&scene)).await??,
        Attachment::Sheet(sheet) => easels::draw(move || sheet.draw()).await??,
    };
    let pixels = Some((picture.width, picture.height));
    Ok(File { name: "board.png".into(), bytes: picture.png, pixels })
}

fn envelope(letter: &Letter) -> Envelope<'_> {
    let thread = letter.thread.as_deref().filter(|_| !letter.form.unthreaded);
    Envelope { room: &letter.room, thread, key: &letter.key }
}

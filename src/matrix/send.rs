//! Matrix as the outbox's transport.

use std::time::Duration;

use matrix_sdk::ruma::api::error::ErrorKind;
use serde_json::json;
use tokio::time::timeout;

use super::Matrix;
use super::content::{self, Upload, mime_type};
use super::failure::failure;
use crate::outbox::{Envelope, Failure, File, Transport};
use crate::post::Post;

/// The SDK's own is five minutes.
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(45);

impl Transport for Matrix {
    type Upload = Upload;

    async fn upload(&self, room: &str, file: File) -> Result<Upload, Failure> {
        let link = self.link()?;
        let encryption = link.room(room)?.latest_encryption_state().await.map_err(failure)?;
        let File { name, bytes, pixels } = file;
        let size = bytes.len();
        let upload = async {
            if encryption.is_encrypted() {
                let file = link.client.upload_encrypted_file(&mut bytes.as_slice()).await?;
                return Ok(("file", json!(file)));
            }
            let mime_type = mime_type(pixels).parse().expect("both types are well formed");
            let uploaded = link.client.media().upload(&mime_type, bytes, None).await;
            uploaded.map(|uploaded| ("url", json!(uploaded.content_uri)))
        };
        let late = |_| Failure::Unreachable("the upload takes too long".into());
        let source = timeout(UPLOAD_TIMEOUT, upload).await.map_err(late)?.map_err(failure)?;
        Ok(Upload { name, size, pixels, source })
    }

    async fn send(
        &self,
        envelope: Envelope<'_>,
        post: &Post,
        upload: Option<&Upload>,
    ) -> Result<String, Failure> {
        let room = self.link()?.room(envelope.room)?;
        let send = room.send_raw("m.room.message", content::message(post, envelope.thread, upload));
        let sent = send.with_transaction_id(envelope.key.into()).await.map_err(failure)?;
        Ok(sent.response.event_id.into())
    }

    async fn react(
        &self,
        envelope: Envelope<'_>,
        target: &str,
        emoji: &str,
    ) -> Result<(), Failure> {
        let room = self.link()?.room(envelope.room)?;
        let send = room.send_raw("m.reaction", content::reaction(target, emoji));
        match send.with_transaction_id(envelope.key.into()).await {
            Err(error)
                if error.client_api_error_kind() != Some(&ErrorKind::DuplicateAnnotation) =>
            {
                Err(failure(error))
            }
            _ => Ok(()),
        }
    }

    async fn typing(&self, room: &str, on: bool) {
        if let Ok(room) = self.link().and_then(|link| link.room(room))
            && let Err(error) = room.typing_notice(on).await
        {
            tracing::debug!(%error, "cannot show the bot as typing");
        }
    }
}

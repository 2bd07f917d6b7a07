//! What the outbox does through Matrix.

use crate::network::TableRoom;
use std::io::Read;

use matrix_sdk::ruma::RoomId;
use matrix_sdk::ruma::api::client::media::create_content;
use matrix_sdk::ruma::api::error::ErrorKind;
use matrix_sdk::ruma::events::MessageLikeEventType;
use matrix_sdk::ruma::events::room::EncryptedFile;
use matrix_sdk::{Client, Room, RoomState};
use matrix_sdk_crypto::AttachmentEncryptor;
use serde_json::json;

use super::content::{self, Upload, mime_type};
use super::failure::{code, failure};
use super::rooms::tables;
use super::{Matrix, download};
use crate::club::RoomTask;
use crate::network::{Download, Envelope, Failure, File, Network};
use crate::post::Post;

impl Network for Matrix {
    type Upload = Upload;

    async fn upload(&self, room: &str, file: File) -> Result<Upload, Failure> {
        let room = self.link()?.room(room)?;
        let encryption = room.latest_encryption_state().await.map_err(failure)?;
        let File { name, bytes, pixels } = file;
        let size = bytes.len();
        let source = if encryption.is_encrypted() {
            let (mut plain, mut sealed) = (bytes.as_slice(), Vec::new());
            let mut encryptor = AttachmentEncryptor::new(&mut plain);
            encryptor.read_to_end(&mut sealed).map_err(failure)?;
            let keys = encryptor.finish();
            let url = upload(&room.client(), sealed, "application/octet-stream").await?.content_uri;
            ("file", json!(EncryptedFile::new(url, keys.encryption_info, keys.hashes)))
        } else {
            ("url", json!(upload(&room.client(), bytes, mime_type(&name)).await?.content_uri))
        };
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
        match send.with_transaction_id(envelope.key.into()).await.map_err(failure) {
            Ok(sent) => Ok(sent.response.event_id.into()),
            Err(Failure::Forbidden(cause)) if is_muted(&room).await => Err(Failure::Muted(cause)),
            Err(failure) => Err(failure),
        }
    }

    async fn download(&self, room: &str, message: &str, most: usize) -> Result<Download, Failure> {
        Box::pin(download::file(&self.link()?.room(room)?, message, most)).await
    }

    async fn react(
        &self,
        envelope: Envelope<'_>,
        target: &str,
        emoji: &str,
    ) -> Result<String, Failure> {
        let room = self.link()?.room(envelope.room)?;
        let send = room.send_raw("m.reaction", content::reaction(target, emoji));
        match send.with_transaction_id(envelope.key.into()).await {
            Ok(sent) => Ok(sent.response.event_id.into()),
            Err(error)
                if error.client_api_error_kind() == Some(&ErrorKind::DuplicateAnnotation) =>
            {
                Ok(String::new())
            }
            Err(error) => Err(failure(error)),
        }
    }

    async fn room_task(&self, room_task: &RoomTask, room: &TableRoom) -> Result<bool, Failure> {
        Box::pin(tables::room_task(&self.link()?, room_task, room)).await
    }

    fn link_to(&self, room: &str) -> String {
        let via = [self.account.user.server_name().to_owned()];
        RoomId::parse(room)
            .map_or_else(|_| room.to_owned(), |id| id.matrix_to_uri_via(via).to_string())
    }

    async fn typing(&self, room: &str, on: bool) {
        if let Ok(room) = self.link().and_then(|link| link.room(room))
            && let Err(error) = room.typing_notice(on).await
        {
            tracing::debug!(%error, "cannot show the bot as typing");
        }
    }
}

/// The SDK's own upload first asks for the size limit, and fails where a server states none.
async fn upload(
    client: &Client,
    bytes: Vec<u8>,
    mime_type: &str,
) -> Result<create_content::v3::Response, Failure> {
    let mut request = create_content::v3::Request::new(bytes);
    request.content_type = Some(mime_type.to_owned());
    client.send(request).await.map_err(|error| {
        let error = error.into();
        let is_quota = code(&error).is_some_and(|code| code.ends_with("_LIMIT_EXCEEDED"));
        match failure(error) {
            // Messages may still go.
            Failure::Barred(cause) if is_quota => Failure::Forbidden(cause),
            failure => failure,
        }
    })
}

async fn is_muted(room: &Room) -> bool {
    let kind = if room.encryption_state().is_encrypted() {
        MessageLikeEventType::RoomEncrypted
    } else {
        MessageLikeEventType::RoomMessage
    };
    let powers = room.power_levels().await;
    room.state() != RoomState::Joined
        || powers.is_ok_and(|it| !it.user_can_send_message(room.own_user_id(), kind))
}

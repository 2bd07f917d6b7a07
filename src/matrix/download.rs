//! Fetches the file of a message. The SDK's own download would take a file of any size.

use std::io::Read;
use std::time::Duration;

use matrix_sdk::ruma::events::room::EncryptedFile;
use matrix_sdk::ruma::{EventId, OwnedMxcUri};
use matrix_sdk::{Client, Room, reqwest};
use matrix_sdk_crypto::AttachmentDecryptor;
use serde_json::Value;

use super::failure::{describe, failure};
use crate::network::{Download, Failure};

const PATIENCE: Duration = Duration::from_secs(60);
/// The second is for servers from before Matrix 1.11.
const ROUTES: [&str; 2] = ["_matrix/client/v1/media/download", "_matrix/media/v3/download"];

pub async fn file(room: &Room, message: &str, most: usize) -> Result<Download, Failure> {
    let id = EventId::parse(message).map_err(|error| refused(&error))?;
    let event = room.event(&id, None).await.map_err(failure)?;
    if event.kind.is_utd() {
        return Err(Failure::Unreachable("the message's key has not come".into()));
    }
    let event: Value = event.raw().json().get().parse().map_err(|error| refused(&error))?;
    let content = &event["content"];
    if content["msgtype"] != "m.file" {
        return Ok(Download::NoFile);
    } else if content["info"]["size"].as_u64().is_some_and(|size| size > most as u64) {
        return Ok(Download::TooLarge);
    }
    let sealed: Option<EncryptedFile> =
        serde_json::from_str(&content["file"].to_string()).map_err(|error| refused(&error))?;
    let address = match &sealed {
        Some(file) => file.url.clone(),
        None => content["url"].as_str().unwrap_or_default().into(),
    };
    let Some(bytes) = fetch(&room.client(), &address, most).await? else {
        return Ok(Download::TooLarge);
    };
    let Some(file) = sealed else { return Ok(Download::File(bytes)) };
    let (mut sealed, mut plain) = (bytes.as_slice(), Vec::new());
    let mut opener =
        AttachmentDecryptor::new(&mut sealed, file.into()).map_err(|it| refused(&it))?;
    opener.read_to_end(&mut plain).map_err(|error| refused(&error))?;
    Ok(Download::File(plain))
}

/// From the bot's own homeserver alone. None past the `most` bytes, whatever the message said.
async fn fetch(
    client: &Client,
    address: &OwnedMxcUri,
    most: usize,
) -> Result<Option<Vec<u8>>, Failure> {
    let lost = |error: reqwest::Error| Failure::Unreachable(describe(&error));
    let mut response = ask(client, address).await?;
    if response.content_length().is_some_and(|length| length > most as u64) {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(lost)? {
        if bytes.len() + chunk.len() > most {
            return Ok(None);
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(Some(bytes))
}

async fn ask(client: &Client, address: &OwnedMxcUri) -> Result<reqwest::Response, Failure> {
    let (server, media) = address.parts().map_err(|error| refused(&error))?;
    for route in ROUTES {
        let mut url = client.homeserver();
        if let Ok(mut path) = url.path_segments_mut() {
            path.pop_if_empty().extend(route.split('/')).extend([server.as_str(), media]);
        }
        let request = client.http_client().get(url).timeout(PATIENCE);
        let sent = request.bearer_auth(client.access_token().unwrap_or_default()).send().await;
        let response = sent.map_err(|error| Failure::Unreachable(describe(&error)))?;
        match response.status().as_u16() {
            200 => return Ok(response),
            400..=405 => {}
            status => return Err(Failure::Unreachable(format!("the server answered {status}"))),
        }
    }
    Err(Failure::Refused("the server has no such file".into()))
}

fn refused(error: &(dyn std::error::Error + 'static)) -> Failure {
    Failure::Refused(describe(error))
}

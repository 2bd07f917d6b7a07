//! What `bastide check` asks of the homeserver.

use std::path::Path;

use anyhow::{Result, bail};
use matrix_sdk::Client;
use matrix_sdk::ruma::api::client::media::create_content;
use matrix_sdk::ruma::api::client::membership::join_room_by_id;
use matrix_sdk::ruma::api::error::ErrorKind;
use matrix_sdk::ruma::{DeviceId, RoomId, UserId};

use super::{SignedIn, sign_in};
use crate::matrix::Account;
use crate::matrix::account::identity::{Identity, open_secrets};
use crate::matrix::failure::failure;

/// A late turn's picture takes about 150 KB.
const PICTURE_BYTES: usize = 200_000;

/// Reports a line for each thing that works, and fails at the first that does not. Only the holder
/// of the data folder's lock may log in anew or save a session.
pub async fn check(
    account: &Account,
    data_dir: &Path,
    holds_lock: bool,
    report: impl Fn(&str) -> Result<()>,
) -> Result<()> {
    let new_device = holds_lock.then(DeviceId::new);
    let SignedIn { server, session, token } =
        sign_in(account, data_dir, new_device.as_deref()).await?;
    let (user, device) = (&session.user_id, &session.device_id);
    let client = server.visitor_as(user, device, &token).await?;
    refuse_if_suspended(&client, user).await?;
    report(&format!("login: ok, {user} on {}, as device {device}", server.url))?;
    report(&format!("uploads: {}", uploads(&client).await?))?;
    report(&format!("encryption: {}", encryption(&client, account, data_dir).await?))
}

/// No request tells a user of their suspension, so this tries to join a room that does not exist.
async fn refuse_if_suspended(client: &Client, user: &UserId) -> Result<()> {
    let nowhere = RoomId::parse(format!("!bastide-check:{}", user.server_name()))?;
    match client.send(join_room_by_id::v3::Request::new(nowhere)).await {
        Err(error) if error.client_api_error_kind() == Some(&ErrorKind::UserSuspended) => bail!(
            "the account {user} is suspended (M_USER_SUSPENDED), so the bot can neither speak nor \
             join a room: ask the homeserver's admin to lift that"
        ),
        _ => Ok(()),
    }
}

async fn uploads(client: &Client) -> Result<String> {
    let limit = client.load_or_fetch_max_upload_size().await.ok().map(u64::from);
    if let Some(limit) = limit.filter(|&limit| limit < PICTURE_BYTES as u64) {
        bail!(
            "the homeserver's upload limit is {limit} bytes, which is too small for a picture of \
             the board: ask its admin for {PICTURE_BYTES} or more (max_upload_size in Synapse)"
        );
    }
    // No request tells what is left of a quota, and one that is used up still takes a small file.
    let mut trial = create_content::v3::Request::new(vec![0; PICTURE_BYTES]);
    trial.content_type = Some("application/octet-stream".into());
    if let Err(error) = client.send(trial).await {
        bail!(
            "an upload the size of a picture fails, so turns would be told in words: {}. The \
             account's quota may be used up (media_upload_limits in Synapse), or a proxy may limit \
             the size of requests",
            failure(error)
        );
    }
    Ok(match limit {
        Some(limit) => format!("ok, up to {limit} bytes"),
        None => "ok, the homeserver states no limit".into(),
    })
}

/// Clients may send no keys to a device that is not cross-signed, and hide its messages.
async fn encryption(client: &Client, account: &Account, data_dir: &Path) -> Result<String> {
    Ok(match Identity::ask(client).await? {
        Identity::None => "ok, the bot will cross-sign its device".into(),
        Identity::SignsThisDevice => "ok, the device is cross-signed".into(),
        Identity::SignsOthers => {
            open_secrets(client, account, data_dir).await?;
            "ok, the bot will cross-sign its device with the recovery key".into()
        }
    })
}

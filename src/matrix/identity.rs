//! Cross-signing and recovery, so that clients trust the bot's device, and a new device the same.
//!
//! Each step asks what is already so, since a crash may come between any two.

use std::path::{Path, PathBuf};

use anyhow::Context;
use matrix_sdk::Client;
use matrix_sdk::encryption::recovery::RecoveryError;
use matrix_sdk::ruma::api::client::keys::get_keys;
use matrix_sdk::ruma::api::client::uiaa::{
    AuthData, MatrixUserIdentifier, Password, UserIdentifier,
};

use super::Login;
use super::failure::Patience;
use super::files::{RECOVERY_KEY, read_if_any};
use crate::disk::write_private;
use crate::outbox::Failure;
use crate::room::Rooms;

const ATTEMPTS: u32 = 8;

/// Games do not wait for this, and go on if it fails.
pub async fn secure(client: Client, login: Login, data_dir: PathBuf, rooms: Rooms) {
    let mut patience = Patience::up_to_seconds(60);
    loop {
        // The first sync publishes the device's keys.
        rooms.clock().running().await;
        match attempt(&client, &login, &data_dir.join(RECOVERY_KEY)).await {
            Ok(()) => return,
            Err(error) if patience.failures == ATTEMPTS => {
                return tracing::warn!("the bot's device is not cross-signed: {error:#}");
            }
            Err(error) => patience.wait(&Failure::Unreachable(error.to_string())).await,
        }
    }
}

async fn attempt(client: &Client, login: &Login, key_file: &Path) -> anyhow::Result<()> {
    let (encryption, user) = (client.encryption(), client.user_id().context("not logged in")?);
    encryption.wait_for_e2ee_initialization_tasks().await;
    let mut query = get_keys::v3::Request::new();
    query.device_keys.insert(user.to_owned(), Vec::new());
    let is_published = client.send(query).await?.master_keys.contains_key(user);
    let recovery_key = read_if_any(key_file)?.map(String::from_utf8).transpose()?;
    let has_keys =
        async || encryption.cross_signing_status().await.is_some_and(|it| it.is_complete());

    if !is_published {
        cross_sign(client, login).await?;
    } else if !has_keys().await {
        let Some(key) = &recovery_key else {
            tracing::warn!(
                "the account was cross-signed elsewhere, so clients will mark the bot's messages \
                 as unverified: put its recovery key in {} and restart",
                key_file.display()
            );
            return Ok(());
        };
        let recovered = encryption.recovery().recover(key.trim()).await;
        recovered.with_context(|| format!("cannot use the key in {}", key_file.display()))?;
    }

    let device = encryption.get_own_device().await?.context("the device has no keys")?;
    if !device.is_cross_signed_by_owner() {
        encryption.request_user_identity(user).await?;
        let device = encryption.get_own_device().await?.context("the device has no keys")?;
        if !device.is_cross_signed_by_owner() {
            device.verify().await?;
        }
    }

    if recovery_key.is_none() || !is_published {
        let key = match encryption.recovery().enable().await {
            Err(RecoveryError::BackupExistsOnServer) => encryption.recovery().reset_key().await?,
            enabled => enabled?,
        };
        write_private(key_file, format!("{key}\n").as_bytes())?;
        tracing::info!(file = %key_file.display(), "cross-signed the device, and saved a recovery key");
    }
    Ok(())
}

async fn cross_sign(client: &Client, login: &Login) -> matrix_sdk::Result<()> {
    let Err(error) = client.encryption().bootstrap_cross_signing(None).await else { return Ok(()) };
    // Older homeservers ask for the password even the first time.
    let (Some(challenge), Login::Password(password), Some(user)) =
        (error.as_uiaa_response(), login, client.user_id())
    else {
        return Err(error);
    };
    let user = UserIdentifier::Matrix(MatrixUserIdentifier::new(user.to_string()));
    let mut password = Password::new(user, password.reveal().to_owned());
    password.session.clone_from(&challenge.session);
    client.encryption().bootstrap_cross_signing(Some(AuthData::Password(password))).await
}

//! Logging in. Logins are scarce, so the bot logs in once and keeps its session.

mod attempt;
mod check;
mod homeserver;

use backon::Retryable;
use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use attempt::{Attempt, Barred};
pub use check::check;
use homeserver::{Homeserver, restore};
use matrix_sdk::Client;
use matrix_sdk::cross_process_lock::CrossProcessLockConfig;
use matrix_sdk::encryption::{BackupDownloadStrategy, EncryptionSettings};
use matrix_sdk::ruma::DeviceId;
use serde::{Deserialize, Serialize};

use super::files::{Session, keys_of, open_stores, unusable_keys};
use crate::health::{Health, Part};
use crate::matrix::Account;
use crate::network::Failure;
use crate::retry;

/// Text that no log or error shows.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(String);

impl Secret {
    pub fn new(text: String) -> Self {
        Self(text)
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("(secret)")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Login {
    Password(Secret),
    Token(Secret),
}

struct SignedIn {
    server: Homeserver,
    session: Session,
    token: Secret,
}

/// Waits for as long as the homeserver cannot be reached, or bars the account.
pub async fn connect(account: &Account, data_dir: &Path, health: &Health) -> Result<Client> {
    // The same for every attempt, since a login may work although its answer is lost.
    let new_device = DeviceId::new();
    let attempt = || Box::pin(sign_in(account, data_dir, Some(&new_device)));
    let SignedIn { server, session, token } = (attempt.retry(retry::POLICY))
        .when(|error| {
            error.is::<Barred>() || error.downcast_ref().is_some_and(|it: &Failure| !it.is_final())
        })
        .adjust(|error, pause| error.downcast_ref().and_then(Failure::pause).or(pause))
        .notify(|error, _| health.fail(Part::Hearing, format!("{error:#}")))
        .await?;
    let client = server
        .builder()
        .store_config(open_stores(data_dir, &session.device_id).await?)
        .cross_process_store_config(CrossProcessLockConfig::SingleProcess)
        .with_enable_share_history_on_invite(false)
        .with_encryption_settings(EncryptionSettings {
            backup_download_strategy: BackupDownloadStrategy::AfterDecryptionFailure,
            ..EncryptionSettings::default()
        })
        .build()
        .await?;
    tracing::info!(user = %session.user_id, device = %session.device_id, "logged in");
    let restored = restore(&client, &session.user_id, &session.device_id, &token).await;
    restored.with_context(|| unusable_keys(data_dir))?;
    Ok(client)
}

/// Without `new_device`, it changes nothing.
async fn sign_in(
    account: &Account,
    data_dir: &Path,
    new_device: Option<&DeviceId>,
) -> Result<SignedIn> {
    let Account { homeserver: url, user, .. } = account;
    let saved = Session::load(data_dir)?;
    if let Some(Session { user_id: owner, .. }) = &saved {
        ensure!(
            owner.as_str().eq_ignore_ascii_case(user.as_str()),
            "the data folder belongs to {owner}, and matrix.user is {user}: change it back, or \
             set data_dir to a new folder"
        );
    }
    let attempt = async {
        let Some(server) = Homeserver::find(url).await? else {
            let fault = "no Matrix homeserver answers there";
            // Where a login once worked, this is a proxy whose homeserver is restarting.
            return Err(if saved.is_some() {
                Failure::Unreachable(fault.into()).into()
            } else {
                Failure::Refused(fault.into()).into()
            });
        };
        let saved = saved.filter(|saved| keys_of(data_dir, &saved.device_id).exists());
        let attempt = Attempt { server: &server, user, data_dir, saved, new_device };
        let (session, token) = match &account.login {
            Login::Token(token) => (attempt.with_token(token).await?, token.clone()),
            Login::Password(password) => attempt.with_password(password).await?,
        };
        anyhow::Ok(SignedIn { server, session, token })
    };
    attempt.await.map_err(|error| match error.downcast_ref() {
        Some(Failure::Throttled(_)) => error.context("too many logins"),
        Some(_) => error.context(format!("cannot reach {url}, which is matrix.homeserver")),
        None => error,
    })
}

//! Logging in. Logins are scarce, so the bot logs in once and keeps its session.

mod homeserver;

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
pub use homeserver::TIMEOUT;
use homeserver::{Answer, Homeserver};
use matrix_sdk::authentication::matrix::MatrixSession;
use matrix_sdk::config::RequestConfig;
use matrix_sdk::cross_process_lock::CrossProcessLockConfig;
use matrix_sdk::encryption::{BackupDownloadStrategy, EncryptionSettings};
use matrix_sdk::ruma::{DeviceId, OwnedDeviceId};
use matrix_sdk::{Client, SessionMeta, SessionTokens};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Account;
use super::failure::Patience;
use super::files::{Session, keys_of, open_stores, unusable_keys};
use crate::outbox::Failure;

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

/// Waits for as long as the homeserver cannot be reached.
pub async fn connect(account: &Account, data_dir: &Path) -> Result<Client> {
    // The same for every attempt, since a login may work although its answer is lost.
    let new_device = DeviceId::new();
    let mut patience = Patience::up_to_seconds(10);
    let (server, session, token) = loop {
        let error = match sign_in(account, data_dir, Some(&new_device)).await {
            Ok(signed_in) => break signed_in,
            Err(error) => error,
        };
        let Some(failure @ (Failure::Unreachable(_) | Failure::Throttled(_))) =
            error.downcast_ref()
        else {
            return Err(error);
        };
        if patience.is_worth_logging() {
            tracing::warn!("{error:#}. Waiting for it");
        }
        patience.wait(failure).await;
    };
    let client = Client::builder()
        .homeserver_url(&server.url)
        .http_client(server.http)
        .request_config(RequestConfig::new().disable_retry().timeout(TIMEOUT))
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
    let meta = SessionMeta { user_id: session.user_id, device_id: session.device_id };
    let tokens = SessionTokens { access_token: token.0, refresh_token: None };
    let restored = client.restore_session(MatrixSession { meta, tokens }).await;
    restored.with_context(|| unusable_keys(data_dir))?;
    Ok(client)
}

/// Tries the login once, and says who the bot is. Only the holder of the data folder's lock may
/// log in anew or save a session.
pub async fn check(account: &Account, data_dir: &Path, holds_lock: bool) -> Result<String> {
    let new_device = holds_lock.then(DeviceId::new);
    let (server, session, _) = sign_in(account, data_dir, new_device.as_deref()).await?;
    Ok(format!("{} on {}, as device {}", session.user_id, server.url, session.device_id))
}

/// Without `new_device`, it changes nothing.
async fn sign_in(
    account: &Account,
    data_dir: &Path,
    new_device: Option<&DeviceId>,
) -> Result<(Homeserver, Session, Secret)> {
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
        let (session, token) = match &account.login {
            Login::Token(token) => (with_token(&server, token, data_dir).await?, token.clone()),
            Login::Password(password) => {
                let saved = saved.as_ref().filter(|it| keys_of(data_dir, &it.device_id).exists());
                with_password(&server, account, password, saved, new_device).await?
            }
        };
        anyhow::Ok((server, session, token))
    };
    let (server, session, token) = attempt.await.map_err(|error| match error.downcast_ref() {
        Some(Failure::Throttled(_)) => error.context("too many logins"),
        Some(_) => error.context(format!("cannot reach {url}, which is matrix.homeserver")),
        None => error,
    })?;
    let actual = &session.user_id;
    ensure!(
        actual.as_str().eq_ignore_ascii_case(user.as_str()),
        "the login is that of {actual}, and matrix.user is {user}: make them agree"
    );
    let is_saved =
        saved.as_ref() == Some(&session) && keys_of(data_dir, &session.device_id).exists();
    if new_device.is_some() && !is_saved {
        session.save(data_dir)?;
    }
    Ok((server, session, token))
}

async fn with_token(server: &Homeserver, token: &Secret, data_dir: &Path) -> Result<Session> {
    let answer = server.call("account/whoami", Some(token), None).await?;
    ensure!(
        answer.ok,
        "the homeserver refuses matrix.access_token ({}): set a new token, or matrix.password \
         in its place",
        answer.refusal()
    );
    let session = session_in(&answer, None)
        .context("matrix.access_token belongs to no device: take the token of an ordinary login")?;
    if !keys_of(data_dir, &session.device_id).exists() {
        let (user, device) = (session.user_id.as_str(), session.device_id.as_str());
        let query = json!({ "device_keys": { user: [device] } });
        let known = server.call("keys/query", Some(token), Some(query)).await?;
        if known.body["device_keys"][user][device].is_object() {
            tracing::warn!(
                "the device of matrix.access_token has encryption keys that are not in the data \
                 folder, so encrypted rooms will not work: set the token of a new login, or \
                 matrix.password in its place"
            );
        }
    }
    Ok(session)
}

async fn with_password(
    server: &Homeserver,
    account: &Account,
    password: &Secret,
    saved: Option<&Session>,
    new_device: Option<&DeviceId>,
) -> Result<(Session, Secret)> {
    let mut kept_device: Option<&OwnedDeviceId> = None;
    if let Some(session @ Session { access_token: Some(token), .. }) = saved {
        let answer = server.call("account/whoami", Some(token), None).await?;
        if answer.ok {
            return Ok((session.clone(), token.clone()));
        }
        // A token that has only expired leaves its device and keys in place.
        kept_device = (answer.body["soft_logout"] == true).then_some(&session.device_id);
    }
    let Some(new_device) = new_device else {
        bail!("the bot that is running has no session yet: its log says why");
    };
    let request = json!({
        "type": "m.login.password",
        "identifier": { "type": "m.id.user", "user": account.user },
        "password": password.reveal(),
        "device_id": kept_device.map_or(new_device, |device| device),
        "initial_device_display_name": "Bastide",
    });
    let answer = server.call("login", None, Some(request)).await?;
    ensure!(
        answer.ok,
        "the homeserver refuses the login of {} ({}): check matrix.user and matrix.password, or \
         set matrix.access_token if it takes no passwords",
        account.user,
        answer.refusal()
    );
    let token = Secret(answer.text("access_token").to_owned());
    let session = session_in(&answer, Some(token.clone()));
    Ok((session.context("the homeserver's answer to the login names no device")?, token))
}

fn session_in(answer: &Answer, access_token: Option<Secret>) -> Option<Session> {
    let user_id = answer.text("user_id").try_into().ok()?;
    Some(Session { user_id, device_id: answer.body["device_id"].as_str()?.into(), access_token })
}

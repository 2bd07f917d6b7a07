//! One try at a session, with a token or a password.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use matrix_sdk::HttpError;
use matrix_sdk::ruma::api::client::keys::get_keys;
use matrix_sdk::ruma::api::client::session::login::v3 as login;
use matrix_sdk::ruma::api::client::uiaa::{MatrixUserIdentifier, UserIdentifier};
use matrix_sdk::ruma::api::error::ErrorKind;
use matrix_sdk::ruma::{DeviceId, UserId};

use super::Secret;
use super::homeserver::{Homeserver, is_passing};
use crate::matrix::account::files::{Session, keys_of};
use crate::matrix::failure::{describe, failure};

/// The session is sound, or may be, and a new login would not help.
#[derive(Debug, thiserror::Error)]
pub enum Barred {
    #[error("the account is locked (M_USER_LOCKED): ask the homeserver's admin to unlock it")]
    Locked,
    #[error(
        "the access token does not reach the homeserver (M_MISSING_TOKEN): set matrix.homeserver to \
         an address that neither redirects nor drops the Authorization header"
    )]
    TokenLost,
    #[error("the homeserver refuses the account ({0}): ask its admin")]
    Other(String),
}

pub struct Attempt<'a> {
    pub server: &'a Homeserver,
    pub user: &'a UserId,
    pub data_dir: &'a Path,
    /// None if its keys are gone.
    pub saved: Option<Session>,
    pub new_device: Option<&'a DeviceId>,
}

impl Attempt<'_> {
    pub async fn with_token(&self, token: &Secret) -> Result<Session> {
        let client = self.server.visitor_as(self.user, "UNKNOWN".into(), token).await?;
        let owner = match client.whoami().await {
            Ok(owner) => owner,
            Err(error) if is_revoked(&error).is_some() => bail!(
                "the homeserver refuses matrix.access_token ({}): set a new token, or \
                 matrix.password in its place",
                describe(&error)
            ),
            Err(error) => return Err(obstacle(error, barred)),
        };
        let device_id = owner.device_id.context(
            "matrix.access_token belongs to no device: take the token of an ordinary login",
        )?;
        let session = Session { user_id: owner.user_id, device_id, access_token: None };
        if !keys_of(self.data_dir, &session.device_id).exists() {
            let mut query = get_keys::v3::Request::new();
            query.device_keys.insert(session.user_id.clone(), vec![session.device_id.clone()]);
            let known = client.send(query).await.map_err(|error| obstacle(error, barred))?;
            if known.device_keys.values().any(|keys| keys.contains_key(&session.device_id)) {
                tracing::warn!(
                    "the device of matrix.access_token has encryption keys that are not in the \
                     data folder, so encrypted rooms will not work: set the token of a new login, \
                     or matrix.password in its place"
                );
            }
        }
        self.keep(&session)?;
        Ok(session)
    }

    /// Logs in only if there is no token, or the homeserver says that it does not know it.
    pub async fn with_password(&self, password: &Secret) -> Result<(Session, Secret)> {
        let mut kept_device = None;
        if let Some(session @ Session { access_token: Some(token), .. }) = &self.saved {
            let Err(error) = self.try_token(session, token).await? else {
                return Ok((session.clone(), token.clone()));
            };
            let Some(keeps_device) = is_revoked(&error) else {
                return Err(obstacle(error, barred));
            };
            kept_device = keeps_device.then_some(&*session.device_id);
        }
        let Some(new_device) = self.new_device else {
            bail!("the bot that is running has no session yet: its log says why");
        };
        let user = UserIdentifier::Matrix(MatrixUserIdentifier::new(self.user.to_string()));
        let password = login::Password::new(user, password.reveal().to_owned());
        let mut request = login::Request::new(login::LoginInfo::Password(password));
        request.device_id = Some(kept_device.unwrap_or(new_device).to_owned());
        request.initial_device_display_name = Some("Bastide".into());
        let refused = |cause| {
            anyhow!(
                "the homeserver refuses the login of {} ({cause}): check matrix.user and \
                 matrix.password, or set matrix.access_token if it takes no passwords",
                self.user
            )
        };
        let answer = self.server.visitor().await?.send(request).await;
        let login::Response { user_id, device_id, access_token, .. } =
            answer.map_err(|error| obstacle(error, refused))?;
        let token = Secret(access_token);
        let session = Session { user_id, device_id, access_token: Some(token.clone()) };
        self.keep(&session)?;
        // A login needs no token, so it does not show that one gets through.
        self.try_token(&session, &token).await?.map_err(|error| obstacle(error, barred))?;
        Ok((session, token))
    }

    async fn try_token(&self, session: &Session, token: &Secret) -> Result<Result<(), HttpError>> {
        let client = self.server.visitor_as(&session.user_id, &session.device_id, token).await?;
        Ok(client.whoami().await.map(drop))
    }

    fn keep(&self, session: &Session) -> Result<()> {
        let (actual, user) = (&session.user_id, self.user);
        ensure!(
            actual.as_str().eq_ignore_ascii_case(user.as_str()),
            "the login is that of {actual}, and matrix.user is {user}: make them agree"
        );
        if self.new_device.is_some() && self.saved.as_ref() != Some(session) {
            session.save(self.data_dir)?;
        }
        Ok(())
    }
}

/// If the homeserver does not know the token: whether it has only expired, and left its device.
fn is_revoked(error: &HttpError) -> Option<bool> {
    match error.client_api_error_kind() {
        Some(ErrorKind::UnknownToken(token)) => Some(token.soft_logout),
        _ => None,
    }
}

/// `refused` words a final answer of the homeserver that has no meaning of its own.
fn obstacle(error: HttpError, refused: impl FnOnce(String) -> anyhow::Error) -> anyhow::Error {
    let answer = error.as_client_api_error().filter(|answer| !is_passing(answer.status_code));
    match answer.and_then(|answer| answer.error_kind()) {
        Some(ErrorKind::UserLocked) => Barred::Locked.into(),
        Some(ErrorKind::MissingToken) => Barred::TokenLost.into(),
        Some(_) => refused(describe(&error)),
        None => failure(error).into(),
    }
}

fn barred(cause: String) -> anyhow::Error {
    Barred::Other(cause).into()
}

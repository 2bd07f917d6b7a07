//! Finding the homeserver, and setting up the SDK's clients for it.

use std::time::Duration;

use matrix_sdk::authentication::matrix::MatrixSession;
use matrix_sdk::config::RequestConfig;
use matrix_sdk::reqwest::{self, StatusCode};
use matrix_sdk::ruma::api::MatrixVersion;
use matrix_sdk::ruma::api::client::discovery::discover_homeserver;
use matrix_sdk::ruma::{DeviceId, UserId};
use matrix_sdk::{Client, ClientBuilder, SessionMeta, SessionTokens};
use serde::Deserialize;

use super::Secret;
use crate::matrix::failure::describe;
use crate::network::Failure;

/// For any request. A query for the keys of other servers' users can take half a minute.
const TIMEOUT: Duration = Duration::from_secs(45);
const VERSIONS: &str = "/_matrix/client/versions";

pub struct Homeserver {
    /// Where it answers with no redirect, since a redirected request loses its access token.
    pub url: String,
    versions: Vec<MatrixVersion>,
    http: reqwest::Client,
}

impl Homeserver {
    /// Takes the address of a homeserver, or one that redirects or delegates to it. None if
    /// something else answers there.
    pub async fn find(url: &str) -> anyhow::Result<Option<Self>> {
        let http = http_client(url)?;
        let direct = Self::at(url, &http).await;
        if let Ok(Some(_)) = direct {
            return direct;
        }
        let domain = Box::pin(builder(url, &http).build()).await?;
        match domain.send(discover_homeserver::Request::new()).await {
            Ok(found) => Self::at(found.homeserver.base_url.trim(), &http).await,
            Err(_) => direct,
        }
    }

    /// Asked without the SDK, which follows a redirect and does not say where it led.
    async fn at(url: &str, http: &reqwest::Client) -> anyhow::Result<Option<Self>> {
        #[derive(Deserialize)]
        struct Answer {
            versions: Vec<String>,
        }
        let unreachable = |error: reqwest::Error| Failure::Unreachable(describe(&error));
        let request = http.get(format!("{}{VERSIONS}", url.trim_end_matches('/')));
        let response = request.timeout(TIMEOUT).send().await.map_err(unreachable)?;
        let (status, reached) = (response.status(), response.url().to_string());
        if is_passing(status) {
            return Err(Failure::Unreachable(format!("it answers {status}")).into());
        }
        let answer = serde_json::from_slice(&response.bytes().await.map_err(unreachable)?);
        let (Ok(Answer { versions }), Some((base, _))) = (answer, reached.split_once(VERSIONS))
        else {
            return Ok(None);
        };
        anyhow::ensure!(
            base.starts_with("https:") || !url.starts_with("https:"),
            "{url} redirects to {base}, which is not encrypted: mend the redirect, or set \
             matrix.homeserver to that address"
        );
        let versions = versions.iter().filter_map(|version| version.parse().ok()).collect();
        Ok(Some(Self { url: base.to_owned(), versions, http: http.clone() }))
    }

    pub fn builder(&self) -> ClientBuilder {
        builder(&self.url, &self.http)
    }

    /// A client that keeps nothing, for the questions that come before the device's keys open.
    pub async fn visitor(&self) -> anyhow::Result<Client> {
        Ok(Box::pin(self.builder().server_versions(self.versions.clone()).build()).await?)
    }

    /// The same, with a token. It must never sync, which would publish keys that nobody keeps.
    pub async fn visitor_as(
        &self,
        user: &UserId,
        device: &DeviceId,
        token: &Secret,
    ) -> anyhow::Result<Client> {
        let client = self.visitor().await?;
        restore(&client, user, device, token).await?;
        Ok(client)
    }
}

pub async fn restore(
    client: &Client,
    user: &UserId,
    device: &DeviceId,
    token: &Secret,
) -> matrix_sdk::Result<()> {
    let meta = SessionMeta { user_id: user.to_owned(), device_id: device.to_owned() };
    let tokens = SessionTokens { access_token: token.reveal().to_owned(), refresh_token: None };
    Box::pin(client.restore_session(MatrixSession { meta, tokens })).await
}

/// Whether the same request may work later.
pub fn is_passing(status: StatusCode) -> bool {
    status.is_server_error() || [408, 429].contains(&status.as_u16())
}

/// A host with no root certificates can still reach a homeserver that needs none.
fn http_client(url: &str) -> anyhow::Result<reqwest::Client> {
    let builder = || {
        reqwest::Client::builder()
            .user_agent(concat!("bastide/", env!("CARGO_PKG_VERSION")))
            .min_tls_version(reqwest::tls::Version::TLS_1_2)
    };
    match builder().build() {
        Ok(client) => Ok(client),
        Err(_) if url.starts_with("http:") => Ok(builder().tls_certs_only([]).build()?),
        Err(error) => anyhow::bail!(
            "cannot use HTTPS, since this machine has no root certificates ({}): install the \
             package ca-certificates, or set SSL_CERT_FILE to a file of them",
            describe(&error)
        ),
    }
}

fn builder(url: &str, http: &reqwest::Client) -> ClientBuilder {
    Client::builder()
        .homeserver_url(url)
        .http_client(http.clone())
        .request_config(RequestConfig::new().disable_retry().timeout(TIMEOUT))
}

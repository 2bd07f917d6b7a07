//! The few requests that come before there is a device, and so before the SDK can be set up.

use std::time::Duration;

use matrix_sdk::reqwest::{self, header};
use serde_json::Value;

use super::Secret;
use crate::matrix::failure::{describe, of_status};
use crate::outbox::Failure;

pub const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Homeserver {
    pub http: reqwest::Client,
    pub url: String,
}

/// An answer that asking again would not change.
pub struct Answer {
    pub ok: bool,
    pub body: Value,
}

impl Answer {
    pub fn text(&self, key: &str) -> &str {
        self.body[key].as_str().unwrap_or_default()
    }

    pub fn refusal(&self) -> String {
        format!("{}: {}", self.text("errcode"), self.text("error"))
    }
}

impl Homeserver {
    /// Takes the address of a homeserver, or of a domain that delegates to one. None if it is neither.
    pub async fn find(url: &str) -> Result<Option<Self>, Failure> {
        let http = reqwest::Client::builder()
            .user_agent(concat!("bastide/", env!("CARGO_PKG_VERSION")))
            .min_tls_version(reqwest::tls::Version::TLS_1_2)
            .build()
            .map_err(|error| Failure::Refused(describe(&error)))?;
        let mut server = Self { http, url: url.to_owned() };
        if server.speaks_matrix().await? {
            return Ok(Some(server));
        }
        let delegation = server.ask("/.well-known/matrix/client", None, None).await?;
        let Some(url) = delegation.body["m.homeserver"]["base_url"].as_str() else {
            return Ok(None);
        };
        url.trim_end_matches('/').clone_into(&mut server.url);
        Ok(server.speaks_matrix().await?.then_some(server))
    }

    async fn speaks_matrix(&self) -> Result<bool, Failure> {
        Ok(self.ask("/_matrix/client/versions", None, None).await?.body["versions"].is_array())
    }

    /// Calls the client API: a POST if there is a body.
    pub async fn call(
        &self,
        endpoint: &str,
        token: Option<&Secret>,
        body: Option<Value>,
    ) -> Result<Answer, Failure> {
        let answer = self.ask(&format!("/_matrix/client/v3/{endpoint}"), token, body).await?;
        if answer.ok && answer.body.is_object() || answer.body["errcode"].is_string() {
            Ok(answer)
        } else {
            Err(Failure::Unreachable(format!("the answer to /{endpoint} is not a homeserver's")))
        }
    }

    async fn ask(
        &self,
        path: &str,
        token: Option<&Secret>,
        body: Option<Value>,
    ) -> Result<Answer, Failure> {
        let url = format!("{}{path}", self.url);
        let mut request = match body {
            Some(body) => (self.http.post(url).body(body.to_string()))
                .header(header::CONTENT_TYPE, "application/json"),
            None => self.http.get(url),
        };
        if let Some(token) = token {
            request = request.bearer_auth(token.reveal());
        }
        let unreachable = |error: reqwest::Error| Failure::Unreachable(describe(&error));
        let response = request.timeout(TIMEOUT).send().await.map_err(unreachable)?;
        let status = response.status();
        let bytes = response.bytes().await.map_err(unreachable)?;
        let body: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        if status.is_server_error() || [408, 429].contains(&status.as_u16()) {
            let pause = body["retry_after_ms"].as_u64().map(Duration::from_millis);
            return Err(of_status(status.as_u16(), false, pause, format!("it answers {status}")));
        }
        Ok(Answer { ok: status.is_success(), body })
    }
}

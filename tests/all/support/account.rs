//! An account on the shared Synapse.

use std::sync::atomic::{AtomicU32, Ordering};

use matrix_sdk::reqwest::{self, Method};
use serde_json::{Value, json};

use super::device::Device;
use super::synapse::SYNAPSE;
use super::{http, patiently};

#[derive(Clone)]
pub struct Account {
    pub id: String,
    pub password: String,
    pub token: String,
    pub(super) device: Option<Device>,
    http: reqwest::Client,
}

impl Account {
    /// A new account, logged in, with no limit on its messages. A number makes its id unique.
    pub async fn new(name: &str) -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let mut account = Self {
            id: format!("@{name}{:03}:localhost", COUNT.fetch_add(1, Ordering::Relaxed)),
            password: format!("secret-{:x}", rand::random::<u64>()),
            token: String::new(),
            device: None,
            http: http(),
        };
        account.administer(Method::PUT, "v2", "", json!({"password": account.password})).await;
        account.administer(Method::POST, "v1", "/override_ratelimit", json!({})).await;
        let identifier = json!({"type": "m.id.user", "user": account.id});
        let login = json!({
            "type": "m.login.password", "identifier": identifier,
            "password": account.password, "device_id": Device::ID,
        });
        account.token = account.post("login", login).await["access_token"].as_str().unwrap().into();
        account
    }

    /// `N` new accounts.
    pub async fn several<const N: usize>() -> [Self; N] {
        let mut accounts = Vec::new();
        for name in &["ada", "bo", "cy", "dee", "eve", "finn"][..N] {
            accounts.push(Self::new(name).await);
        }
        std::array::from_fn(|index| accounts[index].clone())
    }

    /// Gives the account a client that encrypts, and that reaches Synapse at `url`.
    pub async fn set_up_keys(&mut self, url: &str) {
        self.device = Some(Device::new(self, url).await);
    }

    /// Puts Synapse's default limit on messages back.
    pub async fn throttle(&self) {
        self.administer(Method::DELETE, "v1", "/override_ratelimit", json!({})).await;
    }

    /// `path` follows `/_matrix/client/v3/`. Any answer but a success fails the test.
    pub async fn get(&self, path: &str) -> Value {
        self.call(Method::GET, path, Value::Null).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Value {
        self.call(Method::POST, path, body).await
    }

    pub async fn put(&self, path: &str, body: Value) -> Value {
        self.call(Method::PUT, path, body).await
    }

    pub async fn rename(&self, name: &str) {
        self.put(&format!("profile/{}/displayname", self.id), json!({"displayname": name})).await;
    }

    /// The bytes at an `mxc:` address, as the server holds them.
    pub async fn download(&self, url: &str) -> Vec<u8> {
        let path = format!("_matrix/client/v1/media/download/{}", url.trim_start_matches("mxc://"));
        self.request(Method::GET, &path, &self.token, Value::Null).await
    }

    async fn call(&self, method: Method, path: &str, body: Value) -> Value {
        let path = format!("_matrix/client/v3/{path}");
        serde_json::from_slice(&self.request(method, &path, &self.token, body).await).unwrap()
    }

    async fn administer(&self, method: Method, version: &str, tail: &str, body: Value) {
        let path = format!("_synapse/admin/{version}/users/{}{tail}", self.id);
        self.request(method, &path, &SYNAPSE.admin_token, body).await;
    }

    async fn request(&self, method: Method, path: &str, token: &str, body: Value) -> Vec<u8> {
        let mut request = self.http.request(method, format!("{}/{path}", SYNAPSE.url));
        if !token.is_empty() {
            request = request.bearer_auth(token);
        }
        if !body.is_null() {
            request = request.body(body.to_string());
        }
        let response = patiently(path, request.send()).await.unwrap();
        let (status, answer) = (response.status(), response.bytes().await.unwrap());
        assert!(status.is_success(), "{path}: {status} {}", String::from_utf8_lossy(&answer));
        answer.to_vec()
    }
}

//! A proxy before Synapse, for the faults that a healthy server will not give.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{Query, State};
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use matrix_sdk::reqwest;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::{Homeserver, http, patiently};

pub enum Fault {
    /// Passes the request on late.
    Delay(Duration),
    /// Answers in the server's place.
    Answer(u16, Value),
    /// Breaks the connection. The server hears nothing.
    Drop,
    /// Lets the server act, then breaks the connection.
    DropAnswer,
    /// Lets the server act, then answers 502.
    FailAnswer,
    /// Answers with success, and keeps the request until [`Proxy::release`].
    Withhold,
    /// Lets the server act, then changes the JSON of its answer.
    Rewrite(Box<dyn FnOnce(&mut Value) + Send>),
    /// Answers with this status and this `Location`.
    Redirect(u16, String),
}

impl Fault {
    pub fn error(status: u16, code: &str) -> Self {
        Self::Answer(status, json!({"errcode": code, "error": "a fault", "retry_after_ms": 200}))
    }

    pub fn rewrite(change: impl FnOnce(&mut Value) + Send + 'static) -> Self {
        Self::Rewrite(Box::new(change))
    }
}

/// What a rule sees. The server gets it as the rule leaves it.
pub struct Request {
    pub method: Method,
    pub path: String,
    /// Decoded.
    pub query: Vec<(String, String)>,
    pub body: Bytes,
}

impl Request {
    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.query.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn change(&mut self, name: &str, change: impl FnOnce(&str) -> String) {
        if let Some((_, value)) = self.query.iter_mut().find(|(key, _)| key == name) {
            *value = change(value);
        }
    }

    /// Null if the body is not JSON.
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }

    /// The same path and query, at another address.
    pub fn at(&self, base: &str) -> String {
        let mut url = reqwest::Url::parse(&format!("{base}{}", self.path)).unwrap();
        if !self.query.is_empty() {
            url.query_pairs_mut().extend_pairs(&self.query);
        }
        url.into()
    }
}

/// Says what goes wrong with a request.
type Rule = Box<dyn FnMut(&mut Request) -> Option<Fault> + Send>;

pub struct Proxy {
    pub url: String,
    shared: Arc<Shared>,
}

struct Shared {
    server: &'static Homeserver,
    http: reqwest::Client,
    rule: Mutex<Rule>,
    withheld: Mutex<Vec<reqwest::RequestBuilder>>,
    paths: watch::Sender<Vec<String>>,
    answers: Mutex<Vec<(String, StatusCode, Bytes)>>,
}

impl Proxy {
    /// Before the shared Synapse.
    pub async fn start() -> Self {
        Self::before(Homeserver::shared()).await
    }

    /// It serves until the test's runtime ends.
    pub async fn before(server: &'static Homeserver) -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let shared = Arc::new(Shared {
            server,
            http: http(),
            rule: Mutex::new(Box::new(|_| None)),
            withheld: Mutex::default(),
            paths: watch::Sender::default(),
            answers: Mutex::default(),
        });
        let router = axum::Router::new().fallback(serve).with_state(Arc::clone(&shared));
        tokio::spawn(axum::serve(listener, router).into_future());
        Self { url, shared }
    }

    /// A rule that goes by the path alone.
    pub fn set_rule(&self, mut rule: impl FnMut(&str) -> Option<Fault> + Send + 'static) {
        self.set_request_rule(move |request| rule(&request.path));
    }

    pub fn set_request_rule(
        &self,
        rule: impl FnMut(&mut Request) -> Option<Fault> + Send + 'static,
    ) {
        *self.shared.rule.lock().unwrap() = Box::new(rule);
    }

    /// Gives each fault once, to the first request whose path holds its text.
    pub fn fail_once(&self, faults: impl Into<Vec<(&'static str, Fault)>>) {
        let mut faults = faults.into();
        self.set_rule(move |path| {
            let index = faults.iter().position(|(text, _)| path.contains(text))?;
            Some(faults.remove(index).1)
        });
    }

    pub fn heal(&self) {
        self.set_rule(|_| None);
    }

    pub async fn release(&self) {
        let withheld = std::mem::take(&mut *self.shared.withheld.lock().unwrap());
        assert!(!withheld.is_empty());
        for request in withheld {
            request.send().await.unwrap().error_for_status().unwrap();
        }
    }

    /// How many requests have come whose path holds `text`.
    pub fn count(&self, text: &str) -> usize {
        count(&self.shared.paths.borrow(), text)
    }

    /// Waits until that count reaches `wanted`.
    pub async fn await_count(&self, text: &str, wanted: usize) {
        let mut paths = self.shared.paths.subscribe();
        let reached = paths.wait_for(|paths| count(paths, text) >= wanted);
        patiently(&format!("request {wanted} for {text}"), reached).await.unwrap();
    }

    /// The server's own answers to the requests whose path holds `text`.
    pub fn answers(&self, text: &str) -> Vec<(StatusCode, String)> {
        let answers = self.shared.answers.lock().unwrap();
        let wanted = answers.iter().filter(|(path, ..)| path.contains(text));
        wanted.map(|(_, status, body)| (*status, String::from_utf8_lossy(body).into())).collect()
    }
}

fn count(paths: &[String], text: &str) -> usize {
    paths.iter().filter(|path| path.contains(text)).count()
}

async fn serve(
    State(shared): State<Arc<Shared>>,
    method: Method,
    uri: Uri,
    Query(query): Query<Vec<(String, String)>>,
    mut headers: HeaderMap,
    body: Bytes,
) -> Response {
    let path = uri.path().to_owned();
    let mut request = Request { method, path: path.clone(), query, body };
    let fault = shared.rule.lock().unwrap()(&mut request);
    shared.paths.send_modify(|paths| paths.push(path.clone()));
    headers.remove(header::ACCEPT_ENCODING);
    headers.remove(header::CONTENT_LENGTH);
    let url = request.at(&shared.server.url);
    let request = shared.http.request(request.method, url).headers(headers).body(request.body);
    match &fault {
        Some(Fault::Delay(time)) => tokio::time::sleep(*time).await,
        Some(Fault::Answer(status, body)) => {
            return (StatusCode::from_u16(*status).unwrap(), axum::Json(body)).into_response();
        }
        Some(Fault::Redirect(status, to)) => {
            let status = StatusCode::from_u16(*status).unwrap();
            return (status, [(header::LOCATION, to)]).into_response();
        }
        Some(Fault::Drop) => return broken(),
        Some(Fault::Withhold) => {
            shared.withheld.lock().unwrap().push(request);
            return axum::Json(json!({})).into_response();
        }
        Some(Fault::DropAnswer | Fault::FailAnswer | Fault::Rewrite(_)) | None => {}
    }
    let Ok(answer) = request.send().await else { return broken() };
    let (status, mut headers) = (answer.status(), answer.headers().clone());
    let Ok(body) = answer.bytes().await else { return broken() };
    shared.answers.lock().unwrap().push((path, status, body.clone()));
    headers.remove(header::TRANSFER_ENCODING);
    match fault {
        Some(Fault::DropAnswer) => broken(),
        Some(Fault::FailAnswer) => {
            (StatusCode::BAD_GATEWAY, "<h1>Bad Gateway</h1>").into_response()
        }
        Some(Fault::Rewrite(change)) => {
            let mut json = serde_json::from_slice(&body).unwrap();
            if status.is_success() {
                change(&mut json);
            }
            (status, axum::Json(json)).into_response()
        }
        _ => (status, headers, body).into_response(),
    }
}

/// A body that fails at once makes the server close the connection.
fn broken() -> Response {
    let failure = async { Err::<Bytes, _>(std::io::Error::other("a fault")) };
    Body::from_stream(futures_util::stream::once(failure)).into_response()
}

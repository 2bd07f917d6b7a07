//! A table's web board, used over plain HTTP.

use matrix_sdk::reqwest::Response;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Account, Room, http, patiently};

/// A browser at one table.
#[derive(Clone, Serialize, Deserialize)]
pub struct WebClient {
    pub address: String,
    cookie: String,
}

/// An open page's events.
pub struct Stream(Response, Vec<u8>);

impl WebClient {
    /// The first of the room's people asks for the address.
    pub async fn new(room: &mut Room) -> Self {
        let asked = room.say(&room.people[0], "!web").await;
        room.read_to(&asked).await;
        let answer = room.next_saying("/table/").await;
        let address = answer.body().split_whitespace().find(|it| it.starts_with("http")).unwrap();
        let events = http().get(format!("{address}/events")).send().await.unwrap();
        let cookie = events.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap();
        Self { address: address.to_owned(), cookie: cookie.to_owned() }
    }

    /// A browser that moves for this person.
    pub async fn linked(room: &mut Room, person: &Account) -> Self {
        let client = Self::new(room).await;
        room.say(person, &format!("!link {}", client.code(json!({})).await)).await;
        room.next_saying("now moves").await;
        client
    }

    pub async fn code(&self, wish: Value) -> String {
        assert_eq!(self.post("code", wish).await, 204);
        let view = self.open().await.view_where(|view| view["you"]["code"].is_object()).await;
        view["you"]["code"]["text"].as_str().unwrap().to_owned()
    }

    pub async fn open(&self) -> Stream {
        Stream(self.get("events").await, Vec::new())
    }

    pub async fn get(&self, route: &str) -> Response {
        let request = http().get(format!("{}/{route}", self.address));
        request.header("cookie", &self.cookie).send().await.unwrap()
    }

    pub async fn json(&self, route: &str) -> Value {
        let text = self.get(route).await.error_for_status().unwrap().text().await.unwrap();
        text.parse().unwrap()
    }

    pub async fn post(&self, route: &str, body: Value) -> u16 {
        let request = http().post(format!("{}/{route}", self.address));
        let request =
            request.header("cookie", &self.cookie).header("content-type", "application/json");
        request.body(body.to_string()).send().await.unwrap().status().as_u16()
    }
}

impl Stream {
    pub async fn view_where(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        patiently("a view", async {
            loop {
                while let Some(end) = self.1.iter().position(|&byte| byte == b'\n') {
                    let line: Vec<u8> = self.1.drain(..=end).collect();
                    let data = line.strip_prefix(b"data: ").map(serde_json::from_slice::<Value>);
                    if let Some(view) = data.map(Result::unwrap).filter(&wanted) {
                        return view;
                    }
                }
                self.1.extend(self.0.chunk().await.unwrap().unwrap());
            }
        })
        .await
    }
}

//! A site on loopback, over real rooms, and browsers that speak plain HTTP to it.

use crate::network::TableRoom;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};

use crate::club::RoomTask;
use crate::computer::{Budget, study::Depth};
use crate::network::{ChatEvent, Envelope, Failure, File, Message, Network};
use crate::post::Post;
use crate::room::{self, Mailbox, Rooms};
use crate::store::Store;
use crate::table::{Person, Table};
use crate::{chat, web};

#[derive(Default)]
pub struct Chat {
    pub posts: Mutex<Vec<Post>>,
    pub is_throttled: AtomicBool,
    /// The marks of the rooms that it has made.
    made: Mutex<Vec<String>>,
}

impl Network for Chat {
    type Upload = ();

    async fn upload(&self, _: &str, _: File) -> Result<(), Failure> {
        Ok(())
    }

    async fn send(&self, to: Envelope<'_>, post: &Post, _: Option<&()>) -> Result<String, Failure> {
        if self.is_throttled.load(Ordering::Relaxed) {
            return Err(Failure::Throttled(Duration::from_millis(50)));
        }
        self.posts.lock().unwrap().push(post.clone());
        Ok(to.key.to_owned())
    }

    async fn room_task(&self, room_task: &RoomTask, room: &TableRoom) -> Result<bool, Failure> {
        let mark = (*room_task == RoomTask::Make).then(|| room.address.clone());
        self.made.lock().unwrap().extend(mark);
        Ok(true)
    }
}

pub struct Site {
    pub rooms: Rooms,
    pub chat: Arc<Chat>,
    address: SocketAddr,
}

impl Site {
    pub async fn new(settings: web::Settings) -> Self {
        Self::with(settings, None).await
    }

    pub async fn idle_after(quiet: Duration) -> Self {
        Self::with(web::Settings::default(), Some(quiet)).await
    }

    async fn with(settings: web::Settings, idle_after: Option<Duration>) -> Self {
        let chat = Arc::new(Chat::default());
        let depth = Depth { budget: Budget::Effort(20), seed: 0 };
        let room = room::Settings {
            public_url: Some("http://site".into()),
            depth,
            idle_after,
            ..Default::default()
        };
        let rooms = Rooms::start(Store::in_memory().unwrap(), chat.clone(), room);
        rooms.clock().run_for(Duration::MAX);
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        web::serve(&rooms, listener, web::routes(&rooms, settings));
        Self { rooms, chat, address }
    }

    pub async fn place(&self, name: &str) -> Place {
        let room = self.rooms.at(name).await.unwrap();
        room.hear(ChatEvent::Joined(None), None).await.unwrap();
        let mut place = Place { room, path: String::new(), address: self.address };
        place.say("ada", "!web").await;
        let room_state = place.room.watch_room_state().await.unwrap();
        place.path = format!("/table/{}", room_state.borrow().web_key.as_ref().unwrap());
        place
    }

    /// Opens a club's first further table, and finds its page as the club's page does.
    pub async fn further(&self, club: &Place) -> Place {
        club.say("ada", "!table").await;
        self.posts().await;
        let mark = self.chat.made.lock().unwrap().pop().unwrap();
        let room = self.rooms.at(&mark).await.unwrap();
        room.hear(ChatEvent::Made(format!("room-{mark}")), None).await.unwrap();
        let answer = self.get(&format!("{}/tables/1", club.path)).await;
        Place {
            room,
            path: answer.header("location").replace("../..", "/table"),
            address: self.address,
        }
    }

    pub async fn follow(&self, path: &str) -> Page {
        Page {
            cookie: String::new(),
            events: self.get(path).await,
            path: path.into(),
            address: self.address,
        }
    }

    pub async fn post(&self, path: &str, body: &Value) -> Answer {
        request(
            self.address,
            &format!("POST {path}"),
            "Content-Type: application/json\r\n",
            &body.to_string(),
        )
        .await
    }

    pub async fn last_words(&self) -> String {
        self.posts().await.last().unwrap().plain()
    }

    /// Awaits a post with this text in it, even while a table's room is yet to be made.
    pub async fn words_with(&self, text: &str) -> String {
        loop {
            if let Some(words) =
                self.chat.posts.lock().unwrap().iter().map(Post::plain).find(|it| it.contains(text))
            {
                return words;
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    pub async fn json(&self, path: &str) -> Value {
        let text = self.get(path).await.text().await;
        text.parse().expect(&text)
    }

    /// All that the rooms have been told, once nothing is owed.
    pub async fn posts(&self) -> Vec<Post> {
        while !self.rooms.is_quiet().await.unwrap() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        self.chat.posts.lock().unwrap().clone()
    }

    pub async fn get(&self, path: &str) -> Answer {
        request(self.address, &format!("GET {path}"), "", "").await
    }
}

/// A room with its board.
pub struct Place {
    pub room: Mailbox,
    pub path: String,
    pub address: SocketAddr,
}

pub fn person(name: &str) -> Person {
    Person { id: format!("@{name}:example.org"), name: name.into() }
}

impl Place {
    pub async fn say(&self, name: &str, text: &str) {
        self.send(name, text, Message::default()).await;
    }

    pub async fn send(&self, name: &str, text: &str, message: Message) {
        let (from, command) = (person(name), chat::read(text, false).unwrap());
        let heard = ChatEvent::Command { from, command, message };
        self.room.hear(heard, None).await.unwrap();
    }

    pub async fn table(&self) -> Arc<Table> {
        self.room.watch().await.unwrap().borrow().clone()
    }

    pub async fn events(&self, headers: &str) -> Answer {
        request(self.address, &format!("GET {}/events", self.path), headers, "").await
    }

    /// The page in a new browser.
    pub async fn open(&self) -> Page {
        let events = self.events("").await;
        let cookie = events.header("set-cookie").split(';').next().unwrap().to_owned();
        Page { cookie, events, path: self.path.clone(), address: self.address }
    }

    /// One of the pages round the tables, such as `home` or `tournament?number=1`.
    pub async fn follow(&self, page: &str, cookie: &str) -> Page {
        let events = request(
            self.address,
            &format!("GET {}/site/{page}", self.path),
            &format!("Cookie: {cookie}\r\n"),
            "",
        )
        .await;
        Page { cookie: cookie.into(), events, path: self.path.clone(), address: self.address }
    }

    /// The sections that such a page gets first.
    pub async fn sections(&self, page: &str) -> Value {
        self.follow(page, "").await.view_where(Value::is_object).await
    }

    /// The table with this number in the same club, for its page alone.
    pub async fn table_numbered(&self, number: u32) -> Self {
        let answer =
            request(self.address, &format!("GET {}/tables/{number}", self.path), "", "").await;
        Self {
            path: answer.header("location").replace("../..", "/table"),
            room: self.room.clone(),
            address: self.address,
        }
    }

    /// The club's cookie, for a browser that has these.
    pub async fn introduce(&self, cookies: &str) -> String {
        let headers = format!("Cookie: {cookies}\r\nContent-Type: application/json\r\n");
        let answer = request(self.address, &format!("POST {}", self.path), &headers, "{}").await;
        answer.header("set-cookie").split(';').next().unwrap().to_owned()
    }

    /// The page in a browser that has these cookies.
    pub async fn open_with(&self, cookies: &str) -> Page {
        let events = self.events(&format!("Cookie: {cookies}\r\n")).await;
        Page { cookie: cookies.into(), events, path: self.path.clone(), address: self.address }
    }

    pub async fn linked(&self, name: &str) -> Page {
        let mut page = self.open().await;
        self.say(name, &format!("!link {}", page.code().await)).await;
        page.view_where(|view| view["you"]["name"] == name).await;
        page
    }

    /// Starts a game of two. Gives the page of the one on turn with its view, then the other's.
    pub async fn begin(&self, start: &str) -> (Page, Value, Page) {
        let (mut first, mut second) = (self.linked("ada").await, self.linked("bo").await);
        for (page, text) in [(&first, "join"), (&second, "join"), (&first, start)] {
            assert_eq!(page.press(text).await.status, 204);
        }
        if !self.table().await.table_game().unwrap().players()[0].is(&person("ada").id) {
            std::mem::swap(&mut first, &mut second);
        }
        let view = first.turn().await;
        (first, view, second)
    }
}

pub struct Page {
    pub cookie: String,
    pub path: String,
    events: Answer,
    address: SocketAddr,
}

impl Page {
    pub async fn send(&self, route: &str, kind: &str, body: &str) -> Answer {
        let headers = format!("Cookie: other=\u{e9}; {}\r\nContent-Type: {kind}\r\n", self.cookie);
        request(self.address, &format!("POST {}/{route}", self.path), &headers, body).await
    }

    pub async fn post(&self, route: &str, body: &Value) -> Answer {
        self.send(route, "application/json", &body.to_string()).await
    }

    pub async fn press(&self, say: &str) -> Answer {
        self.post("command", &json!({"say": say})).await
    }

    pub async fn code(&mut self) -> String {
        self.code_for(json!({})).await
    }

    pub async fn code_for(&mut self, wish: Value) -> String {
        assert_eq!(self.post("code", &wish).await.status, 204);
        let view = self.view_where(|view| view["you"]["code"].is_object()).await;
        view["you"]["code"]["text"].as_str().unwrap().to_owned()
    }

    pub async fn turn(&mut self) -> Value {
        self.view_where(|view| view["you"]["turn"].is_object()).await
    }

    /// Awaits the end of its events.
    pub async fn ends(mut self) {
        let mut rest = String::new();
        tokio::time::timeout(Duration::from_secs(120), self.events.body.read_to_string(&mut rest))
            .await
            .unwrap()
            .unwrap();
    }

    /// The data of the next event that is `wanted`.
    pub async fn view_where(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let read = async {
            loop {
                let mut line = String::new();
                assert_ne!(self.events.body.read_line(&mut line).await.unwrap(), 0);
                let data = line.strip_prefix("data: ").map(|data| data.parse().unwrap());
                if let Some(data) = data.filter(&wanted) {
                    return data;
                }
            }
        };
        tokio::time::timeout(Duration::from_secs(120), read).await.expect("no such view came")
    }
}

pub struct Answer {
    pub status: u16,
    head: String,
    body: BufReader<TcpStream>,
}

impl Answer {
    pub fn header(&self, name: &str) -> &str {
        let value = self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        value.unwrap_or_else(|| panic!("no {name} in {}", self.head))
    }

    pub async fn text(mut self) -> String {
        let mut text = String::new();
        self.body.read_to_string(&mut text).await.unwrap();
        text
    }

    pub async fn assert_refused(self, status: u16, reason: &str) {
        let (got, text) = (self.status, self.text().await);
        assert!(got == status && text.contains(reason), "{got} {text}");
    }
}

/// In HTTP/1.0, whose bodies come in no chunks.
pub async fn request(address: SocketAddr, line: &str, headers: &str, body: &str) -> Answer {
    let mut socket = TcpStream::connect(address).await.unwrap();
    let text = format!("{line} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len());
    socket.write_all(text.as_bytes()).await.unwrap();
    let (mut body, mut head) = (BufReader::new(socket), String::new());
    while !head.ends_with("\r\n\r\n") {
        assert_ne!(body.read_line(&mut head).await.unwrap(), 0, "{head}");
    }
    Answer { status: head.split(' ').nth(1).unwrap().parse().unwrap(), head, body }
}

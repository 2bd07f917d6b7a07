//! A room, as the person who made it sees it.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::{Value, json};

use super::{Account, Bot, Event, eventually, patiently};

pub struct Room {
    pub id: String,
    /// The first made the room, and must stay in it.
    pub people: Vec<Account>,
    pub(super) bot: String,
    timeline: Vec<Event>,
    /// How much of the timeline the test has been through.
    read: usize,
    token: String,
}

impl Room {
    /// A room of `N` new people, whom the bot has greeted.
    pub async fn plain<const N: usize>(bot: &Bot) -> (Self, [Account; N]) {
        let people = Account::several().await;
        let mut room = Self::without(bot, &people, json!({})).await;
        room.welcome_bot().await;
        (room, people)
    }

    /// The same, encrypted.
    pub async fn encrypted<const N: usize>(bot: &Bot) -> (Self, [Account; N]) {
        let mut people = Account::several().await;
        for person in &mut people {
            person.set_up_keys(Bot::homeserver()).await;
        }
        let mut room = Self::without(bot, &people, json!({})).await;
        room.welcome_bot().await;
        (room, people)
    }

    /// A room that the bot is not yet in. It is encrypted if its people have keys.
    pub async fn without(bot: &Bot, people: &[Account], mut settings: Value) -> Self {
        settings["preset"] = json!("private_chat");
        if people[0].device.is_some() {
            let content = json!({"algorithm": "m.megolm.v1.aes-sha2"});
            settings["initial_state"] =
                json!([{"type": "m.room.encryption", "state_key": "", "content": content}]);
        }
        let made = people[0].post("createRoom", settings).await;
        Self::gather(bot, people, made["room_id"].as_str().unwrap()).await
    }

    /// Brings the others into a room that the first is in.
    pub async fn gather(bot: &Bot, people: &[Account], id: &str) -> Self {
        let now = if people[0].server.is_own_synapse() {
            format!("events?room_id={id}&timeout=0")
        } else {
            format!("rooms/{id}/messages?dir=b&limit=1")
        };
        let now = people[0].get(&now).await;
        let room = Self {
            id: id.to_owned(),
            people: people.to_vec(),
            bot: bot.account.id.clone(),
            timeline: Vec::new(),
            read: 0,
            token: now["end"].as_str().unwrap().to_owned(),
        };
        for person in &people[1..] {
            room.admit(person).await;
        }
        room.await_members().await;
        room.sync_devices().await;
        room
    }

    /// Invites the bot, and awaits its greeting.
    pub async fn welcome_bot(&mut self) -> Event {
        self.act("invite", &self.bot).await;
        self.next_membership("join").await;
        self.await_members().await;
        self.sync_devices().await;
        self.next_message().await
    }

    /// The room's maker does something to a user, such as `invite` or `kick`.
    pub async fn act(&self, action: &str, user: &str) {
        self.people[0].post(&format!("rooms/{}/{action}", self.id), json!({"user_id": user})).await;
    }

    pub async fn leave(&self, person: &Account) {
        person.post(&format!("rooms/{}/leave", self.id), json!({})).await;
    }

    /// Invites a person, who joins.
    pub async fn admit(&self, person: &Account) {
        self.act("invite", &person.id).await;
        person.post(&format!("rooms/{}/join", self.id), json!({})).await;
    }

    /// Waits until an event has reached the person's server.
    pub async fn await_delivery(&self, person: &Account, event: &str) {
        let path = format!("rooms/{}/event/{event}", self.id);
        eventually("an event to cross the link", async || person.can_get(&path).await).await;
    }

    /// Waits until the people of other servers see the members that the room's maker sees.
    pub async fn await_members(&self) {
        let members = async |person: &Account| {
            let answer = person.get(&format!("rooms/{}/joined_members", self.id)).await;
            answer["joined"].as_object().unwrap().keys().cloned().collect::<BTreeSet<_>>()
        };
        let maker = &self.people[0];
        for person in self.people.iter().filter(|person| person.server != maker.server) {
            eventually("both servers to agree", async || {
                members(person).await == members(maker).await
            })
            .await;
            if let Some(device) = &person.device {
                device.await_room(&self.id).await;
            }
        }
    }

    /// Lets everyone's client learn who is here, and with which devices.
    pub async fn sync_devices(&self) {
        for device in self.people.iter().filter_map(|person| person.device.as_ref()) {
            device.sync().await;
        }
    }

    /// Makes the person's next message need a new key.
    pub async fn discard_key(&self, person: &Account) {
        person.device.as_ref().unwrap().discard_key(&self.id).await;
    }

    /// Types a line, and gives its event's id.
    pub async fn say(&self, person: &Account, text: &str) -> String {
        self.send(person, "m.room.message", json!({"msgtype": "m.text", "body": text})).await
    }

    /// Types lines that are no commands.
    pub async fn talk(&self, person: &Account, lines: usize) {
        for line in 0..lines {
            self.say(person, &format!("line {line} of our talk")).await;
        }
    }

    /// Types a line with a relation: a reply, or a message in a thread.
    pub async fn say_related(&self, person: &Account, text: &str, relation: Value) -> String {
        let content = json!({"msgtype": "m.text", "body": text, "m.relates_to": relation});
        self.send(person, "m.room.message", content).await
    }

    pub async fn react(&self, person: &Account, to: &str, emoji: &str) -> String {
        let relation = json!({"rel_type": "m.annotation", "event_id": to, "key": emoji});
        self.send(person, "m.reaction", json!({"m.relates_to": relation})).await
    }

    /// Types a reply, and reads as far as that.
    pub async fn reply(&mut self, person: &Account, to: &str, text: &str) {
        let asked =
            self.say_related(person, text, json!({"m.in_reply_to": {"event_id": to}})).await;
        self.read_to(&asked).await;
    }

    /// Sends a file that states this size, and gives its event's id.
    pub async fn attach(
        &self,
        person: &Account,
        bytes: &[u8],
        size: usize,
        caption: &str,
    ) -> String {
        let mut content = json!({
            "msgtype": "m.file", "filename": "game.json", "body": caption, "info": {"size": size},
        });
        match &person.device {
            Some(device) => content["file"] = device.upload(bytes).await,
            None => content["url"] = person.upload(bytes.to_vec()).await,
        }
        self.send(person, "m.room.message", content).await
    }

    pub async fn send(&self, person: &Account, kind: &str, content: Value) -> String {
        if let Some(device) = &person.device {
            return device.send(&self.id, kind, content).await;
        }
        self.send_as_it_is(person, kind, content).await
    }

    /// Sends an encrypted event in a new session, whose key nobody gets.
    pub async fn send_keyless(&self, person: &Account) -> String {
        let content = json!({
            "algorithm": "m.megolm.v1.aes-sha2", "device_id": "ELSEWHERE", "sender_key": "A".repeat(43),
            "session_id": format!("{:042x}A", rand::random::<u128>()),
            // A version, an index, 16 bytes of text, a MAC and a signature.
            "ciphertext": format!("AwgAEhAA{}", "A".repeat(116)),
        });
        self.send_as_it_is(person, "m.room.encrypted", content).await
    }

    async fn send_as_it_is(&self, person: &Account, kind: &str, content: Value) -> String {
        let path = format!("rooms/{}/send/{kind}/{}", self.id, rand::random::<u64>());
        person.put(&path, content).await["event_id"].as_str().unwrap().to_owned()
    }

    /// Awaits the first unread event that is `wanted`. All before it count as read.
    pub async fn next(&mut self, what: &str, wanted: impl Fn(&Event) -> bool) -> Event {
        patiently(what, async {
            loop {
                while let Some(event) = self.timeline.get(self.read) {
                    self.read += 1;
                    if wanted(event) {
                        return event.clone();
                    }
                }
                self.fetch().await;
            }
        })
        .await
    }

    /// The same, among the bot's events.
    pub async fn next_from_bot(&mut self, what: &str, wanted: impl Fn(&Event) -> bool) -> Event {
        let bot = self.bot.clone();
        self.next(what, |event| event.sender == bot && wanted(event)).await
    }

    pub async fn next_message(&mut self) -> Event {
        self.next_from_bot("a message from the bot", Event::is_message).await
    }

    pub async fn next_saying(&mut self, words: &str) -> Event {
        self.next_from_bot(words, |event| event.body().contains(words)).await
    }

    pub async fn next_membership(&mut self, change: &str) -> Event {
        self.next_from_bot(change, |event| event.content["membership"] == change).await
    }

    /// Reads as far as the event with this id.
    pub async fn read_to(&mut self, id: &str) -> Event {
        self.next("a person's own message", |event| event.id == id).await
    }

    /// Types a line, and awaits the bot's next message.
    pub async fn ask(&mut self, person: &Account, text: &str) -> Event {
        let asked = self.say(person, text).await;
        self.read_to(&asked).await;
        self.next_message().await
    }

    /// The bot's events that have been read, of any kind but changes of membership.
    pub fn sent_by_bot(&self) -> impl Iterator<Item = &Event> {
        let read = self.timeline[..self.read].iter();
        read.filter(|event| event.sender == self.bot && event.kind != "m.room.member")
    }

    /// Those of them that came after `event`, itself the bot's.
    pub fn sent_after(&self, event: &Event) -> Vec<&Event> {
        self.sent_by_bot().skip_while(|it| it.id != event.id).skip(1).collect()
    }

    /// The bytes of a picture or a file.
    pub async fn download(&self, event: &Event) -> Vec<u8> {
        match &self.people[0].device {
            Some(device) => device.download(&event.content["file"]).await,
            None => self.people[0].download(event.content["url"].as_str().unwrap()).await,
        }
    }

    /// Unlike `/sync`, these leave no gaps. Only Synapse has `/events`, which waits for news.
    async fn fetch(&mut self) {
        let (id, from) = (&self.id, &self.token);
        let path = if self.people[0].server.is_own_synapse() {
            format!("events?room_id={id}&from={from}&timeout=5000&limit=100")
        } else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            format!("rooms/{id}/messages?dir=f&from={from}&limit=100")
        };
        let answer = self.people[0].get(&path).await;
        let mut events = Vec::new();
        for event in answer["chunk"].as_array().unwrap() {
            if event["room_id"] == self.id && event.get("event_id").is_some() {
                events.push(serde_json::from_value(self.decrypted(event).await).unwrap());
            }
        }
        self.timeline.append(&mut events);
        if let Some(end) = answer["end"].as_str() {
            self.token = end.to_owned();
        }
    }

    /// Only the bot's events are decrypted, since a test may withhold a person's key.
    async fn decrypted(&self, event: &Value) -> Value {
        match &self.people[0].device {
            Some(device) if event["sender"] == self.bot && event["type"] == "m.room.encrypted" => {
                device.decrypt(&self.id, event).await
            }
            Some(_) if event["sender"] == self.bot && event["type"] == "m.room.message" => {
                panic!("not encrypted: {event}")
            }
            _ => event.clone(),
        }
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The end of {}:", self.id);
            for event in &self.timeline[self.timeline.len().saturating_sub(15)..] {
                eprintln!("  {} {} {} {:?}", event.time, event.sender, event.kind, event.body());
            }
        }
    }
}

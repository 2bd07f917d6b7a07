//! Faults that a real homeserver cannot be made to give.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;

use super::{Heard, Rooms, Settings};
use crate::chat;
use crate::outbox::{Envelope, Failure, File, Transport};
use crate::post::Post;
use crate::store::Store;
use crate::table::Person;

/// A room's address says how it misbehaves.
struct Faulty(mpsc::UnboundedSender<Sent>);

pub struct Sent {
    pub room: String,
    pub post: Post,
    has_upload: bool,
}

impl Transport for Faulty {
    type Upload = ();

    async fn upload(&self, room: &str, _: File) -> Result<(), Failure> {
        if room == "refuses files" { Err(Failure::Refused("too large".into())) } else { Ok(()) }
    }

    async fn send(
        &self,
        to: Envelope<'_>,
        post: &Post,
        it: Option<&()>,
    ) -> Result<String, Failure> {
        match to.room {
            "hangs" => std::future::pending().await,
            "panics" => panic!("on purpose"),
            _ => {}
        }
        let sent = Sent { room: to.room.into(), post: post.clone(), has_upload: it.is_some() };
        self.0.send(sent).unwrap();
        Ok(to.key.into())
    }
}

pub struct Host {
    pub rooms: Rooms,
    sent: mpsc::UnboundedReceiver<Sent>,
}

impl Host {
    pub fn new(store: Store) -> Self {
        let (sender, sent) = mpsc::unbounded_channel();
        let rooms = Rooms::start(store, Arc::new(Faulty(sender)), Settings::default());
        rooms.clock().run_for(Duration::from_secs(3600));
        Self { rooms, sent }
    }

    pub async fn say(&self, room: &str, id: &str, text: &str) {
        let from = Person { id: id.into(), name: id.into(), moderator: false };
        let command = chat::read(text, false).unwrap();
        let heard = Heard::Command { from, command, reply_to: None, thread: None };
        self.rooms.at(room).await.unwrap().hear(heard, None).await.unwrap();
    }

    async fn start_game(&self, room: &str) {
        self.rooms.at(room).await.unwrap().hear(Heard::Joined, None).await.unwrap();
        for (id, text) in [("ada", "!join"), ("bo", "!join"), ("ada", "!start")] {
            self.say(room, id, text).await;
        }
    }

    pub async fn next_turn(&mut self) -> Sent {
        loop {
            let next = tokio::time::timeout(Duration::from_secs(300), self.sent.recv());
            let sent = next.await.unwrap().unwrap();
            if sent.post.turn.is_some() {
                return sent;
            }
        }
    }
}

#[tokio::test]
async fn a_send_that_hangs_or_panics_touches_no_other_room() {
    let mut host = Host::new(Store::in_memory().unwrap());
    for room in ["hangs", "panics", "sound"] {
        host.start_game(room).await;
    }
    let sent = host.next_turn().await;
    assert_eq!((&*sent.room, sent.has_upload), ("sound", true));
}

#[tokio::test]
async fn a_turn_whose_picture_is_refused_goes_without_it() {
    let mut host = Host::new(Store::in_memory().unwrap());
    host.start_game("refuses files").await;
    assert!(!host.next_turn().await.has_upload);
}

#[tokio::test]
async fn a_view_holds_no_tile_that_is_not_drawn() {
    let host = Host::new(Store::in_memory().unwrap());
    let view = host.rooms.at("sound").await.unwrap().watch().await.unwrap();
    host.start_game("sound").await;
    let record = view.borrow().saved_game().unwrap().record;
    assert_eq!(record.deck.len(), 1);
}

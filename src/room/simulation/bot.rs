//! One life of the bot. To drop it is to kill it, between any two of its transactions.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;
use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout};

use super::homeserver::{Connection, Entry, Event, Homeserver, person};
use crate::chat;
use crate::club::Member;
use crate::computer::Budget;
use crate::network::{ChatEvent, Echo, Message};
use crate::room::{Arrival, Inbox, Rooms, Settings};
use crate::store::Scratch;

type Server = Arc<Mutex<Homeserver>>;

pub struct Bot {
    pub rooms: Rooms,
    runtime: Runtime,
    last_asked: Instant,
    has_used_store: Arc<AtomicBool>,
}

impl Bot {
    pub fn start(server: &Server, store: &Arc<Mutex<Scratch>>, mut rng: StdRng) -> Self {
        let runtime =
            Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
        let _entered = runtime.enter();
        let has_used_store = Arc::new(AtomicBool::new(false));
        let noted = has_used_store.clone();
        let store = Scratch::store(store, move || {
            noted.store(true, Ordering::Relaxed);
            Duration::from_millis(rng.random_bool(0.3).into())
        });
        let settings = Settings {
            public_url: Some("http://site".into()),
            budget: Some(Budget::Effort(1)),
            ..Settings::default()
        };
        let rooms = Rooms::start(store, Arc::new(Connection(server.clone())), settings);
        rooms.spawn(sync(server.clone(), rooms.clone()));
        Self { rooms, last_asked: Instant::now(), has_used_store, runtime }
    }

    /// Only this lets its tasks run.
    pub fn block_on<T>(&self, work: impl Future<Output = T>) -> T {
        self.runtime.block_on(work)
    }

    pub fn runtime(&self) -> Handle {
        self.runtime.handle().clone()
    }

    /// Since it was last asked.
    pub fn has_used_store(&self) -> bool {
        self.has_used_store.swap(false, Ordering::Relaxed)
    }

    /// For how long it has run since it was last asked.
    pub fn take_time_run(&mut self) -> Duration {
        let now = self.block_on(async { Instant::now() });
        now - std::mem::replace(&mut self.last_asked, now)
    }

    /// Whether it may have had its homeserver at some time in this step.
    pub fn may_have_heard(&self, server: &Homeserver) -> bool {
        server.was_connected || !server.faults.is_cut_off
    }
}

/// As the Matrix adapter's sync: each event enters the inbox in one transaction with the cursor.
async fn sync(server: Server, rooms: Rooms) {
    let (inbox, news) = (Inbox(rooms.clone()), server.lock().unwrap().news.clone());
    let mut cursor: usize = inbox.cursor().await.map_or(0, |it| it.parse().unwrap());
    let mut readers = BTreeMap::<String, Arc<Notify>>::new();
    let mut behind = inbox.rooms_behind().await;
    loop {
        let heard = {
            let server = server.lock().unwrap();
            let arrival = |(index, (room, event)): (usize, &(String, Event))| Arrival {
                room: room.clone(),
                event: None,
                body: Entry(format!("${index}"), event.clone()),
            };
            (!server.faults.is_cut_off)
                .then(|| Vec::from_iter(server.events.iter().enumerate().skip(cursor).map(arrival)))
        };
        match heard {
            None => rooms.clock().stop(),
            Some(heard) => {
                cursor += heard.len();
                behind.extend(heard.iter().map(|arrival| arrival.room.clone()));
                inbox.receive(heard, Some(cursor.to_string())).await;
                rooms.clock().run_for(Duration::from_secs(15));
                // The rooms' readers race, so the latest comes first.
                for room in behind.drain(..).rev() {
                    let reader = readers.entry(room.clone()).or_insert_with(|| {
                        let more = Arc::new(Notify::new());
                        rooms.spawn(read(server.clone(), rooms.clone(), room, more.clone()));
                        more
                    });
                    reader.notify_one();
                }
            }
        }
        let _ = timeout(Duration::from_secs(10), news.notified()).await;
    }
}

async fn read(server: Server, rooms: Rooms, room: String, more: Arc<Notify>) {
    let inbox = Inbox(rooms.clone());
    loop {
        more.notified().await;
        while let Some(entry) = inbox.next::<Entry>(&room).await {
            let Entry(id, event) = entry.body;
            let is_late = matches!(event, Event::Said { .. }) && {
                let server = &mut *server.lock().unwrap();
                server.rng.random_bool(server.faults.late_keys)
            };
            if is_late {
                sleep(Duration::from_secs(3)).await;
            }
            let address = match &event {
                Event::Made(mark) if inbox.is_planned(mark).await => Some(mark.clone()),
                Event::Made(_) => {
                    server.lock().unwrap().room(&room).has_bot = false;
                    None
                }
                Event::Moved(old) => {
                    while inbox.is_behind(old).await {
                        sleep(Duration::from_millis(100)).await;
                    }
                    Some(old.clone())
                }
                Event::Joined => Some(room.clone()),
                _ => entry.present.then(|| room.clone()),
            };
            let heard = understand(&server.lock().unwrap(), &room, id, event);
            match address.zip(heard) {
                Some((address, heard)) => rooms
                    .at(&address)
                    .await
                    .unwrap()
                    .hear(heard, Some(entry.receipt))
                    .await
                    .unwrap(),
                None => inbox.skip(entry.receipt).await,
            }
        }
    }
}

fn understand(server: &Homeserver, room: &str, id: String, event: Event) -> Option<ChatEvent> {
    Some(match event {
        Event::Joined => ChatEvent::Joined(Some(server.roster(room))),
        Event::PowersChanged => ChatEvent::Roster(server.roster(room)),
        Event::Made(_) => ChatEvent::Made(room.into()),
        Event::Removed => ChatEvent::Removed,
        Event::Replaced => ChatEvent::Replaced,
        Event::Moved(_) => ChatEvent::Moved { to: room.into(), is_replaced: false },
        Event::Came(user) => {
            let is_moderator = server.roster(room).moderators.contains(&user);
            ChatEvent::Came(Member { person: person(&user), is_moderator })
        }
        Event::Left(user) => ChatEvent::Left(user),
        Event::Declined(user) => ChatEvent::Declined(user),
        Event::Invited { user, by } => ChatEvent::Invited { person: person(&user), by },
        Event::Said { user, text, reply_to } => ChatEvent::Command {
            from: person(&user),
            command: chat::read(&text, false)?,
            message: Message { id: Some(id), reply_to, ..Message::default() },
        },
        Event::Reacted { user, emoji, target } => {
            ChatEvent::Reaction { from: person(&user), emoji, target, id: Some(id) }
        }
        Event::Echo { key } => ChatEvent::Echo(Echo { id, key: Some(key), ..Echo::default() }),
    })
}

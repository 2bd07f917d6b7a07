//! Rooms without a homeserver: faults that a real one cannot give, and what a release has stored.

mod clocks;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;

use super::{Rooms, Settings};
use crate::chat;
use crate::computer::{self, Budget, Level};
use crate::network::{ChatEvent, Envelope, Failure, File, Message, Network};
use crate::post::Post;
use crate::store::{DATABASE, Folder, Store};
use crate::table::{Command, Input, Person};

/// A room's address says how it misbehaves.
struct Faulty(mpsc::UnboundedSender<Sent>);

struct Sent {
    room: String,
    key: String,
    post: Post,
    has_upload: bool,
}

impl Network for Faulty {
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
        let sent = Sent {
            room: to.room.into(),
            key: to.key.into(),
            post: post.clone(),
            has_upload: it.is_some(),
        };
        // The test may be over.
        let _ = self.0.send(sent);
        Ok(to.key.into())
    }
}

fn person(id: &str) -> Person {
    Person { id: id.into(), name: id.into() }
}

struct Host {
    rooms: Rooms,
    sent: mpsc::UnboundedReceiver<Sent>,
}

impl Host {
    fn new(store: Store) -> Self {
        let host = Self::stopped(store, Vec::new());
        host.rooms.clock().run_for(Duration::from_secs(3600));
        host
    }

    /// One whose clock stands, and that has sent these before.
    fn stopped(store: Store, earlier: Vec<Sent>) -> Self {
        let (sender, sent) = mpsc::unbounded_channel();
        earlier.into_iter().for_each(|it| sender.send(it).unwrap());
        Self { rooms: Rooms::start(store, Arc::new(Faulty(sender)), Settings::default()), sent }
    }

    async fn say(&self, room: &str, id: &str, text: &str) {
        let (from, command) = (person(id), chat::read(text, false).unwrap());
        let heard = ChatEvent::Command { from, command, message: Message::default() };
        self.rooms.at(room).await.unwrap().hear(heard, None).await.unwrap();
    }

    async fn start_game(&self, room: &str) {
        self.rooms.at(room).await.unwrap().hear(ChatEvent::Joined(None), None).await.unwrap();
        for (id, text) in [("ada", "!join"), ("bo", "!join"), ("ada", "!start")] {
            self.say(room, id, text).await;
        }
    }

    async fn next(&mut self) -> Sent {
        tokio::time::timeout(Duration::from_secs(300), self.sent.recv()).await.unwrap().unwrap()
    }

    async fn next_turn(&mut self) -> Sent {
        loop {
            let sent = self.next().await;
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

/// It holds a finished game and a new lobby in French; and a game with every option, a clock and
/// a web board, whose room is owed six answers and the picture after its 21st move.
#[tokio::test]
async fn a_database_of_the_first_version_opens_whole_and_is_played_on() {
    let folder = tempfile::tempdir().unwrap();
    let fixture = include_bytes!("../../../tests/fixtures/games-1.sqlite3");
    std::fs::write(folder.path().join(DATABASE), fixture).unwrap();
    let folder = Folder::lock(folder.path()).unwrap();
    let mut host = Host::new(Store::open(&folder).unwrap());

    let lobby = host.rooms.at("!UV014GcOCuaK2aGkmuN66yOoMFIs0WkMSh1DZVeHsEs").await.unwrap();
    let table = lobby.watch().await.unwrap().borrow().clone();
    assert_eq!(table.saved_game().unwrap().result, Some(vec![108, 42]));
    assert_eq!((table.language(), table.lobby().len()), ("fr".parse().unwrap(), 1));
    let books = host.rooms.0.store.run(|db| {
        let club = db.table_in_or_new("!UV014GcOCuaK2aGkmuN66yOoMFIs0WkMSh1DZVeHsEs")?;
        assert!(db.recount(club)?.into_values().eq(db.careers(club)?));
        Ok((db.careers(club)?, db.results(club, None, u32::MAX, 10)?))
    });
    let (careers, results) = books.await.unwrap();
    let mut ratings: Vec<_> = careers.iter().map(|it| (it.games, it.rating())).collect();
    ratings.sort();
    assert_eq!(ratings, [(1, 1342), (1, 1658)], "the last game is not counted again");
    let [(1, first)] = &results[..] else { panic!("{results:?}") };
    assert!(first.seats.iter().map(|it| it.points.total()).eq([108, 42]));

    let mut owed = Vec::new();
    for _ in 0..7 {
        owed.push(host.next().await);
    }
    assert_eq!(owed.iter().filter(|sent| sent.has_upload).count(), 4);
    let turn = owed[6].post.turn.as_ref().unwrap();
    assert_eq!(turn.record.moves.len(), 21);

    let playing = host.rooms.at(&owed[6].room).await.unwrap();
    let view = playing.watch().await.unwrap();
    let table = || view.borrow().clone();
    let key = playing.watch_room_state().await.unwrap().borrow().web_key.clone().unwrap();
    assert!(host.rooms.by_web_key(&key).await.unwrap().is_some());
    while let Some(table_game) = table().table_game()
        && let Some((seat, tile)) = table_game.turn()
    {
        let (state, rng) = (table_game.game().state(), &mut rand::rng());
        let chosen = computer::choose(state, tile, Level::Random, Budget::Effort(1), rng).unwrap();
        let (from, turn_id) = (person(&table_game.player(seat).who.id()), table().turn_id());
        let command = Command::Click { turn_id, chosen };
        playing.submit(Input::command(from, command)).await.unwrap();
        assert!(table().turn_id() > turn_id);
    }
    assert!(table().table_game().unwrap().game().is_finished());
}

#[tokio::test]
async fn a_page_makes_the_store_wait_for_the_disk_only_for_what_is_carried_out() {
    let data = tempfile::tempdir().unwrap();
    let folder = Folder::lock(data.path()).unwrap();
    let host = Host::new(Store::open(&folder).unwrap());
    let spy = rusqlite::Connection::open(data.path().join(DATABASE)).unwrap();
    // Only a flush replaces the row of progress.
    let count_flushes = "CREATE TABLE flushes (one);
        CREATE TRIGGER flushed AFTER INSERT ON progress BEGIN INSERT INTO flushes VALUES (1); END";
    spy.execute_batch(count_flushes).unwrap();
    let flushes = || spy.query_row("SELECT count(*) FROM flushes", [], |row| row.get(0));
    let room = host.rooms.at("quiet").await.unwrap();
    let press = |id, command| room.submit(Input::command(person(id), command));

    for _ in 0..15 {
        press("ada", Command::Undo).await.unwrap();
    }
    assert_eq!(flushes(), Ok(0));
    press("bo", Command::Language("fr".parse().unwrap())).await.unwrap();
    assert_eq!(flushes(), Ok(1));
}

#[tokio::test]
async fn a_game_that_has_left_memory_goes_on_and_its_room_remembers_a_flood() {
    let mut host = Host::new(Store::in_memory().unwrap());
    host.start_game("quiet").await;
    let first = host.next_turn().await.post.turn.unwrap();
    for _ in 0..15 {
        host.say("quiet", "cy", "!clock").await;
    }
    tokio::time::sleep(super::actor::DOZE * 3 / 2).await;
    while host.sent.try_recv().is_ok() {}
    host.say("quiet", "cy", "!help").await;
    host.say("quiet", "ada", "!board").await;
    let again = host.next().await.post;
    assert!(again.plain().contains("your turn"), "{}", again.plain());
    assert_eq!(again.turn.unwrap().record, first.record);
}

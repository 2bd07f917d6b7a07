//! Where a chat leaves what it has heard, so that a crash can neither lose nor repeat it.
//!
//! Each entry counts from when it was received. While a room has any, its outbox waits, and so do
//! the deadlines that came after them.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::{Arrival, InboxItem, Prompt, Receipt, Rooms, Sent, until_saved};
use crate::store::Db;

/// How long a side table's room waits for its club to hear who has come or gone.
const FOR_THE_CLUB: Duration = Duration::from_secs(20);
const POLL: Duration = Duration::from_millis(20);

/// Every call waits until the store can serve it.
#[derive(Clone)]
pub struct Inbox(pub Rooms);

/// The next thing that a room has to hear.
pub struct Entry<T> {
    pub receipt: Receipt,
    pub body: T,
    /// Whether the bot was in the room at that point.
    pub present: bool,
}

impl Inbox {
    /// How far the chat has been heard.
    pub async fn cursor(&self) -> Option<String> {
        self.run(|db| db.cursor()).await
    }

    /// Stores what was heard, up to `cursor` if that moves on.
    pub async fn receive<T>(&self, arrivals: Vec<Arrival<T>>, cursor: Option<String>)
    where
        T: InboxItem,
    {
        let received = self.0.clock().receipt_time();
        self.run(move |db| db.receive(&arrivals, cursor.as_deref(), received)).await;
    }

    /// Notes that the bot is in these rooms, without a word to them.
    pub async fn settle_in(&self, rooms: Vec<String>) {
        self.run(move |db| {
            rooms.iter().try_for_each(|room| db.set_present(db.table_in_or_new(room)?, true))
        })
        .await;
    }

    /// Puts `arrivals` in the place of a room's first entry.
    pub async fn replace<T>(&self, first: Receipt, arrivals: Vec<Arrival<T>>)
    where
        T: InboxItem,
    {
        self.run(move |db| db.replace(first, &arrivals)).await;
    }

    pub async fn skip(&self, receipt: Receipt) {
        self.run(move |db| db.consume(receipt)).await;
    }

    /// When there is none, the room's messages are let go.
    pub async fn next<T: InboxItem>(&self, room: &str) -> Option<Entry<T>> {
        let (entry, is_in_doubt) = self.first::<T>(room).await?;
        if !is_in_doubt {
            return Some(entry);
        }
        let settled = async {
            while self.first::<T>(room).await.is_some_and(|(_, is_in_doubt)| is_in_doubt) {
                sleep(POLL).await;
            }
        };
        let _ = timeout(FOR_THE_CLUB, settled).await;
        Some(entry)
    }

    /// With whether its sender's role is in doubt.
    async fn first<T: InboxItem>(&self, room: &str) -> Option<(Entry<T>, bool)> {
        let (room, outbox) = (room.to_owned(), self.0.0.outbox.clone());
        self.run(move |db| {
            if let Some((receipt, body)) = db.first_entry::<T>(&room)? {
                let is_in_doubt =
                    body.sender().map_or(Ok(false), |user| db.is_role_in_doubt(&room, user))?;
                return Ok(Some((
                    Entry { receipt, body, present: db.is_present(&room)? },
                    is_in_doubt,
                )));
            }
            if let Some(table) = db.table_in(&room)?
                && let Some(claim) = db.claim(table)?
            {
                outbox.wake(table, claim);
            }
            Ok(None)
        })
        .await
    }

    pub async fn rooms_behind(&self) -> Vec<String> {
        self.run(|db| db.rooms_behind()).await
    }

    /// The rooms of the clubs whose members must be read.
    pub async fn stale_clubs(&self) -> Vec<String> {
        self.run(|db| db.stale_clubs()).await
    }

    /// Has a club's members read at the next start, unless that is done sooner.
    pub async fn mark_stale(&self, room: &str) {
        let room = room.to_owned();
        self.run(move |db| db.table_in(&room)?.map_or(Ok(()), |club| db.mark_stale(club))).await;
    }

    /// Those that the bot is known to be in.
    pub async fn rooms_present(&self) -> Vec<String> {
        self.run(|db| db.rooms_present()).await
    }

    /// The first picture of the room's turn, if a game is under way.
    pub async fn open_turn(&self, room: &str) -> Option<Sent> {
        let room = room.to_owned();
        self.run(move |db| match db.table_in(&room)? {
            Some(table) if db.is_playing(table)? => db.prompt(table, Prompt::Turn),
            _ => Ok(None),
        })
        .await
    }

    /// The message that first told a room of its latest turn or proposal.
    pub async fn prompt(&self, room: &str, prompt: Prompt) -> Option<Sent> {
        let room = room.to_owned();
        self.run(move |db| db.table_in(&room)?.map_or(Ok(None), |table| db.prompt(table, prompt)))
            .await
    }

    pub async fn is_behind(&self, room: &str) -> bool {
        let room = room.to_owned();
        self.run(move |db| db.is_behind(&room)).await
    }

    /// The room of the club that a room belongs to, if that is another.
    pub async fn club_of(&self, room: &str) -> Option<String> {
        let room = room.to_owned();
        self.run(move |db| {
            let table_ref = db.table_in(&room)?.map(|table| db.table_ref(table)).transpose()?;
            table_ref
                .filter(|table_ref| table_ref.club != table_ref.table)
                .map(|table_ref| db.room_of(table_ref.club))
                .transpose()
        })
        .await
    }

    /// Whether a table still waits for the room with this mark.
    pub async fn is_planned(&self, mark: &str) -> bool {
        let mark = mark.to_owned();
        self.run(move |db| db.is_planned(&mark)).await
    }

    pub async fn has_table(&self, room: &str) -> bool {
        let room = room.to_owned();
        self.run(move |db| db.table_in(&room)).await.is_some()
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl Fn(&Db) -> rusqlite::Result<T> + Send + Sync + 'static,
    ) -> T {
        let (work, store) = (Arc::new(work), &self.0.0.store);
        until_saved(|| {
            let work = work.clone();
            store.run(move |db| work(db))
        })
        .await
    }
}

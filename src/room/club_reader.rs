//! What a page may read of a club, and what it tells the club of its browser.

use super::{Act, Mailbox, Rooms, Trigger, Unsaved};
use crate::ambient;
use crate::club::{
    self, ActorMessage, CODE_LENGTH, CODE_LIFE, Career, Code, GameResult, Listing, Session,
    TableNumber,
};
use crate::store::TableRef;
use crate::table::{Table, tidy};
use crate::words::Language;
use rand::seq::IndexedRandom;
use tokio::sync::watch;

/// None looks like another, and with no vowel they spell nothing.
const CODE_SIGNS: &[u8] = b"CDFHJKMNPRTVWXY34679";

/// A table as its web address finds it.
#[derive(Clone)]
pub struct ClubReader {
    pub table: Mailbox,
    /// That of the club's own room. It may be the same.
    pub club: Mailbox,
    pub(super) rooms: Rooms,
    pub(super) table_ref: TableRef,
}

impl Rooms {
    pub async fn by_web_key(&self, key: &str) -> Result<Option<ClubReader>, Unsaved> {
        let key = key.to_owned();
        let table_ref = self
            .0
            .store
            .run(move |db| db.table_by_web_key(&key)?.map(|id| db.table_ref(id)).transpose());
        Ok(table_ref.await?.map(|table_ref| ClubReader {
            table: self.wake(table_ref.table),
            club: self.wake(table_ref.club),
            rooms: self.clone(),
            table_ref,
        }))
    }
}

impl ClubReader {
    pub fn number(&self) -> TableNumber {
        self.table_ref.number
    }

    /// The same at all the club's tables, and at no other.
    pub fn club_id(&self) -> i64 {
        self.table_ref.club.into()
    }

    /// The web key of an open table of this club, which is made if the table has none yet.
    pub async fn key_of(&self, number: TableNumber) -> Result<Option<String>, Unsaved> {
        let is_wanted = |it: &Listing| it.number == number;
        let Some(listing) = self.listings().await?.into_iter().find(is_wanted) else {
            return Ok(None);
        };
        if listing.web_key.is_some() {
            return Ok(listing.web_key);
        }
        let club = self.table_ref.club;
        let id = self.rooms.0.store.run(move |db| db.table_numbered(club, number)).await?;
        let Some(table) = id.map(|id| self.rooms.wake(id)) else { return Ok(None) };
        table.step(Trigger::Submitted(Act::Watched), None).await?;
        let room_state = table.watch_room_state().await?;
        Ok(room_state.borrow().web_key.clone())
    }

    pub async fn session(&self, browser: &str) -> Result<Session, Unsaved> {
        let (at, browser) = (self.table_ref, browser.to_owned());
        self.rooms.0.store.run(move |db| db.session(at, &browser)).await
    }

    pub fn watch_sessions(&self) -> watch::Receiver<()> {
        self.rooms.watch_sessions(self.table_ref.club)
    }

    /// Whether a browser moves for someone at any of the club's tables.
    pub async fn knows_browser(&self, browser: &str) -> Result<bool, Unsaved> {
        let (club, browser) = (self.table_ref.club, browser.to_owned());
        self.rooms.0.store.run(move |db| db.knows_browser(club, &browser)).await
    }

    /// Gives a browser a new code, which its session then has. A would-be guest gives a name.
    pub async fn offer_code(&self, browser: String, guest: Option<&str>) -> Result<(), Unsaved> {
        let (mut rng, expires) = (ambient::rng(), self.rooms.clock().now() + CODE_LIFE);
        let text = (0..CODE_LENGTH)
            .filter_map(|_| CODE_SIGNS.choose(&mut rng).copied().map(char::from))
            .collect();
        let code = Code { text, browser, table: self.number(), guest: guest.map(tidy), expires };
        self.table.step(Trigger::Submitted(Act::Offer(code)), None).await.map(drop)
    }

    /// A page of this user's has shown the call to a fixture at one of the club's tables.
    pub async fn note_called(
        &self,
        (number, fixture): (TableNumber, u32),
        user: String,
    ) -> Result<(), Unsaved> {
        let club = self.table_ref.club;
        let Some(table) = self.rooms.0.store.run(move |db| db.table_numbered(club, number)).await?
        else {
            return Ok(());
        };
        let called = club::Input::ActorMessage(ActorMessage::Called(fixture, user));
        self.rooms.wake(table).step(Trigger::Own(Act::RoomState(called)), None).await.map(drop)
    }

    pub async fn careers(&self) -> Result<Vec<Career>, Unsaved> {
        let club = self.table_ref.club;
        self.rooms.0.store.run(move |db| db.careers(club)).await
    }

    pub async fn tournament(
        &self,
        number: Option<u32>,
    ) -> Result<Option<std::sync::Arc<club::Competition>>, Unsaved> {
        let club = self.table_ref.club;
        self.rooms.0.store.run(move |db| db.tournament(club, number, "")).await
    }

    pub async fn listings(&self) -> Result<Vec<Listing>, Unsaved> {
        let club = self.table_ref.club;
        self.rooms.0.store.run(move |db| db.listings(club)).await
    }

    /// The latest games with a number below `before`.
    pub async fn results(
        &self,
        before: u32,
        most: usize,
    ) -> Result<Vec<(u32, GameResult)>, Unsaved> {
        let club = self.table_ref.club;
        self.rooms.0.store.run(move |db| db.results(club, None, before, most)).await
    }

    pub async fn past_game(
        &self,
        number: u32,
        language: Language,
    ) -> Result<Option<Table>, Unsaved> {
        let club = self.table_ref.club;
        self.rooms.0.store.run(move |db| db.past_game(club, number, language)).await
    }
}

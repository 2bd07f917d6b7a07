//! What a page may read of a club.

use super::{Act, Mailbox, Rooms, Trigger, Unsaved};
use crate::club::{Career, GameResult, Listing, TableNumber};
use crate::store::TableRef;
use crate::table::Table;
use crate::words::Language;

/// A table as its web address finds it.
#[derive(Clone)]
pub struct ClubReader {
    pub table: Mailbox,
    /// That of the club's own room, which holds the links. It may be the same.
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
        let is_wanted = |it: &Listing| it.number == number && it.room.is_some();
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

    pub async fn careers(&self) -> Result<Vec<Career>, Unsaved> {
        let club = self.table_ref.club;
        self.rooms.0.store.run(move |db| db.careers(club)).await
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

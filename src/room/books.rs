//! What a page may read of a club.

use super::{Act, Cause, Mailbox, Rooms, Unsaved};
use crate::club::{Career, GameResult, Listing, TableNumber};
use crate::store::Home;
use crate::table::Table;
use crate::words::Language;

/// A table as its web address finds it.
#[derive(Clone)]
pub struct Premises {
    pub table: Mailbox,
    /// That of the club's own room, which holds the links. It may be the same.
    pub club: Mailbox,
    pub(super) rooms: Rooms,
    pub(super) home: Home,
}

impl Rooms {
    pub async fn by_web_key(&self, key: &str) -> Result<Option<Premises>, Unsaved> {
        let key = key.to_owned();
        let home = self
            .0
            .store
            .run(move |db| db.table_by_web_key(&key)?.map(|id| db.home(id)).transpose());
        Ok(home.await?.map(|home| Premises {
            table: self.wake(home.table),
            club: self.wake(home.club),
            rooms: self.clone(),
            home,
        }))
    }
}

impl Premises {
    pub fn number(&self) -> TableNumber {
        self.home.number
    }

    /// The same at all the club's tables, and at no other.
    pub fn club_id(&self) -> i64 {
        self.home.club.into()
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
        let club = self.home.club;
        let id = self.rooms.0.store.run(move |db| db.table_numbered(club, number)).await?;
        let Some(table) = id.map(|id| self.rooms.wake(id)) else { return Ok(None) };
        table.step(Cause::Submitted(Act::Watched), None).await?;
        let venue = table.watch_venue().await?;
        Ok(venue.borrow().web_key.clone())
    }

    pub async fn careers(&self) -> Result<Vec<Career>, Unsaved> {
        let club = self.home.club;
        self.rooms.0.store.run(move |db| db.careers(club)).await
    }

    pub async fn listings(&self) -> Result<Vec<Listing>, Unsaved> {
        let club = self.home.club;
        self.rooms.0.store.run(move |db| db.listings(club)).await
    }

    /// The latest games with a number below `before`.
    pub async fn results(
        &self,
        before: u32,
        most: usize,
    ) -> Result<Vec<(u32, GameResult)>, Unsaved> {
        let club = self.home.club;
        self.rooms.0.store.run(move |db| db.results(club, None, before, most)).await
    }

    pub async fn past_game(
        &self,
        number: u32,
        language: Language,
    ) -> Result<Option<Table>, Unsaved> {
        let club = self.home.club;
        self.rooms.0.store.run(move |db| db.past_game(club, number, language)).await
    }
}

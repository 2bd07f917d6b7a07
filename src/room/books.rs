//! What a page may read of a club.

use super::{Mailbox, Rooms, Unsaved};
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
    rooms: Rooms,
    home: Home,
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

//! What a page may read of a club, and what it tells the club of its browser.

use super::{Act, Interest, Mailbox, Rooms, Trigger, Unsaved, View};
use crate::ambient;
use crate::club::{
    self, APPLICATION_LIFE, ActorMessage, CODE_LENGTH, CODE_LIFE, Career, Code, Listing,
    PeopleChange, Session, SignIn, TableNumber,
};
use crate::store::{TableId, TableRef};
use crate::table::{Person, Table, tidy};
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
        Ok(table_ref.await?.map(|table_ref| self.reader(table_ref)))
    }

    /// The club's own table, and the number of its tournament that has this public address.
    pub async fn by_public_key(&self, key: &str) -> Result<Option<(ClubReader, u32)>, Unsaved> {
        let key = key.to_owned();
        let found = self.0.store.run(move |db| db.public_tournament(&key)).await?;
        Ok(found.map(|(club, number)| (self.club_reader(club), number)))
    }

    /// None if the link is unknown, used or too old. Looking does not use it.
    pub async fn by_sign_in(&self, token: String) -> Result<Option<(ClubReader, SignIn)>, Unsaved> {
        let (found, now) =
            (self.0.store.run(move |db| db.sign_in_by(&token)).await?, self.clock().now());
        Ok(found.filter(|it| now < it.expires).map(|it| (self.club_reader(it.club.into()), it)))
    }

    fn club_reader(&self, club: TableId) -> ClubReader {
        self.reader(TableRef { table: club, club, number: TableNumber::CLUB })
    }

    fn reader(&self, table_ref: TableRef) -> ClubReader {
        ClubReader {
            table: self.wake(table_ref.table),
            club: self.wake(table_ref.club),
            rooms: self.clone(),
            table_ref,
        }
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

    pub fn watch(&self, interest: Interest) -> watch::Receiver<()> {
        self.rooms.watch(self.table_ref.club, interest)
    }

    /// The table with this number, without its deck.
    pub async fn watch_table(&self, number: TableNumber) -> Result<Option<View>, Unsaved> {
        let club = self.table_ref.club;
        match self.rooms.0.store.run(move |db| db.table_numbered(club, number)).await? {
            Some(table) => self.rooms.wake(table).watch().await.map(Some),
            None => Ok(None),
        }
    }

    pub async fn sign_in(&self, sign_in: SignIn, browser: String) -> Result<(), Unsaved> {
        self.change(PeopleChange::SignIn(sign_in, browser)).await
    }

    pub async fn sign_out(&self, browser: String) -> Result<(), Unsaved> {
        self.change(PeopleChange::SignOut(browser)).await
    }

    /// Gives the token of a link with which a member signs in on another browser.
    pub async fn offer_sign_in(&self, member: Person) -> Result<String, Unsaved> {
        let sign_in = super::people::sign_in(self.table_ref.club, member, self.rooms.clock().now());
        let token = sign_in.token.clone();
        self.change(PeopleChange::OfferSignIn(sign_in)).await.map(|()| token)
    }

    async fn change(&self, change: PeopleChange) -> Result<(), Unsaved> {
        self.table.step(Trigger::Submitted(Act::ChangeSession(change)), None).await.map(drop)
    }

    /// Whether a browser moves for someone at any of the club's tables.
    pub async fn knows_browser(&self, browser: &str) -> Result<bool, Unsaved> {
        let (club, browser) = (self.table_ref.club, browser.to_owned());
        self.rooms.0.store.run(move |db| db.knows_browser(club, &browser)).await
    }

    /// Gives a browser a new code, which its session then has. Whoever has no account gives a name,
    /// and asks for a seat or, if it `joins`, to be a member.
    pub async fn offer_code(
        &self,
        browser: String,
        guest: Option<&str>,
        joins: bool,
    ) -> Result<(), Unsaved> {
        let life = if joins { APPLICATION_LIFE } else { CODE_LIFE };
        let (mut rng, expires) = (ambient::rng(), self.rooms.clock().now() + life);
        let text = (0..CODE_LENGTH)
            .filter_map(|_| CODE_SIGNS.choose(&mut rng).copied().map(char::from))
            .collect();
        let code =
            Code { text, browser, table: self.number(), guest: guest.map(tidy), joins, expires };
        self.change(PeopleChange::Offer(code)).await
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

    pub async fn listings(&self) -> Result<Vec<Listing>, Unsaved> {
        let club = self.table_ref.club;
        self.rooms.0.store.run(move |db| db.listings(club)).await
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

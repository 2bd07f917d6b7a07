//! What the bot makes of a room that it has come into: a club, a table that it has asked for, the
//! upgrade of either, or none of these.

use super::roster;
use crate::matrix::receive::event::Item;
use matrix_sdk::ruma::events::StateEventType;
use matrix_sdk::{Room, RoomState};
use tokio::sync::Mutex;

use super::{membership, state, tables, upgrade};
use crate::chat;
use crate::matrix::{Link, Matrix};
use crate::network::{ChatEvent, Envelope, Failure, Network};
use crate::room::{Inbox, Receipt, Rooms};

/// It is safe to repeat until its entry has left the inbox.
pub struct Arriving<'a> {
    pub matrix: &'a Matrix,
    pub link: &'a Link,
    pub rooms: &'a Rooms,
    /// Held while a table is given its room.
    pub assigning: &'a Mutex<()>,
    pub receipt: Receipt,
}

impl Arriving<'_> {
    pub async fn arrive(&self, room: Room) -> Result<(), Failure> {
        let (id, inbox) = (room.room_id().as_str(), self.inbox());
        if matches!(room.state(), RoomState::Left | RoomState::Banned) {
            inbox.skip(self.receipt).await;
            return Ok(());
        }
        let creation = state::awaited(&room, StateEventType::RoomCreate).await?;
        if let Some(old) = upgrade::predecessor(self.link, &inbox, &room, &creation).await {
            return self.move_in(&room, old).await;
        }
        let is_back = inbox.has_table(id).await;
        if let Some(mark) = tables::mark(&room, &creation).filter(|_| !is_back) {
            return self.assign(&room, mark).await;
        } else if creation["content"]["type"] == "m.space" {
            // An invite need not say what kind of room it is to.
            return self.leave(&room, Some(chat::declined_space(self.matrix.language))).await;
        }
        let roster = roster::fetch(&room).await;
        if roster.is_err() {
            inbox.receive(vec![Item::Roster.arrives_in(&id)], None).await;
        }
        self.tell(id, ChatEvent::Joined(roster.unwrap_or_default())).await
    }

    async fn move_in(&self, room: &Room, old: Room) -> Result<(), Failure> {
        let onward = upgrade::successor(room).await?;
        if let Some((next, by)) = &onward {
            upgrade::follow(self.matrix, self.link, self.rooms, next, by).await;
        }
        let moved =
            ChatEvent::Moved { to: room.room_id().to_string(), is_replaced: onward.is_some() };
        self.inbox().receive(vec![Item::Roster.arrives_in(&room.room_id())], None).await;
        self.tell(old.room_id().as_str(), moved).await?;
        tracing::info!(from = %old.room_id(), "moved a table to its upgraded room");
        self.rooms.spawn(upgrade::leave_replaced(old, self.rooms.clone()));
        Ok(())
    }

    /// Gives a room that the bot has made to its table. A second one for that table, or half of
    /// one, is left, and so is one that was made after the backup that has been restored.
    async fn assign(&self, room: &Room, mark: &str) -> Result<(), Failure> {
        if tables::is_complete(room).await? {
            let _alone = self.assigning.lock().await;
            if self.inbox().is_planned(mark).await {
                return self.tell(mark, ChatEvent::Made(room.room_id().to_string())).await;
            }
        }
        if let Some((club, name)) = tables::in_use(room).await? {
            self.report_loss(room, mark, &club, name).await?;
        }
        tracing::warn!("leaving a room that no table needs");
        self.leave(room, None).await
    }

    async fn report_loss(
        &self,
        room: &Room,
        mark: &str,
        club: &str,
        name: String,
    ) -> Result<(), Failure> {
        let is_known = self.inbox().has_table(club).await;
        let mailbox = if is_known { Some(self.rooms.at(club).await?) } else { None };
        let language = match &mailbox {
            Some(club) => club.watch().await?.borrow().language(),
            None => self.matrix.language,
        };
        let post = chat::table_lost(language, &self.matrix.link_to(club));
        let key = format!("lost-{mark}");
        let envelope = Envelope { room: room.room_id().as_str(), thread: None, key: &key };
        match self.rooms.outbox().in_turn(|| self.matrix.send(envelope, &post, None)).await {
            Err(error) if !error.is_final() => return Err(error),
            Ok(_) | Err(_) => {}
        }
        if let Some(club) = mailbox {
            club.hear(ChatEvent::TableLost(name), None).await?;
        }
        Ok(())
    }

    async fn leave(&self, room: &Room, reason: Option<String>) -> Result<(), Failure> {
        self.rooms.outbox().in_turn(|| membership::leave(room, reason.clone())).await?;
        self.inbox().skip(self.receipt).await;
        Ok(())
    }

    async fn tell(&self, address: &str, heard: ChatEvent) -> Result<(), Failure> {
        Ok(self.rooms.at(address).await?.hear(heard, Some(self.receipt)).await?)
    }

    fn inbox(&self) -> Inbox {
        Inbox(self.rooms.clone())
    }
}

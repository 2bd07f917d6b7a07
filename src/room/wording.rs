//! The edge: what came of a step becomes posts and rows.

use super::step::{Asked, Room, Step};
use super::writes::{Destination, NewTable, Writes};
use crate::chat::{ClubVoice, Surroundings, Voice};
use crate::club::{Effect, Role, RoomState, RoomTask};
use crate::post::{Post, Route};
use crate::store::Snapshot;
use crate::table::Table;

impl Step {
    /// `must_save` also writes what has not changed.
    pub fn word(
        &mut self,
        before: &Room,
        room: &Room,
        must_save: bool,
        around: &Surroundings,
    ) -> Writes {
        let table = &room.table;
        let readers = &room.room_state.club().unwrap_or(&self.club).readers;
        let voice = Voice::at(table, around.now).for_readers(readers);
        let mut posts = voice.speak(&self.replies, around);
        posts.extend(self.notice.take().map(|notice| voice.notice(notice)));
        self.address(posts, &before.table, table);
        for effect in std::mem::take(&mut self.effects) {
            self.carry_out(effect, room, around);
        }
        let mut writes = std::mem::take(&mut self.writes);
        let (sender, message) = self.sender.take().unzip();
        writes.asker = sender.map(|sender| sender.id);
        if let (Asked::In(thread), Some(id)) = (&self.asked, message.flatten())
            && table.stamp() == before.table.stamp()
            && !writes.posts.is_empty()
        {
            writes.asked = Some((id, thread.clone(), table.stamp()));
        }
        writes.reaction.take_if(|_| *table == before.table);
        writes.snapshot = (must_save || *table != before.table).then(|| Snapshot::of(table));
        writes.room_state =
            (must_save || room.room_state != before.room_state).then(|| room.room_state.clone());
        if writes.snapshot.is_some() || writes.room_state.is_some() {
            let deadlines =
                table.next_deadline().into_iter().chain(room.room_state.next_deadline(table));
            writes.deadline = Some(deadlines.min());
        }
        writes
    }

    fn address(&mut self, posts: Vec<Post>, before: &Table, after: &Table) {
        // Until a game begins the table follows its players from thread to thread. Then it stays.
        // A game that a computer opens begins with no post.
        if let Asked::In(asked) = &self.asked
            && !before.is_playing()
            && (after.is_playing() || posts.iter().any(|post| post.route == Route::Table))
        {
            self.writes.thread = Some(asked.clone());
        }
        let address = |post: Post| match (&self.asked, post.route) {
            (Asked::Outside, Route::Answer) => None,
            (Asked::In(asked), Route::Answer) => {
                Some((Destination::Thread(self.number, asked.clone()), post))
            }
            _ => Some((Destination::Table, post)),
        };
        self.writes.posts = posts.into_iter().filter_map(address).collect();
    }

    fn carry_out(&mut self, effect: Effect, room: &Room, around: &Surroundings) {
        let (writes, voice) = (&mut self.writes, ClubVoice::new(room.table.language(), around));
        match effect {
            Effect::Answer(..) if matches!(self.asked, Asked::Outside) => {}
            Effect::Answer(origin, reply) => {
                let post = ClubVoice::new(origin.language, around).post(&reply);
                writes.posts.extend(
                    post.map(|post| (Destination::Thread(origin.table, origin.thread), post)),
                );
            }
            Effect::Announce(reply) => {
                let post = voice.post(&reply).map(|post| Post { route: Route::Room, ..post });
                writes
                    .posts
                    .extend(post.map(|post| (Destination::Thread(self.number, None), post)));
            }
            Effect::Send(to, actor_message) => writes.actor_messages.push((to, actor_message)),
            Effect::Open(number, side_table) => {
                let make = RoomTask::Make {
                    name: voice.room_name(&side_table),
                    topic: voice.room_topic(&side_table),
                };
                let mut room_state =
                    RoomState { role: Role::Table(side_table), ..RoomState::default() };
                room_state.open_to_web(&mut rand::rng());
                writes.tables.push(NewTable {
                    number,
                    table: Snapshot::of(&Table::with(*room.table.options(), room.table.language())),
                    room_state,
                    make,
                });
            }
            Effect::Invite(person) => writes.room_tasks.push(RoomTask::Invite(person)),
            Effect::Leave => writes.room_tasks.push(RoomTask::Leave),
            Effect::Retie => writes.room_tasks.extend(
                room.room_state
                    .side_table()
                    .map(|it| RoomTask::Tie { topic: voice.room_topic(it) }),
            ),
            Effect::Cancel => writes.cancels_room_tasks = true,
            // The step has seen to it.
            Effect::Table(_) => {}
        }
    }
}

//! The edge: what came of a step becomes posts and rows.

use super::step::{Asked, Room, Step};
use super::writes::{Destination, NewTable, Writes};
use crate::ambient;
use crate::chat::{ClubVoice, Notice, Surroundings, Voice};
use crate::club::{Effect, Reply, RoomKind, RoomState, RoomTask, Summary};
use crate::post::{Post, Route};
use crate::store::Snapshot;
use crate::table::{Person, Table, has_account};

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
        let around = &Surroundings { web_key: room.room_state.web_key.as_deref(), ..*around };
        let voice = Voice::at(table, around.now).for_readers(&self.readers);
        let mut posts = voice.speak(&self.replies, around);
        posts.extend(self.notice.take().map(|notice| voice.notice(notice)));
        if self.effects.iter().any(|effect| matches!(effect, Effect::ShowBoard)) && posts.is_empty()
        {
            posts.push(voice.notice(Notice::Watcher));
        }
        self.address(posts, &before.table, table);
        for effect in std::mem::take(&mut self.effects) {
            self.carry_out(effect, room, around);
        }
        let mut writes = std::mem::take(&mut self.writes);
        writes.posts.iter_mut().for_each(|(_, post)| post.mentions.retain(|id| has_account(id)));
        let (sender, message) = self.sender.take().unzip();
        writes.asker = sender.map(|sender| sender.id);
        if let (Asked::In(thread), Some(id)) = (&self.asked, message.flatten())
            && table.turn_id() == before.table.turn_id()
            && !writes.posts.is_empty()
        {
            writes.asked = Some((id, thread.clone(), table.turn_id()));
        }
        writes.reaction.take_if(|_| room == before);
        let fixture = |room: &Room| room.room_state.call().map(|call| call.fixture.contest.fixture);
        writes.changes_calls = fixture(room) != fixture(before)
            || writes.tables.iter().any(|it| it.room_state.call().is_some());
        let awaited = [before, room].map(|it| Summary::of(&it.table).awaits().map(String::from));
        if awaited[0] != awaited[1] {
            writes.awaited = awaited.into_iter().flatten().collect();
        }
        let changed = room
            .room_state
            .competitions()
            .iter()
            .filter(|it| !before.room_state.competitions().contains(it));
        writes.competitions = changed.cloned().collect();
        writes.snapshot = (must_save || *table != before.table).then(|| Snapshot::of(table));
        writes.room_state =
            (must_save || room.room_state != before.room_state).then(|| room.room_state.clone());
        if writes.snapshot.is_some() || writes.room_state.is_some() {
            let deadlines =
                table.next_deadline().into_iter().chain(room.room_state.next_deadline(table));
            writes.deadline =
                Some((deadlines.min(), room.room_state.club().and_then(|it| it.next_date())));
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
        let is_outside = matches!(self.asked, Asked::Outside);
        match effect {
            Effect::Answer(_, Reply::Refused(_, refusal)) if is_outside => {
                self.refusal = Some(refusal)
            }
            Effect::Answer(origin, reply) => {
                let posts = ClubVoice::new(origin.language, around).posts(&reply).into_iter();
                let posts = posts.filter(|post| !is_outside || post.route != Route::Answer);
                let to = || match origin.elsewhere {
                    Some(room) => Destination::Elsewhere(room.into(), origin.thread.clone()),
                    None => Destination::Thread(origin.table, origin.thread.clone()),
                };
                writes.posts.extend(posts.map(|post| (to(), post)));
            }
            Effect::Announce(reply) => {
                let posts =
                    voice.posts(&reply).into_iter().map(|post| Post { route: Route::Room, ..post });
                writes
                    .posts
                    .extend(posts.map(|post| (Destination::Thread(self.number, None), post)));
            }
            Effect::Send(to, actor_message) => writes.actor_messages.push((to, actor_message)),
            Effect::Open(number, side_table) => {
                let mut room_state =
                    RoomState { kind: RoomKind::Table(side_table.into()), ..RoomState::default() };
                room_state.open_to_web(&mut ambient::rng());
                writes.tables.push(NewTable {
                    number,
                    table: Snapshot::of(&Table::with(*room.table.options(), room.table.language())),
                    room_state,
                });
            }
            Effect::Task(RoomTask::Invite(Person { id, .. }) | RoomTask::Remove(id))
                if !has_account(&id) => {}
            Effect::Task(task) => writes.room_tasks.push(task),
            Effect::Remember(origin, topic) => writes.remembered.push((origin, topic)),
            Effect::Cancel => (writes.cancels_room_tasks, writes.room_tasks) = (true, Vec::new()),
            // These have been seen to.
            Effect::Table(_) | Effect::ShowBoard => {}
        }
    }
}

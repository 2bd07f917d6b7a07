//! A room in memory, on a fake clock. Decks, seats and the computers' moves are scripted, so a
//! transcript depends on the rules and the wording alone.

use crate::club::{Member, PeopleChange};
use std::fmt::Write;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::chat::{Command, Notice, Surroundings, Voice, name_of, reaction, read};
use crate::club::{Career, RoomState};
use crate::game::{Action, Game, Mark, Move, Record, State, Tile};
use crate::network::{ChatEvent, Message};
use crate::picture;
use crate::post::{Attachment, Post};
use crate::room::parts::{Act, Flood, Outline, Room, Step, Trigger};
use crate::store::{Scratch, TableRef};
use crate::table::{Input, Job, Person, Seconds, Table, TableGame, Time, Topic};

pub const MOST_PICTURE_BYTES: usize = 150_000;

pub struct Conversation {
    pub table: Table,
    pub room_state: RoomState,
    pub flood: Flood,
    pub store: Scratch,

    /// How often a document has been written.
    pub saves: usize,
    pub now: Time,
    /// Where the calendar matters. It moves with the clock.
    pub date: Option<jiff::Timestamp>,
    pub transcript: String,
    pub posts: Vec<Post>,
    /// The first tiles of the next game. The rest follow in an order that never changes.
    pub deck: Vec<&'static str>,
    /// Whether a turn's picture reaches the room at once.
    pub delivers: bool,
    /// Whether computers answer at once.
    pub thinks: bool,
    pub draws: bool,
    /// The time that passes before each message, so that a script is no flood.
    pub pause: Seconds,
}

pub fn person(name: &str) -> Person {
    let id = format!("@{}:example.org", name.to_lowercase());
    Person { id, name: name.to_owned() }
}

/// The table as a restart would find it.
pub fn restarted(table: &Table) -> Table {
    let text = table.saved_game().map(|game| serde_json::to_string(&game.record).unwrap());
    let record = text.map(|text| serde_json::from_str::<Record>(&text).unwrap());
    Table::load(&table.document(), record.as_ref()).unwrap()
}

pub fn legal_moves(state: &State, tile: Tile) -> Vec<Move> {
    let at = |placement| {
        let followers = state.followers(tile, placement).map(Some).chain([None]);
        followers.map(move |follower| Move { placement, follower })
    };
    let mut moves: Vec<Move> = state.placements(tile).flat_map(at).collect();
    moves.sort_by_key(|it| (it.placement, it.follower.map(|it| (it.position, it.piece as u8))));
    moves
}

/// Takes points, keeps some followers back, likes every piece once, and stays near the middle.
pub fn plain_move(state: &State, tile: Tile) -> Move {
    let seat = state.to_move();
    let worth = |chosen: &Move| {
        let mut after = *state;
        after.play(tile, *chosen, |_| {}).unwrap();
        let points = after.scores()[seat.index()] + after.final_scores()[seat.index()];
        let out = after.standing().iter().filter(|it| it.seat == seat && it.piece.strength() > 0);
        let (out, cell) = (out.count() as i32, chosen.placement.cell);
        let helper = chosen.follower.is_some_and(|it| it.piece.strength() == 0);
        let distance = i32::from(cell.x.abs().max(cell.y.abs()));
        8 * i32::from(points) - 2 * out * out + 24 * i32::from(helper) - distance
    };
    legal_moves(state, tile).into_iter().max_by_key(worth).unwrap()
}

/// A plain move, or the dragon's first open step.
pub fn plain_action(state: &State, hand: Option<Tile>) -> Action {
    hand.map_or_else(|| state.actions(None).next().unwrap(), |tile| plain_move(state, tile).into())
}

impl Conversation {
    /// "Mod" is a moderator.
    pub fn new() -> Self {
        let room = Self {
            table: Table::default(),
            room_state: RoomState::default(),
            flood: Flood::default(),
            store: Scratch::new(),

            saves: 0,
            now: Time(0),
            date: None,
            transcript: String::new(),
            posts: Vec::new(),
            deck: Vec::new(),
            delivers: true,
            thinks: true,
            draws: true,
            pause: Seconds(7),
        };
        room.admit("Mod", true);
        room
    }

    pub fn admit(&self, name: &str, is_moderator: bool) {
        let join = PeopleChange::Join(Member { person: person(name), is_moderator });
        self.store.db().change_people(self.table_ref(), &join).unwrap();
    }

    /// A game between these people, who play in this order. Only its start is in the transcript.
    pub fn playing(names: &[&str], start: &str, deck: &[&'static str]) -> Self {
        let mut room = Self { deck: deck.to_vec(), ..Self::new() };
        room.quietly(|room| names.iter().for_each(|name| room.say(name, "!join")));
        room.say(names[0], start);
        room
    }

    /// Each line is `Name> text`, or `# a note for the reader`.
    pub fn script(&mut self, lines: &str) {
        for line in lines.lines().map(str::trim).filter(|line| !line.is_empty()) {
            match line.strip_prefix("# ") {
                Some(note) => self.note(note),
                None => line.split_once("> ").map(|(name, text)| self.say(name, text)).unwrap(),
            }
        }
    }

    /// As [`Self::script`], where each line must get one short answer and change nothing.
    pub fn refused(&mut self, lines: &str) {
        for line in lines.lines().filter(|line| !line.trim().is_empty()) {
            let (before, posts) = (self.saved(), self.posts.len());
            self.script(line);
            assert_eq!((self.saved(), self.posts.len()), (before, posts + 1), "{line}");
            assert!(self.last().attachment.is_none() && self.last().mentions.is_empty(), "{line}");
        }
    }

    pub fn say(&mut self, name: &str, text: &str) {
        self.send(&person(name), text, None);
    }

    /// `about` is the topic of the message that it replies to.
    pub fn send(&mut self, from: &Person, text: &str, about: Option<Topic>) {
        let reply = if about.is_some() { " (in reply)" } else { "" };
        writeln!(self.transcript, "{}{reply}> {text}", from.name.escape_debug()).unwrap();
        let addressed = text.strip_prefix("Bastide:");
        self.command(from, read(addressed.unwrap_or(text), addressed.is_some()), about);
    }

    /// Replies to a message of the bot's that the store knows of.
    pub fn reply(&mut self, name: &str, text: &str, to: Topic) {
        let (event, table) = (format!("${to:?}"), self.table_ref().table);
        self.store.db().record_sent(table, &event, to, None, true).unwrap();
        let message = Message { reply_to: Some(event), ..Message::default() };
        self.hear(ChatEvent::Command {
            from: person(name),
            command: read(text, false).unwrap(),
            message,
        });
    }

    pub fn react(&mut self, name: &str, key: &str, about: Topic) {
        writeln!(self.transcript, "{name} clicks {key}").unwrap();
        self.command(&person(name), reaction(key, about), Some(about));
    }

    fn command(&mut self, from: &Person, command: Option<Command>, about: Option<Topic>) {
        self.now = self.now + self.pause;
        let Some(command) = command else { return };
        let heard = ChatEvent::Command { from: from.clone(), command, message: Message::default() };
        self.step(|room| {
            let mut step = room.look_up(Trigger::ChatEvent(heard.clone()));
            if let [Act::Table(Input::Command { about: meant, .. })] = &mut step.acts[..] {
                *meant = about;
            }
            step
        });
    }

    pub fn hear(&mut self, heard: ChatEvent) {
        self.step(|room| room.look_up(Trigger::ChatEvent(heard.clone())));
    }

    pub fn careers(&self) -> Vec<Career> {
        self.store.db().careers(self.table_ref().club).unwrap()
    }

    pub fn recount(&self) -> Vec<Career> {
        self.store.db().recount(self.table_ref().club).unwrap().into_values().collect()
    }

    pub fn table_ref(&self) -> TableRef {
        let db = self.store.db();
        db.table_ref(db.table_in_or_new("room").unwrap()).unwrap()
    }

    fn look_up(&self, trigger: Trigger) -> Step {
        trigger
            .look_up(&self.store.db(), self.table_ref(), Outline::of(&self.table), self.now)
            .unwrap()
    }

    pub fn greet(&mut self) {
        self.publish(Voice::at(&self.table, self.now).notice(Notice::Greeting));
    }

    pub fn leave_room(&mut self, name: &str) {
        self.note(&format!("{name} leaves the room"));
        self.input(Input::Left(person(name).id));
    }

    pub fn note(&mut self, text: &str) {
        writeln!(self.transcript, "\n--- {text}").unwrap();
    }

    /// Lets time pass, and wakes the table at each deadline on the way.
    pub fn wait(&mut self, time: Seconds) {
        self.note(&format!("{} later", Voice::new(&self.table).duration(time).plain()));
        let end = self.now + time;
        while let Some(deadline) = self.table.next_deadline().filter(|&at| at <= end) {
            self.now = self.now.max(deadline);
            self.input(Input::Deadline);
            assert_ne!(self.table.next_deadline(), Some(deadline), "a deadline must pass");
        }
        self.now = end;
    }

    /// Lets the calendar reach a date, with the club woken on the way unless the bot `is_down`.
    pub fn wait_until(&mut self, date: &str, is_down: bool) {
        self.note(&format!("{}{date}", if is_down { "the bot is down until " } else { "" }));
        let end: jiff::Timestamp = date.parse().unwrap();
        while self.date < Some(end) {
            let next = self.room_state.club().unwrap().next_date().filter(|_| !is_down);
            self.date = Some(next.map_or(end, |at| at.min(end)));
            self.wake_club();
        }
    }

    pub fn read_messages(&mut self) {
        self.step(|room| room.look_up(Trigger::ActorMessage));
    }

    /// After long enough for new pairings to be told, although their rooms are never made.
    pub fn wake_club(&mut self) {
        self.now = self.now + Seconds(30);
        self.step(|room| room.look_up(Trigger::Deadline));
    }

    pub fn quietly(&mut self, act: impl FnOnce(&mut Self)) {
        let (length, draws) = (self.transcript.len(), std::mem::take(&mut self.draws));
        act(self);
        self.transcript.truncate(length);
        self.draws = draws;
    }

    /// The person on turn types a plain move.
    pub fn play(&mut self) {
        self.type_move(plain_action(self.game().state(), self.game().hand()));
    }

    /// A person makes a plain move, and a computer one that takes nothing.
    pub fn play_or_blunder(&mut self) {
        match self.table.job() {
            Some(Job { turn_id, state, hand, .. }) => {
                self.input(Input::Chose {
                    turn_id,
                    chosen: crate::table::plain_action(&state, hand).unwrap(),
                });
            }
            _ => self.play(),
        }
    }

    pub fn type_move(&mut self, chosen: impl Into<Action>) {
        let typed =
            Voice::new(&self.table).spell(self.table_game(), chosen.into()).unwrap().plain();
        self.send(&self.on_turn(), typed.trim_matches('`'), None);
    }

    pub fn play_until(&mut self, done: impl Fn(&Game) -> bool) {
        while self.table.is_playing() && !done(self.game()) {
            let (before, posts) = (self.game().clone(), self.posts.len());
            self.play();
            assert!(*self.game() != before, "{}", self.last().plain());
            assert_eq!(self.posts.len(), posts + 1, "a turn costs one message");
        }
    }

    pub fn play_to_end(&mut self) {
        self.play_until(|_| false);
    }

    pub fn on_turn(&self) -> Person {
        let who = &self.table_game().player(self.game().state().decider()).who;
        Person { id: who.id(), name: name_of(self.table.language(), who) }
    }

    pub fn table_game(&self) -> &TableGame {
        self.table.table_game().unwrap()
    }

    pub fn game(&self) -> &Game {
        self.table_game().game()
    }

    pub fn last(&self) -> &Post {
        self.posts.last().unwrap()
    }

    /// That of the last post, as a program gets it.
    pub fn turn_field(&self) -> serde_json::Value {
        serde_json::json!(self.last().turn.as_ref().unwrap())
    }

    /// All that a restart would find.
    pub fn saved(&self) -> (String, Option<Record>) {
        (self.table.document(), self.table.saved_game().map(|game| game.record))
    }

    pub fn input(&mut self, input: Input) {
        self.act(|| Act::Table(input.clone()));
    }

    pub fn act(&mut self, act: impl Fn() -> Act) {
        self.step(|_| Step::of([act()]));
    }

    /// Takes a step, and those that follow from it. Each must survive a restart.
    fn step(&mut self, step: impl Fn(&Self) -> Step) {
        let posts = self.take(step);
        let again = restarted(&self.table);
        assert_eq!(
            (again.table_game(), again.document()),
            (self.table.table_game(), self.table.document())
        );
        for post in posts {
            let topic = post.topic;
            self.publish(post);
            let echo = match topic.filter(|_| self.delivers) {
                Some(Topic::Turn(turn_id)) => Input::Shown(turn_id),
                Some(Topic::CloseUp(turn_id)) => Input::Delivered(turn_id),
                _ => continue,
            };
            assert!(self.take(|_| Step::of([Act::Table(echo.clone())])).is_empty());
        }
        if self.thinks {
            self.think();
        }
    }

    /// Answers the table's question for a move, if it has one.
    pub fn think(&mut self) {
        if let Some(Job { turn_id, state, hand, .. }) = self.table.job() {
            self.input(Input::Chose { turn_id, chosen: plain_action(&state, hand) });
        }
    }

    /// A new game is dealt again until its seats are in the order of their colours.
    fn take(&mut self, step: impl Fn(&Self) -> Step) -> Vec<Post> {
        let before = Room { table: self.table.clone(), room_state: self.room_state.clone() };
        let mut taken = (0..).find_map(|seed| {
            let rng = &mut Xoshiro256PlusPlus::seed_from_u64(before.table.turn_id().0 << 32 | seed);
            let mut step = Step { date: self.date, ..step(self) };
            Room { table: self.table, room_state: self.room_state } =
                step.take(&before, &mut self.flood, self.now, rng);
            match self
                .table
                .table_game()
                .filter(|it| Some(it.id()) != before.table.table_game().map(TableGame::id))
            {
                None => {}
                Some(table_game) if table_game.is_lesson() => {}
                Some(table_game) if table_game.contest().is_some() => self.stack_deck(),
                Some(table_game) if table_game.players().is_sorted_by_key(|it| it.colour) => {
                    self.stack_deck()
                }
                Some(_) => return None,
            }
            Some(step)
        });
        let room = Room { table: self.table.clone(), room_state: self.room_state.clone() };
        let around = Surroundings {
            public_url: Some("https://bastide.example.org"),
            room: "room",
            club: "room",
            web_key: None,
            link_to: &str::to_owned,
            date: self.date.unwrap_or_default(),
            now: self.now,
        };
        let mut writes = taken.as_mut().unwrap().word(&before, &room, false, &around);
        let posts = std::mem::take(&mut writes.posts).into_iter().map(|(_, post)| post).collect();
        self.saves += usize::from(writes.snapshot.is_some() || writes.room_state.is_some());
        writes.commit(&self.store.db(), self.table_ref(), self.now).unwrap();
        self.room_state.archive();
        posts
    }

    fn stack_deck(&mut self) {
        let mut record = self.table.saved_game().unwrap().record;
        record.deck.sort();
        let mut numbered: Vec<(u32, String)> = (1..).zip(record.deck).collect();
        numbered.sort_by_key(|(number, id)| {
            let stage = (!id.starts_with("river"), id == "river-lake");
            let is_dragon = Tile::from_id(id).unwrap().mark() == Some(Mark::Dragon);
            (stage, is_dragon, number.wrapping_mul(0x9e37_79b9).rotate_left(7))
        });
        record.deck = numbered.into_iter().map(|(_, id)| id).collect();
        for (place, id) in std::mem::take(&mut self.deck).into_iter().enumerate() {
            let from = place + record.deck[place..].iter().position(|it| it == id).unwrap();
            record.deck.swap(place, from);
        }
        self.table = Table::load(&self.table.document(), Some(&record)).unwrap();
    }

    fn publish(&mut self, post: Post) {
        let mut notes = Vec::new();
        match &post.attachment {
            Some(Attachment::Picture(scene)) => {
                assert!(
                    !self.draws || picture::draw(scene).unwrap().png.len() <= MOST_PICTURE_BYTES
                );
                notes.push(format!("[picture: {} | {}]", scene.title, scene.subtitle));
            }
            Some(Attachment::Sheet(sheet)) => {
                assert!(sheet.draw().unwrap().png.len() <= MOST_PICTURE_BYTES);
                notes.push(format!("[picture: {} | {}]", sheet.title, sheet.subtitle));
            }
            Some(Attachment::File { name, .. }) => notes.push(format!("[file: {name}]")),
            None => {}
        }
        if !post.mentions.is_empty() {
            notes.push(format!("[pings {}]", post.mentions.join(" ").replace(":example.org", "")));
        }
        if !post.reactions.is_empty() {
            notes.push(format!("[{}]", post.reactions.join(" ")));
        }
        // A further table's key is random.
        let mut text = format!("{}\n{}", post.plain(), notes.join(" "));
        for key in self
            .store
            .db()
            .listings(self.table_ref().club)
            .unwrap()
            .into_iter()
            .skip(1)
            .filter_map(|it| it.web_key)
        {
            text = text.replace(&key, "KEY");
        }
        for (index, line) in text.lines().enumerate() {
            writeln!(self.transcript, "    {} {line}", if index == 0 { '┌' } else { '│' }).unwrap();
        }
        self.posts.push(post);
    }
}

//! The rule of the clocks, against the real inbox, actor, outbox and store, on a clock that only the
//! test moves.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::{Host, Sent, person};
use crate::chat::{self};
use crate::network::{ChatEvent, Echo, Message};
use crate::room::{Arrival, Inbox};
use crate::store::{Folder, Store};
use crate::table::{Command, Table, Topic, plain_action};

const ROOM: &str = "sound";
const HOUR: u64 = 3_600_000;

/// What the homeserver hands over.
#[derive(Clone, Serialize, Deserialize)]
enum Event {
    Typed(String, String),
    Move(String),
    Left(String),
    /// It holds up all that follows it.
    Keyless(String),
    Echo(String),
}

crate::stored::stored_as_is!(Event);
impl crate::room::InboxItem for Event {}

struct Game {
    host: Host,
    folder: Folder,
    /// By seat.
    players: [String; 2],
    _data: TempDir,
}

impl Game {
    async fn new(clock: &str) -> Self {
        let data = tempfile::tempdir().unwrap();
        let folder = Folder::lock(data.path()).unwrap();
        let host = Host::new(Store::open(&folder).unwrap());
        host.rooms.clock().advance(Duration::ZERO);
        host.say(ROOM, "ada", "!join").await;
        host.say(ROOM, "ada", &format!("!clock {clock}")).await;
        host.start_game(ROOM).await;
        let mut game = Self { host, folder, players: Default::default(), _data: data };
        let table = game.table().await;
        game.players = [0, 1].map(|seat| table.table_game().unwrap().players()[seat].who.id());
        game
    }

    async fn table(&self) -> std::sync::Arc<Table> {
        self.host.rooms.at(ROOM).await.unwrap().watch().await.unwrap().borrow().clone()
    }

    fn inbox(&self) -> Inbox {
        Inbox(self.host.rooms.clone())
    }

    fn wait(&self, seconds: u64) {
        self.host.rooms.clock().advance(Duration::from_secs(seconds));
    }

    async fn receive(&self, events: impl IntoIterator<Item = Event>) {
        let arrive = |body| Arrival { room: ROOM.into(), event: None, body };
        self.inbox().receive(events.into_iter().map(arrive).collect(), None).await;
        self.read(false).await;
    }

    /// As a room's reader does. It stops at an event with no key, unless it has waited enough.
    async fn read(&self, gives_up: bool) {
        let room = self.host.rooms.at(ROOM).await.unwrap();
        let command = |id: &str, command| ChatEvent::Command {
            from: person(id),
            command,
            message: Message::default(),
        };
        while let Some(entry) = self.inbox().next(ROOM).await {
            let heard = match entry.body {
                Event::Keyless(_) if !gives_up => return,
                Event::Keyless(id) => ChatEvent::HeldUp(id),
                Event::Typed(id, text) => command(&id, chat::read(&text, false).unwrap()),
                Event::Left(id) => ChatEvent::Left(id),
                Event::Move(id) => {
                    let table = self.table().await;
                    let game = table.table_game().unwrap().game();
                    let chosen = plain_action(game.state(), game.hand()).unwrap();
                    command(
                        &id,
                        chat::Command::to_move(Command::Click { turn_id: table.turn_id(), chosen }),
                    )
                }
                Event::Echo(id) => ChatEvent::Echo(Echo {
                    id,
                    key: None,
                    turn: None,
                    is_locked: false,
                    mark: None,
                }),
            };
            room.hear(heard, Some(entry.receipt)).await.unwrap();
        }
    }

    /// All that the bot owes reaches the room. Until then, it is as if it were throttled.
    async fn deliver(&mut self) -> Vec<Topic> {
        while !self.host.rooms.is_quiet().await.unwrap() {
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
        let sent: Vec<Sent> = std::iter::from_fn(|| self.host.sent.try_recv().ok()).collect();
        self.receive(sent.iter().map(|it| Event::Echo(it.key.clone()))).await;
        sent.iter().filter_map(|it| it.post.topic).collect()
    }

    /// The homeserver keeps what it was sent meanwhile.
    async fn restart(&mut self) {
        self.host.rooms.stop().await.unwrap();
        let sent: Vec<Sent> = std::iter::from_fn(|| self.host.sent.try_recv().ok()).collect();
        self.host = Host::stopped(Store::open(&self.folder).unwrap(), sent);
        self.wait(0);
    }
}

/// The rule, by when things reach the bot and the players. It knows nothing of when the bot acts.
#[derive(Debug, Default)]
struct Rule {
    charged: [u64; 2],
    on_turn: usize,
    has_reached: bool,
    awaits_close_up: bool,
    /// Whether the player has had this turn's close-up at the bot's expense.
    had_close_up: bool,
    has_held_up_the_room: bool,
    absent: Option<usize>,
}

impl Rule {
    fn pass(&mut self, seconds: u64) {
        let waits_for_other = self.absent == Some(1 - self.on_turn);
        if self.has_reached && !self.awaits_close_up && !waits_for_other {
            self.charged[self.on_turn] += 1000 * seconds;
        }
    }
}

async fn play_at_random(seed: u64) -> usize {
    let (mut game, rng) = (Game::new("1h+0").await, &mut StdRng::seed_from_u64(seed));
    let (mut rule, mut moves, mut log) = (Rule::default(), 0, Vec::new());
    // A flooder's close-up is dropped, which is no wait that the bot has caused.
    let (mut has_flooded, mut close_ups) = ([false; 2], 0);
    for _ in 0..100 {
        let (seat, mover) = (rng.random_range(0..2), rule.on_turn);
        let (id, on_turn) = (game.players[seat].clone(), game.players[mover].clone());
        let (is_here, is_behind) = (rule.absent != Some(seat), game.inbox().is_behind(ROOM).await);
        let can_move = rule.has_reached && rule.absent != Some(mover);
        let typed = |id: &str, text: &str| Event::Typed(id.into(), text.into());
        let step = rng.random_range(0..14);
        log.push((step, seat));
        match step {
            0 | 1 if can_move => {
                game.receive([Event::Move(on_turn)]).await;
                let Rule { charged, absent, .. } = rule;
                let has_reached = absent == Some(1 - mover);
                rule = Rule { charged, absent, on_turn: 1 - mover, has_reached, ..Rule::default() };
                (moves, close_ups, has_flooded[mover]) = (moves + 1, 0, false);
            }
            2 if can_move && !has_flooded[mover] && close_ups < 3 && !is_behind => {
                // A close-up needs the turn's picture to be in the room.
                game.deliver().await;
                game.receive([typed(&on_turn, "1")]).await;
                rule.awaits_close_up = !rule.had_close_up && !rule.has_held_up_the_room;
                (rule.had_close_up, close_ups) = (true, close_ups + 1);
            }
            3 if is_here => {
                let mut flood = vec![typed(&id, "!clock"); 14];
                if seat == mover && can_move && !is_behind {
                    game.deliver().await;
                    (rule.awaits_close_up, rule.had_close_up) = (false, true);
                    flood.extend(vec![typed(&id, "999"); 14]);
                    flood.extend([typed(&id, "1"), typed(&id, "!spots")]);
                }
                game.receive(flood).await;
                has_flooded[seat] = true;
            }
            4 if is_here => {
                game.receive([Event::Keyless(id)]).await;
                rule.has_held_up_the_room |= seat == mover;
                rule.awaits_close_up &= seat != mover;
                rule.had_close_up &= seat == mover;
            }
            5 | 6 => game.read(true).await,
            7 | 8 if !is_behind => {
                let turn_id = game.table().await.turn_id();
                rule.has_reached |= game.deliver().await.contains(&Topic::Turn(turn_id));
                rule.awaits_close_up = false;
            }
            9 if rule.absent.is_none() => {
                game.receive([Event::Left(id)]).await;
                rule.absent = Some(seat);
                rule.has_reached |= seat == mover;
            }
            9 | 10 if let Some(absent) = rule.absent.take() => {
                game.receive([typed(&game.players[absent], "!join")]).await;
            }
            11 if is_here && !is_behind => {
                let room = game.host.rooms.at(ROOM).await.unwrap();
                room.note_seen(game.table().await.turn_id(), id).await.unwrap();
                rule.has_reached |= seat == mover;
            }
            12 if seat == 0 => game.restart().await,
            _ => {}
        }
        let seconds = rng.random_range(0..6);
        game.wait(seconds);
        rule.pass(seconds);
        if !game.inbox().is_behind(ROOM).await {
            let (table, now) = (game.table().await, game.host.rooms.clock().now());
            let (table_game, left) =
                (table.table_game().unwrap(), rule.charged.map(|it| HOUR - it));
            let found = (table_game.clocks(Some(now)).unwrap(), table_game.movers().len());
            assert_eq!(found, (left.into(), moves), "seed {seed}: {rule:?} after {log:?}");
        }
    }
    game.host.rooms.stop().await.unwrap();
    moves
}

/// `BASTIDE_CLOCK_GAMES` gives a longer run.
#[tokio::test]
async fn under_floods_keyless_events_leaving_throttling_and_restarts_each_is_charged_by_the_rule() {
    let games = std::env::var("BASTIDE_CLOCK_GAMES").map_or(16, |it| it.parse().unwrap());
    let mut moves = 0;
    for seed in 0..games {
        moves += play_at_random(seed).await;
    }
    assert!(moves as u64 > 2 * games, "only {moves} moves were made");
}

#[tokio::test]
async fn no_flag_falls_while_a_move_that_came_in_time_waits_behind_anothers_keyless_event() {
    for (thinks, is_in_time) in [(5, true), (31, false)] {
        let mut game = Game::new("30s+0").await;
        let [mover, other] = game.players.clone();
        game.deliver().await;
        game.wait(20);
        // The warning, which the clock waits for.
        game.host.say(ROOM, "cy", "!clock").await;
        game.deliver().await;
        game.receive([Event::Keyless(other)]).await;
        game.wait(thinks);
        game.receive([Event::Move(mover)]).await;
        game.wait(100);
        game.read(true).await;
        let table = game.table().await;
        let moves = table.table_game().unwrap().movers().len();
        assert_eq!((table.is_playing(), moves), (is_in_time, is_in_time.into()));
    }
}

//! What seeded people do, in rooms and on pages. A new feature adds its actions to [`Simulation::act`].

use std::rc::Rc;
use std::time::Duration;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::homeserver::{Club, Event, Notice, Room};
use super::snapshot::Saved;
use super::{MOMENT, Simulation};
use crate::chat::{self, Command, Voice};
use crate::club::Session;
use crate::game::Action;
use crate::room::{ClubReader, Rooms};
use crate::table::{self, Answer, Reply, Topic};

/// The first of each club moderates it. The last is in both.
pub const PEOPLE: [&[&str]; 2] =
    [&["Aaron", "Adele", "Agnes", "Alban", "Anouk", "Shay"], &["Basil", "Berit", "Shay"]];
const STRANGER: &str = "Xenia";
const CLOCKS: [&str; 5] = ["off", "30s", "1m+2s", "15m+0", "1d"];
#[rustfmt::skip]
const COMMANDS: &[&str] = &[
    "!join", "!join", "!join", "!start", "!start", "!start easy", "!leave", "!undo", "!reset", "!accept", "!refuse",
    "!pause", "!resume", "!unseat", "!rematch", "!learn", "!board", "!games", "!ratings", "!tables", "!standings",
    "!members", "!text on", "!link off", "!web", "!web reset", "!guest off Sam", "!guest off Wendy", "!option ahead", "!withdraw", "!language fr",
    "!tournament stop", "!tournament decide Shay", "!pairings", "!tournaments", "!export", "!standings cross",
    "!tournament rulings", "!tournament resume", "!ready", "!duel", "!table",
];
const NONSENSE: &[&str] = &[
    "!",
    "!join \u{202e}<b>",
    "999z",
    "!link XXXXXX",
    "!duel @:",
    "!tournament 0",
    "!guest",
    "hello",
];

pub struct Browser {
    /// The id of whoever uses it. A guest's is that of the member who vouches for them.
    user: String,
    club: usize,
    secret: String,
    guest: Option<&'static str>,
}

pub fn id(name: &str) -> String {
    format!("@{name}:sim")
}

impl Simulation {
    pub(super) fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        items.into_iter().choose(&mut self.rng)
    }

    pub(super) fn found_clubs(&mut self) {
        for (club, names) in PEOPLE.into_iter().enumerate() {
            let (room, members) = (format!("!club-{club}-0."), names.iter().map(|name| id(name)));
            let mut server = self.server();
            server.rooms.insert(
                room.clone(),
                Room {
                    club,
                    is_club: true,
                    has_bot: true,
                    joined: members.clone().collect(),
                    ..Room::default()
                },
            );
            server.clubs.push(Club {
                room: room.clone(),
                members: members.collect(),
                moderators: [id(names[0])].into(),
                ..Club::default()
            });
            server.emit(&room, Event::Joined);
            drop(server);
            let clock = format!("!clock {}", CLOCKS[self.rng.random_range(0..CLOCKS.len())]);
            ["!web", "!join", &clock, "!leave", "!timezone Paris"]
                .into_iter()
                .for_each(|text| self.say(&room, &id(names[0]), text));
            self.pass(MOMENT);
        }
    }

    pub(super) fn act(&mut self) {
        let club = usize::from(self.rng.random_bool(0.15));
        let _ = match self.rng.random_range(0..100) {
            0..20 => self.make_a_move(),
            20..21 => self.play_on(),
            21..28 => self.resign(),
            28..42 => self.answer_a_call(),
            42..58 => self.compete(club),
            58..67 => self.pick(COMMANDS).and_then(|text| self.say_somewhere(club, text, 1)),
            67..69 => self.pick(NONSENSE).and_then(|text| self.say_somewhere(club, text, 1)),
            69..70 => self.pick(COMMANDS).and_then(|text| self.say_somewhere(club, text, 14)),
            70..73 => self.react(club),
            73..80 => self.come_or_go(club),
            80..87 => self.change_the_club(club),
            87..91 => self.link_a_browser(club),
            91..96 => self.play_with_no_account(),
            _ => self.use_a_page(),
        };
    }

    pub(super) fn say(&mut self, room: &str, user: &str, text: &str) {
        self.reply(room, user, text, None);
    }

    fn reply(&mut self, room: &str, user: &str, text: &str, reply_to: Option<String>) {
        let mut server = self.server.lock().unwrap();
        if server.rooms.get(room).is_some_and(|it| it.joined.contains(user) && !it.is_replaced) {
            self.checks.note_command(&server, room, user, text);
            server.emit(room, Event::Said { user: user.into(), text: text.into(), reply_to });
        }
    }

    /// Someone who is in one of a club's rooms, and that room.
    pub(super) fn someone(&mut self, club: usize) -> Option<(String, String)> {
        let server = self.server.lock().unwrap();
        let rooms =
            server.rooms.iter().filter(|(_, it)| it.club == club && it.has_bot && !it.is_replaced);
        let present = rooms.flat_map(|(address, room)| {
            room.joined.iter().map(|user| (address.clone(), user.clone()))
        });
        present.filter(|(_, user)| *user != id("Referee")).choose(&mut self.rng)
    }

    fn say_somewhere(&mut self, club: usize, text: &str, times: usize) -> Option<()> {
        let (room, user) = self.someone(club)?;
        (0..times).for_each(|_| self.say(&room, &user, text));
        Some(())
    }

    fn table_where(&mut self, is_wanted: impl Fn(&Saved) -> bool) -> Option<Rc<Saved>> {
        self.now
            .tables
            .values()
            .filter(|it| it.is_live && is_wanted(it))
            .choose(&mut self.rng)
            .cloned()
    }

    fn make_a_move(&mut self) -> Option<()> {
        let saved = self.table_where(|it| it.table.is_playing())?;
        self.move_at(&saved)
    }

    /// Plays a game far enough that some reach their last tile.
    fn play_on(&mut self) -> Option<()> {
        let room = self.table_where(|it| it.table.is_playing())?.room.clone();
        for _ in 0..80 {
            let saved = self.table_where(|it| it.room == room && it.table.is_playing())?;
            self.bot.as_ref()?;
            self.move_at(&saved)?;
            self.pass(Duration::from_millis(120));
        }
        Some(())
    }

    /// By a click, or by what the room's last picture shows.
    fn move_at(&mut self, saved: &Saved) -> Option<()> {
        let table_game = saved.table.table_game()?;
        let user = table_game.player(table_game.decider()?).who.user_id()?.to_owned();
        if self.rng.random_bool(0.5) && self.click(saved, &user).is_some() {
            return Some(());
        }
        let turn = self
            .server()
            .rooms
            .get(&saved.room)?
            .posts
            .iter()
            .rev()
            .find_map(|it| it.1.turn.clone())?;
        let (user, game) =
            (&turn.record.players[turn.seat?.index()], turn.record.replay().unwrap());
        let action = self.pick(game.state().actions(game.hand()))?;
        let shown = table::Table::showing(game, &turn.record);
        let typed = Voice::new(&shown).spell(shown.table_game()?, action)?.plain();
        self.checks.note_move(&turn.game, turn.record.moves.len(), action, false);
        // An impatient player types it twice.
        (0..1 + usize::from(self.rng.random_bool(0.1)))
            .for_each(|_| self.say(&saved.room, user, typed.trim_matches('`')));
        Some(())
    }

    fn click(&mut self, saved: &Saved, user: &str) -> Option<()> {
        let table_game = saved.table.table_game()?;
        let game = table_game.game();
        let chosen: Action = self.pick(game.state().actions(game.hand()))?;
        let click =
            Command::to_move(table::Command::Click { turn_id: saved.table.turn_id(), chosen });
        self.checks.note_move(table_game.id(), game.turns().len(), chosen, false);
        if self.press(saved, user, click, "a move")? && !table_game.is_lesson() {
            self.checks.note_move(table_game.id(), game.turns().len(), chosen, true);
        }
        Some(())
    }

    fn resign(&mut self) -> Option<()> {
        let saved = self.table_where(|it| it.table.is_playing())?;
        self.resign_at(&saved)
    }

    fn resign_at(&mut self, saved: &Saved) -> Option<()> {
        let players = saved.table.table_game()?.players().iter().filter(|it| it.is_contender());
        let user = self.pick(players.filter_map(|it| it.who.user_id()))?.to_owned();
        let is_in_room =
            self.server().rooms.get(&saved.room).is_some_and(|it| it.joined.contains(&user));
        for _ in 0..2 {
            match is_in_room {
                true => self.say(&saved.room, &user, "!resign"),
                false => _ = self.press(saved, &user, chat::read("!resign", false)?, "resign")?,
            }
        }
        Some(())
    }

    fn answer_a_call(&mut self) -> Option<()> {
        let saved = self.table_where(|it| it.state.call().is_some())?;
        let user = self.pick(saved.state.call()?.fixture.players.clone())?.id;
        let way = self.rng.random_range(0..10);
        let club_room = self.server().clubs[saved.club].room.clone();
        let mut server = self.server.lock().unwrap();
        let (is_invited, is_inside) = server
            .rooms
            .get(&saved.room)
            .map_or((false, false), |it| (it.invited.contains(&user), it.joined.contains(&user)));
        match way {
            0 if is_invited => {
                server.room(&saved.room).invited.remove(&user);
                server.emit(&saved.room, Event::Declined(user));
            }
            1..7 if is_invited => {
                self.checks.note_command(&server, &saved.room, &user, "!ready");
                server.join(&saved.room, &user);
            }
            _ => {
                drop(server);
                if way % 2 == 0
                    || self.press(&saved, &user, chat::read("!ready", false)?, "ready").is_none()
                {
                    self.say(if is_inside { &saved.room } else { &club_room }, &user, "!ready");
                }
            }
        }
        Some(())
    }

    fn react(&mut self, club: usize) -> Option<()> {
        let (room, user) = self.someone(club)?;
        let posts = self.server().rooms[&room]
            .posts
            .iter()
            .rev()
            .filter_map(|(id, post)| Some((id.clone(), post.topic?)))
            .take(4)
            .collect::<Vec<_>>();
        let (target, topic) = self.pick(posts)?;
        let emoji = match topic {
            Topic::ClubProposal(_) if self.rng.random_bool(0.3) => {
                self.reply(&room, &user, "!accept", Some(target));
                return Some(());
            }
            Topic::ClubProposal(_) | Topic::Proposal(_) => self.pick(["👍", "👎"])?,
            Topic::Call(_) => "✅",
            _ => "✋",
        };
        let mut server = self.server.lock().unwrap();
        self.checks.note_command(
            &server,
            &room,
            &user,
            if emoji == "✅" { "!ready" } else { "!join" },
        );
        server.emit(&room, Event::Reacted { user, emoji: emoji.into(), target });
        Some(())
    }

    /// At a side table.
    fn come_or_go(&mut self, club: usize) -> Option<()> {
        let room =
            self.table_where(|it| it.club == club && it.state.side_table().is_some())?.room.clone();
        let (user, way) =
            (id(self.pick(PEOPLE[club].iter().chain([&STRANGER]))?), self.rng.random_range(0..20));
        let mut server = self.server.lock().unwrap();
        let (known, members) = (server.rooms.get(&room)?, &server.clubs[club].members);
        let moderator = server.clubs[club].moderators.intersection(members).next().cloned();
        if way == 0 && known.has_bot {
            server.room(&room).has_bot = false;
            server.emit(&room, Event::Removed);
        } else if known.joined.contains(&user) {
            server.leave(&room, &user);
        } else if members.contains(&user) || known.invited.contains(&user) {
            self.checks.note_command(&server, &room, &user, "!ready");
            server.join(&room, &user);
        } else if user == id(STRANGER) {
            server.emit(&room, Event::Invited { user: user.clone(), by: moderator? });
            self.checks.note_visitor(&room, &user);
            server.join(&room, &user);
        }
        Some(())
    }

    fn change_the_club(&mut self, club: usize) -> Option<()> {
        let (user, way) = (id(self.pick(&PEOPLE[club][1..])?), self.rng.random_range(0..20));
        let mut server = self.server.lock().unwrap();
        let room = server.clubs[club].room.clone();
        let (is_in_room, is_banned) =
            (server.rooms[&room].joined.contains(&user), server.clubs[club].banned.contains(&user));
        match way {
            0 if self.now.has_caught_up(&server) => {
                // An upgrade. Only the first moderator comes over at once.
                let new = format!("!club-{club}-{}.", server.rooms.len());
                server.room(&room).is_replaced = true;
                server.emit(&room, Event::Replaced);
                server.leave(&room, &user);
                let joined = [id(PEOPLE[club][0])].into();
                server.rooms.insert(
                    new.clone(),
                    Room { club, is_club: true, has_bot: true, joined, ..Room::default() },
                );
                server.clubs[club].room = new.clone();
                server.emit(&new, Event::Moved(room));
                server.emit(&new, Event::PowersChanged);
            }
            _ if !is_in_room && !is_banned => {
                self.checks.note_admission(&server, club, &user);
                server.join(&room, &user);
            }
            1..6 if is_in_room => {
                server.clubs[club].banned.extend((way == 1).then(|| user.clone()));
                self.checks.note_exit(&server, club, &user);
                server.leave(&room, &user);
                // They try their luck at a table, before the bot can put them out of it.
                let tables: Vec<String> = server
                    .rooms
                    .iter()
                    .filter(|it| it.1.club == club)
                    .map(|it| it.0.clone())
                    .collect();
                drop(server);
                let text =
                    self.pick(["!join", "!enter", "!table", "!duel", "!tournament swiss"])?;
                tables.iter().for_each(|table| self.say(table, &user, text));
            }
            6..12 => {
                let moderators = &mut server.clubs[club].moderators;
                if !moderators.remove(&user) {
                    moderators.insert(user);
                }
                server.emit(&room, Event::PowersChanged);
            }
            _ => {}
        }
        Some(())
    }

    fn link_a_browser(&mut self, club: usize) -> Option<()> {
        let ((room, user), guest) =
            (self.someone(club)?, self.pick([None, None, None, Some("Sam"), Some("Tess")])?);
        let (saved, secret) = (self.table_where(|it| it.room == room)?, crate::ambient::token());
        let code = self.on_page(&saved, async |page| {
            page.offer_code(secret.clone(), guest, false).await.unwrap();
            Some(page.session(&secret).await.unwrap().code?.text)
        })?;
        self.say(
            &room,
            &user,
            &format!("{} {code}", if guest.is_some() { "!guest" } else { "!link" }),
        );
        self.browsers.push(Browser { user, club, secret, guest });
        Some(())
    }

    /// The first club's moderator admits someone, who then does all from the club's page.
    fn play_with_no_account(&mut self) -> Option<()> {
        let saved = self.table_where(|it| it.club == 0 && it.state.club().is_some())?;
        let rival = id(self.pick(PEOPLE[0])?);
        let text = self.pick([
            "!enter".into(),
            "!accept".into(),
            "!duel 1".into(),
            format!("!duel {rival} 1"),
        ])?;
        if self.press(&saved, "member:Wendy", chat::read(&text, false)?, &text).is_some() {
            self.say(&saved.room, &rival, "!accept Wendy");
            return Some(());
        }
        let secret = crate::ambient::token();
        let code = self.on_page(&saved, async |page| {
            page.offer_code(secret.clone(), Some("Wendy"), true).await.unwrap();
            Some(page.session(&secret).await.unwrap().code?.text)
        })?;
        self.say(&saved.room, &id(PEOPLE[0][0]), &format!("!admit {code} Wendy"));
        self.browsers.push(Browser { user: "member:Wendy".into(), club: 0, secret, guest: None });
        Some(())
    }

    fn use_a_page(&mut self) -> Option<()> {
        let browser = self.browsers.iter().choose(&mut self.rng)?;
        let (club, user) = (
            browser.club,
            browser.guest.map_or(browser.user.clone(), |name| format!("guest:{name}")),
        );
        let saved = self.table_where(|it| it.club == club)?;
        let text =
            self.pick(["!join", "!start", "!start easy", "!undo", "!accept", "!reset", "!ready"])?;
        self.press(&saved, &user, chat::read(text, false)?, text).map(drop)
    }

    fn on_page<T>(
        &self,
        saved: &Saved,
        visit: impl AsyncFnOnce(ClubReader) -> Option<T>,
    ) -> Option<T> {
        let (bot, key) = (self.bot.as_ref()?, saved.state.web_key.as_ref()?);
        let rooms: &Rooms = &bot.rooms;
        bot.block_on(async { visit(rooms.by_web_key(key).await.unwrap()?).await })
    }

    /// Opens a table's page as `web` serves it, in a browser that moves for the user, and gives a
    /// command there. False if it is refused.
    fn press(&mut self, saved: &Saved, user: &str, command: Command, text: &str) -> Option<bool> {
        let is_theirs = |it: &&Browser| {
            it.club == saved.club && it.guest.map_or(it.user == user, |name| user.ends_with(name))
        };
        let browser = self.browsers.iter().rfind(is_theirs)?.secret.clone();
        let (replies, from) = self.on_page(saved, async |page| {
            let Session { person, calls, .. } = page.session(&browser).await.unwrap();
            let (from, table) = (person?, page.table.watch().await.unwrap().borrow().clone());
            self.server().note(format!("{} {} presses {text}", saved.room, from.id));
            for call in calls {
                self.server().tell(saved.club, &from.id, Notice::Call { fixture: call.1 });
                page.note_called(call, from.id.clone()).await.unwrap();
            }
            if let Some(it) = table.table_game().filter(|_| table.is_unseen_by(&from.id)) {
                self.server().tell(
                    saved.club,
                    &from.id,
                    Notice::Turn { game: it.id().into(), moves: it.game().turns().len() },
                );
                page.table.note_seen(table.turn_id(), from.id.clone()).await.unwrap();
            }
            Some((page.table.command(from.clone(), command, None).await.unwrap().replies, from))
        })?;
        self.checks.note_press(&self.server.lock().unwrap(), saved, &from.id, text);
        let is_refusal = |it: &Reply| {
            matches!(
                it,
                Reply::Answer {
                    answer: Answer::Refused(_) | Answer::Flooding | Answer::Silenced,
                    ..
                }
            )
        };
        Some(!replies.iter().any(is_refusal))
    }

    /// Does something towards the end. A game with no clock waits for ever, so a referee who has
    /// played in none drops those.
    pub(super) fn wind_up(&mut self, are_helpful: bool) -> bool {
        let is_casual = |it: &Saved| {
            it.table.is_playing() && it.table.table_game().is_some_and(|it| it.contest().is_none())
        };
        let Some(saved) = self.table_where(is_casual) else {
            return self.rule_on_what_waits()
                || are_helpful
                    && self.rng.random_bool(0.9)
                    && (self.answer_a_call().is_some() | self.resign().is_some());
        };
        let (referee, _) = self.referee(saved.club);
        let mut server = self.server.lock().unwrap();
        if !server.rooms.contains_key(&saved.room) {
            return false;
        }
        server.join(&saved.room, &referee);
        drop(server);
        self.say(&saved.room, &referee, "!reset");
        true
    }
}

//! What must hold after every step. It judges by what people did and were told, and by the database.

use super::competition_checks::CompetitionChecks;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::time::Duration;

use super::homeserver::{Homeserver, Notice};
use super::people::PEOPLE;
use super::snapshot::{Saved, Snapshot, rows};
use crate::club::{self, ActorMessage, Competition, GameResult, Ruling, TableNumber};
use crate::game::{Action, ForfeitCause, Outcome, Record};
use crate::store::Scratch;
use crate::table::{Mover, Seconds, TableGame, WEB_MEMBER, has_account};

/// How often each thing came about.
pub type Coverage = BTreeMap<&'static str, u64>;

/// Without these, a check could pass for want of anything to check.
pub const MUST_COVER: [&str; 17] = [
    "a duel's move with no account",
    "a finished season",
    "a game of a team match",
    "a correction",
    "a late entry",
    "an outage over a deadline",
    "a round into summer time",
    "an accepted move",
    "a game to its last tile",
    "a rated game",
    "a loss on time",
    "an absence",
    "a fixture's game",
    "a fixture's game with no room",
    "a finished tournament",
    "an outsider's command",
    "a guest's move",
];

/// A club and a user.
type Someone = (usize, String);

#[derive(Default)]
pub struct Checks {
    pub coverage: Coverage,
    /// By game and index: the moves that anyone has tried to make, and the one that they saw made.
    tried: BTreeMap<(String, usize), Vec<Action>>,
    accepted: BTreeMap<(String, usize), Action>,
    /// The tables at which an undo has been asked for, by club and number.
    undone: BTreeSet<(usize, TableNumber)>,
    /// The same, by the room in which it was typed, until the next step finds the table.
    undone_in: BTreeSet<String>,
    results: Vec<(usize, GameResult)>,
    /// By game and user: the most that they can have been charged.
    on_turn: BTreeMap<(String, String), Duration>,
    walked_away: BTreeSet<(String, String)>,
    /// By club and fixture.
    bookings: BTreeMap<(usize, u32), Booking>,
    /// The number of events by which each has last done something as a member, or ceased to be one.
    last_entitled: BTreeMap<Someone, usize>,
    exits: BTreeMap<Someone, usize>,
    /// The same, for having said that they are ready.
    last_ready: BTreeMap<Someone, usize>,
    visitors: BTreeSet<(String, String)>,
    competitions: CompetitionChecks,
    /// How many events the bot is known to have acted on.
    caught_up: usize,
}

#[derive(Default)]
struct Booking {
    players: Vec<String>,
    tables: BTreeSet<i64>,
    at: Duration,
    /// How many events had been acted on by then.
    caught_up: usize,
    is_ruled: bool,
    has_begun: bool,
    settled: Option<Option<usize>>,
    /// How long its players were to be waited for.
    patience: Option<Seconds>,
}

impl Checks {
    fn cover(&mut self, what: &'static str) {
        *self.coverage.entry(what).or_default() += 1;
    }

    pub fn note_move(&mut self, game: &str, index: usize, action: Action, is_accepted: bool) {
        self.tried.entry((game.into(), index)).or_default().push(action);
        if is_accepted {
            self.accepted.insert((game.into(), index), action);
        }
    }

    pub fn note_visitor(&mut self, room: &str, user: &str) {
        self.visitors.insert((room.into(), user.into()));
    }

    pub fn note_admission(&mut self, server: &Homeserver, club: usize, user: &str) {
        self.last_entitled.insert((club, user.into()), server.events.len() + 1);
    }

    pub fn note_exit(&mut self, server: &Homeserver, club: usize, user: &str) {
        self.exits.insert((club, user.into()), server.events.len() + 1);
    }

    pub fn note_command(&mut self, server: &Homeserver, room: &str, user: &str, text: &str) {
        let club = server.rooms[room].club;
        self.note(
            server,
            (club, user.into()),
            room,
            text,
            server.clubs[club].members.contains(user),
        );
    }

    /// A page cannot know of a ban that the bot has yet to hear of.
    pub fn note_press(&mut self, server: &Homeserver, saved: &Saved, user: &str, text: &str) {
        let who = (saved.club, user.to_owned());
        let is_member = server.clubs[saved.club].members.contains(user)
            || user.starts_with(WEB_MEMBER)
            || self.exits.get(&who) > Some(&self.caught_up);
        self.note(server, who, &saved.room, text, is_member);
    }

    fn note(&mut self, server: &Homeserver, who: Someone, room: &str, text: &str, is_member: bool) {
        self.undone_in.extend((text == "!undo").then(|| room.into()));
        if matches!(text, "!ready" | "ready" | "!join") {
            self.last_ready.insert(who.clone(), server.events.len() + 1);
        }
        if is_member {
            self.last_entitled.insert(who, server.events.len() + 1);
        } else if !who.1.starts_with("guest:") && !self.visitors.contains(&(room.into(), who.1)) {
            self.cover("an outsider's command");
        }
    }

    /// `time` is that for which the bot was up and connected in this step.
    pub fn after_step(
        &mut self,
        before: &Snapshot,
        now: &Snapshot,
        server: &Homeserver,
        time: Duration,
        store: &Scratch,
    ) {
        let tables = before.tables.values().chain(now.tables.values());
        self.undone.extend(
            tables.filter(|it| self.undone_in.contains(&it.room)).map(|it| (it.club, it.number)),
        );
        self.note_bookings(now, server.uptime - time);
        self.charge(before, now, server, time);
        self.check_posts(now, server);
        for (id, saved) in now
            .tables
            .iter()
            .filter(|(id, it)| before.tables.get(id).is_none_or(|old| !Rc::ptr_eq(old, it)))
        {
            let old = before.tables.get(id).map(|it| &**it);
            self.check_authority(old, saved, server);
            if let Some(table_game) = saved.table.table_game().filter(|it| !it.is_lesson()) {
                self.check_moves(old, saved, table_game);
                self.check_start(saved, table_game, now, server);
                self.check_time(saved, table_game);
            }
        }
        for (club, result, record) in &now.results {
            self.check_result(*club, result, record);
        }
        self.check_competitions(before, now, server);
        self.check_absences(now, server);

        for (club, _, _) in &now.results {
            self.check_ratings(*club, store);
        }
        if now.has_caught_up(server) && self.caught_up < now.cursor {
            self.caught_up = now.cursor;
            check_members(server, store);
        }
    }

    /// Once everything has ended, nothing is left over.
    pub fn at_rest(&self, now: &Snapshot, server: &Homeserver, store: &Scratch) {
        check_members(server, store);
        for (_, table_game) in now.games().filter(|(_, it)| it.is_over() && !it.is_lesson()) {
            assert!(
                self.results.iter().any(|it| it.1.game == table_game.id()),
                "a game has no result"
            );
        }
        let sql = "SELECT id FROM games WHERE id NOT IN (SELECT game FROM results)
                   AND id NOT IN (SELECT game FROM tables WHERE game IS NOT NULL)
                   UNION SELECT event FROM sent JOIN tables ON tables.id = table_id WHERE closed
                   UNION SELECT body FROM outbox JOIN tables ON tables.id = table_id WHERE closed
                   UNION SELECT user FROM calls";
        assert_eq!(
            rows(store, sql, |row| row.get_unwrap::<_, String>(0)),
            [""; 0],
            "these are kept for nothing"
        );
    }

    /// Nothing of one club appears in another, and a picture shows only what is saved.
    fn check_posts(&mut self, now: &Snapshot, server: &Homeserver) {
        for (room, post) in &server.new_posts {
            let (club, text) = (server.rooms[room].club, post.plain());
            let theirs = PEOPLE[1 - club].iter().filter(|name| !PEOPLE[club].contains(name));
            let secrets = theirs.map(|name| name.to_string()).chain([format!("-{}-", 1 - club)]);
            secrets.for_each(|it| assert!(!text.contains(&it), "{it} leaks into {room}: {text}"));

            assert!(post.mentions.iter().all(|id| has_account(id)), "{text}");
            let Some(turn) = &post.turn else { continue };
            let saved = now
                .games()
                .find(|it| it.1.id() == turn.game && !self.undone.contains(&(club, it.0.number)));
            if let Some((_, saved)) = saved {
                assert!(
                    saved.record().moves.starts_with(&turn.record.moves),
                    "{room} is shown a move that is not saved"
                );
            }
            let results =
                self.results.iter().map(|it| &it.1).chain(now.results.iter().map(|it| &it.1));
            if let Some(result) = results.filter(|_| turn.finished).find(|it| it.game == turn.game)
            {
                assert_eq!(
                    places(&turn.record),
                    places_of(result),
                    "the room is told another result"
                );
            }
        }
    }

    /// No move is lost, and none is made that its player did not try to make just then.
    fn check_moves(&mut self, old: Option<&Saved>, saved: &Saved, table_game: &TableGame) {
        let moves: Vec<_> = table_game
            .moves()
            .map(|(turn, mover)| (Action::Tile(turn.play), mover, turn.seat))
            .collect();
        let earlier =
            old.and_then(|it| it.table.table_game()).filter(|it| it.id() == table_game.id());
        let known = earlier.map_or(0, |it| it.movers().len());
        if !self.undone.contains(&(saved.club, saved.number)) {
            assert!(
                earlier.is_none_or(|it| table_game.record().moves.starts_with(&it.record().moves)),
                "a move is lost"
            );
            let own = self.accepted.iter().filter(|((game, _), _)| game == table_game.id());
            own.for_each(|((_, index), action)| {
                assert_eq!(moves.get(*index).map(|it| it.0), Some(*action), "a click is lost")
            });
        }
        for (index, &(action, _, seat)) in
            moves.iter().enumerate().skip(known).filter(|it| it.1.1 == Mover::Person)
        {
            let tried = self.tried.get(&(table_game.id().to_owned(), index));
            let placement = |it: &Action| {
                if let Action::Tile(play) = it { Some(play.placement.cell) } else { None }
            };
            assert!(
                tried.is_some_and(|it| it.iter().any(|it| placement(it) == placement(&action))),
                "nobody meant move {index} in {}",
                saved.room
            );
            self.cover(if table_game.player(seat).who.is_guest() {
                "a guest's move"
            } else if table_game.contest().is_some()
                && !has_account(&table_game.player(seat).who.id())
            {
                "a duel's move with no account"
            } else {
                "an accepted move"
            });
        }
    }

    /// A player is on the clock once their turn has reached them, or they have walked away from it.
    fn charge(&mut self, before: &Snapshot, now: &Snapshot, server: &Homeserver, time: Duration) {
        for (saved, table_game) in now.games() {
            let earlier = before.games().map(|it| it.1).find(|it| it.id() == table_game.id());
            let has_moved = earlier.is_none_or(|it| it.movers().len() != table_game.movers().len());
            for (seat, player) in table_game.game().state().seats().zip(table_game.players()) {
                let is_on_turn = [earlier, Some(table_game)]
                    .into_iter()
                    .flatten()
                    .any(|it| it.decider() == Some(seat));
                let has_left = [earlier, Some(table_game)]
                    .into_iter()
                    .flatten()
                    .any(|it| !it.player(seat).is_present())
                    || server
                        .rooms
                        .get(&saved.room)
                        .is_some_and(|room| room.gone.contains(&player.who.id()));
                // Their home page has it at once.
                let is_told = || {
                    player.who.id().starts_with(WEB_MEMBER) || server.told.iter().rev().any(|told| {
                        matches!(&told.notice, Notice::Turn { game, moves } if game == table_game.id() && *moves == table_game.movers().len())
                            && told.club == saved.club
                    })
                };
                let key = (table_game.id().to_owned(), player.who.id());
                if has_moved
                    || is_on_turn && (has_left || self.walked_away.contains(&key) || is_told())
                {
                    *self.on_turn.entry(key.clone()).or_default() += time;
                }
                if has_left {
                    self.walked_away.insert(key);
                }
            }
        }
    }

    fn check_time(&mut self, saved: &Saved, table_game: &TableGame) {
        let options = saved.table.options();
        for forfeit in table_game
            .whole_record()
            .forfeits
            .iter()
            .filter(|_| !self.results.iter().any(|it| it.1.game == table_game.id()))
        {
            let due = match forfeit.cause {
                ForfeitCause::Time => {
                    options.chess.map_or(options.clock.unwrap_or(Seconds(0)), |it| it.budget)
                }
                ForfeitCause::Absent => Seconds(3 * Seconds::DAY.0),
                _ => continue,
            };
            let who = table_game.player(forfeit.seat).who.id();
            let had = self
                .on_turn
                .get(&(table_game.id().into(), who.clone()))
                .copied()
                .unwrap_or_default();
            assert!(
                had >= Duration::from_secs(due.0),
                "{who} loses on time in {} after {had:?}",
                saved.room
            );
        }
    }

    fn note_bookings(&mut self, now: &Snapshot, at: Duration) {
        for (club, fixture, table, user) in &now.calls {
            let new = || Booking { at, caught_up: self.caught_up, ..Booking::default() };
            let booking = self.bookings.entry((*club, *fixture)).or_insert_with(new);
            booking.tables.insert(*table);
            booking.players.extend((!booking.players.contains(user)).then(|| user.clone()));
        }
        for (club, call) in now.tables.values().filter_map(|it| Some((it.club, it.state.call()?))) {
            let booking = self.bookings.entry((club, call.fixture.contest.fixture)).or_default();
            booking.patience = booking.patience.or(Some(call.fixture.patience()));
        }
        for (club, message) in &now.messages {
            if let ActorMessage::Rule(fixture, Ruling::Lose { .. } | Ruling::Release) = message {
                self.bookings.entry((*club, *fixture)).or_default().is_ruled = true;
            }
        }
    }

    /// The uptime at which a player was first called to a fixture.
    fn called_at(
        &self,
        (club, fixture): (usize, u32),
        user: &str,
        now: &Snapshot,
        server: &Homeserver,
    ) -> Option<Duration> {
        let booking = &self.bookings[&(club, fixture)];
        if !has_account(user) {
            return Some(booking.at);
        }
        let is_call = |notice: &Notice, at| match notice {
            Notice::Call { fixture: called } => *called == fixture,
            Notice::Invite { room } => {
                at >= booking.at && booking.tables.iter().any(|id| now.tables[id].room == *room)
            }
            Notice::Turn { .. } => false,
        };
        server
            .told
            .iter()
            .find(|it| it.club == club && it.user == user && is_call(&it.notice, it.at))
            .map(|it| it.at)
    }

    /// A fixture's game begins only when both have been called, and have said that they are ready.
    fn check_start(
        &mut self,
        saved: &Saved,
        table_game: &TableGame,
        now: &Snapshot,
        server: &Homeserver,
    ) {
        let Some(key) = table_game.contest().map(|it| (saved.club, it.fixture)) else { return };
        let booking = self.bookings.get_mut(&key).expect("a game has begun with no call");
        if std::mem::replace(&mut booking.has_begun, true) {
            return;
        }
        let booking = &self.bookings[&key];
        for user in &booking.players {
            assert!(
                self.called_at(key, user, now, server).is_some(),
                "{user} was not called to {key:?}"
            );
            let said = self.last_ready.get(&(saved.club, user.clone()));
            assert!(said > Some(&booking.caught_up), "{user} was not ready for {key:?}");
        }
        self.cover(if server.rooms.contains_key(&saved.room) {
            "a fixture's game"
        } else {
            "a fixture's game with no room"
        });
    }

    fn check_absences(&mut self, now: &Snapshot, server: &Homeserver) {
        for (club, message) in &now.messages {
            let &ActorMessage::Settled(fixture, result) = message else { continue };
            let booking = self.bookings.get_mut(&(*club, fixture)).unwrap();
            assert!(
                booking.settled.replace(result).is_none() && !booking.has_begun,
                "a fixture ends twice"
            );
            if booking.is_ruled {
                continue;
            }
            let booking = &self.bookings[&(*club, fixture)];
            let patience = booking.patience.unwrap();
            for (_, user) in booking.players.iter().enumerate().filter(|it| Some(it.0) != result) {
                let had = self
                    .called_at((*club, fixture), user, now, server)
                    .map(|at| server.uptime - at);
                assert!(
                    had >= Some(Duration::from_secs(patience.0)),
                    "{user} is absent from fixture {fixture} after {had:?}"
                );
            }
            self.cover("an absence");
        }
    }

    /// Whatever is new of a user's doing, they were a member when they did it, or were let in there.
    fn check_authority(&self, old: Option<&Saved>, saved: &Saved, server: &Homeserver) {
        let known = old.map(doings).unwrap_or_default();
        for (user, what) in doings(saved).difference(&known) {
            let is_allowed = !has_account(user)
                || server.clubs[saved.club].members.contains(user)
                || self.last_entitled.get(&(saved.club, user.clone())) > Some(&self.caught_up)
                || what.starts_with("table")
                    && self.visitors.contains(&(saved.room.clone(), user.clone()));
            assert!(is_allowed, "{user} is no member, and has {what} in {}", saved.room);
        }
    }

    fn check_result(&mut self, club: usize, result: &GameResult, record: &Record) {
        assert!(self.results.iter().all(|it| it.1.game != result.game), "a game has two results");
        assert_eq!(places(record), places_of(result), "the record gives another result");
        let winners: Vec<_> = result.seats.iter().filter(|it| it.place == 1).collect();
        assert!(
            winners.len() == 1
                || result.fixture.is_none() && winners.iter().all(|it| !it.player.has_forfeited()),
            "{result:?}"
        );
        let covered = [
            (result.rated, "a rated game"),
            (record.forfeits.is_empty(), "a game to its last tile"),
            (record.forfeits.iter().any(|it| it.cause == ForfeitCause::Time), "a loss on time"),
        ];
        covered.into_iter().filter(|it| it.0).for_each(|it| self.cover(it.1));
        self.results.push((club, result.clone()));
    }

    fn check_ratings(&self, club: usize, store: &Scratch) {
        let (mut recount, results) =
            (BTreeMap::new(), self.results.iter().filter(|it| it.0 == club));
        results.clone().for_each(|it| club::count(&mut recount, &it.1));
        let room = rows(store, "SELECT room FROM tables ORDER BY id", |row| {
            row.get_unwrap::<_, String>(0)
        })
        .remove(club);
        let careers = store.db().careers(store.db().table_in_or_new(&room).unwrap()).unwrap();
        assert_eq!(careers, recount.into_values().collect::<Vec<_>>());
        for career in careers {
            let played = results
                .clone()
                .filter(|it| it.1.seats.iter().any(|it| it.player.who.id() == career.who.id()));
            let won = played.clone().filter(|it| {
                it.1.seats.iter().any(|it| it.player.who.id() == career.who.id() && it.place == 1)
            });
            assert_eq!(
                (career.games as usize, career.wins as usize),
                (played.count(), won.count())
            );
        }
    }

    /// Only members open, enter or rule on anything.
    fn check_competitions(&mut self, before: &Snapshot, now: &Snapshot, server: &Homeserver) {
        for (&(club, id), new) in &now.competitions {
            let old = before.competitions.get(&(club, id));
            if old.is_some_and(|old| Rc::ptr_eq(old, new)) {
                continue;
            }
            let people = |it: &Competition| BTreeSet::from_iter(it.people().map(String::from));
            let rulers = new.decisions[old.map_or(0, |it| it.decisions.len())..]
                .iter()
                .map(|it| it.by.id.clone());
            for user in people(new)
                .difference(&old.map(|it| people(it)).unwrap_or_default())
                .cloned()
                .chain(rulers)
            {
                let who = (club, user);
                let was_member = [&self.last_entitled, &self.exits]
                    .iter()
                    .any(|it| it.get(&who) > Some(&self.caught_up));
                assert!(
                    server.clubs[club].members.contains(&who.1)
                        || was_member
                        || who.1.starts_with(WEB_MEMBER),
                    "{who:?} is no member, and is in {new:?}"
                );
            }
            let covered = self.competitions.check(club, old.map(|it| &**it), new, &self.results);
            covered.into_iter().for_each(|it| self.cover(it));
        }
    }
}

/// Whenever the bot has caught up, it knows just who the members and the moderators are.
fn check_members(server: &Homeserver, store: &Scratch) {
    for club in &server.clubs {
        let members = store.db().members(store.db().table_in_or_new(&club.room).unwrap()).unwrap();
        let known: Vec<_> = members
            .iter()
            .filter(|it| has_account(&it.person.id))
            .map(|it| (&it.person.id, it.is_moderator))
            .collect();
        assert_eq!(
            known,
            Vec::from_iter(club.members.iter().map(|id| (id, club.moderators.contains(id))))
        );
    }
}

/// All in a room that only someone's own command can bring about, by their id.
fn doings(saved: &Saved) -> BTreeSet<(String, String)> {
    let mut doings = BTreeSet::new();
    let mut add = |user: &str, what: String| _ = doings.insert((user.to_owned(), what));
    saved
        .table
        .lobby()
        .iter()
        .filter_map(|it| it.who.user_id())
        .for_each(|user| add(user, "table: a seat".into()));
    if let Some(table_game) = saved.table.table_game() {
        for (index, (turn, _)) in
            table_game.moves().enumerate().filter(|it| it.1.1 == Mover::Person)
        {
            add(
                &table_game.player(turn.seat).who.id(),
                format!("table: move {index} of {}", table_game.id()),
            );
        }
    }
    saved
        .state
        .side_table()
        .and_then(|it| it.opener.as_ref())
        .into_iter()
        .for_each(|user| add(user, "opened it".into()));
    if let Some(club) = saved.state.club() {
        club.proposals.iter().for_each(|it| add(&it.from.id, format!("proposal {}", it.number)));
    }
    doings
}

fn places(record: &Record) -> Vec<usize> {
    let outcome = Outcome::of(record.replay().unwrap().state(), &record.forfeits);
    outcome.by_seat().iter().map(|place| place.rank).collect()
}

fn places_of(result: &GameResult) -> Vec<usize> {
    result.seats.iter().map(|finish| finish.place).collect()
}

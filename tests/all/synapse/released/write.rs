//! Has a release write a data folder with everything in it.

use std::path::PathBuf;

use serde_json::json;

use super::{Shown, ShownRoom, answer, copy_folder};
use crate::support::{
    Account, Bot, Fault, Homeserver, Room, Turn, WebClient, come, meet, open_table, take_invite,
};

struct Writer {
    bot: Bot,
    people: Vec<Account>,
    shown: Shown,
}

impl Writer {
    async fn room(&self, people: &[Account]) -> Room {
        let mut room = Room::without(&self.bot, people, json!({})).await;
        room.welcome_bot().await;
        room
    }

    async fn keep(&mut self, name: &str, room: &mut Room, questions: &[&str]) {
        let turn = room.sent_by_bot().filter(|it| it.is_turn()).last();
        let mut shown = ShownRoom {
            id: room.id.clone(),
            people: room.people.iter().map(|it| it.id.clone()).collect(),
            turn: turn.map(|it| it.content[Turn::FIELD].clone()),
            answers: Default::default(),
        };
        for &question in questions {
            shown.answers.insert(question.into(), answer(room, question).await);
        }
        self.shown.rooms.insert(name.into(), shown);
    }

    /// Finished games of each kind, a finished duel and tournament, a review, a file and a problem.
    async fn history(&mut self) {
        let people = self.people[..3].to_vec();
        let [ada, bo, cy] = &people[..] else { unreachable!() };
        let mut club = self.room(&people).await;
        let first = club.begin("!start").await;
        let whole = club.play_to_end(first).await;
        let first = club.begin("!start").await;
        club.play_moves(first, 6).await;
        club.resign(cy).await;
        club.next_saying("has resigned").await;
        club.resign(bo).await;
        club.next_saying("Game over").await;

        // With no follower the game ends 0 to 0, which its starter loses.
        let pair = [ada.clone(), bo.clone()];
        club.say(ada, &format!("!duel {} 1", bo.id)).await;
        club.say(bo, "!accept").await;
        let mut table = meet(&self.bot, &pair).await;
        let mut turn = table.next_turn().await;
        while !turn.finished {
            let typed = format!("{} none", turn.choice().typed.split(' ').next().unwrap());
            table.say(&table.on_turn(&turn), &typed).await;
            turn = table.next_turn().await;
        }
        club.next_saying("wins the duel").await;
        self.keep("finished duel", &mut table, &[]).await;

        club.ask(ada, "!tournament knockout").await;
        for (person, text) in [(bo, "!enter"), (cy, "!enter"), (ada, "!tournament start")] {
            club.say(person, text).await;
        }
        let mut table = meet(&self.bot, &[cy.clone(), bo.clone()]).await;
        let first = table.next_turn().await;
        table.play_moves(first, 4).await;
        table.resign(bo).await;
        table.next_saying("Game over").await;
        club.next_saying("wins the tournament").await;
        self.keep("finished tournament", &mut table, &[]).await;

        let mut record = whole.record.clone();
        record.truncate(8);
        let file = serde_json::to_vec(&record).unwrap();
        club.attach(ada, &file, file.len(), "!review").await;
        club.next_saying("Luck and skill").await;
        club.ask(ada, "!problem on").await;
        club.say(ada, "!problem").await;
        let problem = club.next_saying("The problem of").await;
        club.ask(ada, problem.body().split('`').nth(1).unwrap()).await;
        club.ask(cy, "!text on").await;
        self.shown.browsers.insert("member".into(), WebClient::linked(&mut club, ada).await);
        club.ask(bo, &format!("!duel {} 5", cy.id)).await;
        club.ask(ada, "!join").await;
        let stats = format!("!stats {}", cy.id);
        let questions = ["!ratings", "!games", "!stats", &stats, "!standings", "!review 2"];
        self.keep("history", &mut club, &questions).await;
    }

    /// A duel in its second game, and a Swiss with one game under way and one awaited.
    async fn competitions(&mut self) {
        let people = self.people.clone();
        let [ada, bo, cy, dee] = &people[..] else { unreachable!() };
        let mut club = self.room(&people).await;
        club.say(ada, "!join").await;
        club.say(ada, "!clock 12h+10s").await;
        club.say(ada, &format!("!duel {}", bo.id)).await;
        club.say(bo, "!accept").await;
        let mut table = meet(&self.bot, &[ada.clone(), bo.clone()]).await;
        let first = table.next_turn().await;
        table.play_moves(first, 2).await;
        table.resign(bo).await;
        table.next_saying("Game over").await;
        let first = table.next_turn().await;
        table.play_moves(first, 5).await;
        self.keep("duel", &mut table, &[]).await;

        club.say(ada, "!tournament swiss 2").await;
        for person in [ada, cy, bo, dee] {
            club.say(person, "!enter").await;
        }
        club.say(ada, "!tournament start").await;
        let round = club.next_saying("Round 1 of 2").await;
        let named = |name| people.iter().find(|it| it.id.starts_with(&format!("@{name}:")));
        let pair = |(a, b)| [a, b].map(|name| named(name).unwrap().clone());
        let pairs: Vec<_> =
            round.body().lines().filter_map(|it| it.split_once(" – ")).map(pair).collect();
        let mut table = meet(&self.bot, &pairs[0]).await;
        let first = table.next_turn().await;
        table.play_moves(first, 3).await;
        self.keep("tournament game", &mut table, &[]).await;
        let id = take_invite(&pairs[1][0]).await;
        come(&pairs[1][0], &id).await;
        club.ask(ada, "!clock").await;
        let mut table = Room::gather(&self.bot, &pairs[1][..1], &id).await;
        table.people = pairs[1].to_vec();
        self.keep("tournament game awaited", &mut table, &[]).await;
        self.keep("competitions", &mut club, &["!ratings", "!games", "!standings"]).await;
    }

    /// A game in each phase.
    async fn games(&mut self) {
        let pair = self.people[..2].to_vec();
        let [ada, bo] = &pair[..] else { unreachable!() };
        let mut room = self.room(&pair).await;
        room.say(ada, "!language fr").await;
        let first = room.begin("!start river inns traders").await;
        let before = room.play_moves(first, 3).await;
        room.play(&before).await;
        room.ask(&room.on_turn(&before), "!undo").await;
        self.keep("proposal", &mut room, &[]).await;

        let mut room = self.room(&pair).await;
        let first = room.begin_with_clock("2h+5s", "!start").await;
        room.play_moves(first, 4).await;
        room.ask(ada, "!pause").await;
        room.say(bo, "!accept").await;
        room.next_saying("clocks are stopped").await;
        self.keep("paused", &mut room, &[]).await;

        let mut room = self.room(&pair).await;
        let mut turn = room.begin("!start dragon abbot king").await;
        while turn.record.pending.is_none() {
            room.type_move(&turn).await;
            turn = room.next_turn().await;
        }
        self.keep("dragon", &mut room, &[]).await;

        let mut room = self.room(&pair[..1]).await;
        let first = room.begin_with_clock("1d", "!start easy").await;
        room.play_moves(first, 3).await;
        room.ask(ada, "!hint").await;
        self.keep("computer", &mut room, &[]).await;

        let mut room = self.room(&pair[..1]).await;
        room.say(ada, "!learn").await;
        let step = room.next_saying("Step 1 of 8").await;
        room.next_turn().await;
        room.say(ada, step.body().split('`').nth(1).unwrap()).await;
        room.next_turn().await;
        self.keep("lesson", &mut room, &[]).await;

        let mut club = self.room(&pair).await;
        let mut table = open_table(&self.bot, &mut club, &pair[..1]).await;
        let guest = WebClient::new(&mut table).await;
        table.say(ada, &format!("!guest {}", guest.code(json!({"name": "Sam"})).await)).await;
        table.next_saying("At the table").await;
        let turn = table.begin("!start").await;
        if turn.player() == ada.id {
            table.play(&turn).await;
        }
        self.shown.browsers.insert("guest".into(), guest);
        self.keep("guest", &mut table, &[]).await;
        self.keep("guest's club", &mut club, &[]).await;

        let mut room = self.room(&pair).await;
        let first = room.begin("!start").await;
        let turn = room.play_moves(first, 2).await;
        room.play_until_turn_of(turn, ada).await;
        room.leave(bo).await;
        room.next_saying("The game waits").await;
        self.keep("deserted", &mut room, &[]).await;
    }
}

#[tokio::test]
#[ignore = "writes a fixture: BASTIDE_BINARY is the release, and BASTIDE_FIXTURE a new folder"]
async fn a_data_folder_with_everything() {
    let (server, mut people) = (Homeserver::shared(), Vec::new());
    let folder = PathBuf::from(std::env::var("BASTIDE_FIXTURE").unwrap());
    for name in ["alma", "bert", "cleo", "dirk", "elke"] {
        people.push(Account::named(server, name).await);
    }
    let mut bot = Bot::of(Account::named(server, "released").await);
    let proxy = bot.put_behind_proxy().await;
    bot.start_with_web().await;
    let (mut elke, shown) =
        (people.remove(4), Shown { bot: bot.account.id.clone(), ..Shown::default() });
    let mut writer = Writer { bot, people, shown };
    Box::pin(writer.history()).await;
    Box::pin(writer.competitions()).await;

    elke.set_up_keys(&server.url).await;
    let mut room = writer.room(&[elke]).await;
    let first = room.begin("!start normal").await;
    room.play_moves(first, 2).await;
    writer.keep("encrypted", &mut room, &[]).await;
    Box::pin(writer.games()).await;

    // A turn, an answer and a table's room are still owed when the bot is killed.
    let mut room = writer.room(&writer.people[..2]).await;
    let turn = room.begin_with_clock("1h", "!start").await;
    writer.keep("unsent", &mut room, &[]).await;
    let is_owed = |path: &str| path.contains("/send/") || path.ends_with("/createRoom");
    proxy.set_rule(move |path| is_owed(path).then(|| Fault::error(500, "M_UNKNOWN")));
    let made = proxy.count("/createRoom");
    room.type_move(&turn).await;
    room.say(&room.people[0], "!score").await;
    room.say(&room.people[0], "!table").await;
    proxy.await_count("/createRoom", made + 1).await;
    writer.bot.kill().await;

    let copy = writer.bot.path("copy");
    let output = writer.bot.command(&["backup", copy.to_str().unwrap()]).await;
    assert!(output.status.success(), "{output:?}");
    copy_folder(&copy, &folder.join("data"));
    std::fs::write(folder.join("shown.json"), json!(writer.shown).to_string()).unwrap();
}

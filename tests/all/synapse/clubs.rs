//! More tables in one club, and the history that they share.

use std::cell::Cell;
use std::time::Duration;

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

use crate::support::{
    Account, Bot, Fault, Federation, Proxy, Room, Turn, enter, eventually, linked, open_table,
    setting, take_invite,
};

async fn state(reader: &Account, room: &str, kind: &str) -> Value {
    reader.get(&format!("rooms/{room}/state/{kind}")).await
}

/// Whoever is not the first resigns.
async fn short_game(room: &mut Room) -> Turn {
    let first = room.begin("!start").await;
    room.play_moves(first, 2).await;
    for _ in 0..2 {
        room.say(&room.people[1], "!resign").await;
    }
    room.next_turn().await
}

/// The answer to a command, whatever else the bot has said.
async fn answer(room: &mut Room, person: &Account, command: &str, words: &str) -> String {
    let asked = room.say(person, command).await;
    room.read_to(&asked).await;
    room.next_saying(words).await.body().to_owned()
}

async fn rooms_of(bot: &Bot) -> usize {
    bot.account.get("joined_rooms").await["joined_rooms"].as_array().unwrap().len()
}

#[tokio::test]
async fn a_further_table_belongs_to_its_club_and_to_no_other() {
    let mut bot = Bot::running().await;
    let (mut club, [ada, bo, cy]) = Room::plain(&bot).await;
    bo.rename("Mary Ann").await;
    ada.put(&format!("rooms/{}/state/m.room.name", club.id), json!({"name": "Red Meeples"})).await;
    club.say(&cy, "!start river easy").await;
    club.next_turn().await;
    assert!(club.ask(&ada, "!join").await.body().contains("`!table`"));
    assert!(club.ask(&ada, "!table Nobody").await.body().contains("nobody in this club"));
    let id = linked(&club.ask(&ada, "!table Mary Ann").await);
    let mut table = enter(&bot, &[ada.clone(), bo.clone()], &id).await;
    let name = state(&ada, &id, "m.room.name").await["name"].take();
    assert!(
        name.as_str().unwrap().starts_with("ada") && name.to_string().contains("Mary Ann"),
        "{name}"
    );
    let topic = state(&ada, &id, "m.room.topic").await["topic"].to_string();
    assert!(topic.contains("table of Red Meeples.") && !topic.contains("https:"), "{topic}");
    cy.post(&format!("join/{id}"), json!({})).await;
    let stranger = Account::new("eve").await;
    assert_eq!(stranger.status_of_post(&format!("join/{id}"), json!({})).await, 403);
    let invite = json!({"user_id": stranger.id});
    assert_eq!(bo.status_of_post(&format!("rooms/{id}/invite"), invite).await, 403);

    let last = short_game(&mut table).await;
    assert_eq!((last.finished, &last.record.expansions), (true, &vec!["river".to_owned()]));
    for words in ["began a game", "Game 1:"] {
        let line = club.next_message().await;
        assert!(line.body().contains(words) && line.body().lines().count() == 1, "{line:?}");
        assert_eq!((&line.content["msgtype"], line.mentions()), (&json!("m.notice"), vec![]));
    }
    bot.restart().await;
    for command in ["!games", "!games Mary Ann", "!ratings", "!stats", "!tables"] {
        let here = club.ask(&ada, command).await;
        assert_eq!(table.ask(&ada, command).await.body(), here.body());
        assert!(here.body().contains("Mary Ann") || here.body().contains("1 win"), "{here:?}");
    }
    let file = club.ask(&bo, "!record 1").await;
    let record = bastide::game::Record::from_bytes(&club.download(&file).await).unwrap();
    assert_eq!(
        (record.moves, record.deck.len()),
        (last.record.moves.clone(), last.record.deck.len())
    );
    assert!(club.ask(&bo, "!review 1").await.is_picture());
    club.next_saying("Luck and skill").await;
    assert!(club.ask(&bo, "!record 2").await.body().contains("from 1 to 1"));
    assert_eq!(linked(&club.ask(&bo, &format!("!table {}", ada.id)).await), id, "it is used again");

    let mut alone = Room::without(&bot, std::slice::from_ref(&cy), json!({})).await;
    alone.welcome_bot().await;
    assert!(alone.ask(&cy, "games").await.body().contains("No game"));
    let tables = alone.ask(&cy, "tables").await;
    assert!(tables.body().contains(&club.id) && !tables.body().contains(&id), "{tables:?}");

    bot.restart_after(Duration::from_hours(7 * 24)).await;
    table.next_saying("I am leaving").await;
    table.next_membership("leave").await;
    assert!(!answer(&mut club, &ada, "!tables", "Tables of").await.contains(&id));
    assert!(answer(&mut club, &ada, "!games", "latest games").await.contains("Mary Ann"));
}

#[tokio::test]
async fn the_table_of_an_encrypted_club_is_encrypted() {
    let bot = Bot::running().await;
    let (mut club, people) = Room::encrypted::<2>(&bot).await;
    let mut table = open_table(&bot, &mut club, &people).await;
    let turn = table.begin("!start").await;
    assert!(turn.event.content["file"].is_object());
    table.play(&turn).await;
}

#[tokio::test]
async fn a_room_or_an_invite_that_is_refused_or_throttled_is_told_and_nothing_is_lost() {
    let (bot, proxy) = Bot::behind_proxy().await;
    let (mut club, people) = Room::plain::<2>(&bot).await;
    let command = format!("!table {}", people[1].id);
    proxy.fail_once([("/createRoom", Fault::error(403, "M_FORBIDDEN"))]);
    assert!(club.ask(&people[0], &command).await.body().contains("refuses to make a room"));

    let slow = || {
        Fault::Answer(
            429,
            json!({"errcode": "M_LIMIT_EXCEEDED", "error": "wait", "retry_after_ms": 6000}),
        )
    };
    proxy.fail_once([
        ("/createRoom", slow()),
        ("/invite", Fault::error(403, "M_FORBIDDEN")),
        ("/invite", slow()),
    ]);
    assert!(club.ask(&people[0], &command).await.body().contains("makes me wait"));
    let mut told = String::new();
    while !["is ready", "refuses my invite", "is held up"].iter().all(|it| told.contains(it)) {
        told += club.next_message().await.body();
    }
    proxy.await_count("/invite", 3).await;
    let id = linked(club.sent_by_bot().last().unwrap());
    enter(&bot, &people, &id).await.begin("!start").await;
    assert_eq!(rooms_of(&bot).await, 2);
}

#[tokio::test]
async fn a_room_whose_making_seems_to_fail_is_made_once() {
    let (mut bot, proxy) = Bot::behind_proxy().await;
    let (mut club, people) = Room::plain::<3>(&bot).await;
    proxy.fail_once([("/createRoom", Fault::FailAnswer)]);
    open_table(&bot, &mut club, &people[..1]).await;

    proxy.fail_once([("/createRoom", Fault::Drop)]);
    club.say(&people[1], "!table").await;
    proxy.await_count("/createRoom", 2).await;
    bot.restart_after(Duration::from_mins(1)).await;
    club.next_saying("is ready").await;
    assert_eq!((rooms_of(&bot).await, proxy.count("/createRoom")), (3, 3));
}

/// A bot whose homeserver makes rooms of this version by default.
async fn on_a_server_of_version(version: &'static str) -> (Bot, Proxy) {
    let (bot, proxy) = Bot::behind_proxy().await;
    let set =
        move |it: &mut Value| it["capabilities"]["m.room_versions"]["default"] = json!(version);
    proxy.set_rule(move |path| path.ends_with("/capabilities").then(|| Fault::rewrite(set)));
    (bot, proxy)
}

#[tokio::test]
async fn a_table_of_version_12_cannot_be_upgraded_since_the_bot_would_lose_its_power() {
    let (bot, _proxy) = on_a_server_of_version("12").await;
    let (mut club, people) = Room::plain::<2>(&bot).await;
    let table = open_table(&bot, &mut club, &people).await;
    let upgrade = format!("rooms/{}/upgrade", table.id);
    assert_eq!(people[0].status_of_post(&upgrade, json!({"new_version": "12"})).await, 403);
}

#[tokio::test]
async fn an_upgrade_of_the_club_or_of_a_table_keeps_them_tied() {
    let (bot, _proxy) = on_a_server_of_version("11").await;
    // The maker of a room of version 12 would have no power after this upgrade.
    let people = Account::several::<2>().await;
    let mut club = Room::without(&bot, &people, json!({"room_version": "11"})).await;
    club.welcome_bot().await;
    let table = open_table(&bot, &mut club, &people).await;
    let upgrade = async |room: &str| {
        let answer =
            people[0].post(&format!("rooms/{room}/upgrade"), json!({"new_version": "11"})).await;
        answer["replacement_room"].as_str().unwrap().to_owned()
    };
    let mut club = Room::gather(&bot, &people, &upgrade(&club.id).await).await;
    club.welcome_bot().await;
    eventually("the table to admit the new club", async || {
        state(&people[0], &table.id, "m.room.join_rules").await["allow"][0]["room_id"] == club.id
    })
    .await;

    let mut table = enter(&bot, &people, &upgrade(&table.id).await).await;
    bot.await_log("moved a table").await;
    eventually("both moves", async || bot.log().matches("moved a table").count() == 2).await;
    short_game(&mut table).await;
    assert_eq!(linked(&club.next_saying("began a game").await), table.id);
    club.next_saying("Game 1:").await;
}

#[tokio::test]
async fn a_user_who_is_forgotten_leaves_an_anonymous_seat_and_the_others_ratings() {
    let mut bot = Bot::running().await;
    let (mut club, [ada, bo]) = Room::plain(&bot).await;
    bo.rename("Bonifacia").await;
    short_game(&mut club).await;
    club.begin("!start").await;
    club.say(&bo, "!table").await;
    club.next_saying("is ready").await;
    super::assert_fails(&bot.command(&["forget", &bo.id]).await, "in use");
    let before = club.ask(&ada, "!stats").await.body().to_owned();
    assert!(before.contains("rating 1658"), "{before}");

    bot.stop().await;
    assert!(bot.command(&["forget", &bo.id]).await.status.success());
    for file in std::fs::read_dir(bot.path("data")).unwrap().map(|it| it.unwrap().path()) {
        let text = String::from_utf8_lossy(&std::fs::read(&file).unwrap_or_default()).into_owned();
        assert!(!text.contains(&bo.id) && !text.contains("Bonifacia"), "{file:?}");
    }
    bot.start();
    assert!(club.next_turn().await.finished, "they have resigned from the game under way");
    let games = answer(&mut club, &ada, "!games", "latest games").await;
    assert_eq!(games.matches("Anonymous").count(), 2, "{games}");
    assert!(club.ask(&ada, "!stats").await.body().contains("2 games, 2 wins"));
    assert!(!club.ask(&ada, "!ratings").await.body().contains("Anonymous"));
}

/// `BASTIDE_CLUB_MOVES=71` plays the games to their ends.
#[tokio::test]
async fn six_people_of_two_servers_play_three_games_at_once_while_the_bot_is_killed() {
    let servers = Federation::take().await;
    let mut bot = servers.bot().await;
    let proxy = bot.put_behind_proxy().await;
    bot.start();
    let mut people = Vec::new();
    for (name, server) in ["ada", "bo", "cy", "dee", "eve", "finn"]
        .into_iter()
        .zip([servers.near, servers.far].iter().cycle())
    {
        people.push(Account::on(server, name).await);
    }
    let mut club = Room::without(&bot, &people, json!({})).await;
    club.welcome_bot().await;
    for (made, pair) in (1..).zip(people.chunks(2)) {
        club.say(&pair[0], &format!("!table {}", pair[1].id)).await;
        proxy.await_count("/createRoom", made).await;
        tokio::time::sleep(Duration::from_millis(100 * (made as u64 - 1))).await;
        bot.restart().await;
    }
    let mut tables = Vec::new();
    for pair in people.chunks(2) {
        let name = pair[0].id[1..].split(':').next().unwrap();
        let is_theirs = |line: &&str| line.contains(name) && line.contains("matrix.to");
        let mut link = None;
        while link.is_none() {
            tokio::time::sleep(Duration::from_secs(3)).await;
            let listed = answer(&mut club, &pair[0], "!tables", "Tables of").await;
            link = listed
                .lines()
                .find(is_theirs)
                .map(|it| it.rsplit("#/").next().unwrap().split('?').next().unwrap().to_owned());
        }
        tables.push(enter(&bot, pair, &link.unwrap()).await);
    }

    let (playing, moves) = (Cell::new(3), setting("BASTIDE_CLUB_MOVES").unwrap_or(8));
    let play = async |table: &mut Room| {
        let mut turn = table.begin("!start").await;
        while !turn.finished && (turn.moves() as u64) < moves {
            turn = table.play(&turn).await;
        }
        if !turn.finished {
            for _ in 0..2 {
                table.say(&table.people[0], "!resign").await;
            }
            assert!(table.next_turn().await.finished);
        }
        playing.set(playing.get() - 1);
    };
    let kill = async {
        let mut rng = StdRng::seed_from_u64(setting("BASTIDE_SEED").unwrap_or(1));
        while playing.get() > 0 {
            let later = proxy.await_count("/", proxy.count("/") + rng.random_range(15..60));
            let _ = tokio::time::timeout(Duration::from_secs(20), later).await;
            bot.restart().await;
        }
    };
    tokio::join!(kill, join_all(tables.iter_mut().map(play)));

    let games = answer(&mut club, &people[0], "!games", "latest games").await;
    assert_eq!(
        games.lines().filter(|line| line.starts_with(char::is_numeric)).count(),
        3,
        "{games}"
    );
    for person in &people {
        assert_eq!(games.matches(person.id[1..].split(':').next().unwrap()).count(), 1, "{games}");
    }
    eventually("one room a table", async || rooms_of(&bot).await == 4).await;
}

#[tokio::test]
async fn an_invite_that_is_throttled_with_no_time_to_wait_holds_up_nothing_else() {
    let (bot, proxy) = Bot::behind_proxy().await;
    let ((mut club, [ada, bo]), (mut other, _)) =
        tokio::join!(Room::plain(&bot), Room::plain::<2>(&bot));
    let throttled = || Fault::Answer(429, json!({"errcode": "M_LIMIT_EXCEEDED", "error": "no"}));
    proxy.set_rule(move |path| path.ends_with("/invite").then(throttled));
    club.say(&ada, &format!("!table {}", bo.id)).await;
    proxy.await_count("/invite", 2).await;
    let first = other.begin("!start").await;
    other.play_moves(first, 3).await;
    answer(&mut club, &ada, "!help", "!join").await;
    proxy.heal();
    take_invite(&bo).await;
}

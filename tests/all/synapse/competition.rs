//! Duels and tournaments, from the club's room to the last game.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::time::Duration;

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

use crate::support::{Account, Bot, Room, come, meet, setting, take_invite};

/// Two moves, and the second of the room's people resigns. Gives who started, and the last caption.
async fn short_game(room: &mut Room) -> (String, String) {
    let first = room.next_turn().await;
    assert_eq!(first.moves(), 0);
    room.play_moves(first.clone(), 2).await;
    for _ in 0..2 {
        room.say(&room.people[1], "!resign").await;
    }
    (first.player().to_owned(), room.next_turn().await.event.body().to_owned())
}

async fn standings(club: &mut Room, asker: &Account) -> Value {
    let asked = club.say(asker, "!standings").await;
    club.read_to(&asked).await;
    let answer =
        club.next_from_bot("standings", |it| it.content.get("bastide.standings").is_some()).await;
    answer.content["bastide.standings"].clone()
}

#[tokio::test]
async fn a_duel_is_the_best_of_three_with_the_start_taken_in_turn() {
    let mut bot = Bot::running().await;
    let (mut club, pair) = Room::plain::<2>(&bot).await;
    club.say(&pair[0], "!join").await;
    club.say(&pair[0], "!clock 15m+10s").await;
    club.say(&pair[0], &format!("!duel {}", pair[1].id)).await;
    assert_eq!(club.next_saying("challenges").await.mentions(), [&pair[1].id]);
    bot.restart().await;
    club.say(&pair[1], "!accept").await;

    let mut table = meet(&bot, &pair).await;
    let first = short_game(&mut table).await;
    let call = table.next_saying("Duel, game 2 of 3").await;
    assert_eq!(call.content["bastide.call"], json!({"players": [pair[1].id, pair[0].id]}));
    let ready = table.ask(&pair[0], "!ready").await;
    assert!(ready.body().contains("The game waits for"), "being in the room is not being ready");
    table.react(&pair[1], &call.id, "✅").await;
    let second = short_game(&mut table).await;
    assert_eq!([&first.0, &second.0], [&pair[0].id, &pair[1].id]);
    let [ada, bo] = pair.each_ref().map(|it| it.id[1..].split(':').next().unwrap());
    for (wins, (_, caption)) in [(1, &first), (2, &second)] {
        assert!(caption.ends_with(&format!("Duel: {ada} {wins} – {bo} 0")), "{caption}");
        assert!(caption.contains(&format!("🔴 {ada}")), "{caption}");
    }
    let turn = table.sent_by_bot().find(|it| it.is_turn()).unwrap();
    assert_eq!(turn.content["bastide.turn"]["clocks"], json!([900_000, 900_000]));
    assert!(club.next_saying("wins the duel").await.body().contains("2–0"));
    let versus = club.ask(&pair[0], &format!("!stats {} {}", pair[0].id, pair[1].id)).await;
    assert!(versus.body().contains("2 – 0"), "{versus:?}");
    let chart = club.ask(&pair[0], "!stats").await;
    assert!(chart.is_picture());
    super::keep_picture(&club, &chart, "chart").await;
    super::keep_picture(&table, turn, "clocks").await;
}

#[tokio::test]
async fn five_people_play_three_swiss_rounds_with_an_absence_while_the_bot_is_killed() {
    let (mut bot, proxy) = Bot::behind_proxy().await;
    let (mut club, people) = Room::plain::<5>(&bot).await;
    club.ask(&people[0], "!tournament swiss 3").await;
    for person in &people {
        club.say(person, "!enter").await;
    }
    club.say(&people[0], "!tournament start").await;
    let named = |name: &str| {
        people.iter().find(|it| it.id[1..].split(':').next() == Some(name)).unwrap().clone()
    };
    let (mut rng, mut met) =
        (StdRng::seed_from_u64(setting("BASTIDE_SEED").unwrap_or(1)), BTreeSet::new());
    for round in 1..=3 {
        let pairings = club.next_saying(&format!("Round {round} of 3")).await;
        let pair = |line: &str| line.split_once(" – ").map(|(a, b)| [named(a), named(b)]);
        let mut pairs: Vec<[Account; 2]> = pairings.body().lines().filter_map(pair).collect();
        assert_eq!(pairs.len(), 2);
        assert!(
            pairs.iter().all(|[a, b]| met.insert(BTreeSet::from([a.id.clone(), b.id.clone()])))
        );
        bot.restart().await;
        let missed = (round == 3).then(|| pairs.remove(1));
        let mut tables = Vec::new();
        for pair in &pairs {
            tables.push(meet(&bot, pair).await);
        }
        let is_over = Cell::new(false);
        let play = async {
            join_all(tables.iter_mut().map(short_game)).await;
            is_over.set(true);
        };
        let kill = async {
            while !is_over.get() {
                let later = proxy.await_count("/", proxy.count("/") + rng.random_range(15..40));
                let _ = tokio::time::timeout(Duration::from_secs(12), later).await;
                bot.restart().await;
            }
        };
        tokio::join!(play, kill);
        if let Some([present, absent]) = missed {
            come(&present, &take_invite(&present).await).await;
            assert_eq!(standings(&mut club, &present).await["finished"], false);
            bot.restart_after(Duration::from_hours(12)).await;
            assert_eq!(club.next_saying("waits for you").await.mentions(), [&absent.id]);
            bot.restart_after(Duration::from_hours(12)).await;
            club.next_saying("without a game").await;
        }
    }
    let last = club
        .next_from_bot("the last standings", |it| {
            it.content["bastide.standings"]["finished"] == true
        })
        .await;
    super::keep_picture(&club, &last, "standings").await;
    let rows = last.content["bastide.standings"]["rows"].as_array().unwrap().clone();
    assert!(rows.len() == 5 && rows.iter().all(|row| row["games"] == 3));
    assert_eq!(rows.iter().map(|row| row["wins"].as_u64().unwrap()).sum::<u64>(), 9);
    let games = club.ask(&people[0], "!games").await;
    assert_eq!(games.body().lines().filter(|line| line.starts_with(char::is_numeric)).count(), 5);
    let champion = rows[0]["player"].as_str().unwrap();
    assert!(
        club.ask(&people[0], &format!("!stats {champion}"))
            .await
            .body()
            .contains("Tournaments won: 1")
    );
}

#[tokio::test]
async fn a_withdrawal_a_kick_and_a_decision_each_move_a_knockout_on() {
    let bot = Bot::running().await;
    let (mut club, people) = Room::plain::<4>(&bot).await;
    let [ada, bo, cy, dee] = &people;
    club.ask(bo, "!tournament knockout").await;
    for person in &people {
        club.say(person, "!enter").await;
    }
    club.say(cy, "!tournament start").await;
    club.next_saying("only whoever opened").await;
    club.say(bo, "!tournament start").await;
    club.next_saying("Round 1 of 2").await;

    let mut table = meet(&bot, &[ada.clone(), dee.clone()]).await;
    table.next_turn().await;
    table.say(dee, "!withdraw").await;
    assert!(table.next_turn().await.finished);
    club.act("kick", &cy.id).await;
    club.next_saying("Round 2 of 2").await;
    club.say(bo, &format!("!tournament decide {}", ada.id)).await;
    club.next_saying("has decided").await;
    let last = club.next_saying("wins the tournament").await;
    assert_eq!(last.content["bastide.standings"]["rows"][0]["player"], ada.id);
    super::keep_picture(&club, &last, "bracket").await;
}

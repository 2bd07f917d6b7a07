//! Challenges, and calling their players to a game.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use super::assert_says;
use crate::support::{
    Account, Bot, Fault, Homeserver, Room, WebClient, come, eventually, meet, pairs_in, take_invite,
};

#[tokio::test]
async fn an_answer_means_the_challenge_that_it_points_to_and_none_ends_in_silence() {
    let mut bot = Bot::running().await;
    let (mut club, [ada, bo, cy, dee]) = Room::plain(&bot).await;
    let from_ada = club.ask(&ada, &format!("!duel {}", cy.id)).await;
    let from_bo = club.ask(&bo, &format!("!duel {}", cy.id)).await;
    club.ask(&bo, &format!("!duel {}", dee.id)).await;
    let open = club.ask(&dee, "!duel 5").await;
    assert_says(&club.ask(&cy, "!accept").await, "several challenges");
    bot.restart().await;

    club.reply(&cy, &from_ada.id, "!accept").await;
    let table = club.next_saying("is ready").await;
    assert!(table.body().contains("ada") && table.body().contains("cy"), "{table:?}");
    club.react(&cy, &from_bo.id, "👎").await;
    club.next_saying("is refused").await;
    club.react(&ada, &open.id, "👍").await;
    assert_says(&club.next_saying("is ready").await, "dee");
    bot.restart_after(Duration::from_hours(24)).await;
    assert_says(&club.next_saying("has lapsed").await, "challenge to dee");
}

#[tokio::test]
async fn a_declined_invite_is_told_and_the_duel_can_be_called_off() {
    let bot = Bot::running().await;
    let (mut club, [ada, bo]) = Room::plain(&bot).await;
    club.ask(&ada, &format!("!duel {}", bo.id)).await;
    club.say(&bo, &format!("!accept {}", ada.id)).await;
    let table = take_invite(&bo).await;
    let name = bot.account.get(&format!("rooms/{table}/state/m.room.name")).await.to_string();
    assert!(name.contains(r#""ada"#) && name.contains("Duel, game 1 of 3"), "{name}");
    bo.post(&format!("rooms/{table}/leave"), json!({})).await;
    assert_says(&club.next_saying("has declined").await, "`!withdraw`");
    assert_says(&club.ask(&ada, "!withdraw").await, "called off");
    assert_says(&club.ask(&ada, "!ready").await, "no game is waiting");
}

#[tokio::test]
async fn nobody_is_absent_before_their_invite_and_two_on_the_page_need_no_room() {
    let mut bot = Bot::new().await;
    let proxy = bot.put_behind_proxy().await;
    bot.start_with_web().await;
    let (mut club, [ada, bo]) = Room::plain(&bot).await;
    let pages = [WebClient::linked(&mut club, &ada).await, WebClient::linked(&mut club, &bo).await];
    proxy.set_rule(|path| path.ends_with("/createRoom").then(|| Fault::error(403, "M_FORBIDDEN")));
    club.say(&ada, "!join").await;
    club.say(&ada, "!clock 15m+0").await;
    club.say(&ada, "!tournament knockout").await;
    let opening = club.next_saying("Knockout").await;
    for person in [&ada, &bo] {
        club.react(person, &opening.id, "✋").await;
    }
    club.say(&ada, "!tournament start").await;
    club.next_saying("refuses to make a room").await;
    bot.restart_after(Duration::from_hours(2)).await;
    club.say(&ada, "!tables").await;
    assert_says(&club.next_saying("Tables of").await, "Knockout, final");

    for page in &pages {
        let mut page = page.clone();
        page.address = page.get("tables/1").await.url().to_string();
        let call = page.open().await.view_where(|view| view["you"]["call"].is_object()).await;
        assert_eq!(call["you"]["call"]["occasion"], "Knockout, final");
        assert_eq!(page.post("command", json!({"say": "ready"})).await, 204);
    }
    club.say(&ada, "!tables").await;
    assert_says(&club.next_saying("Tables of").await, "to play");
}

/// Comes when invited. Whoever starts makes a move, and then resigns.
async fn come_when_called(bot: &Bot, pair: [Account; 2]) {
    let mut table = meet(bot, &pair).await;
    let first = table.next_turn().await;
    table.play(&first).await;
    table.resign(&table.on_turn(&first)).await;
}

#[tokio::test]
#[ignore = "waits half an hour for Synapse's limits, and needs BASTIDE_PATIENCE=3000"]
async fn nobody_forfeits_in_a_first_round_of_64_under_the_default_limits() {
    let (server, mut people) = (Homeserver::with_default_limits(), Vec::new());
    let mut bot = Bot::on(server).await;
    bot.start();
    for _ in 0..64 {
        people.push(Account::on(server, "player").await);
    }
    let mut club = Room::without(&bot, &people[..1], json!({})).await;
    club.welcome_bot().await;
    for person in &people[1..] {
        club.act("invite", &person.id).await;
        come(person, &club.id).await;
    }
    for command in ["!join", "!clock 15m+0", "!tournament swiss 1"] {
        club.say(&people[0], command).await;
    }
    for person in &people {
        club.say(person, "!enter").await;
    }
    club.next_saying("64 so far").await;
    bot.account.throttle().await;
    club.say(&people[0], "!tournament start").await;

    let pairings = club.next_saying("Round 1 of 1").await;
    let pairs = pairs_in(&pairings, &people);
    assert_eq!(pairs.len(), 32);
    join_all(pairs.into_iter().map(|pair| come_when_called(&bot, pair))).await;
    let resigned = "SELECT count(*) FROM results JOIN games ON games.id = game
                    WHERE record ->> '$.forfeits[0].cause' = 'resigned'";
    let count = || bot.database().query_one(resigned, [], |row| row.get(0));
    eventually("every game to end as its players chose", async || count() == Ok(32)).await;
}

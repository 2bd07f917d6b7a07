//! A data folder that the last release has written.

use std::time::Duration;

use serde_json::json;

use crate::support::{Bot, Fault, Room, http};

/// Each rating with its name and its games, without the mark of a provisional one.
async fn ratings(room: &mut Room) -> Vec<String> {
    let asker = room.people[0].clone();
    let answer = room.ask(&asker, "!ratings").await;
    let rows = answer.body().lines().filter(|line| line.starts_with(char::is_numeric));
    rows.map(|row| row.replace('?', "")).collect()
}

async fn resign(room: &mut Room, who: usize) {
    for _ in 0..2 {
        room.say(&room.people[who], "!resign").await;
    }
    assert!(room.next_turn().await.finished);
}

/// Links a new browser, and gives its cookie.
async fn link_browser(room: &mut Room, board: &str) -> String {
    let mut events = http().get(format!("{board}/events")).send().await.unwrap();
    let cookie =
        events.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap().to_owned();
    assert_eq!(press(&cookie, &format!("{board}/code"), json!({})).await, 204);
    let mut heard = String::new();
    while !heard.contains(r#""text":""#) {
        heard.push_str(&String::from_utf8_lossy(&events.chunk().await.unwrap().unwrap()));
    }
    let (code, person) = (&heard.split(r#""text":""#).nth(1).unwrap()[..6], room.people[0].clone());
    assert!(room.ask(&person, &format!("!link {code}")).await.body().contains("now moves"));
    cookie
}

async fn press(cookie: &str, address: &str, body: serde_json::Value) -> u16 {
    let request =
        http().post(address).header("cookie", cookie).header("content-type", "application/json");
    request.body(body.to_string()).send().await.unwrap().status().as_u16()
}

#[tokio::test]
#[ignore = "needs BASTIDE_RELEASED, the path of the last release's binary"]
async fn it_opens_and_plays_on_although_the_bot_is_killed_while_it_migrates() {
    let mut bot = Bot::new().await;
    let proxy = bot.put_behind_proxy().await;
    let released = format!(r#"exec {} "$@""#, std::env::var("BASTIDE_RELEASED").unwrap());
    bot.launcher = vec!["/bin/sh", "-c", released.leak()];
    bot.start_with_web().await;

    let (mut ended, [ada, _]) = Room::plain(&bot).await;
    for loser in [0, 1, 1] {
        let first = ended.begin("!start").await;
        ended.play_moves(first, 3).await;
        resign(&mut ended, loser).await;
    }
    let address = ended.ask(&ada, "!web").await;
    let board = address.body().split_whitespace().find(|it| it.starts_with("http")).unwrap();
    let cookie = link_browser(&mut ended, board).await;
    let (mut lobby, [waiting]) = Room::plain(&bot).await;
    lobby.ask(&waiting, "!join").await;
    let (mut encrypted, _) = Room::encrypted::<2>(&bot).await;
    encrypted.begin("!start").await;
    resign(&mut encrypted, 0).await;
    let first = encrypted.begin("!start").await;
    let before_undo = encrypted.play(&first).await;
    encrypted.play(&before_undo).await;
    encrypted.ask(&encrypted.on_turn(&before_undo), "!undo").await;
    let (mut owed, _) = Room::plain::<2>(&bot).await;
    let unsent = owed.begin_with_clock("1h", "!start river").await;
    let known = [ratings(&mut ended).await, ratings(&mut encrypted).await];
    assert!(known.iter().all(|ratings| ratings.len() == 2));
    proxy.set_rule(|path| path.contains("/send/").then(|| Fault::error(500, "M_UNKNOWN")));
    let sends = proxy.count("/send/");
    owed.type_move(&unsent).await;
    proxy.await_count("/send/", sends + 2).await;
    bot.kill().await;
    assert_eq!(bot.database().pragma_query_value(None, "user_version", |row| row.get(0)), Ok(1));

    bot.launcher.clear();
    for millis in 0..60 {
        bot.start();
        tokio::time::sleep(Duration::from_millis(millis)).await;
        bot.kill().await;
    }
    proxy.heal();
    bot.start();
    let turn = owed.turn_after(&unsent).await;
    owed.play_to_end(turn).await;
    assert_eq!([ratings(&mut ended).await, ratings(&mut encrypted).await], known);
    let games = ended.ask(&ada, "!games").await;
    assert_eq!(games.body().lines().filter(|line| line.starts_with("1. ")).count(), 1);
    assert!(ended.ask(&ada, "!stats").await.body().contains("3 games, 2 wins"));
    assert!(ended.ask(&ada, "!record 1").await.content["msgtype"] == "m.file");
    assert_eq!(press(&cookie, &format!("{board}/command"), json!({"say": "rematch"})).await, 204);
    lobby.say(&waiting, "!start easy").await;
    lobby.next_turn().await;
    encrypted.say(&encrypted.waiting(&before_undo), "!accept").await;
    assert_eq!(encrypted.next_turn().await, before_undo);
    encrypted.play_moves(before_undo, 3).await;
}

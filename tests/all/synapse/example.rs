//! The program that `docs/records.md` offers as an example.

use std::process::Stdio;

use tokio::process::Command;

use crate::support::{Bot, Room, patiently};

#[tokio::test]
async fn the_example_player_takes_a_seat_and_plays_until_the_game_ends() {
    let bot = Bot::running().await;
    let (mut room, [ada, bo]) = Room::plain(&bot).await;
    let player = Command::new("python3")
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/example_player.py"))
        .args([Bot::homeserver(), &bo.id, &room.id, &bot.account.id])
        .env("MATRIX_PASSWORD", &bo.password)
        .env("no_proxy", "127.0.0.1")
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    room.next("its !board", |event| event.sender == bo.id && event.body() == "!board").await;
    room.say(&ada, "!join").await;
    room.say(&ada, "!start").await;

    let mut turn = room.next_turn().await;
    while turn.moves() < 8 {
        if turn.player() == ada.id {
            room.type_move(&turn).await;
        }
        turn = room.next_turn().await;
    }
    room.say(&ada, "!resign").await;
    room.say(&ada, "!resign").await;
    while !turn.finished {
        turn = room.next_turn().await;
    }
    let output = patiently("the example to exit", player.wait_with_output()).await.unwrap();
    let scores = turn.record.players.iter().zip(&turn.scores);
    let scores: String = scores.map(|(player, score)| format!("{player} {score}\n")).collect();
    assert_eq!(
        (output.status.code(), String::from_utf8(output.stdout).unwrap()),
        (Some(0), scores)
    );
}

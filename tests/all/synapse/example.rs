//! The program that `docs/records.md` offers as an example.

use std::process::Stdio;

use bastide::game::{Action, RecordedMove, RecordedSite};
use rand::seq::IteratorRandom;
use rand::{SeedableRng, rngs::StdRng};
use tokio::process::{Child, Command};

use crate::rules::flood_fill;
use crate::support::{Account, Bot, Room, Turn, patiently};

async fn seat_example(bot: &Bot, room: &mut Room, account: &Account) -> Child {
    let player = Command::new("python3")
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/example_player.py"))
        .args([Bot::homeserver(), &account.id, &room.id, &bot.account.id])
        .env("MATRIX_PASSWORD", &account.password)
        .env("no_proxy", "127.0.0.1")
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    room.next("its !board", |event| event.sender == account.id && event.body() == "!board").await;
    player
}

#[tokio::test]
async fn the_example_player_takes_a_seat_and_plays_until_the_game_ends() {
    let bot = Bot::running().await;
    let (mut room, [ada, bo]) = Room::plain(&bot).await;
    let player = seat_example(&bot, &mut room, &bo).await;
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

/// A legal action at random, typed as a record writes it.
fn any_action(turn: &Turn, rng: &mut StdRng) -> String {
    let game = turn.record.replay().unwrap();
    let Action::Tile(play) = game.actions().choose(rng).unwrap() else {
        let steps = turn.event.content[Turn::FIELD]["decision"]["steps"].as_array().unwrap();
        return steps.iter().choose(rng).unwrap().as_str().unwrap().to_owned();
    };
    let written = RecordedMove::of_play(game.state(), game.hand().unwrap(), play);
    let spot = turn.spots.iter().find(|it| (it.x, it.y) == (written.x, written.y)).unwrap();
    let site = |name, it: RecordedSite| format!("{name} {},{} {}", it.x, it.y, it.follower);
    let words = [
        written.recall.then(|| "recall".to_owned()),
        written.fairy.map(|it| site("fairy", it)),
        written.princess.map(|it| site("princess", it)),
        written.portal.map(|it| format!("portal {},{}", it.x, it.y)),
        written.follower,
        written.piece,
        play.tile_action.is_none().then(|| "none".to_owned()),
    ];
    let words: Vec<String> = words.into_iter().flatten().collect();
    format!("{}{} {}", spot.spot, play.placement.rotation.letter(), words.join(" "))
}

#[tokio::test]
async fn three_finish_a_game_with_everything_on_though_the_bot_is_killed_during_a_walk() {
    let mut bot = Bot::running().await;
    let (mut room, [ada, bo, cy]) = Room::plain(&bot).await;
    let player = seat_example(&bot, &mut room, &cy).await;
    room.say(&ada, "!join").await;
    room.say(&bo, "!join").await;
    room.say(&ada, "!start modern river inns traders abbot dragon king").await;

    let (rng, mut is_killed, mut example_steps) = (&mut StdRng::seed_from_u64(1), false, 0);
    let mut turn = room.next_turn().await;
    while !turn.finished {
        let steps_taken = turn.record.pending.as_ref().map(|it| it.dragon.len());
        if turn.player() == cy.id {
            example_steps += usize::from(steps_taken.is_some());
        } else {
            let kills = !is_killed && steps_taken > Some(0);
            if kills {
                bot.kill().await;
            }
            room.say(&room.on_turn(&turn), &any_action(&turn, rng)).await;
            if kills {
                bot.start();
                is_killed = true;
            }
        }
        let before = std::mem::replace(&mut turn, room.next_turn().await);
        assert!(turn != before && turn.record.moves.starts_with(&before.record.moves));
    }
    assert!(is_killed && example_steps > 0);
    assert!(turn.record.replay().unwrap().is_finished());
    assert_eq!(turn.scores, flood_fill::final_scores(&turn.record));
    assert!(
        patiently("the example to exit", player.wait_with_output()).await.unwrap().status.success()
    );
}

//! Take-backs, stand-ins and clocks, each across a restart.

use std::time::{Duration, Instant};

use crate::support::{Bot, Room, Turn};

#[tokio::test]
async fn an_undo_proposed_before_a_restart_is_accepted_after_it() {
    let mut bot = Bot::running().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let first = room.begin("!start").await;
    let before = room.play_moves(first, 3).await;
    let after = room.play(&before).await;
    room.ask(&room.on_turn(&before), "!undo").await;
    bot.restart().await;

    room.say(&room.waiting(&before), "!accept").await;
    assert_eq!(room.next_turn().await, before);
    bot.restart().await;
    assert_eq!(room.play(&before).await, after, "the deck is as it was");
}

#[tokio::test]
async fn a_computer_stands_in_after_ten_minutes_and_gives_the_seat_back() {
    let mut bot = Bot::running().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let first = room.begin("!start").await;
    let (silent, other) = (room.on_turn(&first), room.waiting(&first));
    let warning = room.ask(&other, &format!("!unseat {}", silent.id)).await;
    assert_eq!(warning.mentions(), [&silent.id]);

    bot.restart_after(Duration::from_mins(2)).await;
    assert_eq!(room.board().await, first);

    bot.restart_after(Duration::from_mins(8)).await;
    let turn = room.next_turn().await;
    assert_eq!((turn.moves(), turn.player()), (1, &*other.id));

    bot.restart().await;
    let turn = room.play(&turn).await;
    assert_eq!((turn.moves(), turn.player()), (3, &*other.id));
    room.say(&silent, "!join").await;
    assert_eq!(room.play(&turn).await.player(), silent.id);
}

#[tokio::test]
async fn a_clock_starts_again_when_a_kicked_bot_is_invited_back() {
    let mut bot = Bot::running().await;
    let (mut room, [ada, _]) = Room::plain(&bot).await;
    room.seat_everyone().await;
    room.say(&ada, "!clock 1h").await;
    room.say(&ada, "!start").await;
    let first = room.next_turn().await;
    room.board().await;
    room.act("kick", &bot.account.id).await;
    bot.await_log("no longer in the room").await;

    bot.restart_after(Duration::from_hours(2)).await;
    assert_eq!(Turn::new(room.welcome_bot().await), first);
    room.board().await;
    bot.restart_after(Duration::from_mins(45)).await;
    let reminder = room.next_message().await;
    assert_eq!((reminder.is_turn(), reminder.mentions()), (false, vec![first.player()]));
}

#[tokio::test]
async fn a_clock_stands_still_while_the_bot_is_down_and_then_runs_out() {
    const DOWN: Duration = Duration::from_secs(10);
    /// The part of the hour that is not skipped.
    const REST: Duration = Duration::from_secs(15);
    let mut bot = Bot::running().await;
    let (mut room, [ada, _]) = Room::plain(&bot).await;
    room.seat_everyone().await;
    room.say(&ada, "!clock 1h").await;
    let started = Instant::now();
    room.say(&ada, "!start").await;
    let first = room.next_turn().await;
    // The clock starts when the bot sees its own picture.
    room.board().await;

    bot.restart_after(Duration::from_mins(45)).await;
    let reminder = room.next_message().await;
    assert_eq!((reminder.is_turn(), reminder.mentions()), (false, vec![first.player()]));

    bot.kill().await;
    tokio::time::sleep(DOWN).await;
    bot.advance_clock(Duration::from_mins(15) - REST);
    bot.start();
    let turn = room.next_turn().await;
    assert!(started.elapsed() >= DOWN + REST, "{:?}", started.elapsed());
    assert_eq!(turn.moves(), 1, "the computer makes that move");
    assert_eq!(room.play(&turn).await.player(), first.player(), "and no other");
}

#[tokio::test]
async fn a_game_in_which_only_the_clock_moves_pauses_until_someone_moves() {
    let mut bot = Bot::running().await;
    let (mut room, _) = Room::plain::<1>(&bot).await;
    let first = room.begin_with_clock("1h", "!start easy").await;
    bot.restart_after(Duration::from_hours(1)).await;
    assert_eq!(room.next_turn().await.moves(), first.moves() + 2);
    let turn = room.board().await;
    bot.restart_after(Duration::from_hours(1)).await;
    room.next_saying("the game is paused").await;
    bot.restart_after(Duration::from_hours(5)).await;
    assert_eq!(room.board().await, turn);
    room.play(&turn).await;
}

//! People who leave, come back, or change their names.

use std::time::Duration;

use super::assert_says;
use super::wording::{html, pill};
use crate::support::{Account, Bot, Event, Room};

#[tokio::test]
async fn a_player_who_leaves_the_room_can_come_back_and_one_who_resigned_cannot() {
    let bot = Bot::running().await;
    let (mut room, [_, _, cy]) = Room::plain(&bot).await;
    let first = room.begin("!start").await;
    let turn = room.play_until_turn_of(first, &cy).await;
    room.leave(&cy).await;
    let after = room.next_turn().await;
    assert_eq!((after.moves(), after.finished), (turn.moves() + 1, false), "a computer moves");

    room.admit(&cy).await;
    room.next_saying("welcome back").await;
    assert_says(&room.ask(&cy, "!join").await, "is back");
    let own = room.play_moves(after, 2).await;
    assert_eq!(own.player(), cy.id);
    room.play(&own).await;

    room.ask(&cy, "!resign").await;
    room.ask(&cy, "!resign").await;
    room.leave(&cy).await;
    room.admit(&cy).await;
    assert_says(&room.ask(&cy, "!join").await, "you are out of this game");
}

#[tokio::test]
async fn a_game_of_two_waits_ten_minutes_for_one_who_left_and_then_ranks_them_last() {
    let mut bot = Bot::running().await;
    let (mut room, [ada, bo]) = Room::plain(&bot).await;
    ada.rename("Ada").await;
    let first = room.begin("!start").await;
    room.leave(&bo).await;
    room.next_saying("waits 10 minutes").await;
    bot.restart_after(Duration::from_mins(7)).await;
    room.admit(&bo).await;
    room.next_saying("welcome back").await;
    assert_says(&room.ask(&bo, "!join").await, "is back");
    assert_eq!(room.board().await, first);
    room.play_moves(first, 2).await;

    room.leave(&bo).await;
    room.next_saying("waits 10 minutes").await;
    bot.restart_after(Duration::from_mins(10)).await;
    let last = room.next_turn().await;
    assert!(last.finished);
    assert_says(&last.event, "Ada wins");
    let second = last.event.body().lines().find(|line| line.starts_with("2. "));
    assert!(second.is_some_and(|line| line.contains("(left)")), "{:?}", last.event);
}

#[tokio::test]
async fn a_seat_is_freed_for_one_who_left_while_the_bot_was_kicked() {
    let bot = Bot::running().await;
    let (mut room, [ada, _, cy]) = Room::plain(&bot).await;
    room.seat_everyone().await;
    room.next_saying("(3 of 5)").await;
    room.act("kick", &bot.account.id).await;
    room.leave(&cy).await;
    room.welcome_bot().await;
    room.say(&ada, "!start").await;
    let players = room.next_turn().await.record.players.clone();
    assert!(players.len() == 2 && !players.contains(&cy.id), "{players:?}");
}

#[tokio::test]
async fn a_game_goes_on_without_the_player_on_turn_who_left_while_the_bot_was_kicked() {
    let bot = Bot::running().await;
    let (mut room, [_, _, cy]) = Room::plain(&bot).await;
    let first = room.begin("!start").await;
    let turn = room.play_until_turn_of(first, &cy).await;
    room.act("kick", &bot.account.id).await;
    room.leave(&cy).await;
    room.act("invite", &bot.account.id).await;
    let mut after = room.next_turn().await;
    // The picture that greets the room may show the computer still thinking.
    if after == turn {
        after = room.next_turn().await;
    }
    assert_eq!(after.moves(), turn.moves() + 1);
    room.play(&after).await;
}

#[tokio::test]
async fn a_new_name_is_understood_and_a_shared_one_shows_both() {
    let bot = Bot::running().await;
    let (mut room, [ada, bo]) = Room::plain(&bot).await;
    let first = room.begin("!start").await;
    let (silent, other) = (room.on_turn(&first), room.waiting(&first));
    let rename = async |room: &mut Room, person: &Account, name: &str| {
        person.rename(name).await;
        let is_it = |it: &Event| it.content["displayname"] == name;
        room.next("the new name", is_it).await;
    };
    rename(&mut room, &silent, "Countess").await;
    assert_eq!(room.ask(&other, "!unseat Countess").await.mentions(), [&silent.id]);
    room.ask(&silent, "!resign").await;
    room.say(&silent, "!resign").await;
    assert!(room.next_turn().await.finished);

    rename(&mut room, &silent, "Sam").await;
    assert_says(&room.ask(&other, "!ratings").await, "Sam");
    assert_says(&room.ask(&other, "!stats Sam").await, "0 wins");
    rename(&mut room, &other, "Sam").await;
    let both = room.ask(&bo, "!stats Sam").await;
    assert_says(&both, "0 wins");
    assert_says(&both, "1 win,");
    let by_pill = html("!stats Lady", &format!("!stats {}", pill(&other.id, "Lady")));
    let asked = room.send(&ada, "m.room.message", by_pill).await;
    room.read_to(&asked).await;
    let one = room.next_message().await;
    assert!(one.body().contains("1 win,") && !one.body().contains("0 wins"), "{one:?}");
}

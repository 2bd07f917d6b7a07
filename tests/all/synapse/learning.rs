//! The lesson, and play by words alone.

use super::{assert_says, keep_picture};
use crate::support::{Bot, Room};

#[tokio::test]
async fn a_newcomer_follows_the_greeting_through_the_lesson_and_a_restart() {
    let mut bot = Bot::running().await;
    let (mut room, [ada]) = Room::plain(&bot).await;
    assert_says(room.sent_by_bot().last().unwrap(), "!learn");
    room.say(&ada, "!learn").await;
    for step in 1..=8 {
        let lesson = room.next_saying(&format!("Step {step} of 8")).await;
        let turn = room.next_turn().await;
        keep_picture(&room, &turn.event, &format!("lesson-{step}")).await;
        if step == 4 {
            bot.restart().await;
        }
        room.say(&ada, lesson.body().split('`').nth(1).unwrap()).await;
    }
    room.next_saying("Your farmer earns 6").await;
    let last = room.next_turn().await;
    assert!(last.finished && last.scores == [33, 10]);
    keep_picture(&room, &last.event, "lesson-end").await;
    for topic in ["cities", "fields", "dragon"] {
        let rule = room.ask(&ada, &format!("/règles {topic}")).await;
        keep_picture(&room, &rule, &format!("rules-{topic}")).await;
    }
}

#[tokio::test]
async fn only_who_asked_gets_turns_in_words_also_after_a_restart() {
    let mut bot = Bot::running().await;
    let (mut room, [ada, bo]) = Room::encrypted(&bot).await;
    room.ask(&ada, "!text on").await;
    bot.restart().await;
    let mut turn = room.begin("!start").await;
    for _ in 0..4 {
        let is_told = |number| turn.event.body().contains(&format!("\n{number}: "));
        assert!(turn.spots.iter().all(|it| is_told(it.spot) == (turn.player() == ada.id)));
        turn = room.play(&turn).await;
    }
    assert_says(&room.ask(&bo, "!spots").await, "\n1: ");
    let zoom = room.ask(&bo, "!zoom 1").await;
    keep_picture(&room, &zoom, "zoom").await;
}

//! Synapse's default limit: ten events, then one every five seconds, over all rooms.

use std::time::Duration;

use serde_json::json;

use crate::support::{Account, Bot, Event, Proxy, Room, Turn, eventually, setting};

/// The flooded room's share is one message for each of the game's. The rest allows for a machine
/// so loaded that the bot hears of a move fifteen seconds late.
const MOST_FLOOD_BEFORE_AN_ANSWER: usize = 4;

/// Asks for a close-up, and plays from it with no follower.
async fn play_by_close_up(room: &mut Room, turn: &Turn, waits: &mut Vec<(u64, u64)>) -> Turn {
    let (player, spot) = (room.on_turn(turn), &turn.spots[0]);
    let (letter, &degrees) = spot.rotations.first_key_value().unwrap();
    let mut answers = Vec::new();
    for text in [spot.spot.to_string(), format!("{letter}0")] {
        let asked = room.say(&player, &text).await;
        let asked = room.read_to(&asked).await;
        let answer = room.next_message().await;
        waits.push((asked.time, answer.time));
        answers.push(answer);
    }
    assert!(answers[0].is_picture() && !answers[0].is_turn());
    let next = Turn::new(answers.remove(1));
    let played = &next.record.moves[turn.moves()];
    assert_eq!((played.x, played.y, played.rotation), (spot.x, spot.y, degrees));
    next
}

/// `BASTIDE_THROTTLED_MOVES=71` plays the whole game, in about a quarter of an hour.
#[tokio::test]
async fn a_throttled_game_with_close_ups_goes_on_beside_a_flooded_room() {
    let (bot, proxy) = Bot::behind_proxy().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let (mut flooded, crowd) = Room::plain::<5>(&bot).await;
    let mut turn = room.begin("!start").await;
    bot.account.throttle().await;

    let mut waits = Vec::new();
    for _ in 0..setting("BASTIDE_THROTTLED_MOVES").unwrap_or(3) {
        if turn.finished {
            break;
        }
        for text in ["!help", "!rules", "!option", "!ratings"] {
            for person in &crowd {
                flooded.say(person, text).await;
            }
            // Answers that wait may merge, so one at a time spends the bot's first ten events.
            while proxy.answers("/send/").iter().all(|(status, _)| *status != 429) {
                let person = &crowd[flooded.sent_by_bot().count() % crowd.len()];
                flooded.ask(person, text).await;
            }
        }
        turn = play_by_close_up(&mut room, &turn, &mut waits).await;
    }

    let end = flooded.say(&crowd[0], "enough").await;
    flooded.read_to(&end).await;
    for (asked, answered) in waits {
        let between = |event: &&Event| (asked..answered).contains(&event.time);
        assert!(flooded.sent_by_bot().filter(between).count() <= MOST_FLOOD_BEFORE_AN_ANSWER);
    }
}

#[tokio::test]
async fn someone_who_floods_the_bot_loses_its_answers_but_never_a_move() {
    let bot = Bot::running().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let turn = room.begin("!start").await;
    let player = room.on_turn(&turn);
    futures_util::future::join_all((0..60).map(|_| room.say(&player, "!help"))).await;
    room.play(&turn).await;
    let answers = room.sent_after(&turn.event).len();
    assert!((2..30).contains(&answers), "{answers} answers");
}

/// Once the limit is reached, plays two moves. Each picture must take the first or the second slot
/// after the bot has heard the move.
async fn assert_moves_go_first(room: &mut Room, mut turn: Turn, proxy: &Proxy) {
    eventually("the limit", async || proxy.answers("/").iter().any(|it| it.0 == 429)).await;
    for _ in 0..2 {
        let typed = room.type_move(&turn).await;
        turn = room.turn_after(&turn).await;
        let answers = proxy.answers("/").into_iter().map(|(_, body)| body);
        let between = answers
            .skip_while(|it| !it.contains(&typed))
            .take_while(|it| !it.contains(&turn.event.id));
        let slots = between
            .filter(|it| it.starts_with(r#"{"event_id""#) || it.starts_with(r#"{"room_id""#));
        assert!(slots.count() <= 1);
    }
}

#[tokio::test]
async fn twenty_invites_at_once_queue_behind_a_games_moves() {
    let (bot, proxy) = Bot::behind_proxy().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let (host, mut others) = (Account::several::<1>().await, Vec::new());
    for _ in 0..20 {
        others.push(Room::without(&bot, &host, json!({})).await);
    }
    let turn = room.begin("!start").await;
    bot.account.throttle().await;
    futures_util::future::join_all(others.iter().map(|it| it.act("invite", &bot.account.id))).await;
    assert_moves_go_first(&mut room, turn, &proxy).await;
    bot.account.unthrottle().await;
    for other in &mut others {
        other.next_saying("I host").await;
    }
}

#[tokio::test]
async fn abandoned_games_and_someone_who_keeps_starting_new_ones_queue_behind_a_games_moves() {
    let (mut bot, proxy) = Bot::behind_proxy().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let (restless, mut looped) = (Account::several::<1>().await, Vec::new());
    for _ in 0..5 {
        Room::plain::<1>(&bot).await.0.begin_with_clock("30s", "!start easy").await;
        let mut own = Room::without(&bot, &restless, json!({})).await;
        own.welcome_bot().await;
        looped.push(own);
    }
    let turn = room.begin("!start").await;
    bot.account.throttle().await;
    bot.restart_after(Duration::from_secs(30)).await;
    let keep_starting = async {
        for text in ["!start easy", "!reset"].iter().cycle() {
            for own in &looped {
                own.say(&restless[0], text).await;
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    };
    tokio::select! {
        () = assert_moves_go_first(&mut room, turn, &proxy) => {}
        () = keep_starting => {}
    }
}

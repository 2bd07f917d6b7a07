//! What counts as a command, and what must not.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{STALE, assert_says};
use crate::support::{Account, Bot, Event, Fault, Room, Turn};

fn reply_to(event: &Event) -> Value {
    json!({"m.in_reply_to": {"event_id": event.id}})
}

fn in_thread(root: &str) -> Value {
    json!({
        "rel_type": "m.thread", "event_id": root,
        "is_falling_back": true, "m.in_reply_to": {"event_id": root},
    })
}

fn edit(of: &str, text: &str) -> Value {
    json!({
        "msgtype": "m.text", "body": text,
        "m.new_content": {"msgtype": "m.text", "body": text},
        "m.relates_to": {"rel_type": "m.replace", "event_id": of},
    })
}

fn assert_seated(turn: &Turn, people: &[Account]) {
    let seated: BTreeSet<_> = turn.record.players.iter().collect();
    assert_eq!(seated, people.iter().map(|person| &person.id).collect());
}

#[tokio::test]
async fn every_prefix_takes_a_seat() {
    let bot = Bot::running().await;
    let (mut room, people) = Room::plain::<5>(&bot).await;
    let by_id = format!("{}: join", bot.account.id);
    for (person, text) in people.iter().zip(["/join", "//join", "!join", "Bastide: join", &by_id]) {
        room.say(person, text).await;
    }
    room.say(&people[0], "!start").await;
    assert_seated(&room.next_turn().await, &people);
}

#[tokio::test]
async fn a_click_on_the_ready_made_reactions_joins_and_starts() {
    let bot = Bot::running().await;
    let (mut room, [ada, bo]) = Room::plain(&bot).await;
    room.say(&ada, "!join").await;
    let join = room.next_from_bot("a reaction", |event| event.kind == "m.reaction").await;
    let start = room.next_from_bot("a reaction", |event| event.kind == "m.reaction").await;
    room.send(&bo, "m.reaction", join.content).await;
    room.send(&ada, "m.reaction", start.content).await;
    assert_seated(&room.next_turn().await, &[ada, bo]);
}

#[tokio::test]
async fn an_edit_plays_nothing() {
    let bot = Bot::running().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let first = room.begin("!start").await;
    let played = room.type_move(&first).await;
    let second = room.turn_after(&first).await;
    let turn = room.play(&second).await;

    let (player, typed) = (room.on_turn(&turn), turn.choice().typed);
    room.send(&player, "m.room.message", edit(&played, &typed)).await;
    let talk = room.say(&player, "let me think").await;
    room.send(&player, "m.room.message", edit(&talk, &typed)).await;
    room.assert_quiet_since(&turn).await;
}

#[tokio::test]
async fn a_reply_is_played_and_what_it_quotes_is_not() {
    let bot = Bot::running().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let mut turn = room.begin("!start").await;
    for quote in [String::new(), format!("> <{}> !help\n> !rules\n\n", bot.account.id)] {
        let text = format!("{quote}{}", turn.choice().typed);
        room.say_related(&room.on_turn(&turn), &text, reply_to(&turn.event)).await;
        let next = room.turn_after(&turn).await;
        assert_eq!(room.sent_after(&turn.event).len(), 1);
        turn = next;
    }
    let player = room.on_turn(&turn);
    let text = format!("> <{}> !place {}\n\nis that wise?", player.id, turn.choice().typed);
    room.say_related(&player, &text, reply_to(&turn.event)).await;
    room.assert_quiet_since(&turn).await;
}

#[tokio::test]
async fn a_reply_to_an_older_picture_is_refused() {
    let bot = Bot::running().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let first = room.begin("!start").await;
    let turn = room.play(&first).await;
    room.say_related(&room.on_turn(&turn), &turn.choice().typed, reply_to(&first.event)).await;
    assert!(!room.next_message().await.is_turn());
    assert_eq!(room.board().await, turn);
}

#[tokio::test]
async fn notices_talk_and_other_bots_commands_get_no_answer() {
    let bot = Bot::running().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let turn = room.begin("!start").await;
    let player = room.on_turn(&turn);
    for body in ["!help", &turn.choice().typed] {
        room.send(&player, "m.room.message", json!({"msgtype": "m.notice", "body": body})).await;
    }
    room.say(&player, "9 out of 10, that city").await;
    room.say(&player, "!weather Carcassonne").await;
    room.say(&room.waiting(&turn), &turn.choice().typed).await;
    room.assert_quiet_since(&turn).await;
}

#[tokio::test]
async fn a_bot_that_echoes_everything_starts_no_exchange() {
    let bot = Bot::running().await;
    let people = Account::several::<3>().await;
    let [ada, bo, parrot] = &people;
    let mut room = Room::without(&bot, &people, json!({})).await;
    room.welcome_bot().await;
    for (person, text) in [(ada, "!help"), (ada, "!rules"), (ada, "!strat"), (ada, "!join")] {
        room.ask(person, text).await;
    }
    room.say(bo, "!join").await;
    room.say(ada, "!start").await;
    let turn = room.next_turn().await;
    for event in room.sent_by_bot().filter(|event| event.is_message()) {
        room.say(parrot, event.body()).await;
    }
    room.assert_quiet_since(&turn).await;
}

#[tokio::test]
async fn names_stay_text_and_ping_nobody() {
    let bot = Bot::running().await;
    let people = Account::several::<5>().await;
    let emoji = "🏰".repeat(200);
    for (person, name) in people.iter().zip(["@room", "<b>x</b>", &emoji, "Sam", "Sam"]) {
        person.rename(name).await;
    }
    let mut room = Room::without(&bot, &people, json!({})).await;
    room.welcome_bot().await;
    let first = room.begin("!start").await;
    room.play_moves(first, 5).await;

    for event in room.sent_by_bot().filter(|event| event.is_message()) {
        assert!(event.content["m.mentions"].is_object(), "names would ping: {event:?}");
        assert_ne!(event.content["m.mentions"]["room"], true);
        assert!(!event.body().contains("@room"), "old servers would ping: {event:?}");
        assert!(!event.body().contains(&emoji));
        assert!(!event.content["formatted_body"].to_string().contains("<b>x</b>"), "{event:?}");
        if event.is_turn() {
            assert_eq!(event.mentions(), [Turn::new(event.clone()).player()]);
        }
    }
}

#[tokio::test]
async fn a_command_in_a_thread_is_answered_there() {
    let bot = Bot::running().await;
    let (mut room, [ada, _]) = Room::plain(&bot).await;
    let turn = room.begin("!start").await;
    let root = room.say(&ada, "about this game").await;
    room.say_related(&ada, "!board", in_thread(&root)).await;
    let board = room.next_turn().await;
    assert_eq!((board.event.thread(), &board), (Some(&*root), &turn));
    assert_eq!(room.play(&turn).await.event.thread(), None);
}

#[tokio::test]
async fn a_game_stays_in_the_thread_where_it_began() {
    let bot = Bot::running().await;
    let (mut room, [ada, bo]) = Room::plain(&bot).await;
    let root = room.say(&ada, "a game?").await;
    for (person, text) in [(&ada, "!join"), (&bo, "!join"), (&ada, "!start")] {
        room.say_related(person, text, in_thread(&root)).await;
    }
    let first = room.next_turn().await;
    room.say_related(&room.on_turn(&first), &first.choice().typed, in_thread(&root)).await;
    let second = room.turn_after(&first).await;
    // A client with no threads names the latest event in a fallback, which answers no picture.
    let mut relation = in_thread(&root);
    relation["m.in_reply_to"]["event_id"] = json!(first.event.id);
    room.say_related(&room.on_turn(&second), &second.choice().typed, relation).await;
    let third = room.turn_after(&second).await;
    let fourth = room.play(&third).await;
    for turn in [first, second, third, fourth] {
        assert_eq!(turn.event.thread(), Some(&*root));
    }
}

#[tokio::test]
async fn a_bridges_puppet_plays_and_a_line_that_it_relays_does_not() {
    let bot = Bot::running().await;
    let puppet = Account::new("irc.bo=5bm=5d-").await;
    puppet.rename("bo[m] (IRC)").await;
    let people = [Account::new("ada").await, puppet, Account::new("relay").await];
    let mut room = Room::without(&bot, &people, json!({})).await;
    room.welcome_bot().await;

    room.say(&people[2], "<cy> !join").await;
    room.say(&people[0], "!join").await;
    let bridged = json!({
        "msgtype": "m.text", "body": "!join\r\n", "external_url": "https://irc.example.org",
        "format": "org.matrix.custom.html", "formatted_body": "<p>!join</p>",
    });
    room.send(&people[1], "m.room.message", bridged).await;
    room.say(&people[0], "!start").await;
    let first = room.next_turn().await;
    assert_seated(&first, &people[..2]);
    room.play_moves(first, 2).await;
}

#[tokio::test]
async fn whoever_edits_a_refused_move_is_told_to_send_it_again() {
    let bot = Bot::running().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let turn = room.begin("!start").await;
    let player = room.on_turn(&turn);
    let slip = room.say(&player, "1a nonw").await;
    let refusal = room.next_message().await;
    room.send(&player, "m.room.message", edit(&slip, &turn.choice().typed)).await;
    assert_says(&room.next_message().await, "an edit is never played");
    assert_eq!(room.board().await, turn);
    assert_eq!(room.sent_after(&refusal).len(), 2);
}

#[tokio::test]
async fn a_move_in_a_thread_counts_only_if_its_latest_picture_is_of_this_turn() {
    let bot = Bot::running().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let first = room.begin("!start").await;
    let turn = room.play(&first).await;
    let (player, old) = (room.on_turn(&turn), in_thread(&first.event.id));
    room.say_related(&player, &turn.choice().typed, old.clone()).await;
    assert_says(&room.next_message().await, STALE);

    room.say_related(&player, "!board", old.clone()).await;
    assert_eq!(room.next_turn().await, turn);
    room.say_related(&player, &turn.choice().typed, old).await;
    let next = room.turn_after(&turn).await;
    room.say_related(&room.on_turn(&next), &next.choice().typed, in_thread(&next.event.id)).await;
    room.turn_after(&next).await;
}

#[tokio::test]
async fn a_game_leaves_a_thread_that_the_server_will_not_send_to() {
    let (bot, proxy) = Bot::behind_proxy().await;
    let (mut room, [ada]) = Room::plain(&bot).await;
    let root = room.say(&ada, "!rules").await;
    room.say_related(&ada, "!start easy", in_thread(&root)).await;
    let first = room.next_turn().await;
    assert_eq!(first.event.thread(), Some(&*root));
    proxy.set_request_rule(|request| {
        let error =
            json!({"errcode": "M_UNKNOWN", "error": "Can't send relation to unknown event"});
        (request.json()["m.relates_to"]["rel_type"] == "m.thread")
            .then_some(Fault::Answer(400, error))
    });
    let second = room.play(&first).await;
    proxy.heal();
    let third = room.play(&second).await;
    assert_eq!([second.event.thread(), third.event.thread()], [None; 2]);
    assert_says(&second.event, "your turn");
}

//! Rooms with people of another server, over a link that is sometimes cut.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use super::rooms::{assert_only_the_second_start_counted, direct_chat_opened_with_a_start};
use super::{STALE, assert_says};
use crate::support::{Account, Bot, Fault, Federation, Room, Turn};

/// More lines than any one sync holds.
const MUCH_TALK: usize = 110;

#[tokio::test]
async fn a_game_starts_in_each_of_eight_rooms_of_another_server() {
    let servers = Federation::take().await;
    let mut bot = servers.bot().await;
    bot.start();
    let (ninth, [near, _]) = servers.room(&bot, false).await;
    let host_a_game = async |_| {
        let far = [Account::on(servers.far, "bo").await];
        let mut room = Room::without(&bot, &far, json!({})).await;
        room.welcome_bot().await;
        let first = room.begin("!start easy").await;
        room.play(&first).await;
    };
    tokio::select! {
        _ = join_all((0..8).map(host_a_game)) => {}
        () = ninth.talk(&near, usize::MAX) => {}
    }
}

#[tokio::test]
async fn a_command_typed_on_another_server_between_the_invite_and_the_join_is_obeyed() {
    let servers = Federation::take().await;
    let mut bot = servers.bot().await;
    bot.start();
    bot.await_ready(1).await;
    bot.stop().await;
    let mut rooms = Vec::new();
    for encrypted in [false, true] {
        let far = Account::on(servers.far, "bo").await;
        rooms.push(direct_chat_opened_with_a_start(&bot, far, encrypted).await);
    }
    bot.start();
    for room in &mut rooms {
        assert_only_the_second_start_counted(room).await;
    }
}

/// Nobody else uses these servers meanwhile, so the first sync after the start brings no news.
#[tokio::test]
async fn a_room_whose_join_was_never_heard_wakes_at_the_next_start() {
    let servers = Federation::take().await;
    let mut bot = servers.bot().await;
    bot.start();
    let (mut room, [near, _]) = servers.room(&bot, false).await;
    room.ask(&near, "!clock").await;
    bot.stop().await;
    bot.start();
    bot.await_ready(2).await;
    bot.stop().await;
    assert_eq!(bot.database().execute("UPDATE tables SET present = FALSE", []), Ok(1));
    bot.start();
    room.next_saying("I host").await;
    room.begin("!start").await;
}

/// A game with a clock of an hour, whose far player is on turn and has the picture.
struct FarTurn {
    room: Room,
    far: Account,
    turn: Turn,
}

impl FarTurn {
    async fn new(servers: &Federation, bot: &Bot, encrypted: bool) -> Self {
        let (mut room, [_, far]) = servers.room(bot, encrypted).await;
        let first = room.begin_with_clock("1h", "!start").await;
        room.play_until_turn_of(first, &far).await;
        let turn = room.board().await;
        room.await_delivery(&far, &turn.event.id).await;
        Self { room, far, turn }
    }

    /// Whether or not the far server has this turn's picture.
    async fn type_move(&self) -> String {
        self.room.say(&self.far, &self.turn.choice().typed).await
    }
}

#[tokio::test]
async fn a_move_is_refused_if_its_server_had_not_got_the_newest_picture() {
    #[derive(Clone, Copy, PartialEq)]
    enum Typed {
        InTime,
        AfterThePictures,
        AfterMuchTalk,
    }
    let mut servers = Federation::take().await;
    let mut bot = servers.bot().await;
    bot.start();
    let cases = [Typed::InTime, Typed::AfterThePictures, Typed::AfterMuchTalk];
    let cases = cases.into_iter().flat_map(|typed| [(typed, false), (typed, true)]);
    let set_up = async |(typed, encrypted)| (typed, FarTurn::new(&servers, &bot, encrypted).await);
    let mut games = join_all(cases.map(set_up)).await;

    servers.cut();
    for (_, game) in games.iter().filter(|(typed, _)| *typed == Typed::InTime) {
        game.type_move().await;
    }
    bot.restart_after(Duration::from_hours(1)).await;
    join_all(games.iter_mut().map(async |(typed, game)| {
        let rivals = game.room.next_turn().await;
        game.turn = game.room.play(&rivals).await;
        if *typed == Typed::AfterMuchTalk {
            game.room.talk(&game.far, MUCH_TALK).await;
        }
        // By luck, it would be legal on the board that its sender cannot see.
        if *typed != Typed::InTime {
            game.type_move().await;
        }
    }))
    .await;
    servers.heal();
    for (_, FarTurn { room, turn, .. }) in &mut games {
        assert_says(&room.next_message().await, STALE);
        assert_eq!(room.board().await, *turn);
        room.play(turn).await;
    }
}

#[tokio::test]
async fn a_move_on_the_right_board_is_played_when_the_link_heals() {
    let mut servers = Federation::take().await;
    let mut bot = servers.bot().await;
    bot.start();
    // Lines of talk before the move and after it, and whether the room is encrypted.
    let cases = [(0, 0, false), (0, 0, true), (MUCH_TALK, 0, false), (0, MUCH_TALK, true)];
    let mut games =
        join_all(cases.map(|(.., encrypted)| FarTurn::new(&servers, &bot, encrypted))).await;
    servers.cut();
    join_all(games.iter().zip(cases).map(async |(game, (before, after, _))| {
        game.room.talk(&game.far, before).await;
        game.type_move().await;
        game.room.talk(&game.far, after).await;
    }))
    .await;
    servers.heal();
    for FarTurn { room, turn, .. } in &mut games {
        room.turn_after(turn).await;
        assert_eq!(room.sent_after(&turn.event).len(), 1);
    }
}

#[tokio::test]
async fn a_move_that_is_sorted_far_into_the_past_is_found_in_a_gap() {
    let mut servers = Federation::take().await;
    let mut bot = servers.bot().await;
    let proxy = bot.put_behind_proxy().await;
    bot.start();
    let mut game = FarTurn::new(&servers, &bot, false).await;
    let near = game.room.people[0].clone();
    servers.cut();
    let typed = game.type_move().await;
    game.room.talk(&near, MUCH_TALK).await;
    game.room.ask(&near, "!clock").await;
    bot.stop().await;
    servers.heal();
    game.room.await_delivery(&near, &typed).await;
    game.room.talk(&near, MUCH_TALK / 2).await;

    // After a long outage Synapse lacks the move, and fetches it once a page has gone back past it.
    let is_fetched = Arc::new(AtomicBool::new(false));
    let fetched = is_fetched.clone();
    proxy.set_request_rule(move |request| {
        let is_backward = request.parameter("dir")? == "b";
        let (typed, fetched) = (typed.clone(), fetched.clone());
        (!fetched.load(Relaxed)).then_some(Fault::rewrite(move |page| {
            let events = page["chunk"].as_array_mut().unwrap();
            let held_it = events.extract_if(.., |it| it["event_id"] == typed).count() > 0;
            fetched.fetch_or(held_it && is_backward, Relaxed);
        }))
    });
    bot.start();
    game.room.turn_after(&game.turn).await;
    assert!(is_fetched.load(Relaxed));
}

#[tokio::test]
async fn a_whole_encrypted_game_outlasts_a_cut_link_and_a_kill() {
    let mut servers = Federation::take().await;
    let mut bot = servers.bot().await;
    bot.start();
    let (mut room, [near, far]) = servers.room(&bot, true).await;
    let first = room.begin("!start").await;
    let turn = room.play_moves(first, 10).await;
    let turn = room.play_until_turn_of(turn, &near).await;

    // First a picture is held up, and then a move with a new key.
    servers.cut();
    let turn = room.play(&turn).await;
    servers.heal();
    room.await_delivery(&far, &turn.event.id).await;
    servers.cut();
    room.discard_key(&far).await;
    room.type_move(&turn).await;
    room.ask(&near, "!clock").await;
    servers.heal();
    let turn = room.turn_after(&turn).await;

    let turn = room.play_moves(turn, 10).await;
    room.type_move(&turn).await;
    bot.restart().await;
    let turn = room.turn_after(&turn).await;
    let last = room.play_to_end(turn).await;
    assert_eq!(room.sent_by_bot().filter(|it| it.is_turn()).count(), last.moves() + 1);
}

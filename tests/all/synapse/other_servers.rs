//! What the specification allows and Synapse does not do, as the proxy imitates it.

use serde_json::{Value, json};

use super::assert_says;
use super::rooms::{assert_only_the_second_start_counted, direct_chat_opened_with_a_start};
use crate::support::{Account, Bot, Event, Fault, Proxy, Request, Room, eventually, open_table};

/// Conduit's timelines have ten events and may lack the bot's own join. Its `/messages` leaves out
/// the event at a token, and goes on past any `to` that is not exactly an event's position.
fn imitate_conduit(proxy: &Proxy, bot: &Bot) {
    let bot = bot.account.id.clone();
    proxy.set_request_rule(move |request| {
        if request.path.ends_with("/sync") {
            request.change("filter", |filter| {
                let mut filter: Value = filter.parse().unwrap();
                filter["room"]["timeline"]["limit"] = json!(10);
                filter.to_string()
            });
            let bot = bot.clone();
            return Some(Fault::rewrite(move |sync| hide_joins(sync, &bot)));
        }
        let has_end = request.parameter("to").is_some();
        request.query.retain(|(name, _)| name != "to");
        let is_from_sync = request.parameter("from").is_some_and(|it| it.starts_with('s'));
        (request.parameter("dir") == Some("b") && is_from_sync && !has_end).then(|| {
            Fault::rewrite(|page| {
                let events = page["chunk"].as_array_mut().unwrap();
                events.drain(..events.len().min(1));
            })
        })
    });
}

/// Also leaves out a message that is marked `too late`, as if it had been sent just after the sync.
fn hide_joins(sync: &mut Value, user: &str) {
    let rooms = sync.pointer_mut("/rooms/join").and_then(Value::as_object_mut);
    let is_hidden = |it: &Value| it["state_key"] == user || it["content"]["too late"] == true;
    for room in rooms.into_iter().flat_map(|rooms| rooms.values_mut()) {
        if let Some(Value::Array(events)) = room.pointer_mut("/timeline/events") {
            let has_join = events.iter().any(|event| event["state_key"] == user);
            events.retain(|event| !is_hidden(event));
            if has_join {
                room["timeline"]["limited"] = json!(false);
            }
        }
    }
}

async fn on_conduit() -> (Bot, Proxy) {
    let (bot, proxy) = Bot::behind_proxy().await;
    imitate_conduit(&proxy, &bot);
    (bot, proxy)
}

#[tokio::test]
async fn the_bot_hears_rooms_and_tables_although_no_sync_has_its_join() {
    let (bot, _proxy) = on_conduit().await;
    let (mut club, people) = Room::plain::<2>(&bot).await;
    let mut table = open_table(&bot, &mut club, &people).await;
    for room in [&mut table, &mut Room::encrypted::<2>(&bot).await.0] {
        let first = room.begin("!start").await;
        room.play(&first).await;
    }
}

#[tokio::test]
async fn a_command_right_behind_the_invite_is_obeyed_where_paging_skips_the_event_at_a_token() {
    let (mut bot, _proxy) = on_conduit().await;
    bot.await_ready(1).await;
    bot.stop().await;
    let mut room = direct_chat_opened_with_a_start(&bot, Account::new("ada").await, false).await;
    bot.start();
    assert_only_the_second_start_counted(&mut room).await;
}

#[tokio::test]
async fn a_move_at_the_sync_token_that_only_the_sdk_had_saved_is_played() {
    let (mut bot, proxy) = Bot::behind_proxy().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    room.begin("!start").await;
    let turn = room.board().await;
    bot.stop().await;
    assert!(bot.command(&["backup", "copy"]).await.status.success());
    room.type_move(&turn).await;
    proxy.set_rule(|path| path.contains("/upload").then(|| Fault::error(500, "M_UNKNOWN")));
    let uploads = proxy.count("/upload");
    bot.start();
    proxy.await_count("/upload", uploads + 1).await;
    bot.stop().await;

    // As after a crash between the SDK's save and the bot's.
    bot.database().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    std::fs::copy(bot.path("copy/games.sqlite3"), bot.path(Bot::DATABASE)).unwrap();
    proxy.set_request_rule(|request| {
        let is_backward = request.parameter("dir") == Some("b");
        let is_bounded = request.parameter(if is_backward { "from" } else { "to" }).is_some();
        (request.path.ends_with("/messages") && is_bounded).then(|| {
            Fault::rewrite(move |page| {
                let events = page["chunk"].as_array_mut().unwrap();
                events.retain(|event| event["content"]["msgtype"] != "m.text");
            })
        })
    });
    bot.start();
    room.turn_after(&turn).await;
}

#[tokio::test]
async fn commands_keep_their_order_where_paging_runs_past_the_end_of_a_gap() {
    let (mut bot, _proxy) = on_conduit().await;
    let (mut room, [ada, _]) = Room::plain(&bot).await;
    bot.stop().await;
    room.seat_everyone().await;
    room.talk(&ada, 12).await;
    let start = json!({"msgtype": "m.text", "body": "!start", "too late": true});
    room.send(&ada, "m.room.message", start).await;
    bot.start();
    assert_eq!(room.next_turn().await.record.players.len(), 2);
}

#[tokio::test]
async fn a_small_gap_costs_few_events_however_long_ago_the_last_game_ended() {
    let (mut bot, proxy) = Bot::behind_proxy().await;
    let (mut room, [ada, bo]) = Room::plain(&bot).await;
    room.begin("!start").await;
    room.resign(&bo).await;
    room.next_saying("Game over").await;
    room.talk(&ada, 60).await;
    room.ask(&ada, "!clock").await;
    bot.stop().await;
    // A sync brings 50 of these.
    room.say(&ada, "!join").await;
    room.talk(&ada, 54).await;
    let earlier = proxy.answers("/messages").len();
    bot.start();
    room.next_saying("At the table").await;
    let size =
        |(_, page): &(_, String)| page.parse::<Value>().unwrap()["chunk"].as_array().unwrap().len();
    let fetched: usize = proxy.answers("/messages")[earlier..].iter().map(size).sum();
    assert!((5..=15).contains(&fetched), "{fetched} events");
}

#[tokio::test]
async fn a_keyless_message_holds_its_room_no_longer_where_a_quiet_sync_takes_five_seconds() {
    let mut bot = Bot::new().await;
    let proxy = bot.put_behind_proxy().await;
    proxy.set_request_rule(|request| {
        request.change("timeout", |wish| wish.parse::<u32>().unwrap().max(5_000).to_string());
        if request.path.ends_with("/sync") && request.parameter("timeout").is_none() {
            request.query.push(("timeout".into(), "5000".into()));
        }
        None
    });
    bot.start();
    let (mut room, [ada]) = Room::encrypted(&bot).await;
    // The bot has been through a quiet sync.
    bot.restart().await;
    bot.await_ready(2).await;
    proxy.await_count("/sync", proxy.count("/sync") + 3).await;
    tokio::time::sleep(std::time::Duration::from_secs(2)).await;
    room.send_keyless(&ada).await;
    let before = proxy.count("/sync");
    assert_says(&room.next_message().await, "decrypt");
    let syncs = proxy.count("/sync") - before;
    assert!(syncs <= 8, "the room was held through {syncs} syncs");
}

/// As matrix.org's policy server does by default.
fn refuse(proxy: &Proxy, kinds: &'static [&str], most_bytes: usize) {
    proxy.set_request_rule(move |request: &mut Request| {
        let is_refused = kinds.iter().any(|kind| request.json()["msgtype"] == *kind)
            || request.body.len() > most_bytes;
        (request.path.contains("/send/") && is_refused).then(|| Fault::error(400, "M_FORBIDDEN"))
    });
}

/// Lays the tile on the first spot that the words list.
async fn play_by_words(room: &mut Room, words: &Event) -> Event {
    let player = room.people.iter().find(|it| words.mentions() == [&it.id]).unwrap().clone();
    let spot = words.body().lines().find_map(|line| line.strip_prefix("1: "));
    let spot = spot.unwrap_or_else(|| panic!("no spot in: {}", words.body()));
    let mut tokens = spot.split_once(". ").unwrap().1.split([' ', ',', '.', ':']);
    let letter = tokens.find(|it| ["a", "b", "c", "d"].contains(it));
    room.ask(&player, &format!("1{} none", letter.unwrap_or_else(|| panic!("{spot}")))).await
}

#[tokio::test]
async fn a_room_that_refuses_large_events_or_pictures_gets_what_it_takes_and_is_not_asked_again() {
    let (mut bot, proxy) = Bot::behind_proxy().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let first = room.begin("!start").await;
    let turn = room.play_moves(first, 60).await;

    refuse(&proxy, &[], 4_000);
    room.type_move(&turn).await;
    let lean = room.next_message().await;
    assert!(lean.is_picture() && !lean.is_turn());
    assert_says(&lean, "your turn");
    proxy.heal();
    let turn = room.board().await;

    refuse(&proxy, &["m.image", "m.file"], 10_000);
    room.type_move(&turn).await;
    let words = room.next_message().await;
    assert_says(&words, "This room refuses pictures");
    bot.restart().await;
    let costs = || (proxy.count("/media/v3/upload"), proxy.count("/send/"));
    let words = play_by_words(&mut room, &words).await;
    let before = costs();
    assert_says(&play_by_words(&mut room, &words).await, "laid a tile");
    assert_eq!(costs(), (before.0, before.1 + 1));
}

#[tokio::test]
async fn the_name_that_a_server_gives_a_new_account_is_replaced_although_it_has_an_emoji() {
    let mut bot = Bot::new().await;
    let (id, profile) = (bot.account.id.clone(), format!("profile/{}", bot.account.id));
    bot.account.rename(&format!("{} ⚡️", id[1..].split(':').next().unwrap())).await;
    bot.start();
    eventually("a name", async || bot.account.get(&profile).await["displayname"] == "Bastide")
        .await;
}

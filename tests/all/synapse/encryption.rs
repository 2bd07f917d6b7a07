//! Keys that come late or never, and the bot's own device.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Account, Bot, Fault, Proxy, Room, Turn, eventually, patiently};

/// A game whose player on turn will need a new key, which the proxy will withhold.
async fn game_with_a_key_withheld(bot: &Bot) -> (Room, Turn, Proxy) {
    let proxy = Proxy::start().await;
    let mut people = Account::several::<2>().await;
    for person in &mut people {
        person.set_up_keys(&proxy.url).await;
    }
    let mut room = Room::without(bot, &people, json!({})).await;
    room.welcome_bot().await;
    let turn = room.begin("!start").await;
    room.discard_key(&room.on_turn(&turn)).await;
    proxy.set_rule(|path| path.contains("/sendToDevice/").then_some(Fault::Withhold));
    (room, turn, proxy)
}

#[tokio::test]
async fn a_move_whose_key_comes_one_sync_later_is_played() {
    let (bot, before_bot) = Bot::behind_proxy().await;
    let (mut room, turn, before_people) = game_with_a_key_withheld(&bot).await;
    let sent = room.type_move(&turn).await;
    eventually("the move to reach the bot", async || {
        before_bot.answers("/sync").iter().any(|(_, body)| body.contains(&sent))
    })
    .await;
    before_people.release().await;
    room.turn_after(&turn).await;
    assert_eq!(room.sent_after(&turn.event).len(), 1, "no notice");
}

#[tokio::test]
async fn the_sender_is_told_of_a_key_that_never_comes_and_the_room_goes_on() {
    let bot = Bot::running().await;
    let (mut room, turn, proxy) = game_with_a_key_withheld(&bot).await;
    room.type_move(&turn).await;
    assert!(!room.next_message().await.is_turn());

    proxy.heal();
    room.discard_key(&room.on_turn(&turn)).await;
    room.play(&turn).await;
}

/// The bot's master key, once each of its devices that has keys is signed by its own identity.
async fn cross_signed(bot: &Bot, devices: usize) -> Value {
    let (user, mut keys) = (&bot.account.id, Value::Null);
    eventually("a cross-signed device", async || {
        keys = bot.account.post("keys/query", json!({"device_keys": {user: []}})).await;
        let signer = keys["self_signing_keys"][user]["keys"].as_object();
        let Some(signer) = signer.and_then(|keys| keys.keys().next()) else { return false };
        let all = keys["device_keys"][user].as_object().unwrap().values();
        all.filter(|device| device["signatures"][user].get(signer).is_some()).count() == devices
    })
    .await;
    keys["master_keys"][user]["keys"].take()
}

#[tokio::test]
async fn with_its_session_lost_the_bot_keeps_its_games_and_its_identity() {
    let mut bot = Bot::running().await;
    let (mut room, _) = Room::encrypted::<2>(&bot).await;
    let turn = room.begin("!start").await;
    let identity = cross_signed(&bot, 1).await;
    eventually("a recovery key", async || bot.path("data/recovery-key").exists()).await;
    bot.stop().await;

    std::fs::remove_file(bot.path("data/session.json")).unwrap();
    bot.start();
    assert_eq!(cross_signed(&bot, 2).await, identity);
    room.sync_devices().await;
    room.play(&turn).await;
}

/// As Conduit does, gives the same answer to a token, once it has news, until another is used.
fn repeat_answer(cache: &Arc<Mutex<Option<(String, Value)>>>, since: &str) -> Fault {
    let (cache, since) = (cache.clone(), since.to_owned());
    Fault::rewrite(move |sync| match &mut *cache.lock().unwrap() {
        Some((token, answer)) if *token == since => *sync = answer.clone(),
        cache => *cache = sync.get("rooms").map(|_| (since, sync.clone())),
    })
}

#[tokio::test]
async fn a_request_for_one_newcomers_keys_that_hangs_holds_up_no_other_room() {
    let (bot, proxy) = Bot::behind_proxy().await;
    let (joined, _) = Room::encrypted::<1>(&bot).await;
    let mut others = [Room::plain::<2>(&bot).await.0, Room::encrypted::<2>(&bot).await.0];
    let mut turns = Vec::new();
    for room in &mut others {
        turns.push(room.begin("!start").await);
    }
    let mut newcomer = Account::new("cy").await;
    newcomer.set_up_keys(Bot::homeserver()).await;
    let (id, (hang, mut hangs)) = (newcomer.id.clone(), tokio::sync::watch::channel(0));
    let cache = Arc::default();
    proxy.set_request_rule(move |request| {
        if request.path.ends_with("/sync") {
            return Some(repeat_answer(&cache, request.parameter("since")?));
        }
        request.json()["device_keys"].get(&id)?;
        hang.send_modify(|count| *count += 1);
        Some(Fault::Delay(Duration::from_hours(1)))
    });
    joined.admit(&newcomer).await;
    joined.say(&joined.people[0], "!help").await;
    patiently("a request for keys", hangs.changed()).await.unwrap();
    for (room, turn) in others.iter_mut().zip(turns) {
        room.play_moves(turn, 3).await;
    }
    // The sync and the room's own answer each ask, and again after each time-out.
    assert!(*hangs.borrow() <= 4, "the moves waited for {} requests", *hangs.borrow());
}

#[tokio::test]
async fn the_wait_for_an_opponents_key_is_not_charged_to_the_player_on_turn() {
    let bot = Bot::running().await;
    let (mut room, _) = Room::encrypted::<2>(&bot).await;
    let turn = room.begin_with_clock("1h+0", "!start").await;
    let shown = room.sent_by_bot().find(|it| it.is_turn()).unwrap().time;
    room.send_keyless(&room.waiting(&turn)).await;
    room.type_move(&turn).await;
    let next = room.turn_after(&turn).await.event;
    let charged = 3_600_000 - next.content[Turn::FIELD]["clocks"][0].as_u64().unwrap();
    // The bot waits 8 seconds for a key.
    assert!(charged + 7_000 < next.time - shown, "{charged} of {} ms", next.time - shown);
}

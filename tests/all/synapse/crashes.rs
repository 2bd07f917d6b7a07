//! `kill -9` at random instants, behind a proxy that drops, delays and fails requests.

use std::cell::Cell;
use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::support::{Bot, Fault, Proxy, Room, setting};

fn random_faults(mut rng: StdRng) -> impl FnMut(&str) -> Option<Fault> {
    move |path| match rng.random_range(0..100) {
        // After a fault at its start, this would lead the bot round the proxy.
        _ if path.starts_with("/.well-known/") => Some(Fault::error(404, "M_NOT_FOUND")),
        0..2 => Some(Fault::Drop),
        2..4 => Some(Fault::DropAnswer),
        4..6 => Some(Fault::FailAnswer),
        6..8 => Some(Fault::error(500, "M_UNKNOWN")),
        8..10 => Some(Fault::error(429, "M_LIMIT_EXCEEDED")),
        10..20 => Some(Fault::Delay(Duration::from_millis(rng.random_range(0..300)))),
        _ => None,
    }
}

/// Counting requests, and not only time, spreads the kills alike on a fast and a slow machine.
async fn kill_at_random(bot: &mut Bot, proxy: &Proxy, kills: u64, mut rng: StdRng) {
    for _ in 0..kills {
        proxy.await_count("/", proxy.count("/") + rng.random_range(0..30)).await;
        tokio::time::sleep(Duration::from_micros(rng.random_range(0..100_000))).await;
        bot.restart().await;
    }
}

/// Plays game after game. Each move must be played as typed, and be answered by one picture.
async fn play_until(room: &mut Room, enough: &Cell<bool>) -> usize {
    let mut turn = room.begin("!start").await;
    let mut moves = 0;
    while !enough.get() {
        if turn.finished {
            room.play_to_end(turn).await;
            turn = room.begin("!start").await;
            assert_eq!(turn.moves(), 0);
            continue;
        }
        let next = room.play(&turn).await;
        assert_eq!(next.moves(), turn.moves() + 1);
        assert_eq!(room.sent_after(&turn.event).len(), 1);
        (turn, moves) = (next, moves + 1);
    }
    if !turn.finished {
        room.assert_quiet_since(&turn).await;
    }
    moves
}

/// `BASTIDE_KILLS` and `BASTIDE_SEED` give a longer run, or another.
#[tokio::test]
async fn no_move_or_picture_is_lost_or_doubled() {
    let kills = setting("BASTIDE_KILLS").unwrap_or(8);
    let mut rng = StdRng::seed_from_u64(setting("BASTIDE_SEED").unwrap_or(1));
    let (mut bot, proxy) = Bot::behind_proxy().await;
    let (mut plain, _) = Room::plain::<2>(&bot).await;
    let (mut encrypted, _) = Room::encrypted::<2>(&bot).await;
    proxy.set_rule(random_faults(StdRng::from_rng(&mut rng)));

    let enough = Cell::new(false);
    let killer = async {
        kill_at_random(&mut bot, &proxy, kills, rng).await;
        enough.set(true);
    };
    let ((), plain, encrypted) =
        tokio::join!(killer, play_until(&mut plain, &enough), play_until(&mut encrypted, &enough));
    println!("{kills} kills, {plain} moves in the plain room and {encrypted} in the encrypted");
}

#[tokio::test]
async fn a_kill_at_any_step_of_the_first_start_leaves_a_bot_that_works() {
    let (mut bot, proxy) = Bot::behind_proxy().await;
    for requests in 1..8 {
        proxy.await_count("/", proxy.count("/") + requests).await;
        bot.restart().await;
    }
    let (mut room, _) = Room::encrypted::<2>(&bot).await;
    let turn = room.begin("!start").await;
    room.play(&turn).await;
}

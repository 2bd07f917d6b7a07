//! The data folder: backups, damage, a full disk, and what must be refused.

use std::fs;

use rusqlite::config::DbConfig;

use super::{STALE, assert_fails, assert_says, checked};
use crate::support::{Bot, Fault, Room, Turn, linked, open_table};

fn put_backup_in_place(bot: &Bot) {
    fs::remove_dir_all(bot.path("data")).unwrap();
    fs::rename(bot.path("copy"), bot.path("data")).unwrap();
}

async fn restore(bot: &mut Bot) {
    bot.kill().await;
    put_backup_in_place(bot);
    bot.start();
}

#[tokio::test]
async fn a_backup_taken_in_mid_game_is_restored_and_played_on() {
    let mut bot = Bot::running().await;
    let (mut plain, _) = Room::plain::<2>(&bot).await;
    let (mut encrypted, _) = Room::encrypted::<2>(&bot).await;
    let mut turns = Vec::new();
    for room in [&mut plain, &mut encrypted] {
        let first = room.begin("!start").await;
        turns.push(room.play_moves(first, 5).await);
    }
    let backup = bot.command(&["backup", "copy"]).await;
    assert!(backup.status.success(), "{backup:?}");

    restore(&mut bot).await;
    for (room, turn) in [&mut plain, &mut encrypted].into_iter().zip(turns) {
        room.play_moves(turn, 3).await;
    }
}

#[tokio::test]
async fn a_backup_older_than_the_last_moves_catches_up_from_the_room() {
    let mut bot = Bot::running().await;
    let mut rooms = [Room::plain::<2>(&bot).await.0, Room::encrypted::<2>(&bot).await.0];
    let mut turns = Vec::new();
    for room in &mut rooms {
        turns.push(room.begin("!start").await);
    }
    assert!(bot.command(&["backup", "copy"]).await.status.success());
    for (room, turn) in rooms.iter_mut().zip(&mut turns) {
        *turn = room.play_moves(turn.clone(), 3).await;
    }

    restore(&mut bot).await;
    for (room, turn) in rooms.iter_mut().zip(turns) {
        let turn = room.assert_quiet_since(&turn).await;
        room.play_moves(turn, 2).await;
    }
}

#[tokio::test]
async fn a_damaged_game_is_reported_and_kept_and_the_others_go_on() {
    let mut bot = Bot::running().await;
    let (mut damaged, _) = Room::plain::<2>(&bot).await;
    let (mut sound, _) = Room::plain::<2>(&bot).await;
    let (lost, turn) = (damaged.begin("!start").await, sound.begin("!start").await);
    bot.stop().await;
    let damage = "UPDATE games SET record = 'damaged' WHERE id = ?1";
    assert_eq!(bot.database().execute(damage, [&lost.game]).unwrap(), 1);
    bot.start();

    sound.play(&turn).await;
    assert!(!damaged.next_message().await.is_turn());
    assert_ne!(damaged.begin("!start").await.game, lost.game);
    bot.stop().await;
    let kept = "SELECT count(*) FROM games WHERE record = 'damaged'";
    assert_eq!(bot.database().query_one(kept, [], |row| row.get(0)), Ok(1));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_bot_pauses_while_it_cannot_write_and_then_goes_on() {
    async fn limit_file_size(bot: &Bot, bytes: &str) {
        let mut prlimit = tokio::process::Command::new("prlimit");
        prlimit.args([format!("--pid={}", bot.pid()), format!("--fsize={bytes}:")]);
        assert!(prlimit.status().await.unwrap().success());
    }
    let mut bot = Bot::new().await;
    let web = bot.start_monitored().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let turn = room.begin("!start").await;
    limit_file_size(&bot, "0").await;
    room.type_move(&turn).await;
    bot.await_log("disk is full").await;
    super::await_bad_health(&web, "disk is full").await;
    limit_file_size(&bot, "unlimited").await;
    let next = room.turn_after(&turn).await;
    assert_eq!(room.sent_after(&turn.event).len(), 1);
    room.play(&next).await;
    let health = crate::support::http().get(format!("{web}/healthz")).send().await.unwrap();
    assert_eq!(health.status(), 200);
}

#[tokio::test]
async fn a_second_process_on_the_same_folder_is_refused() {
    let bot = Bot::running().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    assert_fails(&bot.command(&["run"]).await, "in use");
    room.begin("!start").await;
}

#[tokio::test]
async fn a_newer_database_is_refused_untouched() {
    let mut bot = Bot::running().await;
    Room::plain::<1>(&bot).await;
    bot.stop().await;
    // As if the newer release had been killed, with its migration still in the write-ahead log.
    let newer = bot.database();
    newer.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
    newer.pragma_update(None, "user_version", 999).unwrap();
    drop(newer);
    let files =
        || ["", "-wal"].map(|end| fs::read(bot.path(&format!("{}{end}", Bot::DATABASE))).unwrap());
    let before = files();
    for command in [&["run"][..], &["check"], &["backup", "copy"]] {
        assert_fails(&bot.command(command).await, "newer");
    }
    assert!(files() == before);
}

#[tokio::test]
async fn a_backup_has_the_keys_that_are_still_in_a_write_ahead_log() {
    let mut bot = Bot::running().await;
    Room::encrypted::<2>(&bot).await;
    bot.kill().await;
    assert!(bot.command(&["backup", "copy"]).await.status.success());
    let device = fs::read_dir(bot.path("data/keys")).unwrap().next().unwrap().unwrap().file_name();
    for (store, table) in [("crypto", "inbound_group_session"), ("state", "state_event")] {
        let name = format!("keys/{}/matrix-sdk-{store}.sqlite3", device.display());
        let rows = |file: &str| {
            let database = rusqlite::Connection::open(bot.path(file)).unwrap();
            let count = format!("SELECT count(*) FROM {table}");
            database.query_one(&count, [], |row| row.get::<_, i64>(0)).unwrap_or(0)
        };
        fs::copy(bot.path(&format!("data/{name}")), bot.path(store)).unwrap();
        let (without_log, whole) = (rows(store), rows(&format!("data/{name}")));
        assert!(without_log < whole, "the log of {store} should hold something");
        assert_eq!(rows(&format!("copy/{name}")), whole);
    }
}

/// A game against a computer, whose moves a backup cannot get back from the room. Gives its last turn.
async fn game_past_its_backup(bot: &Bot) -> (Room, Turn) {
    let (mut room, _) = Room::plain::<1>(bot).await;
    let first = room.begin("!start easy").await;
    let saved = room.play(&first).await;
    assert!(bot.command(&["backup", "copy"]).await.status.success());
    let last = room.play_moves(saved, 3).await;
    (room, last)
}

/// Gives the turn that is posted again.
async fn assert_went_back(room: &mut Room, last: &Turn) -> Turn {
    let notice = room.next_saying("The game went back").await;
    let again = if notice.is_turn() { Turn::new(notice) } else { room.next_turn().await };
    assert!(again.moves() < last.moves());
    again
}

#[tokio::test]
async fn a_move_typed_before_an_older_backup_starts_is_not_played() {
    let mut bot = Bot::running().await;
    let (mut room, last) = game_past_its_backup(&bot).await;
    bot.stop().await;
    room.type_move(&last).await;
    put_backup_in_place(&bot);
    bot.start();
    let again = assert_went_back(&mut room, &last).await;
    assert_eq!(room.board().await, again);
    assert_eq!(room.sent_by_bot().filter(|it| it.body().contains("went back")).count(), 1);
    room.play(&again).await;
}

#[tokio::test]
async fn a_move_typed_after_an_older_backup_starts_but_before_its_picture_is_refused() {
    let (mut bot, proxy) = Bot::behind_proxy().await;
    let (mut room, last) = game_past_its_backup(&bot).await;
    bot.stop().await;
    put_backup_in_place(&bot);
    proxy.set_rule(|path| path.contains("/media/v3/upload").then_some(Fault::Drop));
    let uploads = proxy.count("/media/v3/upload");
    bot.start();
    proxy.await_count("/media/v3/upload", uploads + 1).await;
    room.type_move(&last).await;
    proxy.heal();
    let again = assert_went_back(&mut room, &last).await;
    room.next_saying(STALE).await;
    assert_eq!(room.board().await, again);
    room.play(&again).await;
}

#[tokio::test]
async fn a_table_of_a_newer_release_is_left_untouched_and_the_others_go_on() {
    let mut bot = Bot::running().await;
    let (mut newer, [ada, _]) = Room::plain(&bot).await;
    let (mut sound, _) = Room::plain::<2>(&bot).await;
    let (kept, turn) = (newer.begin_with_clock("1h", "!start").await, sound.begin("!start").await);
    bot.stop().await;
    let renumber = |bot: &Bot, room: &str, by: i64| {
        let sql = "UPDATE tables SET document = json_set(document, '$.version', (document ->> 'version') + ?) WHERE room = ?";
        assert_eq!(bot.database().execute(sql, rusqlite::params![by, room]), Ok(1));
    };
    let saved = |bot: &Bot, room: &str| -> (String, String) {
        let sql =
            "SELECT document, record FROM tables JOIN games ON games.id = game WHERE room = ?";
        bot.database().query_one(sql, [room], |row| row.try_into()).unwrap()
    };
    renumber(&bot, &newer.id, 1);
    let before = saved(&bot, &newer.id);
    let report = checked(&bot).await;
    assert!(report.contains(&format!("{} was saved by a newer", newer.id)), "{report}");
    assert!(!report.contains(&sound.id));
    bot.start();

    newer.type_move(&kept).await;
    for text in ["!reset", "!join"] {
        assert_says(&newer.ask(&ada, text).await, "saved by a newer version");
    }
    sound.play(&turn).await;
    bot.stop().await;
    assert_eq!(saved(&bot, &newer.id), before);
    renumber(&bot, &newer.id, -1);
    bot.start();
    newer.play(&kept).await;
}

#[tokio::test]
async fn a_table_that_a_backup_does_not_have_is_told_of_its_loss_and_so_is_its_club() {
    let mut bot = Bot::running().await;
    let (mut club, people) = Room::plain::<2>(&bot).await;
    assert!(bot.command(&["backup", "copy"]).await.status.success());
    let mut table = open_table(&bot, &mut club, &people).await;
    table.begin("!start").await;

    restore(&mut bot).await;
    assert_eq!(linked(&table.next_saying("I have lost the table").await), club.id);
    table.next_membership("leave").await;
    assert_says(&club.next_saying("I have lost the table").await, "restored a backup");
}

#[tokio::test]
async fn a_career_or_a_result_that_cannot_be_read_is_logged_kept_and_named_by_check() {
    let mut bot = Bot::running().await;
    let (mut room, [ada, bo]) = Room::plain(&bot).await;
    let lose = async |room: &mut Room| {
        let first = room.begin("!start").await;
        room.play_moves(first, 2).await;
        room.resign(&bo).await;
        room.next_saying("Game over").await;
    };
    lose(&mut room).await;
    bot.stop().await;
    let damage = "UPDATE careers SET career = 'damaged' WHERE player = ?";
    assert_eq!(bot.database().execute(damage, [&ada.id]), Ok(1));
    bot.start();
    lose(&mut room).await;
    assert_says(&room.ask(&ada, "!stats").await, "2 games, 2 wins");
    bot.await_log("a stored career cannot be read").await;
    bot.stop().await;

    let damage = "UPDATE results SET result = 'damaged' WHERE number = 1";
    assert_eq!(bot.database().execute(damage, []), Ok(1));
    let report = checked(&bot).await;
    for what in [format!("the career of {}", ada.id), "the result of game 1".into()] {
        assert!(report.contains(&format!("{what} in {}", room.id)), "{report}");
    }
    let kept = "SELECT count(*) FROM careers WHERE career = 'damaged'";
    assert_eq!(bot.database().query_one(kept, [], |row| row.get(0)), Ok(1));
}

//! A data folder that is damaged, read-only or full.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use super::{assert_fails, checked};
use crate::support::{Bot, Room, Turn};

const PAGE: usize = 4096;

/// A stopped bot whose game is all in its database, and none of it in the write-ahead log.
async fn stopped_in_mid_game() -> (Bot, Room, Turn) {
    let mut bot = Bot::running().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let turn = room.begin("!start").await;
    bot.stop().await;
    for file in [bot.path(Bot::DATABASE), keys(&bot).join(CRYPTO)] {
        let database = rusqlite::Connection::open(file).unwrap();
        database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    }
    (bot, room, turn)
}

const CRYPTO: &str = "matrix-sdk-crypto.sqlite3";

fn keys(bot: &Bot) -> PathBuf {
    fs::read_dir(bot.path("data/keys")).unwrap().next().unwrap().unwrap().path()
}

/// Empty, cut short, with a page overwritten, and not a database at all.
fn damaged(whole: &[u8]) -> [Vec<u8>; 5] {
    let overwritten = |page: usize| {
        let mut bytes = whole.to_vec();
        bytes[page * PAGE..][..PAGE].fill(0xa5);
        bytes
    };
    let cut = whole[..whole.len() / 2].to_vec();
    [Vec::new(), cut, overwritten(0), overwritten(3), b"a shopping list".to_vec()]
}

#[tokio::test]
async fn a_lost_database_is_refused_untouched_until_the_backup_is_back() {
    let (mut bot, mut room, turn) = stopped_in_mid_game().await;
    assert!(bot.command(&["backup", "copy"]).await.status.success());
    let file = bot.path(Bot::DATABASE);
    for bytes in damaged(&fs::read(&file).unwrap()) {
        fs::write(&file, &bytes).unwrap();
        for command in [&["run"][..], &["check"], &["backup", "second"]] {
            assert_fails(&bot.command(command).await, "restore a backup");
        }
        assert!(fs::read(&file).unwrap() == bytes);
    }
    fs::remove_file(&file).unwrap();
    for command in ["check", "run"] {
        assert_fails(&bot.command(&[command]).await, "is missing");
    }

    fs::remove_dir_all(bot.path("data")).unwrap();
    fs::rename(bot.path("copy"), bot.path("data")).unwrap();
    bot.start();
    room.play(&turn).await;
}

#[tokio::test]
async fn with_no_backup_the_bot_goes_on_without_its_games_as_the_error_says() {
    let mut bot = Bot::running().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    room.begin("!start").await;
    // This leaves a write-ahead log, which the new database must not take for its own.
    bot.kill().await;
    fs::remove_file(bot.path(Bot::DATABASE)).unwrap();
    assert_fails(&bot.command(&["run"]).await, "session.json");
    fs::remove_file(bot.path("data/session.json")).unwrap();
    checked(&bot).await;
    bot.start();
    Room::plain::<1>(&bot).await;
    assert_eq!(room.begin("!start river").await.record.expansions, ["river"]);
}

#[tokio::test]
async fn damaged_keys_are_refused_and_deleting_them_keeps_the_game() {
    let (mut bot, mut room, turn) = stopped_in_mid_game().await;
    let file = keys(&bot).join(CRYPTO);
    for bytes in damaged(&fs::read(&file).unwrap()) {
        fs::write(&file, bytes).unwrap();
        for command in ["check", "run"] {
            assert_fails(&bot.command(&[command]).await, "Delete data/keys");
        }
    }
    fs::remove_dir_all(bot.path("data/keys")).unwrap();
    bot.start();
    room.play(&turn).await;
}

#[tokio::test]
async fn whatever_is_read_only_is_named_with_its_permissions_and_no_word_of_a_backup() {
    let (mut bot, mut room, turn) = stopped_in_mid_game().await;
    bot.obey_permissions();
    checked(&bot).await;
    let ours = ["data", "data/lock", Bot::DATABASE, "data/games.sqlite3-wal"];
    let read_only =
        ours.map(|name| bot.path(name)).into_iter().chain([keys(&bot), keys(&bot).join(CRYPTO)]);
    let unreadable = (bot.path("data/session.json"), 0);
    for (path, mask) in read_only.map(|path| (path, 0o500)).chain([unreadable]) {
        let mode = path.metadata().unwrap().permissions().mode();
        fs::set_permissions(&path, Permissions::from_mode(mode & mask)).unwrap();
        for command in ["check", "run"] {
            let output = bot.command(&[command]).await;
            assert_fails(&output, &format!("{}: ", path.file_name().unwrap().display()));
            assert_fails(&output, "Mend the permissions");
            assert!(!String::from_utf8_lossy(&output.stderr).contains("backup"));
        }
        fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
    }
    bot.start();
    room.play(&turn).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn check_names_a_full_disk_and_leaves_nothing_on_it() {
    let mut bot = Bot::new().await;
    bot.launcher = vec!["/usr/bin/prlimit", "--fsize=100000"];
    assert_fails(&bot.command(&["check"]).await, "The disk is full");
    let left = fs::read_dir(bot.path("data")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(left.collect::<Vec<_>>(), ["lock"]);
}

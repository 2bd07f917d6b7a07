//! `bastide check`, and the ways to give the bot its settings.

use std::fs;

use super::assert_fails;
use crate::support::{Bot, Fault, Room};

async fn assert_checks(bot: &Bot, arguments: &[&str]) {
    let output = bot.command(&[&["check"], arguments].concat()).await;
    assert!(output.status.success(), "{output:?}");
}

#[tokio::test]
async fn checks_and_runs_share_one_login() {
    let mut bot = Bot::new().await;
    let proxy = bot.put_behind_proxy().await;
    assert_checks(&bot, &[]).await;
    assert_checks(&bot, &[]).await;
    bot.start();
    let (mut room, _) = Room::encrypted::<2>(&bot).await;
    assert_checks(&bot, &[]).await;
    bot.restart().await;
    room.begin("!start").await;
    assert_eq!((proxy.count("/login"), proxy.count("/logout")), (1, 0));
}

#[tokio::test]
async fn a_wrong_setting_is_named_by_check_and_by_run() {
    for (key, value) in [
        ("password", "not the password"),
        ("pasword", "a misspelt key"),
        ("user", "@bastide"),
        ("homeserver", "ftp://127.0.0.1"),
    ] {
        let mut bot = Bot::new().await;
        bot.matrix().insert(key.into(), value.into());
        for command in ["check", "run"] {
            assert_fails(&bot.command(&[command]).await, key);
        }
    }
}

#[tokio::test]
async fn check_names_a_homeserver_that_does_not_answer_and_a_folder_it_cannot_use() {
    let mut bot = Bot::new().await;
    fs::write(bot.path("data"), "a file").unwrap();
    assert_fails(&bot.command(&["check"]).await, "data_dir");
    fs::remove_file(bot.path("data")).unwrap();

    bot.put_behind_proxy().await.set_rule(|_| Some(Fault::Drop));
    assert_fails(&bot.command(&["check"]).await, "homeserver");
}

#[tokio::test]
async fn a_config_saved_on_windows_with_a_trailing_slash_works() {
    let mut bot = Bot::new().await;
    bot.matrix().insert("homeserver".into(), format!("{}/", Bot::homeserver()).into());
    let text = format!("\u{feff}{}", bot.config.to_string().replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        fs::write(bot.path("windows.toml"), bytes).unwrap();
        assert_checks(&bot, &["--config", "windows.toml"]).await;
    }
    fs::write(bot.path("windows.toml"), b"\r\n# caf\xe9").unwrap();
    assert_fails(&bot.command(&["check", "--config", "windows.toml"]).await, "line 2 is not UTF-8");
}

#[tokio::test]
async fn the_environment_overrides_the_file() {
    let mut bot = Bot::new().await;
    bot.matrix().insert("password".into(), "not the password".into());
    bot.env.push(("BASTIDE_MATRIX__PASSWORD", bot.account.password.clone()));
    bot.env.push(("BASTIDE_DATA_DIR", "elsewhere".into()));
    bot.start();
    Room::plain::<1>(&bot).await;
    assert!(bot.path("elsewhere").is_dir() && !bot.path("data").exists());
}

#[tokio::test]
async fn a_password_or_a_token_is_read_from_a_file_and_never_logged() {
    for key in ["password_file", "access_token_file"] {
        let mut bot = Bot::new().await;
        let account = bot.account.clone();
        let secret = if key == "password_file" { &account.password } else { &account.token };
        fs::write(bot.path("secret"), format!("{secret}\n")).unwrap();
        bot.matrix().remove("password");
        bot.matrix().insert(key.into(), "secret".into());
        bot.env.push(("RUST_LOG", "debug".into()));
        bot.start();
        let (mut room, _) = Room::encrypted::<2>(&bot).await;
        room.begin("!start").await;
        bot.stop().await;
        let log = bot.log();
        // Each of Synapse's tokens begins with `syt_`.
        assert!(log.contains("DEBUG") && !log.contains(secret) && !log.contains("syt_"));
    }
}

//! What a host sees: invites, logs, metrics, file modes and a clean stop.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Account, Bot, Fault, Room, eventually, http};

#[tokio::test]
async fn an_invite_from_outside_the_allow_list_is_declined_with_a_reason() {
    let mut bot = Bot::new().await;
    let [friend, stranger] = Account::several().await;
    bot.matrix().insert("allow".into(), vec![friend.id.clone()].into());
    bot.start();

    let mut room = Room::without(&bot, std::slice::from_ref(&stranger), json!({})).await;
    room.act("invite", &bot.account.id).await;
    let declined = room.next_from_bot("an answer", |_| true).await;
    assert_eq!(declined.content["membership"], "leave");
    assert!(declined.content["reason"].as_str().is_some_and(|reason| !reason.is_empty()));
    eventually("the line that would admit them", async || {
        bot.log().lines().any(|line| line.contains("allow =") && line.contains(&stranger.id))
    })
    .await;

    Room::without(&bot, &[friend], json!({})).await.welcome_bot().await;
}

#[tokio::test]
async fn sigterm_stops_the_bot_cleanly_and_its_log_can_be_json() {
    let mut bot = Bot::new().await;
    bot.config.insert("log_format".into(), "json".into());
    bot.start();
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let turn = room.begin("!start").await;
    room.type_move(&turn).await;
    bot.stop().await;
    bot.start();
    let turn = room.turn_after(&turn).await;
    room.assert_quiet_since(&turn).await;

    let lines: Vec<Value> = bot.log().lines().map(|line| line.parse().unwrap()).collect();
    assert!(!lines.is_empty());
    assert!(lines.iter().all(|line| line["level"].is_string() && line["level"] != "ERROR"));
}

#[tokio::test]
async fn the_metrics_count_messages_and_name_no_room() {
    let mut bot = Bot::new().await;
    let web = bot.start_monitored().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let first = room.begin("!start").await;
    room.play_moves(first, 3).await;
    let metrics = http().get(format!("{web}/metrics")).send().await.unwrap().text().await.unwrap();
    let sent = metrics.lines().find_map(|line| line.strip_prefix("bastide_messages_sent_total "));
    // The last may have reached the room before it was counted.
    let seen = room.sent_by_bot().count();
    assert!((seen - 1..=seen).contains(&sent.unwrap().parse().unwrap()), "{seen}: {metrics}");
    assert!(!metrics.contains(&room.id));
}

#[tokio::test]
async fn the_bot_sets_its_name_and_avatar() {
    let bot = Bot::running().await;
    let mut profile = Value::Null;
    eventually("a name and an avatar", async || {
        profile = bot.account.get(&format!("profile/{}", bot.account.id)).await;
        profile["displayname"] == "Bastide" && profile["avatar_url"].is_string()
    })
    .await;
    let avatar = bot.account.download(profile["avatar_url"].as_str().unwrap()).await;
    assert!(avatar.starts_with(b"\x89PNG"));
}

fn assert_private(path: &Path) {
    let mode = path.metadata().unwrap().permissions().mode();
    assert_eq!(mode & 0o077, 0, "{} has mode {mode:o}", path.display());
    for entry in path.read_dir().into_iter().flatten() {
        assert_private(&entry.unwrap().path());
    }
}

#[tokio::test]
async fn the_data_folder_and_its_backup_are_private() {
    let mut bot = Bot::running().await;
    let (mut room, _) = Room::encrypted::<2>(&bot).await;
    room.begin("!start").await;
    assert!(bot.command(&["backup", "copy"]).await.status.success());
    bot.kill().await;
    assert_private(&bot.path("data"));
    assert_private(&bot.path("copy"));
}

#[tokio::test]
async fn healthz_fails_while_the_homeserver_is_down() {
    let mut bot = Bot::new().await;
    let proxy = bot.put_behind_proxy().await;
    let healthz = format!("{}/healthz", bot.start_with_web().await);
    let status = async || http().get(&healthz).send().await.unwrap().status();
    proxy.set_rule(|_| Some(Fault::Drop));
    eventually("bad health", async || status().await == 503).await;
    proxy.heal();
    eventually("good health", async || status().await == 200).await;
}

#[tokio::test]
async fn the_public_address_gives_no_metrics_and_no_cause_of_bad_health() {
    let mut bot = Bot::new().await;
    let proxy = bot.put_behind_proxy().await;
    let monitor = bot.start_monitored().await;
    let public = bot.config["web"]["public_url"].as_str().unwrap();
    let get = async |path| http().get(format!("{public}/{path}")).send().await.unwrap();
    assert_eq!(get("metrics").await.status(), 404);
    proxy.set_rule(|_| Some(Fault::error(500, "M_SECRET")));
    super::await_bad_health(&monitor, "M_SECRET").await;
    let health = get("healthz").await;
    assert_eq!(health.status(), 503);
    assert!(!health.text().await.unwrap().contains("M_SECRET"));
}

#[test]
fn an_image_is_built_from_the_sources_alone() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let read = |name| std::fs::read_to_string(root.join(name)).unwrap();
    let (recipe, ignored) = (read("deploy/Dockerfile"), read(".dockerignore"));
    let copies = recipe.lines().filter_map(|line| line.strip_prefix("COPY "));
    let sources =
        copies.filter(|it| !it.starts_with("--from")).flat_map(|it| it.rsplit(' ').skip(1));
    let mut sources: Vec<&str> = sources.collect();
    sources.sort_unstable();
    assert_eq!(sources, ["Cargo.lock", "Cargo.toml", "README.md", "assets", "benches", "src"]);
    assert!(ignored.lines().any(|line| line == "*"));
    assert!(sources.iter().all(|name| ignored.lines().any(|line| line == format!("!{name}"))));
}

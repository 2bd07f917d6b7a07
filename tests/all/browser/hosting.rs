//! The page as it is hosted: behind a proxy, under load, and with a homeserver in trouble.

use std::time::Duration;

use tempfile::TempDir;
use tokio::net::TcpStream;

use super::Screen;
use super::room::{click_move, link, table_address};
use crate::support::{Bot, Browser, Fault, Room, eventually, free_port, http};

/// Caddy, which serves `upstream` under `/games` with a certificate of its own making.
struct Caddy(std::process::Child, #[expect(dead_code, reason = "it holds the folder")] TempDir);

impl Caddy {
    async fn start(port: u16, upstream: &str) -> Self {
        let folder = TempDir::with_prefix("bastide-caddy-").unwrap();
        let (file, storage) = (folder.path().join("Caddyfile"), folder.path().display());
        let config = format!(
            "{{
                admin off
                skip_install_trust
                auto_https disable_redirects
                storage file_system {storage}
            }}
            https://127.0.0.1:{port} {{
                bind 127.0.0.1
                tls internal
                handle_path /games/* {{
                    reverse_proxy {upstream}
                }}
            }}"
        );
        std::fs::write(&file, config).unwrap();
        let caddy = Browser::tool(&["kit.programs", "caddy"]);
        let shell = Browser::leashed(&[&caddy, "run", "--config", file.to_str().unwrap()], &folder);
        let certificate = folder.path().join("certificates/local/127.0.0.1/127.0.0.1.crt");
        eventually("Caddy's certificate", async || certificate.exists()).await;
        Self(shell, folder)
    }
}

impl Drop for Caddy {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

#[tokio::test]
async fn behind_https_under_a_sub_path_a_player_gets_past_two_thousand_idle_connections() {
    let (mut bot, port) = (Bot::new().await, free_port());
    let (listen, site) =
        (format!("127.0.0.1:{}", free_port()), format!("https://127.0.0.1:{port}/games"));
    let (address, public_url) = (listen.as_str(), site.as_str());
    bot.config.extend(toml::toml! { [web] listen = address public_url = public_url });
    bot.start();
    let _caddy = Caddy::start(port, &listen).await;
    let (mut room, [ada]) = Room::plain(&bot).await;
    let page = table_address(&mut room, &ada, &site).await;
    let browser = Browser::new().await;
    browser.open(&format!("{page}/")).await;
    assert_eq!(browser.get("url").await, page);
    link(&browser, &mut room, &ada).await;
    let cookie = browser.run("return document.cookie").await;
    assert_eq!(cookie, "");

    room.say(&ada, "!start easy").await;
    let turn = room.next_turn().await;
    let mut idle = Vec::new();
    for _ in 0..2000 {
        idle.push(TcpStream::connect(&listen).await.unwrap());
    }
    assert_eq!(http().get(format!("http://{listen}/healthz")).send().await.unwrap().status(), 200);
    click_move(&browser, &turn).await;
    assert_eq!(room.turn_after(&turn).await.moves(), turn.moves() + 2);
    browser.until("$$('#tiles img').every(it => it.naturalWidth)").await;
    assert_eq!(browser.complaints().await, [""; 0]);

    let cookies = browser.get("cookie").await;
    let [cookie] = &cookies.as_array().unwrap()[..] else { panic!("{cookies}") };
    assert_eq!([&cookie["secure"], &cookie["httpOnly"]], [true, true]);
    assert_eq!(cookie["path"], "/games/table");

    room.ask(&ada, "!table").await;
    browser.click("#do-table").await;
    browser.follow("#to-club-link").await;
    browser.follow("#to-table-1").await;
    browser.await_text("#prompt", &ada.id).await;

    let phone = Browser::signed_in(&mut room, &ada).await;
    assert!(phone.get("url").await.as_str().unwrap().starts_with(&format!("{page}/home")));
    phone.until("$('.live:not(.empty)')").await;
    room.ask(&ada, "!tournament swiss").await;
    phone.follow("#to-tournament-1").await;
    phone.tap("#do-publish").await;
    phone.follow("#to-public-page").await;
    assert!(phone.get("url").await.as_str().unwrap().starts_with(&format!("{site}/public/")));
    assert_eq!(phone.complaints().await, [""; 0]);
}

#[tokio::test]
async fn the_clock_runs_while_the_bot_is_throttled_and_stands_while_its_homeserver_is_down() {
    let mut bot = Bot::new().await;
    let proxy = bot.put_behind_proxy().await;
    let site = bot.start_with_web().await;
    let (mut room, [ada, bo]) = Room::plain(&bot).await;
    let browser = Browser::new().await;
    browser.open(&table_address(&mut room, &ada, &site).await).await;
    for (person, text) in [(&ada, "!join"), (&bo, "!join"), (&ada, "!clock 20m"), (&ada, "!start")]
    {
        room.say(person, text).await;
    }
    let waiting = if room.next_turn().await.player() == ada.id { &bo } else { &ada };
    link(&browser, &mut room, waiting).await;
    let ticks = async || {
        let shown = browser.text("#clock:not([hidden], .stopped)").await;
        browser.until(&format!("$('#clock').textContent < {shown:?} && '19' <= {shown:?}")).await;
    };
    let throttle =
        |path: &str| path.contains("/send/").then(|| Fault::error(429, "M_LIMIT_EXCEEDED"));
    proxy.set_rule(throttle);
    room.say(&ada, "!help").await;
    proxy.await_count("/send/", proxy.count("/send/") + 2).await;
    ticks().await;

    proxy.set_rule(|_| Some(Fault::Drop));
    room.say(&ada, "This ends the sync that is under way.").await;
    browser.await_text("#notices", "The clock stands still").await;
    let stopped = browser.text("#clock.stopped").await;
    tokio::time::sleep(Duration::from_millis(1600)).await;
    assert_eq!(browser.text("#clock").await, stopped);
    proxy.set_rule(throttle);
    ticks().await;

    proxy.heal();
    bot.restart_after(Duration::from_secs(20 * 60)).await;
    browser.await_text("#status", "Your turn").await;
    browser.await_text("#prompt", "ran out of time").await;

    // It runs out for both, twice, with nobody there.
    while !browser.has("#halt").await {
        let tiles = browser.value("$$('#tiles img').length").await;
        browser.find("#clock:not([hidden], .stopped)").await;
        bot.restart_after(Duration::from_secs(20 * 60)).await;
        browser.until(&format!("$('#halt') || $$('#tiles img').length > {tiles}")).await;
    }
    browser.await_text("#halt", "The game is paused").await;
    browser.emulate_phone().await;
    browser.assert_laid_out_on_phones("a clock that nobody follows").await;
    browser.tap("#do-resume").await;
    browser.until("!$('#halt')").await;
}

#[tokio::test]
async fn a_burst_of_requests_for_art_starts_few_threads() {
    let screen = Screen::new(&[], &[]).await;
    let tasks = format!("/proc/{}/task", screen.server.id().unwrap());
    let threads = || std::fs::read_dir(&tasks).unwrap().count();
    let (before, client) = (threads(), http());
    let art = format!("{}/files/0/art/tile/D/0/0", screen.address.split("/table/").next().unwrap());
    let burst = (0..300).map(|_| client.get(&art).send());
    for answer in futures_util::future::join_all(burst).await {
        assert_eq!(answer.unwrap().status(), 200);
    }
    assert!(threads() <= before + 16, "{before}, then {}", threads());
}

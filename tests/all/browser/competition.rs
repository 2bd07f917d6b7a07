//! A whole competition from phones, with a restart, while a stranger follows its public page.

use serde_json::json;

use super::hands::ENTER;
use super::room::table_address;
use crate::support::{Account, Bot, Browser, Room};

impl Browser {
    pub async fn phone_at(address: &str) -> Self {
        let phone = Self::new().await;
        phone.emulate_phone().await;
        phone.visit(address).await;
        phone
    }

    /// Opens one of the pages round the tables.
    pub async fn visit(&self, address: &str) {
        self.call("url", json!({"url": address})).await;
        self.find("#page h1").await;
    }

    /// By the link that a member gets in a direct chat.
    pub async fn signed_in(direct: &mut Room, member: &Account) -> Self {
        let answer = direct.ask(member, "!link").await;
        let phone = Self::phone_at(
            answer.body().split_whitespace().find(|it| it.contains("sign-in#")).unwrap(),
        )
        .await;
        phone.find("#do-sign-in").await;
        phone.follow("#do-sign-in").await;
        phone.find("#do-challenge").await;
        phone
    }

    /// Follows the call on the page that it is at, unless it is at that table already.
    async fn get_ready(&self) {
        self.find("#do-ready, [id^=to-waiting-]").await;
        if !self.has("#do-ready").await {
            self.follow("[id^=to-waiting-]").await;
        }
        self.tap("#do-ready").await;
    }

    /// Lays the tile in hand on its first spot.
    pub async fn tap_move(&self) {
        self.find("button.spot").await;
        let tiles = self.value("$$('#tiles img').length").await.as_u64().unwrap();
        self.tap("#do-fit").await;
        self.tap("button.spot").await;
        self.tap("#do-confirm").await;
        self.until(&format!("$$('#tiles img').length > {tiles}")).await;
    }
}

pub async fn direct_chat(bot: &Bot, member: &Account) -> Room {
    let mut room =
        Room::without(bot, std::slice::from_ref(member), json!({"is_direct": true})).await;
    room.welcome_bot().await;
    room
}

/// Each lays a tile, so that it is rated.
async fn begin(pair: [&Browser; 2]) {
    for phone in pair {
        phone.get_ready().await;
    }
    for phone in pair {
        phone.until("!$('#call') && $$('#tiles img').length === 1").await;
    }
    let starter = usize::from(!pair[0].has("button.spot").await);
    let next = pair[1 - starter].value("$('#do-rotate.next img').src").await;
    pair[starter].tap_move().await;
    pair[1 - starter].find("button.spot").await;
    assert_eq!(pair[1 - starter].value("$('#do-rotate:not(.next) img').src").await, next);
    pair[1 - starter].tap_move().await;
}

async fn resign(phone: &Browser) {
    for button in ["#do-table", "#do-resign", "#do-agree"] {
        phone.tap(button).await;
    }
    phone.await_text("#status", "resigned").await;
}

#[tokio::test]
async fn four_play_a_knockout_of_duels_from_phones_across_a_restart_and_it_is_accessible() {
    let mut bot = Bot::new().await;
    let site = bot.start_with_web().await;
    let (mut club, [organiser, ada, bo]) = Room::plain(&bot).await;
    let address = table_address(&mut club, &organiser, &site).await;
    let mut phones = Vec::new();
    for member in [&ada, &bo] {
        phones.push(Browser::signed_in(&mut direct_chat(&bot, member).await, member).await);
    }
    for name in ["Sam", "Tess"] {
        let phone = Browser::phone_at(&format!("{address}/home")).await;
        phone.tap("#applicant").await;
        phone.press(&[name, ENTER].concat()).await;
        phone.find("#code").await;
        phone.assert_accessible().await;
        club.say(&organiser, &format!("!admit {name}")).await;
        phone.find("#do-challenge").await;
        phones.push(phone);
    }
    club.say(&organiser, "!tournament knockout bo3 official \"Phone Cup\"").await;
    for phone in &phones {
        phone.tap("#do-enter-1").await;
        phone.until("!$('#do-enter-1')").await;
    }
    club.say(&organiser, "!tournament public").await;
    let published = club.next_saying("/public/").await;
    let public = published.body().split_whitespace().find(|it| it.contains("/public/")).unwrap();
    let stranger = Browser::phone_at(public).await;
    stranger.await_text("#entrants", "Tess").await;
    club.say(&organiser, "!tournament start").await;

    // The seeds are in order of entry.
    let [ada_phone, bo_phone, sam, tess] = [0, 1, 2, 3].map(|index| &phones[index]);
    tess.find("#appointments li").await;
    tess.keep_picture("home").await;
    tess.assert_accessible().await;
    stranger.tap("#tab-wall").await;
    let duels = [
        ("semi-final", [tess, ada_phone]),
        ("semi-final", [bo_phone, sam]),
        ("final", [tess, bo_phone]),
    ];
    for (index, (round, [winner, loser])) in duels.into_iter().enumerate() {
        begin([winner, loser]).await;
        stranger.until("$$('#wall .about').some(it => /^6[89] tiles/.test(it.textContent))").await;
        if index == 0 {
            stranger.keep_picture("public-wall").await;
            stranger.assert_accessible().await;
            winner.assert_laid_out_on_phones("a tile drawn ahead").await;
            bot.restart().await;
        }
        resign(loser).await;
        for phone in [winner, loser] {
            phone.await_text("#call", &format!("{round}, game 2 of 3")).await;
            phone.await_text("#prompt", "Duel: ").await;
            assert!(
                phone.text("#status").await.contains("resigned") && phone.has("#toast:empty").await
            );
        }
        winner.keep_picture("between-games").await;
        winner.assert_laid_out_on_phones("between two games").await;
        winner.assert_accessible().await;
        begin([winner, loser]).await;
        resign(loser).await;
        winner.await_text("#prompt", "2–0").await;
    }

    stranger.await_text("#podium li", "Tess").await;
    stranger.tap("#tab-standings").await;
    stranger.until("$$('.box .won').length === 3").await;
    stranger.assert_accessible().await;
    let seen = stranger.value("document.body.outerHTML").await.to_string();
    assert!(!seen.contains(&*ada.server.name) && !seen.contains("/table/"), "{seen}");

    tess.follow("#to-next").await;
    tess.follow("#nav-own").await;
    assert_eq!([tess.text("#fact-wins dd").await, tess.text("#fact-titles dd").await], ["4", "1"]);
    tess.find(".chart").await;
    tess.keep_picture("member").await;
    tess.assert_accessible().await;
    assert!(club.ask(&organiser, "!ratings").await.body().contains("1. Tess"));
}

//! Someone with no Matrix account, beside a room on Synapse.

use serde_json::json;

use super::hands::ENTER;
use super::room::{assert_notifies, click_move, table_address};
use super::wire::Wire;
use crate::rules::flood_fill;
use crate::support::{Bot, Browser, Room};

const NAME: &str = "<b>*Sam*</b> &amp;";

impl Browser {
    /// Gives the line that a member must type.
    async fn ask_for_seat(&self, name: &str) -> String {
        self.tap("#do-as-guest").await;
        self.find("#guest-name:focus").await;
        self.press(&[name, ENTER].concat()).await;
        self.text("#code").await
    }

    /// The status of a move that is sent past the page's buttons.
    async fn status_of_move(&self, body: &str) -> u64 {
        let post = json!({"method": "POST", "headers": {"Content-Type": "application/json"}, "body": body});
        let sent = format!("fetch(location.pathname + '/move', {post}).then(it => it.status)");
        self.value(&sent).await.as_u64().unwrap()
    }
}

#[tokio::test]
async fn a_guest_and_a_member_finish_a_game_through_a_reload_and_a_restart() {
    let mut bot = Bot::new().await;
    let site = bot.start_with_web().await;
    let (mut room, [ada]) = Room::plain(&bot).await;
    let wire = Wire::to(&table_address(&mut room, &ada, &site).await).await;
    let guest = Browser::new().await;
    guest.open(&wire.address).await;
    guest.emulate_phone().await;
    let typed = guest.ask_for_seat(NAME).await;
    assert!(typed.starts_with("!guest ") && guest.has("#do-copy").await, "{typed}");
    room.ask(&ada, &typed).await;
    assert_eq!(guest.text("#lobby li").await, format!("Guest {NAME}"));

    let mut turn = room.begin("!start").await;
    assert!(turn.record.players.contains(&format!("guest:{NAME}")));
    while turn.moves() < 6 {
        if turn.moves() == 2 {
            guest.reload().await;
        } else if turn.moves() == 4 {
            bot.kill().await;
            guest.await_text("#notices", "No connection").await;
            bot.start();
            guest.find("#notices:empty").await;
        }
        if turn.player() != ada.id {
            click_move(&guest, &turn).await;
        } else if turn.moves() < 4 {
            room.type_move(&turn).await;
        } else {
            assert_notifies(&guest, &wire, async { drop(room.type_move(&turn).await) }).await;
        }
        turn = room.turn_after(&turn).await;
    }
    // The rest goes past the buttons, for speed.
    guest.run(&format!("({})(255)", include_str!("play.js"))).await;
    while !turn.finished {
        if turn.player() == ada.id {
            room.type_move(&turn).await;
        }
        turn = room.next_turn().await;
    }
    assert_eq!(turn.scores, flood_fill::final_scores(&turn.record));
    guest.await_moves(turn.moves()).await;
    let points = guest.value("$$('.points').map(it => parseInt(it.textContent))").await;
    assert_eq!(points, json!(turn.scores));
    guest.await_text("#players", &format!("Guest {NAME}")).await;
}

#[tokio::test]
async fn a_browser_moves_only_while_it_is_let_in_and_a_guest_can_give_it_up() {
    let mut bot = Bot::new().await;
    let site = bot.start_with_web().await;
    let (mut room, [ada]) = Room::plain(&bot).await;
    let address = table_address(&mut room, &ada, &site).await;
    let (guest, stranger) = (Browser::new().await, Browser::new().await);
    for browser in [&guest, &stranger] {
        browser.open(&address).await;
        browser.emulate_phone().await;
    }
    room.ask(&ada, &guest.ask_for_seat("Sam").await).await;
    guest.find("#lobby li").await;
    let typed = stranger.ask_for_seat("Sam").await;
    let mut turn = room.begin("!start").await;
    if turn.player() == ada.id {
        turn = room.play(&turn).await;
    }
    guest.await_text("#status", "Your turn").await;
    let turn_id = guest
        .value(
            "import(new URL('../common/app.js', $('script').src)).then(it => it.app.table.stamp)",
        )
        .await;
    let click = json!({"stamp": turn_id, "chosen": turn.choice().chosen}).to_string();
    assert_eq!(stranger.status_of_move(&click).await, 403);

    room.ask(&ada, &format!("{typed} Sam")).await;
    guest.await_text("#unlinked", "has taken its place").await;
    assert_eq!(guest.status_of_move(&click).await, 403);
    stranger.await_text("#status", "Your turn").await;
    assert_eq!(stranger.status_of_move(&click).await, 204);

    for button in ["#do-table", "#do-guest-gone", "#do-agree"] {
        stranger.tap(button).await;
    }
    stranger.find("#unlinked").await;
    guest.await_text("#halt", "Guest Sam, who has left").await;
}

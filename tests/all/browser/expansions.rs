//! The abbot's, the fairy's, the princess's and the portal's moves, and the dragon's walk.

use bastide::game::{Record, RecordedMove};
use serde_json::Value;

use super::Screen;
use super::hands::stroke;
use crate::support::{Browser, http};

/// Notes what the page is told last, past the page.
pub const LISTEN: &str = "new EventSource(`${location.pathname}/events`)
    .addEventListener('view', ({data}) => window.view = JSON.parse(data))";

impl Screen {
    async fn last_move(&self) -> RecordedMove {
        let record = http().get(format!("{}/record", self.address)).send().await.unwrap();
        let mut record = Record::from_bytes(&record.bytes().await.unwrap()).unwrap();
        record.pending.or(record.moves.pop()).unwrap()
    }
}

impl Browser {
    /// Plays past the page, game after game, until `wanted` holds of `game` and `turn`.
    pub(super) async fn play_on(&self, screen: &Screen, wanted: &str) -> Value {
        let script = format!("({})(0, (game, turn) => {wanted})", include_str!("play.js"));
        loop {
            let moves = self.value(&script).await.as_u64().unwrap();
            self.await_moves(moves as usize).await;
            let is_current = format!("window.view.table.game.board.tiles.length === {moves} + 1");
            let is_wanted = format!(
                "(({{table: {{game}}, you: {{turn}}}}) => game.over || turn && {wanted})(window.view)"
            );
            let view = self.until(&format!("{is_current} && {is_wanted} && window.view")).await;
            if view["table"]["game"]["over"] == false {
                return view;
            }
            screen.say("rematch").await;
            screen.say("start").await;
        }
    }

    /// Plays on until a special is on offer, and lays the tile where it is.
    async fn lay_for(&self, screen: &Screen, special: &str) {
        let offers = format!("(it => it.specials.some(it => it.name === '{special}'))");
        let view = self.play_on(screen, &format!("turn.choices.some({offers})")).await;
        let cell = format!("window.view.you.turn.choices.find({offers}).placement.cell");
        let cell = self.value(&cell).await;
        let spots = view["table"]["game"]["hand"]["spots"].as_array().unwrap();
        let spot = 1 + spots.iter().position(|it| it["cell"] == cell).unwrap();
        self.tap("#do-fit").await;
        self.tap(&format!("#spot-{spot}")).await;
        while !self.has(&format!("#special-{special}")).await {
            self.press("r").await;
        }
    }

    async fn await_next_turn(&self, act: impl Future<Output = ()>) {
        let turn_id = self.value("window.view.table.stamp").await;
        act.await;
        self.until(&format!("window.view.table.stamp > {turn_id}")).await;
    }
}

async fn phone_with(options: &[&str]) -> (Screen, Browser) {
    let screen = Screen::new(&["Ada", "Bo"], options).await;
    let phone = screen.on_phone().await;
    phone.emulate(320, 568, "light").await;
    phone.run(LISTEN).await;
    phone.until("window.view").await;
    (screen, phone)
}

#[tokio::test]
async fn every_special_is_played_by_touch_or_by_key_and_is_accessible() {
    let (screen, phone) = phone_with(&["option abbot", "option dragon", "start"]).await;
    phone.lay_for(&screen, "fairy").await;
    while !phone.has("#special-fairy[aria-pressed=true]").await {
        phone.press("d").await;
    }
    phone.find("#do-confirm:disabled").await;
    phone.enter("#target-1").await;
    phone.await_next_turn(phone.press("c")).await;
    assert!(screen.last_move().await.fairy.is_some());
    phone.find("#pieces img[alt^=fairy]").await;

    for special in ["recall", "portal", "princess"] {
        phone.lay_for(&screen, special).await;
        assert_eq!(phone.text(&format!("#special-{special}")).await.to_lowercase(), special);
        phone.tap(&format!("#special-{special}")).await;
        if special != "recall" {
            phone.tap("#do-fit").await;
            if special == "portal" {
                // Its marks take no tap. The feature under one does.
                phone.rest().await;
                let middle = "(it => [it.x + it.width / 2, it.y + it.height / 2])($('.target').getBoundingClientRect())";
                phone
                    .touch(stroke(0, &[serde_json::from_value(phone.value(middle).await).unwrap()]))
                    .await;
            } else {
                phone.tap(".target").await;
            }
            phone.find(".target[aria-pressed=true]").await;
        }
        phone.keep_picture(special).await;
        phone.assert_accessible().await;
        phone.await_next_turn(phone.tap("#do-confirm")).await;
        let made = screen.last_move().await;
        let made = [made.recall, made.portal.is_some(), made.princess.is_some()];
        assert_eq!(made, ["recall", "portal", "princess"].map(|it| it == special));
    }
    assert_eq!(phone.complaints().await, [""; 0]);
}

#[tokio::test]
async fn a_step_is_picked_by_touch_or_by_key_waits_for_confirm_and_is_accessible() {
    let (screen, phone) = phone_with(&["option dragon", "option king", "start"]).await;
    for by_key in [false, true] {
        let view = phone.play_on(&screen, "game.walk && game.log.length > 12").await;
        let step = &view["table"]["game"]["walk"]["steps"][1];
        let side = step["side"].as_str().unwrap();
        let (taken, sent) = (screen.last_move().await.dragon.len(), screen.moves_sent());
        phone.await_text("#prompt", &format!("step {} of 6", taken + 1)).await;
        if by_key {
            phone.press(&side.to_lowercase()).await;
        } else {
            phone.tap("#do-fit").await;
            phone.tap(&format!("#step-{side}")).await;
        }
        phone.find(&format!("#step-{side}[aria-pressed=true]")).await;
        phone.keep_picture("walk").await;
        phone.assert_accessible().await;
        assert_eq!(screen.moves_sent(), sent);
        phone.await_next_turn(phone.tap("#do-confirm")).await;
        assert_eq!(screen.last_move().await.dragon[taken], side);
        let stands = "['--x', '--y'].map(it => $('#dragon img').style.getPropertyValue(it))";
        let head = "[...'xy'].map(it => window.view.table.game.board.dragon.trail.at(-1)[it])";
        phone.until(&format!("{stands}.join() === {head}.join()")).await;
        assert!(phone.has(".trail").await);
    }
    phone.play_on(&screen, "game.board.seats.some(it => it.titles.length)").await;
    phone.find(".name img").await;
    assert_eq!(phone.complaints().await, [""; 0]);
}

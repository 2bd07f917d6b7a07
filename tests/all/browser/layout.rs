//! Every state of the bar with every panel, in every language, on the two smallest phones.

use serde_json::json;

use super::Screen;
use super::expansions::LISTEN;
use crate::support::Browser;

const NAMES: [&str; 6] =
    ["Wolfgang-Amadeus Wimmer", "Anne-Charlotte", "Bo", "Émilie", "Maximiliane Gräfin", "Cy"];

impl Browser {
    /// Every control is in view and takes a tap, and the map has a third of the height.
    pub async fn assert_laid_out(&self, state: &str) {
        let faults = self.value(&format!("(\n{})()", include_str!("layout.js"))).await;
        assert_eq!(faults, json!([]), "{state}");
    }

    /// The same at both sizes, after which it has the larger.
    pub async fn assert_laid_out_on_phones(&self, state: &str) {
        for (width, height) in [(320, 568), (360, 640)] {
            self.emulate(width, height, "light").await;
            self.assert_laid_out(&format!("{state} at {width}")).await;
        }
    }

    /// A change of language takes back a move in the making, so `enter` makes the state again in each.
    async fn assert_state(&self, screen: &Screen, state: &str, enter: impl AsyncFn()) {
        for language in ["fr", "de", "en"] {
            screen.say(&format!("language {language}")).await;
            self.until(&format!("document.documentElement.lang === '{language}'")).await;
            self.frame().await;
            enter().await;
            self.assert_laid_out_on_phones(&format!("{state} in {language}")).await;
            self.keep_picture(&format!("layout-{state}-{language}")).await;
        }
    }

    async fn press_button(&self, selector: &str) {
        self.find(selector).await;
        self.value(&format!("$({selector:?}).click()")).await;
    }
}

async fn go_through_a_game(names: &[&str]) {
    let options = ["inns", "traders", "abbot", "dragon", "hints"].map(|it| format!("option {it}"));
    let options: Vec<&str> = options.iter().map(String::as_str).chain(["clock 1h+0"]).collect();
    let screen = Screen::new(&names[..1], &options).await;
    for name in &names[1..] {
        screen.send(json!({"say": "join", "name": name})).await;
    }
    let phone = screen.on_phone().await;
    phone.run(LISTEN).await;
    let check = async |state: &str| phone.assert_state(&screen, state, async || {}).await;
    check("lobby").await;
    screen.say("start").await;
    phone.play_on(&screen, "game.log.length >= 8 && !game.walk").await;
    check("turn").await;
    for proposal in ["reset", "pause"] {
        screen.say(proposal).await;
        phone.find("#do-accept").await;
        check(proposal).await;
        screen.say("refuse").await;
    }
    screen.say("pause").await;
    for _ in 1..names.len() {
        screen.say("accept").await;
    }
    phone.find("#do-resume").await;
    check("paused").await;
    screen.say("resume").await;

    phone
        .assert_state(&screen, "replay", async || {
            phone.press_button("#do-previous").await;
            phone.find("#do-live").await;
        })
        .await;
    phone.press_button("#do-live").await;
    phone
        .assert_state(&screen, "hint", async || {
            phone.press_button("#do-hint").await;
            phone.until("$('.laid') || $('#toast').textContent").await;
        })
        .await;
    let big = "(it => it.squares.some(it => it.pieces.length > 1))";
    let most = "(it => it.specials.length > 1)";
    for (state, offers, button) in [("pieces", big, ".square"), ("specials", most, ".labelled")] {
        phone.play_on(&screen, &format!("turn.choices.some({offers})")).await;
        phone
            .assert_state(&screen, state, async || {
                let draft = "import(new URL('draft.js', $('script').src))";
                let choice = format!("window.view.you.turn.choices.find({offers})");
                phone
                    .value(&format!(
                        "{draft}.then(it => it.lay({choice}.placement.cell, {choice}.face))"
                    ))
                    .await;
                phone.press_button(button).await;
            })
            .await;
    }
    phone.play_on(&screen, "game.walk").await;
    check("walk").await;
    phone.play_until(usize::from(u8::MAX)).await;
    phone.find("#do-rematch").await;
    check("over").await;
}

#[tokio::test]
async fn two_players_can_use_every_control_in_every_state() {
    go_through_a_game(&NAMES[..2]).await;
}

#[tokio::test]
async fn six_players_can_use_every_control_in_every_state() {
    go_through_a_game(&NAMES).await;
}

//! The page itself, served by `bastide play --web`.

use std::process::Stdio;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::support::{Browser, patiently};

const TAB: &str = "\u{e004}";
const ENTER: &str = "\u{e007}";
const ESCAPE: &str = "\u{e00c}";
const LEFT: &str = "\u{e012}";

async fn table_of(names: &[&str]) -> (Child, Browser) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bastide"));
    command.args(["play", "--web"]).args(names).stdout(Stdio::piped()).kill_on_drop(true);
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let line = patiently("the address", lines.next_line()).await.unwrap().unwrap();
    let browser = Browser::new().await;
    browser.open(line.split(' ').next_back().unwrap()).await;
    (child, browser)
}

impl Browser {
    /// Presses Tab until the focus is there, then Enter.
    async fn enter(&self, selector: &str) {
        self.find(&format!("body:not([aria-busy]) {selector}:enabled")).await;
        for _ in 0..60 {
            if self.value(&format!("document.activeElement.matches({selector:?})")).await == true {
                return self.press(ENTER).await;
            }
            self.press(TAB).await;
        }
        panic!("Tab does not reach {selector}");
    }

    async fn assert_accessible_everywhere(&self) {
        for (width, height, scheme) in [(1280, 720, "light"), (360, 640, "dark")] {
            self.emulate(width, height, scheme).await;
            self.assert_accessible().await;
        }
    }

    /// The middle of the first tile on the screen, and its side.
    async fn first_tile(&self) -> [f64; 3] {
        let measure = "(it => [it.x + it.width / 2, it.y + it.height / 2, it.width])";
        let value =
            self.value(&format!("{measure}($('#tiles img').getBoundingClientRect())")).await;
        serde_json::from_value::<[f64; 3]>(value).unwrap().map(f64::round)
    }
}

#[tokio::test]
async fn a_phone_sized_page_is_played_by_keys_alone_and_is_accessible_at_every_step() {
    let (_server, browser) = table_of(&["Ada", "Bo"]).await;
    browser.assert_accessible_everywhere().await;
    for button in ["#do-inns", "#do-traders", "#clock-86400s", "#do-start"] {
        browser.enter(button).await;
    }
    browser.await_moves(0).await;
    browser.until("/^2[34]:\\d\\d:\\d\\d$/.test($('#clock').textContent)").await;
    browser.assert_accessible_everywhere().await;

    // There is a way back from each step.
    browser.enter("button.spot").await;
    browser.press(&[ENTER, ESCAPE, ESCAPE].concat()).await;
    assert_eq!(browser.value("$$('#draft *').length").await, 0);
    browser.enter("button.spot").await;
    browser.enter(".square").await;
    browser.assert_accessible_everywhere().await;
    browser.enter("#piece-big").await;
    browser.enter("#do-confirm").await;
    browser.await_moves(1).await;
    assert_eq!(browser.value("$('.piece').src.includes('/piece/big/')").await, true);
    assert!(browser.text("#news").await.contains("big follower"));

    for tab in ["#do-moves", "#do-tiles", "#do-score", "#do-table"] {
        browser.enter(tab).await;
        browser.assert_accessible_everywhere().await;
    }
    browser.enter("#do-undo").await;
    browser.find("#do-accept").await;
    browser.assert_accessible().await;
    browser.enter("#do-accept").await;
    browser.await_moves(0).await;
    browser.enter("#language-de").await;
    browser
        .until("document.documentElement.lang === 'de' && $('#do-moves').textContent === 'Züge'")
        .await;
    browser.enter("#do-resign").await;
    browser.assert_accessible().await;
    browser.enter("#do-agree").await;
    browser.find("#do-rematch").await;
    browser.assert_accessible_everywhere().await;
    assert_eq!(browser.complaints().await, [""; 0]);
}

#[tokio::test]
async fn names_stay_text_and_a_hint_can_be_played_and_replayed() {
    let name = "<img src=x> *`&amp;";
    let (_server, browser) = table_of(&[]).await;
    browser.click("#name").await;
    browser.press(&[name, ENTER].concat()).await;
    assert_eq!(browser.text("#lobby li").await, name);
    browser.click("#do-easy").await;
    browser.click("#do-start").await;
    browser.click("#do-hint").await;
    browser.find(".laid").await;
    assert!(browser.text("#prompt").await.starts_with("Hint: "));
    let before = browser.value("$$('#log li').length").await.as_u64().unwrap() as usize;
    browser.click("#handle-confirm").await;
    browser.await_moves(before + 2).await;
    for part in ["#players", "#status", "#log", "title"] {
        assert!(browser.text(part).await.contains(name), "{part}");
    }

    browser.click("#do-first").await;
    browser.await_moves(0).await;
    browser.click("#do-next").await;
    browser.await_moves(1).await;
    assert_eq!(browser.value("$$('.spot').length").await, 0);
    browser.click("#do-live").await;
    browser.await_moves(before + 2).await;
    assert_eq!(browser.complaints().await, [""; 0]);
}

#[tokio::test]
async fn a_double_click_plays_a_move_and_does_not_take_it_back() {
    let (_server, browser) = table_of(&["Ada", "Bo"]).await;
    browser.click("#do-start").await;
    browser.click("button.spot").await;
    browser.click("#do-confirm").await;
    browser.find("body:not([aria-busy]) #do-undo").await;
    let second = "new MouseEvent('click', {detail: 2, bubbles: true})";
    let sends = format!("$('#do-undo').dispatchEvent({second}) && document.body.ariaBusy");
    assert_eq!(browser.value(&sends).await, Value::Null);
    assert_eq!(browser.value(&sends.replace('2', "1")).await, "true");
}

#[tokio::test]
async fn art_that_could_not_be_fetched_is_fetched_later() {
    let (_server, browser) = table_of(&["Ada", "Bo"]).await;
    browser.devtools("Network.enable", json!({})).await;
    browser.devtools("Network.setBlockedURLs", json!({"urls": ["*/art/tile/*"]})).await;
    browser.click("#do-river").await;
    browser.click("#do-start").await;
    browser.until("$('#tiles img')?.complete && !$('#tiles img').naturalWidth").await;
    browser.devtools("Network.setBlockedURLs", json!({"urls": []})).await;
    browser.click("button.spot").await;
    browser.click("#do-confirm").await;
    browser.until("$('#tiles img').naturalWidth").await;
}

/// A pointer that goes down at the first point, moves through the others and is lifted.
fn stroke(id: &str, kind: &str, button: u8, points: &[[f64; 2]]) -> Value {
    let to = |&[x, y]: &[f64; 2]| json!({"type": "pointerMove", "x": x, "y": y, "duration": 0});
    let mut actions: Vec<Value> = points.iter().map(to).collect();
    actions.insert(1, json!({"type": "pointerDown", "button": button}));
    actions.push(json!({"type": "pointerUp", "button": button}));
    json!({"type": "pointer", "id": id, "parameters": {"pointerType": kind}, "actions": actions})
}

#[tokio::test]
async fn the_map_follows_mouse_fingers_and_keys_and_the_tile_turns_three_ways() {
    let (_server, browser) = table_of(&["Ada", "Bo"]).await;
    // Every river tile has at least two rotations.
    browser.click("#do-river").await;
    browser.click("#do-start").await;
    browser.await_moves(0).await;
    let [x, y, side] = browser.first_tile().await;

    let shown = async || browser.value("$('#hand img:not([hidden])').src").await;
    let first = shown().await;
    browser.press("r").await;
    let second = shown().await;
    browser.perform(json!([stroke("mouse", "mouse", 2, &[[x, y]])])).await;
    let third = shown().await;
    browser.click("#do-rotate").await;
    assert!(first != second && second != third && third != shown().await);

    browser.perform(json!([stroke("mouse", "mouse", 0, &[[x, y], [x + 40.0, y + 20.0]])])).await;
    assert_eq!(browser.first_tile().await, [x + 40.0, y + 20.0, side]);
    browser.press(&["0", LEFT].concat()).await;
    assert_eq!(browser.first_tile().await, [x + 100.0, y, side]);
    browser.press("0-").await;
    assert!(browser.first_tile().await[2] < side);

    browser.click("#do-fit").await;
    let wheel =
        json!({"type": "scroll", "x": x as i64, "y": y as i64, "deltaX": 0, "deltaY": -100});
    browser.perform(json!([{"type": "wheel", "id": "wheel", "actions": [wheel]}])).await;
    browser.until(&format!("$('#tiles img').getBoundingClientRect().width > {side} + 9")).await;

    browser.press("0").await;
    let finger = |id, way: f64| stroke(id, "touch", 0, &[30.0, 60.0].map(|far| [x + way * far, y]));
    browser.perform(json!([finger("thumb", -1.0), finger("index", 1.0)])).await;
    browser.until(&format!("$('#tiles img').getBoundingClientRect().width > {side} * 1.9")).await;
    assert_eq!(browser.value("$$('#draft *').length").await, 0);
    assert_eq!(browser.complaints().await, [""; 0]);
}

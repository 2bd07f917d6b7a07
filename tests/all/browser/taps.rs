//! On a phone, nothing is done that was not meant.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::Screen;
use super::hands::{ENTER, ESCAPE, Point, pause, stroke};
use super::wire::Trouble;
use crate::support::{Browser, setting};

const CHOSEN: &str = ".square[aria-pressed=true]";

impl Browser {
    /// The laid tile's picture and place, and its follower's square.
    async fn draft(&self) -> Value {
        self.value(&format!("[$('.laid')?.src, $('.laid')?.style.cssText, $({CHOSEN:?})?.id]"))
            .await
    }

    async fn place_of(&self, selector: &str) -> [f64; 4] {
        let edges = "(it => [it.left, it.top, it.right, it.bottom])";
        let value = self.value(&format!("{edges}($({selector:?}).getBoundingClientRect())")).await;
        serde_json::from_value(value).unwrap()
    }

    async fn middle_of(&self, selector: &str) -> Point {
        let [left, top, right, bottom] = self.place_of(selector).await;
        [(left + right) / 2.0, (top + bottom) / 2.0]
    }
}

#[tokio::test]
async fn a_double_tap_lays_the_tile_and_no_tap_on_the_map_plays_it() {
    let screen = Screen::new(&["Ada", "Bo"], &["start"]).await;
    let phone = screen.on_phone().await;
    phone.play_until(30).await;
    let before = screen.moves_sent();
    phone.tap_twice(phone.aim("button.spot").await, 0).await;
    assert!(phone.has(".laid").await && !phone.has(CHOSEN).await);
    if phone.has(".square").await {
        // The second tap would take the follower off again.
        phone.rest().await;
        phone.tap_twice(phone.aim(".square").await, 0).await;
        assert!(phone.has(CHOSEN).await);
    }

    phone.press("0").await;
    let [left, top, right, bottom] = phone.place_of(".laid").await;
    for at in [[right, bottom], [left, bottom], [right, top], phone.middle_of(".laid").await] {
        phone.touch(stroke(0, &[at])).await;
    }
    assert!(phone.has(".laid").await);
    assert_eq!(screen.moves_sent(), before);
}

#[tokio::test]
async fn a_second_tap_on_back_or_confirm_lands_on_nothing_even_at_the_end() {
    let screen = Screen::new(&["Ada"], &["start easy"]).await;
    let phone = screen.on_phone().await;
    phone.play_until(2).await;
    for (button, gap, moves) in
        [("back", 450, 0), ("back", 700, 0), ("confirm", 450, 1), ("confirm", 700, 1)]
    {
        let before = screen.moves_sent();
        phone.tap("button.spot").await;
        phone.rest().await;
        phone.tap_twice(phone.aim(&format!("#do-{button}")).await, gap).await;
        phone.find("body:not(:has(.laid)) #do-undo").await;
        assert_eq!((screen.moves_sent() - before, screen.commands_sent()), (moves, 0));
    }

    phone.play_until(68).await;
    while !phone.has("#do-rematch").await {
        phone.tap("button.spot").await;
        phone.rest().await;
        phone.tap_twice(phone.aim("#do-confirm").await, 600).await;
        phone.find("body:not(:has(.laid)) :is(button.spot, #do-rematch)").await;
    }
    assert_eq!(screen.commands_sent(), 0);
}

#[tokio::test]
async fn a_move_on_a_slow_link_says_sending_and_cannot_be_changed() {
    let screen = Screen::new(&["Ada", "Bo"], &["start"]).await;
    let phone = screen.on_phone().await;
    phone.tap("button.spot").await;
    screen.wire.set(Trouble::Lost("/move "));
    phone.tap("#do-confirm").await;
    phone.await_text("#toast", "did not answer").await;

    screen.wire.set(Trouble::Slow("/move "));
    let (sent, draft) = (screen.moves_sent(), phone.draft().await);
    phone.tap("#do-confirm").await;
    assert_eq!(phone.text("#do-confirm").await, "Sending…");
    assert!(phone.has("#do-back:disabled").await);
    for control in ["#do-back", "#do-confirm", "#do-rotate"] {
        phone.touch(stroke(0, &[phone.middle_of(control).await])).await;
    }
    phone.press(&[ESCAPE, "rc"].concat()).await;
    assert_eq!(phone.draft().await, draft);
    screen.wire.set(Trouble::None);
    phone.await_moves(1).await;
    assert_eq!(screen.moves_sent(), sent + 1);
}

#[tokio::test]
async fn a_hint_warns_first_leaves_a_laid_tile_alone_and_is_played_by_enter() {
    let screen = Screen::new(&["Ada"], &["start easy"]).await;
    let phone = screen.on_phone().await;
    screen.wire.set(Trouble::Slow("/command "));
    phone.tap("#do-hint").await;
    phone.await_text("#asked", "gains you no rating").await;
    assert_eq!(screen.commands_sent(), 0);
    phone.tap("#do-agree").await;
    phone.rest().await;
    // The page is busy with the hint, and the map is not.
    phone.touch(stroke(0, &[phone.middle_of("button.spot").await])).await;
    phone.find(".laid").await;
    let own = phone.draft().await;
    screen.wire.set(Trouble::None);
    phone.await_text("#toast", "The hint is ready").await;
    assert_eq!(phone.draft().await, own);

    let moves = phone.value("$$('#tiles img').length - 1").await.as_u64().unwrap() as usize;
    phone.tap("#do-confirm").await;
    phone.await_moves(moves + 2).await;
    phone.enter("#do-hint").await;
    phone.await_text("#prompt", "Hint: ").await;
    let shown = phone.value("$('.laid').style.cssText").await;
    let square = phone.value(&format!("$({CHOSEN:?})?.id.slice(7) ?? null")).await;
    phone.rest().await;
    phone.press(ENTER).await;
    phone.await_moves(moves + 4).await;
    let laid = phone.value(&format!("$$('#tiles img')[{}].style.cssText", moves + 3)).await;
    assert_eq!(laid, shown);
    let follower = square.as_str().map_or("null".into(), |it| format!(r#"{{"position":{it},"#));
    assert!(screen.wire.last_move().contains(&format!(r#""follower":{follower}"#)));
}

#[tokio::test]
async fn on_a_shared_screen_resigning_names_who_and_asks() {
    let screen = Screen::new(&["Ada", "Bo", "Cy"], &["start"]).await;
    let phone = screen.on_phone().await;
    let waiting = phone.text("#players [aria-current=false] bdi").await;
    phone.tap("#do-table").await;
    let button = format!("$$('[id^=resign-]').find(it => it.textContent.endsWith({waiting:?})).id");
    let button = format!("#{}", phone.value(&button).await.as_str().unwrap());
    phone.tap(&button).await;
    phone.await_text("#asked", &format!("Give up this game as {waiting}?")).await;
    assert_eq!(screen.commands_sent(), 0);
    // The turn passes while the question stands.
    phone.play_until(2).await;
    phone.tap("#do-agree").await;
    assert_eq!(phone.text("#players .resigned bdi").await, waiting);
}

#[tokio::test]
async fn a_follower_stays_when_the_tile_turns_or_the_page_says_why_not() {
    let thief = json!({"tile": "U", "x": 1, "y": 0, "rotation": 90, "follower": "road:E"});
    let record =
        json!({"format": 1, "players": ["Ada", "Bo"], "deck": ["U", "V"], "moves": [thief]});
    let screen = Screen::resuming(record).await;
    let phone = screen.on_phone().await;
    let tap_spot = async |x: i8, y: i8| {
        phone.press("0").await;
        phone.tap(&format!("button.spot[style*='--x: {x}; --y: {y};']")).await;
    };
    tap_spot(0, 1).await;
    phone.tap("#square-0").await;
    let before = phone.draft().await;
    phone.tap("#do-rotate").await;
    assert!(phone.draft().await != before && phone.draft().await[2] == "square-0");
    tap_spot(1, 1).await;
    assert_eq!(phone.draft().await[2], "square-0");
    // There the road joins Ada's.
    tap_spot(-1, 0).await;
    phone.await_text("#toast", "cannot stay").await;
    assert!(!phone.has("#square-0").await);
}

#[tokio::test]
async fn a_long_press_does_not_turn_the_tile() {
    // Every river tile has at least two rotations.
    let screen = Screen::new(&["Ada", "Bo"], &["start river"]).await;
    let phone = screen.on_phone().await;
    let shown = async || phone.value("$('#hand img:not([hidden])').src").await;
    let before = shown().await;
    // A desktop's browser does not follow a resting finger with this event, as Android's does.
    let android = "$('#map').addEventListener('pointerdown', it => window.wasHeard = \
        !it.target.dispatchEvent(new MouseEvent('contextmenu', {bubbles: true, cancelable: true})))";
    phone.value(android).await;
    let mut press = stroke(0, &[phone.middle_of("#tiles img").await]);
    press.insert(2, pause(900));
    phone.touch(press).await;
    assert_eq!(phone.value("window.wasHeard").await, true);
    assert_eq!(shown().await, before);
}

#[tokio::test]
async fn a_button_that_comes_under_a_finger_does_not_take_its_tap() {
    let screen = Screen::new(&["Ada", "Bo"], &["start"]).await;
    let phone = screen.on_phone().await;
    phone.play_until(1).await;
    screen.say("undo").await;
    let at = phone.aim("#do-accept").await;
    screen.say("refuse").await;
    phone.find("#notices:empty").await;
    let mut press = stroke(0, &[at]);
    let lift = press.split_off(2);
    // A proposal comes as the finger lands, and the click goes to the button that is then there.
    let click = "document.addEventListener('pointerdown', () => fetch(location.pathname + '/command', \
        {method: 'POST', headers: {'Content-Type': 'application/json'}, body: '{\"say\": \"undo\"}'}), {once: true})";
    phone.value(click).await;
    phone.touch([press, vec![pause(250)], lift].concat()).await;
    phone.find("#do-accept").await;
    phone.rest().await;
    assert_eq!(screen.commands_sent(), 1);
}

#[tokio::test]
async fn random_pairs_of_taps_through_a_game_send_no_move() {
    let rng = &mut StdRng::seed_from_u64(setting("BASTIDE_SEED").unwrap_or(1));
    let screen = Screen::new(&["Ada"], &["start easy easy easy"]).await;
    let phone = screen.on_phone().await;
    let confirm = phone.place_of("#do-confirm").await;
    let targets = ["button.spot", "button.spot", ".laid", "#draft button", "#map", "#bar", "#tabs"];
    let mut confirmed = 0;
    loop {
        phone.find("body:not(:has(.laid)) :is(button.spot, #do-rematch)").await;
        if phone.has("#do-rematch").await {
            break;
        }
        for _ in 0..3 {
            let (target, [which, x, y]) = (targets.choose(rng).unwrap(), rng.random::<[f64; 3]>());
            let aim = format!(
                "((all, it = all[Math.floor(all.length * {which})]?.getBoundingClientRect()) =>
                    it && [it.x + it.width * {x}, it.y + it.height * {y}])($$({target:?}))"
            );
            let Ok([x, y]) = serde_json::from_value::<Point>(phone.value(&aim).await) else {
                continue;
            };
            // A tap on Confirm is meant, and a browser draws a finger to a button that is near.
            let is_meant = x > confirm[0] - 12.0 && y > confirm[1] - 12.0;
            if !is_meant && (0.0..359.0).contains(&x) && (0.0..639.0).contains(&y) {
                phone.tap_twice([x, y], *[0, 60, 150, 450, 700].choose(rng).unwrap()).await;
            }
            phone.find("body:not([aria-busy])").await;
            if phone.has("dialog[open]").await {
                phone.press(ESCAPE).await;
            }
        }
        assert_eq!(screen.moves_sent(), confirmed);
        assert_eq!(phone.place_of("#do-confirm").await, confirm);
        if phone.has("#do-live").await {
            phone.tap("#do-live").await;
        }
        if !phone.has(".laid").await {
            phone.press("0").await;
            phone.tap("button.spot").await;
        }
        phone.tap("#do-confirm").await;
        confirmed += 1;
    }
    assert!(confirmed >= 17);
    assert_eq!(json!([screen.moves_sent(), phone.complaints().await]), json!([confirmed, []]));
}

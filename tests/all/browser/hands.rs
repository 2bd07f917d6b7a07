//! A person's mouse, finger and keys, as the browser's own input events.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Browser, patiently};

pub const TAB: &str = "\u{e004}";
pub const ENTER: &str = "\u{e007}";
pub const SHIFT: &str = "\u{e008}";
pub const CONTROL: &str = "\u{e009}";
pub const ESCAPE: &str = "\u{e00c}";
pub const LEFT: &str = "\u{e012}";

pub type Point = [f64; 2];

/// A function that gives an element's middle, or false if that is covered or out of sight.
pub const SHOWN_MIDDLE: &str = "(it => {
    const box = it.getBoundingClientRect(), at = [box.x + box.width / 2, box.y + box.height / 2];
    return it.contains(document.elementFromPoint(...at)) && at;
})";
/// Notes each click that comes, and each that the page's guard lets through to what was `aimed` at.
/// The page may have moved that since.
const LISTEN: &str = "window.came = window.passed = false;
    if (window.listens) return;
    window.listens = true;
    window.addEventListener('click', () => window.came = true, true);
    document.addEventListener('click', ({target}) => {
        window.passed ||= !!target.closest(`${window.aimed}, #map`) }, true);";
/// Firefox sends a tap's click some time after it. None comes if the target has gone.
const HAS_PASSED: &str = "new Promise(done => (function poll(left) {
    window.came || !left ? done(window.passed) : setTimeout(poll, 20, left - 1) })(100))";

pub fn pointer(id: &str, kind: &str, actions: Vec<Value>) -> Value {
    json!({"type": "pointer", "id": id, "parameters": {"pointerType": kind}, "actions": actions})
}

/// Goes down at the first point, moves through the others and is lifted.
pub fn stroke(button: u8, points: &[Point]) -> Vec<Value> {
    let to = |[x, y]: [i64; 2]| json!({"type": "pointerMove", "x": x, "y": y, "duration": 0});
    let mut actions: Vec<Value> =
        points.iter().map(|at| to(at.map(|it| it.round() as i64))).collect();
    actions.insert(1, json!({"type": "pointerDown", "button": button}));
    actions.push(json!({"type": "pointerUp", "button": button}));
    actions
}

pub fn pause(millis: u64) -> Value {
    json!({"type": "pause", "duration": millis})
}

impl Browser {
    /// Awaits something that is enabled and that nothing covers, and gives its middle.
    pub async fn aim(&self, selector: &str) -> Point {
        let all = format!(
            "$$('body:not([aria-busy]) :is({}):not(:disabled)')",
            selector.replace('\'', "\\'")
        );
        let middle = format!(
            "it => {{
                if (!it.closest('#map')) it.scrollIntoView({{block: 'nearest'}});
                return {SHOWN_MIDDLE}(it);
            }}"
        );
        let found = self.until(&format!("{all}.values().map({middle}).find(Boolean)")).await;
        serde_json::from_value(found).unwrap()
    }

    /// Does it again until the page takes it, as a person would who was too quick.
    async fn insist(&self, selector: &str, act: impl AsyncFn()) {
        patiently(selector, async {
            loop {
                self.run(&format!("window.aimed = {selector:?}; {LISTEN}")).await;
                act().await;
                if self.value(HAS_PASSED).await == true {
                    return;
                }
                tokio::time::sleep(Duration::from_millis(150)).await;
            }
        })
        .await;
    }

    async fn point_at(&self, kind: &str, selector: &str) {
        let press = async || {
            let at = self.aim(selector).await;
            self.perform(json!([pointer(kind, kind, stroke(0, &[at]))])).await;
        };
        self.insist(selector, press).await;
    }

    pub async fn click(&self, selector: &str) {
        self.point_at("mouse", selector).await;
    }

    pub async fn tap(&self, selector: &str) {
        self.point_at("touch", selector).await;
    }

    /// Goes where a link leads, and awaits the page there.
    pub async fn follow(&self, selector: &str) {
        let link = self.find(selector).await;
        let id = link.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.rest().await;
        self.call(&format!("element/{id}/click"), json!({})).await;
        self.find("#tabs button, #page h1, #ways button").await;
    }

    pub async fn touch(&self, actions: Vec<Value>) {
        self.perform(json!([pointer("touch", "touch", actions)])).await;
        self.frame().await;
    }

    /// Two taps in one place, with so many milliseconds between them.
    pub async fn tap_twice(&self, at: Point, gap: u64) {
        self.touch([stroke(0, &[at]), vec![pause(gap)], stroke(0, &[at])].concat()).await;
    }

    /// Waits for so long that the next tap is a new one, and what has moved has been seen.
    pub async fn rest(&self) {
        self.frame().await;
        tokio::time::sleep(Duration::from_millis(850)).await;
    }

    pub async fn press_with(&self, held: &str, key: &str) {
        let keys = [("keyDown", held), ("keyDown", key), ("keyUp", key), ("keyUp", held)];
        let keys = keys.map(|(kind, key)| json!({"type": kind, "value": key}));
        self.perform(json!([{"type": "key", "id": "keyboard", "actions": keys}])).await;
    }

    /// Presses Tab until the focus is there, then Enter.
    pub async fn enter(&self, selector: &str) {
        self.find(&format!("body:not([aria-busy]) {selector}:enabled")).await;
        for _ in 0..80 {
            if self.value(&format!("document.activeElement.matches({selector:?})")).await == true {
                return self.insist(selector, async || self.press(ENTER).await).await;
            }
            let order = format!("document.activeElement.compareDocumentPosition($({selector:?}))");
            if self.value(&format!("{order} === Node.DOCUMENT_POSITION_PRECEDING")).await == true {
                self.press_with(SHIFT, TAB).await;
            } else {
                self.press(TAB).await;
            }
        }
        panic!("Tab does not reach {selector}");
    }
}

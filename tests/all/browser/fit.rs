//! Everything can be read, on the smallest phone and in every language.

use std::sync::LazyLock;

use serde_json::json;

use super::Screen;
use super::hands::SHOWN_MIDDLE;
use crate::support::Browser;

static AXE: LazyLock<String> = LazyLock::new(|| {
    let folder = Browser::tool(&["kit.node"]);
    std::fs::read_to_string(format!("{folder}/axe-core/axe.min.js")).unwrap()
});

impl Browser {
    /// No finding of axe-core, and nothing cut off.
    pub async fn assert_accessible(&self) {
        if self.value("typeof window.axe").await == "undefined" {
            self.run(&AXE).await;
        }
        let findings = "window.axe.run({preload: false, resultTypes: ['violations']}).then(it => \
            it.violations.flatMap(rule => rule.nodes.map(node => [node.html, node.failureSummary])))";
        assert_eq!(self.value(findings).await, json!([]));
        self.assert_nothing_cut().await;
    }

    async fn assert_nothing_cut(&self) {
        assert_eq!(self.value(&format!("({})()", include_str!("cut.js"))).await, json!([]));
    }

    /// The map is at least so many pixels high, and the bar and the player on turn show.
    async fn assert_room_to_play(&self, least: u64) {
        self.frame().await;
        let map = self.value("$('#map').offsetHeight").await.as_u64().unwrap();
        assert!(map >= least, "the map is {map} pixels high");
        let below =
            "Math.max(0, Math.round($('#bar').getBoundingClientRect().bottom - innerHeight))";
        assert_eq!(self.value(below).await, 0);
        let shows = format!("!!{SHOWN_MIDDLE}($('#players [aria-current=true]'))");
        assert_eq!(self.value(&shows).await, true);
    }

    /// Goes through the languages, with totals of three digits, which few games of six reach.
    async fn assert_fits(&self, screen: &Screen) {
        for language in ["fr", "de", "en"] {
            screen.say(&format!("language {language}")).await;
            self.until(&format!("document.documentElement.lang === '{language}'")).await;
            self.frame().await;
            for tab in ["moves", "tiles", "score", "table", "table"] {
                self.value(&format!("$('#do-{tab}')?.click()")).await;
                self.value("$$('.points, tbody td, tfoot td').map(it => it.firstChild.data = 188)")
                    .await;
                self.assert_nothing_cut().await;
            }
        }
    }
}

#[tokio::test]
async fn six_players_fit_320_pixels_in_every_language_and_are_accessible() {
    let names = ["Wolfgang-Amadeus Wimmer", "WWWWWWWWWWWWWWWWWWWWWWWW", "MMMMMMMMMMMMMMMMMMMMMMMM"];
    let options = ["inns", "traders", "abbot", "king"].map(|it| format!("option {it}"));
    let mut options: Vec<&str> = options.iter().map(String::as_str).collect();
    options.extend(["clock 1d", "add easy", "add easy", "add easy"]);
    let screen = Screen::new(&names, &options).await;
    let phone = screen.on_phone().await;
    phone.emulate(320, 568, "dark").await;
    phone.assert_fits(&screen).await;
    screen.say("start").await;
    phone.play_until(40).await;
    phone.find("#clock:not([hidden])").await;
    phone.assert_fits(&screen).await;
    phone.assert_accessible().await;
    phone.assert_room_to_play(160).await;
    phone.emulate(568, 320, "dark").await;
    phone.assert_room_to_play(120).await;
    phone.emulate(320, 568, "dark").await;

    // No label or button lies on a spot.
    phone.tap("#do-fit").await;
    let covered = "$$('button.spot').filter(it => (({x, y, width}) => [0.2, 0.8].some(share => \
        document.elementFromPoint(x + width * share, y + width * share) !== it))(it.getBoundingClientRect()))";
    phone.frame().await;
    assert_eq!(phone.value(&format!("{covered}.map(it => it.id)")).await, json!([]));

    for language in ["fr", "de"] {
        phone.play_until(if language == "fr" { 41 } else { 48 }).await;
        screen.say(&format!("language {language}")).await;
        screen.say("reset").await;
        phone.find("#do-accept").await;
        phone.assert_nothing_cut().await;
        phone.aim("#do-accept").await;
        screen.say("refuse").await;
        phone.tap("button.spot").await;
        phone.value("$('.square')?.click()").await;
        phone.assert_nothing_cut().await;
    }
    phone.play_until(usize::from(u8::MAX)).await;
    phone.assert_accessible().await;
    phone.assert_fits(&screen).await;
}

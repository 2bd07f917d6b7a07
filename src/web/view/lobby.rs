//! The seats and options of the next game.

use serde_json::{Value, json};

use crate::chat::{LEVELS, Voice};
use crate::game::Colour;
use crate::table::{Player, Seconds, Switch, Table};
use crate::words::say;

/// Any other can be typed in the room.
const CLOCKS: [Seconds; 4] = [Seconds(30), Seconds::MINUTE, Seconds(120), Seconds::DAY];

pub fn lobby(table: &Table) -> Value {
    let (voice, language) = (Voice::new(table), table.language());
    let (players, options) = (table.lobby(), table.options());
    let player = |it: &Player| json!({"name": voice.name(it, players), "colour": it.colour, "person": it.is_person()});
    let is_free = |colour: &&Colour| players.iter().all(|player| player.colour != **colour);
    let switch = |it: Switch| {
        json!({
            "name": it.name(),
            "on": options.is_on(it),
            "isRuleSet": matches!(it, Switch::RuleSet(_)),
        })
    };
    let mut limits: Vec<_> = CLOCKS.map(Some).into_iter().chain([None, options.clock]).collect();
    limits.sort();
    limits.dedup();
    let clock = |limit: Option<Seconds>| {
        json!({
            "name": limit.map_or("off".into(), |limit| format!("{}s", limit.0)),
            "label": limit.map_or(say!(language, "page-no-clock"), |it| voice.duration(it)).plain(),
            "on": limit == options.clock,
        })
    };
    json!({
        "players": players.iter().map(player).collect::<Value>(),
        "most": options.rules.most_seats(),
        "colours": Colour::ALL.iter().filter(is_free).collect::<Vec<_>>(),
        "levels": LEVELS.map(|level| level.name()),
        "switches": Switch::all().map(switch).collect::<Value>(),
        "clocks": limits.into_iter().map(clock).collect::<Value>(),
    })
}

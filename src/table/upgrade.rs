//! A game from an earlier version of a table's document.

use serde_json::{Value, json};

use super::TableGame;
use crate::game::{Forfeit, Seat, Ties};

/// Gives an object those of the `defaults` that it lacks.
pub fn fill_in(object: &mut Value, defaults: Value) {
    if let (Value::Object(object), Value::Object(defaults)) = (object, defaults) {
        defaults.into_iter().for_each(|(key, value)| _ = object.entry(key).or_insert(value));
    }
}

/// Gives all options within a value the one that came with version 3.
pub fn upgrade_options(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(upgrade_options),
        Value::Object(fields) => fields.values_mut().for_each(upgrade_options),
        _ => {}
    }
    value.get_mut("options").into_iter().for_each(|it| fill_in(it, json!({"ahead": false})));
}

/// From a move as the first version stored it.
pub fn action_of_move(old: &Value) -> Value {
    let tile_action =
        Some(&old["follower"]).filter(|it| !it.is_null()).map(|it| json!({"place": it}));
    json!({"tile": {"placement": old["placement"], "deed": tile_action}})
}

/// Gives a document of version 1 or 2 the shape of version 3. What needs the game's record is left
/// to [`TableGame::upgrade_from_2`].
pub(super) fn reshape(document: &mut Value) {
    upgrade_options(document);
    let mut fill = |path, defaults| document.pointer_mut(path).map(|it| fill_in(it, defaults));
    fill("/table", json!({"went_back": false}));
    fill(
        "/play",
        json!({
            "told_actions": 0, "time_left": [], "is_suspended": false, "forfeits": [], "ties": "shared",
            "aided": [], "longest": 0, "is_lesson": false, "has_newcomer": false,
        }),
    );
    fill("/play/proposal", json!({"made": 0}));
    let stopwatch = json!({"spent": 0, "close_up": "bot"});
    fill(
        "/play/waiting",
        json!({"unpictured": false, "attention": "unknown", "stopwatch": stopwatch}),
    );
    if let Some(turn) = document.pointer_mut("/play/waiting").filter(|it| it["hint"].is_object()) {
        turn["hinted"] = action_of_move(&turn["hint"]);
    }
}

impl TableGame {
    /// Fills in what versions 1 and 2 held in other forms. `old` is the game as they saved it.
    pub(super) fn upgrade_from_2(&mut self, old: &Value) {
        let moves = self.game.turns().len();
        let forfeit = |seat: Seat| {
            let after = old["dropped_after"][seat.index().to_string()].as_u64();
            let after = after.map_or(moves, |after| moves.min(after as usize));
            Some(Forfeit::new(seat, after, self.player(seat).status.cause()?))
        };
        let mut forfeits: Vec<Forfeit> = self.game.state().seats().filter_map(forfeit).collect();
        forfeits.sort_by_key(|forfeit| forfeit.after);
        // A finished game keeps its result, in which all who dropped out shared the last place.
        forfeits.iter_mut().skip(1).for_each(|forfeit| forfeit.shared = self.info.over);
        self.info.forfeits = forfeits;
        self.game.set_ties(if self.contest().is_some() {
            Ties::StarterLoses
        } else {
            Ties::Shared
        });

        let turn_state = &mut self.info.turn_state;
        turn_state.stopwatch.spent = old["waiting"]["spent"].as_u64().unwrap_or(0);
        turn_state.stopwatch.reached = turn_state.shown.filter(|_| !turn_state.unpictured);
        if let Some(since) = turn_state.stopwatch.reached {
            self.keep_time(since);
        }
    }
}

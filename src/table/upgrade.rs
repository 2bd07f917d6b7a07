//! A game from an earlier version of a table's document.

use serde_json::Value;

use super::Sitting;
use crate::game::{Forfeit, Seat, Ties};

impl Sitting {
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
        forfeits.iter_mut().skip(1).for_each(|forfeit| forfeit.shared = self.play.over);
        self.play.forfeits = forfeits;
        self.play.ties = if self.contest().is_some() { Ties::StarterLoses } else { Ties::Shared };

        let waiting = &mut self.play.waiting;
        waiting.stopwatch.spent = old["waiting"]["spent"].as_u64().unwrap_or(0);
        waiting.stopwatch.reached = waiting.shown.filter(|_| !waiting.unpictured);
        if let Some(since) = waiting.stopwatch.reached {
            self.keep_time(since);
        }
    }
}

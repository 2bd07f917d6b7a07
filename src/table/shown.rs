//! What a page shows of a table, beyond its game.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Command, Person, Table, Time};
use crate::game::Action;

impl Table {
    /// Whether a command would be obeyed, so that a page can offer just the buttons that work.
    pub fn allows(&self, from: &Person, command: Command, is_moderator: bool) -> bool {
        let rng = &mut StdRng::seed_from_u64(0);
        self.clone().obey(from, command, None, is_moderator, Time::default(), rng).is_ok()
    }

    /// Whether its game may be analysed. A lone player's hints do not do: they cost a rating.
    pub fn allows_study(&self) -> bool {
        self.table_game()
            .is_some_and(|it| it.is_over() || self.options.hints && it.contest().is_none())
    }

    /// The hint that was given for this turn.
    pub fn hint(&self) -> Option<Action> {
        let turn_state = &self.running().ok()?.info.turn_state;
        turn_state.hinted
    }
}

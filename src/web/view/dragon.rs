//! The dragon, and its walk.

use serde::Serialize;

use super::{Moment, Runs, lines};
use crate::chat::Voice;
use crate::chat::describe::place;
use crate::game::{Cell, Side, Step};
use crate::table::{Table, TableGame};
use crate::words::{Line, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dragon {
    label: String,
    /// Where it has stood in its walk, if that was within the last round. It is on the last cell.
    trail: Vec<Cell>,
}

/// A walk that waits for its next step.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Walk {
    /// "step 2 of 6".
    count: String,
    /// What the move has done so far.
    lines: Vec<Runs>,
    steps: Vec<OpenStep>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OpenStep {
    side: Side,
    /// The first letter of its name, which is also its key.
    letter: String,
    to: Cell,
    eats: bool,
    label: Runs,
}

impl Moment<'_> {
    pub(super) fn dragon(&self) -> Option<Dragon> {
        let (language, state) = (self.table.language(), self.game.state());
        let cell = state.dragon()?;
        let turns = self.game.turns().iter().chain(self.game.turn_under_way());
        let walked = turns.rev().take(state.seats().count()).find(|turn| !turn.dragon.is_empty());
        let trail = match state.walk() {
            Some(walk) => Some(walk.path().to_vec()),
            None => walked.map(|turn| turn.dragons_path()).filter(|it| it.last() == Some(&cell)),
        };
        let label = Line::join([say!(language, "page-dragon"), place(language, cell)], ", ");
        Some(Dragon { label: label.plain(), trail: trail.unwrap_or(vec![cell]) })
    }
}

pub fn walk(table: &Table, table_game: &TableGame) -> Option<Walk> {
    let (voice, game) = (Voice::new(table), table_game.game());
    let walk = game.state().walk().filter(|_| !table_game.is_over())?;
    let open = |step: &Step| OpenStep {
        side: step.side,
        letter: say!(table.language(), "page-side", side = &*format!("{:?}", step.side)).plain(),
        to: step.to,
        eats: !step.eats.is_empty(),
        label: voice.step(table_game, step).into(),
    };
    Some(Walk {
        count: voice.step_count(walk).plain(),
        lines: lines(voice.story(table_game, game.turns().len())),
        steps: game.state().steps().iter().map(open).collect(),
    })
}

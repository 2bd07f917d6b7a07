//! The web board, in a real Chromium.

mod page;
mod room;

use crate::support::Browser;

impl Browser {
    /// Awaits the board as it is after so many moves.
    async fn await_moves(&self, moves: usize) {
        self.until(&format!("$$('#tiles img').length === {}", moves + 1)).await;
    }
}

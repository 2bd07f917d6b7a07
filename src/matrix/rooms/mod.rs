//! Joining, making, upgrading and leaving rooms.

pub(super) mod arrival;
pub(super) mod membership;
pub(super) mod roster;
pub(super) mod state;
pub(super) mod tables;
pub(super) mod upgrade;

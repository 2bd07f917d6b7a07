//! Text to commands and moves.

pub(super) mod club;
pub(super) mod commands;
pub(super) mod moves;
pub(super) mod study;
pub(super) mod vocabulary;

//! Text to commands and moves.

pub(super) mod arguments;
mod competitions;
pub(super) mod message;
pub(super) mod moves;
pub(super) mod vocabulary;

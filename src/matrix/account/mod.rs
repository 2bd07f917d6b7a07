//! The bot's account: its login, keys and profile, and who may invite it.

pub(super) mod allow;
pub(super) mod files;
pub(super) mod identity;
pub(super) mod login;
pub(super) mod profile;

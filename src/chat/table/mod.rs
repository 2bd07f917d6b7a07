//! The words of a table: its lobby, news, refusals, help and rules.

pub(super) mod help;
pub(super) mod lobby;
pub(super) mod news;
pub(super) mod refusal;
pub(super) mod rules;

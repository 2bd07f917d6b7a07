//! The words of a game under way: turns, close-ups, scores and advice.

pub(super) mod advice;
pub(super) mod aids;
pub(super) mod close_up;
pub(super) mod expansions;
pub(super) mod lesson;
pub(super) mod replay;
pub(super) mod scoring;
pub(super) mod special_actions;
pub(super) mod spelling;
pub(super) mod spots;
pub(super) mod turn;
pub(super) mod turn_field;
pub(super) mod walk;

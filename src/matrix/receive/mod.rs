//! From the homeserver's events to each room's actor.

pub(super) mod causality;
pub(super) mod event;
pub(super) mod late_keys;
pub(super) mod markup;
pub(super) mod paging;
pub(super) mod reader;
pub(super) mod side_sync;
mod stored;
pub(super) mod sync;
pub(super) mod text;

//! What the server grants. Those on codes and linked browsers are the club's own.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::Quota;

/// Leaves files for the database and the homeserver under the usual limit of 1,024.
pub const CONNECTIONS: usize = 768;
/// Fewer than connections, so that watchers cannot keep a move out.
pub const PAGES: usize = 640;
pub const PAGES_A_TABLE: usize = 160;
/// A club's pages that are no table's.
pub const PAGES_A_CLUB: usize = 320;
/// Those of all public tournaments together. The rest are kept for the players.
pub const PUBLIC_PAGES: usize = 512;
/// The games that a club's page and its members' homes draw.
pub const LIVE_BOARDS: usize = 48;

/// Threads that draw art, and requests that replay a game or read a club. Any more wait their turn.
pub const DRAWINGS: usize = 2;
pub const REPLAYS: usize = 2;

/// On one page of a club's history.
pub const GAMES_LISTED: usize = 20;

pub const HEAD_BYTES: usize = 32 * 1024;
pub const BODY_BYTES: usize = 4 * 1024;
/// For a request's head, and again for the rest. An idle connection is closed after as long.
pub const REQUEST_TIME: Duration = Duration::from_secs(20);

/// For each table. A code is the only thing that a mere watcher can have saved.
pub const CODES: Quota = Quota::per_minute(NonZeroU32::new(60).expect("it is not zero"));

//! A plan as a TOML file.

mod read;
mod write;

pub use read::{LONGEST_NAME, MOST_BYTES, read, too_large};
pub use write::write;

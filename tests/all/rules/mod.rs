//! The rules, through the library and `bastide replay`.

#[cfg(feature = "cli")]
pub mod command;
pub mod corner_cases;
pub mod expansions;
pub mod flood_fill;
mod pinned;
pub mod properties;
mod records;

//! The rules, through the library and `bastide replay`.

#[cfg(feature = "cli")]
pub mod command;
pub mod corner_cases;
#[cfg(feature = "cli")]
mod cut_records;
pub mod expansions;
pub mod flood_fill;
mod pinned;
pub mod properties;
mod records;

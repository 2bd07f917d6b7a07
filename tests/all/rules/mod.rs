//! The rules, through the library and `bastide replay`.

#[cfg(feature = "cli")]
mod command;
mod corner_cases;
pub mod flood_fill;
mod properties;
mod records;

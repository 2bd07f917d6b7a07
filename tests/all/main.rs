//! Every test that uses the library from outside, or the real binary.
#![allow(clippy::unwrap_used, reason = "a test's helpers may fail by panicking too")]

#[cfg(feature = "matrix")]
mod browser;
mod computer;
mod layers;
#[cfg(feature = "cli")]
mod play;
mod rules;
#[cfg(feature = "cli")]
mod standings;
#[cfg(feature = "matrix")]
mod support;
#[cfg(feature = "matrix")]
mod synapse;

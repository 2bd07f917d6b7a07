//! The `bastide` command. The rules and the computer players are in the library.

// The SDK's futures are deep, and without it nothing reads an inbox or a data folder.
#![recursion_limit = "256"]
#![cfg_attr(not(feature = "matrix"), allow(dead_code, unused_imports))]

mod chat;
mod cli;
mod disk;
#[cfg(feature = "matrix")]
mod matrix;
mod metrics;
mod outbox;
mod picture;
mod post;
mod room;
mod store;
mod table;
mod web;
mod words;

fn main() -> std::process::ExitCode {
    cli::main()
}

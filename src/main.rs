//! The `bastide` command. The rules and the computer players are in the library.

mod chat;
mod cli;
mod picture;
mod post;
mod table;
mod words;

fn main() -> std::process::ExitCode {
    cli::main()
}

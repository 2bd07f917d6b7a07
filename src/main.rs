//! The `bastide` command. The rules and the computer players are in the library.

mod cli;
mod picture;

fn main() -> std::process::ExitCode {
    cli::main()
}

//! The command line: arguments, config and wiring.

mod files;
mod hint;
mod r#match;
mod replay;
mod thinking;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Hosts Carcassonne in Matrix rooms.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check and score a game record
    Replay(replay::Args),
    /// Print a computer's move for the tile in hand of a game record
    Hint(hint::Args),
    /// Have two computers play each other
    Match(r#match::Args),
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

pub fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Replay(args) => replay::run(&args),
        Command::Hint(args) => hint::run(&args),
        Command::Match(args) => r#match::run(&args),
        Command::Completions { shell } => completions(shell),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "bastide", &mut script);
    files::print(String::from_utf8_lossy(&script).trim_end())
}

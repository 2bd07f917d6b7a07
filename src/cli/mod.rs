//! The command line: arguments, config and wiring.

mod analyse;
#[cfg(feature = "matrix")]
mod backup;
#[cfg(feature = "matrix")]
mod check;
mod columns;
#[cfg(feature = "matrix")]
mod config;
mod files;
#[cfg(feature = "matrix")]
mod forget;
mod hint;
mod import;
mod insights;
#[cfg(feature = "matrix")]
mod logs;
mod r#match;
mod notation;
mod play;
mod replay;
mod review;
#[cfg(feature = "matrix")]
mod run;
mod standings;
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
    /// Run the bot
    #[cfg(feature = "matrix")]
    Run(config::Args),
    /// Try the config, the data folder and the login
    #[cfg(feature = "matrix")]
    Check(config::Args),
    /// Copy the data folder, even while the bot runs
    #[cfg(feature = "matrix")]
    Backup(backup::Args),
    /// Remove a user's name and id from the data folder, while the bot is stopped
    #[cfg(feature = "matrix")]
    Forget(forget::Args),
    /// Play here, with no homeserver
    Play(play::Args),
    /// Check and score a game record
    Replay(replay::Args),
    /// Print a computer's move for the tile in hand of a game record
    Hint(hint::Args),
    /// Print the best moves for the tile in hand, with their values
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    /// Judge every move of a game
    Review(review::Args),
    /// Sum up the reviews of one player's games
    Insights(insights::Args),
    /// Print the record of a game saved from Board Game Arena
    Import(import::Args),
    /// Print the tables of a competition, and the pairings that are due
    Standings(standings::Args),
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
        #[cfg(feature = "matrix")]
        Command::Run(args) => run::run(&args),
        #[cfg(feature = "matrix")]
        Command::Check(args) => check::run(&args),
        #[cfg(feature = "matrix")]
        Command::Backup(args) => backup::run(&args),
        #[cfg(feature = "matrix")]
        Command::Forget(args) => forget::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Hint(args) => hint::run(&args),
        Command::Analyse(args) => analyse::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Insights(args) => insights::run(&args),
        Command::Import(args) => import::run(&args),
        Command::Standings(args) => standings::run(&args),
        Command::Match(args) => r#match::run(&args),
        Command::Completions { shell } => completions(shell),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        #[cfg(feature = "matrix")]
        Err(error) if error.is::<logs::Logged>() => ExitCode::FAILURE,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_subcommand_is_well_formed() {
        Cli::command().debug_assert();
    }
}

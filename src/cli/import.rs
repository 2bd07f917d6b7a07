//! `bastide import`: the record of a game saved from Board Game Arena.

use std::path::PathBuf;

use super::files;

#[derive(clap::Args)]
pub struct Args {
    /// A saved replay page or game log, or - for standard input
    file: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    files::print(&serde_json::to_string(&files::read_game(&args.file)?)?)
}

//! `bastide hint`: a computer's move for the tile in hand.

use std::path::PathBuf;

use anyhow::Context;

use super::files;
use super::notation::in_words;
use super::thinking::{Studying, level_parser};
use crate::computer::{Depth, Level};

#[derive(clap::Args)]
pub struct Args {
    /// The record, or - for standard input
    file: PathBuf,
    /// The computer to ask
    #[arg(long, default_value = "hard", ignore_case = true, value_parser = level_parser())]
    level: Level,
    /// Stop after this many moves
    #[arg(long, value_name = "N")]
    moves: Option<usize>,
    #[command(flatten)]
    studying: Studying,
    /// Print the move as a record writes it
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (thinking, record) =
        (&args.studying.thinking, args.studying.ruled(files::read_record(&args.file)?));
    let (mut game, _) = files::undecided(record, args.moves)?;
    let engine = args
        .studying
        .engine(Depth { budget: thinking.budget(args.level), seed: thinking.seed() })?;
    let moves = game.turns().len();
    // A record's move has its whole walk, so the computer steps for everyone.
    while game.turns().len() == moves {
        let action = engine.decide(game.state(), game.hand(), args.level);
        game.play(action.context("the tile in hand fits nowhere")?)?;
    }
    let recorded = &game.record(Vec::new()).moves[moves];
    files::print(&if args.json { serde_json::to_string(recorded)? } else { in_words(recorded) })
}

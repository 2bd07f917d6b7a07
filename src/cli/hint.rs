//! `bastide hint`: a computer's move for the tile in hand.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::files;
use super::thinking::{Thinking, level_parser};
use crate::computer::{self, Level};
use crate::game::RecordedMove;

#[derive(clap::Args)]
pub struct Args {
    /// The record, or - for standard input
    file: PathBuf,
    /// The computer to ask
    #[arg(long, default_value = "hard", ignore_case = true, value_parser = level_parser())]
    level: Level,
    #[command(flatten)]
    thinking: Thinking,
    /// Print the move as a record writes it
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let game = files::read_record(&args.file)?.replay()?;
    ensure!(!game.is_finished(), "the game is over, so there is no move to make");
    let tile = game.hand().context("no tile is in hand: add the next one to the record's deck")?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.thinking.seed());
    let budget = args.thinking.budget(args.level);
    let chosen = computer::choose(game.state(), tile, args.level, budget, &mut rng)
        .context("the tile in hand fits nowhere")?;
    let recorded = RecordedMove::new(tile, chosen);
    files::print(&if args.json { serde_json::to_string(&recorded)? } else { in_words(&recorded) })
}

fn in_words(RecordedMove { tile, x, y, rotation, follower, piece, .. }: &RecordedMove) -> String {
    let piece = piece.as_deref().unwrap_or("follower");
    let follower = follower.as_ref().map_or("no follower".into(), |on| format!("{piece} on {on}"));
    format!("{tile} at x {x}, y {y}, rotation {rotation}, {follower}")
}

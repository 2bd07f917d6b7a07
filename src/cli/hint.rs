//! `bastide hint`: a computer's move for the tile in hand.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::files;
use super::thinking::{Thinking, level_parser};
use crate::computer::{self, Level};
use crate::game::{Cell, RecordedMove, RecordedSite};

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
    let mut game = files::read_record(&args.file)?.replay()?;
    ensure!(!game.is_finished(), "the game is over, so there is no move to make");
    ensure!(game.decision().is_some(), "no tile is in hand: add the next one to the record's deck");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.thinking.seed());
    let (budget, moves) = (args.thinking.budget(args.level), game.turns().len());
    // A record's move has its whole walk, so the computer steps for everyone.
    while game.turns().len() == moves {
        let action = computer::decide(game.state(), game.hand(), args.level, budget, &mut rng);
        game.act(action.context("the tile in hand fits nowhere")?)?;
    }
    let recorded = &game.record(Vec::new()).moves[moves];
    files::print(&if args.json { serde_json::to_string(recorded)? } else { in_words(recorded) })
}

fn in_words(recorded: &RecordedMove) -> String {
    let RecordedMove { tile, x, y, rotation, dragon, .. } = recorded;
    let walk =
        if dragon.is_empty() { String::new() } else { format!(", dragon {}", dragon.join(" ")) };
    format!("{tile} at x {x}, y {y}, rotation {rotation}, {}{walk}", deed_in_words(recorded))
}

fn deed_in_words(recorded: &RecordedMove) -> String {
    let site =
        |RecordedSite { x, y, follower }: &RecordedSite| format!("{follower} at x {x}, y {y}");
    let piece = recorded.piece.as_deref().unwrap_or("follower");
    match recorded {
        RecordedMove { follower: Some(on), portal: Some(Cell { x, y }), .. } => {
            format!("{piece} through the portal on {on} at x {x}, y {y}")
        }
        RecordedMove { follower: Some(on), .. } => format!("{piece} on {on}"),
        RecordedMove { fairy: Some(to), .. } => format!("fairy to {}", site(to)),
        RecordedMove { princess: Some(on), .. } => format!("princess against {}", site(on)),
        RecordedMove { recall: true, .. } => "recall the abbot".to_owned(),
        _ => "no follower".to_owned(),
    }
}

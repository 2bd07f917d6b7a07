//! `bastide analyse`: the best moves for the tile in hand.

use std::num::NonZeroU16;
use std::path::PathBuf;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::thinking::{Thinking, with_fixed_defaults};
use super::{columns, files, notation};
use crate::chat::{Voice, study};
use crate::computer::Budget;
use crate::computer::study::{Depth, RatedAction, analyse};
use crate::game::{Action, Game, RecordedMove};
use crate::table::Table;

/// About a second.
const USUAL: Depth = Depth { budget: Budget::Effort(100_000), seed: 0 };

#[derive(clap::Args)]
#[command(mut_args = with_fixed_defaults)]
pub struct Args {
    /// A record, a game saved from Board Game Arena, or - for standard input
    file: PathBuf,
    /// Stop after this many moves
    #[arg(long, value_name = "N")]
    moves: Option<usize>,
    /// How many moves to list
    #[arg(long, value_name = "K", default_value = "5")]
    top: NonZeroU16,
    #[command(flatten)]
    thinking: Thinking,
    /// Print the moves as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Analysis {
    moves: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    r#move: RecordedMove,
    chance: f32,
    lead: f32,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (game, record) = files::undecided(files::read_game(&args.file)?, args.moves)?;
    let bar = ProgressBar::new(100).with_style(ProgressStyle::with_template("{wide_bar} {pos}%")?);
    let (wanted, depth) = ((args.top.get().into(), None), args.thinking.depth(USUAL));
    let progress = |share: f32| bar.set_position((share * 100.0) as u64);
    let found = analyse(game.state(), game.hand(), wanted, depth, progress);
    bar.finish_and_clear();
    let entry = |&RatedAction { action, chance, lead, .. }: &RatedAction| {
        Ok(Entry { r#move: notation::whole_move(game.clone(), action)?, chance, lead })
    };
    let moves = found.iter().map(entry).collect::<anyhow::Result<Vec<Entry>>>()?;
    if args.json {
        return files::print(&serde_json::to_string(&Analysis { moves })?);
    }
    let table = Table::showing(game.clone(), &record);
    files::print(&in_words(&table, &game, &found, &moves).context("the record holds no game")?)
}

fn in_words(table: &Table, game: &Game, found: &[RatedAction], moves: &[Entry]) -> Option<String> {
    let (voice, language, state) = (Voice::new(table), table.language(), game.state());
    let name = voice.seat(table.table_game()?, state.decider()).plain();
    let task = match game.hand() {
        Some(tile) => format!("lay {}", study::tile_name(language, tile).plain()),
        None => "move the dragon".to_owned(),
    };
    let row = |(index, (valued, entry)): (usize, (&RatedAction, &Entry))| {
        let spot = match valued.action {
            Action::Tile(play) => {
                game.hand().and_then(|it| study::spot_name(state, it, play.placement))
            }
            Action::Dragon(side) => Some(side.name().to_owned()),
        };
        vec![
            (index + 1).to_string(),
            spot.unwrap_or_default(),
            notation::in_short(&entry.r#move),
            study::percent(language, valued.chance).plain(),
            study::points(language, valued.lead).plain(),
            voice.aim(state, game.hand(), valued.action).plain(),
        ]
    };
    let headings = [">", ">Spot", "Move", ">Chance", ">Lead", "What it does"];
    let rows = columns::table(&headings, found.iter().zip(moves).enumerate().map(row));
    Some(format!("Move {}: {name} is to {task}.\n\n{rows}", game.turns().len() + 1))
}

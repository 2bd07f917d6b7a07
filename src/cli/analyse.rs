//! `bastide analyse`: the best moves for the tile in hand.

use std::num::NonZeroU16;
use std::path::PathBuf;

use anyhow::Context;
use indicatif::ProgressBar;
use serde::Serialize;

use super::thinking::{Studying, with_fixed_defaults};
use super::{columns, files, notation};
use crate::chat::{Voice, study};
use crate::computer::study::{Depth, Question, RatedAction};
use crate::game::{Action, Game, RecordedMove};
use crate::table::Table;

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
    studying: Studying,
    /// Print the moves as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Analysis {
    moves: Vec<Entry>,
    exact: bool,
}

#[derive(Serialize)]
struct Entry {
    r#move: RecordedMove,
    chance: f32,
    lead: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    draws: Option<Vec<Draw>>,
}

#[derive(Serialize)]
struct Draw {
    tile: &'static str,
    copies: u8,
    chance: f32,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let record = args.studying.ruled(files::read_game(&args.file)?);
    // A review weighs the move that was played too, and this is to agree with it.
    let played = record
        .replay()
        .ok()
        .and_then(|whole| Some(Action::Tile(whole.turns().get(args.moves?)?.play)));
    let (game, record) = files::undecided(record, args.moves)?;
    let (engine, top) = (
        args.studying.engine(args.studying.thinking.depth(Depth::default()))?,
        args.top.get().into(),
    );
    let (usual, bar) = (Question::about(&game), ProgressBar::new_spinner());
    let analysis =
        engine.analyse(Question { played, top: usual.top.max(top), ..usual }, |_| bar.tick());
    bar.finish_and_clear();
    let found = &analysis.moves[..analysis.moves.len().min(top)];
    let entry = |it: &RatedAction| {
        let draw = |it: &crate::computer::study::Draw| Draw {
            tile: it.tile.id(),
            copies: it.copies,
            chance: it.chance,
        };
        let draws = it.draws.as_ref().map(|draws| draws.iter().map(draw).collect());
        Ok(Entry {
            r#move: notation::whole_move(game.clone(), it.action)?,
            chance: it.chance,
            lead: it.lead,
            draws,
        })
    };
    let moves = found.iter().map(entry).collect::<anyhow::Result<Vec<Entry>>>()?;
    if args.json {
        return files::print(&serde_json::to_string(&Analysis {
            moves,
            exact: analysis.is_exact(),
        })?);
    }
    let table = Table::showing(game.clone(), &record);
    files::print(&in_words(&table, &game, found, &moves).context("the record holds no game")?)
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
            voice
                .draws(valued)
                .unwrap_or_else(|| voice.aim(state, game.hand(), valued.action))
                .plain(),
        ]
    };
    let headings = [">", ">Spot", "Move", ">Chance", ">Lead", "What it does"];
    let rows = columns::table(&headings, found.iter().zip(moves).enumerate().map(row));
    let exact = if found.first()?.draws.is_some() { " These chances are exact." } else { "" };
    Some(format!("Move {}: {name} is to {task}.{exact}\n\n{rows}", game.turns().len() + 1))
}

//! `bastide replay`: checks and scores a record.

use std::path::PathBuf;

use anyhow::Context;
use serde::Serialize;

use super::files;
use crate::chat::Voice;
use crate::game::{Game, Piece};
use crate::table::Table;

#[derive(clap::Args)]
pub struct Args {
    /// The record, or - for standard input
    file: PathBuf,
    /// Print every turn's figures as JSON
    #[arg(long)]
    json: bool,
    /// Draw the board, as a PNG
    #[arg(long, value_name = "OUT.png")]
    picture: Option<PathBuf>,
    /// Stop after this many moves
    #[arg(long, value_name = "N")]
    moves: Option<usize>,
}

#[derive(Serialize)]
struct Report {
    turns: Vec<TurnReport>,
    discarded: Vec<&'static str>,
    finished: bool,
    r#final: Vec<u16>,
    /// By seat, from 1. Without a forfeit the totals say it.
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<Vec<usize>>,
}

#[derive(Serialize)]
struct TurnReport {
    player: usize,
    spots: usize,
    positions: usize,
    scores: Vec<u16>,
    supply: Vec<u8>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut record = files::read_record(&args.file)?;
    files::stop_after(&mut record, args.moves)?;
    let game = record.replay()?;
    let table = Table::showing(game.clone(), &record);
    let (lines, scene) = Voice::new(&table).retell().context("the record holds no game")?;
    if let Some(path) = &args.picture {
        files::draw(path, &scene)?;
    }
    if !args.json {
        return files::print(&lines);
    }
    let places = table.sitting().filter(|_| !record.forfeits.is_empty()).map(|sitting| {
        let mut ranking = sitting.ranking();
        ranking.sort_unstable();
        ranking.into_iter().map(|(_, place)| place).collect()
    });
    files::print(&serde_json::to_string(&Report { places, ..report(&game)? })?)
}

fn report(game: &Game) -> anyhow::Result<Report> {
    let mut state = *game.rewound(0).state();
    let mut turns = Vec::new();
    for turn in game.turns() {
        let before = &state;
        let spots = before.spots(turn.tile).len();
        let followers = before.followers(turn.tile, turn.played.placement);
        let positions = followers.filter(|follower| follower.piece == Piece::Follower).count();
        for action in turn.actions() {
            state.act(Some(turn.tile), action, |_| ())?;
        }
        turn.discarded.iter().try_for_each(|&tile| state.discard(tile))?;
        let after = &state;
        turns.push(TurnReport {
            player: turn.seat.index(),
            spots,
            positions,
            scores: after.scores().to_vec(),
            supply: after.seats().map(|seat| after.supply(seat, Piece::Follower)).collect(),
        });
    }
    Ok(Report {
        turns,
        discarded: game.turns().iter().flat_map(|it| &it.discarded).map(|it| it.id()).collect(),
        finished: game.is_finished(),
        r#final: game.state().final_scores().to_vec(),
        places: None,
    })
}

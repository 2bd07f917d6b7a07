//! `bastide replay`: checks and scores a record.

use std::path::PathBuf;

use anyhow::Context;
use serde::Serialize;

use super::files;
use crate::chat::Voice;
use crate::game::{Game, Outcome, Piece, Ties};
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
    /// Only where the totals do not say it all.
    #[serde(flatten)]
    outcome: Option<Places>,
}

/// By seat.
#[derive(Serialize)]
struct Places {
    places: Vec<usize>,
    reasons: Vec<&'static str>,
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
    let places = Outcome::of(game.state(), &record.forfeits).by_seat();
    let outcome = (!record.forfeits.is_empty() || record.ties != Ties::Shared).then(|| Places {
        places: places.iter().map(|place| place.rank).collect(),
        reasons: places.iter().map(|place| place.reason.name()).collect(),
    });
    files::print(&serde_json::to_string(&Report { outcome, ..report(&game)? })?)
}

fn report(game: &Game) -> anyhow::Result<Report> {
    let mut state = *game.rewound(0).state();
    let mut turns = Vec::new();
    for turn in game.turns() {
        let before = &state;
        let spots = before.spots(turn.tile).len();
        let followers = before.followers(turn.tile, turn.play.placement);
        let positions = followers.filter(|follower| follower.piece == Piece::Follower).count();
        for action in turn.actions() {
            state.play(Some(turn.tile), action, |_| ())?;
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
        outcome: None,
    })
}

//! `bastide review`: judges every move of a game.

mod board;

use std::net::SocketAddr;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::thinking::{Thinking, with_fixed_defaults};
use super::{columns, files, notation};
use crate::chat::{Voice, study};
use crate::computer::study::{Depth, Report, ReviewedMove, review};
use crate::game::{Action, Game, RecordedMove, Seat};
use crate::post::Attachment;
use crate::table::{Table, TableGame};
use crate::words::Language;

#[derive(clap::Args)]
#[command(mut_args = with_fixed_defaults)]
pub struct Args {
    /// A record, a game saved from Board Game Arena, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    thinking: Thinking,
    /// Print every move's figures as JSON
    #[arg(long)]
    json: bool,
    /// Draw the chart and the turning points, as a PNG
    #[arg(long, value_name = "OUT.png")]
    picture: Option<PathBuf>,
    /// Serve the analysis board, and print its address in place of the table
    #[arg(long)]
    web: bool,
    /// Where the board is served [default: a free port of 127.0.0.1]
    #[arg(long, value_name = "ADDRESS:PORT", requires = "web")]
    listen: Option<SocketAddr>,
    /// That of the reasons, the picture and the board: en, fr or de
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: Language,
}

#[derive(Serialize)]
struct Figures {
    turns: Vec<Turn>,
    /// Indexes into `turns`, the costliest first.
    turning_points: Vec<usize>,
    players: Vec<Account>,
}

#[derive(Serialize)]
struct Turn {
    player: Seat,
    best: RecordedMove,
    loss: f32,
    cost: f32,
    luck: f32,
    chances: Vec<f32>,
}

#[derive(Serialize)]
struct Account {
    luck: f32,
    loss: f32,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let record = files::read_game(&args.file)?;
    let game = record.replay()?;
    ensure!(!game.turns().is_empty(), "the game has no move to review");
    let depth = args.thinking.depth(Depth::default());
    let report = judge(&game, depth)?;
    let table = Table::showing(game.clone(), &record).speaking(args.language);
    let post = Voice::new(&table).review(&report).context("the record holds no game")?;
    if let (Some(path), Some(Attachment::Picture(scene))) = (&args.picture, &post.attachment) {
        files::draw(path, scene)?;
    }
    let figures = figures(&game, &report)?;
    if args.json {
        files::print(&serde_json::to_string(&figures)?)?;
    } else if let Some(table_game) = table.table_game().filter(|_| !args.web) {
        // The first line speaks of the chart.
        let words: Vec<String> = post.lines.iter().skip(1).map(|it| it.plain()).collect();
        files::print(&format!("{}\n\n{}", moves(&table, table_game, &figures), words.join("\n")))?;
    }
    if args.web {
        board::serve((record, &game), (report, depth), args.listen, args.language)
    } else {
        Ok(())
    }
}

fn judge(game: &Game, depth: Depth) -> anyhow::Result<Report> {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?;
    let bar = ProgressBar::no_length().with_style(style);
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let report = review(game, depth, threads, |_, pieces| {
        bar.set_length(pieces as u64);
        bar.inc(1);
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    report.context("the review was broken off")
}

fn figures(game: &Game, report: &Report) -> anyhow::Result<Figures> {
    let rounded = |value: f32| (value * 1000.0).round() / 1000.0;
    let played = game.record(Vec::new()).moves;
    let turn = |(index, judged): (usize, &ReviewedMove)| {
        let (made, best) = (&game.turns()[index], judged.tile.best);
        let best = match best == Action::Tile(made.play) && judged.missteps.is_empty() {
            true => played[index].clone(),
            false => notation::whole_move(game.rewound(index), best)?,
        };
        let (cost, loss) = judged.shortfall(made.seat);
        let (cost, loss, chances) = (rounded(cost), rounded(loss), judged.chances.clone());
        Ok(Turn { player: made.seat, best, loss, cost, luck: judged.luck, chances })
    };
    let account =
        |seat| Account { luck: rounded(report.luck(seat)), loss: rounded(report.loss(seat)) };
    Ok(Figures {
        turns: report.turns.iter().enumerate().map(turn).collect::<anyhow::Result<_>>()?,
        turning_points: report.turning_points.iter().map(|it| it.turn).collect(),
        players: game.state().seats().map(account).collect(),
    })
}

fn moves(table: &Table, table_game: &TableGame, figures: &Figures) -> String {
    let (voice, language, played) =
        (Voice::new(table), table.language(), table_game.record().moves);
    let row = |(index, (turn, played)): (usize, (&Turn, &RecordedMove))| {
        let if_worse = |text: String| if turn.best == *played { String::new() } else { text };
        let mark = if figures.turning_points.contains(&index) { "* " } else { "" };
        vec![
            format!("{mark}{}", index + 1),
            voice.name(table_game.player(turn.player), table_game.players()),
            played.tile.clone(),
            study::points(language, turn.luck).plain(),
            notation::in_short(played),
            study::percent(language, turn.chances[turn.player.index()]).plain(),
            if_worse(study::percent(language, turn.cost).plain()),
            if_worse(study::points(language, -turn.loss).plain()),
            if_worse(notation::in_short(&turn.best)),
        ]
    };
    let headings =
        [">Move", "Player", "Tile", ">Luck", "Played", ">Chance", ">Cost", ">Points", "Better"];
    columns::table(&headings, figures.turns.iter().zip(&played).enumerate().map(row))
}

//! `bastide review`: judges every move of a game.

mod board;

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::thinking::{Studying, with_fixed_defaults};
use super::{columns, files, notation};
use crate::chat::{Voice, study};
use crate::computer::Engine;
use crate::computer::study::{Depth, Report, ReviewedMove, Verdict, review};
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
    studying: Studying,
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
    exact: bool,
    theme: &'static str,
    /// The steps of the dragon that cost something, whoever took them.
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    /// Its index in the walk.
    step: usize,
    player: Seat,
    best: &'static str,
    loss: f32,
    cost: f32,
}

#[derive(Serialize)]
struct Account {
    luck: f32,
    loss: f32,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let record = args.studying.ruled(files::read_game(&args.file)?);
    let game = record.replay()?;
    ensure!(!game.turns().is_empty(), "the game has no move to review");
    let depth = args.studying.thinking.depth(Depth::default());
    let table = Table::showing(game.clone(), &record).speaking(args.language);
    let bar = progress_bar(game.turns().len())?;
    let report = judge(&game, &args.studying.engine(depth)?, &bar)?;
    bar.finish_and_clear();
    let report = table.table_game().context("the record holds no game")?.with_result(report);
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

pub(super) fn progress_bar(moves: usize) -> anyhow::Result<ProgressBar> {
    Ok(ProgressBar::new(moves as u64)
        .with_style(ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?))
}

pub(super) fn judge(game: &Game, engine: &Engine, bar: &ProgressBar) -> anyhow::Result<Report> {
    review(game, engine, |_| bar.inc(1)).context("the review was broken off")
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
        let step = |it: &Verdict| {
            let Action::Dragon(side) = it.best else { return None };
            Some(Step {
                step: it.action - 1,
                player: it.seat,
                best: side.name(),
                loss: it.loss,
                cost: it.cost,
            })
        };
        let (exact, theme, steps) = (
            judged.analysis.is_exact(),
            judged.theme.name(),
            judged.missteps.iter().filter_map(step).collect(),
        );
        let (cost, loss) = judged.shortfall(made.seat);
        let (cost, loss, chances) = (rounded(cost), rounded(loss), judged.chances.clone());
        Ok(Turn {
            player: made.seat,
            best,
            loss,
            cost,
            luck: judged.luck,
            chances,
            exact,
            theme,
            steps,
        })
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

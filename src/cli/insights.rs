//! `bastide insights`: what the reviews of many games say of one player.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use serde::Serialize;

use super::files;
use super::review::{judge, progress_bar};
use super::thinking::{Studying, with_fixed_defaults};
use crate::chat::study::coach;
use crate::club::coach::seat_named;
use crate::computer::study::{Depth, Finding, Insights, Sum, ThemeSum};
use crate::game::{Game, Seat};
use crate::import;
use crate::words::{Language, Line, say};

#[derive(clap::Args)]
#[command(mut_args = with_fixed_defaults)]
pub struct Args {
    /// Records, games saved from Board Game Arena, or ZIP archives of them, the oldest first
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The player's name in those games
    #[arg(long, value_name = "NAME")]
    player: String,
    #[command(flatten)]
    studying: Studying,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    /// That of the words: en, fr or de
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: Language,
}

#[derive(Serialize)]
struct Figures<'a> {
    games: usize,
    moves: usize,
    loss_per_move: f32,
    /// The points lost for each move, in each game.
    by_game: Vec<f32>,
    phases: Vec<Part>,
    themes: Vec<Theme<'a>>,
}

#[derive(Serialize)]
struct Part {
    name: &'static str,
    moves: usize,
    loss: f32,
}

#[derive(Serialize)]
struct Theme<'a> {
    #[serde(flatten)]
    part: Part,
    telling: bool,
    worst: Vec<Worst<'a>>,
}

#[derive(Serialize)]
struct Worst<'a> {
    file: &'a str,
    turn: usize,
    loss: f32,
}

struct Side {
    file: String,
    game: Game,
    seat: Seat,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let sides = sides(args)?;
    let engine = args.studying.engine(args.studying.thinking.depth(Depth::default()))?;
    let bar = progress_bar(sides.iter().map(|it| it.game.turns().len()).sum())?;
    let findings = |it: &Side| Ok(judge(&it.game, &engine, &bar)?.findings(&it.game, it.seat, &[]));
    let insights = Insights::of(&sides.iter().map(findings).collect::<anyhow::Result<Vec<_>>>()?);
    bar.finish_and_clear();
    if args.json {
        return files::print(&serde_json::to_string(&figures(&insights, &sides))?);
    }
    let worst = |game: usize, turn: usize| {
        Some(say!(args.language, "insights-in-file", file = &*sides[game].file, number = turn + 1))
    };
    let lines: Vec<String> =
        coach::insights(args.language, &insights, worst).iter().map(Line::plain).collect();
    files::print(&lines.join("\n"))
}

/// A game that the player made no move in is left out, with a warning, and so is one that comes twice.
fn sides(args: &Args) -> anyhow::Result<Vec<Side>> {
    let (mut sides, mut others) = (Vec::<Side>::new(), std::collections::BTreeSet::new());
    for path in &args.files {
        let found = import::read_all(&files::read(path, import::MAX_BYTES)?);
        for (name, record) in found.with_context(|| path.display().to_string())? {
            let file =
                if name.is_empty() { path.clone() } else { path.join(&name) }.display().to_string();
            let record = match record {
                Err(cause) if !name.is_empty() => {
                    eprintln!("warning: {file} is left out: {cause}");
                    continue;
                }
                record => args.studying.ruled(record.with_context(|| file.clone())?),
            };
            let (game, seat) = (record.replay()?, seat_named(&record, &[&args.player]).ok());
            match seat.filter(|&seat| game.turns().iter().any(|it| it.seat == seat)) {
                Some(_) if sides.iter().any(|it| it.game == game) => {
                    eprintln!("warning: {file} is left out: it repeats a game")
                }
                Some(seat) => sides.push(Side { file, game, seat }),
                None => {
                    eprintln!(
                        "warning: {file} is left out: it has no move by one player called {:?}",
                        args.player
                    );
                    others.extend(record.players);
                }
            }
        }
    }
    ensure!(
        !sides.is_empty(),
        "{:?} plays in none of these games, whose players are {}",
        args.player,
        Vec::from_iter(others).join(", ")
    );
    Ok(sides)
}

fn figures<'a>(insights: &Insights, sides: &'a [Side]) -> Figures<'a> {
    let rounded = |value: f32| (value * 1000.0).round() / 1000.0;
    let part = |name, sum: Sum| Part { name, moves: sum.moves, loss: rounded(sum.loss) };
    let worst = |&(game, Finding { turn, loss, .. }): &(usize, Finding)| Worst {
        file: &sides[game].file,
        turn,
        loss,
    };
    let theme = |it: &ThemeSum| Theme {
        part: part(it.theme.name(), it.sum),
        telling: it.is_telling,
        worst: it.worst.iter().map(worst).collect(),
    };
    Figures {
        games: insights.games.len(),
        moves: insights.all.moves,
        loss_per_move: rounded(insights.all.loss_per_move()),
        by_game: insights.games.iter().map(|it| rounded(it.loss_per_move())).collect(),
        phases: insights.phases.iter().map(|&(phase, sum)| part(phase.name(), sum)).collect(),
        themes: insights.themes.iter().map(theme).collect(),
    }
}

//! `bastide standings`: a competition's tables, and the pairings that are due.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};

use super::files::{self, print};
use crate::chat::competition::{Teller, plan_error};
use crate::club::Competition;
use crate::club::competition::Status;
use crate::competition::{Progress, export, file};
use crate::words::{Language, Line};

#[derive(clap::Args)]

pub struct Args {
    /// A plan with its results, as TOML, or - for standard input
    file: PathBuf,
    /// Print JSON
    #[arg(long, group = "form")]
    json: bool,
    /// Print the tables as CSV
    #[arg(long, group = "form")]
    csv: bool,
    /// Print cross-tables in the place of the tables
    #[arg(long, group = "form")]
    cross: bool,
    /// Print the plan of the next season, with promotions made
    #[arg(long, group = "form")]
    next: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let wrong =
        |error| anyhow!("{}: {}", args.file.display(), plan_error(Language::En, &error).plain());
    let plan = file::read(&files::read(&args.file, file::MOST_BYTES)?).map_err(wrong)?;
    let progress = plan.progress().map_err(wrong)?;
    let text = if args.json {
        serde_json::to_string_pretty(&export::report(&plan, &progress))?
    } else if args.csv {
        export::standings_csv(&plan, &progress)
    } else if args.next {
        file::write(
            &plan
                .next_season(&progress)
                .context("only a finished season with divisions has a next one")?,
        )
    } else {
        in_words(
            &Competition { plan, status: Status::Running, ..Competition::default() },
            &progress,
            args.cross,
        )
    };
    print(text.trim_end())
}

fn in_words(competition: &Competition, progress: &Progress, is_cross: bool) -> String {
    let (teller, plan) = (Teller::new(Language::En, competition), &competition.plan);
    let (mut parts, lines) =
        (vec![teller.title().plain()], |lines: Vec<Line>| Line::join(lines, "\n").plain());
    for (stage, shown) in progress.stages.iter().enumerate() {
        for rows in shown.rows.chunk_by(|a, b| a.group == b.group) {
            let grid = if is_cross {
                teller.cross_table(progress, stage, rows)
            } else {
                teller.table(stage, rows)
            };
            parts.push(format!(
                "{}\n{}",
                teller.heading(progress, stage, rows[0].group).plain(),
                grid.plain()
            ));
            if plan.stages[stage].format.is_bracket() {
                let columns = teller.sides(progress, stage, rows[0].group).concat();
                parts.push(lines(
                    columns.iter().filter_map(|it| teller.column_in_words(it)).collect(),
                ));
            }
        }
    }
    let names = progress.podium.iter().map(|&seed| teller.name(seed));
    parts.push(match progress.stage().open_round() {
        None => format!("Podium: {}", Line::join(names, ", ").plain()),
        Some(round) => {
            let due = progress
                .stage()
                .round(round)
                .filter(|it| it.score.is_none())
                .map(|it| teller.settled(it));
            format!(
                "Due in round {round}; whoever is named first starts:\n{}",
                lines(due.collect())
            )
        }
    });
    parts.join("\n\n")
}

//! A competition for spreadsheets and for programs.

use csv::{QuoteStyle, WriterBuilder};
use serde::Serialize;

use super::{Plan, Progress, Row, Seed};

/// What `bastide standings --json` prints.
#[derive(Serialize)]
pub struct Report<'a> {
    name: Option<&'a str>,
    finished: bool,
    podium: Vec<&'a str>,
    stages: Vec<StageReport<'a>>,
}

#[derive(Serialize)]
struct StageReport<'a> {
    kind: &'static str,
    pairings: Vec<Due<'a>>,
    rows: Vec<RowReport>,
}

#[derive(Serialize)]
struct Due<'a> {
    round: u32,
    sides: [&'a str; 2],
    group: usize,
    best_of: u32,
}

#[derive(Serialize)]
struct RowReport {
    player: String,
    group: usize,
    rank: usize,
    wins: u32,
    losses: u32,
    games_won: u32,
    games_lost: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    duels_won: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    duels_lost: Option<u32>,
    opponent_wins: u32,
    point_difference: i64,
    withdrawn: bool,
}

#[derive(Serialize)]
struct StageNumber {
    stage: usize,
}

/// One duel. A score in one cell would be taken for a date.
#[derive(Serialize)]
struct DuelReport {
    stage: usize,
    group: usize,
    round: u32,
    board: usize,
    first: String,
    second: String,
    first_games: Option<u32>,
    second_games: Option<u32>,
    first_points: Option<u32>,
    second_points: Option<u32>,
    first_absent: bool,
    second_absent: bool,
    first_player: Option<String>,
    second_player: Option<String>,
}

pub fn report<'a>(plan: &'a Plan, progress: &Progress) -> Report<'a> {
    let name = |seed: Seed| &*plan.entrants[seed].name;
    let stage = |index: usize| StageReport {
        kind: plan.stages[index].format.name(),
        pairings: Vec::from_iter(progress.due(index).filter_map(|it| {
            let best_of = plan.stages[index].best_of(it.round);
            Some(Due {
                round: it.round,
                sides: it.sides()?.map(name),
                group: it.group + 1,
                best_of,
            })
        })),
        rows: progress.stages[index]
            .rows
            .iter()
            .map(|it| row(plan, it, name(it.seed).into()))
            .collect(),
    };
    Report {
        name: plan.name.as_deref(),
        finished: progress.is_finished,
        podium: progress.podium.iter().copied().map(name).collect(),
        stages: (0..plan.stages.len()).map(stage).collect(),
    }
}

fn row(plan: &Plan, row: &Row, player: String) -> RowReport {
    let &Row { rank, wins, losses, games_won, games_lost, opponent_wins, point_difference, .. } =
        row;
    let (duels_won, duels_lost) = plan.boards.map(|_| (row.duels_won, row.duels_lost)).unzip();
    let (group, withdrawn) = (row.group + 1, row.has_withdrawn);
    RowReport {
        player,
        group,
        rank,
        wins,
        losses,
        games_won,
        games_lost,
        duels_won,
        duels_lost,
        opponent_wins,
        point_difference,
        withdrawn,
    }
}

pub fn standings_csv(plan: &Plan, progress: &Progress) -> String {
    csv((1..).zip(&progress.stages).flat_map(|(stage, it)| {
        it.rows.iter().map(move |it| {
            (StageNumber { stage }, row(plan, it, cell(&plan.entrants[it.seed].name)))
        })
    }))
}

/// A pairing's points stand on its first board.
pub fn results_csv(plan: &Plan, progress: &Progress) -> String {
    let mut rows = Vec::new();
    for (index, pairing) in progress
        .stages
        .iter()
        .enumerate()
        .flat_map(|(index, it)| it.pairings.iter().map(move |it| (index, it)))
    {
        let (Some(sides), score) = (pairing.sides(), pairing.score.as_ref()) else { continue };
        let lineups = pairing.listed.map(|it| &plan.stages[index].results[it].lineups);
        for board in 0..plan.boards.unwrap_or(1) as usize {
            let [first, second] = sides.map(|seed| cell(&plan.entrants[seed].name));
            let [first_games, second_games] =
                [0, 1].map(|side| Some(score?.duels.get(board)?[side]));
            let [first_points, second_points] =
                [0, 1].map(|side| Some(score?.points.filter(|_| board == 0)?[side]));
            let [first_absent, second_absent] = score.map_or([false; 2], |it| it.absent);
            let [first_player, second_player] =
                [0, 1].map(|side| Some(cell(&lineups?[side].get(board)?.tidy_name())));
            rows.push(DuelReport {
                stage: index + 1,
                group: pairing.group + 1,
                round: pairing.round,
                board: board + 1,
                first,
                second,
                first_games,
                second_games,
                first_points,
                second_points,
                first_absent,
                second_absent,
                first_player,
                second_player,
            });
        }
    }
    csv(rows)
}

/// A spreadsheet takes what follows an apostrophe for text, and not for a formula, a number or a date.
fn cell(name: &str) -> String {
    let is_word = name.starts_with(char::is_alphabetic)
        && !["true", "false"].contains(&&*name.to_lowercase());
    if is_word { name.into() } else { format!("'{name}") }
}

fn csv(rows: impl IntoIterator<Item = impl Serialize>) -> String {
    // Quotes keep a name whole where a spreadsheet also splits at semicolons.
    let mut writer =
        WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::new());
    rows.into_iter()
        .try_for_each(|row| writer.serialize(row))
        .expect("rows are flat, and memory takes them");
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

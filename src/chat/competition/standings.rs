//! A stage's tables and cross-tables: as text, as pictures, and for programs.

use std::collections::BTreeMap;

use super::{Teller, phase_heading};
use crate::club::competition::Status;
use crate::competition::{Format, Phase, Progress, Row, Seed, Tiebreak};
use crate::picture::sheet::{Content, Entry, MOST_ROWS};
use crate::picture::{Sheet, shown_name};
use crate::post::{Attachment, Grid, Post, Route, RowField, StandingsField};
use crate::words::{Line, say};

/// With a larger group, the export has the results.
const LARGEST_CROSS_TABLE: usize = MOST_ROWS;

impl Teller<'_> {
    /// "Round 2 of 5", or how it has ended.
    pub fn state(self, progress: Option<&Progress>, stage: usize) -> Line {
        let (language, status) = (self.language, self.competition.status);
        let Some(progress) = progress.filter(|_| status != Status::Stopped) else {
            return say!(language, format!("status-{}", <&str>::from(status)));
        };
        let shown = &progress.stages[stage];
        let state = match shown.open_round() {
            None if stage > progress.current => say!(language, "status-to-come"),
            None => say!(language, "status-finished"),
            Some(open) => {
                let round = open.max(self.competition.begun(stage));
                let is_knockout = self.plan.stages[stage].format == Format::Knockout;
                let phase = shown
                    .round(round)
                    .next()
                    .filter(|_| is_knockout)
                    .map_or(Phase::Round, |it| it.phase);
                phase_heading(language, phase, round, shown.rounds)
            }
        };
        let format = super::title_of(language, None, self.plan.stages[stage].format);
        let which = (self.plan.stages.len() > 1)
            .then(|| say!(language, "stage", number = stage + 1, format = format));
        Line::join(which.into_iter().chain([state]), " · ")
    }

    /// The rows of one group, with the figures that rank them.
    pub fn table(self, stage: usize, rows: &[Row]) -> Grid {
        let (stage, has_teams) = (&self.plan.stages[stage], self.plan.boards.is_some());
        let tiebreaks =
            if stage.format.is_bracket() { Vec::new() } else { stage.tiebreaks(has_teams) };
        let has_points = rows.iter().any(|row| row.point_difference != 0) || !stage.has_duels();
        type Column = (&'static str, bool, fn(&Row) -> String);
        let columns: [Column; 7] = [
            ("won", true, |it| it.wins.to_string()),
            ("played", true, |it| it.played.to_string()),
            ("duels", has_teams, |it| format!("{}–{}", it.duels_won, it.duels_lost)),
            ("opponents", tiebreaks.contains(&Tiebreak::OpponentWins), |it| {
                it.opponent_wins.to_string()
            }),
            ("opponents-cut", tiebreaks.contains(&Tiebreak::OpponentWinsCut), |it| {
                it.opponent_wins_cut.to_string()
            }),
            ("games", stage.has_duels(), |it| format!("{}–{}", it.games_won, it.games_lost)),
            ("points", has_points && tiebreaks.contains(&Tiebreak::PointDifference), |it| {
                signed(it.point_difference)
            }),
        ];
        let columns = || columns.iter().filter(|column| column.1);
        let row = |row: &Row| {
            self.row_start(row)
                .into_iter()
                .chain(columns().map(|it| Line::text(&it.2(row))))
                .collect()
        };
        let figures = columns().map(|column| say!(self.language, format!("heading-{}", column.0)));
        Grid {
            headings: self.first_headings().into_iter().chain(figures).collect(),
            names: 1,
            rows: rows.iter().map(row).collect(),
        }
    }

    /// Each row has its entrant's results against those of the columns, which are numbered as the rows are.
    pub fn cross_table(self, progress: &Progress, stage: usize, rows: &[Row]) -> Grid {
        let mut cells = BTreeMap::<[Seed; 2], Vec<String>>::new();
        for pairing in &progress.stages[stage].pairings {
            let Some(([a, b], score)) = pairing.sides().zip(pairing.score.as_ref()) else {
                continue;
            };
            let [won, lost] = self.figures(score);
            cells.entry([a, b]).or_default().push(format!("{won}–{lost}"));
            cells.entry([b, a]).or_default().push(format!("{lost}–{won}"));
        }
        let number = |index: usize| Line::text(&(index + 1).to_string());
        let row = |(index, row): (usize, &Row)| {
            let cell = |other: &Row| match cells.get(&[row.seed, other.seed]) {
                None => Line::text(if other.seed == row.seed { "×" } else { "" }),
                Some(scores) => Line::text(&scores.join(" ")),
            };
            [number(index), self.name(row.seed)].into_iter().chain(rows.iter().map(cell)).collect()
        };
        let headings =
            self.first_headings().into_iter().chain((0..rows.len()).map(number)).collect();
        Grid { headings, names: 1, rows: rows.iter().enumerate().map(row).collect() }
    }

    fn first_headings(self) -> [Line; 2] {
        [
            Line::text("#"),
            say!(self.language, "heading-entrant", teams = self.plan.boards.is_some()),
        ]
    }

    fn row_start(self, row: &Row) -> [Line; 2] {
        let name = self.name(row.seed);
        [
            Line::text(&row.rank.to_string()),
            if row.has_withdrawn { say!(self.language, "withdrawn", name = name) } else { name },
        ]
    }

    /// As a picture shows it: the font may lack its letters.
    pub(super) fn shown(self, seed: Seed) -> String {
        let entrant = &self.plan.entrants[seed];
        let id = entrant.captain().map_or_else(|| format!("#{}", seed + 1), |it| it.id.clone());
        shown_name(&entrant.name, &id)
    }

    pub fn heading(self, progress: &Progress, stage: usize, group: usize) -> Line {
        Line::join(
            self.group(stage, group).into_iter().chain([self.state(Some(progress), stage)]),
            " · ",
        )
    }

    pub(super) fn sheet_post(self, subtitle: Line, content: Content) -> Post {
        let sheet = Sheet { title: self.title().plain(), subtitle: subtitle.plain(), content };
        let lines = vec![say!(self.language, "standings", title = self.title(), state = subtitle)];
        Post {
            lines,
            attachment: Some(Attachment::Sheet(sheet.into())),
            route: Route::Room,
            ..Post::default()
        }
    }

    fn grid_post(self, subtitle: Line, grid: Grid, rows: &[Row]) -> Post {
        let texts = |cells: &[Line]| cells.iter().skip(2).map(Line::plain).collect();
        let row = |(cells, row): (&Vec<Line>, &Row)| {
            let name = format!("{}. {}", cells[0].plain(), self.shown(row.seed));
            let name = if row.has_withdrawn {
                say!(self.language, "withdrawn", name = &*name).plain()
            } else {
                name
            };
            (Entry { name, is_ahead: row.rank == 1 && row.wins > 0, score: None }, texts(cells))
        };
        let content = Content::Standings {
            headings: texts(&grid.headings),
            rows: grid.rows.iter().zip(rows).map(row).collect(),
        };
        Post { grid: Some(grid), ..self.sheet_post(subtitle, content) }
    }

    /// A picture with the same in text, or as many as it takes.
    pub fn standings(self, progress: &Progress, stage: usize) -> Vec<Post> {
        let mut posts = Vec::new();
        for rows in progress.stages[stage].rows.chunk_by(|a, b| a.group == b.group) {
            let heading = self.heading(progress, stage, rows[0].group);
            if self.plan.stages[stage].format.is_bracket() {
                posts.extend(self.bracket(progress, stage, rows[0].group));
                // The first places, which a bracket does not show at a glance.
                let first = &rows[..rows.len().min(MOST_ROWS)];
                let last =
                    posts.last_mut().filter(|_| progress.stages[stage].open_round().is_none());
                last.into_iter().for_each(|post| post.grid = Some(self.table(stage, first)));
                continue;
            }
            let whole = self.table(stage, rows);
            for (cells, rows) in whole.rows.chunks(MOST_ROWS).zip(rows.chunks(MOST_ROWS)) {
                let grid = Grid {
                    rows: cells.to_vec(),
                    headings: whole.headings.clone(),
                    names: whole.names,
                };
                posts.push(self.grid_post(heading.clone(), grid, rows));
            }
        }
        posts
            .first_mut()
            .into_iter()
            .for_each(|post| post.standings = Some(self.field(Some(progress), stage)));
        posts
    }

    /// None if a group is too large for one.
    pub fn cross_tables(self, progress: &Progress, stage: usize) -> Option<Vec<Post>> {
        let post = |rows: &[Row]| {
            let heading = self.heading(progress, stage, rows[0].group);
            (rows.len() <= LARGEST_CROSS_TABLE)
                .then(|| self.grid_post(heading, self.cross_table(progress, stage, rows), rows))
        };
        progress.stages[stage].rows.chunk_by(|a, b| a.group == b.group).map(post).collect()
    }

    pub(super) fn field(self, progress: Option<&Progress>, stage: usize) -> StandingsField {
        let unplayed = || {
            (0..self.plan.entrants.len())
                .map(|seed| Row { seed, rank: 1, ..Row::default() })
                .collect()
        };
        let rows: Vec<Row> = progress.map_or_else(unplayed, |it| it.stages[stage].rows.clone());
        let row = |row: Row| {
            let (entrant, has_teams) = (&self.plan.entrants[row.seed], self.plan.boards.is_some());
            let player =
                entrant.captain().filter(|_| !has_teams).map_or(&entrant.name, |it| &it.id).clone();
            let more = [
                ("group", row.group as u32 + 1),
                ("losses", row.losses),
                ("games_won", row.games_won),
                ("games_lost", row.games_lost),
            ];
            let duels = [("duels_won", row.duels_won), ("duels_lost", row.duels_lost)]
                .into_iter()
                .filter(|_| has_teams);
            let more =
                more.into_iter().chain(duels).map(|(key, figure)| (key.into(), figure)).collect();
            let Row { rank, played, wins, opponent_wins, point_difference, .. } = row;
            RowField { player, rank, games: played, wins, opponent_wins, point_difference, more }
        };
        let shown = progress.map(|it| &it.stages[stage]);
        let round = shown.map_or(0, |it| {
            it.open_round().map_or(it.rounds, |open| open.max(self.competition.begun(stage)))
        });
        StandingsField {
            kind: self.plan.stages[stage].format.name().into(),
            round: round as usize,
            rounds: shown.map_or(self.plan.stages[stage].rounds.unwrap_or(0), |it| it.rounds),
            finished: progress.is_some_and(|it| it.is_finished),
            rows: rows.into_iter().map(row).collect(),
        }
    }
}

fn signed(points: i64) -> String {
    if points == 0 { "0".into() } else { format!("{points:+}") }
}

//! Pictures with no board: standings, a bracket, and a rating over time. One of the usual width reads
//! at 324 pixels. A wide or a long one grows, and is read by opening it.

use kurbo::Line;

use super::colours::{CARD, GOLD, MUTED, PANEL, WHITE};
use super::page::{self, MARGIN, TITLES_HEIGHT, WIDTH};
use super::raster::{Area, Canvas, Text};
use super::{DrawError, Picture};

const TOP: i32 = TITLES_HEIGHT + 10;
const ROW: i32 = 50;
const SIZE: i32 = 32;
/// What is longer takes several pictures.
pub const MOST_ROWS: usize = 32;
const NAMES: i32 = 330;
const HEADING: i32 = 24;
const BRACKET_COLUMN: i32 = 310;

/// Its words are translated, and its names are ones that the font can draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub title: String,
    pub subtitle: String,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// Each row has a name, and a figure under each heading.
    Standings {
        headings: Vec<String>,
        rows: Vec<(Entry, Vec<String>)>,
    },
    /// By round, two entries a pairing, from the top down.
    Bracket {
        headings: Vec<String>,
        rounds: Vec<Vec<Entry>>,
    },
    Ratings(Vec<i64>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub name: String,
    pub is_ahead: bool,
    /// In a bracket.
    pub score: Option<String>,
}

impl Sheet {
    pub fn draw(&self) -> Result<Picture, DrawError> {
        let (width, height) = match &self.content {
            Content::Standings { headings, rows } => (
                NAMES + columns(headings, rows).iter().sum::<i32>(),
                (rows.len() as i32 + 1) * ROW + HEADING,
            ),
            Content::Bracket { rounds, .. } => {
                let entries = rounds.iter().map(Vec::len).max().unwrap_or(0) as i32;
                (rounds.len() as i32 * BRACKET_COLUMN, (entries + 1) * ROW + entries * 4)
            }
            Content::Ratings(_) => (0, 8 * ROW),
        };
        let area = Area::new(MARGIN, TOP, width.max(WIDTH - 2 * MARGIN), height);
        let mut canvas =
            page::blank_of_size(area.right() + MARGIN, area.bottom() + MARGIN, TITLES_HEIGHT);
        page::titles(&mut canvas, &self.title, &self.subtitle, area.width);
        match &self.content {
            Content::Standings { headings, rows } => standings(&mut canvas, area, headings, rows),
            Content::Bracket { headings, rounds } => bracket(&mut canvas, area, headings, rounds),
            Content::Ratings(ratings) => chart(&mut canvas, area, ratings),
        }
        canvas.encode()
    }

    /// All of its text that may hold a person's name.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        let entries: Vec<&Entry> = match &self.content {
            Content::Standings { rows, .. } => rows.iter().map(|row| &row.0).collect(),
            Content::Bracket { rounds, .. } => rounds.iter().flatten().collect(),
            Content::Ratings(_) => Vec::new(),
        };
        [&self.title].into_iter().chain(entries.into_iter().map(|entry| &entry.name))
    }
}

impl Entry {
    /// `width` is what the name may take.
    fn draw(&self, canvas: &mut Canvas, area: Area, mut width: i32) {
        let (colour, y) = (if self.is_ahead { GOLD } else { WHITE }, area.centre().1);
        canvas.rounded(area.inset(2), 8, CARD);
        if let Some(score) = self.score.as_ref().map(|score| Text::new(score, SIZE, colour)) {
            score.draw_up_to(canvas, area.right() - 12, y);
            width -= score.width() + 8;
        }
        Text::new(&self.name, SIZE, colour).within(width - 24).draw(canvas, area.x + 12, y);
    }
}

/// On two lines, if it has two words.
fn heading(text: &str) -> Vec<Text> {
    let lines = text.rsplit_once(' ').map_or(vec![text], |(first, last)| vec![first, last]);
    lines.into_iter().map(|line| Text::new(line, HEADING, MUTED)).collect()
}

/// The width of each column of figures.
fn columns(headings: &[String], rows: &[(Entry, Vec<String>)]) -> Vec<i32> {
    let width = |(column, text): (usize, &String)| {
        let figures =
            rows.iter().filter_map(|row| row.1.get(column)).map(|it| Text::new(it, SIZE, WHITE));
        heading(text).into_iter().chain(figures).map(|text| text.width()).max().unwrap_or(0) + 22
    };
    headings.iter().enumerate().map(width).collect()
}

fn standings(canvas: &mut Canvas, area: Area, headings: &[String], rows: &[(Entry, Vec<String>)]) {
    let (columns, (head, body)) = (columns(headings, rows), area.split(ROW + HEADING));
    let names = area.width - columns.iter().sum::<i32>();
    let edge = |column: usize| area.x + names + columns[..=column].iter().sum::<i32>() - 12;
    for (column, text) in headings.iter().enumerate() {
        for (line, text) in (0..).zip(heading(text).iter().rev()) {
            text.draw_up_to(canvas, edge(column), head.bottom() - 20 - line * (HEADING + 4));
        }
    }
    for (index, (entry, figures)) in (0..).zip(rows) {
        let row = Area::new(area.x, body.y + index * ROW, area.width, ROW);
        entry.draw(canvas, row, names);
        for (column, figure) in figures.iter().enumerate().take(columns.len()) {
            Text::new(figure, SIZE, WHITE).draw_up_to(canvas, edge(column), row.centre().1);
        }
    }
}

/// A line leads from each pairing to the one in which its winner plays next.
fn bracket(canvas: &mut Canvas, area: Area, headings: &[String], rounds: &[Vec<Entry>]) {
    const GAP: i32 = 24;
    let (across, (head, body)) = ((area.width + GAP) / rounds.len().max(1) as i32, area.split(ROW));
    let middle = |round: &[Entry], pairing: usize| {
        body.y + body.height * (2 * pairing as i32 + 1) / (round.len() as i32).max(2)
    };
    for (column, round) in rounds.iter().enumerate() {
        let (x, width) = (area.x + column as i32 * across, across - GAP);
        let text = headings.get(column).map(|text| Text::new(text, HEADING, MUTED).within(width));
        text.into_iter().for_each(|text| _ = text.draw(canvas, x + 12, head.centre().1));
        for (index, pair) in round.chunks(2).enumerate() {
            let y = middle(round, index);
            for (entry, top) in pair.iter().zip([y - ROW + 4, y]) {
                entry.draw(canvas, Area::new(x, top, width, ROW - 4), width);
            }
            let Some(next) = rounds.get(column + 1) else { continue };
            let is_theirs = |it: &Entry| pair.iter().any(|own| own.is_ahead && own.name == it.name);
            let is_unknown = next.iter().all(|it| it.name.is_empty()) && next.len() <= round.len();
            let usual = is_unknown.then(|| index * next.len() / round.len());
            if let Some(to) = next.iter().position(is_theirs).map(|entry| entry / 2).or(usual) {
                let point = |x: i32, y: i32| (f64::from(x), f64::from(y));
                canvas.line(
                    Line::new(point(x + width, y), point(x + across, middle(next, to))),
                    3.0,
                    MUTED,
                );
            }
        }
    }
}

fn chart(canvas: &mut Canvas, area: Area, ratings: &[i64]) {
    const STEP: i64 = 50;
    const LABELS: i32 = 110;
    let low = ratings.iter().min().map_or(0, |low| low.div_euclid(STEP) * STEP);
    let high = ratings.iter().max().map_or(STEP, |high| (high.div_euclid(STEP) + 1) * STEP);
    canvas.rounded(area, 10, PANEL);
    let plot = Area::new(area.x + LABELS, area.y + 30, area.width - LABELS - 24, area.height - 60);
    let height = |rating: i64| {
        f64::from(plot.bottom())
            - f64::from(plot.height) * (rating - low) as f64 / (high - low) as f64
    };
    for rating in [low, (low + high) / 2, high] {
        canvas.fill(Area::new(plot.x, height(rating) as i32, plot.width, 2), CARD);
        Text::new(&rating.to_string(), SIZE, MUTED).draw_up_to(
            canvas,
            plot.x - 12,
            height(rating) as i32,
        );
    }
    let across = f64::from(plot.width) / (ratings.len().max(2) - 1) as f64;
    let point = |index: usize| (f64::from(plot.x) + across * index as f64, height(ratings[index]));
    (1..ratings.len())
        .for_each(|index| canvas.line(Line::new(point(index - 1), point(index)), 6.0, GOLD));
}

//! Pictures with no board: standings, a bracket, and a rating over time. They read at 324 pixels.

use kurbo::Line;

use super::colours::{CARD, GOLD, MUTED, PANEL, WHITE};
use super::page::{self, MARGIN, TITLES_HEIGHT, WIDTH};
use super::raster::{Area, Canvas, Text};
use super::{DrawError, Picture};

const TOP: i32 = TITLES_HEIGHT + 10;
const ROW: i32 = 50;
const SIZE: i32 = 32;
/// A picture is never taller than wide. The caption has the rest.
pub const MOST_ROWS: usize = 16;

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
    /// By round, two entries a game, from the top down.
    Bracket(Vec<Vec<Entry>>),
    Ratings(Vec<i64>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub name: String,
    pub is_ahead: bool,
}

impl Sheet {
    pub fn draw(&self) -> Result<Picture, DrawError> {
        let rows = match &self.content {
            Content::Standings { rows, .. } => 1 + rows.len().min(MOST_ROWS),
            Content::Bracket(rounds) => rounds.first().map_or(0, Vec::len).min(MOST_ROWS),
            Content::Ratings(_) => 8,
        };
        let mut canvas = page::blank(WIDTH, TOP + rows as i32 * ROW + MARGIN, TITLES_HEIGHT);
        page::titles(&mut canvas, &self.title, &self.subtitle, WIDTH - 2 * MARGIN);
        let area = Area::new(MARGIN, TOP, WIDTH - 2 * MARGIN, rows as i32 * ROW);
        match &self.content {
            Content::Standings { headings, rows } => standings(&mut canvas, area, headings, rows),
            Content::Bracket(rounds) => bracket(&mut canvas, area, rounds),
            Content::Ratings(ratings) => chart(&mut canvas, area, ratings),
        }
        canvas.encode()
    }
}

impl Entry {
    fn draw(&self, canvas: &mut Canvas, area: Area, width: i32) {
        canvas.rounded(area.inset(2), 8, CARD);
        let name = Text::new(&self.name, SIZE, if self.is_ahead { GOLD } else { WHITE });
        name.within(width - 24).draw(canvas, area.x + 12, area.centre().1);
    }
}

fn standings(canvas: &mut Canvas, area: Area, headings: &[String], rows: &[(Entry, Vec<String>)]) {
    const COLUMN: i32 = 140;
    let names = area.width - headings.len() as i32 * COLUMN;
    let figures = |canvas: &mut Canvas, texts: &[String], size, colour, y| {
        for (column, text) in (1..).zip(texts) {
            Text::new(text, size, colour).within(COLUMN - 8).draw_up_to(
                canvas,
                area.x + names + column * COLUMN - 14,
                y,
            );
        }
    };
    figures(canvas, headings, 26, MUTED, area.y + ROW / 2);
    for (index, (entry, texts)) in (1..).zip(rows.iter().take(MOST_ROWS)) {
        let row = Area::new(area.x, area.y + index * ROW, area.width, ROW);
        entry.draw(canvas, row, names);
        figures(canvas, texts, SIZE, WHITE, row.centre().1);
    }
}

fn bracket(canvas: &mut Canvas, area: Area, rounds: &[Vec<Entry>]) {
    const GAP: i32 = 20;
    let across = (area.width + GAP) / rounds.len().max(1) as i32;
    for (column, entries) in (0..).zip(rounds) {
        let (x, games) = (area.x + column * across, (entries.len() as i32 / 2).max(1));
        for (game, pair) in (0..).zip(entries.chunks(2)) {
            let (down, right) = (area.height / games, x + across - GAP);
            let middle = area.y + game * down + down / 2;
            for (entry, y) in pair.iter().zip([middle - ROW + 4, middle]) {
                entry.draw(canvas, Area::new(x, y, across - GAP, ROW - 4), across - GAP);
            }
            if games > 1 {
                let next =
                    middle + if game % 2 == 0 { down / 2 - ROW / 2 } else { ROW / 2 - down / 2 };
                let point = |x: i32, y: i32| (f64::from(x), f64::from(y));
                canvas.line(Line::new(point(right, middle), point(right + GAP, next)), 3.0, MUTED);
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

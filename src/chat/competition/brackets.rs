//! A knockout or a double elimination, laid out in columns.

use super::{Teller, phase_heading};
use crate::competition::{Pairing, Phase, Progress};
use crate::picture::sheet::{Content, Entry, MOST_ROWS};
use crate::post::Post;
use crate::words::{Line, say};

/// In one picture.
const MOST_COLUMNS: usize = 6;
const MOST_PAIRINGS: usize = MOST_ROWS / 2;

/// One part of a round. A pairing is none while its sides are unknown.
#[derive(Clone)]
pub struct Column<'a> {
    pub heading: Line,
    pub pairings: Vec<Option<&'a Pairing>>,
}

impl Teller<'_> {
    /// The main bracket, and then any losers' side.
    pub fn sides<'a>(
        self,
        progress: &'a Progress,
        stage: usize,
        group: usize,
    ) -> Vec<Vec<Column<'a>>> {
        let shown = &progress.stages[stage];
        let mut parts: Vec<(u32, Phase, Vec<Option<&Pairing>>)> = Vec::new();
        let known = shown
            .pairings
            .iter()
            .filter(|it| it.group == group)
            .map(|it| (it.round, it.phase, Some(it), 0));
        let upcoming = shown
            .upcoming
            .iter()
            .filter(|it| it.group == group)
            .map(|it| (it.round, it.phase, None, it.pairings));
        for (round, phase, pairing, count) in known.chain(upcoming) {
            let index =
                parts.iter().position(|it| (it.0, it.1) == (round, phase)).unwrap_or(parts.len());
            parts.resize(parts.len().max(index + 1), (round, phase, Vec::new()));
            let pairings = &mut parts[index].2;
            pairings.extend(pairing.map(Some));
            pairings.resize(pairings.len().max(count), None);
        }
        parts.sort_by_key(|part| part.0);
        let side = |is_losers: bool| {
            let parts = parts.iter().filter(|part| (part.1 == Phase::Losers) == is_losers);
            let column = |(round, phase, pairings): &(u32, Phase, Vec<_>)| Column {
                heading: phase_heading(self.language, *phase, *round, shown.rounds),
                pairings: pairings.clone(),
            };
            untangled(parts.map(column).collect())
        };
        [side(false), side(true)].into_iter().filter(|side| !side.is_empty()).collect()
    }

    pub(super) fn bracket(self, progress: &Progress, stage: usize, group: usize) -> Vec<Post> {
        let pages: Vec<Vec<Column>> =
            self.sides(progress, stage, group).into_iter().flat_map(pages).collect();
        let post = |(index, columns): (usize, &Vec<Column>)| {
            let part = (pages.len() > 1)
                .then(|| say!(self.language, "part", number = index + 1, of = pages.len()));
            let subtitle =
                Line::join([self.heading(progress, stage, group)].into_iter().chain(part), " · ");
            let entries =
                |column: &Column| column.pairings.iter().flat_map(|it| self.entries(*it)).collect();
            let (headings, rounds) =
                columns.iter().map(|it| (it.heading.plain(), entries(it))).unzip();
            let mut post = self.sheet_post(subtitle, Content::Bracket { headings, rounds });
            post.lines.extend(columns.iter().filter_map(|column| self.column_in_words(column)));
            post
        };
        pages.iter().enumerate().map(post).collect()
    }

    pub fn column_in_words(self, column: &Column) -> Option<Line> {
        let played = column
            .pairings
            .iter()
            .flatten()
            .filter_map(|it| Some(self.pairing(it.sides()?, it.score.as_ref())));
        let played: Vec<Line> = played.collect();
        (!played.is_empty()).then(|| {
            say!(
                self.language,
                "bracket-round",
                round = column.heading.clone(),
                pairings = Line::join(played, " · ")
            )
        })
    }

    fn entries(self, pairing: Option<&Pairing>) -> [Entry; 2] {
        let Some(pairing) = pairing else { return Default::default() };
        let figures = pairing.score.as_ref().map(|score| self.figures(score));
        [0, 1].map(|side| match [Some(pairing.first), pairing.second][side] {
            Some(seed) => Entry {
                name: self.shown(seed),
                is_ahead: pairing.advancing() == Some(seed),
                score: figures.map(|it| it[side].to_string()),
            },
            None => Entry { name: "–".into(), ..Entry::default() },
        })
    }
}

/// Puts each pairing beside the one that its winner went on to, however the rounds were drawn.
fn untangled(mut columns: Vec<Column>) -> Vec<Column> {
    for index in (1..columns.len()).rev() {
        let next = columns[index].pairings.clone();
        let leads_to = |from: &Option<&Pairing>| {
            next.iter().position(|to| {
                from.and_then(Pairing::advancing).zip(*to).is_some_and(|(seed, to)| to.has(seed))
            })
        };
        if columns[index - 1].pairings.iter().all(|it| leads_to(it).is_some()) {
            columns[index - 1].pairings.sort_by_key(leads_to);
        }
    }
    columns
}

/// The long first rounds are cut across into sections, and the rest follow.
fn pages(mut columns: Vec<Column>) -> Vec<Vec<Column>> {
    let mut pages = Vec::new();
    while !columns.is_empty() {
        let longest =
            columns.iter().take(MOST_COLUMNS).map(|it| it.pairings.len()).max().unwrap_or(0);
        let sections = longest.div_ceil(MOST_PAIRINGS).max(1);
        let across = columns
            .iter()
            .take(MOST_COLUMNS)
            .take_while(|it| it.pairings.len() >= sections)
            .count();
        let taken: Vec<Column> = columns.drain(..across.max(1)).collect();
        pages.extend((0..sections).map(|section| {
            Vec::from_iter(taken.iter().map(|Column { heading, pairings }| {
                let cut = |section: usize| section * pairings.len() / sections;
                Column {
                    heading: heading.clone(),
                    pairings: pairings[cut(section)..cut(section + 1)].to_vec(),
                }
            }))
        }));
    }
    pages.retain(|page| page.iter().any(|column| !column.pairings.is_empty()));
    pages
}

//! A tournament in full: its tables, rounds, cross-tables, brackets and rulings.

use serde::Serialize;

use super::pairing::{PairingView, Pairings};
use super::{Named, Reader};
use crate::chat::competition::{Column, Teller, phase_heading};
use crate::chat::terms;
use crate::club::Competition;
use crate::competition::{Format, Phase, Progress, Row};
use crate::post::Grid;
use crate::web::view::{Runs, lines};
use crate::words::{Language, Line};

/// With more in a group it would be nearly empty.
const LARGEST_CROSS_TABLE: usize = 64;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Tournament"))]
#[serde(rename_all = "camelCase")]
pub struct TournamentView {
    name: String,
    state: String,
    dates: Option<String>,
    /// Its format and its rules.
    about: Vec<Runs>,
    referees: Vec<Named>,
    has_teams: bool,
    entrants: Vec<Entrant>,
    podium: Vec<Named>,
    /// Those that it has reached.
    stages: Vec<Stage>,
    /// When the round under way ends, in RFC 3339.
    closes: Option<String>,
    rulings: Vec<Ruling>,
    public_key: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Entrant {
    #[serde(flatten)]
    who: Named,
    squad: Vec<Named>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Stage {
    name: String,
    groups: Vec<Group>,
    rounds: Vec<Round>,
    /// The index of the round under way, or of the last.
    current: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Group {
    name: Option<String>,
    standings: Figures,
    cross_table: Option<Figures>,
    /// The main one, and then any losers' side.
    brackets: Vec<Vec<Round>>,
}

/// A table whose first column is the rank, and whose second has the names.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Figures {
    headings: Vec<String>,
    rows: Vec<(Option<String>, Vec<String>)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Round {
    name: String,
    /// One with no sides is yet to be known.
    pairings: Vec<PairingView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Ruling {
    /// In RFC 3339.
    at: String,
    text: String,
}

pub fn tournament(language: Language, competition: &Competition, reader: Reader) -> TournamentView {
    let (teller, pairings) =
        (Teller::new(language, competition), Pairings { language, competition, reader });
    let (plan, progress) = (&competition.plan, competition.progress());
    let formats = plan.stages.iter().map(|stage| teller.stage_in_words(stage));
    let entrant = |seed: usize| Entrant {
        who: pairings.entrant(seed),
        squad: plan.entrants[seed]
            .players
            .iter()
            .filter(|_| plan.boards.is_some())
            .map(|it| pairings.person(it))
            .collect(),
    };
    let rulings = competition.decisions.iter().rev();
    TournamentView {
        name: teller.name_alone().plain(),
        state: teller
            .state(progress.as_ref(), progress.as_ref().map_or(0, |it| it.current))
            .plain(),
        dates: teller.dates().map(|it| it.plain()),
        about: lines(formats.chain(terms(language, competition.options(), plan.wait))),
        referees: competition.referees.iter().map(|it| pairings.person(it)).collect(),
        has_teams: plan.boards.is_some(),
        entrants: (0..plan.entrants.len()).map(entrant).collect(),
        podium: progress
            .iter()
            .filter(|it| !it.champions.is_empty())
            .flat_map(|it| &it.podium)
            .map(|&seed| pairings.entrant(seed))
            .collect(),
        stages: progress
            .iter()
            .flat_map(|progress| {
                (0..=progress.current).map(|index| stage(pairings, progress, index))
            })
            .collect(),
        closes: competition
            .window
            .filter(|it| !it.is_over && competition.is_active())
            .map(|it| it.closes.to_string()),
        rulings: rulings
            .map(|it| Ruling { at: it.at.to_string(), text: teller.ruling(it).plain() })
            .collect(),
        public_key: competition.public_key.clone(),
    }
}

fn stage(pairings: Pairings, progress: &Progress, index: usize) -> Stage {
    let Pairings { language, competition, .. } = pairings;
    let (teller, shown) = (Teller::new(language, competition), &progress.stages[index]);
    let format = competition.plan.stages[index].format;
    let figures = |grid: Grid, rows: &[Row]| {
        let texts = |cells: &[Line]| cells.iter().map(Line::plain).collect();
        let cells = rows.iter().zip(&grid.rows);
        Figures {
            headings: texts(&grid.headings),
            rows: cells.map(|(row, it)| (pairings.entrant(row.seed).id, texts(it))).collect(),
        }
    };
    let column = |column: Column| Round {
        name: column.heading.plain(),
        pairings: column
            .pairings
            .iter()
            .map(|it| it.map(|it| pairings.of(index, it)).unwrap_or_default())
            .collect(),
    };
    let group = |rows: &[Row]| {
        let sides = if format.is_bracket() {
            teller.sides(progress, index, rows[0].group)
        } else {
            Vec::new()
        };
        let has_cross_table = !format.is_bracket() && rows.len() <= LARGEST_CROSS_TABLE;
        Group {
            name: teller.group(index, rows[0].group).map(|it| it.plain()),
            standings: figures(teller.table(index, rows), rows),
            cross_table: has_cross_table
                .then(|| figures(teller.cross_table(progress, index, rows), rows)),
            brackets: sides
                .into_iter()
                .map(|side| side.into_iter().map(column).collect())
                .collect(),
        }
    };
    let begun =
        competition.round.filter(|it| it.0 == index && competition.is_active()).map(|it| it.1);
    let known = shown.pairings.iter().map(|it| it.round).max().unwrap_or(0);
    let round = |number: u32| {
        let phase = shown
            .round(number)
            .next()
            .filter(|_| format == Format::Knockout)
            .map_or(Phase::Round, |it| it.phase);
        Round {
            name: phase_heading(language, phase, number, shown.rounds).plain(),
            pairings: shown.round(number).map(|it| pairings.of(index, it)).collect(),
        }
    };
    Stage {
        name: crate::chat::competition::title_of(language, None, format).plain(),
        groups: shown.rows.chunk_by(|a, b| a.group == b.group).map(group).collect(),
        rounds: (1..=known).map(round).collect(),
        current: begun.unwrap_or(known).min(known).saturating_sub(1) as usize,
    }
}

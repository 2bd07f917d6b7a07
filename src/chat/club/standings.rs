//! A tournament as it stands: in words, as a picture, and for programs.

use crate::chat::answer;
use crate::club::{Format, Pairing, Standing, Tournament};
use crate::picture::sheet::{Content, Entry, MOST_ROWS};
use crate::picture::{Sheet, shown_name};
use crate::post::{Attachment, Post, RowField, StandingsField};
use crate::words::{Language, Line, fold, say};

pub fn post(language: Language, tournament: &Tournament) -> Post {
    let rows = tournament.standings();
    let sheet = tournament
        .has_begun()
        .then(|| Attachment::Sheet(sheet(language, tournament, &rows).into()));
    Post {
        attachment: sheet,
        standings: Some(field(tournament, &rows)),
        ..answer(standings(language, tournament))
    }
}

/// A heading, a line for each player, and a knockout's games.
pub fn standings(language: Language, tournament: &Tournament) -> Vec<Line> {
    let row = |row: &Standing| {
        say!(
            language,
            "standing",
            rank = row.rank,
            name = name(tournament, row.seed),
            withdrawn = tournament.entrants[row.seed].has_withdrawn,
            wins = row.wins,
            games = row.games,
            opponents = row.opponent_wins,
            difference = &*signed(row.point_difference),
        )
    };
    let mut lines = vec![say!(
        language,
        "standings",
        format = format(language, tournament),
        stage = stage(language, tournament)
    )];
    if !tournament.has_begun() {
        let names = (0..tournament.entrants.len()).map(|seed| name(tournament, seed));
        lines.push(say!(
            language,
            "entrants",
            count = tournament.entrants.len(),
            names = Line::join(names, ", ")
        ));
        return lines;
    }
    lines.extend(tournament.standings().iter().map(row));
    let game = |game: &Pairing| {
        let marked = |seed| {
            Line::join(
                [name(tournament, seed)]
                    .into_iter()
                    .chain((game.winner() == Some(seed)).then(|| Line::text("✓"))),
                " ",
            )
        };
        Line::join(game.seeds().map(marked), " – ")
    };
    let bracket =
        (1_usize..).zip(&tournament.rounds).filter(|_| tournament.format == Format::Knockout);
    lines.extend(bracket.map(|(round, games)| {
        say!(
            language,
            "bracket-round",
            round = round,
            games = Line::join(games.iter().map(game), " · ")
        )
    }));
    lines
}

fn sheet(language: Language, tournament: &Tournament, rows: &[Standing]) -> Sheet {
    let entry = |seed: usize, is_ahead| {
        let person = &tournament.entrants[seed].person;
        Entry { name: shown_name(&person.tidy_name(), &person.id), is_ahead }
    };
    let content = if tournament.format == Format::Knockout {
        let sides = |index: usize, game: &Pairing| {
            let mut seeds = [Some(game.first), game.second];
            // Each stands beside the game that they come from, whoever starts.
            let earlier = index.checked_sub(1).map_or(&[][..], |it| &tournament.rounds[it]);
            seeds.sort_by_key(|&seed| earlier.iter().position(|it| it.winner() == seed));
            seeds.map(|seed| {
                seed.map_or_else(Entry::default, |it| entry(it, game.winner() == Some(it)))
            })
        };
        let round = |index: usize| match tournament.rounds.get(index) {
            Some(games) => games.iter().flat_map(|game| sides(index, game)).collect(),
            None => vec![Entry::default(); 1 << (tournament.planned_rounds as usize - index)],
        };
        let rounds: Vec<Vec<Entry>> = (0..tournament.planned_rounds as usize).map(round).collect();
        let shown: Vec<_> = rounds.into_iter().filter(|round| round.len() <= MOST_ROWS).collect();
        // Until the rounds that fit have begun, the standings say more.
        Some(Content::Bracket(shown.clone()))
            .filter(|_| shown.iter().flatten().any(|it| !it.name.is_empty()))
    } else {
        None
    };
    let row = |row: &Standing| {
        let entry = entry(row.seed, row.rank == 1 && row.wins > 0);
        let figures = vec![
            format!("{}/{}", row.wins, row.games),
            row.opponent_wins.to_string(),
            signed(row.point_difference),
        ];
        (Entry { name: format!("{}. {}", row.rank, entry.name), ..entry }, figures)
    };
    let headings = ["heading-wins", "heading-opponents", "heading-points"]
        .map(|id| say!(language, id).plain())
        .into();
    Sheet {
        title: format(language, tournament).plain(),
        subtitle: stage(language, tournament).plain(),
        content: content.unwrap_or_else(|| Content::Standings {
            headings,
            rows: rows.iter().take(MOST_ROWS).map(row).collect(),
        }),
    }
}

fn field(tournament: &Tournament, rows: &[Standing]) -> StandingsField {
    let row =
        |&Standing { seed, rank, games, wins, opponent_wins, point_difference }: &Standing| {
            RowField {
                player: tournament.entrants[seed].person.id.clone(),
                rank,
                games,
                wins,
                opponent_wins,
                point_difference,
            }
        };
    StandingsField {
        kind: tournament.format.name().into(),
        round: tournament.rounds.len(),
        rounds: tournament.planned_rounds,
        finished: tournament.is_finished,
        rows: rows.iter().map(row).collect(),
    }
}

pub fn format(language: Language, tournament: &Tournament) -> Line {
    say!(language, format!("format-{}", tournament.format.name()))
}

fn stage(language: Language, tournament: &Tournament) -> Line {
    match tournament.rounds.len() {
        0 => say!(language, "stage-entries"),
        _ if tournament.is_finished => say!(language, "stage-finished"),
        round => say!(language, "stage-round", round = round, rounds = tournament.planned_rounds),
    }
}

/// With the id, if another entrant has the same name.
pub fn name(tournament: &Tournament, seed: usize) -> Line {
    let person = &tournament.entrants[seed].person;
    let (name, folded) = (person.tidy_name(), fold(&person.name));
    let is_shared =
        tournament.entrants.iter().filter(|it| fold(&it.person.name) == folded).count() > 1;
    Line::text(&if is_shared { format!("{name} ({})", person.id) } else { name })
}

fn signed(points: i64) -> String {
    if points == 0 { "0".into() } else { format!("{points:+}") }
}

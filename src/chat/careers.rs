//! Ratings and statistics.

use std::cmp::Reverse;

use super::name_of;
use super::scoring::parts;
use crate::club::Career;
use crate::game::{Kind, Source};
use crate::words::{Language, Line, say};

const MOST_RATINGS: usize = 20;

pub fn ratings(language: Language, careers: &[Career]) -> Vec<Line> {
    let mut rated: Vec<&Career> = careers.iter().filter(|career| career.rated_games > 0).collect();
    rated.sort_by_key(|career| Reverse(career.rating()));
    let heading = say!(language, "ratings-heading", any = !rated.is_empty());
    let line = |(place, career): (usize, &Career)| {
        let (name, games) = (name(language, career, careers), career.rated_games);
        say!(
            language,
            "rating",
            place = place,
            name = name,
            rating = career.rating(),
            games = games
        )
    };
    [heading].into_iter().chain((1..=MOST_RATINGS).zip(rated).map(line)).collect()
}

pub fn stats(language: Language, career: &Career, careers: &[Career]) -> Line {
    let shown = |it: &Source| (*it as usize) < Kind::ALL.len() || career.points.0[*it as usize] > 0;
    say!(
        language,
        "stats",
        name = name(language, career, careers),
        games = career.games,
        wins = career.wins,
        best = career.best,
        rating = career.rating(),
        total = career.points.total(),
        parts = parts(language, career.points, Source::ALL.into_iter().filter(shown)),
    )
}

fn name(language: Language, career: &Career, careers: &[Career]) -> Line {
    let name = name_of(language, &career.who);
    let is_shared = careers.iter().filter(|it| name_of(language, &it.who) == name).count() > 1;
    Line::text(&if is_shared { format!("{name} ({})", career.who.id()) } else { name })
}

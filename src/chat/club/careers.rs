//! Ratings and statistics.

use std::cmp::Reverse;

use crate::chat::game::scoring::parts;
use crate::chat::{answer, name_of};
use crate::club::{Career, Profile, SETTLED_AFTER};
use crate::game::Source;
use crate::picture::sheet::Content;
use crate::picture::{Sheet, shown_name};
use crate::post::{Attachment, Post};
use crate::words::{Language, Line, say};

pub fn ratings(language: Language, careers: &[Career]) -> Vec<Line> {
    let mut rated: Vec<&Career> = careers.iter().filter(|career| career.rated_games > 0).collect();
    rated.sort_by_key(|career| Reverse(career.rating()));
    let heading = say!(language, "ratings-heading", any = !rated.is_empty());
    let line = |(place, career): (usize, &Career)| {
        let (name, games) = (name(language, career, careers), career.rated_games);
        say!(language, "rating", place = place, name = name, rating = rating(career), games = games)
    };

    let legend = rated
        .iter()
        .any(|it| it.is_provisional())
        .then(|| say!(language, "provisional", games = SETTLED_AFTER));
    [heading].into_iter().chain((1..).zip(rated).map(line)).chain(legend).collect()
}

pub fn stats(language: Language, career: &Career, careers: &[Career]) -> Line {
    let shown =
        |it: &Source| *it as usize <= Source::Fields as usize || career.points.0[*it as usize] > 0;
    say!(
        language,
        "stats",
        name = name(language, career, careers),
        games = career.games,
        wins = career.wins,
        best = career.best,
        rating = rating(career),
        total = career.points.total(),
        parts = parts(language, career.points, Source::ALL.into_iter().filter(shown)),
    )
}

/// With a chart of the rating, if one player is meant and it has moved.
pub fn profiles(language: Language, profiles: &[Profile], careers: &[Career]) -> Post {
    let lines = |profile: &Profile| {
        let titles =
            (profile.titles > 0).then(|| say!(language, "titles-won", count = profile.titles));
        [stats(language, &careers[profile.career], careers)].into_iter().chain(titles)
    };
    let chart = match profiles {
        [Profile { career, ratings, .. }] if ratings.len() >= 2 => {
            let who = &careers[*career].who;
            let title = format!(
                "{} · {}",
                shown_name(&name_of(language, who), &who.id()),
                rating(&careers[*career]).plain()
            );
            let subtitle = say!(language, "subtitle-chart", count = ratings.len()).plain();
            Some(Attachment::Sheet(
                Sheet { title, subtitle, content: Content::Ratings(ratings.clone()) }.into(),
            ))
        }
        _ => None,
    };
    Post { attachment: chart, ..answer(profiles.iter().flat_map(lines).collect()) }
}

pub fn rating(career: &Career) -> Line {
    Line::text(&format!("{}{}", career.rating(), if career.is_provisional() { "?" } else { "" }))
}

fn name(language: Language, career: &Career, careers: &[Career]) -> Line {
    let name = name_of(language, &career.who);
    let is_shared = careers.iter().filter(|it| name_of(language, &it.who) == name).count() > 1;
    Line::text(&if is_shared { format!("{name} ({})", career.who.id()) } else { name })
}

//! Insights, exercises, uploads and a referee's figures, in words.

use super::{percent, points, refusal};
use crate::chat::Voice;
use crate::club::coach::{Attempt, Evidence, Exercise, Summary, Uploaded};
use crate::club::study::Source;
use crate::computer::study::{Conduct, Insights, ReviewedMove, Sum, Theme, ThemeSum};
use crate::post::Post;
use crate::words::{Language, Line, say};

/// The latest so many games are set beside those before them.
const RECENT: usize = 5;
const MOST_REFUSALS: usize = 5;
/// Of a file's name.
const LONGEST_NAME: usize = 60;

/// With no sign, and to a hundredth.
pub fn hundredths(language: Language, value: f32) -> Line {
    let all = (value * 100.0).round() as u32;
    say!(language, "decimal", sign = "", whole = all / 100, tenth = &*format!("{:02}", all % 100))
}

pub fn theme_name(language: Language, theme: Theme) -> Line {
    say!(language, format!("theme-{}", theme.name()))
}

/// The points lost for each move, and how that has changed. There must be a game.
pub fn overview(language: Language, insights: &Insights) -> Vec<Line> {
    let (games, rate) =
        (insights.games.len(), |sum: Sum| hundredths(language, sum.loss_per_move()));
    let mut lines = vec![say!(
        language,
        "insights-all",
        games = games,
        moves = insights.all.moves,
        rate = rate(insights.all)
    )];
    if games >= 2 * RECENT {
        let total = |games: &[Sum]| {
            games.iter().fold(Sum::default(), |a, b| Sum {
                moves: a.moves + b.moves,
                loss: a.loss + b.loss,
            })
        };
        let (earlier, recent) = insights.games.split_at(games - RECENT);
        lines.push(say!(
            language,
            "insights-trend",
            count = RECENT,
            recent = rate(total(recent)),
            earlier = rate(total(earlier))
        ));
    }
    lines.extend(
        (games < Insights::ENOUGH_GAMES)
            .then(|| say!(language, "insights-few", enough = Insights::ENOUGH_GAMES)),
    );
    lines
}

/// `worst` says where the move with an index is to be found, in the game with an index.
pub fn insights(
    language: Language,
    insights: &Insights,
    worst: impl Fn(usize, usize) -> Option<Line>,
) -> Vec<Line> {
    let mut lines = overview(language, insights);
    let phase = |&(phase, sum): &(crate::computer::study::Phase, Sum)| {
        let name = say!(language, format!("phase-{}", phase.name()));
        (sum.moves > 0).then(|| {
            say!(
                language,
                "insights-phase",
                phase = name,
                rate = hundredths(language, sum.loss_per_move())
            )
        })
    };
    lines.push(say!(
        language,
        "insights-phases",
        phases = Line::join(insights.phases.iter().filter_map(phase), ", ")
    ));
    let theme = |it: &ThemeSum| {
        let place = it.worst.first().and_then(|(game, finding)| worst(*game, finding.turn));
        say!(
            language,
            "insights-theme",
            theme = theme_name(language, it.theme),
            loss = hundredths(language, it.sum.loss / insights.games.len() as f32),
            moves = it.sum.moves,
            telling = it.is_telling || insights.games.len() < Insights::ENOUGH_GAMES,
            worst =
                place.map(|it| say!(language, "insights-worst", place = it)).unwrap_or_default(),
        )
    };
    lines.extend(insights.themes.iter().map(theme));
    lines
}

/// `page` gives the address of a position on the analysis board, if there is one.
pub(super) fn summary(
    language: Language,
    name: &str,
    summary: &Summary,
    page: impl Fn(&str) -> Option<String>,
) -> Vec<Line> {
    let worst = |game: usize, turn: usize| match *summary.games.get(game)? {
        Source::Game(number) => {
            Some(say!(language, "insights-in-game", game = number, number = turn + 1))
        }
        upload => page(&format!("study?{}&move={turn}", upload.query())).map(|it| Line::text(&it)),
    };
    let mut lines = vec![say!(language, "insights-of", name = name)];
    match summary.games.len() {
        0 => lines.extend((summary.unreviewed == 0).then(|| say!(language, "insights-none"))),
        _ => lines.extend(insights(language, &summary.insights, worst)),
    }
    lines.extend(unreviewed(language, summary.unreviewed));
    lines
}

pub fn unreviewed(language: Language, count: usize) -> Option<Line> {
    (count > 0).then(|| say!(language, "insights-unreviewed", count = count))
}

pub fn uploaded(language: Language, uploaded: &Uploaded) -> Vec<Line> {
    let Uploaded { added, known, refused } = uploaded;
    let refused_file = |(file, why): &(String, _)| match &*file
        .chars()
        .take(LONGEST_NAME)
        .collect::<String>()
    {
        "" => refusal(language, why),
        file => {
            say!(language, "upload-of-file", file = Line::code(file), why = refusal(language, why))
        }
    };
    let counts =
        (added + known > 0).then(|| say!(language, "uploaded", added = *added, known = *known));
    let more = (refused.len() > MOST_REFUSALS)
        .then(|| say!(language, "upload-more", count = refused.len() - MOST_REFUSALS));
    counts
        .into_iter()
        .chain(refused.iter().take(MOST_REFUSALS).map(refused_file))
        .chain(more)
        .collect()
}

pub fn evidence(language: Language, evidence: &Evidence) -> Vec<Line> {
    let line = |who: Line, it: &Conduct| {
        if it.moves == 0 {
            return say!(language, "fair-play-nothing", who = who);
        }
        let [low, high] = it.interval().map(|it| percent(language, it));
        let times = it.millis.map(|millis| {
            let [low, median, high] = millis.map(|it| (it + 500) / 1000);
            say!(language, "fair-play-times", low = low, median = median, high = high)
        });
        say!(
            language,
            "fair-play-line",
            who = who,
            games = it.games,
            moves = it.moves,
            share = percent(language, it.share()),
            low = low,
            high = high,
            rate = hundredths(language, it.loss_per_move),
            times = times.unwrap_or_default(),
        )
    };
    let [own, field] = &evidence.conduct;
    let mut lines =
        vec![line(Line::text(&evidence.name), own), line(say!(language, "fair-play-field"), field)];
    lines.extend(
        (evidence.unreviewed > 0)
            .then(|| say!(language, "fair-play-unreviewed", count = evidence.unreviewed)),
    );
    lines.push(say!(language, "fair-play-caution"));
    lines
}

/// Whether an answer was right, and what becomes of its exercise.
pub fn marks(language: Language, exercise: &Exercise) -> Option<Line> {
    let Attempt { cost, loss, is_right, .. } = exercise.attempt?;
    Some(match is_right {
        true => say!(language, "train-right", owed = exercise.owed),
        false => say!(
            language,
            "train-wrong",
            cost = percent(language, cost),
            loss = points(language, -loss)
        ),
    })
}

impl Voice<'_> {
    pub fn exercise_question(&self, exercise: &Exercise) -> Option<Line> {
        let table_game = self.table.table_game()?;
        let name = self.seat(
            table_game,
            table_game
                .game()
                .turns()
                .get(exercise.turn)
                .map_or(table_game.game().state().to_move(), |it| it.seat),
        );
        Some(say!(
            self.language,
            "train-question",
            name = name,
            number = exercise.turn + 1,
            set = exercise.is_set,
            again = exercise.attempt.is_some() && exercise.is_set
        ))
    }

    pub(super) fn own_mistake(&self, exercise: &Exercise) -> Option<Post> {
        let table_game = self.table.table_game()?;
        let example = self.spell(table_game, self.example(table_game)?.into())?.plain();
        let how = say!(
            self.language,
            "train-how",
            example = Line::code(&format!("!train {}", example.trim_matches('`')))
        );
        let scene = self.turn_scene(table_game, table_game.movers().len().saturating_sub(1), true);
        Some(Post {
            lines: vec![self.exercise_question(exercise)?, how],
            attachment: Some(scene.into()),
            ..Post::default()
        })
    }

    pub(super) fn attempted(&self, exercise: &Exercise, reviewed: &ReviewedMove) -> Option<Post> {
        let mut post = self.move_analysis(reviewed)?;
        post.lines.insert(0, marks(self.language, exercise)?);
        post.lines.push(say!(self.language, "train-next"));
        Some(post)
    }
}

//! What one player's reviewed games say of them.

use serde::Serialize;

use super::Named;
use crate::chat::study::coach::{self, hundredths, theme_name};
use crate::chat::study::points;
use crate::club::coach::Summary;
use crate::club::study::Source;
use crate::computer::study::{Finding, Phase, Sum, ThemeSum};
use crate::table::Person;
use crate::web::view::{Runs, lines};
use crate::words::{Language, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Insights"))]
pub struct InsightsView {
    who: Named,
    overview: Vec<Runs>,
    /// The points lost for each move, by game, the oldest first.
    games: Vec<f32>,
    phases: Vec<Loss>,
    themes: Vec<ThemeLoss>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Loss {
    name: String,
    text: String,
    /// Of all that was lost.
    share: f32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ThemeLoss {
    id: &'static str,
    #[serde(flatten)]
    loss: Loss,
    /// Each position's query for the analysis board, and its words.
    worst: Vec<(String, String)>,
}

pub fn insights(language: Language, who: &Person, summary: &Summary) -> InsightsView {
    let Summary { games, insights, unreviewed } = summary;
    let share = |sum: Sum| sum.loss / insights.all.loss.max(f32::EPSILON);
    let phase = |&(phase, sum): &(Phase, Sum)| Loss {
        name: say!(language, format!("phase-{}", phase.name())).plain(),
        text: say!(
            language,
            "page-phase-loss",
            rate = hundredths(language, sum.loss_per_move()),
            moves = sum.moves
        )
        .plain(),
        share: share(sum),
    };
    let worst = |&(game, Finding { turn, loss, .. }): &(usize, Finding)| {
        let source @ (Source::Game(number) | Source::Upload(number)) = games[game];
        let is_upload = matches!(source, Source::Upload(_));
        let text = say!(
            language,
            "page-worst",
            upload = is_upload,
            game = number,
            number = turn + 1,
            loss = points(language, -loss)
        );
        (format!("{}&move={turn}", source.query()), text.plain())
    };
    let theme = |it: &ThemeSum| {
        let loss = hundredths(language, it.sum.loss / games.len() as f32);
        let text = say!(
            language,
            "page-theme-loss",
            loss = loss,
            moves = it.sum.moves,
            telling = it.is_telling
        )
        .plain();
        let loss =
            Loss { name: theme_name(language, it.theme).plain(), text, share: share(it.sum) };
        ThemeLoss { id: it.theme.name(), loss, worst: it.worst.iter().map(worst).collect() }
    };
    let overview = match games.len() + unreviewed {
        0 => vec![say!(language, "page-insights-none")],
        _ if games.is_empty() => Vec::new(),
        _ => coach::overview(language, insights),
    };
    InsightsView {
        who: Named { name: who.tidy_name(), id: Some(who.id.clone()) },
        overview: lines(overview.into_iter().chain(coach::unreviewed(language, *unreviewed))),
        games: insights.games.iter().map(|it| it.loss_per_move()).collect(),
        phases: insights.phases.iter().filter(|it| it.1.moves > 0).map(phase).collect(),
        themes: insights.themes.iter().map(theme).collect(),
    }
}

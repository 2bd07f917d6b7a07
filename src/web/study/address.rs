//! The game and the position that an address of the analysis board names.

use std::cmp::Reverse;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Query};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::Deserialize;

use super::step;
use crate::club::study::{DailyProblem, Day, GradedAnswer, Source};
use crate::game::{Action, Game, Tile};
use crate::room::Status;
use crate::table::Table;
use crate::web::act::{Refused, refused, sender, unsaved};
use crate::web::{Site, Visit};

/// With none of the first three, it is the table's own game.
#[derive(Deserialize)]
pub struct Address {
    game: Option<u32>,
    upload: Option<u32>,
    /// A day's number, or `today`.
    problem: Option<String>,
    /// How many of the game's moves are made.
    #[serde(rename = "move")]
    made: Option<usize>,
    /// The steps tried from there, with `_` between them. No game has more than an address holds.
    line: Option<String>,
    /// In hand after those, in place of the one that was drawn.
    tile: Option<String>,
}

pub struct Studied {
    pub table: Table,
    game: Game,
    /// What names it for good. Empty for a game under way.
    pub query: String,
    /// With this browser's answer.
    pub problem: Option<(DailyProblem, Option<GradedAnswer>)>,
    /// False for a problem that this browser has yet to answer.
    pub is_open: bool,
}

impl Studied {
    fn new(table: Table, query: String) -> Option<Self> {
        let game = table.table_game()?.game().clone();
        Some(Self { table, game, query, problem: None, is_open: true })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn no_position(&self) -> Refused {
        refused(StatusCode::NOT_FOUND, self.table.language(), "page-no-such-position")
    }
}

impl FromRequestParts<Arc<Site>> for Address {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Refused> {
        let wrong =
            |_| refused(StatusCode::NOT_FOUND, site.settings.language, "page-no-such-position");
        Query::try_from_uri(&parts.uri).map(|Query(address)| address).map_err(wrong)
    }
}

impl Address {
    pub async fn find(&self, site: &Site, visit: &Visit) -> Result<Status<Studied>, Refused> {
        let (club_reader, table) = (&visit.club_reader, visit.table());
        let language = table.language();
        let (missing, unsaved) =
            (|id| refused(StatusCode::NOT_FOUND, language, id), |_| unsaved(language));
        if let Some(day) = &self.problem {
            let day = if day == "today" { Ok(Day::today()) } else { day.parse().map(Day) };
            let day = day.map_err(|_| missing("page-no-such-problem"))?;
            return match club_reader.problem(day).await.map_err(unsaved)? {
                Some(Status::Ready(daily_problem)) => {
                    posing(site, visit, daily_problem).await.map(Status::Ready)
                }
                Some(Status::Pending(progress)) => Ok(Status::Pending(progress)),
                Some(Status::Failed) => Ok(Status::Failed),
                None => Err(missing("page-no-such-problem")),
            };
        }
        let source = match self.game.map(Source::Game).or(self.upload.map(Source::Upload)) {
            None => club_reader.last_game().await.map_err(unsaved)?.map(Source::Game),
            named => named,
        };
        let studied = match source {
            Some(source) => {
                let past = club_reader.studied(source, language).await.map_err(unsaved)?;
                past.and_then(|past| Studied::new(past, source.query()))
            }
            None if table.is_playing() && !table.allows_study() => {
                return Err(refused(StatusCode::CONFLICT, language, "page-being-played"));
            }
            None => Studied::new(Table::clone(&table), String::new()),
        };
        let id = if source.is_some() { "page-no-such-game" } else { "ui-no-game" };
        studied.map(Status::Ready).ok_or_else(|| missing(id))
    }

    pub async fn ready(&self, site: &Site, visit: &Visit) -> Result<Studied, Refused> {
        match self.find(site, visit).await? {
            Status::Ready(studied) => Ok(studied),
            Status::Pending(_) | Status::Failed => Err(refused(
                StatusCode::NOT_FOUND,
                visit.table().language(),
                "page-no-such-problem",
            )),
        }
    }

    /// With the action that was taken there, if it is a position of the game itself.
    pub fn position(&self, studied: &Studied) -> Result<(Game, Option<Action>), Refused> {
        let whole = studied.game();
        if !studied.is_open {
            return Ok((whole.clone(), None));
        }
        self.follow(whole).ok_or_else(|| studied.no_position())
    }

    fn follow(&self, whole: &Game) -> Option<(Game, Option<Action>)> {
        let made = self.made.unwrap_or(whole.turns().len());
        let mut game = match whole.turns().len().checked_sub(made)? {
            0 => whole.clone(),
            _ => whole.rewound(made),
        };
        let line = self.line.as_deref().unwrap_or_default();
        for text in line.split_terminator('_') {
            let (hand, action) = step::read(game.state(), text)?;
            hand.is_none_or(|tile| game.deal(tile)).then_some(())?;
            game.play(action).ok()?;
        }
        let next = whole.turns().get(game.turns().len());
        match &self.tile {
            Some(id) => game.deal(Tile::from_id(id)?).then_some(())?,
            None if game.hand().is_some() => {}
            // A line goes on with the game's own tiles for as long as it can.
            None => {
                let mut left: Vec<(Tile, u8)> = game.state().drawable().collect();
                left.sort_by_key(|&(tile, copies)| {
                    (Some(tile) != next.map(|it| it.tile), Reverse(copies))
                });
                let _ = left.into_iter().find(|&(tile, _)| game.deal(tile));
            }
        }
        let played = next.filter(|turn| line.is_empty() && game.hand() == Some(turn.tile));
        Some((game, played.map(|turn| Action::Tile(turn.play))))
    }
}

async fn posing(
    site: &Site,
    visit: &Visit,
    daily_problem: DailyProblem,
) -> Result<Studied, Refused> {
    let language = visit.table().language();
    let marked = match sender(site, visit, None).await {
        Ok(person) => visit.club_reader.marked(daily_problem.clone(), person.id).await,
        Err(_) => Ok(None),
    };
    let marked = marked.map_err(|_| unsaved(language))?;
    let studied = daily_problem
        .table(language)
        .and_then(|it| Studied::new(it, format!("problem={}", daily_problem.day.0)));
    let studied =
        studied.ok_or_else(|| refused(StatusCode::NOT_FOUND, language, "page-no-such-problem"))?;
    let is_open = marked.is_some() || daily_problem.day < Day::today();
    Ok(Studied { problem: Some((daily_problem, marked)), is_open, ..studied })
}

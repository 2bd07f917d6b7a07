//! The game and the position that an address of the analysis board names.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Query};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::Deserialize;

use super::layout::Layout;
use super::{declined, step};
use crate::club::coach::Exercise;
use crate::club::study::{self, DailyProblem, Day, GradedAnswer, Source};
use crate::game::{Action, Game, Tile};
use crate::room::Status;
use crate::table::Table;
use crate::web::act::{Refused, refused, sender, unsaved};
use crate::web::view::study::{Marked, editor};
use crate::web::{Site, Visit};

/// With none of the first five and no layout, it is the table's own game.
#[derive(Deserialize)]
pub struct Address {
    game: Option<u32>,
    upload: Option<u32>,
    /// The id of a game that was under way when the address was made.
    live: Option<String>,
    /// A day's number, or `today`.
    problem: Option<String>,
    /// The number of one of the reader's own exercises, or `next`.
    train: Option<String>,
    #[serde(skip)]
    layout: Layout,
    /// How many of the game's moves are made.
    #[serde(rename = "move")]
    made: Option<usize>,
    /// The steps tried from there, with `_` between them. No game has more than an address holds.
    line: Option<String>,
    /// In hand after those, in place of the one that was drawn.
    tile: Option<String>,
    /// Whether to look beyond the review.
    pub deeper: Option<String>,
}

pub struct Studied {
    pub table: Table,
    whole: Game,
    /// Where an exercise cuts it short.
    cut: Option<Game>,
    /// What names it for good.
    pub query: String,
    pub is_live: bool,
    pub puzzle: Option<Puzzle>,
    /// False for a puzzle that this browser has yet to answer.
    pub is_open: bool,
}

pub enum Puzzle {
    /// With this browser's answer.
    Daily(Box<DailyProblem>, Option<GradedAnswer>),
    Exercise(Exercise),
}

pub struct Position {
    pub game: Game,
    /// The action that was taken there, if it is a position of the game itself.
    pub played: Option<Action>,
    /// Whether the game ended there, though it had tiles left.
    pub is_early_end: bool,
}

impl Studied {
    fn new(table: Table, query: String) -> Option<Self> {
        let whole = table.table_game()?.game().clone();
        Some(Self { table, whole, cut: None, query, is_live: false, puzzle: None, is_open: true })
    }

    /// Up to a puzzle's position.
    pub fn game(&self) -> &Game {
        self.cut.as_ref().unwrap_or(&self.whole)
    }

    pub fn whole(&self) -> &Game {
        &self.whole
    }

    /// The moves that are shown beside the best ones.
    pub fn marked(&self, position: &Position) -> Marked {
        match &self.puzzle {
            Some(Puzzle::Daily(daily_problem, answer)) if position.game == self.whole => Marked {
                played: answer.map(|it| it.action),
                obvious: Some(daily_problem.problem.obvious),
            },
            _ => Marked { played: position.played, obvious: None },
        }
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
        let Query(layout) = Query::try_from_uri(&parts.uri).map_err(wrong)?;
        Query::try_from_uri(&parts.uri)
            .map(|Query(address)| Self { layout, ..address })
            .map_err(wrong)
    }
}

impl Address {
    pub async fn find(&self, site: &Site, visit: &Visit) -> Result<Status<Studied>, Refused> {
        let language = visit.table().language();
        let missing = |id| refused(StatusCode::NOT_FOUND, language, id);
        if let Some(day) = &self.problem {
            let day = if day == "today" { Ok(Day::today()) } else { day.parse().map(Day) };
            let day = day.map_err(|_| missing("page-no-such-problem"))?;
            return match visit.club_reader.problem(day).await.map_err(|_| unsaved(language))? {
                Some(Status::Ready(daily_problem)) => {
                    posing(site, visit, daily_problem).await.map(Status::Ready)
                }
                Some(Status::Pending(progress)) => Ok(Status::Pending(progress)),
                Some(Status::Failed) => Ok(Status::Failed),
                None => Err(missing("page-no-such-problem")),
            };
        }
        let studied = if let Some(number) = &self.train {
            training(site, visit, number.parse().ok()).await?
        } else if self.layout.setup.is_some() {
            let faulty =
                |fault| Refused::new(StatusCode::NOT_FOUND, &editor::fault(language, &fault));
            let game = self.layout.game().map_err(faulty)?;
            let table = study::nameless_table(
                game.record(vec![String::new(); game.state().scores().len()]),
                language,
            );
            table.zip(Layout::query_of(&game)).and_then(|(table, query)| Studied::new(table, query))
        } else {
            Some(self.played(visit).await?)
        };
        studied.map(Status::Ready).ok_or_else(|| missing("page-no-such-position"))
    }

    /// One of the club's games or uploads.
    async fn played(&self, visit: &Visit) -> Result<Studied, Refused> {
        let (club_reader, table) = (&visit.club_reader, visit.table());
        let language = table.language();
        let (missing, unsaved) =
            (|id| refused(StatusCode::NOT_FOUND, language, id), |_| unsaved(language));
        let source =
            match (self.game.map(Source::Game).or(self.upload.map(Source::Upload)), &self.live) {
                (None, Some(id)) => {
                    club_reader.game_numbered(id.clone()).await.map_err(unsaved)?.map(Source::Game)
                }
                (None, None) => club_reader.last_game().await.map_err(unsaved)?.map(Source::Game),
                (named, _) => named,
            };
        if let Some(source) = source {
            let past = club_reader.studied(source, language).await.map_err(unsaved)?;
            return past
                .and_then(|past| Studied::new(past, source.query()))
                .ok_or_else(|| missing("page-no-such-game"));
        }
        let id = table.table_game().map(|it| it.id());
        if self.live.as_deref().is_some_and(|it| Some(it) != id) {
            return Err(missing("page-no-such-game"));
        } else if table.is_playing() && !table.allows_study() {
            return Err(refused(StatusCode::CONFLICT, language, "page-being-played"));
        }
        let live = id.and_then(|id| Studied::new(Table::clone(&table), format!("live={id}")));
        live.map(|it| Studied { is_live: true, ..it }).ok_or_else(|| missing("ui-no-game"))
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

    pub fn position(&self, studied: &Studied) -> Result<Position, Refused> {
        if !studied.is_open {
            return Ok(Position {
                game: studied.game().clone(),
                played: None,
                is_early_end: false,
            });
        }
        self.follow(studied).ok_or_else(|| studied.no_position())
    }

    fn follow(&self, studied: &Studied) -> Option<Position> {
        let (whole, made) = (studied.whole(), self.made.unwrap_or(studied.game().turns().len()));
        let is_last = whole.turns().len().checked_sub(made)? == 0;
        let mut game = if is_last { whole.clone() } else { whole.rewound(made) };
        let line = self.line.as_deref().unwrap_or_default();
        for text in line.split_terminator('_') {
            let (hand, action) = step::read(game.state(), text)?;
            hand.is_none_or(|tile| game.deal(tile)).then_some(())?;
            game.play(action).ok()?;
        }
        let next = whole.turns().get(game.turns().len());
        match &self.tile {
            Some(id) => game.deal(Tile::from_id(id)?).then_some(())?,
            // A line goes on with the game's own tiles for as long as it can.
            None => game.deal_any(next.map(|it| it.tile)),
        }
        let played = next.filter(|_| game.turns().len() == made).and_then(|turn| {
            let so_far: Vec<Action> =
                game.turn_under_way().into_iter().flat_map(|it| it.actions()).collect();
            let tile = game.turn_under_way().map(|it| it.tile).or(game.hand());
            let is_same = tile == Some(turn.tile)
                && turn.actions().take(so_far.len()).eq(so_far.iter().copied());
            turn.actions().nth(so_far.len()).filter(|_| is_same)
        });
        let is_over = studied.table.table_game()?.is_over() && !whole.is_finished();
        Some(Position {
            game,
            played,
            is_early_end: is_over && is_last && line.is_empty() && self.tile.is_none(),
        })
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
    Ok(Studied { puzzle: Some(Puzzle::Daily(daily_problem.into(), marked)), is_open, ..studied })
}

async fn training(site: &Site, visit: &Visit, id: Option<u32>) -> Result<Option<Studied>, Refused> {
    let (language, player) = (visit.table().language(), sender(site, visit, None).await?);
    let exercise =
        visit.club_reader.exercise(player.id, id).await.map_err(|it| declined(language, &it))?;
    let table = visit
        .club_reader
        .studied(exercise.source, language)
        .await
        .map_err(|_| unsaved(language))?;
    Ok(table.and_then(|it| Studied::new(it, format!("train={}", exercise.id))).map(|studied| {
        Studied {
            cut: Some(studied.whole.rewound(exercise.turn)),
            puzzle: Some(Puzzle::Exercise(exercise)),
            is_open: !exercise.is_set,
            ..studied
        }
    }))
}

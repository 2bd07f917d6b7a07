//! The best moves of a position, as events: a first answer at once, and better ones until the last.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use tokio::sync::watch;
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

use super::address::{Address, Position, Puzzle, Studied};
use super::check_unguarded;
use crate::computer::study::{Analysis, Question};
use crate::game::Action;
use crate::web::act::{Refused, refused, unsaved};
use crate::web::events::{self, Event, Part};
use crate::web::view::study::{self as view, Marked};
use crate::web::{Site, Visit};

/// How many times the review's effort a deeper look takes.
const DEEPER: u32 = 10;
/// Figures that changed more often could not be read.
const BETWEEN_ANSWERS: Duration = Duration::from_millis(250);

/// The answer so far, and whether it is the last.
type Latest = Option<(Analysis, bool)>;

pub async fn open(
    State(site): State<Arc<Site>>,
    visit: Visit,
    address: Address,
    headers: HeaderMap,
) -> Result<Response, Refused> {
    let (language, studied) = (visit.table().language(), address.ready(&site, &visit).await?);
    let position = address.position(&studied)?;
    if !studied.is_open {
        return Err(refused(StatusCode::CONFLICT, language, "page-answer-first"));
    }
    // A line can lead to any position, and so to that of a game under way.
    check_unguarded(&visit, &position.game).await?;
    let (marked, is_deeper) = (studied.marked(&position), address.deeper.is_some());
    let known = if is_deeper {
        None
    } else {
        known(&visit, &studied, &position, marked).await.map_err(|_| unsaved(language))?
    };
    let (sender, answers) = watch::channel(known.clone().map(|it| (it, true)));
    let (game, club_reader) = (position.game.clone(), visit.club_reader.clone());
    let think = async move {
        let think = move |engine: crate::computer::Engine| {
            let depth = engine.depth().times(if is_deeper { DEEPER } else { 1 });
            let question = Question { played: marked.played, ..Question::about(&game) };
            let last = engine
                .with_depth(depth)
                .analyse(question, |so_far| _ = sender.send(Some((so_far, false))));
            sender.send_replace(Some((last, true)));
        };
        club_reader.analyse(think).await
    };
    let thinking = known.is_none().then(|| AbortOnDropHandle::new(tokio::spawn(think)));
    let page = Arc::new((studied.table, position.game, thinking));
    let next = move |left: Option<(watch::Receiver<Latest>, Duration)>| {
        let page = page.clone();
        async move {
            let (mut answers, pause) = left?;
            let is_last = |it: &Latest| matches!(it, Some((_, true)));
            // The thinking has failed if it ends with no last answer.
            timeout(pause, answers.wait_for(is_last))
                .await
                .map_or(Some(()), |it| it.ok().map(drop))?;
            let (analysis, is_final) = answers.wait_for(Option::is_some).await.ok()?.clone()?;
            let shown =
                view::candidates(&page.0, &page.1, &analysis, marked, (is_final, is_deeper))?;
            Some((
                Event::new("best", Part::of(&shown)),
                (!is_final).then_some((answers, BETWEEN_ANSWERS)),
            ))
        }
    };
    Ok(events::respond(
        &headers,
        futures_util::stream::unfold(Some((answers, Duration::ZERO)), next),
    ))
}

/// What a problem or a stored review says of the position.
async fn known(
    visit: &Visit,
    studied: &Studied,
    position: &Position,
    marked: Marked,
) -> Result<Option<Analysis>, crate::room::Unsaved> {
    if let Some(Puzzle::Daily(daily_problem, _)) =
        studied.puzzle.as_ref().filter(|_| position.game == *studied.game())
    {
        let is_marked = |action| [marked.played, marked.obvious].contains(&Some(action));
        let ranking = daily_problem.problem.ranking.iter().enumerate();
        let shown = ranking.filter(|(rank, it)| *rank < view::RANKED || is_marked(it.action));
        return Ok(Some(Analysis { moves: shown.map(|(_, it)| it.clone()).collect() }));
    }
    if !matches!(position.played, Some(Action::Tile(_))) {
        return Ok(None);
    }
    Ok(visit
        .club_reader
        .stored_move(studied.whole(), position.game.turns().len())
        .await?
        .map(|it| it.analysis))
}

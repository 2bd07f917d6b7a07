//! What a page may ask of its table.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};

use super::browser::{self, Browser};
use super::chosen::Chosen;
use super::{Site, Visit};
use crate::chat::{self, Command, Voice};
use crate::room::Answers;
use crate::table::{self, Answer, Person, Refusal, Reply, Topic, TurnId, tidy};
use crate::words::{Language, Line, say};

pub struct Refused(StatusCode, String);

/// The body of every refusal.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Why {
    reason: String,
}

impl Refused {
    pub fn new(status: StatusCode, reason: &Line) -> Self {
        Self(status, reason.plain())
    }

    /// For a request that no script of the page's will read.
    pub fn into_text(self) -> (StatusCode, String) {
        (self.0, self.1)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (self.0, Json(Why { reason: self.1 })).into_response()
    }
}

pub fn refused(status: StatusCode, language: Language, message: &str) -> Refused {
    Refused(status, say!(language, message).plain())
}

pub fn unsaved(language: Language) -> Refused {
    refused(StatusCode::SERVICE_UNAVAILABLE, language, "page-unsaved")
}

pub fn crowded(language: Language) -> Refused {
    refused(StatusCode::SERVICE_UNAVAILABLE, language, "page-crowded")
}

/// Its body is an empty object: no form of another site can send JSON.
#[derive(Deserialize)]
pub struct Nothing {}

/// Gives the browser its cookie for the whole club. Not with the page itself: a strict cookie is
/// not sent on arrival from a chat, and would be replaced.
pub async fn introduce(
    State(site): State<Arc<Site>>,
    visit: Visit,
    Json(Nothing {}): Json<Nothing>,
) -> Result<impl IntoResponse, Refused> {
    let mut best = visit.cookies.all().next();
    for browser in visit.cookies.all() {
        if visit
            .club_reader
            .knows_browser(&browser.0)
            .await
            .map_err(|_| unsaved(site.settings.language))?
        {
            best = Some(browser);
            break;
        }
    }
    let browser = best.cloned().unwrap_or_else(Browser::new);
    Ok((StatusCode::NO_CONTENT, visit.cookies.for_club(&browser, site.settings)))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct CodeRequest {
    /// That of someone who wants a guest's seat.
    name: Option<String>,
    /// Whether they want to be a member instead.
    joins: Option<bool>,
}

/// The code reaches the page as part of its view.
pub async fn offer_code(
    State(site): State<Arc<Site>>,
    visit: Visit,
    Json(CodeRequest { name, joins }): Json<CodeRequest>,
) -> Result<StatusCode, Refused> {
    let language = visit.table().language();
    let browser = visit.browser().await.map_err(|_| unsaved(language))?;
    let (browser, _) = browser.ok_or(refused(StatusCode::FORBIDDEN, language, "page-no-cookie"))?;
    if name.as_deref().is_some_and(|name| tidy(name).is_empty()) {
        return Err(refused(StatusCode::UNPROCESSABLE_ENTITY, language, "page-no-name"));
    }
    if site.codes.check_key(&visit.key).is_err() {
        return Err(refused(StatusCode::TOO_MANY_REQUESTS, language, "page-too-often"));
    }
    visit
        .club_reader
        .offer_code(browser.0, name.as_deref(), name.is_some() && joins == Some(true))
        .await
        .map_err(|_| unsaved(language))?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Click {
    #[serde(rename = "stamp")]
    turn_id: TurnId,
    chosen: Chosen,
}

pub async fn play(
    State(site): State<Arc<Site>>,
    visit: Visit,
    Json(Click { turn_id, chosen }): Json<Click>,
) -> Result<StatusCode, Refused> {
    let command = Command::to_move(table::Command::Click { turn_id, chosen: chosen.into() });
    let from = sender(&site, &visit, command.for_table()).await?;
    submit(&visit, from, command, None).await
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Press {
    /// As it would be typed in the room.
    say: String,
    /// The one that a vote is for.
    proposal: Option<u64>,
    /// The same, for a challenge or anything else that waits for consent in the club.
    challenge: Option<u32>,
    /// Who says it, on a shared screen.
    name: Option<String>,
}

pub async fn command(
    State(site): State<Arc<Site>>,
    visit: Visit,
    Json(press): Json<Press>,
) -> Result<StatusCode, Refused> {
    let unknown = || refused(StatusCode::BAD_REQUEST, visit.table().language(), "page-no-button");
    let command = chat::read(&press.say, true).filter(|it| it.is_on_page).ok_or_else(unknown)?;
    let from = match press.name.filter(|_| site.settings.shared_screen) {
        Some(name) => Person::at_keyboard(&name),
        None => sender(&site, &visit, command.for_table()).await?,
    };
    let about = press.proposal.map(Topic::Proposal).or(press.challenge.map(Topic::ClubProposal));
    submit(&visit, from, command, about).await
}

pub async fn sender(
    site: &Site,
    visit: &Visit,
    command: Option<&table::Command>,
) -> Result<Person, Refused> {
    let table = visit.table();
    let session = visit.browser().await.map_err(|_| unsaved(table.language()))?;
    let linked = session.and_then(|(_, session)| session.person);
    browser::person(&table, site.settings, linked.as_ref(), command)
        .ok_or_else(|| refused(StatusCode::FORBIDDEN, table.language(), "page-not-linked"))
}

/// 204 if it is done, and 202 if it must be said again.
pub async fn submit(
    visit: &Visit,
    from: Person,
    command: Command,
    about: Option<Topic>,
) -> Result<StatusCode, Refused> {
    let answers = visit.club_reader.table.command(from, command, about).await;
    let table = visit.table();
    let language = table.language();
    let Answers { replies, refusal } = answers.map_err(|_| unsaved(language))?;
    if let Some(refusal) = refusal {
        return Err(Refused(StatusCode::CONFLICT, chat::club_refusal(language, &refusal).plain()));
    }
    for reply in replies {
        let Reply::Answer { answer, .. } = reply else { continue };
        return match answer {
            Answer::Refused(Refusal::StaleTurn) => {
                Err(refused(StatusCode::CONFLICT, language, "page-stale"))
            }
            Answer::Refused(refusal) => {
                Err(Refused(StatusCode::CONFLICT, Voice::new(&table).refusal(&refusal).plain()))
            }
            Answer::Flooding | Answer::Silenced => {
                Err(refused(StatusCode::TOO_MANY_REQUESTS, language, "page-too-often"))
            }
            Answer::ConfirmResign | Answer::ConfirmReset => Ok(StatusCode::ACCEPTED),
            _ => continue,
        };
    }
    Ok(StatusCode::NO_CONTENT)
}

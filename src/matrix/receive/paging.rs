//! Fetching the events that sync left out.

use std::collections::HashSet;
use std::pin::pin;
use std::time::Duration;

use backon::Retryable;
use matrix_sdk::deserialized_responses::TimelineEvent;
use matrix_sdk::room::MessagesOptions;
use matrix_sdk::ruma::api::Direction;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::event::{Item, arrive_at_invite};
use crate::matrix::Link;
use crate::matrix::failure::{failure, within};
use crate::network::Failure;
use crate::retry;
use crate::room::Arrival;

/// After a long stop every room has a gap, and the homeserver should not get them all at once.
static AT_ONCE: Semaphore = Semaphore::const_new(8);
/// A page that takes longer no longer counts against that.
const BRISK: Duration = Duration::from_secs(2);
pub const PAGE_TIME: Duration = Duration::from_secs(20);
/// Of 100 events, in each direction.
const MOST_PAGES: usize = 1_000;
/// Going backward makes Synapse fetch what it missed in an outage, often only after it has answered.
const BACKFILL_TIME: Duration = Duration::from_secs(3);
const MOST_BACKFILLS: u32 = 10;
const PAGE: usize = 100;
/// How many events a server may leave out of a gap, beside one for each page.
const SLACK: usize = 1;
const PRELUDE_ATTEMPTS: usize = 4;

/// One event, with what the inbox would keep of it.
struct Paged {
    id: Option<String>,
    arrival: Option<Arrival<Item>>,
}

impl Paged {
    fn is(&self, event: Option<&str>) -> bool {
        event.is_some() && self.id.as_deref() == event
    }
}

struct Pages<'a> {
    link: &'a Link,
    room: &'a str,
    since: &'a str,
    direction: Direction,
    /// None for the room's latest event.
    from: Option<String>,
    to: Option<&'a str>,
    count: usize,
    is_over: bool,
}

/// The events after the token `from`, in the server's order: at least those before the token `to`.
/// `picture` is the first of the current turn.
///
/// Going forward finds all that has arrived, and more where `to` is ignored. But servers differ on
/// the event at each end, and on one that they fetched late and sorted into the past. Going
/// backward finds those.
pub async fn gap(
    link: &Link,
    room: &str,
    from: &str,
    to: Option<&str>,
    picture: Option<&str>,
) -> Result<Vec<Arrival<Item>>, Failure> {
    let mut forward = Pages { to, ..Pages::new(link, room, from, Direction::Forward, Some(from)) };
    let mut inside = Vec::new();
    while let Some(page) = forward.next(PAGE).await? {
        inside.extend(page);
    }
    let reach = inside.len() + forward.count + SLACK;
    // Only another server's events come late, and they matter only to a turn that is open.
    let is_federated = is_federated(link, room).await?;
    let picture = picture.filter(|_| is_federated);
    let go_back = || Pages::new(link, room, from, Direction::Backward, to).back_to(picture, reach);
    let place_of_picture = |events: &[Paged]| events.iter().position(|it| it.is(picture));
    let mut behind = go_back().await?;
    for _ in 0..if picture.is_some() { MOST_BACKFILLS } else { 0 } {
        sleep(BACKFILL_TIME).await;
        let before = std::mem::replace(&mut behind, go_back().await?);
        if place_of_picture(&before) == place_of_picture(&behind) {
            break;
        }
    }
    let last = place_of_picture(&behind).unwrap_or(0);
    let (mut near, far) = split_behind(behind, &inside, reach);
    let is_far = |sender: &str| !link.me.shares_server_with(sender);
    let is_far_move = |it: &Paged| match it.arrival.as_ref().map(|it| &it.body) {
        Some(Item::Command(typed)) => is_far(&typed.sender) && typed.is_move(),
        // Its key was held up as long as it was.
        Some(Item::Locked(event)) => event["sender"].as_str().is_some_and(is_far),
        _ => false,
    };
    let late = far.into_iter().take(last.saturating_sub(near.len())).filter(is_far_move).rev();
    near.reverse();
    let mut heard: Vec<_> = late.chain(merge(inside, near)).filter_map(|it| it.arrival).collect();
    arrive_at_invite(&mut heard);
    Ok(heard)
}

/// Puts the run of events that going backward has found in its place among those found going forward.
fn merge(forward: Vec<Paged>, run: Vec<Paged>) -> Vec<Paged> {
    let in_run: HashSet<_> = run.iter().map(|it| it.id.clone()).collect();
    // With none in common, either the gap is empty or the run lies before it.
    let place = forward.iter().rposition(|it| in_run.contains(&it.id)).map_or(0, |last| last + 1);
    let mut forward = forward.into_iter();
    let before: Vec<_> =
        forward.by_ref().take(place).filter(|it| !in_run.contains(&it.id)).collect();
    before.into_iter().chain(run).chain(forward).collect()
}

async fn is_federated(link: &Link, room: &str) -> Result<bool, Failure> {
    let users = link.room(room)?.joined_user_ids().await.map_err(failure)?;
    Ok(users.iter().any(|user| !link.me.shares_server_with(user.as_str())))
}

/// Parts what may lie in the gap from what lies before it. Whatever precedes a message of the
/// bot's from before the gap has been dealt with.
fn split_behind(
    mut behind: Vec<Paged>,
    inside: &[Paged],
    reach: usize,
) -> (Vec<Paged>, Vec<Paged>) {
    let inside: HashSet<_> = inside.iter().map(|it| &it.id).collect();
    let passed = behind.iter().rposition(|it| inside.contains(&it.id)).unwrap_or(0);
    let is_ours = |it: &Paged| {
        matches!(it.arrival, Some(Arrival { body: Item::Echo { .. } | Item::Invited, .. }))
    };
    let ours = behind.iter().skip(passed + 1).position(is_ours).map(|at| passed + at + 2);
    let far = behind.split_off(ours.unwrap_or(reach).min(reach).min(behind.len()));
    (behind, far)
}

/// What was said since the bot's invite. Its own server has to fetch that, if it was in the room no
/// sooner than the bot. It is not tried for long: nobody has been greeted yet.
pub async fn prelude(link: &Link, room: &str) -> Vec<Arrival<Item>> {
    let latest = async || Pages::new(link, room, "", Direction::Backward, None).next(PAGE).await;
    let attempts = latest.retry(retry::POLICY.with_max_times(PRELUDE_ATTEMPTS - 1));
    let page = timeout(PAGE_TIME / 2, attempts.when(|error| !error.is_final())).await;
    let page = page.ok().and_then(Result::ok).flatten();
    let mut heard: Vec<_> = page.into_iter().flatten().rev().filter_map(|it| it.arrival).collect();
    let invite = heard.iter().rposition(|it| it.body == Item::Invited);
    invite.map(|at| heard.split_off(at + 1)).unwrap_or_default()
}

impl<'a> Pages<'a> {
    fn new(
        link: &'a Link,
        room: &'a str,
        since: &'a str,
        direction: Direction,
        from: Option<&str>,
    ) -> Self {
        let from = from.map(str::to_owned);
        Self { link, room, since, direction, from, to: None, count: 0, is_over: false }
    }

    /// At least `reach` events, and as far as `picture`, if the homeserver gives so many.
    async fn back_to(mut self, picture: Option<&str>, reach: usize) -> Result<Vec<Paged>, Failure> {
        let mut events: Vec<Paged> = Vec::new();
        while events.len() < reach || picture.is_some() && !events.iter().any(|it| it.is(picture)) {
            let wanted = if picture.is_some() { PAGE } else { PAGE.min(reach - events.len()) };
            match self.next(wanted).await {
                Ok(Some(page)) => events.extend(page),
                Err(error) if !error.is_final() => return Err(error),
                Ok(None) | Err(_) => break,
            }
        }
        Ok(events)
    }

    async fn next(&mut self, limit: usize) -> Result<Option<Vec<Paged>>, Failure> {
        if self.is_over || self.count == MOST_PAGES {
            return Ok(None);
        }
        let mut options = MessagesOptions::new(self.direction).from(self.from.as_deref());
        (options.to, options.limit) = (self.to.map(str::to_owned), (limit as u32).into());
        let room = self.link.room(self.room)?;
        let mut request = pin!(within(PAGE_TIME, room.messages(options)));
        let permit = AT_ONCE.acquire().await;
        let brisk = timeout(BRISK, &mut request).await;
        drop(permit);
        let page = if let Ok(page) = brisk { page } else { request.await }?;
        self.is_over = page.end.is_none() || page.end == self.from;
        (self.from, self.count) = (page.end, self.count + 1);
        Ok(Some(page.chunk.iter().map(|event| self.read(event)).collect()))
    }

    fn read(&self, event: &TimelineEvent) -> Paged {
        let arrival = self.link.arrivals(self.room, std::slice::from_ref(event), self.since).pop();
        Paged { id: event.event_id().map(String::from), arrival }
    }
}

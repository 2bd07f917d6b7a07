//! Fetching the events that sync left out.

use std::collections::HashSet;
use std::pin::pin;
use std::time::Duration;

use matrix_sdk::deserialized_responses::TimelineEvent;
use matrix_sdk::room::MessagesOptions;
use matrix_sdk::ruma::api::Direction;
use matrix_sdk::ruma::uint;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::Link;
use super::event::{Item, arrive_at_invite};
use super::failure::{failure, within};
use crate::network::Failure;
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
    from: Option<String>,
    to: Option<&'a str>,
    count: usize,
}

/// The events between two tokens. `picture` is the first of the current turn.
///
/// Going forward finds all that has arrived in between, but servers differ on the events at either
/// end, and on one that they fetched late and sorted into the past. Going backward finds those.
pub async fn gap(
    link: &Link,
    room: &str,
    from: &str,
    to: &str,
    picture: Option<&str>,
) -> Result<Vec<Arrival<Item>>, Failure> {
    let pages = |direction, start: &str, to| Pages {
        link,
        room,
        since: from,
        direction,
        from: Some(start.into()),
        to,
        count: 0,
    };
    let (mut forward, mut inside) = (pages(Direction::Forward, from, Some(to)), Vec::new());
    while let Some(page) = forward.next().await? {
        inside.extend(page);
    }
    let reach = inside.len() + forward.count + 2;
    let go_back = || pages(Direction::Backward, to, None).back_to(picture, reach);
    let place_of_picture = |events: &[Paged]| events.iter().position(|it| it.is(picture));
    let mut behind = go_back().await?;
    if picture.is_some() && is_federated(link, room).await? {
        for _ in 0..MOST_BACKFILLS {
            sleep(BACKFILL_TIME).await;
            let before = std::mem::replace(&mut behind, go_back().await?);
            if place_of_picture(&before) == place_of_picture(&behind) {
                break;
            }
        }
    }
    let last = place_of_picture(&behind).unwrap_or(0);
    let (near, far) = split_behind(behind, &inside, reach);
    let is_far = |sender: &str| !link.me.shares_server_with(sender);
    let is_far_move = |it: &Paged| match it.arrival.as_ref().map(|it| &it.body) {
        Some(Item::Command(typed)) => is_far(&typed.sender) && typed.is_move(),
        // Its key was held up as long as it was.
        Some(Item::Locked(event)) => event["sender"].as_str().is_some_and(is_far),
        _ => false,
    };
    let late = far.into_iter().take(last.saturating_sub(near.len())).filter(is_far_move).rev();
    let found: HashSet<_> = near.iter().map(|it| it.id.clone()).collect();
    let sorted_back = inside.into_iter().filter(|it| !found.contains(&it.id));
    let all = late.chain(sorted_back).chain(near.into_iter().rev());
    let mut heard: Vec<_> = all.filter_map(|it| it.arrival).collect();
    arrive_at_invite(&mut heard);
    Ok(heard)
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

/// What was said between the bot's invite and its join. Its own server has to fetch that, if it
/// was in the room no sooner than the bot. Tried once: nobody has been greeted yet.
pub async fn prelude(link: &Link, room: &str, before: &str) -> Vec<Arrival<Item>> {
    let mut pages = Pages {
        link,
        room,
        since: before,
        direction: Direction::Backward,
        from: Some(before.into()),
        to: None,
        count: 0,
    };
    let page = timeout(PAGE_TIME / 2, pages.next()).await.ok().and_then(Result::ok).flatten();
    let mut heard: Vec<_> = page.into_iter().flatten().rev().filter_map(|it| it.arrival).collect();
    heard.truncate(heard.iter().rposition(|it| it.body == Item::Joined).map_or(0, |at| at + 1));
    arrive_at_invite(&mut heard).map(|at| heard.split_off(at + 1)).unwrap_or_default()
}

impl Pages<'_> {
    /// At least `reach` events, and as far as `picture`, if the homeserver gives so many.
    async fn back_to(mut self, picture: Option<&str>, reach: usize) -> Result<Vec<Paged>, Failure> {
        let mut events: Vec<Paged> = Vec::new();
        while events.len() < reach || picture.is_some() && !events.iter().any(|it| it.is(picture)) {
            match self.next().await {
                Ok(Some(page)) => events.extend(page),
                Err(error) if !error.is_final() => return Err(error),
                Ok(None) | Err(_) => break,
            }
        }
        Ok(events)
    }

    async fn next(&mut self) -> Result<Option<Vec<Paged>>, Failure> {
        let Some(from) = self.from.take().filter(|_| self.count < MOST_PAGES) else {
            return Ok(None);
        };
        let mut options = MessagesOptions::new(self.direction).from(from.as_str());
        (options.to, options.limit) = (self.to.map(str::to_owned), uint!(100));
        let room = self.link.room(self.room)?;
        let mut request = pin!(within(PAGE_TIME, room.messages(options)));
        let permit = AT_ONCE.acquire().await;
        let brisk = timeout(BRISK, &mut request).await;
        drop(permit);
        let page = if let Ok(page) = brisk { page } else { request.await }?;
        (self.from, self.count) = (page.end.filter(|end| *end != from), self.count + 1);
        Ok(Some(page.chunk.iter().map(|event| self.read(event)).collect()))
    }

    fn read(&self, event: &TimelineEvent) -> Paged {
        let arrival = self.link.arrivals(self.room, std::slice::from_ref(event), self.since).pop();
        Paged { id: event.event_id().map(String::from), arrival }
    }
}

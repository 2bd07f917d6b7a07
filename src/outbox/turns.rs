//! Whose turn it is to send. Pure: the time comes in as an argument.
//!
//! Rooms send side by side until the homeserver throttles the bot. Then they go one at a time, the
//! longest waiting first, and chatter counts as having come late.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;
use std::time::Duration;

use tokio::time::Instant;

use crate::store::Urgency;

const MOST_AT_ONCE: usize = 64;
/// How long after a pause rooms still go one at a time. A send that hangs holds others no longer.
const WARINESS: Duration = Duration::from_secs(2);
const FIRST_REST: Duration = Duration::from_millis(200);
const LONGEST_REST: Duration = Duration::from_secs(30);
const MUTED_REST: Duration = Duration::from_secs(600);

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// With the urgency of what the room is still owed, if that can be sent.
    Done(Option<Urgency>),
    Throttled(Duration),
    Failed,
    Muted,
}

#[derive(Clone, Copy)]
enum Place {
    Waiting,
    /// With what was queued meanwhile.
    Sending(Option<Urgency>),
    Resting(Instant),
}

struct Entry {
    place: Place,
    rank: Instant,
    failures: u32,
}

pub struct Turns<R> {
    entries: HashMap<R, Entry>,
    waiting: BTreeSet<(Instant, R)>,
    resting: BTreeSet<(Instant, R)>,
    sending: usize,
    paused_until: Option<Instant>,
}

fn rank(urgency: Urgency, now: Instant) -> Instant {
    now + Duration::from_secs(match urgency {
        Urgency::Game => 0,
        Urgency::Chatter => 15,
        Urgency::Reaction => 60,
    })
}

impl<R: Copy + Ord + Hash> Turns<R> {
    pub fn new() -> Self {
        let (waiting, resting) = Default::default();
        Self { entries: HashMap::new(), waiting, resting, sending: 0, paused_until: None }
    }

    /// How many rooms are owed something.
    pub fn owed(&self) -> usize {
        self.entries.len()
    }

    pub fn is_throttled(&self, now: Instant) -> bool {
        self.paused_until.is_some_and(|until| now < until + WARINESS)
    }

    /// A room has something to send, or something changed that may let it. This ends its rest.
    pub fn wake(&mut self, room: R, urgency: Urgency, now: Instant) {
        let rank = rank(urgency, now);
        let entry =
            self.entries.entry(room).or_insert(Entry { place: Place::Waiting, rank, failures: 0 });
        match &mut entry.place {
            Place::Sending(queued) => {
                *queued = Some(queued.map_or(urgency, |queued| queued.min(urgency)));
                return;
            }
            Place::Waiting => self.waiting.remove(&(entry.rank, room)),
            Place::Resting(until) => self.resting.remove(&(*until, room)),
        };
        (entry.place, entry.rank) = (Place::Waiting, entry.rank.min(rank));
        self.waiting.insert((entry.rank, room));
    }

    /// The next room that may send now.
    pub fn begin(&mut self, now: Instant) -> Option<R> {
        while let Some(&(until, room)) = self.resting.first()
            && until <= now
        {
            self.wake(room, Urgency::Reaction, now);
        }
        let at_once = if self.is_throttled(now) { 1 } else { MOST_AT_ONCE };
        if self.sending >= at_once || self.paused_until.is_some_and(|until| now < until) {
            return None;
        }
        let (_, room) = self.waiting.pop_first()?;
        self.entries.get_mut(&room)?.place = Place::Sending(None);
        self.sending += 1;
        Some(room)
    }

    pub fn end(&mut self, room: R, outcome: Outcome, now: Instant) {
        let Some(mut entry) = self.entries.remove(&room) else { return };
        let Place::Sending(queued) = entry.place else { unreachable!("only what began can end") };
        self.sending -= 1;
        let rest = match outcome {
            Outcome::Done(left) => {
                left.into_iter().chain(queued).for_each(|urgency| self.wake(room, urgency, now));
                return;
            }
            // It keeps its rank, and so its turn.
            Outcome::Throttled(pause) => {
                self.paused_until = self.paused_until.max(Some(now + pause));
                Duration::ZERO
            }
            Outcome::Failed => {
                entry.failures += 1;
                (FIRST_REST * (1 << entry.failures.min(16)) / 2).min(LONGEST_REST)
            }
            Outcome::Muted => MUTED_REST,
        };
        entry.place = Place::Resting(now + rest);
        self.resting.insert((now + rest, room));
        self.entries.insert(room, entry);
        if let Some(urgency) = queued {
            self.wake(room, urgency, now);
        }
    }

    /// When [`Self::begin`] may have a new answer, if nothing else happens first.
    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        let pause = self.paused_until.into_iter().flat_map(|until| [until, until + WARINESS]);
        let rest = self.resting.first().map(|&(until, _)| until);
        pause.filter(|&time| time > now).chain(rest).min()
    }
}

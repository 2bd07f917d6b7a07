//! Whose turn it is to send. Pure: the time comes in as an argument.
//!
//! Senders go side by side until the homeserver throttles the bot. Then they go one at a time:
//! answers to moves first, then the longest waiting. Chatter counts as having come late, and so
//! does whatever is for someone who has just been served.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;
use std::time::Duration;

use tokio::time::Instant;

use crate::retry::Backoff;
use crate::store::{Claim, Urgency};

const MOST_AT_ONCE: usize = 64;
/// An attempt that hangs holds up the others no longer than this.
const BRISK: Duration = Duration::from_secs(2);
/// How often Synapse's default limit allows an event.
pub const SLOT: Duration = Duration::from_secs(5);
/// After this many answers to moves, something else that has waited long gets its turn.
const MOVES_IN_A_ROW: u32 = 4;
const LONG_WAIT: Duration = Duration::from_secs(15);

/// How an attempt ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// With the claim of what the sender is still owed, if that can be sent.
    Done(Option<Claim>),
    /// Nobody may send for this long.
    Throttled(Duration),
    /// A limit that may be this sender's alone: joins, invites and new rooms have their own. It
    /// rests for so long, or longer if it keeps failing.
    Deferred(Duration),
    Failed,
    /// This sender rests for so long, unless it is woken.
    Postponed(Duration),
}

enum Place {
    Waiting,
    /// With what was queued meanwhile.
    Sending(Option<Claim>),
    Resting(Instant),
}

struct Entry {
    place: Place,
    claim: Claim,
    since: Instant,
    backoff: Backoff,
    /// Whether it has been throttled, and has waited as the server asked.
    has_waited: bool,
}

pub struct Turns<S> {
    entries: HashMap<S, Entry>,
    waiting: BTreeSet<(Instant, S)>,
    resting: BTreeSet<(Instant, S)>,
    /// When each attempt under way began.
    sending: HashMap<S, Instant>,
    paused_until: Option<Instant>,
    /// When each asker was last served, under the rate limit.
    served: HashMap<Option<String>, Instant>,
    moves_in_a_row: u32,
}

impl<S: Copy + Ord + Hash> Turns<S> {
    pub fn new() -> Self {
        let (entries, waiting, resting, sending, served) = Default::default();
        Self { entries, waiting, resting, sending, paused_until: None, served, moves_in_a_row: 0 }
    }

    /// How many senders are owed something.
    pub fn owed(&self) -> usize {
        self.entries.len()
    }

    pub fn is_throttled(&self, now: Instant) -> bool {
        self.paused_until.is_some_and(|until| now < until + 2 * SLOT)
    }

    /// A sender has something to send, or something changed that may let it. This ends its rest.
    pub fn wake(&mut self, sender: S, claim: Claim, now: Instant) {
        let entry = self.entries.entry(sender).or_insert_with(|| Entry {
            place: Place::Waiting,
            claim: claim.clone(),
            since: now,
            backoff: Backoff::default(),
            has_waited: false,
        });
        match &mut entry.place {
            Place::Sending(queued) => return *queued = Some(claim),
            Place::Waiting => {}
            Place::Resting(until) => drop(self.resting.remove(&(*until, sender))),
        }
        (entry.place, entry.claim) = (Place::Waiting, claim);
        self.waiting.insert((entry.since, sender));
    }

    /// The next sender that may go now.
    pub fn begin(&mut self, now: Instant) -> Option<S> {
        while let Some(&(_, sender)) = self.resting.first().filter(|&&(until, _)| until <= now) {
            self.wake(sender, self.entries.get(&sender)?.claim.clone(), now);
        }
        let under_way = self.sending.values().filter(|&&began| now < began + BRISK).count();
        let next = match self.is_throttled(now) {
            _ if self.paused_until.is_some_and(|until| now < until) => None,
            true if under_way == 0 => self.waiting.iter().min_by_key(|(_, it)| self.rank(it, now)),
            false if under_way < MOST_AT_ONCE => self.waiting.first(),
            _ => None,
        };
        let (since, sender) = *next?;
        self.waiting.remove(&(since, sender));
        self.entries.get_mut(&sender)?.place = Place::Sending(None);
        self.sending.insert(sender, now);
        Some(sender)
    }

    /// The least goes first.
    fn rank(&self, sender: &S, now: Instant) -> (u8, Instant) {
        let Entry { claim, since, .. } = &self.entries[sender];
        let is_overdue = self.moves_in_a_row >= MOVES_IN_A_ROW && *since + LONG_WAIT <= now;
        let class = if claim.urgency == Urgency::Move {
            1
        } else if is_overdue {
            0
        } else {
            2
        };
        let delay = match claim.urgency {
            Urgency::Move | Urgency::Game => Duration::ZERO,
            Urgency::Chatter => LONG_WAIT,
            Urgency::Reaction => 4 * LONG_WAIT,
        };
        let rested = self.served.get(&claim.asker).map_or(*since, |&served| served + SLOT);
        (class, rested.max(*since + delay))
    }

    pub fn end(&mut self, sender: S, outcome: Outcome, now: Instant) {
        let Some(mut entry) = self.entries.remove(&sender) else { return };
        let Place::Sending(queued) = std::mem::replace(&mut entry.place, Place::Waiting) else {
            unreachable!("only what began can end")
        };
        self.sending.remove(&sender);
        let outcome = match outcome {
            // It has met the limit that all share, and would never be first if it did not wait with the others.
            Outcome::Deferred(pause) if pause <= SLOT && self.is_throttled(now) => {
                Outcome::Throttled(pause)
            }
            outcome => outcome,
        };
        let rest = match outcome {
            Outcome::Done(left) => {
                self.note_served(entry.claim, now);
                let claims = left.into_iter().chain(queued);
                return claims
                    .min_by_key(|it| it.urgency)
                    .map_or((), |it| self.wake(sender, it, now));
            }
            Outcome::Throttled(pause) => {
                self.paused_until = self.paused_until.max(Some(now + pause));
                // One that is refused again may have a limit of its own, so the others go first.
                let is_repeat = std::mem::replace(&mut entry.has_waited, true);
                if is_repeat { pause + entry.backoff.next_pause() } else { Duration::ZERO }
            }
            Outcome::Deferred(pause) => pause.max(entry.backoff.next_pause()),
            Outcome::Failed => entry.backoff.next_pause(),
            Outcome::Postponed(rest) => rest,
        };
        entry.place = Place::Resting(now + rest);
        self.resting.insert((now + rest, sender));
        self.entries.insert(sender, entry);
        if let Some(claim) = queued {
            self.wake(sender, claim, now);
        }
    }

    fn note_served(&mut self, claim: Claim, now: Instant) {
        if self.is_throttled(now) {
            self.moves_in_a_row =
                if claim.urgency == Urgency::Move { self.moves_in_a_row + 1 } else { 0 };
            self.served.retain(|_, served| now < *served + 4 * LONG_WAIT);
            self.served.insert(claim.asker, now);
        }
    }

    /// When [`Self::begin`] may have a new answer, if nothing else happens first.
    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        let blocking = self.sending.values().map(|&began| began + BRISK);
        let held = blocking.chain(self.paused_until).filter(|_| !self.waiting.is_empty());
        let rest = self.resting.first().map(|&(until, _)| until);
        held.filter(|&time| time > now).chain(rest).min()
    }
}

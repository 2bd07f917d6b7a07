//! Keeps one person from spending the messages that the game needs.

use std::collections::BTreeMap;

use super::{Seconds, Time};

const ANSWERS_A_MINUTE: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Answer,
    Warn,
    Ignore,
}

/// For each person, when their minute ends and how often they have asked in it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Flood(BTreeMap<String, (Time, u32)>);

impl Flood {
    pub fn count(&mut self, user_id: &str, now: Time) -> Verdict {
        self.0.retain(|_, (ends, _)| now < *ends);
        let (ends, asked) = self.0.entry(user_id.to_owned()).or_insert((now + Seconds::MINUTE, 0));
        *asked = asked.saturating_add(1);
        if *asked <= ANSWERS_A_MINUTE {
            return Verdict::Answer;
        }
        // The silence lasts until they have been quiet for a minute.
        *ends = now + Seconds::MINUTE;
        if *asked == ANSWERS_A_MINUTE + 1 { Verdict::Warn } else { Verdict::Ignore }
    }

    /// Someone who makes moves is playing, however many close-ups they need.
    pub fn forgive(&mut self, user_id: &str) {
        self.0.remove(user_id);
    }
}

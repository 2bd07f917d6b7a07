//! Keeps one person from spending the messages that the game needs.

use std::collections::BTreeMap;

use super::{Reply, Seconds, Time};

/// Ten answers, or twenty changes: setting a table up takes many commands in a row.
const ALLOWANCE: u32 = 20;
const ANSWER: u32 = 2;
const CHANGE: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Answer,
    Warn,
    Ignore,
}

/// For each person, when their minute ends and how much of its allowance they have spent.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Flood(BTreeMap<String, (Time, u32)>);

impl Flood {
    pub fn count(&mut self, user_id: &str, replies: &[Reply], now: Time) -> Verdict {
        let cost = match replies.first() {
            None => return Verdict::Answer,
            Some(Reply::Answer { .. }) => ANSWER,
            Some(_) => CHANGE,
        };
        self.0.retain(|_, (ends, _)| now < *ends);
        let (ends, spent) = self.0.entry(user_id.to_owned()).or_insert((now + Seconds::MINUTE, 0));
        let warned = *spent > ALLOWANCE;
        *spent = spent.saturating_add(cost);
        if *spent <= ALLOWANCE {
            return Verdict::Answer;
        }
        // The silence lasts until they have been quiet for a minute.
        *ends = now + Seconds::MINUTE;
        if warned { Verdict::Ignore } else { Verdict::Warn }
    }

    /// Someone who makes moves is playing, however many close-ups they need.
    pub fn forgive(&mut self, user_id: &str) -> Verdict {
        self.0.remove(user_id);
        Verdict::Answer
    }
}

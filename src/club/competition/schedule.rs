//! Rounds that are windows of days: agreed times, reminders and deadlines, all on the calendar.

use jiff::{SignedDuration, Span, Timestamp};

use super::{Asking, Competition, Meeting, News, Outcome, PairingKey, Reason};
use crate::club::{Context, Fixture, Refusal, Subject};
use crate::competition::{When, zone};
use crate::table::Seconds;
use crate::words::{fold, means};

/// A deadline that is noticed later than this has passed while the bot was down.
const LATE: SignedDuration = SignedDuration::from_mins(2);
/// Players are still called so long after their time.
const STILL_IN_TIME: SignedDuration = SignedDuration::from_mins(10);
const REMINDER: SignedDuration = SignedDuration::from_hours(1);
const DAY: SignedDuration = SignedDuration::from_hours(24);
/// Those with no time are chased when so many sevenths of the window are left.
const CHASED_WITH: [i32; 2] = [4, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub opened: Timestamp,
    pub closes: Timestamp,
    /// When it would close with no extension. The next is counted from there, to keep the weekday.
    pub planned: Timestamp,
    /// How often those with no time have been chased.
    pub chased: usize,
    pub is_over: bool,
}

impl Window {
    fn next_chase(self) -> Option<Timestamp> {
        let sevenths = CHASED_WITH.get(self.chased).filter(|_| !self.is_over)?;
        Some(self.closes - self.planned.duration_since(self.opened) / 7 * *sevenths)
    }
}

pub(super) fn duration(time: Seconds) -> SignedDuration {
    SignedDuration::from_secs(time.0 as i64)
}

impl Competition {
    /// Whole days are the calendar's, so that a deadline keeps its hour when the clocks change.
    pub(super) fn later(&self, from: Timestamp, by: Seconds) -> Timestamp {
        let span = Span::new()
            .days((by.0 / Seconds::DAY.0) as i64)
            .seconds((by.0 % Seconds::DAY.0) as i64);
        from.to_zoned_datetime(zone(self.plan.zone.as_deref())).saturating_add(span).timestamp()
    }

    pub(super) fn next_window(&self, every: Seconds, now: Timestamp) -> Window {
        let fresh = self.later(now, every);
        let in_step = self.window.map(|last| self.later(last.planned, every));
        let closes = in_step
            .filter(|&at| (now + duration(every) / 2..=fresh).contains(&at))
            .unwrap_or(fresh);
        Window { opened: now, closes, planned: closes, chased: 0, is_over: false }
    }

    /// The next moment on the calendar at which something is to be done.
    pub(in crate::club) fn next_date(&self) -> Option<Timestamp> {
        let window = self.window.filter(|window| !window.is_over);
        let of_meeting = |it: &Meeting| {
            let time = it.time.map(|at| if it.is_reminded { at } else { at - REMINDER });
            time.into_iter().chain(it.lineups_due).min()
        };
        let dates =
            window.map(|it| it.closes).into_iter().chain(window.and_then(Window::next_chase));
        dates.chain(self.meetings.iter().filter_map(of_meeting)).min().filter(|_| self.is_active())
    }

    pub(super) fn keep_window(&mut self, context: Context, outcome: &mut Outcome) {
        let (Some(mut window), now) = (self.window.filter(|it| !it.is_over), context.date) else {
            return;
        };
        let keys = |is_meant: fn(&Meeting) -> bool| {
            Vec::from_iter(
                self.meetings
                    .iter()
                    .filter(|it| !it.is_on && !it.is_overdue && is_meant(it))
                    .map(|it| it.key),
            )
        };
        let (unplayed, unagreed) = (keys(|_| true), keys(|it| !it.is_agreed));
        let moment = |at| self.moment(at, &[], &context.facts.zones);
        if now > window.closes + LATE && !unplayed.is_empty() {
            window.closes = now + DAY.min(window.planned.duration_since(window.opened));
            window.chased = CHASED_WITH.len();
            outcome.news.push(News::Extended(moment(window.closes)));
        } else if now >= window.closes {
            window.is_over = true;
            self.meetings.iter_mut().for_each(|meeting| meeting.is_overdue = true);
            outcome.news.extend((!unplayed.is_empty()).then_some(News::Overdue(unplayed)));
        } else if window.next_chase().is_some_and(|at| at <= now) {
            while window.next_chase().is_some_and(|at| at <= now) {
                window.chased += 1;
            }
            outcome.news.extend(
                (!unagreed.is_empty()).then(|| News::Chased(unagreed, moment(window.closes))),
            );
        }
        self.window = Some(window);
    }

    /// Outside a window, a pairing is played as soon as it has its players.
    pub(super) fn schedule_by_default(&self, meeting: &mut Meeting, now: Timestamp) {
        let stage = &self.plan.stages[meeting.key.stage];
        let Some(window) = self.window else {
            meeting.is_on = true;
            meeting.lineups_due = self.plan.boards.map(|_| now + duration(self.patience()));
            return;
        };
        let (when, zone) =
            (stage.default_time.as_deref().and_then(When::parse), zone(self.plan.zone.as_deref()));
        let next = |&from: &Timestamp| when?.after(from, &zone).filter(|&at| at > from);
        let times = std::iter::successors(next(&now), next).take_while(|&at| at <= window.closes);
        times.last().into_iter().for_each(|at| self.set_time(meeting, at, now));
    }

    pub fn patience(&self) -> Seconds {
        Fixture::patience_for(&self.options(), self.plan.wait)
    }

    /// Line-ups are due a day before a match, or half-way to one that is nearer.
    fn set_time(&self, meeting: &mut Meeting, at: Timestamp, now: Timestamp) {
        (meeting.time, meeting.is_reminded) = (Some(at), at - REMINDER <= now);
        let due = (at - DAY).max(now + at.duration_since(now) / 2);
        meeting.lineups_due = meeting.boards.is_empty().then_some(due);
    }

    pub(super) fn keep_time(&mut self, index: usize, context: Context, outcome: &mut Outcome) {
        let (now, patience, mut meeting) =
            (context.date, duration(self.patience()), self.meetings[index].clone());
        let (key, zones) = (meeting.key, &context.facts.zones);
        let moment = |at| self.moment(at, &key.sides, zones);
        if meeting.time.take_if(|at| now > *at + STILL_IN_TIME).is_some() {
            (meeting.is_agreed, meeting.lineups_due) = (false, None);
            outcome.news.push(News::Missed(key, true));
        } else if meeting.lineups_due.is_some_and(|due| now > due + LATE) {
            let due = meeting.time.map_or(now + patience, |at| now + at.duration_since(now) / 2);
            meeting.lineups_due = Some(due);
            outcome.news.push(News::LineupsDue(key, moment(due)));
        }
        if meeting.time.take_if(|at| *at <= now).is_some() {
            meeting.is_on = true;
        } else if let Some(at) =
            meeting.time.filter(|&at| at - REMINDER <= now && !meeting.is_reminded)
        {
            meeting.is_reminded = true;
            outcome.news.push(News::Reminder(key, moment(at)));
        }
        self.seat_teams(&mut meeting, now, outcome);
        if meeting.boards.iter().any(|it| it.is_put_off)
            && meeting.slots().next().is_none()
            && !meeting.boards.iter().any(|it| it.needs_table())
        {
            meeting.boards.iter_mut().for_each(|board| board.is_put_off = false);
            (meeting.is_on, meeting.is_agreed) = (false, false);
            outcome.news.push(if meeting.is_overdue {
                News::Overdue(vec![key])
            } else {
                News::Missed(key, false)
            });
        }
        self.meetings[index] = meeting;
    }

    /// The text may begin with the opponent's name. Without it, the latest round is meant.
    pub(super) fn propose_time(
        &self,
        asking: Asking,
        text: &str,
        outcome: &mut Outcome,
    ) -> Result<(), Refusal> {
        let (from, context) = (asking.from, asking.context);
        let seed = self
            .plan
            .seed_of(&from.id)
            .filter(|&it| self.plan.entrants[it].captain().is_some_and(|it| it.id == from.id));
        let own = self.meetings.iter().rev().filter(|it| !it.is_on);
        let own: Vec<_> =
            own.filter_map(|it| Some((it.key, it.key.sides[1 - it.key.side_of(seed?)?]))).collect();
        let latest = *own.first().ok_or(Reason::NothingToSchedule)?;
        let words: Vec<&str> = text.split_whitespace().collect();
        let named = (1..words.len())
            .rev()
            .find_map(|at| Some((self.entrant_named(&words[..at].join(" ")).ok()?, at)));
        let (key, rival) = match named.filter(|_| When::parse(text).is_none()) {
            Some((named, _)) => {
                *own.iter().find(|it| it.1 == named).ok_or(Reason::WhichOpponent)?
            }
            None => latest,
        };
        let text =
            words[named.filter(|_| When::parse(text).is_none()).map_or(0, |it| it.1)..].join(" ");
        let zone =
            zone(context.facts.zones.get(&from.id).or(self.plan.zone.as_ref()).map(String::as_str));
        let at = match means(&fold(&text), "now") {
            true => None,
            false => Some(
                When::parse(&text)
                    .ok_or(Reason::TimeForm)?
                    .after(context.date, &zone)
                    .ok_or(Reason::NoSuchTime)?,
            ),
        };
        self.check_time(key, at, context.date)?;
        let rival = self.plan.entrants[rival].captain().ok_or(Reason::OpponentElsewhere)?;
        outcome.proposal = Some((rival.clone(), Subject::Time { competition: self.id, key, at }));
        Ok(())
    }

    /// One that is overdue may be played at any time, until a referee rules on it.
    fn check_time(
        &self,
        key: PairingKey,
        at: Option<Timestamp>,
        now: Timestamp,
    ) -> Result<usize, Refusal> {
        let index = self
            .meetings
            .iter()
            .position(|it| it.key.is(key) && !it.is_on)
            .ok_or(Reason::NothingToSchedule)?;
        let closes = self.window.map(|it| it.closes).filter(|_| !self.meetings[index].is_overdue);
        match at {
            Some(at) if at < now => Err(Reason::TimePassed.into()),
            Some(at) if at > closes.unwrap_or(now + 366 * DAY) => Err(Reason::AfterDeadline.into()),
            _ => Ok(index),
        }
    }

    /// With no time, it is played at once.
    pub(super) fn agree_time(
        &mut self,
        key: PairingKey,
        at: Option<Timestamp>,
        context: Context,
        outcome: &mut Outcome,
    ) -> Result<(), Refusal> {
        let (index, now) = (self.check_time(key, at, context.date)?, context.date);
        let mut meeting = self.meetings[index].clone();
        self.set_time(&mut meeting, at.unwrap_or(now), now);
        meeting.is_agreed = true;
        // Captains need some time, however soon they want to play.
        meeting.lineups_due = meeting.lineups_due.map(|due| due.max(now + STILL_IN_TIME));
        let moment = |at| self.moment(at, &key.sides, &context.facts.zones);
        outcome.news.push(News::Agreed(key, at.map(moment)));
        outcome.news.extend(meeting.lineups_due.map(|due| News::LineupsDue(key, moment(due))));
        self.meetings[index] = meeting;
        Ok(())
    }
}

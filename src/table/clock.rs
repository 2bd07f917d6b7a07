//! Charging time: for each move, or for a whole game on a chess clock.
//!
//! A turn's time runs from when its picture reached the room, on the bot's running clock.

use super::sitting::Attention;
use super::{
    ChessClock, Motion, Mover, News, Outcome, Person, Refusal, Reply, Sitting, Stamp, Status,
    Table, Time,
};
use crate::game::Seat;

impl Table {
    /// When the person on turn runs out of time, if their clock is running.
    pub fn clock_ends(&self) -> Option<Time> {
        let sitting = self.running().ok().filter(|it| !it.is_lesson())?;
        let seat = sitting.game.state().decider();
        let allowed = sitting.time_left(seat).or(self.options.clock.map(|limit| limit.millis()))?;
        let left = allowed.saturating_sub(sitting.play.waiting.spent);
        Some(Time(sitting.turn_seen()?.0.saturating_add(left)))
    }

    /// A chess clock gives back the time for which the bot kept the player waiting.
    pub(super) fn delivered(&mut self, stamp: Stamp, now: Time) -> Vec<Reply> {
        if let Some(sitting) = self.sitting.as_mut().filter(|_| stamp == self.stamp) {
            let (is_chess, waiting) = (self.options.chess.is_some(), &mut sitting.play.waiting);
            let owed = waiting.owed_since.take().filter(|_| is_chess);
            if let Some((shown, owed)) = waiting.shown.as_mut().zip(owed) {
                shown.0 += now.0.saturating_sub(owed.max(*shown).0);
            }
            waiting.owes_warning = false;
        }
        Vec::new()
    }

    pub(super) fn propose_pause(&mut self, from: &Person, now: Time) -> Outcome {
        self.contender(from)?;
        if !self.options.has_clock() {
            Err(Refusal::NoClock)
        } else if self.running()?.are_clocks_stopped() {
            Err(Refusal::AlreadyPaused)
        } else {
            self.propose(from, Motion::Pause, now)
        }
    }

    pub(super) fn resume(&mut self, from: &Person, now: Time) -> Outcome {
        self.contender(from)?;
        let sitting = self.running_mut()?;
        if sitting.play.waiting.attention == Attention::Stalled {
            return Ok(sitting.rouse(now));
        }
        sitting.play.stopped.ok_or(Refusal::NotPaused)?;
        Ok(sitting.start_clocks(now))
    }
}

impl Sitting {
    /// Under a chess clock: a seat's milliseconds, when its turn began or its last one ended.
    fn time_left(&self, seat: Seat) -> Option<u64> {
        self.play.time_left.get(seat.index()).copied()
    }

    /// Under a chess clock: each seat's milliseconds at `now`, or as of when they last stood still.
    pub fn clocks(&self, now: Option<Time>) -> Option<Vec<u64>> {
        let mut clocks = Some(self.play.time_left.clone()).filter(|it| !it.is_empty())?;
        let spent = now.map_or(self.play.waiting.spent, |now| self.spent(now));
        let on_turn = &mut clocks[self.game.state().decider().index()];
        *on_turn = on_turn.saturating_sub(spent);
        Some(clocks)
    }

    /// When the current turn's timers last began, if they run. Leaving the room stops no chess clock.
    pub(super) fn turn_seen(&self) -> Option<Time> {
        let (waiting, is_chess) = (&self.play.waiting, !self.play.time_left.is_empty());
        let is_timed = if self.is_deserted() {
            is_chess && (self.mover() == Mover::Person || self.on_turn().status == Status::Left)
        } else {
            self.mover() == Mover::Person
        };
        let is_stopped = waiting.attention == Attention::Stalled || self.play.stopped.is_some();
        waiting.shown.filter(|_| is_timed && !is_stopped && !waiting.unpictured && !self.is_over())
    }

    fn spent(&self, now: Time) -> u64 {
        self.play.waiting.spent + self.turn_seen().map_or(0, |seen| now.0.saturating_sub(seen.0))
    }

    /// Counts the turn's time so far, before something stops its clock.
    pub(super) fn bank(&mut self, now: Time) {
        self.play.waiting.spent = self.spent(now);
        self.play.waiting.shown = self.play.waiting.shown.and(Some(now));
    }

    /// Takes the turn's time off the seat on turn.
    pub(super) fn charge(&mut self, now: Time) {
        self.play.time_left = self.clocks(Some(now)).unwrap_or_default();
        (self.play.waiting.spent, self.play.waiting.shown) =
            (0, self.play.waiting.shown.and(Some(now)));
    }

    pub(super) fn credit(&mut self, seat: Seat, clock: Option<ChessClock>) {
        if let Some((left, clock)) = self.play.time_left.get_mut(seat.index()).zip(clock) {
            *left += clock.increment.millis();
        }
    }

    /// Time that was used stays used, and what the moves from index `from` on had added goes.
    pub(super) fn withdraw_credits(&mut self, from: usize, clock: Option<ChessClock>) {
        let undone = self.moves().skip(from).filter(|&(_, mover)| mover == Mover::Person);
        for seat in undone.map(|(turn, _)| turn.seat).collect::<Vec<_>>() {
            if let Some((left, clock)) = self.play.time_left.get_mut(seat.index()).zip(clock) {
                *left = left.saturating_sub(clock.increment.millis());
            }
        }
    }

    pub(super) fn stop_clocks(&mut self, now: Time) -> Vec<Reply> {
        self.bank(now);
        self.play.stopped = Some(now);
        vec![Reply::News(News::ClocksStopped)]
    }

    pub(super) fn start_clocks(&mut self, now: Time) -> Vec<Reply> {
        self.bank(now);
        self.play.stopped = None;
        vec![Reply::News(News::Roused)]
    }

    pub(super) fn rouse(&mut self, now: Time) -> Vec<Reply> {
        let waiting = &mut self.play.waiting;
        (waiting.attention, waiting.spent, waiting.reminded) = (Attention::Roused, 0, false);
        waiting.shown = waiting.shown.and(Some(now));
        vec![Reply::News(News::Roused)]
    }
}

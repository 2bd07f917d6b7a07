//! People who do not move: reminders, clocks, stand-ins and resignations.

use super::{
    Answer, Mover, Name, News, Outcome, Person, Refusal, Reminder, Reply, Seconds, Sitting, Status,
    Table, Time,
};
use crate::game::Seat;

const GRACE: Seconds = Seconds(10 * Seconds::MINUTE.0);
/// How long a first `resign` waits for the second.
const TO_CONFIRM: Seconds = Seconds(5 * Seconds::MINUTE.0);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    LongWait,
    ClockWarning(Seconds),
    ClockRunsOut,
    StandIn,
}

impl Table {
    pub fn next_deadline(&self) -> Option<Time> {
        self.next_timer().map(|(at, _)| at).or(self.lobby.expiry())
    }

    /// Every timer of a game is listed here.
    fn next_timer(&self) -> Option<(Time, Timer)> {
        let sitting = self.running().ok()?;
        let waiting = (sitting.mover() == Mover::Person).then_some(&sitting.play.waiting)?;
        let (reminder_after, reminder) = match self.options.clock {
            Some(limit) => {
                let left = Seconds(limit.0 / 3).min(Seconds::DAY).rounded_down();
                (Seconds(limit.0 - left.0), Timer::ClockWarning(left))
            }
            None => (Seconds::DAY, Timer::LongWait),
        };
        let timers = [
            waiting.shown.filter(|_| !waiting.reminded).map(|at| (at + reminder_after, reminder)),
            waiting
                .shown
                .zip(self.options.clock)
                .map(|(at, limit)| (at + limit, Timer::ClockRunsOut)),
            waiting.stand_in_at.map(|at| (at, Timer::StandIn)),
        ];
        timers.into_iter().flatten().min()
    }

    pub(super) fn deadline(&mut self, now: Time) -> Vec<Reply> {
        if self.lobby.expiry().is_some_and(|at| at <= now) {
            return self.lobby.clear(News::LobbyExpired);
        }
        let mut replies = Vec::new();
        while let Some((_, timer)) = self.next_timer().filter(|&(at, _)| at <= now)
            && let Ok(sitting) = self.running_mut()
        {
            // Only the last counts: a reminder is pointless if what it warns of is due too.
            replies = sitting.ring(timer);
        }
        replies
    }

    pub(super) fn restart_timers(&mut self, now: Time) -> Vec<Reply> {
        if let Ok(sitting) = self.running_mut() {
            let waiting = &mut sitting.play.waiting;
            waiting.shown = waiting.shown.and(Some(now));
            waiting.stand_in_at = waiting.stand_in_at.and(Some(now + GRACE));
            waiting.reminded = false;
        }
        Vec::new()
    }

    pub(super) fn warn_absent(&mut self, from: &Person, name: Option<Name>, now: Time) -> Outcome {
        self.contender(from)?;
        if self.options.clock.is_some() {
            return Err(Refusal::UnseatWithClock);
        }
        let sitting = self.running_mut()?;
        if sitting.mover() != Mover::Person
            || name.is_some_and(|it| !sitting.on_turn().is_called(&it))
        {
            return Err(Refusal::UnseatNotOnTurn);
        }
        match sitting.play.waiting.stand_in_at.replace(now + GRACE) {
            Some(at) => Err(Refusal::UnseatPending(now.until(at))),
            None => Ok(vec![Reply::Reminder(Reminder::StandInComes(GRACE))]),
        }
    }

    pub(super) fn come_back(&mut self, from: &Person) -> Outcome {
        let seat = self.contender(from).map_err(|refusal| match refusal {
            Refusal::NotPlaying => Refusal::GameRunning,
            other => other,
        })?;
        let sitting = self.running_mut()?;
        if sitting.player(seat).is_present() {
            return Err(Refusal::AlreadyPlaying);
        }
        if sitting.game.state().to_move() == seat {
            sitting.play.waiting.posted = false;
        }
        sitting.play.players[seat.index()].status = Status::Playing;
        Ok(vec![Reply::News(News::Back(seat))])
    }

    pub(super) fn ask_to_resign(&mut self, from: &Person, now: Time) -> Outcome {
        let seat = self.contender(from)?;
        let sitting = self.running_mut()?;
        match sitting.play.resigning.insert(from.id.clone(), now) {
            Some(first) if now <= first + TO_CONFIRM => Ok(sitting.resign(seat)),
            _ => Ok(vec![Answer::ConfirmResign.to(from)]),
        }
    }
}

impl Sitting {
    fn ring(&mut self, timer: Timer) -> Vec<Reply> {
        let waiting = &mut self.play.waiting;
        waiting.reminded = true;
        match timer {
            Timer::LongWait => vec![Reply::Reminder(Reminder::LongWait)],
            Timer::ClockWarning(left) => vec![Reply::Reminder(Reminder::ClockRunsOut(left))],
            Timer::ClockRunsOut => {
                waiting.timed_out = true;
                Vec::new()
            }
            Timer::StandIn => {
                waiting.stand_in_at = None;
                let seat = self.game.state().to_move();
                self.hand_over(seat, Status::Away, News::StandIn(seat))
            }
        }
    }

    /// Whoever leaves the room has resigned.
    pub(super) fn lose(&mut self, user_id: &str) -> Vec<Reply> {
        let Some(seat) = self.seat_of(user_id) else { return Vec::new() };
        self.play.left_room.insert(user_id.to_owned());
        if self.is_over() || !self.player(seat).is_contender() {
            return Vec::new();
        }
        self.resign(seat)
    }

    fn resign(&mut self, seat: Seat) -> Vec<Reply> {
        let mut replies = self.hand_over(seat, Status::Resigned, News::Resigned(seat));
        // The voters have changed, and walking out is no consent.
        replies.extend(self.play.proposal.take().map(|_| Reply::News(News::ProposalLapsed)));
        replies
    }

    fn hand_over(&mut self, seat: Seat, status: Status, news: News) -> Vec<Reply> {
        self.play.players[seat.index()].status = status;
        let paused = (self.is_paused() && !self.has_run_its_course()).then_some(News::Paused);
        [news].into_iter().chain(paused).map(Reply::News).collect()
    }
}

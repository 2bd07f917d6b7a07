//! People who do not move: reminders, clocks, stand-ins and resignations.

use super::sitting::Attention;
use super::{
    Answer, Mover, Name, News, Outcome, Person, Refusal, Reminder, Reply, Seconds, Sitting, Status,
    Table, Time, Who,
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
    NoReturn,
}

impl Table {
    pub fn next_deadline(&self) -> Option<Time> {
        self.next_timer().map(|(at, _)| at).or(self.lobby.expiry())
    }

    /// Every timer of a game is listed here.
    fn next_timer(&self) -> Option<(Time, Timer)> {
        let sitting = self.running().ok()?;
        let waiting = &sitting.play.waiting;
        if let Some(at) = sitting.play.awaited_until {
            return Some((at, Timer::NoReturn));
        } else if sitting.mover() != Mover::Person {
            return None;
        }
        let seen = sitting.turn_seen();
        let (reminder_after, reminder) = match self.options.clock {
            Some(limit) => {
                let left = Seconds(limit.0 / 3).min(Seconds::DAY).rounded_down();
                (Seconds(limit.0 - left.0), Timer::ClockWarning(left))
            }
            None => (Seconds::DAY, Timer::LongWait),
        };
        let timers = [
            seen.filter(|_| !waiting.reminded).map(|at| (at + reminder_after, reminder)),
            seen.zip(self.options.clock).map(|(at, limit)| (at + limit, Timer::ClockRunsOut)),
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
            sitting.restart_timers(now);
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

    pub(super) fn come_back(&mut self, from: &Person, now: Time) -> Outcome {
        let seat = self.contender(from).map_err(|refusal| match refusal {
            Refusal::NotPlaying => Refusal::TableBusy,
            other => other,
        })?;
        let sitting = self.running_mut()?;
        if sitting.player(seat).is_present() && sitting.play.waiting.attention == Attention::Stalled
        {
            sitting.play.waiting.attention = Attention::Roused;
            sitting.restart_timers(now);
            return Ok(vec![Reply::News(News::Roused)]);
        } else if sitting.player(seat).is_present() {
            return Err(Refusal::AlreadyPlaying);
        }
        if sitting.game.state().to_move() == seat {
            sitting.play.waiting.posted = false;
        }
        sitting.play.players[seat.index()].status = Status::Playing;
        if !sitting.is_deserted() && sitting.play.awaited_until.take().is_some() {
            sitting.restart_timers(now);
        }
        Ok(vec![Reply::News(News::Back(seat))])
    }

    pub(super) fn ask_to_resign(&mut self, from: &Person, now: Time) -> Outcome {
        let seat = self.contender(from)?;
        let sitting = self.running_mut()?;
        match sitting.play.resigning.insert(from.id.clone(), now) {
            Some(first) if now <= first + TO_CONFIRM => {
                Ok(sitting.forfeit(seat, Status::Resigned, now))
            }
            _ => Ok(vec![Answer::ConfirmResign.to(from)]),
        }
    }
}

impl Sitting {
    /// When the current turn's timers began, if they run.
    pub(super) fn turn_seen(&self) -> Option<Time> {
        let waiting = &self.play.waiting;
        let runs = !waiting.unpictured && waiting.attention != Attention::Stalled;
        waiting.shown.filter(|_| runs && !self.is_deserted())
    }

    fn restart_timers(&mut self, now: Time) {
        let waiting = &mut self.play.waiting;
        waiting.shown = waiting.shown.and(Some(now));
        waiting.stand_in_at = waiting.stand_in_at.and(Some(now + GRACE));
        waiting.reminded = false;
        self.play.awaited_until = self.play.awaited_until.and(Some(now + GRACE));
    }

    /// Whether the clock has made the last move of every person who plays.
    fn is_abandoned(&self) -> bool {
        let timed_out = |seat| {
            let mut moves = self.game.turns().iter().zip(self.movers());
            moves.rfind(|(turn, _)| turn.seat == seat).is_some_and(|(_, &by)| by == Mover::Clock)
        };
        self.play.waiting.attention == Attention::Unknown
            && self.game.state().seats().filter(|&it| self.player(it).is_present()).all(timed_out)
    }

    fn ring(&mut self, timer: Timer) -> Vec<Reply> {
        let is_abandoned = self.is_abandoned();
        let waiting = &mut self.play.waiting;
        waiting.reminded = true;
        match timer {
            Timer::LongWait => vec![Reply::Reminder(Reminder::LongWait)],
            Timer::ClockWarning(left) => vec![Reply::Reminder(Reminder::ClockRunsOut(left))],
            Timer::NoReturn => {
                self.play.awaited_until = None;
                Vec::new()
            }
            Timer::ClockRunsOut if is_abandoned => {
                waiting.attention = Attention::Stalled;
                vec![Reply::News(News::Stalled)]
            }
            Timer::ClockRunsOut => {
                waiting.timed_out = true;
                Vec::new()
            }
            Timer::StandIn => {
                waiting.stand_in_at = None;
                let seat = self.game.state().to_move();
                self.play.players[seat.index()].status = Status::Away;
                self.with_any_pause(News::StandIn(seat))
            }
        }
    }

    pub(super) fn lose(&mut self, user_id: &str, now: Time) -> Vec<Reply> {
        let Some(seat) = self.seat_of(user_id) else { return Vec::new() };
        self.play.left_room.insert(user_id.to_owned());
        if self.is_over() || self.player(seat).has_forfeited() {
            return Vec::new();
        }
        self.forfeit(seat, Status::Left, now)
    }

    pub(super) fn anonymise(&mut self, user_id: &str, stranger: &Who, now: Time) {
        let Some(seat) = self.seat_of(user_id) else { return };
        if !self.is_over() && self.player(seat).is_contender() {
            self.forfeit(seat, Status::Resigned, now);
        }
        self.play.players[seat.index()].who = stranger.clone();
        self.play.resigning.remove(user_id);
        self.play.left_room.remove(user_id);
        self.play.waiting.posted = false;
    }

    fn forfeit(&mut self, seat: Seat, status: Status, now: Time) -> Vec<Reply> {
        self.play.players[seat.index()].status = status;
        let awaited = self.is_deserted().then_some(GRACE);
        self.play.awaited_until = awaited.map(|time| now + time);
        let has_left = status == Status::Left;
        let news = if has_left { News::Left { seat, awaited } } else { News::Resigned(seat) };
        let mut replies = self.with_any_pause(news);
        // The voters have changed, and walking out is no consent.
        replies.extend(self.play.proposal.take().map(|_| Reply::News(News::ProposalLapsed)));
        replies
    }

    fn with_any_pause(&self, news: News) -> Vec<Reply> {
        let paused = self.is_paused().then_some(News::Paused);
        [news].into_iter().chain(paused).map(Reply::News).collect()
    }
}

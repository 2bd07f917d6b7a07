//! All that happens to a game when nobody acts.

use super::absence::GRACE;
use super::table_game::Attention;
use super::{Mover, News, Reminder, Reply, Seconds, Status, Table, TableGame, Time};

/// So that nothing holds up a tournament for ever: the longest pause, the longest turn with no
/// clock, and the moves in a row that the clock makes for someone.
const CONTEST_PAUSE: Seconds = Seconds::DAY;
const CONTEST_TURN: Seconds = Seconds(3 * Seconds::DAY.0);
const CONTEST_TIMEOUTS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    Remind(Reminder),
    MoveRunsOut,
    FlagFalls,
    Absent,
    HoldEnds,
    StandIn,
    NoReturn,
    PauseEnds,
    Unopposed,
}

impl Table {
    pub fn next_deadline(&self) -> Option<Time> {
        let idle = self.lobby.expiry().into_iter().chain(self.lesson_expiry()).min();
        self.next_timer().map(|(at, _)| at).or(idle)
    }

    /// Every timer of a game is listed here.
    fn next_timer(&self) -> Option<(Time, Timer)> {
        let table_game = self.running().ok().filter(|it| !it.is_lesson())?;
        let (info, is_contest) = (&table_game.info, table_game.contest().is_some());
        let (stopwatch, ends) = (&info.turn_state.stopwatch, self.clock_ends());
        let after = |time: Seconds| {
            stopwatch.reaches(time.millis()).filter(|_| table_game.on_turn().is_person())
        };
        let warning = |left: Seconds| ends.map(|at| Time(at.0.saturating_sub(left.millis())));
        let (reminder_at, reminder, end) = match (self.options.chess, self.options.clock) {
            (Some(clock), _) => {
                let left =
                    Seconds(clock.budget.0 / 10).clamp(Seconds(10), Seconds::DAY).rounded_down();
                // The caption has told of a clock that was lower when the turn began.
                let began_with = table_game.time_left(table_game.game.state().decider());
                let at = warning(left).filter(|_| began_with > Some(left.millis()));
                (at, Reminder::FlagFalls(left), ends.map(|at| (at, Timer::FlagFalls)))
            }
            (None, Some(limit)) => {
                let left = Seconds(limit.0 / 3).min(Seconds::DAY).rounded_down();
                (
                    warning(left),
                    Reminder::ClockRunsOut(left),
                    ends.map(|at| (at, Timer::MoveRunsOut)),
                )
            }
            (None, None) => {
                let end = after(CONTEST_TURN).filter(|_| is_contest);
                (after(Seconds::DAY), Reminder::LongWait, end.map(|at| (at, Timer::Absent)))
            }
        };
        let waits_for_person = table_game.mover() == Mover::Person && !table_game.is_deserted();
        // A turn in words alone starts no clock, but must not hold up a contest for ever.
        let is_unclocked = info.turn_state.unpictured && stopwatch.reached.is_none();
        let told = info.turn_state.shown.filter(|_| is_unclocked && info.stopped.is_none());
        let longest = self.options.clock.unwrap_or(CONTEST_TURN).max(CONTEST_TURN);
        let timers = [
            reminder_at
                .filter(|_| !info.turn_state.reminded)
                .map(|at| (at, Timer::Remind(reminder))),
            end,
            told.filter(|_| is_contest && waits_for_person).map(|at| (at + longest, Timer::Absent)),
            stopwatch.held_until.map(|at| (at, Timer::HoldEnds)),
            info.turn_state.stand_in_at.filter(|_| waits_for_person).map(|at| (at, Timer::StandIn)),
            info.awaited_until.map(|at| (at, Timer::NoReturn)),
            info.stopped.filter(|_| is_contest).map(|at| (at + CONTEST_PAUSE, Timer::PauseEnds)),
            table_game.unopposed_since().map(|at| (at + GRACE, Timer::Unopposed)),
        ];
        timers.into_iter().flatten().min().filter(|_| !table_game.has_run_its_course())
    }

    pub(super) fn deadline(&mut self, now: Time) -> Vec<Reply> {
        if self.lobby.expiry().is_some_and(|at| at <= now) {
            return self.lobby.clear(News::LobbyExpired);
        } else if self.lesson_expiry().is_some_and(|at| at <= now) {
            return if self.is_playing() {
                self.drop_game(News::LessonExpired)
            } else {
                self.discard_game()
            };
        }
        let mut replies = Vec::new();
        while let Some((_, timer)) = self.next_timer().filter(|&(at, _)| at <= now) {
            let has_time = self.clock_ends().is_some_and(|ends| now < ends);
            let Ok(table_game) = self.running_mut() else { break };
            // A reminder is pointless if what it warns of is due too.
            replies.retain(|reply| !matches!(reply, Reply::Reminder(_)));
            if matches!(timer, Timer::Remind(Reminder::FlagFalls(_))) && has_time {
                // Nobody loses while their warning is held up.
                table_game.info.turn_state.stopwatch.hold(now);
            }
            replies.extend(if timer == Timer::Unopposed {
                self.carry(now)
            } else {
                table_game.ring(timer, now)
            });
            self.table_game.iter_mut().for_each(|table_game| table_game.keep_time(now));
        }
        replies
    }
}

impl TableGame {
    fn ring(&mut self, timer: Timer, now: Time) -> Vec<Reply> {
        let seat = self.game.state().decider();
        let is_contest = self.contest().is_some();
        match timer {
            Timer::Remind(reminder) => {
                self.info.turn_state.reminded = true;
                vec![Reply::Reminder(reminder)]
            }
            Timer::MoveRunsOut if !is_contest && self.is_abandoned() => {
                self.info.turn_state.attention = Attention::Stalled;
                vec![Reply::News(News::Stalled)]
            }
            Timer::MoveRunsOut if !is_contest || self.timeouts(seat) < CONTEST_TIMEOUTS => {
                self.info.turn_state.timed_out = true;
                Vec::new()
            }
            Timer::MoveRunsOut | Timer::FlagFalls => self.forfeit(seat, Status::OutOfTime, now),
            Timer::Absent => self.forfeit(seat, Status::Absent, now),
            Timer::HoldEnds => {
                self.info.turn_state.stopwatch.held_until = None;
                Vec::new()
            }
            Timer::StandIn => {
                self.info.turn_state.stand_in_at = None;
                self.info.players[seat.index()].status = Status::Away;
                self.with_any_pause(News::StandIn(seat))
            }
            Timer::NoReturn => {
                self.info.awaited_until = None;
                Vec::new()
            }
            Timer::PauseEnds => self.start_clocks(),
            Timer::Unopposed => Vec::new(),
        }
    }

    /// How many of a seat's last moves in a row the clock has made.
    fn timeouts(&self, seat: crate::game::Seat) -> usize {
        let theirs =
            self.game.turns().iter().zip(self.movers()).filter(|(turn, _)| turn.seat == seat);
        theirs.rev().take_while(|&(_, &mover)| mover == Mover::Clock).count()
    }

    /// Whether the clock has made the last move of every person who plays.
    fn is_abandoned(&self) -> bool {
        let mut present = self.game.state().seats().filter(|&it| self.player(it).is_present());
        self.info.turn_state.attention == Attention::Unknown
            && self.on_turn().is_present()
            && present.all(|seat| self.timeouts(seat) > 0)
    }
}

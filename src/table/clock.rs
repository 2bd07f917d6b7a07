//! Charging time: for each move, or for a whole game on a chess clock.
//!
//! A player is charged from when the turn reached them, in the room or on their own open page, until
//! the bot received their move, less any time in which the bot kept them from moving.
//! [`TableGame::is_charging`] is that rule, and the turn's stopwatch follows it after every input.

use super::absence::GRACE;
use super::table_game::{Attention, is_contest};
use super::{
    ChessClock, Motion, Mover, News, Obeyed, Person, Refusal, Reply, Status, Table, TableGame,
    Time, TurnId,
};
use crate::game::Seat;

/// The time that the current turn has taken.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stopwatch {
    /// When the turn first reached its player.
    pub reached: Option<Time>,
    /// The milliseconds that it had run before it last stopped.
    pub spent: u64,
    pub running_since: Option<Time>,
    /// The player waits for a message of the bot's until this time, at the latest.
    pub held_until: Option<Time>,
    pub close_up: CloseUpWait,
}

/// Who bears the wait for the turn's next close-up. If the bot always did, a player could stop
/// their clock by asking for one after another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CloseUpWait {
    #[default]
    Bot,
    Player,
    /// The player has held up the room themselves, and bears every wait of this turn.
    OwnFault,
}

impl Stopwatch {
    fn elapsed(&self, now: Time) -> u64 {
        self.spent + self.running_since.map_or(0, |since| now.0.saturating_sub(since.0))
    }

    /// When it will show so many milliseconds, if it is running.
    pub fn reaches(&self, millis: u64) -> Option<Time> {
        Some(Time(self.running_since?.0.saturating_add(millis.saturating_sub(self.spent))))
    }

    fn run_if(&mut self, runs: bool, now: Time) {
        if runs && self.running_since.is_none() {
            (self.running_since, self.reached) = (Some(now), self.reached.or(Some(now)));
        } else if !runs {
            (self.spent, self.running_since) = (self.elapsed(now), None);
        }
    }

    /// A room can learn of its picture after a page has shown the turn, although the picture was first.
    pub fn reach(&mut self, at: Time) {
        if self.reached.is_none_or(|reached| at < reached) {
            if self.running_since.is_some() && self.running_since == self.reached {
                self.running_since = Some(at);
            }
            self.reached = Some(at);
        }
    }

    /// Stands still until the message that has just been queued reaches the room.
    pub fn hold(&mut self, now: Time) {
        if self.close_up != CloseUpWait::OwnFault {
            self.held_until.get_or_insert(now + GRACE);
        }
    }

    pub fn hold_for_close_up(&mut self, now: Time) {
        if self.close_up == CloseUpWait::Bot {
            self.hold(now);
            self.close_up = CloseUpWait::Player;
        }
    }
}

impl Table {
    /// When the person on turn runs out of time, if their clock is running.
    pub fn clock_ends(&self) -> Option<Time> {
        let table_game =
            self.running().ok().filter(|it| !it.is_lesson() && it.on_turn().is_person())?;
        let seat = table_game.game.state().decider();
        let allowed =
            table_game.time_left(seat).or(self.options.clock.map(|limit| limit.millis()))?;
        table_game.info.turn_state.stopwatch.reaches(allowed)
    }

    /// Whether this user's turn has yet to reach them.
    pub fn is_unseen_by(&self, user_id: &str) -> bool {
        self.running().is_ok_and(|table_game| {
            table_game.mover() == Mover::Person
                && table_game.on_turn().is(user_id)
                && table_game.info.turn_state.stopwatch.reached.is_none()
                && !table_game.info.is_suspended
        })
    }

    pub(super) fn seen(&mut self, turn_id: TurnId, user_id: &str, now: Time) -> Vec<Reply> {
        if self.is_unseen_by(user_id)
            && let Some(stopwatch) = self.stopwatch_of(turn_id)
        {
            stopwatch.reach(now);
        }
        Vec::new()
    }

    pub(super) fn delivered(&mut self, turn_id: TurnId) -> Vec<Reply> {
        self.stopwatch_of(turn_id).into_iter().for_each(|stopwatch| stopwatch.held_until = None);
        Vec::new()
    }

    /// Whoever holds up the room gains nothing by it, and costs the player on turn nothing.
    pub(super) fn held_up_by(&mut self, user_id: &str) -> Vec<Reply> {
        if let Ok(table_game) = self.running_mut() {
            let is_own = table_game.on_turn().is(user_id);
            let stopwatch = &mut table_game.info.turn_state.stopwatch;
            if is_own {
                (stopwatch.close_up, stopwatch.held_until) = (CloseUpWait::OwnFault, None);
            } else if stopwatch.close_up == CloseUpWait::Player {
                stopwatch.close_up = CloseUpWait::Bot;
            }
        }
        Vec::new()
    }

    fn stopwatch_of(&mut self, turn_id: TurnId) -> Option<&mut Stopwatch> {
        let table_game = self.table_game.as_mut().filter(|_| turn_id == self.turn_id)?;
        Some(&mut table_game.info.turn_state.stopwatch)
    }

    pub(super) fn propose_pause(&mut self, from: &Person, now: Time) -> Obeyed {
        self.contender(from)?;
        if !self.options.has_clock() {
            Err(Refusal::NoClock)
        } else if self.running()?.are_clocks_stopped() {
            Err(Refusal::AlreadyPaused)
        } else if self.running()?.is_deserted() {
            Err(Refusal::PauseWhileWaiting)
        } else {
            self.propose(from, Motion::Pause, now)
        }
    }

    pub(super) fn resume(&mut self, from: &Person) -> Obeyed {
        self.contender(from)?;
        let table_game = self.running_mut()?;
        if table_game.info.turn_state.attention == Attention::Stalled {
            return Ok(table_game.rouse());
        }
        table_game.info.stopped.ok_or(Refusal::NotPaused)?;
        Ok(table_game.start_clocks())
    }
}

impl TableGame {
    /// Under a chess clock: a seat's milliseconds, when its turn began or its last one ended.
    pub(super) fn time_left(&self, seat: Seat) -> Option<u64> {
        self.info.time_left.get(seat.index()).copied()
    }

    /// Under a chess clock: each seat's milliseconds at `now`, or as of when they last stood still.
    pub fn clocks(&self, now: Option<Time>) -> Option<Vec<u64>> {
        let mut clocks = Some(self.info.time_left.clone()).filter(|it| !it.is_empty())?;
        if self.on_turn().is_person() {
            let stopwatch = &self.info.turn_state.stopwatch;
            let on_turn = &mut clocks[self.game.state().decider().index()];
            *on_turn =
                on_turn.saturating_sub(now.map_or(stopwatch.spent, |it| stopwatch.elapsed(it)));
        }
        Some(clocks)
    }

    /// Whether the time that passes now counts as the current move's.
    fn is_charging(&self) -> bool {
        let (info, stopwatch) = (&self.info, &self.info.turn_state.stopwatch);
        let is_stopped = info.over
            || info.is_suspended
            || info.stopped.is_some()
            || info.turn_state.attention == Attention::Stalled
            || stopwatch.held_until.is_some();
        match self.mover() {
            _ if is_stopped => false,
            Mover::Clock => false,
            Mover::StandIn => self.is_awaited_on_turn(),
            Mover::Person => stopwatch.reached.is_some() && !self.is_deserted(),
            Mover::Computer => self.thinker().is_some(),
        }
    }

    /// Whether the game waits for the player on turn, who has left, and not for someone who left
    /// before them. No turn can reach them, but that is their own doing.
    fn is_awaited_on_turn(&self) -> bool {
        let (seat, forfeits) = (self.game.state().decider(), &self.info.forfeits);
        let is_out =
            |other| forfeits.iter().take_while(|it| it.seat != seat).any(|it| it.seat == other);
        let stayed =
            self.players().iter().zip(self.game.state().seats()).filter(|it| !is_out(it.1));
        let stayed: Vec<_> = stayed.map(|(player, _)| player).collect();
        self.is_deserted()
            && self.on_turn().status == Status::Left
            && is_contest(stayed.into_iter())
    }

    /// Starts or stops the turn's stopwatch, as the game now stands.
    pub(super) fn keep_time(&mut self, now: Time) {
        let runs = self.is_charging();
        self.info.turn_state.stopwatch.run_if(runs, now);
    }

    /// Takes the turn's time off the seat on turn, and returns it.
    pub(super) fn charge(&mut self, now: Time) -> u64 {
        self.info.time_left = self.clocks(Some(now)).unwrap_or_default();
        std::mem::take(&mut self.info.turn_state.stopwatch).elapsed(now)
    }

    pub(super) fn credit(&mut self, seat: Seat, clock: Option<ChessClock>) {
        if let Some((left, clock)) = self.info.time_left.get_mut(seat.index()).zip(clock) {
            *left = left.saturating_add(clock.increment.millis());
        }
    }

    /// Time that was used stays used, and what the moves from index `from` on had added goes.
    pub(super) fn withdraw_credits(&mut self, from: usize, clock: Option<ChessClock>) {
        let undone = self.moves().skip(from).filter(|&(_, mover)| mover == Mover::Person);
        for seat in undone.map(|(turn, _)| turn.seat).collect::<Vec<_>>() {
            if let Some((left, clock)) = self.info.time_left.get_mut(seat.index()).zip(clock) {
                *left = left.saturating_sub(clock.increment.millis());
            }
        }
    }

    pub(super) fn stop_clocks(&mut self, now: Time) -> Vec<Reply> {
        self.info.stopped = Some(now);
        vec![Reply::News(News::ClocksStopped)]
    }

    pub(super) fn start_clocks(&mut self) -> Vec<Reply> {
        self.info.stopped = None;
        vec![Reply::News(News::Roused)]
    }

    pub(super) fn rouse(&mut self) -> Vec<Reply> {
        let turn_state = &mut self.info.turn_state;
        (turn_state.attention, turn_state.stopwatch.spent, turn_state.reminded) =
            (Attention::Roused, 0, false);
        vec![Reply::News(News::Roused)]
    }
}

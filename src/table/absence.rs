//! People who do not move: stand-ins, resignations, and leaving the room.

use super::table_game::Attention;
use super::{
    Answer, Mover, Name, News, Obeyed, Person, Refusal, Reminder, Reply, Seconds, Status, Table,
    TableGame, Time, Who,
};
use crate::game::{Forfeit, ForfeitCause, Seat};

pub(super) const GRACE: Seconds = Seconds(10 * Seconds::MINUTE.0);
/// How long a first `resign` waits for the second.
const TO_CONFIRM: Seconds = Seconds(5 * Seconds::MINUTE.0);

impl Table {
    pub(super) fn suspend(&mut self) -> Vec<Reply> {
        self.running_mut().into_iter().for_each(|table_game| table_game.info.is_suspended = true);
        Vec::new()
    }

    /// The turn is told again, and its clock goes on once that has reached its player.
    pub(super) fn restart_timers(&mut self, now: Time) -> Vec<Reply> {
        if let Ok(TableGame { info, .. }) = self.running_mut() {
            let stopwatch = &mut info.turn_state.stopwatch;
            (stopwatch.reached, stopwatch.running_since, stopwatch.held_until) = (None, None, None);
            info.turn_state.shown = info.turn_state.shown.and(Some(now));
            info.turn_state.stand_in_at = info.turn_state.stand_in_at.and(Some(now + GRACE));
            info.awaited_until = info.awaited_until.and(Some(now + GRACE));
            info.is_suspended = false;
        }
        Vec::new()
    }

    pub(super) fn warn_absent(&mut self, from: &Person, name: Option<Name>, now: Time) -> Obeyed {
        self.contender(from)?;
        if self.options.has_clock() {
            return Err(Refusal::UnseatWithClock);
        } else if self.running()?.contest().is_some() {
            return Err(Refusal::InContest);
        }
        let table_game = self.running_mut()?;
        if table_game.mover() != Mover::Person
            || name.is_some_and(|it| !table_game.on_turn().is_called(&it))
        {
            return Err(Refusal::UnseatNotOnTurn);
        }
        match table_game.info.turn_state.stand_in_at.replace(now + GRACE) {
            Some(at) => Err(Refusal::UnseatPending(now.until(at))),
            None => Ok(vec![Reply::Reminder(Reminder::StandInComes(GRACE))]),
        }
    }

    /// Whether this person has left, and it is their turn in a game that cannot go on without them.
    pub(super) fn is_awaited(&self, person: &Person) -> bool {
        self.running().is_ok_and(|table_game| {
            let player = table_game.on_turn();
            table_game.is_deserted() && player.status == Status::Left && player.is(&person.id)
        })
    }

    /// They were not in the room when it was told how they get their seat back.
    pub(super) fn greet_leaver(&self, person: &Person) -> Vec<Reply> {
        let mut players = self.running().into_iter().flat_map(TableGame::players);
        let has_left = players.any(|it| it.status == Status::Left && it.is(&person.id));
        has_left.then(|| Answer::SeatIsKept.to(person)).into_iter().collect()
    }

    pub(super) fn come_back(&mut self, from: &Person) -> Obeyed {
        let seat = self.contender(from).map_err(|refusal| match refusal {
            Refusal::NotPlaying => Refusal::TableBusy,
            other => other,
        })?;
        let table_game = self.running_mut()?;
        if table_game.player(seat).is_present()
            && table_game.info.turn_state.attention == Attention::Stalled
        {
            return Ok(table_game.rouse());
        } else if table_game.player(seat).is_present() {
            return Err(Refusal::AlreadyPlaying);
        }
        if table_game.game.state().decider() == seat {
            table_game.info.turn_state.posted = false;
        }
        table_game.reinstate(seat);
        table_game.info.awaited_until =
            table_game.info.awaited_until.filter(|_| table_game.is_deserted());
        Ok(vec![Reply::News(News::Back(seat))])
    }

    /// For someone who has left the club, or was sent away: nobody waits for them.
    pub(super) fn put_out(&mut self, user_id: &str, now: Time) -> Vec<Reply> {
        let seat = self
            .running()
            .ok()
            .and_then(|it| it.seat_of(user_id).filter(|&seat| it.player(seat).is_contender()));
        let game = seat.zip(self.running_mut().ok());
        let news = game.map(|(seat, it)| it.forfeit(seat, Status::LeftClub, now));
        news.into_iter().flatten().chain(self.forget(user_id, now)).collect()
    }

    /// Ends a game of a contest against one player, without their word.
    pub(super) fn adjudge(&mut self, loser: &str, cause: ForfeitCause, now: Time) -> Vec<Reply> {
        let Some((seat, table_game)) =
            self.running_mut().ok().and_then(|it| Some((it.seat_of(loser)?, it)))
        else {
            return Vec::new();
        };
        table_game.info.rated &= cause != ForfeitCause::Ruling;
        // The winner need not be in the room.
        let winners = Seat::all(table_game.players().len()).filter(|&other| other != seat);
        winners.for_each(|winner| table_game.reinstate(winner));
        table_game.forfeit(seat, cause.into(), now);
        vec![Reply::News(News::Adjudged(seat))]
    }

    /// The first time, it answers with the `question`.
    pub(super) fn ask_to_resign(&mut self, from: &Person, question: Answer, now: Time) -> Obeyed {
        let seat = self.contender(from)?;
        let table_game = self.running_mut()?;
        match table_game.info.resigning.insert(from.id.clone(), now) {
            Some(first) if now <= first + TO_CONFIRM => {
                Ok(table_game.forfeit(seat, Status::Resigned, now))
            }
            _ => Ok(vec![question.to(from)]),
        }
    }
}

impl TableGame {
    fn reinstate(&mut self, seat: Seat) {
        self.info.players[seat.index()].status = Status::Playing;
        self.info.forfeits.retain(|forfeit| forfeit.seat != seat);
    }

    pub(super) fn lose(&mut self, user_id: &str, now: Time) -> Vec<Reply> {
        let Some(seat) = self.seat_of(user_id) else { return Vec::new() };
        self.info.left_room.insert(user_id.to_owned());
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
        self.info.players[seat.index()].who = stranger.clone();
        self.info.resigning.remove(user_id);
        self.info.left_room.remove(user_id);
        self.info.turn_state.posted = false;
    }

    pub(super) fn forfeit(&mut self, seat: Seat, status: Status, now: Time) -> Vec<Reply> {
        let Some(cause) = status.cause() else { return Vec::new() };
        self.info.players[seat.index()].status = status;
        // Whoever had left already dropped out then, and the wait for them is not made longer.
        match self.info.forfeits.iter_mut().find(|forfeit| forfeit.seat == seat) {
            Some(earlier) => earlier.cause = cause,
            None => self.info.forfeits.push(Forfeit::new(seat, self.game.turns().len(), cause)),
        }
        let until = self.info.awaited_until.filter(|_| status != Status::Left);
        self.info.awaited_until = self.is_deserted().then(|| until.unwrap_or(now + GRACE));
        let awaited = self.info.awaited_until.map(|until| now.until(until));
        let news = match status {
            Status::Left => News::Left { seat, awaited },
            Status::OutOfTime => News::OutOfTime(seat),
            Status::Absent => News::Absent(seat),
            Status::LeftClub => News::Gone(seat),
            Status::RuledOut => News::Adjudged(seat),
            Status::Playing | Status::Away | Status::Resigned => News::Resigned(seat),
        };
        let mut replies = self.with_any_pause(news);
        // The voters have changed, and walking out is no consent.
        replies.extend(self.info.proposal.take().map(|_| Reply::News(News::ProposalLapsed)));
        replies
    }

    pub(super) fn with_any_pause(&self, news: News) -> Vec<Reply> {
        let paused = self.is_paused().then_some(News::Paused);
        [news].into_iter().chain(paused).map(Reply::News).collect()
    }
}

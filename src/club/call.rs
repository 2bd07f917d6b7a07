//! Calling the players of a fixture, and waiting until they are ready.
//!
//! A game never starts, and nobody counts as absent, before they have been called.

use super::Fixture;
use crate::table::{Person, Seconds, Time, has_account};

/// Reminders that fall due so close together share a message.
const REMINDED_TOGETHER: Seconds = Seconds::MINUTE;
/// A mention is easily missed, so the wait is so much longer while an invite is yet to follow it.
const FOR_AN_INVITE: Seconds = Seconds::HOUR;

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub fixture: Fixture,
    /// By seat.
    pub(super) attendance: [Attendance; 2],
    /// Whether it has been posted in the table's room.
    pub(super) is_posted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Attendance {
    /// When their wait began.
    pub(super) called: Option<Time>,
    pub(super) ready: Option<Via>,
    pub(super) is_reminded: bool,
    /// Whether the server holds up their invite.
    pub(super) awaits_invite: bool,
}

/// Where a player was called, or said that they are ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Via {
    Chat,
    Page,
}

impl Call {
    pub(super) fn new(fixture: Fixture, now: Time) -> Self {
        let mut call = Self { fixture, attendance: Default::default(), is_posted: false };
        call.note_on_home_pages(now);
        call
    }

    /// Counts each player who has no account as called, since their home page now shows the call.
    pub(super) fn note_on_home_pages(&mut self, now: Time) {
        let all = self.fixture.players.iter().zip(&mut self.attendance);
        all.filter(|it| !has_account(&it.0.id)).for_each(|it| it.1.called = Some(now));
    }

    pub fn has(&self, user_id: &str) -> bool {
        self.fixture.players.iter().any(|player| player.id == user_id)
    }

    pub fn players(&self) -> impl Iterator<Item = (&Person, Attendance)> {
        self.fixture.players.iter().zip(self.attendance)
    }

    /// Those who are not yet ready.
    pub fn awaited(&self) -> Vec<Person> {
        self.players().filter(|(_, it)| !it.is_ready()).map(|(person, _)| person.clone()).collect()
    }

    pub fn is_uncalled(&self, user_id: &str) -> bool {
        self.players().any(|(person, it)| person.id == user_id && it.called.is_none())
    }

    /// Whether pressing Ready could bring the game nearer. Someone who is ready in the chat can still
    /// spare it the wait for its room.
    pub fn needs_page_of(&self, user_id: &str) -> bool {
        let is_held_up = self.awaited().is_empty();
        self.players().any(|(person, it)| {
            person.id == user_id
                && (it.ready.is_none() || is_held_up && it.ready != Some(Via::Page))
        })
    }

    /// When a player who has been called counts as absent.
    pub fn until(&self, attendance: Attendance) -> Option<Time> {
        let more = if attendance.awaits_invite { FOR_AN_INVITE } else { Seconds(0) };
        Some(attendance.called? + self.fixture.patience() + more)
    }

    fn of(&mut self, user_id: &str) -> Option<&mut Attendance> {
        let seat = self.fixture.players.iter().position(|player| player.id == user_id)?;
        self.attendance.get_mut(seat)
    }

    pub(super) fn note_called(&mut self, user_id: &str, now: Time) {
        self.of(user_id).into_iter().for_each(|it| it.called = it.called.or(Some(now)));
    }

    /// An invite always gives the whole time, whatever came before it.
    pub(super) fn note_invited(&mut self, user_id: &str, now: Time) {
        self.of(user_id).into_iter().for_each(|it| {
            (it.called, it.is_reminded, it.awaits_invite) = (Some(now), false, false)
        });
    }

    pub(super) fn note_invite_held_up(&mut self, user_id: &str, is_held_up: bool) {
        self.of(user_id).into_iter().for_each(|it| it.awaits_invite = is_held_up);
    }

    pub(super) fn wait(&mut self, time: Seconds, now: Time) {
        let patience = self.fixture.patience().max(time);
        self.fixture.wait = Some(patience);
        let since = Time((now + time).0.saturating_sub(patience.millis()));
        self.attendance
            .iter_mut()
            .for_each(|it| it.called = it.called.map(|called| called.max(since)));
    }

    pub(super) fn note_ready(&mut self, user_id: &str, via: Via, now: Time) {
        if via == Via::Page {
            self.note_called(user_id, now);
        }
        self.of(user_id).into_iter().for_each(|it| it.ready = it.ready.max(Some(via)));
    }

    pub(super) fn note_left(&mut self, user_id: &str) {
        self.of(user_id).into_iter().for_each(|it| _ = it.ready.take_if(|via| *via == Via::Chat));
    }

    /// The table has a new room, to which all but those who are ready on the page must be called.
    pub(super) fn restart(&mut self) {
        self.is_posted = false;
        let all = self.fixture.players.iter().zip(&mut self.attendance);
        let in_chat =
            all.filter(|(player, it)| has_account(&player.id) && it.ready != Some(Via::Page));
        in_chat.for_each(|(_, it)| *it = Attendance::default());
    }

    /// With no room, only the page can reach a player.
    pub(super) fn can_begin(&self, has_room: bool) -> bool {
        let least = Some(if has_room { Via::Chat } else { Via::Page });
        self.attendance.iter().all(|it| it.called.is_some() && it.ready >= least)
    }

    /// When the wait is over for all who are not ready. None while one of them is uncalled.
    pub(super) fn expiry(&self) -> Option<Time> {
        let ends = self.attendance.iter().filter(|it| !it.is_ready()).map(|&it| self.until(it));
        ends.collect::<Option<Vec<Time>>>()?.into_iter().max()
    }

    /// A reminder comes half-way.
    fn reminder(&self, it: Attendance) -> Option<Time> {
        let Seconds(patience) = self.fixture.patience();
        Some(
            it.called.filter(|_| !it.is_ready() && !it.is_reminded && !it.awaits_invite)?
                + Seconds(patience / 2),
        )
    }

    pub(super) fn next_deadline(&self) -> Option<Time> {
        self.attendance.iter().filter_map(|&it| self.reminder(it)).chain(self.expiry()).min()
    }

    /// Those to be reminded now, and the least time that one of them has left.
    pub(super) fn remind(&mut self, now: Time) -> Option<(Vec<Person>, Seconds)> {
        let (mut due, mut ends) = (Vec::new(), Vec::new());
        for seat in 0..self.attendance.len() {
            let attendance = self.attendance[seat];
            if self.reminder(attendance).is_some_and(|at| at <= now + REMINDED_TOGETHER) {
                self.attendance[seat].is_reminded = true;
                if let Some(end) = self.until(attendance).filter(|&end| now < end) {
                    due.push(self.fixture.players[seat].clone());
                    ends.push(end);
                }
            }
        }
        Some((due, now.until(ends.into_iter().min()?)))
    }
}

impl Attendance {
    pub fn is_ready(self) -> bool {
        self.ready.is_some()
    }
}

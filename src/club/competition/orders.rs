//! What people can ask of one competition, and who may.

use std::collections::BTreeMap;

use super::{Competition, Decision, Meeting, News, Outcome, Reason, Ruled, Status};
use crate::club::{Context, Refusal, Role, Ruling, Subject, members_among};
use crate::competition::Format;
use crate::game::ForfeitCause;
use crate::table::{Person, Seconds};

const LONGEST_WAIT: Seconds = Seconds(30 * Seconds::DAY.0);

#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    /// That of the tournament, if it was given.
    pub number: Option<u32>,
    pub action: Action,
}

/// Names, scores and times are as they were typed.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Enter,
    /// The reaction that entered was removed.
    Retract,
    Team(String),
    Lineup(String),
    Schedule(String),
    Result(String),
    Withdraw,
    /// This and the rest are for referees. It has the club's ratings by id, and a seed for the draw.
    Start(BTreeMap<String, i64>, u64),
    Stop,
    EnterOther(String),
    WithdrawOther(String),
    Decide(String),
    Pair(String),
    Wait(Seconds),
    Extend(Seconds),
    Pause,
    Resume,
    Referee(String),
    /// With a fresh key for its public address, or with none to take that away.
    Publish(Option<String>),
}

impl Action {
    /// Whether it may be meant for a tournament that is over.
    pub fn outlasts_the_end(&self) -> bool {
        matches!(self, Self::Result(_) | Self::Publish(_))
    }

    /// False for those that take any words at all.
    pub fn is_whole(&self) -> bool {
        !matches!(
            self,
            Self::Team(_)
                | Self::Lineup(_)
                | Self::Schedule(_)
                | Self::Result(_)
                | Self::EnterOther(_)
                | Self::WithdrawOther(_)
        )
    }
}

#[derive(Clone, Copy)]
pub struct Asking<'a> {
    pub from: &'a Person,
    pub is_referee: bool,
    pub context: Context<'a>,
}

impl Competition {
    pub(in crate::club) fn asked_by<'a>(
        &self,
        from: &'a Person,
        context: Context<'a>,
    ) -> Asking<'a> {
        let is_referee = context.facts.role == Role::Moderator
            || self.referees.iter().any(|it| it.id == from.id);
        Asking { from, is_referee, context }
    }

    /// After a refusal it may be half changed, so this is tried on a copy.
    pub(in crate::club) fn obey(
        &mut self,
        asking: Asking,
        action: &Action,
    ) -> Result<Outcome, Refusal> {
        let (from, mut outcome) = (asking.from, Outcome::default());
        let is_correction = matches!(action, Action::Result(_)) && self.status == Status::Finished;
        match action {
            Action::Publish(key) if asking.is_referee => {
                self.public_key = key.clone().map(|fresh| self.public_key.take().unwrap_or(fresh));
                outcome.news.push(News::Published);
            }
            _ if !self.is_active() && !is_correction => return Err(Reason::Over.into()),
            Action::Enter => self.enter(from, &mut outcome)?,
            Action::Retract if self.status != Status::Entries => {}
            Action::Retract | Action::Withdraw => {
                self.step_out(&from.id, ForfeitCause::Resigned, &mut outcome)?
            }
            Action::Team(text) => {
                outcome.news.push(News::Entered(self.enter_team(Some(from), text, asking)?))
            }
            Action::Lineup(names) => self.line_up(from, names, &mut outcome)?,
            Action::Schedule(text) => self.propose_time(asking, text, &mut outcome)?,
            Action::Result(text) => {
                let ruled = self.give_result(asking, text, &mut outcome)?;
                ruled.into_iter().for_each(|it| self.rule(from, it, asking.context, &mut outcome));
            }
            _ if !asking.is_referee => return Err(Reason::NotReferee.into()),
            Action::Start(ratings, draw) if self.status == Status::Entries => {
                self.start(ratings, *draw, asking.context.date)?
            }
            Action::Stop => {
                outcome.proposal = Some((from.clone(), Subject::Stop { competition: self.id }))
            }
            _ => {
                let ruled = self.referee(asking, action, &mut outcome)?;
                self.rule(from, ruled, asking.context, &mut outcome);
            }
        }
        Ok(outcome)
    }

    /// Carries out what `by` had proposed, now that it has consent.
    pub(in crate::club) fn carry(
        &mut self,
        by: &Person,
        subject: &Subject,
        context: Context,
    ) -> Result<Outcome, Refusal> {
        let mut outcome = Outcome::default();
        match subject {
            Subject::Result { entry, .. } if self.status != Status::Stopped => {
                let ruled = self.enter_result(entry, true, &mut outcome)?;
                self.rule(by, ruled, context, &mut outcome);
            }
            _ if !self.is_active() => return Err(Reason::Over.into()),
            Subject::Time { key, at, .. } => self.agree_time(*key, *at, context, &mut outcome)?,
            _ if !self.asked_by(by, context).is_referee => return Err(Reason::NotReferee.into()),
            _ => {
                self.stop(context, &mut outcome);
                self.rule(by, Ruled::Stopped, context, &mut outcome);
            }
        }
        Ok(outcome)
    }

    pub(in crate::club) fn stop(&mut self, context: Context, outcome: &mut Outcome) {
        self.meetings.drain(..).for_each(|mut meeting| meeting.release(outcome));
        (self.status, self.ended, self.window) = (Status::Stopped, Some(context.date), None);
    }

    /// Every ruling is kept, and is told before what follows from it.
    fn rule(&mut self, by: &Person, what: Ruled, context: Context, outcome: &mut Outcome) {
        let decision = Decision { at: context.date, by: by.clone(), what };
        outcome.news.insert(0, News::Ruled(decision.clone()));
        self.decisions.push(decision);
    }

    fn referee(
        &mut self,
        asking: Asking,
        action: &Action,
        outcome: &mut Outcome,
    ) -> Result<Ruled, Refusal> {
        Ok(match action {
            Action::EnterOther(text) => self.enter_other(text, asking)?,
            Action::WithdrawOther(name) => {
                let seed = self.entrant_named(name)?;
                let (name, own) = (
                    self.name_of(seed),
                    self.plan.seed_of(&asking.from.id).filter(|&it| it != seed),
                );
                if self
                    .meetings
                    .iter()
                    .any(|it| it.key.sides.iter().all(|&it| it == seed || Some(it) == own))
                {
                    return Err(Reason::OwnPairing.into());
                }
                self.withdraw(seed, ForfeitCause::Ruling, outcome)
                    .map_err(|_| Reason::NoSuchEntrant.about(&name))?;
                Ruled::Withdrew(name)
            }
            Action::Decide(name) => self.decide(asking, name, outcome)?,
            Action::Pair(names) => self.pair(asking, names)?,
            Action::Wait(time) | Action::Extend(time)
                if !(Seconds::MINUTE..=LONGEST_WAIT).contains(time) =>
            {
                return Err(Reason::WaitLength.into());
            }
            &Action::Wait(time) => {
                self.plan.wait = Some(time);
                outcome.rulings.extend(
                    self.meetings
                        .iter()
                        .flat_map(Meeting::slots)
                        .map(|it| (it, Ruling::Wait(time))),
                );
                Ruled::Wait(time)
            }
            &Action::Extend(time) => {
                let mut window = self.window.ok_or(Reason::NoWindow)?;
                (window.closes, window.is_over) =
                    (self.later(window.closes.max(asking.context.date), time), false);
                let current = self
                    .meetings
                    .iter_mut()
                    .filter(|it| Some((it.key.stage, it.key.round)) == self.round);
                current.for_each(|meeting| meeting.is_overdue = false);
                self.window = Some(window);
                Ruled::Extended(window.closes)
            }
            Action::Pause => {
                self.is_paused = true;
                Ruled::Paused
            }
            Action::Resume if std::mem::take(&mut self.is_paused) => Ruled::Resumed,
            Action::Resume => return Err(Reason::NotPaused.into()),
            Action::Referee(name) => {
                let named = members_among(name, &asking.context.facts.members, 2)?;
                let [referee] = <[Person; 1]>::try_from(named).map_err(|_| Reason::NameOne)?;
                self.referees.extend(
                    (!self.referees.iter().any(|it| it.id == referee.id)).then(|| referee.clone()),
                );
                Ruled::Referee(referee.tidy_name())
            }
            _ => self.cut_window_short()?,
        })
    }

    /// `start`, in a season whose next round need not wait.
    fn cut_window_short(&mut self) -> Result<Ruled, Refusal> {
        let is_league =
            self.round.is_some_and(|(stage, _)| self.plan.stages[stage].format == Format::League);
        let window = self
            .window
            .as_mut()
            .filter(|it| !it.is_over && (is_league || self.meetings.is_empty()));
        window.ok_or(Reason::HasBegun)?.is_over = true;
        self.meetings.iter_mut().for_each(|meeting| meeting.is_overdue = true);
        Ok(Ruled::NextRound)
    }
}

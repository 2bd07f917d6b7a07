//! Moves by people and by computers, and telling the room whose turn it is.

use super::table_game::TurnState;
use super::typed_move::Meaning;
use super::{
    Answer, Job, Mover, News, Obeyed, Person, Player, Progress, Refusal, Reply, Status, Table,
    Time, Topic, TurnId, TypedMove,
};
use crate::game::{Action, IllegalMove, Seat, Side, State, Tile};

/// What a computer that has failed does, with no follower: the game must go on.
pub fn plain_action(state: &State, hand: Option<Tile>) -> Option<Action> {
    state.actions(hand).next()
}

impl Table {
    /// The thinking that the table waits for. It follows from what is saved, so it survives a restart.
    pub fn job(&self) -> Option<Job> {
        let table_game = self.table_game()?;
        let (level, game) = (table_game.thinker()?, &table_game.game);
        let (state, hand) = (Box::new(*game.state()), game.hand());
        game.decision().map(|_| Job { turn_id: self.turn_id, state, hand, level })
    }

    /// The seat of someone who plays in the running game and has not resigned.
    pub(super) fn contender(&self, from: &Person) -> Result<Seat, Refusal> {
        let table_game = self.running()?;
        let seat = table_game.seat_of(&from.id).ok_or(Refusal::NotPlaying)?;
        if table_game.player(seat).is_contender() { Ok(seat) } else { Err(Refusal::HasResigned) }
    }

    pub(super) fn on_turn(&self, from: &Person) -> Result<(), Refusal> {
        let (seat, table_game) = (self.contender(from)?, self.running()?);
        if !table_game.player(seat).is_present() {
            Err(Refusal::IsAway)
        } else if table_game.game.state().decider() != seat {
            Err(Refusal::NotYourTurn)
        } else {
            Ok(())
        }
    }

    /// Whether they are on turn, and wrote in answer to this turn's picture.
    fn has_seen_turn(&self, from: &Person, about: Option<Topic>) -> Result<(), Refusal> {
        self.on_turn(from)?;
        let is_stale = about == Some(Topic::Bygone)
            || about.and_then(Topic::turn_id).is_some_and(|shown| shown != self.turn_id)
            || self.running()?.info.turn_state.shown.is_none();
        if is_stale { Err(Refusal::StaleTurn) } else { Ok(()) }
    }

    pub(super) fn place(
        &mut self,
        from: &Person,
        typed: Option<TypedMove>,
        about: Option<Topic>,
        now: Time,
    ) -> Obeyed {
        self.has_seen_turn(from, about)?;
        let table_game = self.running_mut()?;
        let walking = Refusal::Illegal { at: None, why: IllegalMove::DragonIsWalking };
        let tile = table_game.game.hand().ok_or(walking)?;
        let typed = typed.ok_or(Refusal::UnreadableMove)?;
        if let Some((at, reach)) = table_game.info.turn_state.choices.take()
            && let Some(number) = typed.lone_number()
            && (1..=table_game.game.state().choices(tile, at, reach).len()).contains(&number)
        {
            return Ok(vec![
                Answer::ChoiceOrSpot { at, reach, number, piece: typed.piece }.to(from),
            ]);
        }
        let spot = typed.spot.or(table_game.info.turn_state.close_up).ok_or(Refusal::NoCloseUp)?;
        let answer = match typed.meaning(table_game.game.state(), tile, spot)? {
            Meaning::Play(play) => return self.play_own(from, Action::Tile(play), now),
            Meaning::Look { rotation, unclear } => Answer::CloseUp { spot, rotation, unclear },
            Meaning::Choose { at, reach } => {
                table_game.info.turn_state.choices = Some((at, reach));
                Answer::Choices { at, reach }
            }
        };
        table_game.info.turn_state.close_up = Some(spot);
        table_game.info.turn_state.stopwatch.hold_for_close_up(now);
        Ok(vec![answer.to(from)])
    }

    pub(super) fn step(
        &mut self,
        from: &Person,
        side: Side,
        about: Option<Topic>,
        now: Time,
    ) -> Obeyed {
        self.has_seen_turn(from, about)?;
        self.play_own(from, Action::Dragon(side), now)
    }

    pub(super) fn click(
        &mut self,
        from: &Person,
        turn_id: TurnId,
        chosen: Action,
        now: Time,
    ) -> Obeyed {
        self.contender(from)?;
        if turn_id != self.turn_id {
            return Err(Refusal::StaleTurn);
        }
        self.on_turn(from)?;
        self.play_own(from, chosen, now)
    }

    fn play_own(&mut self, from: &Person, chosen: Action, now: Time) -> Obeyed {
        // Its deadline may be waiting for messages that came earlier.
        if self.clock_ends().is_some_and(|ends| ends < now) {
            return Err(Refusal::TooLate);
        }
        let at = match chosen {
            Action::Tile(play) => Some(play.placement),
            Action::Dragon(_) => None,
        };
        let played = if self.running()?.is_lesson() {
            self.play_lesson(chosen, now)
        } else {
            self.play(chosen, Mover::Person, now)
        };
        played.map_err(|why| Refusal::Illegal { at, why })?;
        let table_game = self.running_mut()?;
        let is_last = table_game.is_deserted()
            && table_game.mover() != Mover::Person
            && !table_game.has_run_its_course();
        let info = &mut table_game.info;
        info.resigning.remove(&from.id);
        let news = [
            info.stopped.take().map(|_| News::Roused),
            info.proposal.take().map(|_| News::ProposalLapsed),
            is_last.then_some(News::PlayedAlone),
        ];
        Ok(news.into_iter().flatten().map(Reply::News).collect())
    }

    pub(super) fn computer_chose(
        &mut self,
        turn_id: TurnId,
        chosen: Action,
        now: Time,
    ) -> Vec<Reply> {
        let current = turn_id == self.turn_id;
        let Some(table_game) =
            self.table_game.as_mut().filter(|it| current && it.thinker().is_some())
        else {
            return Vec::new();
        };
        let (mover, seat) = (table_game.mover(), table_game.game.state().decider());
        if mover == Mover::Person {
            let turn_state = &mut table_game.info.turn_state;
            (turn_state.hint_wanted, turn_state.hinted) = (false, Some(chosen));
            return vec![Reply::Hint(chosen)];
        }
        let is_late_step = mover == Mover::Clock && table_game.game.state().walk().is_some();
        let plain = plain_action(table_game.game.state(), table_game.game.hand());
        if let Err(why) = self.play(chosen, mover, now) {
            tracing::error!(%why, ?chosen, "the computer chose an illegal move");
            let _ = plain.map(|plain| self.play(plain, mover, now));
        }
        is_late_step.then_some(Reply::News(News::LateStep(seat))).into_iter().collect()
    }

    pub(super) fn play(
        &mut self,
        chosen: Action,
        mover: Mover,
        now: Time,
    ) -> Result<(), IllegalMove> {
        let table_game = self.table_game.as_mut().ok_or(IllegalMove::NoTile)?;
        let (seat, before) = (table_game.game.state().decider(), Progress::of(&table_game.game));
        table_game.game.state().check(table_game.game.hand(), chosen)?;
        let (took, is_step) = (table_game.charge(now), matches!(chosen, Action::Dragon(_)));
        if self.options.ahead && !table_game.is_lesson() {
            table_game.game.play_ahead(chosen)?;
        } else {
            table_game.game.play(chosen)?;
        }
        if let Some(times) = &mut table_game.info.times {
            match times.last_mut().filter(|_| is_step) {
                Some(last) => *last = last.saturating_add(took),
                None => times.push(took),
            }
        }
        if mover == Mover::StandIn && table_game.player(seat).status == Status::Left {
            table_game.aid(seat);
        }
        if mover == Mover::Person {
            table_game.info.last_step = is_step.then_some((seat, before));
            table_game.credit(seat, self.options.chess.filter(|_| !is_step));
        }
        if !is_step {
            table_game.info.movers.push(mover);
        }
        self.begin_turn();
        Ok(())
    }

    pub(super) fn begin_turn(&mut self) {
        self.turn_id.0 += 1;
        if let Some(table_game) = &mut self.table_game {
            table_game.info.turn_state = TurnState::default();
        }
    }

    /// Ends the game if it is due, or tells of a person's turn. Computers' moves wait for either.
    pub(super) fn announce(&mut self, now: Time) -> Option<Reply> {
        let table_game = self.table_game.as_mut().filter(|table_game| !table_game.is_over())?;
        if table_game.has_run_its_course() {
            table_game.charge(now);
            table_game.info.over = true;
            table_game.info.proposal = None;
            self.turn_id.0 += 1;
        } else if table_game.mover() != Mover::Person || table_game.info.turn_state.posted {
            return None;
        }
        table_game.info.turn_state.posted = true;
        let (from, opening) = (table_game.told(), table_game.info.told.is_none());
        table_game.tell(Progress::of(&table_game.game));
        Some(Reply::Turn { from, opening })
    }

    pub(super) fn turn_shown(&mut self, turn_id: TurnId, pictured: bool, now: Time) -> Vec<Reply> {
        let current = self.table_game.as_mut().filter(|_| turn_id == self.turn_id);
        let Some(turn_state) = current.map(|table_game| &mut table_game.info.turn_state) else {
            return Vec::new();
        };
        if turn_state.shown.is_none() || turn_state.unpictured && pictured {
            (turn_state.shown, turn_state.unpictured) = (Some(now), !pictured);
            self.went_back = false;
        }
        if pictured {
            turn_state.stopwatch.reach(now);
        }
        Vec::new()
    }

    /// Makes all that the room has seen stale, and tells the turn again.
    pub(super) fn go_back(&mut self) -> Vec<Reply> {
        if std::mem::replace(&mut self.went_back, true) {
            return Vec::new();
        }
        if self.is_playing() {
            self.begin_turn();
        }
        vec![Reply::News(News::WentBack)]
    }

    /// Whether `hint` is allowed in the running game.
    pub fn allows_hints(&self) -> bool {
        let people = |players: &[Player]| players.iter().filter(|it| it.is_person()).count();
        self.running()
            .is_ok_and(|table_game| self.options.hints || people(table_game.players()) == 1)
    }

    pub(super) fn ask_for_hint(&mut self, from: &Person) -> Result<Answer, Refusal> {
        let seat = self.contender(from)?;
        if self.running()?.contest().is_some() {
            return Err(Refusal::InContest);
        } else if !self.allows_hints() {
            return Err(Refusal::HintsOff);
        }
        self.on_turn(from)?;
        let table_game = self.running_mut()?;
        let turn_state = &mut table_game.info.turn_state;
        (turn_state.hint_wanted, turn_state.hinted) = (true, None);
        table_game.aid(seat);
        Ok(Answer::Thinking)
    }
}

//! Moves by people and by computers, and telling the room whose turn it is.

use bastide::computer::Review;
use bastide::game::{IllegalMove, Move, Seat};

use super::round::Waiting;
use super::typed_move::Meaning;
use super::{
    Answer, Job, Mover, News, Outcome, Person, Player, Refusal, Reply, Stamp, Table, Time, Topic,
    TypedMove,
};

impl Table {
    /// The thinking that the table waits for. It follows from what is saved, so it survives a restart.
    pub fn job(&self) -> Option<Job> {
        let round = self.round()?;
        if round.play.review_wanted {
            return Some(Job::Review(round.game.clone()));
        }
        let (level, tile) = (round.thinker()?, round.game.hand()?);
        Some(Job::Choose { stamp: self.stamp, state: Box::new(*round.game.state()), tile, level })
    }

    /// The seat of someone who plays in the running game and has not resigned.
    pub(super) fn contender(&self, from: &Person) -> Result<Seat, Refusal> {
        let round = self.running()?;
        let seat = round.seat_of(&from.id).ok_or(Refusal::NotPlaying)?;
        if round.player(seat).is_contender() { Ok(seat) } else { Err(Refusal::HasResigned) }
    }

    pub(super) fn on_turn(&self, from: &Person) -> Result<(), Refusal> {
        let (seat, round) = (self.contender(from)?, self.running()?);
        if !round.player(seat).is_present() {
            Err(Refusal::IsAway)
        } else if round.game.state().to_move() != seat {
            Err(Refusal::NotYourTurn)
        } else {
            Ok(())
        }
    }

    pub(super) fn place(
        &mut self,
        from: &Person,
        typed: Option<TypedMove>,
        about: Option<Topic>,
    ) -> Outcome {
        self.on_turn(from)?;
        let stale_reply =
            matches!(about, Some(Topic::Turn(old) | Topic::CloseUp(old)) if old != self.stamp);
        let round = self.running_mut()?;
        if stale_reply || round.play.waiting.shown.is_none() {
            return Err(Refusal::StaleTurn);
        }
        let typed = typed.ok_or(Refusal::UnreadableMove)?;
        let spot = typed.spot.or(round.play.waiting.close_up).ok_or(Refusal::NoCloseUp)?;
        let tile = round.game.hand().ok_or(Refusal::NoGame)?;
        match typed.meaning(round.game.state(), tile, spot)? {
            Meaning::Play(chosen) => self.play_own(from, chosen),
            Meaning::Look { rotation, unclear } => {
                round.play.waiting.close_up = Some(spot);
                Ok(vec![Answer::CloseUp { spot, rotation, unclear }.to(from)])
            }
        }
    }

    pub(super) fn click(&mut self, from: &Person, stamp: Stamp, chosen: Move) -> Outcome {
        self.contender(from)?;
        if stamp != self.stamp {
            return Err(Refusal::StaleTurn);
        }
        self.on_turn(from)?;
        self.play_own(from, chosen)
    }

    fn play_own(&mut self, from: &Person, chosen: Move) -> Outcome {
        let at = chosen.placement;
        self.play(chosen, Mover::Person).map_err(|why| Refusal::Illegal { at, why })?;
        let play = &mut self.running_mut()?.play;
        play.resigning.remove(&from.id);
        Ok(play.proposal.take().map(|_| Reply::News(News::ProposalLapsed)).into_iter().collect())
    }

    pub(super) fn computer_chose(&mut self, stamp: Stamp, chosen: Move) -> Vec<Reply> {
        let current = stamp == self.stamp;
        let Some(round) = self.round.as_mut().filter(|it| current && it.thinker().is_some()) else {
            return Vec::new();
        };
        match round.mover() {
            Mover::Person => {
                round.play.waiting.hint_wanted = false;
                round.play.waiting.hint = Some(chosen);
                return vec![Reply::Hint(chosen)];
            }
            mover => {
                if let Err(why) = self.play(chosen, mover) {
                    tracing::error!(%why, ?chosen, "the computer chose an illegal move");
                }
            }
        }
        Vec::new()
    }

    fn play(&mut self, chosen: Move, mover: Mover) -> Result<(), IllegalMove> {
        let round = self.round.as_mut().ok_or(IllegalMove::NoTile)?;
        round.game.play(chosen)?;
        round.play.movers.push(mover);
        self.begin_turn();
        Ok(())
    }

    pub(super) fn begin_turn(&mut self) {
        self.stamp.0 += 1;
        if let Some(round) = &mut self.round {
            round.play.waiting = Waiting::default();
        }
    }

    /// Ends the game if it is due, or tells of a person's turn. Computers' moves wait for either.
    pub(super) fn announce(&mut self) -> Option<Reply> {
        let round = self.round.as_mut().filter(|round| !round.is_over())?;
        if round.has_run_its_course() {
            round.play.over = true;
            round.play.proposal = None;
            self.stamp.0 += 1;
            super::ratings::record(&mut self.careers, round);
        } else if round.mover() != Mover::Person || round.play.waiting.posted {
            return None;
        }
        round.play.waiting.posted = true;
        let told = round.play.told.replace(round.game.turns().len());
        Some(Reply::Turn { from: told.unwrap_or(0), opening: told.is_none() })
    }

    pub(super) fn picture_shown(&mut self, stamp: Stamp, now: Time) -> Vec<Reply> {
        if let Some(round) = self.round.as_mut().filter(|_| stamp == self.stamp) {
            round.play.waiting.shown.get_or_insert(now);
        }
        Vec::new()
    }

    /// Whether `hint` is allowed in the running game.
    pub fn allows_hints(&self) -> bool {
        let people = |players: &[Player]| players.iter().filter(|it| it.is_person()).count();
        self.running().is_ok_and(|round| self.options.hints || people(round.players()) == 1)
    }

    pub(super) fn ask_for_hint(&mut self, from: &Person) -> Result<Answer, Refusal> {
        self.contender(from)?;
        if !self.allows_hints() {
            return Err(Refusal::HintsOff);
        }
        self.on_turn(from)?;
        let play = &mut self.running_mut()?.play;
        (play.waiting.hint_wanted, play.waiting.hint) = (true, None);
        play.rated = false;
        Ok(Answer::Thinking)
    }

    pub(super) fn ask_for_review(&mut self) -> Result<Answer, Refusal> {
        let round = self.round.as_mut().filter(|it| it.is_over() && !it.game.turns().is_empty());
        round.ok_or(Refusal::NothingToReview)?.play.review_wanted = true;
        Ok(Answer::Thinking)
    }

    pub(super) fn reviewed(&mut self, review: Review) -> Vec<Reply> {
        let wanted =
            self.round.as_mut().is_some_and(|it| std::mem::take(&mut it.play.review_wanted));
        if wanted { vec![Reply::Review(review)] } else { Vec::new() }
    }
}

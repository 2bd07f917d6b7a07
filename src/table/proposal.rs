//! Taking a move back, dropping the game and stopping the clocks, with the other people's consent.

use super::{
    Answer, Mover, News, Obeyed, Person, Progress, Refusal, Reply, Status, Table, TableGame, Time,
    Topic,
};
use crate::game::{Event, Game, Seat, Turn};

/// Up to so many moves each, a game can be dropped at no cost.
const FREE_MOVES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Go back to when this many moves were made.
    Undo(usize),
    /// Go back to before a step of the dragon in someone else's turn.
    UndoStep(Progress),
    Reset,
    Pause,
}

impl Motion {
    pub fn name(self) -> &'static str {
        match self {
            Self::Undo(_) | Self::UndoStep(_) => "undo",
            Self::Reset => "reset",
            Self::Pause => "pause",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub id: u64,
    pub motion: Motion,
    pub by: Seat,
    pub(super) agreed: Vec<Seat>,
    pub(super) made: Time,
}

impl TableGame {
    /// The people whose consent is still missing. A stand-in never gives it for its owner.
    pub fn awaited_votes(&self) -> Vec<Seat> {
        let Some(proposal) = self.proposal() else { return Vec::new() };
        self.voters().filter(|it| !proposal.agreed.contains(it)).collect()
    }

    fn voters(&self) -> impl Iterator<Item = Seat> {
        self.game
            .state()
            .seats()
            .filter(|&it| self.player(it).is_person() && !self.player(it).has_forfeited())
    }

    /// When the proposal was made, if all whom it waits for have a stand-in.
    pub(super) fn unopposed_since(&self) -> Option<Time> {
        let are_away =
            self.awaited_votes().into_iter().all(|it| self.player(it).status == Status::Away);
        self.proposal().filter(|_| are_away).map(|proposal| proposal.made)
    }

    fn rewound(&self, to: Progress) -> Game {
        let mut game = self.game.rewound(to.moves);
        let taken = self.moves().nth(to.moves).into_iter().flat_map(|(turn, _)| turn.actions());
        for (actions, action) in taken.take(to.actions).enumerate() {
            // The game takes a forced step by itself.
            if Progress::of(&game) == (Progress { actions, ..to }) {
                game.play(action).expect("it was legal the first time");
            }
        }
        game
    }

    /// Whether dropping it with nobody's consent could spare someone a loss.
    fn is_at_stake(&self) -> bool {
        self.info.rated
            && self.info.longest.max(self.movers().len()) > FREE_MOVES * self.players().len()
    }
}

impl Table {
    pub(super) fn propose_undo(&mut self, from: &Person, now: Time) -> Obeyed {
        let (seat, table_game) = (self.contender(from)?, self.running()?);
        if table_game.contest().is_some() {
            return Err(Refusal::InContest);
        } else if !table_game.player(seat).is_present() {
            return Err(Refusal::IsAway);
        }
        let own = table_game.moves().enumerate().filter(|(_, (turn, _))| turn.seat == seat);
        let last = own.last().map(|(index, _)| index);
        if let Some((_, before)) = table_game
            .info
            .last_step
            .filter(|&(by, before)| by == seat && last < Some(before.moves))
        {
            return self.propose(from, Motion::UndoStep(before), now);
        }
        let last = last.ok_or(Refusal::NothingToUndo)?;
        // A draw out of turn has changed who holds which tile, and cannot be made again.
        let has_drawn_again = |turn: &Turn| {
            !turn.discarded.is_empty()
                || turn.events.iter().any(|it| matches!(it, Event::ExtraTurn(_)))
        };
        if table_game.movers()[last + 1..].contains(&Mover::Person) {
            return Err(Refusal::TooLateToUndo);
        } else if self.options.ahead
            && table_game.moves().skip(last).any(|it| has_drawn_again(it.0))
        {
            return Err(Refusal::DrawnAgain);
        }

        self.propose(from, Motion::Undo(last), now)
    }

    pub(super) fn propose_reset(&mut self, from: &Person, is_moderator: bool, now: Time) -> Obeyed {
        let Ok(table_game) = self.running() else {
            if self.lobby().is_empty() {
                return Err(Refusal::NoGame);
            } else if !is_moderator {
                self.check_seated(from)?;
            }
            return Ok(self.lobby.clear(News::LobbyCleared));
        };
        let seat = table_game.seat_of(&from.id);
        if table_game.contest().is_some() {
            Err(Refusal::InContest)
        } else if is_moderator && seat.is_none() {
            Ok(self.drop_game(News::Dropped))
        } else if table_game.is_at_stake() && table_game.voters().map(Some).eq([seat]) {
            self.ask_to_resign(from, Answer::ConfirmReset, now)
        } else {
            self.propose(from, Motion::Reset, now)
        }
    }

    pub(super) fn propose(&mut self, from: &Person, motion: Motion, now: Time) -> Obeyed {
        let by = self.contender(from)?;
        if self.running()?.player(by).has_forfeited() {
            return Err(Refusal::IsAway);
        }
        match self.running()?.proposal() {
            Some(pending) if pending.motion == motion => return self.vote(from, true, None, now),
            Some(pending) => return Err(Refusal::ProposalPending(pending.motion)),
            None => self.proposals_made += 1,
        }
        let proposal =
            Proposal { id: self.proposals_made, motion, by, agreed: vec![by], made: now };
        self.running_mut()?.info.proposal = Some(proposal);
        Ok(self.carry_or(Reply::Proposed, now))
    }

    pub(super) fn vote(
        &mut self,
        from: &Person,
        accepts: bool,
        about: Option<Topic>,
        now: Time,
    ) -> Obeyed {
        let seat = self.contender(from)?;
        let info = &mut self.running_mut()?.info;
        let is_meant = |it: &&mut Proposal| match about {
            Some(Topic::Proposal(id)) => id == it.id,
            about => about != Some(Topic::Bygone),
        };
        let proposal = info.proposal.as_mut().filter(is_meant).ok_or(Refusal::NoProposal)?;
        if !accepts {
            info.proposal = None;
            return Ok(vec![Reply::News(News::Rejected(seat))]);
        } else if proposal.agreed.contains(&seat) {
            return Err(Refusal::AlreadyAgreed);
        }
        proposal.agreed.push(seat);
        Ok(self.carry_or(Reply::News(News::Accepted(seat)), now))
    }

    /// Takes back a vote for a proposal that is still open.
    pub(super) fn withdraw_vote(&mut self, user_id: &str, id: u64) -> Vec<Reply> {
        let withdraw = |table_game: &mut TableGame| {
            let seat = table_game.seat_of(user_id)?;
            let proposal = table_game.info.proposal.as_mut().filter(|it| it.id == id)?;
            let vote = proposal.agreed.iter().position(|&it| it == seat && it != proposal.by)?;
            Some(Reply::News(News::VoteWithdrawn(proposal.agreed.remove(vote))))
        };
        self.running_mut().ok().and_then(withdraw).into_iter().collect()
    }

    fn carry_or(&mut self, otherwise: Reply, now: Time) -> Vec<Reply> {
        let is_agreed = self.table_game().is_some_and(|it| it.awaited_votes().is_empty());
        if is_agreed { self.carry(now) } else { vec![otherwise] }
    }

    pub(super) fn carry(&mut self, now: Time) -> Vec<Reply> {
        let Some(table_game) = &mut self.table_game else { return Vec::new() };
        let Some(Proposal { motion, by, agreed, .. }) = table_game.info.proposal.take() else {
            return Vec::new();
        };
        let is_alone = agreed.len() == 1;
        match motion {
            Motion::Pause => table_game.stop_clocks(now),
            Motion::Reset
                if is_alone
                    && table_game.is_at_stake()
                    && !table_game.outcome().winners().contains(&by) =>
            {
                table_game.forfeit(by, Status::Resigned, now)
            }
            Motion::Reset => self.drop_game(News::Dropped),
            Motion::Undo(moves) => self.undo(Progress { moves, actions: 0 }, by, is_alone, now),
            Motion::UndoStep(to) => self.undo(to, by, is_alone, now),
        }
    }

    fn undo(&mut self, to: Progress, by: Seat, is_alone: bool, now: Time) -> Vec<Reply> {
        let Some(table_game) = &mut self.table_game else { return Vec::new() };
        table_game.charge(now);
        table_game.withdraw_credits(to.tiles_laid(), self.options.chess);
        if is_alone {
            table_game.aid(by);
        }
        table_game.info.longest = table_game.info.longest.max(table_game.movers().len());
        table_game.game = table_game.rewound(to);
        let reached = Progress::of(&table_game.game);
        table_game.info.movers.truncate(reached.tiles_laid());
        table_game.info.times.iter_mut().for_each(|times| times.truncate(reached.tiles_laid()));
        table_game.info.forfeits.iter_mut().for_each(|it| it.after = it.after.min(reached.moves));
        table_game.info.last_step = None;
        table_game.tell(table_game.told().min(to));
        self.begin_turn();
        vec![Reply::News(News::Undone(by))]
    }
}

//! Taking a move back and dropping the game, both with the other people's consent.

use serde::{Deserialize, Serialize};

use super::{Mover, News, Outcome, Person, Refusal, Reply, Sitting, Table, Topic};
use crate::game::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    /// Go back to when this many moves were made.
    Undo(usize),
    Reset,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub id: u64,
    pub motion: Motion,
    pub by: Seat,
    agreed: Vec<Seat>,
}

impl Sitting {
    /// The people whose consent is still missing. One who is away must give it themself.
    pub fn awaited_votes(&self) -> Vec<Seat> {
        let Some(proposal) = self.proposal() else { return Vec::new() };
        let votes =
            |&seat: &Seat| self.player(seat).is_person() && !self.player(seat).has_forfeited();
        self.game.state().seats().filter(votes).filter(|it| !proposal.agreed.contains(it)).collect()
    }
}

impl Table {
    pub(super) fn propose_undo(&mut self, from: &Person) -> Outcome {
        let (seat, sitting) = (self.contender(from)?, self.running()?);
        if !sitting.player(seat).is_present() {
            return Err(Refusal::IsAway);
        }
        let last = sitting.game.turns().iter().rposition(|turn| turn.seat == seat);
        let last = last.ok_or(Refusal::NothingToUndo)?;
        if sitting.movers()[last + 1..].contains(&Mover::Person) {
            return Err(Refusal::TooLateToUndo);
        }
        self.propose(from, Motion::Undo(last))
    }

    pub(super) fn propose_reset(&mut self, from: &Person) -> Outcome {
        if self.is_playing() && from.moderator {
            Ok(self.drop_game(News::Dropped))
        } else if self.is_playing() || self.lobby().is_empty() {
            self.propose(from, Motion::Reset)
        } else {
            if !from.moderator {
                self.check_seated(from)?;
            }
            Ok(self.lobby.clear(News::LobbyCleared))
        }
    }

    fn propose(&mut self, from: &Person, motion: Motion) -> Outcome {
        let by = self.contender(from)?;
        if self.running()?.player(by).has_forfeited() {
            return Err(Refusal::IsAway);
        }
        match self.running()?.proposal() {
            Some(pending) if pending.motion == motion => return self.vote(from, true, None),
            Some(pending) => return Err(Refusal::ProposalPending(pending.motion)),
            None => self.proposals_made += 1,
        }
        let proposal = Proposal { id: self.proposals_made, motion, by, agreed: vec![by] };
        self.running_mut()?.play.proposal = Some(proposal);
        Ok(self.carry_if_agreed().unwrap_or_else(|| vec![Reply::Proposed]))
    }

    pub(super) fn vote(&mut self, from: &Person, accepts: bool, about: Option<Topic>) -> Outcome {
        let seat = self.contender(from)?;
        let play = &mut self.running_mut()?.play;
        let is_meant = |it: &&mut Proposal| match about {
            Some(Topic::Proposal(id)) => id == it.id,
            about => about != Some(Topic::Bygone),
        };
        let proposal = play.proposal.as_mut().filter(is_meant).ok_or(Refusal::NoProposal)?;
        if !accepts {
            play.proposal = None;
            return Ok(vec![Reply::News(News::Rejected(seat))]);
        } else if proposal.agreed.contains(&seat) {
            return Err(Refusal::AlreadyAgreed);
        }
        proposal.agreed.push(seat);
        Ok(self.carry_if_agreed().unwrap_or_else(|| vec![Reply::News(News::Accepted(seat))]))
    }

    fn carry_if_agreed(&mut self) -> Option<Vec<Reply>> {
        let sitting = self.sitting.as_mut().filter(|sitting| sitting.awaited_votes().is_empty())?;
        let proposal = sitting.play.proposal.take()?;
        let Motion::Undo(moves) = proposal.motion else {
            return Some(self.drop_game(News::Dropped));
        };
        sitting.game = sitting.game.rewound(moves);
        sitting.play.movers.truncate(moves);
        sitting.play.told = sitting.play.told.map(|told| told.min(moves));
        self.begin_turn();
        Some(vec![Reply::News(News::Undone(proposal.by))])
    }
}

//! The best of several games between two members.

use serde::{Deserialize, Serialize};

use super::{
    Club, Context, Effect, Fixture, FixtureResult, Origin, Refusal, Reply, SideTable, Slot,
};
use crate::table::{Contest, Options, Person, Seconds, Time};

pub const MOST_GAMES: u32 = 15;
const TO_ANSWER: Seconds = Seconds::DAY;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    /// The challenger comes first, and starts the first game.
    pub players: [Person; 2],
    pub best_of: u32,
    pub wins: [u32; 2],
    pub options: Options,
    origin: Origin,
    proposed: Time,
    /// None until it is accepted.
    pub(super) slot: Option<Slot>,
}

impl Duel {
    pub(super) fn has(&self, user_id: &str) -> bool {
        self.players.iter().any(|player| player.id == user_id)
    }

    fn is_open(&self, now: Time) -> bool {
        self.slot.is_none() && now < self.proposed + TO_ANSWER
    }

    /// The index of whoever has a seat in the current game.
    fn at(&self, seat: usize) -> usize {
        (seat + self.wins.iter().sum::<u32>() as usize) % 2
    }
}

impl Club {
    /// Whether `accept` or `refuse` from this user would answer a challenge.
    pub fn has_challenge_for(&self, user_id: &str) -> bool {
        self.duels.iter().any(|duel| duel.slot.is_none() && duel.has(user_id))
    }

    pub(super) fn challenge(
        &mut self,
        players: [Person; 2],
        best_of: u32,
        origin: &Origin,
        context: Context,
    ) -> Result<Vec<Effect>, Refusal> {
        let [from, rival] = &players;
        let is_answer = |duel: &Duel| {
            duel.players[0].id == rival.id && duel.has(&from.id) && duel.is_open(context.now)
        };
        if from.id == rival.id {
            return Err(Refusal::DuelNeedsOne);
        } else if best_of.is_multiple_of(2) || best_of > MOST_GAMES {
            return Err(Refusal::DuelLength);
        } else if self
            .duels
            .iter()
            .any(|duel| duel.slot.is_some() && duel.has(&from.id) && duel.has(&rival.id))
        {
            return Err(Refusal::DuelUnderWay);
        } else if let Some(index) =
            self.duels.iter().position(|duel| is_answer(duel) && duel.best_of == best_of)
        {
            return Ok(vec![self.book_duel(index, context)]);
        }
        self.duels.retain(|duel| {
            duel.slot.is_some() || duel.is_open(context.now) && duel.players[0].id != from.id
        });
        let options = Options { hints: false, ..*context.table.options() };
        let duel = Duel {
            players,
            best_of,
            wins: [0; 2],
            options,
            origin: origin.clone(),
            proposed: context.now,
            slot: None,
        };
        self.duels.push(duel.clone());
        Ok(vec![Effect::Answer(origin.clone(), Reply::Challenged(duel))])
    }

    /// The challenger may take it back.
    pub(super) fn answer_challenge(
        &mut self,
        from: &Person,
        accepts: bool,
        context: Context,
    ) -> Result<Vec<Effect>, Refusal> {
        self.duels.retain(|duel| duel.slot.is_some() || duel.is_open(context.now));
        let may_answer = |duel: &Duel| {
            duel.slot.is_none()
                && if accepts { duel.players[1].id == from.id } else { duel.has(&from.id) }
        };
        let index = self.duels.iter().rposition(may_answer).ok_or(Refusal::NoChallenge)?;
        if accepts {
            return Ok(vec![self.book_duel(index, context)]);
        }
        let duel = self.duels.remove(index);
        Ok(vec![Effect::Answer(duel.origin.clone(), Reply::ChallengeRefused(duel))])
    }

    fn book_duel(&mut self, index: usize, context: Context) -> Effect {
        self.fixtures_made += 1;
        let duel = &self.duels[index];
        let order = [duel.at(0), duel.at(1)];
        let contest =
            Contest { fixture: self.fixtures_made, wins: Some(order.map(|it| duel.wins[it])) };
        let fixture = Fixture {
            players: order.map(|it| duel.players[it].clone()),
            options: duel.options,
            contest,
        };
        let (slot, effect) =
            self.place(SideTable::of(fixture, duel.origin.clone(), context.now), context.listings);
        self.duels[index].slot = Some(slot);
        effect
    }

    /// Whoever stays away loses the whole duel.
    pub(super) fn settle_duel(
        &mut self,
        index: usize,
        verdict: FixtureResult,
        context: Context,
    ) -> Vec<Effect> {
        let duel = &mut self.duels[index];
        let winner = verdict.winner.map(|seat| duel.at(seat));
        winner.into_iter().for_each(|winner| duel.wins[winner] += 1);
        if verdict.was_played && winner.is_some_and(|it| 2 * duel.wins[it] < duel.best_of) {
            return vec![self.book_duel(index, context)];
        }
        vec![Effect::Announce(Reply::DuelEnded(self.duels.remove(index), winner))]
    }
}

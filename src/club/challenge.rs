//! Challenges to a duel, until they are answered or lapse.

use super::{ChallengeRef, Club, Context, Duel, Effect, Origin, Refusal, Reply, members_named};
use crate::table::{Options, Person, Seconds, Time, Topic};

pub const MOST_GAMES: u32 = 15;
/// Of those that one person has made.
pub const MOST_CHALLENGES: usize = 5;
const TO_ANSWER: Seconds = Seconds::DAY;

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub number: u32,
    pub from: Person,
    /// None if any member may accept.
    pub rival: Option<Person>,
    pub best_of: u32,
    pub options: Options,
    pub(super) origin: Origin,
    pub(super) made: Time,
}

/// Why a challenge has ended with no duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeEnd {
    Refused,
    TakenBack,
    Unanswered,
    LeftClub,
}

type Effects = Result<Vec<Effect>, Refusal>;

impl Challenge {
    pub(super) fn expiry(&self) -> Time {
        self.made + TO_ANSWER
    }

    pub(super) fn has(&self, user_id: &str) -> bool {
        self.from.id == user_id || self.is_to(user_id)
    }

    fn is_to(&self, user_id: &str) -> bool {
        self.rival.as_ref().is_some_and(|rival| rival.id == user_id)
    }

    fn takes_answer(&self, user_id: &str, accepts: bool) -> bool {
        let is_open_to_them = self.rival.is_none() && self.from.id != user_id;
        if accepts { self.is_to(user_id) || is_open_to_them } else { self.has(user_id) }
    }

    /// Whom it is with, for one of its sides.
    fn other(&self, user_id: &str) -> &Person {
        self.rival.as_ref().filter(|_| self.from.id == user_id).unwrap_or(&self.from)
    }
}

impl Club {
    /// Whether a plain `accept` or `refuse` from this user is about a challenge.
    pub fn has_challenge_for(&self, user_id: &str) -> bool {
        self.challenges.iter().any(|it| it.has(user_id) || it.rival.is_none())
    }

    pub(super) fn challenge(
        &mut self,
        from: &Person,
        rival: Option<Person>,
        best_of: u32,
        origin: &Origin,
        context: Context,
    ) -> Effects {
        let rival_id = rival.as_ref().map(|rival| &rival.id);
        let is_returned = |it: &Challenge| {
            Some(&it.from.id) == rival_id && it.is_to(&from.id) && it.best_of == best_of
        };
        let is_own = |it: &Challenge| it.from.id == from.id;
        let is_replaced =
            |it: &Challenge| is_own(it) && it.rival.as_ref().map(|it| &it.id) == rival_id;
        if Some(&from.id) == rival_id {
            return Err(Refusal::DuelNeedsOne);
        } else if best_of.is_multiple_of(2) || best_of > MOST_GAMES {
            return Err(Refusal::DuelLength);
        } else if rival_id.is_some_and(|rival| self.are_in_duel(&from.id, rival)) {
            return Err(Refusal::DuelUnderWay);
        } else if let Some(index) = self.challenges.iter().position(is_returned) {
            return self.accept(index, from, context);
        } else if self.challenges.iter().filter(|it| is_own(it) && !is_replaced(it)).count()
            >= MOST_CHALLENGES
        {
            return Err(Refusal::TooManyChallenges);
        }
        let replaces = self.challenges.extract_if(.., |it| is_replaced(it)).count() > 0;
        self.challenges_made += 1;
        let challenge = Challenge {
            number: self.challenges_made,
            from: from.clone(),
            rival,
            best_of,
            options: Options { hints: false, ..*context.table.options() },
            origin: origin.clone(),
            made: context.now,
        };
        self.challenges.push(challenge.clone());
        Ok(vec![
            Effect::Remember(origin.clone(), Topic::Challenge(challenge.number)),
            Effect::Answer(origin.clone(), Reply::Challenged { challenge, replaces }),
        ])
    }

    /// To refuse one's own takes it back.
    pub(super) fn answer_challenge(
        &mut self,
        from: &Person,
        accepts: bool,
        to: &ChallengeRef,
        context: Context,
    ) -> Effects {
        let index = self.challenge_meant(&from.id, accepts, to)?;
        if accepts {
            return self.accept(index, from, context);
        }
        let Challenge { number, from: challenger, .. } = self.challenges[index].clone();
        let end =
            if challenger.id == from.id { ChallengeEnd::TakenBack } else { ChallengeEnd::Refused };
        Ok(self.end_challenges(end, |it| it.number == number))
    }

    fn challenge_meant(
        &self,
        user_id: &str,
        accepts: bool,
        to: &ChallengeRef,
    ) -> Result<usize, Refusal> {
        let mut fitting: Vec<(usize, &Challenge)> = self.challenges.iter().enumerate().collect();
        fitting.retain(|(_, it)| it.takes_answer(user_id, accepts));
        match to {
            ChallengeRef::Any => {}
            ChallengeRef::Numbered(number) => fitting.retain(|(_, it)| it.number == *number),
            ChallengeRef::With(name) => {
                let mut others: Vec<Person> =
                    fitting.iter().map(|it| it.1.other(user_id).clone()).collect();
                others.sort_by(|a, b| a.id.cmp(&b.id));
                others.dedup_by(|a, b| a.id == b.id);
                let named = members_named(name, &others).map_err(|refusal| match refusal {
                    Refusal::AmbiguousName(..) => refusal,
                    _ => Refusal::NoChallengeWith(name.clone()),
                })?;
                fitting
                    .retain(|(_, it)| named.iter().any(|named| named.id == it.other(user_id).id));
            }
        }
        // One that is made to them goes before an open one, and before their own.
        if fitting.iter().any(|(_, it)| it.is_to(user_id)) {
            fitting.retain(|(_, it)| it.is_to(user_id));
        }
        match fitting[..] {
            [(index, _)] => Ok(index),
            [] => Err(Refusal::NoChallenge),
            _ => Err(Refusal::WhichChallenge(
                accepts,
                fitting.iter().map(|it| it.1.other(user_id).clone()).collect(),
            )),
        }
    }

    fn accept(&mut self, index: usize, rival: &Person, context: Context) -> Effects {
        if self.are_in_duel(&self.challenges[index].from.id, &rival.id) {
            return Err(Refusal::DuelUnderWay);
        }
        let Challenge { from, best_of, options, origin, .. } = self.challenges.remove(index);
        let duel = Duel {
            players: [from, rival.clone()],
            best_of,
            wins: [0; 2],
            options,
            origin,
            slot: None,
        };
        Ok(vec![self.book_duel(duel, context)])
    }

    /// None ends in silence.
    pub(super) fn end_challenges(
        &mut self,
        end: ChallengeEnd,
        is_meant: impl Fn(&Challenge) -> bool,
    ) -> Vec<Effect> {
        let ended = self.challenges.extract_if(.., |it| is_meant(it));
        ended.map(|it| Effect::Answer(it.origin.clone(), Reply::ChallengeEnded(it, end))).collect()
    }
}

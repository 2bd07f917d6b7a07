//! What one member proposes to another, until it is answered or lapses.

use jiff::Timestamp;

use super::competition::{Competition, PairingKey, Reason, ResultEntry};
use super::{
    Club, Context, Effect, Origin, ProposalRef, Refusal, Reply, TableNumber, members_named,
};
use crate::competition::MOST_GAMES;
use crate::table::{Options, Person, Seconds, Term, Time, Topic};

/// Of those that one person has made.
pub const MOST_CHALLENGES: usize = 5;
const TO_CONFIRM: Seconds = Seconds(5 * Seconds::MINUTE.0);

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    pub number: u32,
    pub from: Person,
    /// None if any member may accept.
    pub rival: Option<Person>,
    pub subject: Subject,
    pub(super) origin: Origin,
    pub(super) made: Time,
}

/// A competition goes by its id.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Duel {
        best_of: u32,
        options: Options,
    },
    /// With no time, it is to play at once.
    Time {
        competition: u32,
        key: PairingKey,
        at: Option<Timestamp>,
    },
    Result {
        competition: u32,
        entry: ResultEntry,
    },
    /// A referee must confirm it themselves.
    Stop {
        competition: u32,
    },
}

/// Why a proposal has come to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ProposalEnd {
    Refused,
    TakenBack,
    Unanswered,
    LeftClub,
}

type Effects = Result<Vec<Effect>, Refusal>;

impl Subject {
    pub fn is_duel(&self) -> bool {
        matches!(self, Self::Duel { .. })
    }

    pub fn competition(&self) -> Option<u32> {
        match *self {
            Self::Duel { .. } => None,
            Self::Time { competition, .. }
            | Self::Result { competition, .. }
            | Self::Stop { competition } => Some(competition),
        }
    }

    /// A time is pointless once its pairing is on, or over.
    pub(super) fn is_live(&self, competition: &Competition) -> bool {
        match self {
            Self::Time { competition: id, key, .. } if *id == competition.id => {
                competition.meetings.iter().any(|it| it.key.is(*key) && !it.is_on)
            }
            _ => true,
        }
    }

    /// Whether a new one takes the place of this, between the same two people.
    fn is_like(&self, other: &Self) -> bool {
        self.competition() == other.competition()
            && match (self, other) {
                (Self::Time { key, .. }, Self::Time { key: other, .. }) => key == other,
                (Self::Result { entry, .. }, Self::Result { entry: other, .. }) => {
                    (entry.key, entry.board) == (other.key, other.board)
                }
                _ => std::mem::discriminant(self) == std::mem::discriminant(other),
            }
    }
}

impl Proposal {
    pub(super) fn expiry(&self) -> Time {
        self.made
            + match self.subject {
                Subject::Duel { .. } => Seconds::DAY,
                Subject::Time { at: None, .. } => Seconds::HOUR,
                Subject::Time { .. } | Subject::Result { .. } => Seconds::WEEK,
                Subject::Stop { .. } => TO_CONFIRM,
            }
    }

    pub fn has(&self, user_id: &str) -> bool {
        self.from.id == user_id || self.is_to(user_id)
    }

    fn is_to(&self, user_id: &str) -> bool {
        self.rival.as_ref().is_some_and(|rival| rival.id == user_id)
    }

    pub fn takes_answer(&self, user_id: &str, accepts: bool) -> bool {
        let is_open_to_them = self.rival.is_none() && self.from.id != user_id;
        if accepts { self.is_to(user_id) || is_open_to_them } else { self.has(user_id) }
    }

    /// Whom it is with, for one of its sides.
    fn other(&self, user_id: &str) -> &Person {
        self.rival.as_ref().filter(|_| self.from.id == user_id).unwrap_or(&self.from)
    }
}

impl Club {
    /// Whether a plain `accept` or `refuse` from this user is about one of the club's proposals.
    pub fn has_proposal_for(&self, user_id: &str) -> bool {
        self.proposals.iter().any(|it| it.has(user_id) || it.rival.is_none())
    }

    pub(super) fn challenge(
        &mut self,
        from: &Person,
        rival: Option<Person>,
        best_of: u32,
        terms: &[Term],
        origin: &Origin,
        context: Context,
    ) -> Effects {
        let is_other =
            |it: &&Proposal| it.rival.as_ref().map(|it| &it.id) != rival.as_ref().map(|it| &it.id);
        let own = self.proposals.iter().filter(|it| it.from.id == from.id && it.subject.is_duel());
        if rival.as_ref().is_some_and(|rival| rival.id == from.id) {
            return Err(Refusal::DuelNeedsOne);
        } else if best_of.is_multiple_of(2) || best_of > MOST_GAMES {
            return Err(Refusal::DuelLength);
        } else if own.filter(is_other).count() >= MOST_CHALLENGES {
            return Err(Refusal::TooManyChallenges);
        }
        rival.iter().try_for_each(|rival| self.check_no_duel(from, rival))?;
        let options = Options { hints: false, ..context.table.options().with(terms) };
        self.propose(from, rival, Subject::Duel { best_of, options }, origin, context)
    }

    /// To propose what the other has just proposed is to accept it.
    pub(super) fn propose(
        &mut self,
        from: &Person,
        rival: Option<Person>,
        subject: Subject,
        origin: &Origin,
        context: Context,
    ) -> Effects {
        let rival_id = rival.as_ref().map(|rival| &rival.id);
        let is_theirs = |it: &Proposal| Some(&it.from.id) == rival_id && it.is_to(&from.id);
        if let Some(index) =
            self.proposals.iter().position(|it| is_theirs(it) && it.subject == subject)
        {
            return self.accept(index, from, context);
        }
        let is_own =
            |it: &Proposal| it.from.id == from.id && it.rival.as_ref().map(|it| &it.id) == rival_id;
        let is_replaced = |it: &Proposal| {
            it.subject.is_like(&subject) && (is_own(it) || is_theirs(it) && !subject.is_duel())
        };
        let replaces = self.proposals.extract_if(.., |it| is_replaced(it)).count() > 0;
        self.proposals_made += 1;
        let about = subject.competition().and_then(|id| self.competition(id, context)).cloned();
        // The other may not be at the table where it was typed.
        let is_for_club = about.is_some() && rival_id != Some(&from.id);
        let told = if is_for_club && origin.table != TableNumber::CLUB {
            Origin { language: context.table.language(), ..Origin::default() }
        } else {
            origin.clone()
        };
        let moment = match (&subject, &about) {
            (Subject::Time { key, at: Some(at), .. }, Some(it)) => {
                Some(it.moment(*at, &key.sides, &context.facts.zones))
            }
            _ => None,
        };
        let (number, made) = (self.proposals_made, context.now);
        let proposal =
            Proposal { number, from: from.clone(), rival, subject, origin: told.clone(), made };
        self.proposals.push(proposal.clone());
        Ok(vec![
            Effect::Remember(origin.clone(), Topic::ClubProposal(number)),
            Effect::Answer(told, Reply::Proposed { proposal, about, moment, replaces }),
        ])
    }

    /// To refuse one's own takes it back.
    pub(super) fn answer_proposal(
        &mut self,
        from: &Person,
        accepts: bool,
        to: &ProposalRef,
        context: Context,
    ) -> Effects {
        let index = self.proposal_meant(&from.id, accepts, to)?;
        if accepts {
            return self.accept(index, from, context);
        }
        let Proposal { number, from: maker, .. } = self.proposals[index].clone();
        let end = if maker.id == from.id { ProposalEnd::TakenBack } else { ProposalEnd::Refused };
        Ok(self.end_proposals(end, |it| it.number == number))
    }

    pub fn proposal_meant(
        &self,
        user_id: &str,
        accepts: bool,
        to: &ProposalRef,
    ) -> Result<usize, Refusal> {
        let mut fitting: Vec<(usize, &Proposal)> = self.proposals.iter().enumerate().collect();
        match to {
            ProposalRef::Any => fitting.retain(|(_, it)| it.has(user_id) || it.rival.is_none()),
            ProposalRef::Numbered(number) => fitting.retain(|(_, it)| it.number == *number),
            ProposalRef::With(name) => {
                fitting.retain(|(_, it)| it.takes_answer(user_id, accepts));
                let mut others: Vec<Person> =
                    fitting.iter().map(|it| it.1.other(user_id).clone()).collect();
                others.sort_by(|a, b| a.id.cmp(&b.id));
                others.dedup_by(|a, b| a.id == b.id);
                let named = members_named(name, &others).map_err(|refusal| match refusal {
                    Refusal::AmbiguousName(..) => refusal,
                    _ => Refusal::NoProposalWith(name.clone()),
                })?;
                fitting
                    .retain(|(_, it)| named.iter().any(|named| named.id == it.other(user_id).id));
            }
        }
        let none =
            if fitting.is_empty() { Refusal::NoProposal } else { Refusal::NotTheirsToAnswer };
        fitting.retain(|(_, it)| it.takes_answer(user_id, accepts));
        // One that is made to them goes before an open one, and before their own.
        if fitting.iter().any(|(_, it)| it.is_to(user_id)) {
            fitting.retain(|(_, it)| it.is_to(user_id));
        }
        let mut others: Vec<Person> =
            fitting.iter().map(|it| it.1.other(user_id).clone()).collect();
        others.dedup();
        match fitting[..] {
            [(index, _)] => Ok(index),
            [] => Err(none),
            _ => Err(Refusal::WhichProposal(accepts, others)),
        }
    }

    fn check_no_duel(&self, one: &Person, other: &Person) -> Result<(), Refusal> {
        let is_on = self.duels_of(&one.id).any(|duel| duel.plan.seed_of(&other.id).is_some());
        if is_on { Err(Refusal::DuelUnderWay) } else { Ok(()) }
    }

    fn accept(&mut self, index: usize, rival: &Person, context: Context) -> Effects {
        let Proposal { from, subject, mut origin, .. } = self.proposals[index].clone();
        if let Subject::Duel { best_of, options } = subject {
            self.check_no_duel(&from, rival)?;
            self.proposals.remove(index);
            if origin.table == TableNumber::CLUB {
                origin.language = context.table.language();
            }
            return Ok(self.open_duel([&from, rival], best_of, options, origin, context));
        }
        self.proposals.remove(index);
        let about = subject.competition().and_then(|id| self.competition(id, context));
        let mut competition = Competition::clone(about.ok_or(Reason::Over)?);
        let outcome = competition.carry(&from, &subject, context)?;
        Ok(self.keep(competition, outcome, context))
    }

    /// None ends in silence, but for a question that its asker has left unanswered.
    pub(super) fn end_proposals(
        &mut self,
        end: ProposalEnd,
        is_meant: impl Fn(&Proposal) -> bool,
    ) -> Vec<Effect> {
        let is_told = |it: &Proposal| {
            !matches!(it.subject, Subject::Stop { .. }) || end == ProposalEnd::TakenBack
        };
        let ended = self.proposals.extract_if(.., |it| is_meant(it)).filter(is_told);
        ended.map(|it| Effect::Answer(it.origin.clone(), Reply::ProposalEnded(it, end))).collect()
    }
}

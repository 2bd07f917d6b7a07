//! Results that people enter or correct, and pairings that a referee fixes.

use super::{Asking, Competition, News, Outcome, PairingKey, Reason, Ruled};
use crate::club::{Refusal, Subject, members_among};
use crate::competition::{Format, Listed, Pairing, Plan, PlanError, Progress, Score, Seed};
use crate::game::ForfeitCause;
use crate::table::Person;
use crate::words::{fold, means};

/// A result as someone gives it, by the sides of its key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultEntry {
    pub key: PairingKey,
    /// If it is of one duel of a match.
    pub board: Option<usize>,
    pub names: [String; 2],
    pub duels: Vec<[u32; 2]>,
}

/// `Ada 2-1 Bo round 3`, or with a score for each board.
struct Typed {
    names: [String; 2],
    duels: Vec<[u32; 2]>,
    stage: Option<u32>,
    round: Option<u32>,
}

impl Typed {
    fn parse(text: &str) -> Option<Self> {
        let text = text.replace(['–', '—', '−'], "-").replace(" - ", "-").replace(" : ", ":");
        let (mut words, mut stage, mut round) =
            (Vec::from_iter(text.split_whitespace()), None, None);
        while let [.., word, number] = words[..] {
            match (fold(word), number.parse().ok()) {
                (word, Some(number)) if means(&word, "stage") => stage = Some(number),
                (word, Some(number)) if means(&word, "round") => round = Some(number),
                _ => break,
            }
            words.truncate(words.len() - 2);
        }
        let score = |word: &&str| {
            let (a, b) = word.trim_end_matches(',').split_once(['-', ':'])?;
            Some([a.parse().ok()?, b.parse().ok()?])
        };
        let first = 1 + words.get(1..)?.iter().position(|word| score(word).is_some())?;
        let duels: Vec<[u32; 2]> = words[first..].iter().map_while(score).collect();
        let names = [words[..first].join(" "), words[first + duels.len()..].join(" ")];
        (!names[1].is_empty()).then_some(Self { names, duels, stage, round })
    }
}

impl Competition {
    /// A referee's result stands at once, and any other waits for the opponent.
    pub(super) fn give_result(
        &mut self,
        asking: Asking,
        text: &str,
        outcome: &mut Outcome,
    ) -> Result<Option<Ruled>, Refusal> {
        let (entry, players) = self.entry(Typed::parse(text).ok_or(Reason::ResultForm)?)?;
        let own = self.plan.seed_of(&asking.from.id).and_then(|seed| entry.key.side_of(seed));
        let Some(side) = own else {
            return match asking.is_referee {
                true => self.enter_result(&entry, false, outcome).map(Some),
                false => Err(Reason::NotOwnPairing.into()),
            };
        };
        let captains = entry.key.sides.map(|seed| self.plan.entrants[seed].captain().cloned());
        let rival = match players.filter(|it| it[side].id == asking.from.id) {
            Some(players) => Some(players[1 - side].clone()).filter(|it| !it.id.is_empty()),
            None if asking.is_referee
                || captains[side].as_ref().is_some_and(|it| it.id == asking.from.id) =>
            {
                captains[1 - side].clone()
            }
            None => return Err(Reason::NotOwnPairing.into()),
        };
        self.clone().enter_result(&entry, true, &mut Outcome::default())?;
        outcome.proposal = Some((
            rival.ok_or(Reason::OpponentElsewhere)?,
            Subject::Result { competition: self.id, entry },
        ));
        Ok(None)
    }

    /// Of two who meet more than once, it is the open pairing. With a board's players.
    fn entry(
        &self,
        Typed { names, mut duels, stage, round }: Typed,
    ) -> Result<(ResultEntry, Option<[Person; 2]>), Refusal> {
        let (progress, typed) = (
            self.progress().ok_or(Reason::NotBegun)?,
            [self.entrant_named(&names[0])?, self.entrant_named(&names[1])?],
        );
        let are_players = self.plan.boards.is_some()
            && duels.len() == 1
            && (0..2).all(|side| {
                !fold(&names[side]).contains(&fold(&self.plan.entrants[typed[side]].name))
            });
        let is_meant = |(index, it): &(usize, &Pairing)| {
            typed[0] != typed[1]
                && typed.iter().all(|&seed| it.has(seed))
                && stage.is_none_or(|stage| stage as usize == index + 1)
                && round.is_none_or(|round| round == it.round)
        };
        let all = progress
            .stages
            .iter()
            .enumerate()
            .flat_map(|(index, it)| it.pairings.iter().map(move |it| (index, it)));
        let meant: Vec<(usize, &Pairing)> = all.filter(is_meant).collect();
        let (index, pairing) = match (meant.iter().find(|it| it.1.is_open()), &meant[..]) {
            (Some(&only), _) | (None, &[only]) => only,
            (None, []) => return Err(Reason::NoSuchPairing.into()),
            (None, [.., (stage, last)]) => {
                let stage = Some(stage + 1).filter(|_| progress.stages.len() > 1);
                let stage = stage.map(|it| format!(" stage {it}")).unwrap_or_default();
                return Err(Reason::WhichRound.about(&format!("round {}{stage}", last.round)));
            }
        };
        let key = PairingKey::of(index, pairing).ok_or(Reason::NoSuchPairing)?;
        let order = key.sides.map(|seed| usize::from(seed == typed[1]));
        duels.iter_mut().for_each(|duel| *duel = order.map(|side| duel[side]));
        let mut entry = ResultEntry {
            key,
            board: None,
            names: key.sides.map(|seed| self.name_of(seed)),
            duels,
        };
        if !are_players {
            entry.duels = self.spread(entry.duels, self.plan.stages[index].best_of(key.round));
            return Ok((entry, None));
        }
        let lineups = match self.meetings.iter().find(|it| it.key.is(key)) {
            Some(meeting) => meeting.seated(),
            None => pairing
                .listed
                .map(|it| self.plan.stages[index].results[it].lineups.clone())
                .unwrap_or_default(),
        };
        let board_of = |side: usize| {
            let player = members_among(&names[order[side]], &lineups[side], 1).ok()?.pop()?;
            lineups[side].iter().position(|it| *it == player)
        };
        let board =
            board_of(0).filter(|&it| Some(it) == board_of(1)).ok_or(Reason::NoSuchPairing)?;
        let players = lineups.map(|lineup| lineup[board].clone());
        (entry.board, entry.names) = (Some(board), players.each_ref().map(Person::tidy_name));
        Ok((entry, Some(players)))
    }

    /// One score will do for a match that was not played, or whose boards are single games.
    fn spread(&self, duels: Vec<[u32; 2]>, best_of: u32) -> Vec<[u32; 2]> {
        match duels[..] {
            [[0, 0]] => vec![[0, 0]; self.boards()],
            [[won, lost]] if best_of == 1 && won as usize + lost as usize == self.boards() => {
                (0..won + lost).map(|board| if board < won { [1, 0] } else { [0, 1] }).collect()
            }
            _ => duels,
        }
    }

    pub(super) fn enter_result(
        &mut self,
        entry: &ResultEntry,
        is_agreed: bool,
        outcome: &mut Outcome,
    ) -> Result<Ruled, Refusal> {
        let (key, progress) = (entry.key, self.progress().ok_or(Reason::NotBegun)?);
        let pairing =
            progress.stages[key.stage].round(key.round).find(|it| it.sides() == Some(key.sides));
        let old = pairing.ok_or(Reason::NoSuchPairing)?.score.clone();
        let given = Score { duels: entry.duels.clone(), ..Score::default() };
        let checked = given.check(
            self.plan.stages[key.stage].best_of(key.round),
            entry.board.map_or(self.boards(), |_| 1),
        );
        checked.map_err(|(problem, number)| PlanError::from(problem).with_number(number))?;
        let meeting = self.meetings.iter_mut().find(|it| it.key.is(key));
        let was = match (entry.board, meeting) {
            (Some(index), Some(meeting)) => {
                let board = meeting.boards.get_mut(index).ok_or(Reason::NoSuchPairing)?;
                let was = board.is_done.then(|| vec![board.wins]);
                board.release(outcome);
                (board.wins, board.points, board.absent) = (given.games(), None, [false; 2]);
                (board.is_done, board.has_begun) = (true, true);
                was
            }
            (Some(index), None) => {
                let mut score =
                    old.clone().filter(|it| index < it.duels.len()).ok_or(Reason::NoSuchPairing)?;
                let was = std::mem::replace(&mut score.duels[index], given.games());
                self.set_score(
                    key,
                    Score { absent: [false; 2], advances: None, ..score },
                    &progress,
                    outcome,
                )?;
                Some(vec![was])
            }
            (None, meeting) => {
                let lineups = meeting.filter(|_| self.plan.boards.is_some()).map(|it| it.seated());
                self.set_score(key, given, &progress, outcome)?;
                let listed = self.plan.stages[key.stage].list(key.round, key.sides);
                lineups.into_iter().for_each(|lineups| listed.lineups = lineups);
                old.clone().map(|score| score.duels)
            }
        };
        if was.as_ref() == Some(&entry.duels) && old.is_none_or(|it| it.absent == [false; 2]) {
            return Err(Reason::SameResult.into());
        }
        Ok(Ruled::Result {
            round: (key.stage, key.round),
            sides: entry.names.clone(),
            duels: entry.duels.clone(),
            was,
            is_agreed,
        })
    }

    fn has_begun(&self, stage: usize, listed: &Listed) -> bool {
        let key = PairingKey { stage, round: listed.round.unwrap_or(0), sides: listed.sides };
        listed.score.is_some() || self.meetings.iter().any(|it| it.key.is(key) && it.has_begun())
    }

    /// What comes after a corrected result is paired anew, as far as it has not begun.
    fn set_score(
        &mut self,
        key: PairingKey,
        score: Score,
        before: &Progress,
        outcome: &mut Outcome,
    ) -> Result<(), PlanError> {
        let mut plan = self.plan.clone();
        let old =
            before.stages[key.stage].round(key.round).find(|it| it.sides() == Some(key.sides));
        let winner = score.winner().map(|side| key.sides[side]);
        plan.stages[key.stage].list(key.round, key.sides).score = Some(score);
        let Some(old) = old.filter(|old| !old.is_open()) else { return self.adopt(plan).map(drop) };

        let changes_stage =
            old.advancing() != winner && plan.stages[key.stage].format != Format::League;
        let is_later = |stage: usize, it: &Listed| {
            stage > key.stage || stage == key.stage && changes_stage && it.round > Some(key.round)
        };
        let without = |is_dropped: &dyn Fn(usize, &Listed) -> bool| {
            let mut plan = plan.clone();
            for (index, stage) in plan.stages.iter_mut().enumerate() {
                stage.results.retain(|it| !(is_later(index, it) && is_dropped(index, it)));
            }
            plan
        };
        let is_theirs = |it: &Listed| it.sides.iter().any(|seed| key.sides.contains(seed));
        let anew =
            without(&|stage, it| !self.has_begun(stage, it) && (it.is_drawn || is_theirs(it)));
        let with_fixed = without(&|stage, it| !self.has_begun(stage, it) && it.is_drawn);
        let fixed: Vec<PairingKey> =
            listed(&with_fixed).filter(|(_, it)| !it.is_drawn).filter_map(key_of).collect();
        let ideal = without(&|_, _| true).progress().ok();
        // Where that contradicts a pairing that has begun, whoever went on stays on.
        let mut kept = anew.clone();
        let went_on = |side: &usize| {
            let last = before.stages[key.stage]
                .pairings
                .iter()
                .filter(|it| it.round > key.round && it.has(key.sides[*side]));
            old.advancing().map_or(last.count() > 0, |seed| seed == key.sides[*side])
        };
        let better = before.stages[key.stage].entrants.iter().find_map(|&seed| key.side_of(seed));
        let advances = better.filter(went_on).or((0..2).find(went_on));
        if changes_stage && kept.stages[key.stage].format.is_bracket() {
            kept.stages[key.stage]
                .list(key.round, key.sides)
                .score
                .iter_mut()
                .for_each(|it| it.advances = advances);
        }
        let mut frozen = kept.clone();
        let later = frozen.stages.iter_mut().zip(&before.stages).skip(key.stage + 1);
        later
            .filter(|(_, it)| !it.entrants.is_empty())
            .for_each(|(stage, progress)| stage.freeze(progress));
        self.adopt(with_fixed)
            .or_else(|_| self.adopt(anew))
            .or_else(|_| self.adopt(kept))
            .or_else(|_| self.adopt(frozen))?;
        let is_gone =
            |key: &PairingKey| !listed(&self.plan).filter_map(key_of).any(|it| it == *key);
        let undone: Vec<PairingKey> = fixed.into_iter().filter(is_gone).collect();
        outcome.news.extend((!undone.is_empty()).then_some(News::Unpaired(undone)));

        let stands = |(stage, it): (usize, &Listed)| {
            let (key, ideal) = (
                PairingKey { stage, round: it.round?, sides: it.sides },
                &ideal.as_ref()?.stages[stage],
            );
            let mut ideal =
                ideal.round(key.round).filter_map(|it| PairingKey::of(stage, it)).peekable();
            (is_later(stage, it)
                && it.is_drawn
                && ideal.peek().is_some()
                && !ideal.any(|it| it.is(key)))
            .then_some(key)
        };
        let standing: Vec<PairingKey> = listed(&self.plan).filter_map(stands).collect();
        outcome.news.extend((!standing.is_empty()).then_some(News::Stand(standing)));
        Ok(())
    }

    /// Gives an entrant their oldest open pairing. A referee may give their own away.
    pub(super) fn decide(
        &mut self,
        asking: Asking,
        name: &str,
        outcome: &mut Outcome,
    ) -> Result<Ruled, Refusal> {
        let winner = self.entrant_named(name)?;
        let open = self.meetings.iter().find_map(|it| Some((it.key, 1 - it.key.side_of(winner)?)));
        let (key, loser) = open.ok_or(Reason::NoOpenPairing.about(&self.name_of(winner)))?;
        if self.plan.entrants[winner].has(&asking.from.id) {
            return Err(Reason::OwnPairing.into());
        }
        self.forfeit_where(|it| it.is(key).then_some(loser), ForfeitCause::Ruling, outcome);
        Ok(Ruled::Decided([winner, key.sides[loser]].map(|seed| self.name_of(seed))))
    }

    /// In the round under way if neither has begun there, and else in the next.
    pub(super) fn pair(&mut self, asking: Asking, text: &str) -> Result<Ruled, Refusal> {
        let sides = self.two_named(text)?;
        let progress = self.progress();
        let index = progress.as_ref().map_or(0, |it| it.current);
        let (begun, mut plan) = (self.begun(index), self.plan.clone());
        // A draw before the start is in sight of all, who can still withdraw.
        let is_own = |&seed: &Seed| self.plan.entrants[seed].has(&asking.from.id);
        let meets_them = |it: &super::Meeting| {
            it.key.round == begun
                && it.key.sides.iter().any(is_own)
                && it.key.sides.iter().any(|it| sides.contains(it))
        };
        if progress.is_some() && (sides.iter().any(is_own) || self.meetings.iter().any(meets_them))
        {
            return Err(Reason::OwnPairing.into());
        }
        let is_theirs = |it: &Listed, round| {
            it.round == Some(round) && it.sides.iter().any(|seed| sides.contains(seed))
        };
        let is_free = |&round: &u32| {
            let is_over = progress.as_ref().is_some_and(|it| {
                it.stage().round(round).all(|it| !it.is_open()) && round <= begun
            });
            !is_over
                && !plan.stages[index]
                    .results
                    .iter()
                    .any(|it| is_theirs(it, round) && self.has_begun(index, it))
        };
        let round = (begun.max(1)..=begun + 1).find(is_free).ok_or(Reason::NoFreeRound)?;
        let stage = &mut plan.stages[index];
        let is_league = stage.format == Format::League;
        let is_moved = |it: &Listed| {
            is_league
                && !self.has_begun(index, it)
                && sides.iter().all(|seed| it.sides.contains(seed))
        };
        stage.results.retain(|it| !is_theirs(it, round) && !is_moved(it));
        stage.results.push(Listed { round: Some(round), sides, ..Listed::default() });
        self.adopt(plan)?;
        Ok(Ruled::Paired(sides.map(|seed| self.name_of(seed)), round))
    }

    fn two_named(&self, text: &str) -> Result<[Seed; 2], Refusal> {
        const MOST_WORDS: usize = 24;
        let words: Vec<&str> =
            text.split_whitespace().filter(|word| !["-", "–", "&"].contains(word)).collect();
        let named = |words: &[&str]| self.entrant_named(&words.join(" "));
        let split = |at: usize| Ok([named(&words[..at])?, named(&words[at..])?]);
        let tries: Vec<Result<[Seed; 2], Refusal>> =
            (1..words.len().min(MOST_WORDS)).map(split).collect();
        let found =
            tries.iter().find(|it| it.is_ok()).or(tries.first().filter(|_| tries.len() == 1));
        found.cloned().unwrap_or(Err(Reason::NameTwo.into()))
    }
}

fn key_of((stage, listed): (usize, &Listed)) -> Option<PairingKey> {
    Some(PairingKey { stage, round: listed.round?, sides: listed.sides })
}

fn listed(plan: &Plan) -> impl Iterator<Item = (usize, &Listed)> {
    plan.stages
        .iter()
        .enumerate()
        .flat_map(|(index, stage)| stage.results.iter().map(move |it| (index, it)))
}

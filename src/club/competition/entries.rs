//! Who takes part: entering, the seeding, late entries and withdrawals.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::{Asking, Competition, News, Outcome, PairingKey, Reason, Ruled, Status};
use crate::club::career::FIRST_RATING;
use crate::club::{Refusal, members_among};
use crate::competition::{
    Entrant, Format, Groups, MOST_ENTRANTS, PlanError, Problem, Progress, Seed,
};
use crate::game::ForfeitCause;
use crate::table::{Person, tidy};
use crate::words::fold;

const QUOTES: [char; 7] = ['"', '“', '”', '„', '«', '»', '‟'];

/// What stands in quotes, of any kind, and the rest.
pub fn quoted(text: &str) -> Option<(String, String)> {
    let (before, rest) = text.split_once(QUOTES)?;
    let (inside, after) = rest.split_once(QUOTES)?;
    let inside = inside.split_whitespace().collect::<Vec<_>>().join(" ");
    (!inside.is_empty()).then(|| (inside, format!("{before} {after}")))
}

impl Competition {
    /// An entrant's own name goes before a player's.
    pub fn entrant_named(&self, text: &str) -> Result<Seed, Refusal> {
        let name = text.trim_matches(|it: char| {
            it.is_whitespace() || QUOTES.contains(&it) || ":,".contains(it)
        });
        let folded = fold(name);
        if let Some(seed) = self.plan.entrants.iter().position(|it| fold(&it.name) == folded) {
            return Ok(seed);
        }
        let players: Vec<Person> =
            self.plan.entrants.iter().flat_map(Entrant::members).cloned().collect();
        match members_among(name, &players, 2).as_deref() {
            Ok([player]) => self.plan.seed_of(&player.id).ok_or(Reason::NoSuchEntrant.about(name)),
            Ok([]) => Err(Reason::NameOne.into()),
            Err(refusal @ Refusal::AmbiguousName(..)) => Err(refusal.clone()),
            _ => {
                let is_near = |it: &&Entrant| fold(&it.name).split(' ').any(|word| word == folded);
                let near = self
                    .plan
                    .entrants
                    .iter()
                    .find(is_near)
                    .map(|it| Reason::WholeName.about(&it.name));
                Err(near.unwrap_or_else(|| Reason::NoSuchEntrant.about(&tidy(name))))
            }
        }
    }

    /// Finds the members behind a plan's names. Whoever is not found plays elsewhere.
    pub(in crate::club) fn find_players(&mut self, members: &[Person]) -> Result<(), Refusal> {
        let (has_teams, mut taken) = (self.plan.boards.is_some(), Vec::new());
        for entrant in &mut self.plan.entrants {
            if !has_teams && entrant.players.is_empty() {
                entrant.players.push(Person { id: String::new(), name: entrant.name.clone() });
            }
            for player in &mut entrant.players {
                let typed = if player.id.is_empty() {
                    player.name.clone()
                } else {
                    std::mem::take(&mut player.id)
                };
                match members_among(&typed, members, 1).as_deref() {
                    Ok([member]) if taken.contains(member) => {
                        return Err(PlanError::from(Problem::NameTwice)
                            .with_name(&member.tidy_name())
                            .into());
                    }
                    Ok([member]) => player.clone_from(member),
                    Err(refusal @ Refusal::AmbiguousName(..)) => return Err(refusal.clone()),
                    _ => {}
                }
                taken.push(player.clone());
            }
            entrant.players.retain(|player| has_teams || !player.id.is_empty());
        }
        // One who is listed by their id is shown by their name.
        for seed in (0..self.plan.entrants.len()).filter(|_| !has_teams) {
            let Entrant { name, players } = &self.plan.entrants[seed];
            if let Some(player) = players.first().filter(|it| fold(&it.id) == fold(name)) {
                self.plan.entrants[seed].name = self.free_name(&player.tidy_name());
            }
        }
        Ok(())
    }

    fn free_name(&self, wanted: &str) -> String {
        let names = [wanted.to_owned()]
            .into_iter()
            .chain((2..).map(|number| format!("{wanted} ({number})")));
        let taken: Vec<String> = self.plan.entrants.iter().map(|it| fold(&it.name)).collect();
        names.into_iter().find(|name| !taken.contains(&fold(name))).unwrap_or_default()
    }

    /// For a player who has no place yet.
    pub fn entrant_of(&self, person: &Person) -> Entrant {
        Entrant { name: self.free_name(&person.tidy_name()), players: vec![person.clone()] }
    }

    pub(super) fn check_entries(&self, is_by_referee: bool) -> Result<(), Refusal> {
        match self.status {
            _ if is_by_referee => Ok(()),
            Status::Entries if self.takes_entries => Ok(()),
            _ => Err(Reason::EntriesClosed.into()),
        }
    }

    pub(super) fn enter(&mut self, from: &Person, outcome: &mut Outcome) -> Result<(), Refusal> {
        if self.plan.boards.is_some() {
            return Err(Reason::NeedsTeam.into());
        } else if self.plan.seed_of(&from.id).is_some() && self.status == Status::Entries {
            return Err(Reason::AlreadyEntered.into());
        }
        self.check_entries(false)?;
        outcome.news.push(News::Entered(self.add(self.entrant_of(from))?));
        Ok(())
    }

    /// A name in quotes is of someone who plays elsewhere. A member's name after it gives them that place.
    pub(super) fn enter_other(&mut self, text: &str, asking: Asking) -> Result<Ruled, Refusal> {
        if self.plan.boards.is_some() {
            return self.enter_team(None, text, asking).map(Ruled::Entered);
        }
        let (title, names) = quoted(text).unzip();
        let mut named =
            members_among(names.as_deref().unwrap_or(text), &asking.context.facts.members, 2)
                .map_err(|refusal| match refusal {
                    Refusal::NoSuchMember(_) if title.is_none() => {
                        Reason::NoSuchMember.about(&tidy(text))
                    }
                    refusal => refusal,
                })?;
        let player = named.pop().filter(|_| named.is_empty());
        let name = title.or(player.as_ref().map(Person::tidy_name)).ok_or(Reason::NameOne)?;
        let unclaimed = |it: &Entrant| {
            fold(&it.name) == fold(&name) && (it.players.is_empty() || player.is_none())
        };
        let known = player.as_ref().and_then(|it| self.plan.seed_of(&it.id));
        let Some(seed) = known.or(self.plan.entrants.iter().position(unclaimed)) else {
            let entrant = Entrant {
                name: self.free_name(&tidy(&name)),
                players: player.into_iter().collect(),
            };
            return self.add(entrant).map(Ruled::Entered);
        };
        let claimant = player.filter(|_| known.is_none());
        if !self.readmit(seed) && claimant.is_none() {
            return Err(Reason::IsEntered.about(&self.name_of(seed)));
        }
        self.plan.entrants[seed].players.extend(claimant);
        let player = self.player(seed);
        for meeting in &mut self.meetings {
            let own = meeting.key.side_of(seed).zip(meeting.boards.first_mut());
            own.into_iter().for_each(|(side, board)| board.players[side] = player.clone());
        }
        let name = self.name_of(seed);
        let is_other = !player.id.is_empty() && fold(&player.tidy_name()) != fold(&name);
        Ok(Ruled::Entered(if is_other { format!("{} ({name})", player.tidy_name()) } else { name }))
    }

    /// As the last seed, in the smallest group or the lowest division. Gives its name.
    pub(super) fn add(&mut self, entrant: Entrant) -> Result<String, Refusal> {
        let (mut plan, progress) = (self.plan.clone(), self.progress());
        let (seed, name, index) = (
            plan.entrants.len(),
            entrant.name.clone(),
            progress.as_ref().map_or(0, |it| it.current),
        );
        if seed == MOST_ENTRANTS {
            return Err(Reason::Full.limit(MOST_ENTRANTS));
        }
        let reached = progress.iter().flat_map(|it| &it.stages[..=index]);
        plan.stages.iter_mut().zip(reached).for_each(|(stage, progress)| stage.freeze(progress));
        plan.entrants.push(entrant);
        let (stage, mut group) = (&mut plan.stages[index], 0);
        stage.entrants.iter_mut().for_each(|entrants| entrants.push(seed));
        if let Some(Groups::Lists(lists)) = &mut stage.groups {
            let smallest = (0..lists.len())
                .rev()
                .min_by_key(|&it| lists[it].len())
                .filter(|_| stage.promote.is_none());
            group = smallest.unwrap_or(lists.len() - 1);
            lists[group].push(seed);
        }
        let Some(progress) = progress else {
            self.plan = plan;
            return Ok(name);
        };
        let round = self.first_round_for_entry(&progress, group);
        if stage.rounds.is_some_and(|rounds| round > rounds) {
            return Err(Reason::TooLate.into());
        }
        stage.joins.extend((round > 1).then_some((seed, round)));
        self.adopt(plan)?;
        Ok(name)
    }

    /// The round under way if someone has no opponent in it, and else the next.
    fn first_round_for_entry(&self, progress: &Progress, group: usize) -> u32 {
        let (begun, stage) = (self.begun(progress.current), progress.stage());
        let has_bye = stage.round(begun).any(|it| it.group == group && it.second.is_none());
        let has_room = match self.plan.stages[progress.current].format {
            Format::League => true,
            Format::Swiss => has_bye,
            Format::Knockout | Format::Double => has_bye && begun == 1,
        };
        begun + u32::from(!has_room || stage.open_round().is_none_or(|open| open > begun))
    }

    /// False if they had not withdrawn. The rounds that they have missed stay as they are.
    pub(super) fn readmit(&mut self, seed: Seed) -> bool {
        let Some(progress) = self.progress() else { return false };
        let (index, begun) = (progress.current, self.begun(progress.current));
        // Before a stage's first round, a withdrawal is noted in the stage before it.
        let first = if begun == 0 { index.saturating_sub(1) } else { index };
        let stages = self.plan.stages.iter_mut().enumerate().skip(first);
        let was_out = stages
            .filter_map(|(index, it)| Some((index, it.withdrawn.remove(&seed)?)))
            .collect::<BTreeMap<_, _>>();
        let (stage, from) =
            (&mut self.plan.stages[index], was_out.get(&index).copied().unwrap_or(u32::MAX));
        for pairing in progress
            .stage()
            .pairings
            .iter()
            .filter(|it| it.has(seed) && (from..=begun).contains(&it.round))
        {
            if let Some(sides) = pairing.sides() {
                stage.list(pairing.round, sides).score.clone_from(&pairing.score);
            }
        }
        if stage.format == Format::Swiss && from <= begun {
            let missed = (from..=begun)
                .filter(|&round| !progress.stage().round(round).any(|it| it.has(seed)));
            stage.sits_out.entry(seed).or_default().extend(missed);
        }
        !was_out.is_empty()
    }

    /// What they are playing is lost, and they are paired no more.
    pub(super) fn withdraw(
        &mut self,
        seed: Seed,
        cause: ForfeitCause,
        outcome: &mut Outcome,
    ) -> Result<(), Refusal> {
        let Some(progress) = self.progress() else {
            let others: Vec<Seed> =
                (0..self.plan.entrants.len()).filter(|&it| it != seed).collect();
            self.plan.reorder(&others);
            return Ok(());
        };
        let (index, begun) = (progress.current, self.begun(progress.current));
        let is_in = progress.stage().rows.iter().any(|row| row.seed == seed && !row.has_withdrawn);
        if !is_in {
            return Err(Reason::NotEntered.into());
        }
        self.forfeit_where(|key| key.side_of(seed), cause, outcome);
        let is_qualifier = begun == 0
            && index > 0
            && self.plan.stages[index].entrants.is_none()
            && self.plan.stages[index].results.is_empty();
        if is_qualifier {
            // The next best takes their place.
            self.plan.stages[index - 1]
                .withdrawn
                .insert(seed, progress.stages[index - 1].rounds + 1);
        }
        for (number, stage) in self.plan.stages.iter_mut().enumerate().skip(index) {
            stage.withdrawn.insert(seed, if number == index { begun + 1 } else { 1 });
        }
        Ok(())
    }

    /// Gives each meeting against the side that `loser` names, if it names one.
    pub(super) fn forfeit_where(
        &mut self,
        loser: impl Fn(PairingKey) -> Option<usize>,
        cause: ForfeitCause,
        outcome: &mut Outcome,
    ) {
        for mut meeting in
            self.meetings.extract_if(.., |it| loser(it.key).is_some()).collect::<Vec<_>>()
        {
            let side = loser(meeting.key).unwrap_or_default();
            meeting
                .boards
                .iter_mut()
                .for_each(|board| board.give_up(side, cause, meeting.best_of, outcome));
            self.close(&meeting, Some((side, cause)), outcome);
        }
    }

    /// A player of a team leaves only its squad, unless they are its captain and ask for that, or its last.
    pub(in crate::club) fn step_out(
        &mut self,
        user_id: &str,
        cause: ForfeitCause,
        outcome: &mut Outcome,
    ) -> Result<(), Refusal> {
        let seed = self.plan.seed_of(user_id).ok_or(Reason::NotEntered)?;
        let Entrant { name, players } = self.plan.entrants[seed].clone();
        let position = players.iter().position(|it| it.id == user_id).unwrap_or_default();
        if players.len() == 1 || position == 0 && cause == ForfeitCause::Resigned {
            let told = outcome.news.len();
            self.withdraw(seed, cause, outcome)?;
            outcome.news.splice(told..told, (!self.is_duel()).then_some(News::Withdrew(name)));
            return Ok(());
        }
        outcome.news.push(News::LeftSquad(self.plan.entrants[seed].players.remove(position), name));
        self.forget_lineups(seed);
        for meeting in &mut self.meetings {
            for board in &mut meeting.boards {
                board
                    .side_of(user_id)
                    .into_iter()
                    .for_each(|side| board.give_up(side, cause, meeting.best_of, outcome));
            }
        }
        Ok(())
    }

    /// Seeds by rating, unless the plan has. A knockout keeps equal seeds in order of entry.
    pub(in crate::club) fn start(
        &mut self,
        ratings: &BTreeMap<String, i64>,
        draw: u64,
        date: jiff::Timestamp,
    ) -> Result<(), Refusal> {
        let (mut plan, mut order) =
            (self.plan.clone(), Vec::from_iter(0..self.plan.entrants.len()));
        if order.len() < 2 {
            return Err(Reason::TooFewEntrants.into());
        }
        let rating = |entrant: &Entrant| {
            let ratings = entrant
                .players
                .iter()
                .map(|it| ratings.get(&it.id).copied().unwrap_or(FIRST_RATING));
            ratings.sum::<i64>().checked_div(entrant.players.len() as i64).unwrap_or(FIRST_RATING)
        };
        if self.takes_entries {
            if plan.stages[0].format != Format::Knockout {
                order.shuffle(&mut StdRng::seed_from_u64(draw));
            }
            order.sort_by_key(|&seed| std::cmp::Reverse(rating(&plan.entrants[seed])));
            plan.reorder(&order);
        }
        self.adopt(plan)?;
        (self.status, self.started) = (Status::Running, Some(date));
        Ok(())
    }

    pub(in crate::club) fn rename(&mut self, person: &Person) {
        let is_own_name = |it: &Entrant| {
            it.has(&person.id) && it.players.first().is_some_and(|old| old.tidy_name() == it.name)
        };
        let seed =
            self.plan.entrants.iter().position(is_own_name).filter(|_| self.plan.boards.is_none());
        self.people_mut()
            .filter(|it| it.id == person.id)
            .for_each(|it| it.name.clone_from(&person.name));
        if let Some(seed) = seed {
            self.plan.entrants[seed].name.clear();
            self.plan.entrants[seed].name = self.free_name(&person.tidy_name());
        }
    }

    /// Leaves no trace of a user. Their tables forget them too, so those need no ruling.
    pub fn forget(&mut self, user_id: &str) {
        let mut names = Vec::new();
        if self.is_active() {
            let _ = self.step_out(user_id, ForfeitCause::Left, &mut Outcome::default());
        }
        if let Some(seed) = self.plan.seed_of(user_id).filter(|_| self.plan.boards.is_none()) {
            let entrant = Entrant { name: self.free_name("?"), players: Vec::new() };
            names.push(std::mem::replace(&mut self.plan.entrants[seed], entrant).name);
        }
        for person in self.people_mut().filter(|it| it.id == user_id) {
            names.push(
                std::mem::replace(person, Person { id: String::new(), name: "?".into() })
                    .tidy_name(),
            );
        }
        self.referees.retain(|referee| !referee.id.is_empty());
        self.champions.retain(|id| id != user_id);
        for decision in &mut self.decisions {
            let named = match &mut decision.what {
                Ruled::Result { sides, .. } | Ruled::Decided(sides) | Ruled::Paired(sides, _) => {
                    &mut sides[..]
                }
                Ruled::Entered(name) | Ruled::Withdrew(name) | Ruled::Referee(name) => {
                    std::slice::from_mut(name)
                }
                _ => continue,
            };
            named
                .iter_mut()
                .filter(|name| names.contains(name))
                .for_each(|name| *name = "?".into());
        }
    }
}

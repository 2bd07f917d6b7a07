//! A club's competitions: which one is meant, their tables, and what they tell the club.

use std::sync::Arc;

use super::competition::{
    Action, Board, Competition, Meeting, News, Order, Outcome, Reason, Status,
};
use super::{
    ActorMessage, Club, Context, Effect, Fixture, FixtureResult, Origin, Refusal, Reply, Role,
    SideTable, Slot, TableNumber,
};
use crate::competition::{Format, Phase, Plan, Stage};
use crate::game::ForfeitCause;
use crate::table::{Contest, Occasion, Options, Person, Round};

/// Those that are not over.
const MOST_TOURNAMENTS: usize = 20;
const MOST_TOURNAMENTS_EACH: usize = 5;

type Effects = Result<Vec<Effect>, Refusal>;

impl Club {
    /// A plan that has results goes on at once. Any other waits for its referee.
    pub(super) fn open_tournament(
        &mut self,
        from: &Person,
        mut plan: Plan,
        context: Context,
    ) -> Effects {
        let running = || self.competitions.iter().filter(|it| it.is_active() && !it.is_duel());
        let own = running().filter(|it| it.referees.first().is_some_and(|it| it.id == from.id));
        if running().count() >= MOST_TOURNAMENTS {
            return Err(Reason::TooManyTournaments.limit(MOST_TOURNAMENTS));
        } else if own.count() >= MOST_TOURNAMENTS_EACH && context.facts.role < Role::Moderator {
            return Err(Reason::TooManyOwnTournaments.limit(MOST_TOURNAMENTS_EACH));
        }
        plan.check()?;
        plan.terms = context.table.options().with(&plan.terms).terms();
        plan.zone = plan.zone.or(context.facts.zones.get(&from.id).cloned());
        let has_results =
            plan.stages.iter().flat_map(|stage| &stage.results).any(|it| it.score.is_some());
        let mut competition = Competition {
            id: self.competitions_made + 1,
            number: Some(self.tournaments_opened + 1),
            referees: vec![from.clone()],
            takes_entries: plan.entrants.is_empty(),
            opened: Some(context.date),
            plan,
            ..Competition::default()
        };
        competition.find_players(&context.facts.members)?;
        if has_results {
            competition.start(&Default::default(), 0, context.date)?;
        }
        (self.competitions_made, self.tournaments_opened) =
            (self.competitions_made + 1, self.tournaments_opened + 1);
        Ok(self.keep(
            competition,
            Outcome { news: vec![News::Opened], ..Outcome::default() },
            context,
        ))
    }

    /// A duel is a knockout of two.
    pub(super) fn open_duel(
        &mut self,
        players: [&Person; 2],
        best_of: u32,
        options: Options,
        origin: Origin,
        context: Context,
    ) -> Vec<Effect> {
        self.competitions_made += 1;
        let mut duel = Competition::duel(self.competitions_made, players, best_of, options, origin);
        (duel.opened, duel.started) = (Some(context.date), Some(context.date));
        self.keep(duel, Outcome::default(), context)
    }

    pub(super) fn duels_of<'a>(
        &'a self,
        user_id: &'a str,
    ) -> impl Iterator<Item = &'a Arc<Competition>> {
        self.competitions
            .iter()
            .filter(|it| it.is_duel() && it.is_active() && it.plan.seed_of(user_id).is_some())
    }

    /// With no number, it is for the one tournament that takes it.
    pub(super) fn order(
        &mut self,
        from: &Person,
        order: &Order,
        origin: &Origin,
        context: Context,
    ) -> Effects {
        let is_meant = |it: &&Arc<Competition>| {
            order.number.map_or(it.is_active() && !it.is_duel(), |_| it.number == order.number)
        };
        let mut meant: Vec<&Arc<Competition>> = self.competitions.iter().filter(is_meant).collect();
        // Of several refusals, that of their own tournament says most.
        meant.sort_by_key(|it| (it.plan.seed_of(&from.id).is_none(), std::cmp::Reverse(it.number)));
        let attempt = |it: &Arc<Competition>| {
            let mut copy = Competition::clone(it);
            copy.obey(copy.asked_by(from, context), &order.action).map(|outcome| (copy, outcome))
        };
        let (mut taken, refused): (Vec<_>, Vec<_>) =
            meant.into_iter().map(attempt).partition(Result::is_ok);
        let may_be_over = order.number.is_some() || order.action.outlasts_the_end();
        let archived = context
            .facts
            .archived
            .as_ref()
            .filter(|_| may_be_over && taken.is_empty())
            .map(attempt);
        if taken.len() > 1 {
            let numbers = taken
                .iter()
                .flatten()
                .rev()
                .map(|(it, _)| format!("#{}", it.number.unwrap_or_default()));
            return Err(Reason::WhichTournament.about(&numbers.collect::<Vec<_>>().join(", ")));
        }
        let (archived, old_refusal): (Vec<_>, Vec<_>) =
            archived.into_iter().partition(Result::is_ok);
        let none = || {
            order.number.map_or(Reason::NoTournament.into(), |it| {
                Reason::NoSuchTournament.limit(it as usize)
            })
        };
        let found =
            taken.pop().into_iter().chain(archived).chain(refused).chain(old_refusal).next();
        let (competition, mut outcome) = found.unwrap_or_else(|| Err(none()))?;
        match outcome.proposal.take() {
            Some((rival, subject)) => self.propose(from, Some(rival), subject, origin, context),
            None => {
                let answers = std::mem::take(&mut outcome.answers);
                let shown = Arc::new(competition.clone());
                let answer = |news| {
                    Effect::Answer(
                        origin.clone(),
                        Reply::Competition(shown.clone(), news, Vec::new()),
                    )
                };
                Ok(answers
                    .into_iter()
                    .map(answer)
                    .chain(self.keep(competition, outcome, context))
                    .collect())
            }
        }
    }

    pub(super) fn competition<'a>(
        &'a self,
        id: u32,
        context: Context<'a>,
    ) -> Option<&'a Arc<Competition>> {
        self.competitions.iter().chain(&context.facts.archived).find(|it| it.id == id)
    }

    /// Changes a copy of each competition that is under way and is meant, and goes on with it.
    pub(super) fn change_where(
        &mut self,
        is_meant: impl Fn(&Competition) -> bool,
        context: Context,
        change: impl Fn(&mut Competition, &mut Outcome),
    ) -> Vec<Effect> {
        let meant: Vec<_> =
            self.competitions.iter().filter(|it| it.is_active() && is_meant(it)).cloned().collect();
        let go_on = |competition: Arc<Competition>| {
            let (mut competition, mut outcome) =
                (Arc::unwrap_or_clone(competition), Outcome::default());
            change(&mut competition, &mut outcome);
            self.keep(competition, outcome, context)
        };
        meant.into_iter().flat_map(go_on).collect()
    }

    /// Advances a competition that has changed, books the games that it needs, and keeps it.
    pub(super) fn keep(
        &mut self,
        mut competition: Competition,
        mut outcome: Outcome,
        context: Context,
    ) -> Vec<Effect> {
        let had_title = competition.champions.clone();
        competition.advance(context, &mut outcome);
        for id in had_title {
            self.titles.entry(id).and_modify(|count| *count = count.saturating_sub(1));
        }
        competition
            .champions
            .iter()
            .for_each(|id| *self.titles.entry(id.clone()).or_default() += 1);
        let rule = |(slot, ruling): (Slot, _)| {
            Effect::Send(slot.table, ActorMessage::Rule(slot.fixture, ruling))
        };
        let mut effects: Vec<Effect> = outcome.rulings.drain(..).map(rule).collect();
        effects.extend(self.book_games(&mut competition, context));
        competition.announce(context, &mut outcome);
        self.proposals.retain(|it| it.subject.is_live(&competition));
        let competition = Arc::new(competition);
        for news in outcome.news {
            let listings = if matches!(news, News::Paired { .. }) {
                context.facts.listings.clone()
            } else {
                Vec::new()
            };
            effects.push(Effect::Announce(Reply::Competition(competition.clone(), news, listings)));
        }
        match self.competitions.iter_mut().find(|it| it.id == competition.id) {
            Some(known) => *known = competition,
            None => self.competitions.push(competition),
        }
        effects
    }

    fn book_games(&mut self, competition: &mut Competition, context: Context) -> Vec<Effect> {
        let is_due = |it: &Meeting| it.is_on && it.boards.iter().any(Board::needs_table);
        let progress =
            competition.meetings.iter().any(is_due).then(|| competition.progress()).flatten();
        let (mut effects, mut meetings) = (Vec::new(), std::mem::take(&mut competition.meetings));
        let language = context.table.language();
        let origin = if competition.is_duel() {
            competition.origin.clone()
        } else {
            Origin { language, ..Origin::default() }
        };
        for Meeting { key, phase, best_of, boards, .. } in
            meetings.iter_mut().filter(|it| is_due(it))
        {
            let Plan { name, stages, boards: size, wait, .. } = &competition.plan;
            let Stage { format, groups, .. } = &stages[key.stage];
            let is_last = key.stage + 1 == stages.len() && groups.is_none() && size.is_none();
            for (index, board) in boards.iter_mut().enumerate().filter(|(_, it)| it.needs_table()) {
                self.fixtures_made += 1;
                let round = competition.number.map(|tournament| Round {
                    title: name.clone(),
                    tournament,
                    format: *format,
                    phase: *phase,
                    number: key.round,
                    of: progress.as_ref().map_or(0, |it| it.stages[key.stage].rounds),
                    board: size.map(|_| index as u32 + 1),
                    is_decisive: is_last && *format == Format::Knockout && *phase == Phase::Final,
                });
                let sides = [0, 1].map(|seat| board.side_at(index, seat));
                let wins =
                    (*best_of > 1 || round.is_none()).then(|| sides.map(|side| board.wins[side]));
                let contest = Contest {
                    fixture: self.fixtures_made,
                    wins,
                    occasion: Some(Occasion { best_of: *best_of, round }),
                };
                let players = sides.map(|side| board.players[side].clone());
                let fixture =
                    Fixture { players, options: competition.options(), contest, wait: *wait };
                let (slot, effect) = self.place(
                    SideTable::of(fixture, origin.clone(), context.now.max(context.facts.present)),
                    &context.facts.listings,
                );
                board.slot = Some(slot);
                effects.push(effect);
            }
        }
        competition.meetings = meetings;
        effects
    }

    /// Changes the board whose game is in such a slot. A result that comes after a ruling finds none.
    pub(super) fn at_board(
        &mut self,
        is_it: impl Fn(Slot) -> bool + Copy,
        context: Context,
        change: impl Fn(&mut Competition, (usize, usize)),
    ) -> Vec<Effect> {
        self.change_where(
            |it| it.board_where(is_it).is_some(),
            context,
            |competition, _| {
                competition.board_where(is_it).into_iter().for_each(|at| change(competition, at));
            },
        )
    }

    pub(super) fn settle(
        &mut self,
        fixture: u32,
        result: FixtureResult,
        context: Context,
    ) -> Vec<Effect> {
        self.at_board(
            |slot| slot.fixture == fixture,
            context,
            |competition, at| competition.settle(at, result),
        )
    }

    /// Their tournaments that have not begun end with them, if they were the only referee.
    pub(super) fn drop_from_competitions(
        &mut self,
        user_id: &str,
        context: Context,
    ) -> Vec<Effect> {
        self.change_where(
            |it| it.people().any(|id| id == user_id),
            context,
            |competition, outcome| {
                let _ = competition.step_out(user_id, ForfeitCause::Left, outcome);
                let was_referee =
                    competition.referees.extract_if(.., |it| it.id == user_id).count() > 0;
                if was_referee
                    && competition.referees.is_empty()
                    && competition.status == Status::Entries
                {
                    competition.stop(context, outcome);
                    outcome.news.push(News::Lapsed);
                }
            },
        )
    }

    /// At a fixture's table, `withdraw` is about that. Elsewhere it gives up the least that it can.
    pub(super) fn step_back(
        &mut self,
        from: &Person,
        origin: &Origin,
        context: Context,
    ) -> Effects {
        let is_here = |it: &Competition| {
            origin.table != TableNumber::CLUB
                && it.board_where(|slot| slot.table == origin.table).is_some()
        };
        let here = self
            .competitions
            .iter()
            .find(|it| is_here(it) && it.plan.seed_of(&from.id).is_some())
            .cloned();
        let leave = |club: &mut Self, number| {
            club.order(from, &Order { number, action: Action::Withdraw }, origin, context)
        };
        if let Some(number) = here.as_ref().and_then(|it| it.number) {
            return leave(self, Some(number));
        }
        let duels: Vec<_> =
            self.duels_of(&from.id).filter(|it| here.is_none() || is_here(it)).collect();
        let unbegun: Vec<u32> = duels
            .iter()
            .filter(|it| !it.meetings.iter().any(Meeting::has_begun))
            .map(|it| it.id)
            .collect();
        let is_in_duel = !duels.is_empty();
        let is_own_challenge = |it: &super::Proposal| it.from.id == from.id && it.subject.is_duel();
        match unbegun[..] {
            [id] => Ok(self.change_where(
                |it| it.id == id,
                context,
                |duel, outcome| {
                    duel.stop(context, outcome);
                    outcome.news.push(News::CalledOff(from.clone()));
                },
            )),
            [] if here.is_some() => Err(Refusal::DuelHasBegun),
            [] if self.proposals.iter().any(is_own_challenge) => {
                Ok(self.end_proposals(super::ProposalEnd::TakenBack, is_own_challenge))
            }
            [] => leave(self, None).map_err(|refusal| match refusal {
                Refusal::Denied(it) if it.reason == Reason::WhichTournament => Refusal::Denied(it),
                _ if is_in_duel => Refusal::DuelHasBegun,
                _ => Reason::NothingToWithdraw.into(),
            }),
            _ => Err(Refusal::WhichDuel),
        }
    }
}

impl Competition {
    pub fn duel(
        id: u32,
        players: [&Person; 2],
        best_of: u32,
        options: Options,
        origin: Origin,
    ) -> Self {
        let stages = vec![Stage { best_of: vec![best_of], ..Stage::default() }];
        let plan = Plan { terms: options.terms(), stages, ..Plan::default() };
        let mut duel = Self { id, plan, origin, status: Status::Running, ..Self::default() };
        for player in players {
            duel.plan.entrants.push(duel.entrant_of(player));
        }
        // The challenger starts.
        duel.plan.stages[0].list(1, [0, 1]);
        duel
    }
}

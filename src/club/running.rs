//! Running a tournament: its entries, its tables, and the results that come back from them.

use super::tournament::{Entrant, MOST_ENTRANTS, MOST_ROUNDS};
use super::{
    ActorMessage, Club, Context, Effect, Fixture, FixtureResult, Format, Order, Origin, Refusal,
    Reply, Role, Ruling, SideTable, Tournament, members_named,
};
use crate::game::ForfeitCause;
use crate::table::{Contest, Occasion, Options, Person};

type Effects = Result<Vec<Effect>, Refusal>;

impl Club {
    fn current(&mut self) -> Result<&mut Tournament, Refusal> {
        self.tournament.as_mut().filter(|it| !it.is_finished).ok_or(Refusal::NoTournament)
    }

    pub(super) fn direct(&mut self, from: &Person, order: Order, context: Context) -> Effects {
        if let Order::Open { format, rounds } = order {
            return self.open_entries(from, format, rounds, context);
        }
        let number = self.tournaments_opened;
        let tournament = self.current()?;
        let may_run = context.facts.role == Role::Moderator || from.id == tournament.runner;
        match order {
            Order::Enter(Some(opening)) if opening != number => Err(Refusal::EntriesClosed),
            Order::Retract(opening) if opening != number || tournament.has_begun() => {
                Ok(Vec::new())
            }
            Order::Retract(_) => {
                Ok(self.withdraw(&from.id, ForfeitCause::Resigned).unwrap_or_default())
            }
            Order::Enter(_) if tournament.has_begun() => Err(Refusal::EntriesClosed),
            Order::Enter(_) if tournament.seed_of(&from.id).is_some() => {
                Err(Refusal::AlreadyEntered)
            }
            Order::Enter(_) if tournament.entrants.len() >= MOST_ENTRANTS => {
                Err(Refusal::TournamentFull)
            }
            Order::Enter(_) => {
                tournament.entrants.push(Entrant { person: from.clone(), has_withdrawn: false });
                Ok(vec![Effect::Announce(Reply::Entered(from.clone(), tournament.entrants.len()))])
            }

            _ if !may_run => Err(Refusal::NotRunner),
            Order::Start(_) if tournament.has_begun() => Err(Refusal::EntriesClosed),
            Order::Start(_) if tournament.entrants.len() < 2 => Err(Refusal::TooFewEntrants),
            Order::Start(ratings) => {
                tournament
                    .seed(|id| ratings.get(id).copied().unwrap_or(super::career::FIRST_RATING));
                Ok(self.go_on(context))
            }
            Order::Stop => {
                let slots = tournament.open_pairings().filter_map(|pairing| pairing.slot);
                let mut effects: Vec<_> = slots
                    .map(|it| {
                        Effect::Send(it.table, ActorMessage::Rule(it.fixture, Ruling::Release))
                    })
                    .collect();
                effects.push(Effect::Announce(Reply::TournamentStopped(from.clone())));
                self.tournament = None;
                Ok(effects)
            }
            Order::Decide(name) => self.decide(from, &name),
            Order::Open { .. } => Err(Refusal::TournamentUnderWay),
        }
    }

    fn open_entries(
        &mut self,
        from: &Person,
        format: Format,
        rounds: Option<u32>,
        context: Context,
    ) -> Effects {
        if self.current().is_ok() {
            return Err(Refusal::TournamentUnderWay);
        } else if rounds
            .is_some_and(|it| format != Format::Swiss || !(1..=MOST_ROUNDS).contains(&it))
        {
            return Err(Refusal::Rounds);
        }
        self.tournaments_opened += 1;
        let tournament = self.tournament.insert(Tournament {
            format,
            runner: from.id.clone(),
            options: Options { hints: false, ..*context.table.options() },
            entrants: Vec::new(),
            rounds: Vec::new(),
            planned_rounds: rounds.unwrap_or(0),
            is_finished: false,
        });
        let opened = tournament.clone().into();
        Ok(vec![Effect::Announce(Reply::EntriesOpen(
            from.clone(),
            opened,
            self.tournaments_opened,
        ))])
    }

    pub(super) fn withdraw(&mut self, user_id: &str, cause: ForfeitCause) -> Effects {
        let tournament = self.current()?;
        let seed = tournament.seed_of(user_id).filter(|&it| !tournament.entrants[it].has_withdrawn);
        let seed = seed.ok_or(Refusal::NotEntered)?;
        let news = Effect::Announce(Reply::Withdrew(tournament.entrants[seed].person.clone()));
        tournament.entrants[seed].has_withdrawn = true;
        if !tournament.has_begun() {
            tournament.entrants.remove(seed);
        }
        Ok([news].into_iter().chain(lose(tournament, seed, cause)).collect())
    }

    fn decide(&mut self, from: &Person, name: &str) -> Effects {
        let tournament = self.current()?;
        let entrants: Vec<Person> =
            tournament.entrants.iter().map(|it| it.person.clone()).collect();
        let [winner] =
            members_named(name, &entrants)?.try_into().map_err(|_| Refusal::NoOpenGame)?;
        let seed = tournament.seed_of(&winner.id);
        let game = tournament.open_pairings().find(|it| it.seeds().any(|it| Some(it) == seed));
        let loser = game
            .and_then(|it| it.seeds().find(|&it| Some(it) != seed))
            .ok_or(Refusal::NoOpenGame)?;
        let news = Effect::Announce(Reply::Decided {
            by: from.clone(),
            winner,
            loser: entrants[loser].clone(),
        });
        Ok([news].into_iter().chain(lose(tournament, loser, ForfeitCause::Ruling)).collect())
    }

    /// A result that comes twice, or after a stop, finds no open game.
    pub(super) fn settle(
        &mut self,
        fixture: u32,
        result: FixtureResult,
        context: Context,
    ) -> Vec<Effect> {
        let is_it = |slot: Option<super::Slot>| slot.is_some_and(|slot| slot.fixture == fixture);
        if let Some(index) = self.duels.iter().position(|duel| is_it(duel.slot)) {
            return self.settle_duel(index, result, context);
        }
        let Ok(tournament) = self.current() else { return Vec::new() };
        let Some(pairing) = tournament.open_pairings().find(|it| is_it(it.slot)) else {
            return Vec::new();
        };
        pairing.result = Some(result);
        let seeds: Vec<usize> = pairing.seeds().collect();
        let players =
            seeds.into_iter().map(|seed| tournament.entrants[seed].person.clone()).collect();
        let news = (!result.was_played)
            .then_some(Effect::Announce(Reply::Walkover(players, result.winner)));
        news.into_iter().chain(self.go_on(context)).collect()
    }

    /// Once no game is open, starts the next round that has one, or ends the tournament.
    pub(super) fn go_on(&mut self, context: Context) -> Vec<Effect> {
        let Some(mut tournament) =
            self.tournament.take_if(|it| !it.is_finished && it.open_pairings().count() == 0)
        else {
            return Vec::new();
        };
        while !tournament.is_finished && tournament.open_pairings().count() == 0 {
            tournament.advance();
        }
        let (entrants, options, mut effects) =
            (tournament.entrants.clone(), tournament.options, Vec::new());
        let (format, round, rounds) =
            (tournament.format, tournament.rounds.len() as u32, tournament.planned_rounds);
        let occasion = Some(Occasion::Round { format, round, rounds });
        for pairing in tournament.open_pairings() {
            self.fixtures_made += 1;
            let players = [pairing.first, pairing.second.unwrap_or(pairing.first)]
                .map(|it| entrants[it].person.clone());
            let fixture = Fixture {
                players,
                options,
                contest: Contest { fixture: self.fixtures_made, wins: None, occasion },
            };
            let origin = Origin { language: context.table.language(), ..Origin::default() };
            let (slot, effect) =
                self.place(SideTable::of(fixture, origin, context.now), &context.facts.listings);
            pairing.slot = Some(slot);
            effects.push(effect);
        }
        if tournament.is_finished {
            tournament.champions().into_iter().for_each(|it| {
                *self.titles.entry(entrants[it].person.id.clone()).or_default() += 1
            });
        }
        effects.push(Effect::Announce(Reply::Round(tournament.clone().into())));
        self.tournament = Some(tournament);
        effects
    }
}

/// Has a player's open game given against them.
fn lose(tournament: &mut Tournament, seed: usize, cause: ForfeitCause) -> Option<Effect> {
    let slot = tournament.open_pairings().find(|it| it.seeds().any(|it| it == seed))?.slot?;
    let loser = tournament.entrants[seed].person.id.clone();
    Some(Effect::Send(slot.table, ActorMessage::Rule(slot.fixture, Ruling::Lose { loser, cause })))
}

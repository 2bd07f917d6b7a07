//! The best of several games between two members.

use super::{
    ActorMessage, Club, Context, Effect, Fixture, FixtureResult, Origin, Reply, Ruling, SideTable,
    Slot,
};
use crate::game::ForfeitCause;
use crate::table::{Contest, Occasion, Options, Person};

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    /// The challenger comes first, and starts the first game.
    pub players: [Person; 2],
    pub best_of: u32,
    pub wins: [u32; 2],
    pub options: Options,
    pub(super) origin: Origin,
    /// That of its current game.
    pub(super) slot: Option<Slot>,
}

impl Duel {
    pub(super) fn has(&self, user_id: &str) -> bool {
        self.players.iter().any(|player| player.id == user_id)
    }

    pub(super) fn has_begun(&self, context: Context) -> bool {
        let table = self.slot.map(|slot| slot.table);
        let listing = context.facts.listings.iter().find(|it| Some(it.number) == table);
        let is_called = listing.and_then(|it| it.side_table.as_ref()).is_none_or(|it| {
            it.call.is_some() || it.contest.map(|it| it.fixture) != self.slot.map(|it| it.fixture)
        });
        self.wins != [0, 0] || !is_called
    }

    /// The index of whoever has a seat in the current game.
    fn at(&self, seat: usize) -> usize {
        (seat + self.wins.iter().sum::<u32>() as usize) % 2
    }

    fn rule(&self, ruling: Ruling) -> Option<Effect> {
        self.slot.map(|slot| Effect::Send(slot.table, ActorMessage::Rule(slot.fixture, ruling)))
    }
}

impl Club {
    pub(super) fn are_in_duel(&self, one: &str, other: &str) -> bool {
        self.duels.iter().any(|duel| duel.has(one) && duel.has(other))
    }

    /// Gives its next game a table.
    pub(super) fn book_duel(&mut self, duel: Duel, context: Context) -> Effect {
        self.fixtures_made += 1;
        let order = [duel.at(0), duel.at(1)];
        let contest = Contest {
            fixture: self.fixtures_made,
            wins: Some(order.map(|it| duel.wins[it])),
            occasion: Some(Occasion::Duel { best_of: duel.best_of }),
        };
        let fixture = Fixture {
            players: order.map(|it| duel.players[it].clone()),
            options: duel.options,
            contest,
        };
        let side_table = SideTable::of(fixture, duel.origin.clone(), context.now);
        let (slot, effect) = self.place(side_table, &context.facts.listings);
        self.duels.push(Duel { slot: Some(slot), ..duel });
        effect
    }

    /// Whoever stays away loses the whole duel.
    pub(super) fn settle_duel(
        &mut self,
        index: usize,
        result: FixtureResult,
        context: Context,
    ) -> Vec<Effect> {
        let mut duel = self.duels.remove(index);
        let winner = result.winner.map(|seat| duel.at(seat));
        winner.into_iter().for_each(|winner| duel.wins[winner] += 1);
        if result.was_played && winner.is_some_and(|it| 2 * duel.wins[it] < duel.best_of) {
            return vec![self.book_duel(duel, context)];
        }
        vec![Effect::Announce(Reply::DuelEnded(duel, winner))]
    }

    pub(super) fn call_off_duel(&mut self, index: usize, by: &Person) -> Vec<Effect> {
        let duel = self.duels.remove(index);
        let release = duel.rule(Ruling::Release);
        release
            .into_iter()
            .chain([Effect::Announce(Reply::DuelCalledOff(by.clone(), duel))])
            .collect()
    }

    /// For someone who has left the club.
    pub(super) fn forfeit_duels(&mut self, user_id: &str) -> Vec<Effect> {
        let lose = || Ruling::Lose { loser: user_id.into(), cause: ForfeitCause::Left };
        let forfeit = |duel: Duel| {
            let winner = usize::from(duel.players[0].id == user_id);
            duel.rule(lose())
                .into_iter()
                .chain([Effect::Announce(Reply::DuelForfeited(duel, winner))])
        };
        self.duels.extract_if(.., |duel| duel.has(user_id)).flat_map(forfeit).collect()
    }
}

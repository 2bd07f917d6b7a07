//! Finding a table for a party or a fixture.

use super::{
    ActorMessage, Club, Context, Effect, FixtureResult, Listing, Refusal, SideTable, Slot,
    TableNumber,
};

/// Of those that one person has opened.
pub const MOST_TABLES_EACH: usize = 12;
/// Those of duels and tournaments come on top.
pub const MOST_TABLES: usize = 200;

impl Club {
    /// Uses the same people's idle table again, or opens one.
    pub(super) fn book(
        &mut self,
        side_table: SideTable,
        listings: &[Listing],
    ) -> Result<Effect, Refusal> {
        if let Some(idle) = listings.iter().find(|it| it.is_free_for(&side_table)) {
            return Ok(Effect::Send(idle.number, ActorMessage::Book(side_table)));
        }
        let openers = || listings.iter().filter_map(|it| it.side_table.as_ref()?.opener.as_ref());
        if openers().filter(|&it| Some(it) == side_table.opener.as_ref()).count()
            >= MOST_TABLES_EACH
        {
            Err(Refusal::TooManyOwnTables)
        } else if openers().count() >= MOST_TABLES {
            Err(Refusal::TooManyTables)
        } else {
            Ok(self.open(side_table))
        }
    }

    /// As [`Self::book`], for a fixture, which no limit holds back.
    pub(super) fn place(&mut self, side_table: SideTable, listings: &[Listing]) -> (Slot, Effect) {
        let fixture = side_table.fixture_number().unwrap_or_default();
        match listings.iter().find(|it| it.is_free_for(&side_table)) {
            Some(idle) => (
                Slot { fixture, table: idle.number },
                Effect::Send(idle.number, ActorMessage::Book(side_table)),
            ),
            None => (
                Slot { fixture, table: TableNumber(self.tables_opened + 1) },
                self.open(side_table),
            ),
        }
    }

    /// Opens another table in the place of one that would not serve, unless its fixture has ended.
    pub(super) fn rebook(&mut self, side_table: SideTable, context: Context) -> Vec<Effect> {
        if let Some(fixture) = side_table.fixture_number() {
            if let Some(winner) = self.tournament.as_mut().and_then(|it| it.walkover_due(fixture)) {
                return self.settle(fixture, FixtureResult::walkover(winner), context);
            }
            let rounds =
                self.tournament.iter_mut().flat_map(|it| it.open_pairings().map(|it| &mut it.slot));
            let mut slots =
                rounds.chain(self.duels.iter_mut().map(|duel| &mut duel.slot)).flatten();
            let Some(slot) = slots.find(|slot| slot.fixture == fixture) else { return Vec::new() };
            slot.table = TableNumber(self.tables_opened + 1);
        }
        vec![self.open(side_table)]
    }

    fn open(&mut self, side_table: SideTable) -> Effect {
        self.tables_opened += 1;
        Effect::Open(TableNumber(self.tables_opened), side_table)
    }
}

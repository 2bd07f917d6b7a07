//! A table that is kept for a fixture, until both players have come.

use serde::{Deserialize, Serialize};

use super::{
    ActorMessage, Call, Context, Effect, Fixture, FixtureResult, Reply, SideTable, Stage,
    TableNumber,
};
use crate::game::ForfeitCause;
use crate::table::{Input, Person, Seconds, TableGame, Time};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Waiting {
    pub fixture: Fixture,
    since: Time,
    is_reminded: bool,
}

impl Waiting {
    pub fn new(fixture: Fixture, now: Time) -> Self {
        Self { fixture, since: now, is_reminded: false }
    }

    pub fn restart(&mut self, now: Time) {
        (self.since, self.is_reminded) = (now, false);
    }

    /// A reminder comes half-way.
    pub fn next_deadline(&self) -> Time {
        let Seconds(patience) = Fixture::patience(&self.fixture.options);
        self.since + Seconds(if self.is_reminded { patience } else { patience / 2 })
    }
}

impl SideTable {
    pub fn fixture(&self) -> Option<&Fixture> {
        self.waiting.as_ref().map(|waiting| &waiting.fixture)
    }

    pub(super) fn fixture_number(&self) -> Option<u32> {
        self.fixture().map(|fixture| fixture.contest.fixture)
    }

    fn has_come(&self, person: &Person) -> bool {
        self.inside.contains(&person.id)
    }

    pub(super) fn begin_if_ready(&mut self, context: Context) -> Option<Effect> {
        let is_ready = self.fixture()?.players.iter().all(|it| self.has_come(it))
            && !context.table.is_playing();
        let Fixture { players, options, contest } = self.waiting.take_if(|_| is_ready)?.fixture;
        Some(Effect::Table(Input::Contest { players, options, contest }))
    }

    /// Reminds whoever has not come, and later gives the game to the one who has.
    pub(super) fn miss(&mut self, now: Time) -> Vec<Effect> {
        let Some(waiting) = &mut self.waiting else { return Vec::new() };
        waiting.is_reminded = true;
        let (ends, mut absent) = (waiting.next_deadline(), waiting.fixture.players.to_vec());
        if now >= ends {
            return self.give_to_whoever_came();
        }
        absent.retain(|person| !self.has_come(person));
        vec![Effect::Answer(self.origin.clone(), Reply::Summons(absent, now.until(ends)))]
    }

    fn give_to_whoever_came(&mut self) -> Vec<Effect> {
        let came = self.fixture().and_then(|it| it.players.iter().position(|it| self.has_come(it)));
        self.walkover(came)
    }

    fn walkover(&mut self, winner: Option<usize>) -> Vec<Effect> {
        let settled = self
            .fixture_number()
            .map(|it| ActorMessage::Settled(it, FixtureResult::walkover(winner)));
        self.release()
            .into_iter()
            .chain(settled.map(|actor_message| Effect::Send(TableNumber::CLUB, actor_message)))
            .collect()
    }

    /// A room that is not yet made is no longer needed.
    fn release(&mut self) -> Option<Effect> {
        self.waiting.take()?;
        (self.stage == Stage::Planned).then(|| {
            self.stage = Stage::Closed;
            Effect::Cancel
        })
    }

    pub(super) fn obey(&mut self, fixture: u32, call: Call, context: Context) -> Vec<Effect> {
        let awaited = self.fixture().filter(|it| it.contest.fixture == fixture);
        match (call, awaited) {
            (Call::Release, Some(_)) => self.release().into_iter().collect(),
            (Call::Lose { loser, .. }, Some(it)) => {
                self.walkover(it.players.iter().position(|it| it.id != loser))
            }
            (Call::Lose { loser, cause }, None)
                if contest_at(context).is_some_and(|(it, _)| it == fixture) =>
            {
                vec![Effect::Table(Input::Adjudge { loser, cause })]
            }
            (Call::Release | Call::Lose { .. }, None) => Vec::new(),
        }
    }

    /// Without the bot nobody can play on, so the board as it stands decides, unrated.
    pub(super) fn abandon(&mut self, context: Context) -> Vec<Effect> {
        let loser = contest_at(context)
            .and_then(|(_, it)| Some(it.player(*it.outcome().order().last()?).who.id()));
        let cause = ForfeitCause::Ruling;
        let adjudged = loser.map(|loser| Effect::Table(Input::Adjudge { loser, cause }));
        self.give_to_whoever_came().into_iter().chain(adjudged).collect()
    }
}

/// The fixture that is being played.
fn contest_at<'a>(context: Context<'a>) -> Option<(u32, &'a TableGame)> {
    let table_game = context.table.table_game().filter(|it| !it.is_over())?;
    Some((table_game.contest()?.fixture, table_game))
}

//! A side table that is kept for a fixture: it calls the players, and starts or gives up the game.

use super::{
    ActorMessage, Call, Context, Effect, Origin, Reply, Ruling, SideTable, Stage, TableNumber, Via,
};
use crate::game::ForfeitCause;
use crate::table::{Input, Person, Seconds, TableGame, Time};

impl SideTable {
    pub(super) fn fixture_number(&self) -> Option<u32> {
        self.call.as_ref().map(|call| call.fixture.contest.fixture)
    }

    /// The call, if it is for this fixture.
    pub(super) fn call_for(&mut self, fixture: u32) -> Option<&mut Call> {
        self.call.as_deref_mut().filter(|call| call.fixture.contest.fixture == fixture)
    }

    pub(super) fn begin_if_ready(&mut self, context: Context) -> Option<Effect> {
        let can_begin = |call: &mut Box<Call>| {
            call.can_begin(self.stage == Stage::Open) && !context.table.is_playing()
        };
        let fixture = self.call.take_if(can_begin)?.fixture;
        let super::Fixture { players, options, contest, .. } = fixture;
        let has_newcomer = context.facts.has_newcomer;
        Some(Effect::Table(Input::Contest { players, options, contest, has_newcomer }))
    }

    /// Posts the call in the table's room. It pings those in there who have yet to be called.
    pub(super) fn post_call(&mut self) -> Option<Effect> {
        let call = self.call.as_deref_mut()?;
        let inside = self.inside.iter().filter(|id| call.has(id));
        let pinged: Vec<String> = inside.filter(|id| call.is_uncalled(id)).cloned().collect();
        let is_news = !call.can_begin(true) && !std::mem::replace(&mut call.is_posted, true);
        (is_news || !pinged.is_empty())
            .then(|| Effect::Announce(Reply::Called(call.clone(), pinged)))
    }

    /// Pings players in the club's room, which is where they are if they are not here.
    pub(super) fn summon(&self, players: Vec<Person>, left: Option<Seconds>) -> Option<Effect> {
        let (call, has_room) = (self.call.as_deref()?.clone(), self.stage == Stage::Open);
        let origin = Origin { language: self.origin.language, ..Origin::default() };
        (!players.is_empty())
            .then_some(Effect::Answer(origin, Reply::Summons { call, players, left, has_room }))
    }

    pub(super) fn ready(
        &mut self,
        from: Person,
        via: Via,
        origin: Origin,
        now: Time,
    ) -> Vec<Effect> {
        let has_room = self.stage == Stage::Open;
        let Some(call) = self.call.as_deref_mut().filter(|call| call.has(&from.id)) else {
            return Vec::new();
        };
        call.note_ready(&from.id, via, now);
        let is_here = self.inside.contains(&from.id);
        // The first picture says enough.
        if via == Via::Page || is_here && call.can_begin(has_room) {
            return Vec::new();
        }
        vec![Effect::Answer(
            origin,
            Reply::Ready { awaited: call.awaited(), from, has_room, is_here },
        )]
    }

    /// Reminds whoever is not ready, and later gives the game to the one who is.
    pub(super) fn chase(&mut self, now: Time) -> Vec<Effect> {
        let Some(call) = self.call.as_deref_mut() else { return Vec::new() };
        if call.expiry().is_some_and(|at| at <= now) {
            let winner = call.players().position(|(_, it)| it.is_ready());
            return self.walkover(winner);
        }
        let due = call.remind(now);
        due.and_then(|(players, left)| self.summon(players, Some(left))).into_iter().collect()
    }

    fn walkover(&mut self, winner: Option<usize>) -> Vec<Effect> {
        let settled = self.fixture_number().map(|it| ActorMessage::Settled(it, winner));
        let settled = settled.map(|message| Effect::Send(TableNumber::CLUB, message));
        self.release().into_iter().chain(settled).collect()
    }

    /// Whoever waits in the room is told, and a room that is not yet made is no longer needed.
    fn release(&mut self) -> Option<Effect> {
        self.call.take()?;
        match self.stage {
            Stage::Planned if self.opener.is_none() => {
                (self.is_room_dropped, self.ask_again_at) = (true, None);
                Some(Effect::Cancel)
            }
            _ => (!self.inside.is_empty()).then_some(Effect::Announce(Reply::CallEnded)),
        }
    }

    pub(super) fn obey(&mut self, fixture: u32, ruling: Ruling, context: Context) -> Vec<Effect> {
        match (ruling, self.call_for(fixture)) {
            (Ruling::Release, Some(_)) => self.release().into_iter().collect(),
            (Ruling::Lose { loser, .. }, Some(call)) => {
                let winner = call.fixture.players.iter().position(|it| it.id != loser);
                self.walkover(winner)
            }
            (Ruling::Lose { loser, cause }, None)
                if contest_at(context).is_some_and(|(it, _)| it == fixture) =>
            {
                vec![Effect::Table(Input::Adjudge { loser, cause })]
            }
            (Ruling::Wait(time), Some(call)) => {
                call.wait(time, context.now);
                Vec::new()
            }
            (_, None) => Vec::new(),
        }
    }

    /// Without the bot nobody can play here. A game that has not begun gets another table, and in
    /// one that has, the board as it stands decides, unrated.
    pub(super) fn abandon(&mut self, context: Context) -> Vec<Effect> {
        if let Some(call) = self.call.take() {
            let again = Self::of(call.fixture, self.origin.clone(), context.now);
            return vec![Effect::Send(TableNumber::CLUB, ActorMessage::Declined(again))];
        }
        let loser = contest_at(context)
            .and_then(|(_, it)| Some(it.player(*it.outcome().order().last()?).who.id()));
        let adjudge = |loser| Effect::Table(Input::Adjudge { loser, cause: ForfeitCause::Ruling });
        loser.map(adjudge).into_iter().collect()
    }
}

/// The fixture that is being played.
fn contest_at<'a>(context: Context<'a>) -> Option<(u32, &'a TableGame)> {
    let table_game = context.table.table_game().filter(|it| !it.is_over())?;
    Some((table_game.contest()?.fixture, table_game))
}

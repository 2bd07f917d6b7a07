//! A game at one keyboard, as a record from which it can go on.

use rand::{Rng, RngExt};

use super::{Mover, Options, Person, Player, Progress, Table, Who};
use crate::game::{Forfeit, Record, RecordError, Turn};
use crate::words::Language;

/// What a record does not say of its table. It stands beside the record's own keys.
#[derive(Clone, Default)]
pub struct Resumable {
    pub(super) language: Language,
    pub(super) options: Options,
    /// Under a chess clock: the milliseconds left, by seat.
    pub(super) clocks: Vec<u64>,
}

impl Table {
    /// Its players go by their names. None if there is no game but a lesson.
    pub fn resumable(&self) -> Option<(Record, Resumable)> {
        let table_game = self.table_game().filter(|table_game| !table_game.is_lesson())?;
        let name = |player: &Player| match &player.who {
            Who::Person { name, .. } => name.clone(),
            who => who.id(),
        };
        let mut record = table_game.whole_record();
        record.players = table_game.players().iter().map(name).collect();
        Some((
            record,
            Resumable {
                language: self.language,
                options: self.options,
                clocks: table_game.info.time_left.clone(),
            },
        ))
    }

    /// The tiles that the record does not list are shuffled anew.
    pub fn resumed(
        record: Record,
        rest: Resumable,
        rng: &mut impl Rng,
    ) -> Result<Self, RecordError> {
        let mut game = record.replay()?;
        let (rules, seats) = (game.state().rules(), record.players.len());
        game.complete_deck(rng);
        let mut table = Self::showing(game, &record);
        table.language = rest.language;
        table.options = Options { rules, ..rest.options };
        let Some(table_game) = &mut table.table_game else { return Ok(table) };
        seat_at_keyboard(&mut table_game.info.players);
        let mover = |(index, (turn, _)): (usize, (&Turn, _))| {
            let is_out = |it: &Forfeit| it.seat == turn.seat && it.after <= index;
            match table_game.player(turn.seat).is_person() {
                true if record.forfeits.iter().any(is_out) => Mover::StandIn,
                true => Mover::Person,
                false => Mover::Computer,
            }
        };
        table_game.info.movers = table_game.moves().enumerate().map(mover).collect();
        table_game.info.id = format!("{:032x}", rng.random::<u128>());
        table_game.info.time_left = match table.options.chess {
            Some(_) if rest.clocks.len() == seats => rest.clocks,
            Some(clock) => vec![clock.budget.millis(); seats],
            None => Vec::new(),
        };
        table_game.tell(Progress::of(&table_game.game));
        table_game.info.turn_state.posted = true;
        Ok(table)
    }
}

/// At a keyboard, people are told apart by their names alone.
fn seat_at_keyboard(players: &mut [Player]) {
    for seat in 0..players.len() {
        if let Who::Person { name, .. } = &players[seat].who {
            let mut person = Person::at_keyboard(name);
            if players[..seat].iter().any(|other| other.is(&person.id)) {
                person = Person::at_keyboard(&format!("{} {name}", seat + 1));
            }
            players[seat].who = Who::from(&person);
        }
    }
}

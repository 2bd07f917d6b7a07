//! Speaks for one table in its language: names and lengths of time.

use std::collections::BTreeSet;

use super::parse::vocabulary;
use crate::game::{Colour, Seat};
use crate::picture::{self, Scene, Subject};
use crate::table::{Player, Seconds, Table, TableGame, Time, Who};
use crate::words::{Language, Line, fold, say};

pub struct Voice<'a> {
    pub(super) table: &'a Table,
    pub(super) language: Language,
    /// For the chess clocks.
    pub(super) now: Option<Time>,
    /// The ids of those whose turns come in words too.
    pub(super) readers: &'a BTreeSet<String>,
}

impl<'a> Voice<'a> {
    pub fn new(table: &'a Table) -> Self {
        static NOBODY: BTreeSet<String> = BTreeSet::new();
        Self { table, language: table.language(), now: None, readers: &NOBODY }
    }

    pub fn for_readers(self, readers: &'a BTreeSet<String>) -> Self {
        Self { readers, ..self }
    }

    pub fn at(table: &'a Table, now: Time) -> Self {
        Self { now: Some(now), ..Self::new(table) }
    }

    pub fn name(&self, player: &Player, everyone: &[Player]) -> String {
        name(self.language, player, everyone)
    }

    pub(super) fn label(&self, player: &Player, everyone: &[Player]) -> Line {
        label(self.language, player, everyone)
    }

    pub fn seat(&self, table_game: &TableGame, seat: Seat) -> Line {
        self.label(table_game.player(seat), table_game.players())
    }

    pub fn seats(&self, table_game: &TableGame, seats: impl IntoIterator<Item = Seat>) -> Line {
        self.language.all_of(seats.into_iter().map(|seat| self.seat(table_game, seat)))
    }

    pub fn duration(&self, time: Seconds) -> Line {
        duration(self.language, time)
    }

    pub(super) fn pictured(&self, table_game: &TableGame, seat: Seat) -> picture::Player {
        let player = table_game.player(seat);
        let name = self.name(player, table_game.players());
        let clock = table_game.clocks(self.now).map(|clocks| clock_face(clocks[seat.index()]));
        picture::Player {
            name,
            id: player.who.id(),
            colour: player.colour,
            clock: clock.filter(|_| player.is_person()),
        }
    }

    pub(super) fn scene(
        &self,
        table_game: &TableGame,
        title: Line,
        subtitle: Line,
        subject: Subject,
    ) -> Scene {
        let seats = table_game.game().state().seats();
        Scene {
            record: table_game.record(),
            players: seats.map(|seat| self.pictured(table_game, seat)).collect(),
            title: title.plain(),
            subtitle: subtitle.plain(),
            subject,
        }
    }
}

pub fn name_of(language: Language, who: &Who) -> String {
    match who {
        // So that no guest can pass for a member.
        Who::Person { name, .. } if who.is_guest() => {
            format!("{} {name}", say!(language, "guest").plain())
        }
        Who::Person { name, .. } => name.clone(),
        Who::Computer(level) => vocabulary::computer(language, *level),
        Who::Anonymous(_) => say!(language, "anonymous").plain(),
    }
}

/// The name of one of `everyone`, different from that of all the others.
pub(super) fn name(language: Language, player: &Player, everyone: &[Player]) -> String {
    let name = name_of(language, &player.who);
    let namesakes = everyone.iter().filter(|it| fold(&name_of(language, &it.who)) == fold(&name));
    let namesakes: Vec<&Player> = namesakes.collect();
    match &player.who {
        _ if namesakes.len() < 2 => name,
        Who::Person { id, .. } => format!("{name} ({id})"),
        Who::Computer(_) | Who::Anonymous(_) => {
            let number = namesakes.iter().filter(|it| it.colour <= player.colour).count();
            format!("{name} {number}")
        }
    }
}

/// A name with its colour.
pub(super) fn label(language: Language, player: &Player, everyone: &[Player]) -> Line {
    Line::text(&format!("{} {}", dot(player.colour), name(language, player, everyone)))
}

/// In the largest unit that fits exactly.
pub(super) fn duration(language: Language, Seconds(seconds): Seconds) -> Line {
    let [larger @ .., second] = vocabulary::UNITS;
    let exact = larger.into_iter().find(|(unit, _)| seconds.is_multiple_of(unit.0));
    let (unit, id) = exact.unwrap_or(second);
    say!(language, id, count = seconds / unit.0)
}

/// As a chess clock shows milliseconds: `4:05`, or `1:30:00`.
pub(super) fn clock_face(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

fn dot(colour: Colour) -> char {
    match colour {
        Colour::Red => '🔴',
        Colour::Blue => '🔵',
        Colour::Yellow => '🟡',
        Colour::Green => '🟢',
        Colour::Black => '⚫',
        Colour::Pink => '🩷',
    }
}

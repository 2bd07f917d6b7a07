//! People who share one keyboard or screen, where nobody signs in.

use super::{Command, Mover, Person, Player, Table, Who};
use crate::words::fold;

impl Person {
    /// Someone known only by the name that they give.
    pub fn at_keyboard(name: &str) -> Self {
        let name = Self { id: "?".into(), name: name.into() }.tidy_name();
        Self { id: format!("@{}", fold(&name)), name }
    }
}

impl Table {
    /// Who is most likely to have given a command, if anyone has sat here.
    pub fn likely_sender(&self, command: Option<&Command>) -> Option<Person> {
        let meant = self.running().ok().and_then(|table_game| {
            let seat = match command {
                Some(Command::Vote(_)) => *table_game.awaited_votes().first()?,
                Some(Command::Undo) => {
                    let laid =
                        table_game.moves().filter(|&(_, mover)| mover == Mover::Person).last();
                    table_game.info.last_step.map(|(seat, _)| seat).or(laid.map(|it| it.0.seat))?
                }
                Some(Command::Join(_)) => {
                    let away = |it: &&Player| it.is_contender() && !it.is_present();
                    return table_game.players().iter().filter(away).find(|it| it.is_person());
                }
                _ => table_game.decider()?,
            };
            Some(table_game.player(seat))
        });
        let played = self.table_game().into_iter().flat_map(|table_game| table_game.players());
        let contenders = played.clone().filter(|player| player.is_contender());
        let mut candidates = meant.into_iter().chain(self.lobby()).chain(contenders).chain(played);
        candidates.find_map(|player| match &player.who {
            Who::Person { id, name } => Some(Person { id: id.clone(), name: name.clone() }),
            Who::Computer(_) | Who::Anonymous(_) => None,
        })
    }
}

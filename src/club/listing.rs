//! A table, as the rest of its club sees it.

use super::{SideTable, TableNumber};
use crate::game::Seat;
use crate::table::{Player, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub number: TableNumber,
    /// None until it is made.
    pub room: Option<String>,
    pub web_key: Option<String>,
    /// None for the club's own table.
    pub side_table: Option<SideTable>,
    pub summary: Summary,
}

/// Saved beside a table, so that it can be listed without being loaded.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// Of the game under way, or those seated for the next.
    pub players: Vec<Player>,
    pub scores: Vec<u16>,
    /// None unless a game is under way.
    pub on_turn: Option<Seat>,
}

impl Summary {
    pub fn of(table: &Table) -> Self {
        match table.table_game().and_then(|table_game| Some((table_game, table_game.decider()?))) {
            Some((table_game, seat)) => Self {
                players: table_game.players().to_vec(),
                scores: table_game.game().state().scores().to_vec(),
                on_turn: Some(seat),
            },
            None => Self { players: table.lobby().to_vec(), ..Self::default() },
        }
    }

    /// The member whose move the game waits for.
    pub fn awaits(&self) -> Option<&str> {
        self.players.get(self.on_turn?.index()).filter(|it| it.is_present())?.who.member_id()
    }
}

impl Listing {
    /// The ids of all who have to do with a side table.
    pub fn people(&self) -> impl Iterator<Item = &str> {
        let seated = || self.summary.players.iter().filter_map(|player| player.who.member_id());
        self.side_table.iter().flat_map(move |it| it.people().chain(seated()))
    }

    pub(super) fn is_free_for(&self, wanted: &SideTable) -> bool {
        self.side_table
            .as_ref()
            .is_some_and(|side_table| side_table.is_free_for(wanted, &self.summary))
    }
}

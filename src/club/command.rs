//! What people can ask of a club, from its own room or from any of its tables'.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Format;
use crate::table::{Name, Person};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Look(Query),
    Ask(Request),
    /// With the others' names as they were typed.
    Table(String),
    /// With the rival's name, and perhaps the number of games, as they were typed.
    Duel(String),
    Study(super::study::Command),
    Web,
}

/// Something to look at, which changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    Ratings,
    /// With no name, the sender's.
    Stats(Option<Name>),
    /// Words that are one name, or two in one of these ways.
    Versus(Name, Vec<[Name; 2]>),
    Standings,
    Games(Option<Name>),
    Record(u32),
    Tables,
}

/// Something that changes the club.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Link(String),
    Unlink,
    /// Whether the sender's turns come in words too.
    Text(bool),
    Guest {
        code: String,
        name: Option<String>,
    },
    /// For the sender and these members.
    Table(Vec<Person>),
    Duel {
        rival: Person,
        best_of: u32,
    },
    /// Accepts or refuses a duel.
    Answer(bool),
    Tournament(Order),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Open {
        format: Format,
        rounds: Option<u32>,
    },
    Enter,
    Withdraw,
    /// With the club's ratings, by id.
    Start(BTreeMap<String, i64>),
    Stop,
    /// With the winner's name as it was typed.
    Decide(String),
}

impl Command {
    /// Whether the network must say who is in the club.
    pub fn names_members(&self) -> bool {
        matches!(self, Self::Table(names) | Self::Duel(names) if !names.is_empty())
    }
}

//! What people can ask of a club, from its own room or from any of its tables'.

use serde::{Deserialize, Serialize};

use crate::table::{Name, Person};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Look(Query),
    Ask(Request),
    /// With the others' names as they were typed.
    Table(String),
    Review(u32),
    Web,
}

/// Something to look at, which changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    Ratings,
    /// With no name, the sender's.
    Stats(Option<Name>),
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
    Guest {
        code: String,
        name: Option<String>,
    },
    /// For the sender and these members.
    Table(Vec<Person>),
}

impl Command {
    /// Whether the network must say who is in the club.
    pub fn names_members(&self) -> bool {
        matches!(self, Self::Table(names) if !names.is_empty())
    }
}

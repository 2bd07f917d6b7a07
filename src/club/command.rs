//! What people can ask of a club, from its own room or from any of its tables'.

use std::collections::BTreeMap;

use super::{Format, PeopleCommand, Query};
use crate::table::Person;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Look(Query),
    Ask(Request),
    /// With the others' names as they were typed.
    Table(String),
    /// With any rival's name, and perhaps the number of games, as they were typed.
    Duel(String),
    Ready,
    People(PeopleCommand),
    Study(super::study::Command),
    Web,
    ResetWeb,
}

/// Something that the club's own actor must do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// For the sender and these members.
    Table(Vec<Person>),
    /// With no rival, any member may accept.
    Duel {
        rival: Option<Person>,
        best_of: u32,
    },
    Answer {
        accepts: bool,
        to: ChallengeRef,
    },
    /// From a challenge, a duel that has not begun, or the tournament.
    Withdraw,
    Tournament(Order),
}

/// Which challenge an answer means.
#[derive(Clone, Debug, PartialEq)]
pub enum ChallengeRef {
    /// The only one that it can mean.
    Any,
    Numbered(u32),
    /// With the other's name as it was typed.
    With(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Open {
        format: Format,
        rounds: Option<u32>,
    },
    /// With the number of the tournament whose opening it answers.
    Enter(Option<u32>),
    /// The reaction that entered the tournament of this number was removed.
    Retract(u32),
    /// With the club's ratings, by id.
    Start(BTreeMap<String, i64>),
    Stop,
    /// With the winner's name as it was typed.
    Decide(String),
}

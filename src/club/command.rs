//! What people can ask of a club, from its own room or from any of its tables'.

use super::competition::Order;
use super::{PeopleCommand, Query};
use crate::competition::Plan;
use crate::table::{Person, Term};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Look(Query),
    Ask(Request),
    /// With the others' names as they were typed.
    Table(String),
    /// With any rival's name and number of games as they were typed, and the terms that followed.
    /// Each further reading takes one more word for a term, since a name may end in such a word.
    Duel(Vec<(String, Vec<Term>)>),
    /// Opens a tournament from the plan in the file that the message has, or replies to.
    OpenFile,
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
        terms: Vec<Term>,
    },
    Answer {
        accepts: bool,
        to: ProposalRef,
    },
    /// From a challenge, a duel that has not begun, or a tournament.
    Withdraw,
    Open(Box<Plan>),
    Order(Order),
}

/// Which proposal an answer means.
#[derive(Clone, Debug, PartialEq)]
pub enum ProposalRef {
    /// The only one that it can mean.
    Any,
    Numbered(u32),
    /// With the other's name as it was typed.
    With(String),
}

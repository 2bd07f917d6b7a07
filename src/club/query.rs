//! Questions about a club, which change nothing, and what is found in answer.

use super::{Career, GameResult, Guest, Listing, Member, Tournament};
use crate::table::{Name, Table, Who};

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
    Members,
}

#[derive(Clone, Debug)]
pub enum Findings {
    Ratings(Vec<Career>),
    /// With all the club's careers.
    Stats(Vec<Profile>, Vec<Career>),
    /// With the games in which each ranked above the other, and all that they played together.
    Versus {
        who: [Who; 2],
        wins: [u32; 2],
        games: u32,
    },
    Standings(Box<Tournament>),
    /// Each with its number, the latest first.
    Games {
        of: Vec<Who>,
        games: Vec<(u32, GameResult)>,
    },
    /// A past game, at a table of its own.
    Record(Box<Table>),
    /// `waiting` are the games of other clubs in which the sender is on turn.
    Tables {
        listings: Vec<Listing>,
        waiting: Vec<Listing>,
    },
    Members(Vec<Member>, Vec<Guest>),
}

/// What `stats` shows of one player beside their career.
#[derive(Clone, Debug)]
pub struct Profile {
    /// The index of the career.
    pub career: usize,
    pub titles: u32,
    /// After each of their latest rated games.
    pub ratings: Vec<i64>,
}

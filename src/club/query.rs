//! Questions about a club, which change nothing, and what is found in answer.

use super::{Career, Competition, GameResult, Guest, Listing, Member};
use crate::table::{Name, Table, Who};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    Ratings,
    /// With no name, the sender's.
    Stats(Option<Name>),
    /// Words that are one name, or two in one of these ways.
    Versus(Name, Vec<[Name; 2]>),
    /// Of the tournament with this number, or else of the one that concerns the sender most.
    Tournament(Option<u32>, Aspect),
    Tournaments,
    Games(Option<Name>),
    Record(u32),
    Tables,
    Members,
}

/// What is shown of a tournament. A stage counts from 1, and is the current one by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Standings(Option<usize>),
    CrossTable(Option<usize>),
    Pairings,
    Rulings,
    Export,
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
    /// With the sender's time zone, and the club's tables.
    Tournament {
        competition: Arc<Competition>,
        aspect: Aspect,
        zone: Option<String>,
        listings: Vec<Listing>,
    },
    /// The latest first.
    Tournaments(Vec<Arc<Competition>>),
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

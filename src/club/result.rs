//! How a game ended. Ratings and statistics are folds over these.

use super::Career;
use crate::game::Place;
use crate::table::{Player, Points, TableGame};

#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    /// The id under which its record is kept.
    pub game: String,
    /// By seat.
    pub seats: Vec<Finish>,
    pub rated: bool,
    /// If it was a game of a duel or a tournament.
    pub fixture: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    pub player: Player,
    /// From 1.
    pub place: usize,
    pub points: Points,
    /// Whether help keeps them from gaining by it.
    pub aided: bool,
}

impl GameResult {
    pub fn of(table_game: &TableGame) -> Self {
        let awards = table_game.game().awards();
        let finish = |Place { seat, rank, .. }| Finish {
            player: table_game.player(seat).clone(),
            place: rank,
            points: Points::of(seat, &awards),
            aided: table_game.is_aided(seat),
        };
        Self {
            game: table_game.id().to_owned(),
            seats: table_game.outcome().by_seat().into_iter().map(finish).collect(),
            rated: table_game.is_rated(),
            fixture: table_game.contest().map(|it| it.fixture),
        }
    }

    pub fn players(&self) -> Vec<Player> {
        self.seats.iter().map(|finish| finish.player.clone()).collect()
    }

    /// Gives its players the names that they have now.
    pub fn rename(&mut self, careers: &[Career]) {
        for who in self.seats.iter_mut().map(|finish| &mut finish.player.who) {
            let known = careers
                .iter()
                .find(|it| who.user_id().is_some() && it.who.user_id() == who.user_id());
            known.into_iter().for_each(|career| who.clone_from(&career.who));
        }
    }

    /// The best first.
    pub fn ranked(&self) -> Vec<&Finish> {
        let mut ranked: Vec<&Finish> = self.seats.iter().collect();
        ranked.sort_by_key(|finish| (finish.place, std::cmp::Reverse(finish.points.total())));
        ranked
    }
}

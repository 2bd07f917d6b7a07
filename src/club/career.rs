//! A player's results in one club, summed up.

use std::collections::BTreeMap;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::{Finish, GameResult};
use crate::table::{Points, Who};

/// Shows Weng-Lin's starting 25 as the 1500 that players know from chess.
const SCALE: f64 = 60.0;
pub(super) const FIRST_RATING: i64 = 1500;
/// A rating from fewer games is provisional.
pub const SETTLED_AFTER: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Career {
    pub who: Who,
    pub games: u32,
    pub rated_games: u32,
    pub wins: u32,
    pub best: u32,
    pub points: Points,
    // Single precision is what JSON gives back exactly.
    pub(super) skill: f32,
    pub(super) uncertainty: f32,
}

impl Career {
    fn new(who: Who) -> Self {
        let WengLinRating { rating, uncertainty } = WengLinRating::new();
        let (skill, uncertainty, points) = (rating as f32, uncertainty as f32, Points::default());
        Self { who, games: 0, rated_games: 0, wins: 0, best: 0, points, skill, uncertainty }
    }

    pub fn rating(&self) -> i64 {
        (f64::from(self.skill) * SCALE).round() as i64
    }

    pub fn is_provisional(&self) -> bool {
        self.rated_games < SETTLED_AFTER
    }

    fn weng_lin(&self) -> [WengLinRating; 1] {
        [WengLinRating { rating: self.skill.into(), uncertainty: self.uncertainty.into() }]
    }

    fn add(&mut self, finish: &Finish) {
        self.who = finish.player.who.clone();
        self.games += 1;
        self.wins += u32::from(finish.place == 1);
        self.points.0.iter_mut().zip(finish.points.0).for_each(|(sum, points)| *sum += points);
        if !finish.player.has_forfeited() {
            self.best = self.best.max(finish.points.total());
        }
    }

    fn rate(&mut self, seats: &[WengLinRating], may_gain: bool) {
        let mean = |part: fn(&WengLinRating) -> f64| {
            seats.iter().map(part).sum::<f64>() / seats.len() as f64
        };
        self.rated_games += 1;
        let change = (mean(|it| it.rating) - f64::from(self.skill)) as f32;
        self.skill += if may_gain { change } else { change.min(0.0) };
        self.uncertainty = mean(|it| it.uncertainty) as f32;
    }
}

/// Adds a game to its players' careers, which are kept by id. It counts once for a level that held
/// several seats: with the best of them, and with the mean of their changes of rating. Guests have none.
pub fn count(careers: &mut BTreeMap<String, Career>, result: &GameResult) {
    let ranked = result.ranked();
    let career_of =
        |who: &Who| careers.get(&who.id()).cloned().unwrap_or_else(|| Career::new(who.clone()));
    let before: Vec<_> =
        ranked.iter().map(|finish| career_of(&finish.player.who).weng_lin()).collect();
    let teams: Vec<_> = (before.iter().zip(&ranked))
        .map(|(rating, finish)| (rating.as_slice(), MultiTeamOutcome::new(finish.place)))
        .collect();
    let after = weng_lin_multi_team(&teams, &WengLinConfig::new()).concat();
    let mut seats = BTreeMap::<String, (&Finish, Vec<WengLinRating>)>::new();
    for (finish, rating) in
        ranked.into_iter().zip(after).filter(|(it, _)| !it.player.who.is_guest())
    {
        seats.entry(finish.player.who.id()).or_insert((finish, Vec::new())).1.push(rating);
    }
    for (id, (best, ratings)) in seats {
        let career = careers.entry(id).or_insert_with(|| Career::new(best.player.who.clone()));
        career.add(best);
        if result.rated {
            career.rate(&ratings, !best.aided);
        }
    }
}

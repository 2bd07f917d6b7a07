//! A player's results in one club, summed up.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use skillratings::Outcomes;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin};

use super::{Finish, GameResult};
use crate::table::{Points, Who};

/// Shows Weng-Lin's starting 25 as the 1500 that players know from chess.
const SCALE: f64 = 60.0;
/// People improve, so a rating never freezes: a game against an equal moves it by about 22.
const LEAST_UNCERTAINTY: f64 = 2.2;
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

    fn weng_lin(&self) -> WengLinRating {
        WengLinRating {
            rating: self.skill.into(),
            uncertainty: f64::from(self.uncertainty).max(LEAST_UNCERTAINTY),
        }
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
        let after = mean(seats);
        self.rated_games += 1;
        let change = (after.rating - f64::from(self.skill)) as f32;
        self.skill += if may_gain { change } else { change.min(0.0) };
        self.uncertainty = after.uncertainty as f32;
    }
}

/// Adds a game to its players' careers, which are kept by id. It counts once for a level that held
/// several seats: with the best of them, and with the mean of their changes of rating. Guests have none.
pub fn count(careers: &mut BTreeMap<String, Career>, result: &GameResult) {
    let ranked = result.ranked();
    let career_of =
        |who: &Who| careers.get(&who.id()).cloned().unwrap_or_else(|| Career::new(who.clone()));
    let before: Vec<_> =
        ranked.iter().map(|it| (career_of(&it.player.who).weng_lin(), it.place)).collect();
    let after: Vec<_> = (0..before.len()).map(|seat| rated(seat, &before)).collect();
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

/// The mean of its games against each other seat, so that a large table weighs no more than a small one.
fn rated(seat: usize, all: &[(WengLinRating, usize)]) -> WengLinRating {
    let (own, place) = &all[seat];
    let against = |(other, theirs): &(WengLinRating, usize)| {
        let outcome = match place.cmp(theirs) {
            Ordering::Less => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Greater => Outcomes::LOSS,
        };
        weng_lin(own, other, &outcome, &WengLinConfig::new()).0
    };
    mean(&all[..seat].iter().chain(&all[seat + 1..]).map(against).collect::<Vec<_>>())
}

fn mean(ratings: &[WengLinRating]) -> WengLinRating {
    let of = |part: fn(&WengLinRating) -> f64| {
        ratings.iter().map(part).sum::<f64>() / ratings.len() as f64
    };
    WengLinRating { rating: of(|it| it.rating), uncertainty: of(|it| it.uncertainty) }
}

//! What a room remembers of its players from game to game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::{Answer, Name, Person, Refusal, Sitting, Table, Who};
use crate::game::{Award, Seat, Source};

/// Shows Weng-Lin's starting 25 as the 1500 that players know from chess.
const SCALE: f64 = 60.0;

/// Points by where they came from, in the order of [`Points::SOURCES`]. They are saved by name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<String, u32>", into = "BTreeMap<&str, u32>")]
pub struct Points(pub [u32; Source::ALL.len()]);

impl From<BTreeMap<String, u32>> for Points {
    fn from(named: BTreeMap<String, u32>) -> Self {
        Self(Self::SOURCES.map(|source| named.get(source).copied().unwrap_or(0)))
    }
}

impl From<Points> for BTreeMap<&str, u32> {
    fn from(points: Points) -> Self {
        Points::SOURCES.into_iter().zip(points.0).collect()
    }
}

impl Points {
    pub const SOURCES: [&str; Source::ALL.len()] =
        ["roads", "cities", "monasteries", "fields", "goods", "fairy", "titles"];

    pub fn of(seat: Seat, awards: &[Award]) -> Self {
        let mut points = [0; _];
        for award in awards.iter().filter(|award| award.to.contains(seat)) {
            points[award.reason.source() as usize] += u32::from(award.points);
        }
        Self(points)
    }

    pub fn total(self) -> u32 {
        self.0.iter().sum()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Career {
    pub who: Who,
    pub games: u32,
    pub rated_games: u32,
    pub wins: u32,
    pub best: u32,
    pub points: Points,
    // Single precision is what JSON gives back exactly.
    skill: f32,
    uncertainty: f32,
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

    fn weng_lin(&self) -> [WengLinRating; 1] {
        [WengLinRating { rating: self.skill.into(), uncertainty: self.uncertainty.into() }]
    }
}

/// Adds a finished game. Computers of one level share a career.
pub(super) fn record(careers: &mut BTreeMap<String, Career>, sitting: &Sitting) {
    let (ranking, awards) = (sitting.ranking(), sitting.game.awards());
    let career_of = |seat| {
        let who = &sitting.player(seat).who;
        careers.get(&who.id()).cloned().unwrap_or_else(|| Career::new(who.clone()))
    };
    let before: Vec<_> = ranking.iter().map(|&(seat, _)| career_of(seat).weng_lin()).collect();
    let teams: Vec<_> = (before.iter().zip(&ranking))
        .map(|(rating, &(_, place))| (rating.as_slice(), MultiTeamOutcome::new(place)))
        .collect();
    let after = weng_lin_multi_team(&teams, &WengLinConfig::new()).concat();
    for ((&(seat, place), [before]), after) in ranking.iter().zip(before).zip(after) {
        let who = &sitting.player(seat).who;
        let career = careers.entry(who.id()).or_insert_with(|| Career::new(who.clone()));
        let points = Points::of(seat, &awards);
        career.who = who.clone();
        career.games += 1;
        career.wins += u32::from(place == 1);
        career.points.0.iter_mut().zip(points.0).for_each(|(sum, points)| *sum += points);
        if !sitting.player(seat).has_forfeited() {
            career.best = career.best.max(points.total());
        }
        if sitting.is_rated() {
            career.rated_games += 1;
            career.skill += (after.rating - before.rating) as f32;
            career.uncertainty = after.uncertainty as f32;
        }
    }
}

impl Table {
    /// By id.
    pub fn careers(&self) -> &BTreeMap<String, Career> {
        &self.careers
    }

    pub(super) fn career_of(&self, from: &Person, name: Option<Name>) -> Result<Answer, Refusal> {
        let Some(name) = name else {
            let own = self.careers.contains_key(&from.id).then(|| vec![from.id.clone()]);
            return own.map(Answer::Stats).ok_or(Refusal::NoCareer(None));
        };
        let called = self.careers.iter().filter(|(_, career)| career.who.is_called(&name));
        let ids: Vec<String> = called.map(|(id, _)| id.clone()).take(5).collect();
        if ids.is_empty() {
            Err(Refusal::NoCareer(Some(name.text)))
        } else {
            Ok(Answer::Stats(ids))
        }
    }
}

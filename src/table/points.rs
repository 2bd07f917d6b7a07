//! A score, by where it came from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::{Award, Seat, Source};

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

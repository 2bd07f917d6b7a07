//! A score, by where it came from.

use crate::game::{Award, Seat, Source};

/// Points by where they came from, in the order of [`Points::SOURCES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points(pub [u32; Source::ALL.len()]);

impl Points {
    pub const SOURCES: [&str; Source::ALL.len()] =
        ["roads", "cities", "monasteries", "fields", "goods", "fairy", "titles", "earlier"];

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

//! The table's time, which passes only while the bot is up.

use serde::{Deserialize, Serialize};

/// Milliseconds on the bot's running clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seconds(pub u64);

impl Seconds {
    pub const MINUTE: Self = Self(60);
    pub const HOUR: Self = Self(60 * 60);
    pub const DAY: Self = Self(24 * 60 * 60);
    pub const WEEK: Self = Self(7 * Self::DAY.0);

    pub fn millis(self) -> u64 {
        self.0.saturating_mul(1000)
    }

    /// In whole days, hours or minutes: the largest of them that fits.
    pub fn rounded_down(self) -> Self {
        let unit = [Self::DAY, Self::HOUR, Self::MINUTE].into_iter().find(|&unit| unit <= self);
        unit.map_or(self, |unit| Self(self.0 - self.0 % unit.0))
    }
}

impl Time {
    /// How long it is from now to `later`, rounded up.
    pub fn until(self, later: Self) -> Seconds {
        Seconds(later.0.saturating_sub(self.0).div_ceil(1000))
    }
}

impl std::ops::Add<Seconds> for Time {
    type Output = Self;

    fn add(self, seconds: Seconds) -> Self {
        Self(self.0.saturating_add(seconds.millis()))
    }
}

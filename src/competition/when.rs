//! A day and a time of day, as people type them.

use jiff::civil::{Date, Time, Weekday};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use crate::words::{fold, means};

/// Each has a message `typed-…`. Monday comes first.
const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const TIMES: [&str; 8] = ["%H:%M", "%Hh%M", "%Hh", "%H.%M", "%I:%M%p", "%I.%M%p", "%I%p", "%H"];
/// A date with slashes would be another day on each side of the Atlantic.
const DATES: [&str; 2] = ["%Y-%m-%d", "%d.%m.%Y"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct When {
    day: Day,
    time: Time,
    /// Whether it is the same instant in every zone.
    is_utc: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Day {
    /// The first on which the time is still to come.
    Next,
    /// So many days from today.
    After(i64),
    Weekday(Weekday),
    Date(Date),
}

impl When {
    /// `thursday 20:00`, `tomorrow at 8pm`, `jeudi 20h30`, `2027-01-14 20:00`, `20 Uhr`.
    /// A page or a program gives an instant: `2027-01-14T19:00:00Z`.
    pub fn parse(text: &str) -> Option<Self> {
        if let Ok(at) = text.trim().parse::<Timestamp>() {
            let at = TimeZone::UTC.to_datetime(at);
            return Some(Self { day: Day::Date(at.date()), time: at.time(), is_utc: true });
        }
        let (text, mut days, mut time) = (
            fold(text).replace(',', " ").replace("p.m", "pm").replace("a.m", "am"),
            Vec::new(),
            String::new(),
        );
        for word in text
            .split_whitespace()
            .map(|it| it.trim_end_matches('.'))
            .filter(|it| !means(it, "at") && !means(it, "coming"))
        {
            match Day::parse(word) {
                Some(day) => days.push(day),
                None => time.push_str(word),
            }
        }
        // A bare 8 may be in the morning or in the evening.
        let is_unclear = time.parse::<u8>().is_ok_and(|hour| hour <= 12) && !text.contains("uhr");
        let time = TIMES
            .iter()
            .find_map(|format| Time::strptime(format, &time).ok())
            .filter(|_| !is_unclear)?;
        let day = match days[..] {
            [] => Day::Next,
            [day] => day,
            [Day::Weekday(weekday), Day::Date(date)] if date.weekday() == weekday => {
                Day::Date(date)
            }
            _ => return None,
        };
        Some(Self { day, time, is_utc: false })
    }

    /// When it next is. None if the clocks skip that time.
    pub fn after(self, now: Timestamp, zone: &TimeZone) -> Option<Timestamp> {
        let zone = if self.is_utc { &TimeZone::UTC } else { zone };
        let today = zone.to_datetime(now).date();
        let mut coming = today
            .series(1.day())
            .filter(|date| date.to_datetime(self.time) > zone.to_datetime(now));
        let date = match self.day {
            Day::Next => coming.next()?,
            Day::After(days) => today.checked_add(days.days()).ok()?,
            Day::Weekday(weekday) => coming.find(|date| date.weekday() == weekday)?,
            Day::Date(date) => date,
        };
        let meant = date.to_datetime(self.time);
        zone.to_timestamp(meant).ok().filter(|&at| zone.to_datetime(at) == meant)
    }
}

impl Day {
    fn parse(word: &str) -> Option<Self> {
        let weekday =
            Weekday::Monday.cycle_forward().zip(WEEKDAYS).find(|(_, name)| means(word, name));
        let after = (0..).zip(["today", "tomorrow"]).find(|(_, name)| means(word, name));
        let date = DATES
            .iter()
            .find_map(|format| Date::strptime(format, word).ok())
            .filter(|it| it.year() > 99);
        (weekday.map(|it| Self::Weekday(it.0)))
            .or(after.map(|it| Self::After(it.0)))
            .or(date.map(Self::Date))
    }
}

/// The full name of a time zone, from that or from its city, in any case.
pub fn zone_called(text: &str) -> Option<String> {
    let typed = fold(text).split_whitespace().collect::<Vec<_>>().join("_");
    let is_city = |name: &String| {
        name.contains('/') && name.rsplit('/').next().is_some_and(|it| fold(it) == typed)
    };
    let whole = jiff::tz::db().get(&typed).ok().and_then(|zone| zone.iana_name().map(String::from));
    whole.or_else(|| jiff::tz::db().available().map(|name| name.to_string()).find(is_city))
}

/// UTC, if it has no name or an unknown one.
pub fn zone(name: Option<&str>) -> TimeZone {
    name.and_then(|name| TimeZone::get(name).ok()).unwrap_or(TimeZone::UTC)
}

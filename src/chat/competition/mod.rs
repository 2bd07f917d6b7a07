//! Words, tables and pictures for a competition.

mod answers;
mod brackets;
mod news;
mod standings;

pub use answers::tournaments;
pub use brackets::Column;

use crate::club::Competition;
use crate::club::competition::{Moment, PairingKey};
use crate::competition::{Format, Phase, Plan, PlanError, Problem, Score, Seed, zone};
use crate::words::{Language, Line, say};

/// The most characters of a file's own words that are quoted.
const LONGEST_QUOTE: usize = 300;

/// Speaks of one competition.
#[derive(Clone, Copy)]
pub struct Teller<'a> {
    language: Language,
    competition: &'a Competition,
    plan: &'a Plan,
}

impl<'a> Teller<'a> {
    pub fn new(language: Language, competition: &'a Competition) -> Self {
        Self { language, competition, plan: &competition.plan }
    }

    /// With its number, which commands may need.
    pub fn title(self) -> Line {
        let number = self.competition.number.map(|number| Line::text(&format!("#{number}")));
        Line::join([self.name_alone()].into_iter().chain(number), " ")
    }

    pub fn name_alone(self) -> Line {
        let format = self.plan.stages.first().map(|stage| stage.format).unwrap_or_default();
        title_of(self.language, self.plan.name.as_deref(), format)
    }

    pub fn name(self, seed: Seed) -> Line {
        Line::text(&self.plan.entrants[seed].name)
    }

    /// "Ada – Bo", or with their result "Ada 2–1 Bo".
    pub fn pairing(self, sides: [Seed; 2], score: Option<&Score>) -> Line {
        let [first, second] = sides.map(|seed| self.name(seed));
        let Some(score) = score else {
            return say!(self.language, "pairing", first = first, second = second);
        };
        let [won, lost] = self.figures(score);
        let note = match score.absent {
            _ if score.is_overruled() => "corrected",
            [false, false] if score.is_void() => "void",
            [false, false] => "played",
            [true, true] => "both",
            _ => "forfeit",
        };
        say!(
            self.language,
            "pairing-result",
            first = first,
            second = second,
            won = won,
            lost = lost,
            note = note
        )
    }

    /// A match is told in duels, and a duel in games.
    pub fn figures(self, score: &Score) -> [u32; 2] {
        if self.plan.boards.is_some() { score.duels_won() } else { score.games() }
    }

    /// Two may meet more than once, so a result says when.
    pub fn with_round(self, result: Line, (stage, round): (usize, u32)) -> Line {
        say!(
            self.language,
            "in-round",
            result = result,
            round = round,
            stage = stage + 1,
            staged = self.plan.stages.len() > 1
        )
    }

    fn pairings(self, keys: &[PairingKey]) -> Line {
        Line::join(keys.iter().map(|key| self.pairing(key.sides, None)), ", ")
    }

    /// "Group 2" or "Division 1", if the stage has several.
    pub fn group(self, stage: usize, group: usize) -> Option<Line> {
        let stage = &self.plan.stages[stage];
        let id = if stage.promote.is_some() { "division" } else { "group" };
        stage.groups.as_ref().map(|_| say!(self.language, id, number = group + 1))
    }
}

impl Moment {
    pub fn show(&self, language: Language) -> Line {
        let show = |name: &Option<String>| {
            let at = self.at.to_zoned_datetime(zone(name.as_deref()));
            let (weekday, time) =
                (at.weekday().to_monday_one_offset() as u8, at.strftime("%H:%M").to_string());
            let (day, zone) = (date(language, at.date(), false), name.as_deref().unwrap_or("UTC"));
            say!(language, "moment", weekday = weekday, date = day, time = &*time, zone = zone)
        };
        Line::join(self.zones.iter().map(show), " = ")
    }
}

pub fn date(language: Language, date: jiff::civil::Date, has_year: bool) -> Line {
    let day = say!(language, "date", day = date.day() as u8, month = date.month() as u8);
    Line::join([day].into_iter().chain(has_year.then(|| Line::text(&date.year().to_string()))), " ")
}

pub fn title_of(language: Language, name: Option<&str>, format: Format) -> Line {
    name.map_or_else(|| say!(language, format!("format-{}", format.name())), Line::text)
}

/// "round 2 of 5", or "semi-final".
pub fn phase_name(language: Language, phase: Phase, round: u32, rounds: u32) -> Line {
    say!(language, format!("phase-{}", <&str>::from(phase)), round = round, rounds = rounds)
}

/// The same, to begin a line.
pub fn phase_heading(language: Language, phase: Phase, round: u32, rounds: u32) -> Line {
    let name = phase_name(language, phase, round, rounds).plain();
    let mut letters = name.chars();
    Line::text(
        &letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>(),
    )
}

/// With a score for each duel.
pub fn scoreline(names: &[String; 2], duels: &[[u32; 2]]) -> Line {
    Line::text(&format!("{} {} {}", names[0], scores(duels), names[1]))
}

fn scores(duels: &[[u32; 2]]) -> String {
    duels.iter().map(|[won, lost]| format!("{won}–{lost}")).collect::<Vec<_>>().join(", ")
}

pub fn plan_error(language: Language, error: &PlanError) -> Line {
    let name: String =
        error.name.replace(char::is_control, " ").chars().take(LONGEST_QUOTE).collect();
    let (id, number) = (format!("plan-{}", <&str>::from(error.problem)), error.number);
    let needed = if error.problem == Problem::Score { Score::needed(number) } else { 0 };
    let mut cause = say!(language, id, name = &*name, number = number, needed = needed);
    if let Some([first, second]) = error.sides.as_deref() {
        cause = say!(language, "in-result", first = &**first, second = &**second, cause = cause);
    }
    error.line.map_or(cause.clone(), |line| say!(language, "at-line", line = line, cause = cause))
}

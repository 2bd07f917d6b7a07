//! Reading a plan, so that every mistake gets its line.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use jiff::{Span, SpanRelativeTo};
use serde::Deserialize;
use strum::VariantArray;
use toml::de::DeTable;
use toml::{Spanned, Value};

use crate::competition::error::Place;
use crate::competition::{
    Entrant, Groups, Listed, MOST_ENTRANTS, MOST_SQUAD, Plan, PlanError, Problem, Score, Seed,
    Stage, zone_called,
};
use crate::game::{Expansion, RuleSet};
use crate::table::{ChessClock, Person, Seconds, Switch, Term};
use crate::text;
use crate::words::{fold, normalise};

/// A finished league of 256 takes about 3 MiB.
pub const MOST_BYTES: usize = 8 << 20;
/// In characters.
pub const LONGEST_NAME: usize = 80;

type Text = Spanned<String>;
type Read<T> = Result<T, PlanError>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PlanFile {
    name: Option<Text>,
    rules: Option<Text>,
    expansions: Option<Vec<Text>>,
    clock: Option<Text>,
    aids: Option<bool>,
    ahead: Option<bool>,
    timezone: Option<Text>,
    wait: Option<Text>,
    entrants: Option<Vec<Text>>,
    boards: Option<u32>,
    ids: BTreeMap<Text, String>,
    squads: BTreeMap<Text, Vec<Text>>,
    stage: Vec<StageFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StageFile {
    format: Text,
    rounds: Option<u32>,
    best_of: Option<Spanned<Value>>,
    groups: Option<Spanned<Value>>,
    divisions: Option<Spanned<Value>>,
    promote: Option<Spanned<usize>>,
    advance: Option<usize>,
    top: Option<usize>,
    entrants: Option<Vec<Text>>,
    third_place: Option<bool>,
    single_final: Option<bool>,
    every: Option<Text>,
    default_time: Option<String>,
    tiebreaks: Option<Vec<Text>>,
    joins: Option<BTreeMap<Text, u32>>,
    withdrawn: Option<BTreeMap<Text, u32>>,
    sits_out: Option<BTreeMap<Text, Vec<u32>>>,
    results: Option<Vec<ResultFile>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ResultFile {
    round: Option<u32>,
    sides: Two<Text>,
    score: Option<Two<u32>>,
    duels: Option<Vec<Two<u32>>>,
    points: Option<Two<u32>>,
    absent: Option<Vec<Text>>,
    advances: Option<Text>,
    lineups: Option<Two<Vec<Text>>>,
}

/// An array would take a longer list, and drop the rest in silence.
#[derive(Deserialize)]
#[serde(try_from = "Vec<T>")]
struct Two<T>([T; 2]);

impl<T> TryFrom<Vec<T>> for Two<T> {
    type Error = &'static str;

    fn try_from(list: Vec<T>) -> Result<Self, Self::Error> {
        list.try_into().map(Self).map_err(|_| "expected two values, one for each side")
    }
}

pub fn too_large() -> PlanError {
    PlanError::from(Problem::TooLarge).with_number((MOST_BYTES >> 20) as u32)
}

/// A plan with entrants is checked against its results too.
pub fn read(bytes: &[u8]) -> Read<Plan> {
    if bytes.len() > MOST_BYTES {
        return Err(too_large());
    }
    let text = text::decode(bytes)
        .map_err(|it| PlanError { line: Some(it.line), ..Problem::NotText.into() })?;
    let mut reader = Reader { text: &text, seeds: HashMap::new() };
    let plan = reader.plan(toml::from_str(&text).map_err(|error| reader.syntax(&error))?)?;
    let checked = if plan.entrants.is_empty() { plan.check() } else { plan.progress().map(drop) };
    checked.map_err(|error| PlanError { line: reader.line_of(&error.place), ..error })?;
    Ok(plan)
}

/// Whether the key that comes last before this place is `score`, with nothing but the start of its value since.
fn is_in_score(text: &str, at: usize) -> bool {
    let before = text.get(..at).and_then(|it| it.rsplit_once('='));
    before.is_some_and(|(key, value)| {
        key.trim_end().ends_with("score") && !value.contains([']', '\n'])
    })
}

struct Reader<'a> {
    text: &'a str,
    /// By folded name.
    seeds: HashMap<String, Seed>,
}

impl Reader<'_> {
    fn line(&self, span: Range<usize>) -> usize {
        self.text.as_bytes().iter().take(span.start).filter(|&&byte| byte == b'\n').count() + 1
    }

    fn error(&self, problem: Problem, span: Range<usize>, name: &str) -> PlanError {
        PlanError { line: Some(self.line(span)), ..PlanError::from(problem).with_name(name) }
    }

    fn syntax(&self, error: &toml::de::Error) -> PlanError {
        let span = error.span().unwrap_or_default();
        let line = self.text.lines().nth(self.line(span.clone()) - 1).unwrap_or_default();
        let is_curly = line.contains(['“', '”', '„']) && DeTable::parse(self.text).is_err();
        let key = line.split('=').next().unwrap_or_default().trim();
        let is_unknown = error.message().starts_with("unknown field");
        let problem = match key {
            _ if is_curly => Problem::CurlyQuotes,
            "[stage]" => Problem::StageBrackets,
            "name" | "rules" | "expansions" | "clock" | "aids" | "ahead" | "timezone" | "wait"
            | "boards"
                if is_unknown =>
            {
                return self.error(Problem::KeyInStage, span, key);
            }
            _ if !is_unknown && is_in_score(self.text, span.start) => Problem::ScoreForm,
            _ => Problem::Syntax,
        };
        self.error(problem, span, error.message())
    }

    fn line_of(&self, place: &Place) -> Option<usize> {
        let file = DeTable::parse(self.text).ok()?.into_inner();
        let Some(stage) = place.stage else { return Some(self.line(file.get(place.key?)?.span())) };
        let stage = file.get("stage")?.get_ref().get(stage)?;
        let found = match (place.result, place.key) {
            (Some(index), _) => stage.get_ref().get("results")?.get_ref().get(index),
            (_, Some("groups")) => {
                stage.get_ref().get("groups").or(stage.get_ref().get("divisions"))
            }
            (_, key) => stage.get_ref().get(key?),
        };
        Some(self.line(found.unwrap_or(stage).span()))
    }

    fn wrong(&self, value: &Text) -> PlanError {
        self.error(Problem::Value, value.span(), value.get_ref())
    }

    /// The one of these that has this name.
    fn one_of<T: Copy + Into<&'static str>>(&self, all: &[T], value: &Text) -> Read<T> {
        let name = key(value.get_ref()).replace([' ', '-'], "_");
        let found = all.iter().copied().find(|&it| it.into() == name);
        let names = || all.iter().map(|&it| it.into()).collect::<Vec<_>>().join(", ");
        found.ok_or_else(|| {
            self.wrong(value).with_name(&format!("{} ({})", value.get_ref(), names()))
        })
    }

    fn name(&self, name: &Text) -> Read<String> {
        let tidy = normalise(name.get_ref()).split_whitespace().collect::<Vec<_>>().join(" ");
        match (1..=LONGEST_NAME).contains(&tidy.chars().count()) {
            true => Ok(tidy),
            false => Err(self
                .error(Problem::NameLength, name.span(), "")
                .with_number(LONGEST_NAME as u32)),
        }
    }

    fn seed(&self, name: &Text) -> Read<Seed> {
        let seed = self.seeds.get(&key(name.get_ref())).copied();
        seed.ok_or_else(|| self.error(Problem::UnknownName, name.span(), name.get_ref()))
    }

    /// `seen` are those who may not come again.
    fn seeds(&self, names: &[Text], seen: &mut Vec<Seed>) -> Read<Vec<Seed>> {
        let first = seen.len();
        for name in names {
            match self.seed(name)? {
                seed if seen.contains(&seed) => {
                    return Err(self.error(Problem::NameTwice, name.span(), name.get_ref()));
                }
                seed => seen.push(seed),
            }
        }
        Ok(seen[first..].to_vec())
    }

    fn by_seed<T>(&self, map: Option<BTreeMap<Text, T>>) -> Read<BTreeMap<Seed, T>> {
        map.into_iter().flatten().map(|(name, value)| Ok((self.seed(&name)?, value))).collect()
    }

    fn time(&self, value: &Text) -> Read<Seconds> {
        duration(value.get_ref()).ok_or_else(|| self.wrong(value))
    }

    fn plan(&mut self, file: PlanFile) -> Read<Plan> {
        let mut entrants = Vec::new();
        for name in file.entrants.clone().unwrap_or_else(|| grouped(&file)) {
            if self.seeds.insert(key(name.get_ref()), entrants.len()).is_some() {
                return Err(self.error(Problem::NameTwice, name.span(), name.get_ref()));
            } else if entrants.len() == MOST_ENTRANTS {
                return Err(self
                    .error(Problem::EntrantCount, name.span(), "")
                    .with_number(MOST_ENTRANTS as u32));
            }
            entrants.push(Entrant { name: self.name(&name)?, players: Vec::new() });
        }
        for (name, id) in &file.ids {
            let entrant = &mut entrants[self.seed(name)?];
            entrant.players = vec![Person { id: id.trim().into(), name: entrant.name.clone() }];
        }
        for (name, squad) in &file.squads {
            if squad.len() > MOST_SQUAD
                || file.boards.is_none_or(|boards| squad.len() < boards as usize)
            {
                return Err(self
                    .error(Problem::SquadSize, name.span(), name.get_ref())
                    .with_number(MOST_SQUAD as u32));
            }
            entrants[self.seed(name)?].players = self.players(squad)?;
        }
        let zone = |name: &Text| zone_called(name.get_ref()).ok_or_else(|| self.wrong(name));
        Ok(Plan {
            name: file.name.as_ref().map(|name| self.name(name)).transpose()?,
            terms: self.terms(&file)?,
            entrants,
            boards: file.boards,
            zone: file.timezone.as_ref().map(zone).transpose()?,
            wait: file.wait.as_ref().map(|wait| self.time(wait)).transpose()?,
            stages: file
                .stage
                .into_iter()
                .map(|it| self.stage(it, file.boards.is_some()))
                .collect::<Read<_>>()?,
        })
    }

    fn players(&self, names: &[Text]) -> Read<Vec<Person>> {
        names.iter().map(|name| Ok(Person { id: String::new(), name: self.name(name)? })).collect()
    }

    fn terms(&self, file: &PlanFile) -> Read<Vec<Term>> {
        let mut terms = Vec::from_iter(file.aids.map(|on| Term::Switch(Switch::Aids, on)));
        terms.extend(file.ahead.map(|on| Term::Switch(Switch::Ahead, on)));
        if let Some(rules) = &file.rules {
            terms.push(Term::Switch(Switch::RuleSet(self.one_of(RuleSet::ALL, rules)?), true));
        }
        if let Some(names) = &file.expansions {
            let on: Vec<Expansion> =
                names.iter().map(|it| self.one_of(Expansion::ALL, it)).collect::<Read<_>>()?;
            terms.extend(
                Expansion::ALL
                    .iter()
                    .map(|&it| Term::Switch(Switch::Expansion(it), on.contains(&it))),
            );
        }
        if let Some(value) = &file.clock {
            terms.push(
                clock(value.get_ref())
                    .filter(|it| it.check().is_ok())
                    .ok_or_else(|| self.wrong(value))?,
            );
        }
        Ok(terms)
    }

    fn stage(&self, file: StageFile, has_teams: bool) -> Read<Stage> {
        let promote = match (&file.groups, &file.divisions, file.promote) {
            (Some(it), Some(_), _) => {
                return Err(self.error(Problem::GroupsAndDivisions, it.span(), ""));
            }
            (_, None, Some(it)) => {
                return Err(self.error(Problem::GroupsAndDivisions, it.span(), ""));
            }
            (_, divisions, promote) => {
                divisions.as_ref().map(|_| promote.map_or(0, Spanned::into_inner))
            }
        };
        let lengths = |value: Spanned<Value>| {
            let (span, value) = (value.span(), value.into_inner());
            let list =
                if value.is_array() { value.clone() } else { Value::Array(vec![value.clone()]) };
            list.try_into()
                .map_err(|_| self.error(Problem::Value, span, &format!("best_of = {value}")))
        };
        let tiebreaks = |names: Vec<Text>| {
            names.iter().map(|it| self.one_of(VariantArray::VARIANTS, it)).collect()
        };
        let results = file.results.into_iter().flatten().map(|it| self.result(it, has_teams));
        Ok(Stage {
            format: self.one_of(VariantArray::VARIANTS, &file.format)?,
            rounds: file.rounds,
            best_of: file.best_of.map(lengths).transpose()?.unwrap_or_default(),
            groups: file.groups.or(file.divisions).map(|it| self.groups(&it)).transpose()?,
            promote,
            advance: file.advance,
            top: file.top,
            entrants: file.entrants.map(|names| self.seeds(&names, &mut Vec::new())).transpose()?,
            third_place: file.third_place.unwrap_or(false),
            single_final: file.single_final.unwrap_or(false),
            every: file.every.map(|every| self.time(&every)).transpose()?,
            default_time: file.default_time,
            tiebreaks: file.tiebreaks.map(tiebreaks).transpose()?,
            joins: self.by_seed(file.joins)?,
            withdrawn: self.by_seed(file.withdrawn)?,
            sits_out: self.by_seed(file.sits_out)?,
            results: results.collect::<Read<_>>()?,
        })
    }

    fn groups(&self, value: &Spanned<Value>) -> Read<Groups> {
        if let Ok(count) = value.get_ref().clone().try_into() {
            return Ok(Groups::Count(count));
        }
        let lists = lists(value).ok_or_else(|| {
            self.error(Problem::Value, value.span(), &value.get_ref().to_string())
        })?;
        let mut seen = Vec::new();
        Ok(Groups::Lists(
            lists.iter().map(|list| self.seeds(list, &mut seen)).collect::<Read<_>>()?,
        ))
    }

    fn result(&self, file: ResultFile, has_teams: bool) -> Read<Listed> {
        let [a, b] = &file.sides.0;
        let sides = [self.seed(a)?, self.seed(b)?];
        let side = |name: &Text| {
            let seed = self.seed(name)?;
            sides
                .iter()
                .position(|&it| it == seed)
                .ok_or_else(|| self.error(Problem::NotASide, name.span(), name.get_ref()))
        };
        let mut absent = [false; 2];
        for name in file.absent.iter().flatten() {
            absent[side(name)?] = true;
        }
        let has_details =
            file.points.is_some() || absent.contains(&true) || file.advances.is_some();
        let duels = match (file.score, file.duels) {
            (Some(score), None) if !has_teams => Some(vec![score.0]),
            (None, Some(duels)) if has_teams => {
                Some(duels.into_iter().map(|duel| duel.0).collect())
            }
            (None, None) if !has_details => None,
            _ => return Err(self.error(Problem::ScoreOrDuels, a.span(), "")),
        };
        let (points, advances) =
            (file.points.map(|it| it.0), file.advances.as_ref().map(side).transpose()?);
        let lineups = match &file.lineups {
            Some(Two([one, other])) => [self.players(one)?, self.players(other)?],
            None => Default::default(),
        };
        let score = duels.map(|duels| Score { duels, points, absent, advances });
        Ok(Listed { round: file.round, sides, score, lineups, is_drawn: false })
    }
}

fn key(name: &str) -> String {
    fold(name).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn lists(value: &Spanned<Value>) -> Option<Vec<Vec<Text>>> {
    let lists: Vec<Vec<String>> = value.get_ref().clone().try_into().ok()?;
    Some(
        lists
            .into_iter()
            .map(|list| list.into_iter().map(|it| Spanned::new(value.span(), it)).collect())
            .collect(),
    )
}

/// The names in the first stage's groups, for a plan that lists no entrants.
fn grouped(file: &PlanFile) -> Vec<Text> {
    let groups = file.stage.first().and_then(|it| it.groups.as_ref().or(it.divisions.as_ref()));
    groups.and_then(lists).unwrap_or_default().concat()
}

/// `30s`, `15m`, `7d`, `1 week`.
fn duration(text: &str) -> Option<Seconds> {
    let span: Span = fold(text).trim().parse().ok()?;
    span.to_duration(SpanRelativeTo::days_are_24_hours())
        .ok()?
        .as_secs()
        .try_into()
        .ok()
        .map(Seconds)
}

fn clock(text: &str) -> Option<Term> {
    Some(match text.split_once('+') {
        _ if key(text) == "off" => Term::Clock(None),
        None => Term::Clock(Some(duration(text)?)),
        Some((budget, increment)) => {
            let increment = if increment.trim() == "0" { Seconds(0) } else { duration(increment)? };
            Term::Chess(ChessClock { budget: duration(budget)?, increment })
        }
    })
}

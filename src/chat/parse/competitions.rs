//! The words after the commands for duels and tournaments.

use super::arguments::{Arguments, clock, duration};
use super::vocabulary::{Word, command_called, word};
use crate::chat::Intent;
use crate::club::competition::{Action, Order, quoted};
use crate::club::{Aspect, Command, Query, Request};
use crate::competition::file::LONGEST_NAME;
use crate::competition::{Format, Groups, Plan, Stage};
use crate::table::{self, Seconds, Term, tidy};
use crate::words::{fold, means};

/// More than every option, each with `off` after it.
const MOST_TERM_WORDS: usize = 30;

impl Arguments<'_> {
    /// Reads the words without a `#2`, which may stand anywhere among them.
    fn numbered<T>(&self, read: impl Fn(&Arguments) -> Option<T>) -> Option<(Option<u32>, T)> {
        let number = |word: &&str| word.strip_prefix('#')?.parse().ok();
        let mut words: Vec<&str> = self.text.split_whitespace().collect();
        let is_unquoted = |at: usize| {
            !words[..at].concat().contains(['"', '“', '„', '«']) || at + 1 == words.len()
        };
        let at = (0..words.len()).find(|&at| number(&words[at]).is_some() && is_unquoted(at));
        let number = at.and_then(|at| number(&words.remove(at)));
        Some((number, read(&Arguments::new(&words.join(" ")))?))
    }

    pub fn order(&self, read: impl Fn(&Arguments) -> Option<Action>) -> Option<Intent> {
        self.numbered(read).map(|(number, action)| Order { number, action }.into())
    }

    pub fn about(&self, read: impl Fn(&Arguments) -> Option<Aspect>) -> Option<Intent> {
        self.numbered(read).map(|(number, aspect)| Query::Tournament(number, aspect).into())
    }

    /// What follows `tournament`, for a referee.
    pub fn ruling(it: &Arguments) -> Option<Action> {
        let (first, rest) = (it.folded.split_whitespace().next()?, it.after_first());
        let is = |meaning| means(first, meaning);
        let Some(rest) = rest else {
            let alone = [
                ("start", Action::Start(Default::default(), 0)),
                ("stop", Action::Stop),
                ("pause", Action::Pause),
                ("resume", Action::Resume),
                ("public", Action::Publish(Some(String::new()))),
                ("private", Action::Publish(None)),
            ];
            return alone.into_iter().find(|it| is(it.0)).map(|it| it.1);
        };
        match rest.text.into() {
            _ if is("wait") => duration(&rest.folded).map(Action::Wait),
            _ if is("extend") => duration(&rest.folded).map(Action::Extend),
            text if is("decide") => Some(Action::Decide(text)),
            text if is("pair") => Some(Action::Pair(text)),
            text => is("referee").then_some(Action::Referee(text)),
        }
    }

    /// `cross`, `stage 1`, or both.
    pub fn standings(it: &Arguments) -> Option<Aspect> {
        let (crosses, rest): (Vec<&str>, Vec<&str>) =
            it.folded.split_whitespace().partition(|it| means(it, "cross"));
        let stage = match rest[..] {
            [] => None,
            [word, number] if means(word, "stage") => Some(number.parse().ok()?),
            _ => return None,
        };
        Some(if crosses.is_empty() { Aspect::Standings(stage) } else { Aspect::CrossTable(stage) })
    }

    pub fn duel(&self) -> Option<Command> {
        let words: Vec<&str> = self.text.split_whitespace().collect();
        let reading = |at: usize| {
            let (folded, mut name, mut terms) =
                (fold(&words[at..].join(" ")), words[..at].to_vec(), Vec::new());
            let mut rest: &[&str] = &Vec::from_iter(folded.split_whitespace());
            while let Some(&first) = rest.first() {
                // The number of games may stand among the terms.
                let is_length = first.trim_start_matches("bo").parse::<u32>().is_ok();
                name.extend(is_length.then_some(first));
                rest = if is_length { &rest[1..] } else { read_term(rest, &mut terms)? };
            }
            Some((name.join(" "), terms))
        };
        let starts = (words.len().saturating_sub(MOST_TERM_WORDS)..=words.len()).rev();
        Some(Command::Duel(starts.filter_map(reading).collect()))
    }

    /// `FORMAT [ROUNDS] [WORDS…] ["TITLE"]`
    pub fn opening(&self) -> Option<Intent> {
        let (name, rest) = quoted(self.text).unzip();
        let folded =
            fold(rest.as_deref().unwrap_or(self.text)).replace(',', " ").replace("best of ", "bo");
        let words: Vec<&str> = folded.split_whitespace().flat_map(apart_from_count).collect();
        let Some(Word::Format(format)) = word(words.first()?) else { return None };
        let rounds = words.get(1).and_then(|it| it.parse().ok());
        let mut plan = Plan {
            name,
            stages: vec![Stage { format, rounds, ..Stage::default() }],
            ..Plan::default()
        };
        let mut rest = &words[1 + usize::from(rounds.is_some())..];
        while let Some(&first) = rest.first() {
            let Some(left) =
                read_stage_word(rest, &mut plan).or_else(|| read_term(rest, &mut plan.terms))
            else {
                return Some(
                    table::Command::Misused { command: "tournament", word: tidy(first) }.into(),
                );
            };
            rest = left;
        }
        plan.name
            .as_ref()
            .is_none_or(|it| it.chars().count() <= LONGEST_NAME)
            .then(|| Request::Open(plan.into()).into())
    }
}

/// `top4` as `top 4`.
fn apart_from_count(word: &str) -> Vec<&str> {
    let name = word.trim_end_matches(|it: char| it.is_ascii_digit());
    let takes_count = name != word && ["top", "groups", "teams"].iter().any(|it| means(name, it));
    if takes_count { vec![name, &word[name.len()..]] } else { vec![word] }
}

/// Takes the first word, and any value, for the plan's last stage. Gives the words that are left.
fn read_stage_word<'a>(words: &'a [&'a str], plan: &mut Plan) -> Option<&'a [&'a str]> {
    let (stage, (&first, rest)) = (plan.stages.last_mut()?, words.split_first()?);
    let (is, count) =
        (|meaning| means(first, meaning), rest.first().and_then(|it| it.parse::<usize>().ok()));
    if let Some(games) = first.strip_prefix("bo").and_then(|it| it.parse().ok()) {
        stage.best_of = vec![games];
    } else if is("weekly") {
        stage.every = Some(Seconds::WEEK);
    } else if is("every") {
        let (every, taken) = (1..=rest.len().min(2))
            .find_map(|taken| Some((duration(&rest[..taken].concat())?, taken)))?;
        stage.every = Some(every);
        return Some(&rest[taken..]);
    } else if is("groups") {
        stage.groups = Some(Groups::Count(count?));
        return Some(&rest[1..]);
    } else if is("teams") {
        plan.boards = Some(count?.try_into().ok()?);
        return Some(&rest[1..]);
    } else if is("top") {
        stage.top = Some(count?);
        let (best_of, every) = (stage.best_of.clone(), stage.every);
        plan.stages.push(Stage {
            format: Format::Knockout,
            best_of,
            every,
            third_place: true,
            ..Stage::default()
        });
        return Some(&rest[1..]);
    } else if !(is("elimination") && stage.format == Format::Double
        || is("rounds") && stage.rounds.is_some())
    {
        return None;
    }
    Some(rest)
}

/// The same, for an option, a clock or `official`.
fn read_term<'a>(words: &'a [&'a str], terms: &mut Vec<Term>) -> Option<&'a [&'a str]> {
    let (&first, rest) = words.split_first()?;
    let flag = match rest.first().and_then(|it| word(it)) {
        Some(Word::Flag(on)) => Some(on),
        _ => None,
    };
    if means(first, "official") {
        terms.extend(Term::official());
    } else if let Some(switch) = word(first).and_then(Word::switch) {
        terms.push(Term::Switch(switch, flag.unwrap_or(true)));
        return Some(&rest[usize::from(flag.is_some())..]);
    } else if command_called(first) == Some("clock") {
        terms.extend((flag == Some(false)).then_some(Term::Clock(None)));
        return Some(&rest[usize::from(flag.is_some())..]);
    } else {
        terms.push(clock(first).filter(|it| it.check().is_ok())?);
    }
    Some(rest)
}

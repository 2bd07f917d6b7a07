//! Writing a plan as people would, with a line for each result.

use std::collections::BTreeMap;

use toml::Value;

use crate::competition::{Groups, Listed, Plan, Seed, Stage};
use crate::game::Expansion;
use crate::table::{Options, Person, Seconds};

type Keys = Vec<(&'static str, Option<Value>)>;

pub fn write(plan: &Plan) -> String {
    let options = Some(Options::default().with(&plan.terms)).filter(|_| !plan.terms.is_empty());
    let expansions = |it: Options| {
        list(Expansion::ALL.iter().filter(|&&one| it.rules.has(one)).map(|it| it.name()))
    };
    let mut lines = assignments(vec![
        ("name", plan.name.as_deref().map(Value::from)),
        ("rules", options.map(|it| it.rules.set.name().into())),
        ("expansions", options.map(expansions)),
        ("clock", options.map(|it| clock(it).into())),
        ("aids", options.map(|it| it.aids.into())),
        ("ahead", options.map(|it| it.ahead.into())),
        ("timezone", plan.zone.as_deref().map(Value::from)),
        ("wait", plan.wait.map(|it| duration(it).into())),
        (
            "entrants",
            Some(list(plan.entrants.iter().map(|it| &*it.name)))
                .filter(|_| !plan.entrants.is_empty()),
        ),
        ("boards", plan.boards.map(Value::from)),
    ]);
    // An id finds a member again, whatever they are called by then.
    let handle = |it: &Person| if it.id.is_empty() { it.name.clone() } else { it.id.clone() };
    let players = plan.entrants.iter().filter(|it| !it.players.is_empty()).map(|it| {
        let value = if plan.boards.is_some() {
            list(it.players.iter().map(handle))
        } else {
            handle(&it.players[0]).into()
        };
        toml::Table::from_iter([(it.name.clone(), value)]).to_string().trim_end().to_owned()
    });
    if players.clone().next().is_some() {
        lines.push(if plan.boards.is_some() { "\n[squads]" } else { "\n[ids]" }.into());
        lines.extend(players);
    }
    for stage in &plan.stages {
        lines.push("\n[[stage]]".into());
        lines.extend(assignments(stage_keys(plan, stage)));
        if !stage.results.is_empty() {
            let result = |it| format!("  {{ {} }},", assignments(result_keys(plan, it)).join(", "));
            lines.extend(
                ["results = [".into()]
                    .into_iter()
                    .chain(stage.results.iter().map(result))
                    .chain(["]".into()]),
            );
        }
    }
    lines.join("\n") + "\n"
}

fn stage_keys(plan: &Plan, stage: &Stage) -> Keys {
    let count = |it: usize| Value::from(it as i64);
    let groups = stage.groups.as_ref().map(|groups| match groups {
        Groups::Count(groups) => count(*groups),
        Groups::Lists(lists) => list(lists.iter().map(|it| names(plan, it))),
    });
    let best_of = match stage.best_of[..] {
        [] => None,
        [games] => Some(games.into()),
        _ => Some(stage.best_of.clone().into()),
    };
    vec![
        ("format", Some(stage.format.name().into())),
        ("rounds", stage.rounds.map(Value::from)),
        ("best_of", best_of),
        (if stage.promote.is_some() { "divisions" } else { "groups" }, groups),
        ("promote", stage.promote.map(count)),
        ("advance", stage.advance.map(count)),
        ("top", stage.top.map(count)),
        ("entrants", stage.entrants.as_ref().map(|it| names(plan, it))),
        ("third_place", stage.third_place.then_some(true.into())),
        ("single_final", stage.single_final.then_some(true.into())),
        ("every", stage.every.map(|it| duration(it).into())),
        ("default_time", stage.default_time.as_deref().map(Value::from)),
        ("tiebreaks", stage.tiebreaks.as_ref().map(|it| list(it.iter().map(<&str>::from)))),
        ("joins", by_name(plan, &stage.joins)),
        ("withdrawn", by_name(plan, &stage.withdrawn)),
        ("sits_out", by_name(plan, &stage.sits_out)),
    ]
}

fn result_keys(plan: &Plan, listed: &Listed) -> Keys {
    let (score, has_teams) = (listed.score.as_ref(), plan.boards.is_some());
    let absent = Vec::from_iter(
        (0..2).filter(|&side| score.is_some_and(|it| it.absent[side])).map(|it| listed.sides[it]),
    );
    let lineups = listed.lineups.iter().map(|lineup| list(lineup.iter().map(Person::tidy_name)));
    vec![
        ("round", listed.round.map(Value::from)),
        ("sides", Some(names(plan, &listed.sides))),
        ("score", score.filter(|_| !has_teams).map(|it| list(it.games()))),
        ("duels", score.filter(|_| has_teams).map(|it| list(it.duels.iter().copied().map(list)))),
        ("points", score.and_then(|it| it.points).map(list)),
        ("absent", (!absent.is_empty()).then(|| names(plan, &absent))),
        (
            "advances",
            score
                .and_then(|it| it.advances)
                .map(|side| plan.entrants[listed.sides[side]].name.clone().into()),
        ),
        ("lineups", (!listed.lineups[0].is_empty()).then(|| list(lineups))),
    ]
}

fn assignments(keys: Keys) -> Vec<String> {
    keys.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}", value?))).collect()
}

fn list(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
    Value::Array(items.into_iter().map(Into::into).collect())
}

fn names(plan: &Plan, seeds: &[Seed]) -> Value {
    list(seeds.iter().map(|&seed| &*plan.entrants[seed].name))
}

fn by_name(plan: &Plan, map: &BTreeMap<Seed, impl Clone + Into<Value>>) -> Option<Value> {
    let named =
        map.iter().map(|(&seed, value)| (plan.entrants[seed].name.clone(), value.clone().into()));
    (!map.is_empty()).then(|| Value::Table(named.collect()))
}

fn duration(Seconds(time): Seconds) -> String {
    let units = [(Seconds::DAY, 'd'), (Seconds::HOUR, 'h'), (Seconds::MINUTE, 'm')];
    let unit = units.into_iter().find(|(unit, _)| time > 0 && time.is_multiple_of(unit.0));
    unit.map_or(format!("{time}s"), |(unit, letter)| format!("{}{letter}", time / unit.0))
}

fn clock(options: Options) -> String {
    match (options.chess, options.clock) {
        (Some(clock), _) if clock.increment.0 == 0 => format!("{}+0", duration(clock.budget)),
        (Some(clock), _) => format!("{}+{}", duration(clock.budget), duration(clock.increment)),
        (None, limit) => limit.map_or("off".into(), duration),
    }
}
